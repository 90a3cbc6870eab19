#include "import/internal.h"
#include "markup/markup.h"

enum { LONGEST_TEXT = 300, LARGEST_BATCH = 10000 };

static const char *one_line(const char *text) {
    return text != NULL ? trimmed(visible(keep_bytes(text, MIN(strlen(text), LONGEST_TEXT))))
                        : NULL;
}

static void add_fact(Delivery *delivery, const char *key, const char *value) {
    if (value == NULL) {
        return;
    }
    Error error = draft_add_fact(&delivery->draft, key, value);
    if (error != NULL) {
        strings_add(&delivery->warnings, keep_format("left out: %s", error));
    }
}

static void add_limit(Delivery *delivery, const char *key, const Node *limit, const char *unit) {
    if (limit->kind == NODE_NUMBER) {
        add_fact(delivery, key, keep_format("%.10g %s", node_value(limit), unit));
    }
}

static void add_stream(Delivery *delivery, const char *key, const Node *stream) {
    const char *type = node_text(stream, "type");
    const char *name = one_line(node_text(stream, "fileName"));
    if (type == NULL || strcasecmp(type, "stdin") == 0 || strcasecmp(type, "stdout") == 0) {
        return;
    }
    if (strcasecmp(type, "file") == 0 && name != NULL) {
        add_fact(delivery, key, name);
    } else {
        strings_add(&delivery->warnings,
                    keep_format("left out: %s, as the page gives the type '%s' and no file's name",
                                key, one_line(type)));
    }
}

/* A pattern stands for an input that is downloaded. Its output is uploaded, under any name. */
static void add_streams(Delivery *delivery, const Node *root) {
    const char *type = node_text(root, "input/type");
    if (type != NULL && strcasecmp(type, "regex") == 0) {
        strings_add(&delivery->warnings, "the page's input is a file matching a pattern; here it "
                                         "is standard input, and the output is standard output");
        return;
    }
    add_stream(delivery, "input-file", node_at(root, "input"));
    add_stream(delivery, "output-file", node_at(root, "output"));
}

static Error add_samples(Draft *draft, const Node *tests) {
    if (tests->kind != NODE_LIST) {
        return "it has no list of \"tests\"";
    }
    for (const Node *test = tests->first; test != NULL; test = test->next) {
        const char *input = node_string(node_at(test, "input"));
        const char *output = node_string(node_at(test, "output"));
        if (input == NULL || output == NULL) {
            return keep_format("test %zu lacks its \"input\" or \"output\" text",
                               draft->sample_count + 1);
        }
        PUSH(draft->samples, draft->sample_count, sample_of(input, output));
    }
    return NULL;
}

/* An interactive problem's samples are dialogues, which no program can be judged on. */
static void move_samples_to_statement(Delivery *delivery) {
    Draft *draft = &delivery->draft;
    Text notes = {0};
    text_put(&notes, DIALOGUES_HEADING);
    for (size_t i = 0; i < draft->sample_count; i++) {
        text_put(&notes, "\nThe page's sample input:\n\n");
        markdown_add_block(&notes, draft->samples[i].input);
        text_put(&notes, "\nIts sample output:\n\n");
        markdown_add_block(&notes, draft->samples[i].answer);
    }
    draft->statement = text_keep(&notes);
    draft->sample_count = 0;
    delivery->interactive = true;
}

Error companion_read(const char *body, size_t length, Delivery *delivery) {
    static const char prefix[] = "json\n"; /* what the extension sends first to port 4243 */
    if (length >= strlen(prefix) && memcmp(body, prefix, strlen(prefix)) == 0) {
        body += strlen(prefix);
        length -= strlen(prefix);
    }
    const Node *root;
    TRY(json_parse(body, length, &root));
    const char *title = node_string(node_at(root, "name"));
    if (title == NULL) {
        return "it has no \"name\", so it is not a problem";
    }
    *delivery = (Delivery){.url = one_line(node_text(root, "url"))};
    const char *java_class = node_text(root, "languages/java/taskClass");
    delivery->draft.name = naming_folder(&(Identity){title, delivery->url, java_class});
    delivery->draft.title = *one_line(title) != '\0' ? one_line(title) : NULL;
    add_fact(delivery, "title", delivery->draft.title);
    add_fact(delivery, "origin", one_line(node_text(root, "group")));
    add_fact(delivery, "url", delivery->url);
    add_limit(delivery, "time-limit", node_at(root, "timeLimit"), "ms");
    add_limit(delivery, "memory-limit", node_at(root, "memoryLimit"), "MB");
    add_streams(delivery, root);
    const char *batch = node_text(root, "batch/id");
    const double size = node_value(node_at(root, "batch/size"));
    delivery->batch = batch != NULL ? batch : "";
    delivery->batch_size = size >= 1 && size <= LARGEST_BATCH ? (size_t)size : 1;
    TRY(add_samples(&delivery->draft, node_at(root, "tests")));
    if (node_at(root, "interactive")->kind == NODE_TRUE) {
        move_samples_to_statement(delivery);
    }
    return NULL;
}

static bool same_text(const char *left, const char *right) {
    return same_string(left != NULL ? left : "", right != NULL ? right : "");
}

Error companion_store(Delivery *delivery, size_t place) {
    Draft *draft = &delivery->draft;
    if (delivery->batch_size > 1 && delivery->url != NULL) {
        draft->name = naming_in_contest(draft->name, place, delivery->batch_size);
    }
    const char *wanted = draft->name;
    for (int number = 2;; number++) {
        const char *folder = problem_folder_in(draft_root(), draft->name);
        if (!path_exists(folder) && !path_exists(problem_tests_in(draft_root(), draft->name))) {
            break;
        }
        Settings theirs = settings_default();
        if (settings_read(&theirs, path_join(folder, "problem.conf")) == NULL &&
            same_text(theirs.url, delivery->url) && same_text(theirs.title, draft->title)) {
            notice("%s exists already, and is left as it is", folder);
            return NULL;
        }
        draft->name = keep_format("%s-%d", wanted, number);
    }
    if (delivery->interactive) {
        strings_add(&delivery->warnings, draft_interactive_note(draft->name));
    }
    for (size_t i = 0; i < delivery->warnings.count; i++) {
        notice("warning: %s: %s", draft->name, delivery->warnings.items[i]);
    }
    return draft_create(draft);
}
