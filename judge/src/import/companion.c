#include "import/companion.h"

#include "base/escape.h"
#include "format/json.h"
#include "os/paths.h"
#include "os/terminal.h"
#include "problem/set.h"

#include <ctype.h>
#include <string.h>

enum { LONGEST_NAME = 48, LONGEST_TEXT = 300 };

/* Lower-case ASCII words joined by dashes; "" when there are none. */
static const char *slug_of(const char *text) {
    Text slug = {0};
    for (bool gap = false; *text != '\0' && slug.length < LONGEST_NAME; text++) {
        if (isalnum((unsigned char)*text)) {
            text_printf(&slug, "%s%c", gap && slug.length > 0 ? "-" : "",
                        tolower((unsigned char)*text));
        }
        gap = !isalnum((unsigned char)*text);
    }
    return text_keep(&slug);
}

static const char *name_of(const char *title, const char *url) {
    const char *name = slug_of(title);
    name = *name == '\0' && url != NULL ? slug_of(path_name(url)) : name;
    return *name != '\0' ? name : "problem";
}

static const char *one_line(const char *text) {
    return text != NULL ? trimmed(visible(keep_bytes(text, MIN(strlen(text), LONGEST_TEXT))))
                        : NULL;
}

static void add_fact(Delivery *delivery, const char *key, const char *value) {
    Error error = value != NULL ? draft_add_fact(&delivery->draft, key, value) : NULL;
    if (error != NULL) {
        strings_add(&delivery->warnings, keep_format("left out: %s", error));
    }
}

static void add_limit(Delivery *delivery, const char *key, const Json *limit, const char *unit) {
    add_fact(delivery, key,
             limit->type == JSON_NUMBER ? keep_format("%.10g %s", limit->number, unit) : NULL);
}

static void add_stream(Delivery *delivery, const char *key, const Json *stream) {
    const char *type = json_text(stream, "type");
    if (type != NULL && same_string(type, "file")) {
        add_fact(delivery, key, one_line(json_text(stream, "fileName")));
    } else if (type != NULL && same_string(type, "regex")) {
        strings_add(&delivery->warnings,
                    "the page's input is a file matching a pattern; here it is standard input");
    }
}

static const char *as_file(const char *text) {
    text = replaced(text, "\r\n", "\n");
    return *text == '\0' || ends_with(text, "\n") ? text : keep_format("%s\n", text);
}

static Error add_samples(Draft *draft, const Json *tests) {
    if (tests->type != JSON_ARRAY) {
        return "it has no list of \"tests\"";
    }
    for (const Json *test = tests->first; test != NULL; test = test->next) {
        const char *input = json_member(test, "input")->string;
        const char *output = json_member(test, "output")->string;
        if (input == NULL || output == NULL) {
            return keep_format("test %zu lacks its \"input\" or \"output\" text",
                               draft->sample_count + 1);
        }
        PUSH(draft->samples, draft->sample_count, ((Sample){as_file(input), as_file(output)}));
    }
    return NULL;
}

/* Such samples show a dialogue. Judged as input and answer, they would fail a right solution. */
static void set_dialogues_aside(Delivery *delivery) {
    Draft *draft = &delivery->draft;
    Text notes = {0};
    text_put(&notes,
             "## Interaction\n\nThis problem is interactive: set `interactor` in problem.conf.\n");
    for (size_t i = 0; i < draft->sample_count; i++) {
        text_printf(&notes,
                    "\nThe page's sample input:\n\n    %s\n\nIts sample output:\n\n    %s\n",
                    replaced(trimmed(draft->samples[i].input), "\n", "\n    "),
                    replaced(trimmed(draft->samples[i].answer), "\n", "\n    "));
    }
    draft->statement = text_keep(&notes);
    draft->sample_count = 0;
    strings_add(&delivery->warnings,
                "it is interactive, and needs an interactor; its samples are in its README.md");
}

Error companion_read(const char *body, size_t length, Delivery *delivery) {
    static const char announcement[] = "json\n"; /* what the extension sends first to port 4243 */
    const size_t skipped =
        length >= strlen(announcement) && memcmp(body, announcement, strlen(announcement)) == 0
            ? strlen(announcement)
            : 0;
    const Json *root;
    Error error = json_parse(body + skipped, length - skipped, &root);
    const char *title = json_member(root, "name")->string;
    if (error != NULL || title == NULL) {
        return error != NULL ? error : "it has no \"name\", so it is not a problem";
    }
    *delivery = (Delivery){.url = one_line(json_text(root, "url"))};
    delivery->draft.name = name_of(title, delivery->url);
    delivery->draft.title = *one_line(title) != '\0' ? one_line(title) : NULL;
    add_fact(delivery, "title", delivery->draft.title);
    add_fact(delivery, "origin", one_line(json_text(root, "group")));
    add_fact(delivery, "url", delivery->url);
    add_limit(delivery, "time-limit", json_member(root, "timeLimit"), "ms");
    add_limit(delivery, "memory-limit", json_member(root, "memoryLimit"), "MB");
    add_stream(delivery, "input-file", json_member(root, "input"));
    add_stream(delivery, "output-file", json_member(root, "output"));
    const Json *batch = json_member(root, "batch");
    const double size = json_member(batch, "size")->number;
    delivery->batch = json_text(batch, "id") != NULL ? json_text(batch, "id") : "";
    delivery->batch_size = size >= 1 && size <= 10000 ? (size_t)size : 1;
    error = add_samples(&delivery->draft, json_member(root, "tests"));
    if (json_member(root, "interactive")->type == JSON_TRUE) {
        set_dialogues_aside(delivery);
    }
    return error;
}

static bool same_text(const char *left, const char *right) {
    return same_string(left != NULL ? left : "", right != NULL ? right : "");
}

Error companion_store(Delivery *delivery) {
    Draft *draft = &delivery->draft;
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
    for (size_t i = 0; i < delivery->warnings.count; i++) {
        notice("warning: %s: %s", draft->name, delivery->warnings.items[i]);
    }
    return draft_create(draft);
}
