/* A problem's further programs, from the files in share/parts/. In each, the lines between {{read}}
 * and {{end}} are for the user to replace, and come after the reading of one test. */
#include "import/internal.h"

static const struct {
    const char *part;
    const char *stem;
    const char *key; /* that names it in problem.conf; or NULL */
} part_files[] = {
    {"checker", "check", "checker"},
    {"interactor", "interact", "interactor"},
    {"brute", "brute", NULL},
    {"generator", "generate", NULL},
};

static const char *with_reading(const char *pattern, const Spec *spec, CodeRequest request) {
    const Strings lines = split_lines(pattern);
    Text text = {0};
    bool in_body = false;
    for (size_t i = 0; i < lines.count; i++) {
        const char *line = lines.items[i];
        if (ends_with(line, "{{read}}")) {
            in_body = true;
            request.indent = (int)strspn(line, " ") / 4;
        } else if (ends_with(line, "{{end}}")) {
            in_body = false;
            spec_write_code(spec, request, &text);
        } else if (in_body) {
            strings_add(&request.body, trimmed(line));
        } else {
            text_printf(&text, "%s\n", line);
        }
    }
    return text_keep(&text);
}

/* The first number grows to its bound, if it is a count. Not that of several tests, whose sizes
 * have a bound together. */
static const char *with_growing_count(const char *code, const Spec *spec) {
    const char *pick = strstr(code, "kit_pick(");
    if (pick == NULL || spec->tests != NULL || !spec->variables[0].is_size) {
        return code;
    }
    return keep_format("%.*skit_pick_count%s", (int)(pick - code), code, strchr(pick, '('));
}

static Error part_text(const Problem *problem, const char *part, const char *path,
                       const char **text) {
    const char *extension = language_of_file(path)->extensions.items[0];
    const char *pattern = asset(keep_format("parts/%s.%s", part, extension));
    const Program described = problem->spec != NULL ? spec_program(problem->spec) : (Program){0};
    TRY(described.message);
    const bool has_arguments = described.spec != NULL && described.spec->spelling != SPELLING_TEXT;
    const char *solution = problem->solution.path;
    if (same_string(part, "brute") && has_arguments && solution != NULL &&
        language_of_file(solution) == language_of_file(path)) {
        notice("%s starts as a copy of the solution, for its signature", path);
        return read_clean_string(solution, text);
    }
    if (pattern == NULL) {
        *text = asset(keep_format("template/solution.%s", extension));
        return *text != NULL && same_string(part, "brute")
                   ? NULL
                   : "this part is written in C, C++ or Python; give --language c, cpp or py";
    }
    if (described.spec == NULL || has_arguments) {
        notice("the reading of the input is left to you, as %s",
               has_arguments ? "it is a function's arguments" : "the problem has no input.spec");
    }
    const CodeLanguage language = same_string(extension, "py")  ? CODE_IN_PYTHON
                                  : same_string(extension, "c") ? CODE_IN_C
                                                                : CODE_IN_CPP;
    const CodeRequest request = {language, .prints = same_string(part, "generator")};
    *text = replaced(with_reading(pattern, has_arguments ? NULL : described.spec, request),
                     "{{part}}", path_name(path));
    if (language == CODE_IN_C && request.prints && !has_arguments && described.spec != NULL) {
        *text = with_growing_count(*text, described.spec);
    }
    return NULL;
}

static Error refuse_if_present(const Problem *problem, const char *folder, size_t row) {
    const Settings *settings = &problem->settings;
    const char *present = row == 0   ? settings->checker.program.path
                          : row == 1 ? settings->interactor.path
                                     : NULL;
    const Strings sources = language_sources_in(folder);
    for (size_t i = 0; i < sources.count; i++) {
        present = same_string(path_stem(sources.items[i]), part_files[row].stem) ? sources.items[i]
                                                                                 : present;
    }
    return present != NULL ? keep_format("%s exists already, and is left as it is", present) : NULL;
}

/* The solution's own, if parts can be written in it. */
static const char *default_language(const Problem *problem) {
    const char *own = problem->solution.path != NULL ? path_extension(problem->solution.path) : "c";
    return same_string(own, "c") || same_string(own, "py") ? own : "cpp";
}

/* The set's kit.h is shared by its problems. Where that is an older one, or the user's own, the
 * problem gets a copy. */
static Error add_kit(Batch *batch, const char *folder, const char **text) {
    static const char include[] = "#include \"kit.h\"";
    const char *kit = asset("parts/kit.h");
    const char *path = path_join(folder, "kit.h");
    const char *shared_path = path_join(path_folder(path_real(folder)), "kit.h");
    const char *shared = kit;
    if (strstr(*text, include) == NULL || path_exists(path)) {
        return NULL;
    }
    if (path_exists(shared_path)) {
        TRY(read_clean_string(shared_path, &shared));
    }
    if (same_string(shared, kit)) {
        *text = replaced(*text, include, "#include \"../kit.h\"");
        path = shared_path;
    }
    return path_exists(path) ? NULL : batch_add(batch, path, kit, strlen(kit), KEEP_EXISTING);
}

Error part_add(const Problem *problem, const char *folder, const char *part, const char *language) {
    size_t row = 0;
    while (strcasecmp(part_files[row].part, part) != 0) {
        if (++row == COUNT(part_files)) {
            return keep_format("--part: '%.40s' is not checker, interactor, brute or generator",
                               part);
        }
    }
    TRY(problem->read_only);
    TRY(refuse_if_present(problem, folder, row));
    const char *extension;
    TRY(template_extension(language != NULL ? language : default_language(problem), &extension));
    const char *path = path_join(folder, keep_format("%s.%s", part_files[row].stem, extension));
    const char *text = "";
    TRY(part_text(problem, part_files[row].part, path, &text));
    Batch batch = {0};
    Strings taken = {0};
    Error error = add_kit(&batch, folder, &text);
    if (error == NULL) {
        error = batch_add(&batch, path, text, strlen(text), KEEP_EXISTING);
    }
    if (error == NULL && part_files[row].key != NULL) {
        Fact fact = {part_files[row].key, keep_format("kattis:%s", path_name(path))};
        error = facts_write(&(Draft){.facts = &fact, .fact_count = 1}, folder, FACTS_WIN, &taken,
                            &batch);
    }
    TRY(batch_end(&batch, error));
    print_line(path);
    if (taken.count > 0) {
        print_line(keep_format("  %s", trimmed(taken.items[0])));
    }
    if (same_string(part_files[row].part, "generator") && problem->spec != NULL) {
        notice("stress now uses it in place of input.spec's own inputs. It keeps to the bounds; "
               "rules such as 'distinct', 'a tree' or those in comments are for you to add");
    }
    return NULL;
}
