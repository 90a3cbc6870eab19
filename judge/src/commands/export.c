/* export and submit. */
#include "export/export.h"
#include "commands/commands.h"

static void refuse_unless_forced(const Options *options, Verdict verdict, const char *reason) {
    if (options->force) {
        notice("warning: %s", reason);
        return;
    }
    notice("%s\n%s", trimmed(reason),
           options->command->bit == FOR_SUBMIT
               ? "Nothing was handed over; --force hands it over anyway."
               : "Nothing was exported; --force exports it anyway.");
    exit((int)status_of(verdict));
}

static bool names_judge(const Problem *problem) {
    return problem->settings.submit_to != NULL && !same_string(problem->settings.submit_to, "file");
}

/* A plain file is often exported with no case at hand, or none that can be checked. `state` is that
 * of the problem before the build, or NULL if this is not its own solution. `doubt` gets what
 * was left unchecked, if anything was. */
static bool passes(const Options *options, Pool *pool, const Plan *plan, const char *what,
                   const char *cause, const Hash *state, const char **doubt) {
    const Problem *problem = plan->jury->problem;
    const bool may_be_unchecked = !names_judge(problem);
    ProblemResult result = {.verdict = JE, .message = problem->no_cases};
    if (problem->no_cases == NULL || may_be_unchecked) {
        result = suite_run(&(Suite){problem->name, plan, problem->cases, pool,
                                    .coverage = CASES_THAT_COUNT, .explains = true},
                           NULL);
    }
    if (state != NULL && result.verdict != JE && is_own_attempt(options, problem)) {
        note_judged(plan, *state, &result);
    }
    if (problem_result_doubt(&result) != NULL) {
        *doubt = problem_result_doubt(&result);
        return true;
    }
    if (result.verdict == NC && may_be_unchecked) {
        notice("warning: %s compiles, but no case checks its answers", what);
        return true;
    }
    if (result.verdict != AC) {
        refuse_unless_forced(
            options, result.verdict,
            trimmed(keep_format("%s%s", trimmed(problem_result_complaint(&result, what)), cause)));
    }
    return result.verdict == AC;
}

/* No later build gets the macros and include folders of the command line. */
static void forget_own_flags(Pool *pool) {
    pool->toolchain.macros = pool->toolchain.include_folders = (Strings){0};
}

/* Builds the text as a judge would: without the user's headers, macros and files. */
static Plan build_alone(Pool *pool, const Plan *plan, const ExportedFile *file,
                        const LocalNeeds *needs) {
    fail_on(runner_start(&pool->workspaces->runner));
    /* A grader may import it by its name. */
    const char *stem =
        plan->solution.grader.count > 0 ? path_stem(plan->solution.path) : "exported";
    const char *path =
        keep_format("%s/alone/%s.%s", pool->workspaces->runner.folder, stem, file->extension);
    const char *text = keep_format("%s%s", local_paths_hidden(needs, file->text),
                                   file->caller != NULL ? file->caller : "");
    fail_on(write_file(path, text, strlen(text)));
    Plan alone = plan_build(plan->jury, path, AS_EXPORTED, pool->workspaces);
    alone.solution.message = alone.solution.message != NULL
                                 ? replaced(alone.solution.message, path, path_name(path))
                                 : NULL;
    standalone_isolate(&alone.solution, &pool->workspaces->runner, "");
    return alone;
}

static bool passes_alone(const Options *options, Pool *pool, const Plan *plan, ExportedFile *file,
                         const LocalNeeds *needs) {
    Plan alone = build_alone(pool, plan, file, needs);
    if (alone.solution.verdict == CE && file->assumed != NULL) {
        file->text = file->assumed;
        alone = build_alone(pool, plan, file, needs);
    }
    if (alone.solution.verdict == JE) {
        notice("warning: the exported text was not tested: %s", alone.solution.message);
        return true;
    }
    const Entries *entries = alone.solution.entries;
    const bool is_class = entries != NULL && entries->on_topcoder;
    if (alone.solution.verdict == AC && file->caller != NULL &&
        !(is_class && entries->takes_cases)) {
        if (is_class) {
            notice("warning: the exported class compiles, but was not run: the cases are not "
                   "written as its arguments and its result");
        }
        return true;
    }
    const char *cause = keep_format("\n%s", joined(needs->doubts, "\n"));
    if (needs->doubts.count == 0 && !standalone_bundles(plan->solution.language)) {
        cause = "\nIt was judged away from your folders; " NOT_BUNDLED ".";
    }
    return passes(options, pool, &alone, "the exported text", cause, NULL, &(const char *){NULL});
}

