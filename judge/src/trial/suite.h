/* Judges a list of cases in parallel, with the results in the order of the list. */
#ifndef TRIAL_SUITE_H
#define TRIAL_SUITE_H

#include "trial/pool.h"
#include "trial/trial.h"

/* Gets the results one at a time, in order. */
typedef struct {
    void *context;
    /* Whether the next result, if it has this verdict, is worth a diff and a search for its fault.
     */
    bool (*wants_details)(const void *context, Verdict verdict);
    /* `problem` counts the result already. False stops the suite. */
    bool (*take)(void *context, const ProblemResult *problem, CaseResult *result);
} Observer;

typedef struct {
    const char *name;
    const Plan *plan;
    Cases cases;
    Pool *pool;
} Suite;

/* With a NULL observer it stops at the first failure, which the result's `message` describes. */
ProblemResult suite_run(const Suite *suite, const Observer *observer);

#endif
