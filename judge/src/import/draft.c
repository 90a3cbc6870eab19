#include "import/internal.h"

Error draft_add_fact(Draft *draft, const char *key, const char *value) {
    Settings scratch = settings_default();
    Error error = settings_import(&scratch, key, value);
    if (error == NULL) {
        PUSH(draft->facts, draft->fact_count, ((Fact){key, value}));
    }
    return error;
}

const char *draft_fact(const Draft *draft, const char *key) {
    for (size_t i = 0; i < draft->fact_count; i++) {
        if (same_string(draft->facts[i].key, key)) {
            return draft->facts[i].value;
        }
    }
    return NULL;
}

enum { LONGEST_NAME = 100, MOST_SHOWN = 5, SHOWN_BYTES = 48 };

const char *draft_root(void) {
    const char *root = problem_set_root();
    return root != NULL ? root : ".";
}

static Error check_name(const char *name) {
    if (*name == '\0' || *name == '.' || *name == '-' || strchr(name, '/') != NULL ||
        strlen(name) > LONGEST_NAME || !same_string(visible(name), name)) {
        return keep_format("'%s' cannot name a problem: a name has 1 to %d bytes, no slash or "
                           "control character, and no dot or dash first",
                           visible(name), LONGEST_NAME);
    }
    return NULL;
}

const char *sample_name(size_t index) {
    return keep_format("sample-%02zu", index + 1);
}

static Error write_tests(const Draft *draft, const char *folder) {
    for (size_t i = 0; i < draft->sample_count; i++) {
        const Sample *sample = &draft->samples[i];
        const char *stem = path_join(folder, sample_name(i));
        TRY(write_file(keep_format("%s.in", stem), sample->input, strlen(sample->input)));
        if (sample->answer != NULL) {
            TRY(write_file(keep_format("%s.out", stem), sample->answer, strlen(sample->answer)));
        }
    }
    for (size_t i = 0; i < draft->copies.count; i++) {
        const Case *test = &draft->copies.items[i];
        const char *stem = path_join(folder, test->name);
        TRY(write_clean_copy(test->input, keep_format("%s.in", stem)));
        if (test->answer != NULL) {
            TRY(write_clean_copy(test->answer, keep_format("%s.out", stem)));
        }
    }
    return NULL;
}

Error copy_files(const Draft *draft, const char *folder, Batch *batch) {
    Error error = NULL;
    for (size_t i = 0; i < draft->file_count && error == NULL; i++) {
        const char *to = path_join(folder, draft->files[i].name);
        Text bytes = {0};
        error = read_file(draft->files[i].from, &bytes);
        if (error == NULL) {
            error = batch_add(batch, to, bytes.data, bytes.length, KEEP_EXISTING);
        }
        text_free(&bytes);
        if (error == NULL && path_is_program(draft->files[i].from)) {
            chmod(batch->items[batch->count - 1].draft, 0755);
        }
    }
    return error;
}

static bool sets_key(const char *conf_text, const char *key) {
    Conf conf;
    conf_parse(conf_text, "", &conf);
    for (size_t i = 0; i < conf.count; i++) {
        if (same_string(conf.entries[i].key, key)) {
            return true;
        }
    }
    return false;
}

/* 2 seconds is no news to a problem that has 2000 ms. */
static bool changes_settings(const char *path, const Fact *fact) {
    Settings old = settings_default();
    settings_read(&old, path);
    Settings new = old;
    settings_set(&new, fact->key, fact->value, ".");
    const char *text = "";
    read_clean_string(path, &text);
    return ends_with(fact->key, "-limit")
               ? old.time_limit_us != new.time_limit_us || old.memory_limit != new.memory_limit
               : strstr(text, conf_line(fact->key, fact->value)) == NULL;
}

Error facts_write(const Draft *draft, const char *folder, Precedence precedence, Strings *taken,
                  Batch *batch) {
    const bool users_own = precedence == FILE_WINS;
    const char *path = path_join(folder, "problem.conf");
    const char *old = "";
    if (path_exists(path)) {
        TRY(read_clean_string(path, &old));
    }
    Text conf = {0};
    const Strings lines = split_lines(old);
    for (size_t i = 0; i < lines.count; i++) {
        bool superseded = false;
        for (size_t f = 0; f < draft->fact_count && !users_own; f++) {
            superseded |= sets_key(lines.items[i], draft->facts[f].key);
        }
        text_printf(&conf, "%s%s\n", superseded ? "# " : "", lines.items[i]);
    }
    for (size_t f = 0; f < draft->fact_count; f++) {
        const Fact *fact = &draft->facts[f];
        if (users_own && sets_key(old, fact->key)) {
            if (changes_settings(path, fact)) {
                notice("%s sets %s already; the page says %s", path, fact->key, fact->value);
            }
        } else {
            strings_add(taken, conf_line(fact->key, fact->value));
            text_put(&conf, taken->items[taken->count - 1]);
        }
    }
    const char *text = text_keep(&conf);
    return taken->count > 0 ? batch_add(batch, path, text, strlen(text), REPLACE_EXISTING) : NULL;
}

static const char *start_of(const char *text) {
    const size_t length = strlen(text) - ends_with(text, "\n");
    return keep_format("%s%s", visible(keep_bytes(text, MIN(length, SHOWN_BYTES))),
                       length > SHOWN_BYTES ? "..." : "");
}