static void check_alone(const Options *options, Pool *pool, const Plan *plan, ExportedFile *file) {
    Runner *runner = &pool->workspaces->runner;
    const LocalNeeds needs = local_needs(&plan->solution, file->text, runner);
    Error obstacle = file->obstacle != NULL ? file->obstacle : needs.obstacle;
    obstacle = obstacle != NULL ? obstacle : standalone_obstacle(&plan->solution);
    if (obstacle != NULL) {
        refuse_unless_forced(options, CE, obstacle);
        return;
    }
    forget_own_flags(pool);
    bool passed = passes_alone(options, pool, plan, file, &needs);
    if (passed && file->caller != NULL && needs.has_macros) { /* only the whole program can run */
        ExportedFile whole;
        fail_on(standalone_make(&plan->solution, runner, &whole));
        passed = passes_alone(options, pool, plan, &whole, &needs);
    }
    for (size_t i = 0; passed && i < needs.warnings.count; i++) {
        notice("warning: %s", needs.warnings.items[i]);
    }
}

/* An existing folder, or a path that ends in a slash, receives the usual name. */
static const char *destination(const Options *options, const Problem *problem, const char *name) {
    if (options->export.output == NULL) {
        fail_on(
            package_refuse_writing(problem->root, "give --output PATH, or - for standard output"));
        return path_join(path_join(problem->root, "build/submit"), name);
    }
    const bool is_folder =
        path_is_folder(options->export.output) || ends_with(options->export.output, "/");
    return is_folder ? path_join(options->export.output, name) : options->export.output;
}

static void announce(const char *path, const char *advice) {
    print_line(path);
    print_line(advice);
}

static void write_submission(const Options *options, const Problem *problem, const Plan *plan,
                             const ExportedFile *submission) {
    Text text = {0};
    if (options->export.output != NULL && same_string(options->export.output, "-")) {
        text_put(&text, submission->text);
        print_text(&text);
        notice("%s", submission->advice);
        return;
    }

    const char *path = destination(
        options, problem,
        submission->name != NULL ? submission->name
                                 : keep_format("%s.%s", problem->file_stem, submission->extension));
    if (strings_contain(plan->solution.own_files, path_absolute(path))) {
        fail("%s is part of the solution, and is left as it is", path);
    }
    const Text wanted = {(char *)submission->text, strlen(submission->text), 0};
    const bool may_replace =
        options->export.output == NULL || options->force || file_holds(path, &wanted);
    if (!may_replace && path_exists(path)) {
        fail("%s exists already; --force replaces it", path);
    }
    fail_on(save_file(path, wanted.data, wanted.length,
                      may_replace ? REPLACE_EXISTING : KEEP_EXISTING));
    announce(path, submission->advice);
}

static const char *package_path(const Options *options, const Problem *problem) {
    fail_on(kattis_fits(problem));
    const char *path = destination(options, problem, kattis_name(problem->name));
    if (options->export.output != NULL && same_string(options->export.output, "-")) {
        fail("a Kattis package is a folder, and cannot go to standard output");
    }
    if (!same_string(path_name(path), kattis_name(path_name(path)))) {
        fail("a Kattis package's name may have only a-z and 0-9, unlike '%s'; end --output with a "
             "slash to put the package inside that folder",
             path_name(path));
    }
    if (options->export.output != NULL && path_exists(path)) {
        fail("%s exists already, and is left as it is", path);
    }
    return path;
}

static void write_package(const Options *options, Pool *pool, const Problem *problem,
                          const char *path) {
    const char *draft;
    fail_on(make_draft_folder(path_folder(path), ".judge-", &draft));
    Error unwritten = kattis_write(problem, pool, draft);
    if (unwritten != NULL) {
        fail("%s\nNothing was exported.", unwritten);
    }
    forget_own_flags(pool);
    Verdict verdict;
    Error failure = kattis_verify(problem, draft, pool, &verdict);
    if (failure != NULL) {
        refuse_unless_forced(options, verdict, failure);
    }
    cleanup_hold();
    if (options->export.output == NULL) { /* build/submit is ours */
        remove_tree(path);
    }
    Error error = move_to_new(draft, path);
    cleanup_release();
    fail_on(error);
    announce(path, "This is a legacy Kattis package. For DOMjudge, zip the folder's contents, "
                   ".timelimit too.");
}

/* Contester takes the same one file, but as C++ in plain ASCII. */
static void make_standalone(Pool *pool, const Plan *plan, ExportForm form, ExportedFile *file) {
    ExportedFile whole;
    fail_on(standalone_make(&plan->solution, &pool->workspaces->runner, &whole));
    if (form == FORM_FILE) {
        *file = whole;
        if (plan->solution.entries != NULL &&
            plan->jury->problem->settings.topcoder_method == NULL) {
            file->text = leetcode_text(plan->solution.entries->driver, whole.text);
        }
        return;
    }
    file->obstacle = c_as_cpp(&plan->solution, &pool->workspaces->runner, &whole.text);
    fail_on(bundle_ascii(plan->solution.path, whole.text, &file->text));
    if (whole.assumed != NULL) {
        if (c_as_cpp(&plan->solution, &pool->workspaces->runner, &whole.assumed) == NULL) {
            file->obstacle = NULL;
        }
        fail_on(bundle_ascii(plan->solution.path, whole.assumed, &file->assumed));
    }
}

