/* test, run and verify. */
#include "commands/commands.h"

/* Lets go of what was kept for a problem, in memory and in the cache. */
static void release_problem(Pool *pool, const void *mark) {
    cache_release(&pool->toolchain.cache);
    keep_release(mark);
}

/* ---- test */

static Cases with_first(Cases cases, Strings first) {
    if (first.count == 0) {
        return cases;
    }
    Cases ordered = {.items = keep(cases.count * sizeof *cases.items)};
    for (int pass = 0; pass < 2; pass++) {
        for (size_t i = 0; i < cases.count; i++) {
            if (strings_contain(first, cases.items[i].input) == (pass == 0)) {
                ordered.items[ordered.count++] = cases.items[i];
            }
        }
    }
    return ordered;
}

static void test_source(const Options *options, Report *report, const Selected *selected,
                        const Jury *jury, Suite suite) {
    const Problem *problem = jury->problem;
    const bool is_noted = is_own_attempt(options, problem) && !options->build.debug;
    const Hash state = is_noted ? history_hash_problem(problem) : 0;
    progress_show("%s: compiling", suite.name);
    const Plan plan = plan_of_solution(jury, options->build.debug ? AS_DEBUG : AS_SOLUTION,
                                       suite.pool->workspaces);
    if (options->build.debug && plan.solution.verdict == AC && !can_debug(plan.solution.language)) {
        notice("%s has no debug build; --debug only relaxes its limits", plan.solution.path);
    }
    const Strings files =
        options->watch.list != NULL ? program_files(&plan.solution) : (Strings){0};
    for (size_t i = 0; i < files.count; i++) {
        watchlist_add(options->watch.list, files.items[i]);
    }
    suite.plan = &plan;
    const bool has_gdb =
        can_debug(plan.solution.language) && problem->settings.interactor.path == NULL;
    const ProblemResult result =
        report_suite(report, suite, command_again(options, selected, "test", ""),
                     has_gdb ? command_again(options, selected, "run", "") : NULL);
    if (is_noted && (verdict_is_failure(result.verdict) ||
                     (result.verdict != JE && options->cases.count == 0))) {
        note_judged(&plan, state, &result);
    }
}

static void test_problem(const Options *options, Pool *pool, Report *report, Selected selected,
                         bool alone) {
    Problem *problem = keep(sizeof *problem); /* the report may come back to it, and to its jury */
    Error error = selected_load(options, pool, &selected, problem, NULL);
    if (error != NULL) {
        report_error(report, problem->name, error);
        return;
    }
    if (selected.request.source == NULL && problem->folder != NULL &&
        template_is_untouched(problem, problem->solution.path)) {
        report_skipped(report, problem->name,
                       keep_format("%s is still the untouched template", problem->solution.path));
        return;
    }
    for (size_t i = 0; i < problem->cases.unpaired.count; i++) {
        notice("warning: %s", problem->cases.unpaired.items[i]);
    }
    if (problem->no_cases != NULL) {
        report_error(report, problem->name, problem->no_cases);
        return;
    }
    Suite suite = {
        problem->name, .pool = pool,
        .cases = with_first(cases_select(problem->cases, options->cases), options->watch.first)};
    if (suite.cases.count == 0) {
        if (alone) {
            report_error(report, problem->name,
                         keep_format("no case matches '%s'%s", joined(options->cases, "' or '"),
                                     case_suggestion(options, problem)));
        }
        return;
    }
    progress_show("%s: compiling", problem->name);
    Jury *jury = keep(sizeof *jury);
    *jury = jury_build(problem, WITH_CHECKER, pool->workspaces);
    if (!options->side_by_side) {
        test_source(options, report, &selected, jury, suite);
        return;
    }
    report_table_begin(report, suite.cases, options->sources.count);
    for (size_t i = 0; i < options->sources.count; i++) {
        problem->solution.path = selected.request.source = options->sources.items[i];
        /* In JSON the problem keeps its name, as each entry has its `source`. */
        suite.name = options->style.format == FORMAT_JSON ? problem->name : problem->solution.path;
        test_source(options, report, &selected, jury, suite);
    }
    report_table_end(report);
}

