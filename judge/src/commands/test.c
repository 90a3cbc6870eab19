#include "base/terminal.h"
#include "commands/commands.h"
#include "commands/selection.h"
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

/* Returns whether --case left anything to do. */
static bool test_problem(const Options *options, const Selected *selected, bool alone,
                         Report *report) {
    const Problem *problem = &selected->problem;
    Cases cases;
    Error error = problem_cases(problem, &cases);
    for (size_t i = 0; i < cases.strays.count; i++) {
        notice("warning: %s", cases.strays.items[i]);
    }
    cases_select(&cases, options->cases);
    if (error == NULL && cases.count == 0) {
        if (!alone) {
            return false;
        }
        error = keep_format("no case matches '%s'", joined(options->cases, "' or '"));
    }
    Plan plan = {.verdict = JE, .message = error};
    if (error == NULL) {
        progress_show("%s: compiling", problem->name);
        plan = plan_prepare(problem, options->debug ? BUILD_DEBUG : BUILD_PLAIN, runner_of(0));
    }
    if (options->debug && plan.verdict == AC && !can_debug(plan.solution.language)) {
        notice("%s has no debug build; --debug only relaxes its limits", problem->source);
    }
    suite_run(&(Suite){problem->name, &plan, with_first(cases, options->first), options->jobs,
                       report, selected->repeat});
    return true;
}

Status command_test(const Options *options) {
    Selected *selected;
    const size_t count = select_problems(options, "test", &selected);
    Report report = {.format = options->format, .every_case = options->verbose || count == 1};
    for (size_t i = 0; i < count; i++) {
        report.name_width = MAX(report.name_width, (int)MIN(strlen(selected[i].problem.name), 40));
    }
    report_begin(&report);
    bool matched = false;
    for (size_t i = 0; i < count; i++) {
        matched |= test_problem(options, &selected[i], count == 1, &report);
    }
    if (!matched) {
        notice("no case matches '%s'", joined(options->cases, "' or '"));
    }
    return report_end(&report);
}