/* Whether an editor's markers enclose the solution. The text outside them may include files that
 * are not at hand. */
static bool is_marked_for_leetcode(const Program *program) {
    const char *text = "";
    return program->entries != NULL && read_clean_string(program->path, &text) == NULL &&
           strstr(text, "@lc code=end") != NULL;
}

/* A solution that has been judged for its site. */
typedef struct {
    ExportForm form;
    Jury jury;
    Plan plan;
    ExportedFile file; /* none for Kattis, which takes a whole package */
    const char *doubt; /* what was left unchecked; or NULL */
} Exported;

static void make_file(const Options *options, Pool *pool, bool passed, Exported *exported) {
    const Program *solution = &exported->plan.solution;
    const ExportForm form = exported->form;
    ExportedFile *submission = &exported->file;
    if (form == FORM_FILE || form == FORM_CPP) {
        make_standalone(pool, &exported->plan, form, submission);
    } else {
        fail_on(bundle_modules(solution, &pool->workspaces->runner, submission));
        /* Rust's bundler starts again from the whole file, with its main. */
        if (form == FORM_LEETCODE && solution->entries != NULL) {
            submission->text = leetcode_text(solution->entries->driver, submission->text);
        }
    }
    if (passed) {
        check_alone(options, pool, &exported->plan, submission);
    }
    const char *demands =
        demands_of(&exported->plan, form, submission->text, &pool->workspaces->runner);
    if (demands != NULL) {
        notice("warning: the text needs %s", demands);
    }
    const Site *site = plan_site(&exported->plan);
    const int64_t length = (int64_t)strlen(submission->text);
    const int64_t most = site_size(site, NULL, "source-limit");
    if (most > 0 && length > most) {
        notice("warning: the text has %s, and %s at most %s", rounded_size(length).text,
               site->title != NULL ? keep_format("%s takes", site->title) : "some sites take",
               exact_size(most).text);
    }
}

static ExportForm form_of(const Problem *problem) {
    static const char *const names[] = {[FORM_FILE] = "file",
                                        [FORM_CPP] = "cpp",
                                        [FORM_TOPCODER] = "topcoder",
                                        [FORM_LEETCODE] = "leetcode"};
    const char *to = problem->settings.submit_to;
    if (to != NULL && (same_string(to, "file") || same_string(to, "kattis"))) {
        return same_string(to, "file") ? FORM_FILE : FORM_PACKAGE;
    }
    ExportForm form = FORM_LEETCODE;
    while (form > FORM_FILE && !site_lists(problem->settings.site, "export", names[form])) {
        form--;
    }
    return form;
}

static void refuse_foreign_language(const Problem *problem) {
    const Site *site = problem->settings.site;
    const Language *language = language_of_file(problem->solution.path);
    const Strings offered = site_words(site, NULL, "languages");
    if (language != NULL && !site_offers(site, language)) {
        fail("%s is in %s, and only these are exported to %s: %s. 'judge export --to file' "
             "writes it as it is",
             problem->solution.path, language->name, site->title, joined(offered, ", "));
    }
}

static void judge_for_site(const Options *options, Pool *pool, const Problem *problem,
                           Exported *exported) {
    if (problem->solution.path == NULL) {
        fail("%s has no solution to export: %s", problem->name, problem->solution.unusable);
    }
    const char *to = problem->settings.submit_to;
    if (exported->form != FORM_PACKAGE && (to == NULL || !same_string(to, "file"))) {
        refuse_foreign_language(problem);
    }
    pool->toolchain.in_a_hurry = true;
    const Hash state = is_own_attempt(options, problem) ? history_hash_problem(problem) : 0;
    exported->jury = jury_build(problem, WITH_CHECKER, pool->workspaces);
    exported->plan = plan_for_solution(&exported->jury, AS_SOLUTION, pool->workspaces);
    const Plan *plan = &exported->plan;
    if (exported->form == FORM_FILE && is_marked_for_leetcode(&plan->solution)) {
        exported->form = FORM_LEETCODE;
    }
    if (exported->form == FORM_FILE && to == NULL && plan->solution.entries != NULL &&
        plan->solution.entries->on_topcoder) {
        exported->form = FORM_TOPCODER;
    }
    const ExportForm form = exported->form;
    if (form != FORM_PACKAGE && form != FORM_FILE) {
        fail_on(submission_make(problem, &plan->solution, form, &pool->workspaces->runner,
                                &exported->file));
    }
    const bool passed =
        passes(options, pool, plan, problem->solution.path, "", &state, &exported->doubt);
    Verdict verdict = AC;
    Error failure = passed ? known_failure(pool, plan, &verdict) : NULL;
    if (failure != NULL) {
        refuse_unless_forced(options, verdict, failure);
    }
    Error luck = passed && failure == NULL ? luck_check(plan, pool->workspaces) : NULL;
    if (luck != NULL) {
        refuse_unless_forced(options, RE, trimmed(luck));
    }
    if (form != FORM_PACKAGE) {
        make_file(options, pool, passed, exported);
    }
}