Status command_test(const Options *options, Pool *pool) {
    const Selection selection = select_problems(options);
    Strings names = {0};
    for (size_t i = 0; i < selection.count; i++) {
        strings_add(&names, selection.items[i].request.name);
    }
    Report report = report_begin(options->style, options->side_by_side ? options->sources : names,
                                 selection.count == 1);
    const Totals *totals = &report.totals;
    for (size_t i = 0; i < selection.count && print_failure() == 0; i++) {
        const void *mark = keep_mark();
        const size_t earlier_failures = report.failure_count;
        test_problem(options, pool, &report, selection.items[i], selection.count == 1);
        if (report.failure_count == earlier_failures) {
            release_problem(pool, mark);
        }
        if (options->style.fail_fast && totals->failed_problems + totals->counts[JE] > 0) {
            break;
        }
    }
    if (totals->problems == 0) {
        notice("no case matches '%s'", joined(options->cases, "' or '"));
    }
    report_end(&report, !options->side_by_side);
    if (totals->failed_problems > 0 && !totals->undecided) {
        return STATUS_FAILED;
    }
    const bool passed = totals->counts[AC] > 0 && !totals->undecided && !totals->needs_checker;
    return passed ? STATUS_OK : STATUS_TROUBLE;
}

/* ---- run */

static const char *chosen_input(const Options *options, const Problem *problem) {
    if (options->cases.count == 0) {
        return NULL;
    }
    const Case test = named_case(options, problem);
    if (problem->settings.interactor.path != NULL) {
        fail("%s is interactive, so a case is the interactor's to read; use test --case, or run it "
             "without one and answer it yourself",
             problem->name);
    }
    return test.input;
}

Status command_run(const Options *options, Pool *pool) {
    const Jury no_jury = {.problem = load_one(options, pool)};
    const char *input = chosen_input(options, no_jury.problem);
    const Plan plan = plan_for_solution(
        &no_jury, options->build.debug || options->build.gdb ? AS_DEBUG : AS_SOLUTION,
        pool->workspaces);
    const Verdict built = plan.solution.verdict;
    if (built != AC) {
        notice("%s: %s%s", verdict_name(built), built == CE ? "it does not compile\n" : "",
               plan.solution.message);
        return status_of(built);
    }
    if (options->build.gdb) {
        fail_on(debugger_run(&plan, pool->workspaces, input));
        return STATUS_OK;
    }
    CaseResult result = {0};
    const Case test = trial_run_on_terminal(&plan, pool->workspaces, input, &result);
    const Limits limits = plan_limits(&plan);
    const char *site = plan_site(&plan)->title;
    Text told = {0};
    if (result.verdict != AC) {
        text_printf(&told, "%s: %s; ", verdict_name(result.verdict), text_string(&result.message));
    }
    text_printf(&told, "%s of %s, %s of %s%s\n%s%s", rounded_time(result.cpu_us).text,
                exact_time(limits.cpu_us).text, rounded_size(result.memory_bytes).text,
                exact_size(limits.memory_bytes).text,
                site != NULL ? keep_format(", as on %s", site) : "", text_string(&result.errors),
                text_string(&result.fault));
    notice("%s", text_keep(&told));
    if (verdict_is_failure(result.verdict)) {
        plan_recall_warnings(&plan);
    }
    const Cause cause = trial_find_cause(&plan, pool->workspaces, &test, &result);
    if (*cause.line != '\0') {
        notice("likely cause:\n%s", cause.line);
    }
    case_result_free(&result);
    return status_of(result.verdict);
}

/* ---- verify */

Status command_verify(const Options *options, Pool *pool) {
    const Selection selection = select_problems(options);
    for (size_t i = 0; i < selection.count; i++) {
        if (selection.items[i].request.source != NULL) {
            fail("%s is a source file; verify takes problems", selection.items[i].request.source);
        }
    }
    pool_use_memory(pool);
    Findings findings = findings_begin(options->style.format);
    for (size_t i = 0; i < selection.count && print_failure() == 0; i++) {
        const void *mark = keep_mark();
        Problem problem;
        SubmissionSet *submissions;
        Error error = selected_load(options, pool, &selection.items[i], &problem, &submissions);
        if (error == NULL) {
            verify_problem(submissions, &findings);
        } else {
            findings_add(&findings, problem.name,
                         (Check){problem.settings_name, FINDING_TROUBLE, .message = error});
        }
        release_problem(pool, mark);
    }
    findings_end(&findings);
    if (findings.counts[FINDING_TROUBLE] > 0) {
        return STATUS_TROUBLE;
    }
    return findings.counts[FINDING_FAULT] > 0 ? STATUS_FAILED : STATUS_OK;
}
