#include "trial/suite.h"

#include "base/escape.h"
#include "base/parallel.h"
#include "base/terminal.h"
#include "base/watchlist.h"
#include "trial/diff.h"
#include "trial/fault.h"

#include <string.h>

typedef struct {
    const Suite *suite;
    ProblemResult result;
} Progress;

static void judge_case(void *context, size_t worker, size_t index, void *trial) {
    const Suite *suite = ((const Progress *)context)->suite;
    trial_run(suite->plan, workspace_of(worker), &suite->cases.items[index], START_PLAIN, trial);
}

static void add_details(const Progress *progress, Workspace *workspace, const Case *test,
                        Trial *trial) {
    const Suite *suite = progress->suite;
    trial_add_diff(trial, suite->plan, workspace);
    if (progress->result.counts[RE] == 0 || suite->plan->debug) {
        explain_crash(suite->plan, workspace, test, &trial->result);
    }
    if (trial->result.verdict != NC) {
        text_printf(&trial->result.rerun, "%s --case %s", suite->rerun, shell_word(test->name));
    }
}

static bool take_case(void *context, size_t worker, size_t index, void *taken) {
    Progress *progress = context;
    const Suite *suite = progress->suite;
    Trial *trial = taken;
    const CaseResult *result = &trial->result;
    const bool passed = result->verdict == AC || result->verdict == NC;
    if (suite->report != NULL && report_wants_details(suite->report, result->verdict)) {
        add_details(progress, workspace_of(worker), &suite->cases.items[index], trial);
    }
    problem_result_add(&progress->result, result);
    if (suite->report != NULL) {
        report_case(suite->report, &progress->result, result);
    } else if (!passed) {
        progress->result.message =
            keep_format("case %s: %s", result->name, text_string(&result->message));
    }
    if (!passed) {
        watchlist_add_failure(suite->cases.items[index].input);
    }
    progress_show("%s: %zu/%zu", suite->name, index + 1, suite->cases.count);
    return passed || suite->report != NULL;
}

ProblemResult suite_run(const Suite *suite) {
    const Plan *plan = suite->plan;
    Progress progress = {suite,
                         {.name = suite->name,
                          .limits = plan->limits,
                          .case_count = suite->cases.count,
                          .verdict = NC}};
    if (plan->verdict != AC) {
        progress.result.verdict = plan->verdict;
        progress.result.message = plan->message;
    } else {
        if (suite->report != NULL) {
            size_t width = 0;
            for (size_t i = 0; i < suite->cases.count; i++) {
                width = MAX(width, strlen(suite->cases.items[i].name));
            }
            suite->report->case_width = (int)MIN(width, 40);
        }
        parallel_run(&(Job){suite->cases.count, suite->workers, sizeof(Trial), &progress,
                            judge_case, take_case, trial_free});
    }
    if (suite->report != NULL) {
        report_problem(suite->report, &progress.result);
    }
    return progress.result;
}
