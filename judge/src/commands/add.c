/* add: checks a new case and its name, and stores it. */
#include "commands/commands.h"

/* A name that ends in a slash is a folder, in which the case gets the next free number. */
static Error check_name(const Problem *problem, const char *name) {
    if (!case_name_is_findable(ends_with(name, "/") ? keep_format("%s1", name) : name)) {
        return keep_format(
            "'%s' cannot name a case: a name is like big or small/01, with no control character, "
            "no dot first, and no folder called in or out",
            name);
    }
    if (strchr(name, '/') != NULL && problem->tests_are_flat) {
        return keep_format("'%s' would not be found: the cases beside a source have no subfolders, "
                           "unlike those in tests/",
                           name);
    }
    bool taken = case_stem_is_taken(path_join(problem->tests, name));
    for (size_t i = 0; i < problem->cases.count; i++) {
        taken |= same_string(problem->cases.items[i].name, name);
    }
    return taken ? keep_format("the case %s exists already, and is left as it is", name) : NULL;
}

static void warn_if_in_no_subtask(const Problem *problem, const char *name) {
    Strings folders = {0};
    for (size_t i = 0; i < problem->settings.subtask_count; i++) {
        strings_add(&folders, problem->settings.subtasks[i].folder);
        if (case_is_in_folder(name, folders.items[i])) {
            return;
        }
    }
    const char *first = keep_bytes(name, strcspn(name, "/"));
    if (folders.count > 0 && !starts_with_any_case(name, "sample") &&
        (strchr(name, '/') != NULL || strings_contain(folders, name))) {
        notice("warning: %s is in no subtask, so it earns no points; --case %s/ adds to that one",
               name, nearest_word(first, folders));
    }
}

/* `refusal` gets the validator's reason, if there is a validator and it has one. */
static Error validate(const Problem *problem, Workspace *workspace, const Text *input,
                      const char **refusal) {
    if (problem->validator.path == NULL) {
        return NULL;
    }
    const Program validator =
        helper_build(problem, problem->validator.path, BUILD_PLAIN, workspace);
    TRY(helper_build_error(&validator, "validator"));
    TRY(workspace_write(workspace, SLOT_GENERATED, input));
    return helper_validate(problem, workspace, &validator, problem->validator_args,
                           workspace_file(workspace, SLOT_GENERATED).path, refusal);
}

static Error store(const Problem *problem, const char *name, const Text *input, const Text *answer,
                   const char **path) {
    if (name == NULL || ends_with(name, "/")) {
        const char *prefix = keep_format("%s%s", name != NULL ? name : "", problem->case_prefix);
        return cases_add(problem->tests, prefix, input, answer, path);
    }
    *path = keep_format("%s.in", path_join(problem->tests, name));
    return case_save(path_join(problem->tests, name), input, answer);
}

Status command_add(const Options *options, Pool *pool) {
    const Problem *problem = load_one(options, pool);
    fail_on(problem->read_only);
    const char *name =
        options->cases.count > 0 ? options->cases.items[options->cases.count - 1] : NULL;
    if (name != NULL) {
        name = ends_with(name, ".in") ? keep_bytes(name, strlen(name) - strlen(".in")) : name;
        fail_on(check_name(problem, name));
        warn_if_in_no_subtask(problem, name);
    }
    const Sample added = pasted_case(options);
    const Text input = {(char *)added.input, strlen(added.input), 0};
    const Text answer = {(char *)added.answer, strlen(added.answer), 0};
    const bool answered = *trimmed(added.answer) != '\0' ||
                          (options->add.answer != NULL && !same_string(options->add.answer, "-"));
    Error refusal = NULL;
    Error error = options->force ? NULL : validate(problem, pool->workspaces, &input, &refusal);
    const char *path = NULL;
    if (error == NULL && refusal == NULL) {
        error = store(problem, name, &input, answered ? &answer : NULL, &path);
    }
    if (error != NULL || refusal != NULL) {
        const char *message =
            error != NULL
                ? error
                : keep_format("the input is not valid: %s; --force adds it anyway", refusal);
        notice("%s", message);
        if (options->add.input == NULL || same_string(options->add.input, "-")) {
            notice("The text is kept for --input in %s", pasted_case_keep(added));
        }
        return error != NULL ? STATUS_TROUBLE : STATUS_FAILED;
    }
    print_line(path);
    if (!answered && !settings_judge_unanswered(&problem->settings)) {
        notice("it has no answer yet; 'judge answers' can write one");
    }
    return STATUS_OK;
}