static void show_problem(const Draft *draft, const char *made, const char *tests, Strings facts) {
    const size_t count = draft->sample_count + draft->copies.count;
    Text out = {0};
    text_printf(&out, "%s\n", visible(made));
    for (size_t i = 0; i < facts.count; i++) {
        text_printf(&out, "  %s", facts.items[i]);
    }
    text_printf(&out, "%s/: %s\n", visible(tests),
                count == 0
                    ? "put NAME.in and NAME.out here"
                    : keep_format("%zu %s%s", count, draft->sample_count > 0 ? "sample" : "case",
                                  plural(count)));
    for (size_t i = 0; i < count; i++) {
        if (i >= MOST_SHOWN && i + 1 < count) { /* the last is where a page's clutter would be */
            if (i == MOST_SHOWN) {
                text_put(&out, "  ...\n");
            }
        } else if (draft->sample_count > 0) {
            const Sample *sample = &draft->samples[i];
            text_printf(&out, "  %s  %s  =>  %s\n", sample_name(i), start_of(sample->input),
                        sample->answer != NULL ? start_of(sample->answer) : "(no answer)");
        } else {
            const Case *test = &draft->copies.items[i];
            text_printf(&out, "  %s%s\n", visible(test->name),
                        test->answer != NULL ? "" : "  (no answer)");
        }
    }
    print_text(&out);
    print_flush();
}

Error write_spec(const Draft *draft, const char *folder, const char *home, const char **name,
                 Batch *batch) {
    const char *spec = draft->spec != NULL ? draft->spec : draft->spec_draft;
    *name = draft->spec != NULL ? "input.spec" : "input.spec.draft";
    if (spec == NULL || path_exists(path_join(folder, "input.spec")) ||
        path_exists(path_join(folder, *name))) {
        *name = NULL;
        return NULL;
    }
    return batch_add(batch, path_join(home, *name), spec, strlen(spec), KEEP_EXISTING);
}

void show_spec(const Draft *draft, const char *folder, const char *name) {
    if (name == NULL) {
        return;
    }
    const Strings lines = split_lines(draft->spec != NULL ? draft->spec : draft->spec_draft);
    print_line(path_join(folder, name));
    for (size_t i = 0; i < lines.count; i++) {
        if (*lines.items[i] != '\0') {
            print_line(keep_format("  %s", lines.items[i]));
        }
    }
    print_flush();
    if (draft->spec == NULL) {
        notice("note: no layout fits the samples. Put %s right and rename it to input.spec; 'judge "
               "verify' checks it against them",
               path_join(folder, name));
    }
}

/* Where a problem goes, and what it got. */
typedef struct {
    const char *folder;
    const char *tests;
    const char *extension; /* of its new solution; NULL if the folder exists */
    const char *spec_name;
    Strings facts;
} NewProblem;

static Error stage_problem(const Draft *draft, NewProblem *made, Batch *batch) {
    const bool exists = made->extension == NULL;
    const char *home = made->folder; /* where its files are written */
    if (exists) {
        TRY(template_add_statement(draft, home, batch));
    } else {
        TRY(make_draft_folder(path_folder(made->folder), ".judge-", &home));
        TRY(template_write(draft, made->extension, home));
    }
    const char *tests_draft;
    TRY(make_draft_folder(path_folder(made->tests), ".judge-", &tests_draft));
    TRY(write_tests(draft, tests_draft));
    TRY(copy_files(draft, home, batch));
    TRY(write_spec(draft, made->folder, home, &made->spec_name, batch));
    TRY(facts_write(draft, home, exists ? FILE_WINS : FACTS_WIN, &made->facts, batch));
    if (!exists) {
        TRY(batch_end(batch, NULL)); /* so far it has only files within `home` */
        batch_add_folder(batch, home, made->folder);
    }
    rmdir(made->tests); /* an empty one is replaced */
    batch_add_folder(batch, tests_draft, made->tests);
    return NULL;
}

Error draft_create(const Draft *draft) {
    TRY(package_refuse_writing(draft_root(), "run this in your problem set, or another folder"));
    TRY(check_name(draft->name));
    const char *folder = problem_folder_in(draft_root(), draft->name);
    const char *tests = problem_tests_in(draft_root(), draft->name);
    const bool exists = path_exists(folder);
    Strings entries = {0};
    list_folder(tests, &entries);
    if ((exists && !draft->may_fill_in) || entries.count > 0) {
        return keep_format("%s exists already, and is left as it is; choose another name%s",
                           exists ? folder : tests,
                           exists && draft->may_fill_in ? ", or give it what it lacks with --add"
                                                        : "");
    }
    Strings others = {0};
    list_folder(path_folder(folder), &others);
    for (size_t i = 0; i < others.count && draft->may_fill_in && !exists; i++) {
        if (starts_with(others.items[i], keep_format("%s-", draft->name))) {
            notice("note: this starts a new problem '%s'; --add would have added to one such as %s",
                   draft->name, others.items[i]);
            break;
        }
    }
    NewProblem made = {.folder = folder, .tests = tests};
    if (!exists) {
        TRY(template_extension(draft->language, &made.extension));
    }
    Batch batch = {0};
    TRY(batch_end(&batch, stage_problem(draft, &made, &batch)));
    const char *shown =
        exists ? keep_format("%s/", folder) : keep_format("%s/solution.%s", folder, made.extension);
    show_problem(draft, shown, tests, made.facts);
    show_spec(draft, folder, made.spec_name);
    if (!exists) {
        history_add(folder, EVENT_CREATED, (Event){.state = hash_content(shown)});
    }
    return NULL;
}
