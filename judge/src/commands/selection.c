#include "commands/commands.h"
#include "prepare/prepare.h"

static bool names_file(const char *operand) {
    return !set_has(operand) && !path_is_folder(operand) && !is_archive(operand) &&
           (path_exists(operand) || language_of_file(operand) != NULL);
}

static const char *existing(const Options *options, const char *source) {
    if (path_exists(source) && !path_is_file(source)) {
        fail("%s is not a file", source);
    }
    if (!path_is_file(source)) {
        fail("%s", system_error("read", source));
    }
    watchlist_add(options->watch.list, source);
    return source;
}

static void add_selected(Selection *selection, const Options *options, ProblemRequest found,
                         const char *operand, const char *source) {
    Selected selected = {options->given, operand, source != NULL && options->given.source == NULL};
    selected.request.name = found.name;
    selected.request.root = found.root;
    selected.request.of_earlier_contest = found.of_earlier_contest;
    selected.request.folder = found.folder;
    selected.request.source = source != NULL ? source : found.source;
    PUSH(selection->items, selection->count, selected);
}

/* A problem of the set, or else the packages at that path. */
static FoundProblems problems_named(const char *name) {
    FoundProblems found = {.items = keep(sizeof *found.items)};
    Error error = set_find(name, found.items);
    if (error == NULL && (set_has(name) || !package_is_meant(name))) {
        strings_add(&found.paths, name);
        return found;
    }
    found = packages_find(name);
    if (found.paths.count == 0 && is_archive(name)) {
        fail("%s holds no package; give bare tests with --tests", name);
    }
    if (found.paths.count == 0) {
        fail_on(error);
    }
    return found;
}

Selection select_problems(const Options *options) {
    const char *flagged = options->given.source;
    Strings names = {0};
    Strings files = {0};
    for (size_t i = 0; i < options->operands.count; i++) {
        const char *operand = options->operands.items[i];
        if (names_file(operand)) {
            strings_add(&files, operand);
        } else {
            strings_add(&names, operand);
        }
    }
    if (flagged != NULL) {
        strings_add(&files, flagged);
    }
    if (files.count > 1 && (names.count > 0 || flagged != NULL)) {
        fail("give one source file, not both %s and %s", files.items[0], files.items[1]);
    }
    for (size_t i = 1; i < options->sources.count; i++) {
        existing(options, options->sources.items[i]);
    }
    /* A command that takes one problem means, by default, the one that it is run in. */
    const bool takes_one = options->command->most_operands != SIZE_MAX;
    const char *here = names.count == 0 && takes_one ? set_problem_here() : NULL;
    if (here != NULL &&
        (files.count == 0 || (flagged != NULL && set_find_owner(flagged).folder == NULL))) {
        strings_add(&names, here);
    }
    if (names.count == 0 && files.count == 0) {
        if (options->given.tests != NULL) {
            fail("--tests needs a problem or a source file to judge");
        }
        fail_on(set_names(&names));
    }
    Selection selection = {0};
    for (size_t i = 0; i < names.count; i++) {
        const FoundProblems found = problems_named(names.items[i]);
        const char *source = files.count > 0 ? existing(options, files.items[0]) : NULL;
        for (size_t p = 0; p < found.paths.count; p++) {
            add_selected(&selection, options, found.items[p], found.paths.items[p], source);
        }
    }
    for (size_t i = 0; i < files.count && names.count == 0; i++) {
        const char *source = existing(options, files.items[i]);
        add_selected(&selection, options, set_find_owner(source), NULL, source);
    }
    if (selection.count == 0) {
        fail("problems/ is empty; start a problem with 'judge new NAME'");
    }
    return selection;
}

Selected select_one(const Options *options) {
    const Selection selection = select_problems(options);
    if (selection.count != 1) {
        fail("name one problem or source file, or run '%s' inside a problem's folder",
             options->command->name);
    }
    return selection.items[0];
}

Error selected_load(const Options *options, Pool *pool, const Selected *selected, Problem *problem,
                    SubmissionSet **fresh) {
    TRY(problem_load(selected->request, options->settings, options->watch.list, problem));
    return problem_prepare(problem, pool, fresh);
}

Problem *load_one(const Options *options, Pool *pool) {
    const Selected selected = select_one(options);
    Problem *problem = keep(sizeof *problem);
    fail_on(selected_load(options, pool, &selected, problem, NULL));
    return problem;
}

const char *case_suggestion(const Options *options, const Problem *problem) {
    Strings names = {0};
    for (size_t i = 0; i < problem->cases.count; i++) {
        strings_add(&names, problem->cases.items[i].name);
    }
    return options->cases.count == 1 ? suggestion(options->cases.items[0], names) : "";
}

Case named_case(const Options *options, const Problem *problem) {
    fail_on(problem->no_cases);
    const Cases cases = cases_select(problem->cases, options->cases);
    if (cases.count != 1) {
        fail("%s '%s'%s; %s takes one",
             cases.count == 0 ? "no case matches" : keep_format("%zu cases match", cases.count),
             joined(options->cases, "' or '"),
             cases.count == 0 ? case_suggestion(options, problem) : "", options->command->name);
    }
    return cases.items[0];
}

/* ---- And back to a command line. */

static const char *operand_word(const char *operand) {
    if (operand[0] == '-') {
        operand = set_has(operand) ? keep_format("%s/problems/%s", problem_set_root(), operand)
                                   : keep_format("./%s", operand);
    }
    return shell_word(operand);
}

static bool has_flag(const Command *command, const char *name) {
    Flag *flags;
    for (size_t i = flags_of(command, &flags); i-- > 0;) {
        if (same_string(flags[i].setting.name, name)) {
            return true;
        }
    }
    return false;
}

const char *command_again(const Options *options, const Selected *selected, const char *command,
                          const char *more) {
    const Command *target = find_command(command);
    const bool takes_source = has_flag(target, "source");
    const char *source = selected->request.source;
    Text line = {0};
    text_printf(&line, "%s %s", shell_word(options->self), command);
    if (selected->operand != NULL) {
        text_printf(&line, " %s", operand_word(selected->operand));
    }
    if (takes_source ? selected->source_is_operand : selected->operand == NULL) {
        text_printf(&line, " %s", operand_word(source));
    }
    for (size_t i = 0; i < options->rerun_flag_count; i++) {
        const GivenFlag *flag = &options->rerun_flags[i];
        if (has_flag(target, flag->name) && !starts_with(more, keep_format("--%s ", flag->name))) {
            text_printf(&line, " %s", flag->words);
        }
    }
    if (takes_source && options->given.source != NULL) {
        text_printf(&line, " --source %s", shell_word(source));
    }
    text_printf(&line, " %s", more);
    text_trim_end(&line);
    return text_keep(&line);
}