/* `--to SITE` also means that site's rules. Its result is then not the problem's own. */
static Options with_site_of_export(Options options) {
    const char *to = options.export.to;
    if (to != NULL && !same_string(to, "file") && !same_string(to, "kattis")) {
        const Assignment site = {setting_named("site"), to};
        PUSH(options.settings.items, options.settings.count, site);
    }
    return options;
}

/* Nobody means to submit a template, so --force does not lift this. */
static void refuse_template(const Problem *problem) {
    if (template_is_untouched(problem, problem->solution.path)) {
        fail("%s is still the untouched template; write the solution first",
             problem->solution.path);
    }
}

Status command_export(const Options *given, Pool *pool) {
    const Options with_site = with_site_of_export(*given);
    const Options *options = &with_site;
    Problem *problem = load_one(options, pool);
    refuse_template(problem);
    if (options->export.to != NULL) {
        problem->settings.submit_to = options->export.to;
    }
    Exported exported = {form_of(problem), .file.text = ""};
    const char *package = exported.form == FORM_PACKAGE ? package_path(options, problem) : NULL;
    judge_for_site(options, pool, problem, &exported);
    if (exported.form == FORM_PACKAGE) {
        write_package(options, pool, problem, package);
    } else {
        write_submission(options, problem, &exported.plan, &exported.file);
    }
    if (exported.doubt != NULL) {
        notice("warning: nothing failed, but %s", exported.doubt);
    }
    return STATUS_OK;
}

/* Without a clipboard, or without its word that it has the text, a file is written too. */
static void hand_to_clipboard(const Options *options, const Problem *problem,
                              const Exported *exported) {
    const Copied copied = clipboard_copy(exported->file.text);
    if (copied != NOT_COPIED) {
        print_line(copied == COPIED ? "handed over to the clipboard"
                                    : "handed over to the terminal, for its clipboard; should it "
                                      "not allow that, use this file:");
    }
    if (copied == COPIED) {
        print_line(replaced(replaced(exported->file.advice, "Submit this file", "Paste it"),
                            "upload the file", "paste it"));
    } else {
        write_submission(options, problem, &exported->plan, &exported->file);
    }
    print_line(problem->settings.url != NULL
                   ? problem->settings.url
                   : "The problem has no address; `url` in its problem.conf gives it one.");
    print_flush();
    if (copied == NOT_COPIED) {
        fail("no clipboard took the text, so upload that file. One of wl-copy, xclip and xsel is "
             "needed, with a display");
    }
}

Status command_submit(const Options *options, Pool *pool) {
    const Selected selected = select_one(options);
    if (selected.request.of_earlier_contest) {
        fail("nothing was handed over; to submit %s, write its whole name", selected.request.name);
    }
    Problem problem;
    fail_on(selected_load(options, pool, &selected, &problem, NULL));
    refuse_template(&problem);
    if (form_of(&problem) == FORM_PACKAGE) {
        problem.settings.submit_to = "file";
    }
    Exported exported = {form_of(&problem), .file.text = ""};
    judge_for_site(options, pool, &problem, &exported);
    const Program *solution = &exported.plan.solution;
    ExtensionOrder order;
    if (options->export.clipboard ||
        !extension_serves(&problem, solution, &pool->workspaces->runner, &order)) {
        hand_to_clipboard(options, &problem, &exported);
    } else {
        Error error = extension_hand_over(order, exported.file.text, (uint16_t)options->port);
        if (error != NULL) {
            fail("%s\nNothing was handed over. This copies the text instead: %s", error,
                 command_again(options, &selected, "submit",
                               options->force ? "--force --clipboard" : "--clipboard"));
        }
        print_line(keep_format("handed over to CPH-Submit, for %s; the verdict is in the browser",
                               order.url));
    }
    history_add(problem.folder, EVENT_HANDED_OVER, (Event){.files = program_files(solution)});
    if (exported.doubt != NULL) {
        print_line(keep_format("It is unchecked: nothing failed here, but %s.", exported.doubt));
    }
    return STATUS_OK;
}
