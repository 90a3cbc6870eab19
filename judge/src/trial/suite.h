/* Judges a list of cases in parallel, with the results in the order of the list. */
#ifndef TRIAL_SUITE_H
#define TRIAL_SUITE_H

#include "report/report.h"
#include "trial/trial.h"

typedef struct {
    const char *name;
    const Plan *plan;
    Cases cases;
    size_t workers;
    Report *report;    /* NULL to report nothing, and stop at the first failure */
    const char *rerun; /* the command that, with --case added, runs one case again */
} Suite;

/* Without a report, the result's `message` describes the failure. */
ProblemResult suite_run(const Suite *suite);

#endif
