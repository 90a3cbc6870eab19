#include "commands/commands.h"
#include "commands/selection.h"
#include "os/terminal.h"
#include "trial/suite.h"

#include <string.h>

static Cases with_first(Cases cases, Strings first) {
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

typedef struct {
    const Options *options;
    Pool *pool;
    bool alone;
    Report report;
} TestRun;

static void test_problem(void *context, const Selected *selected, const Problem *problem,
                         Error error) {
    TestRun *run = context;
    const Options *options = run->options;
    Cases cases = error == NULL ? problem->cases : (Cases){0};
    error = error != NULL ? error : problem->no_cases;
    for (size_t i = 0; i < cases.strays.count; i++) {
        notice("warning: %s", cases.strays.items[i]);
    }
    cases_select(&cases, options->cases);
    if (error == NULL && cases.count == 0) {
        if (!run->alone) {
            return;
        }
        error = keep_format("no case matches '%s'", joined(options->cases, "' or '"));
    }
    Plan plan = {.verdict = JE, .message = error};
    if (error == NULL) {
        progress_show("%s: compiling", problem->name);
        plan = plan_prepare(problem, options->debug ? BUILD_DEBUG : BUILD_PLAIN,
                            run->pool->workspaces);
    }
    if (options->debug && plan.verdict == AC && !can_debug(plan.solution.language)) {
        notice("%s has no debug build; --debug only relaxes its limits", problem->source);
    }
    const Suite suite = {problem->name, &plan, with_first(cases, options->first), run->pool};
    report_suite(&run->report, &suite, selected->repeat);
}

Status command_test(const Options *options, Pool *pool) {
    const Selection selection = select_problems(options);
    const bool alone = selection.count == 1;
    TestRun run = {
        options, pool, alone, {.format = options->format, .every_case = options->verbose || alone}};
    for (size_t i = 0; i < selection.count; i++) {
        run.report.name_width =
            MAX(run.report.name_width, (int)strnlen(selection.items[i].problem.name, 40));
    }
    report_begin(&run.report);
    selection_visit(options, pool, selection, test_problem, &run);
    const Totals *totals = &run.report.totals;
    if (totals->problems == 0) {
        notice("no case matches '%s'", joined(options->cases, "' or '"));
    }
    report_end(&run.report);
    if (totals->failed_problems > 0 && !totals->undecided) {
        return STATUS_FAILED;
    }
    return totals->counts[AC] > 0 && !totals->undecided ? STATUS_OK : STATUS_TROUBLE;
}
