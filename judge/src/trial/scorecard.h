/* Follows one solution through a package's cases, and grades its groups at the end. */
#ifndef TRIAL_SCORECARD_H
#define TRIAL_SCORECARD_H

#include "problem/package/scoring.h"
#include "trial/plan.h"
#include "trial/result.h"

#include <stdatomic.h>

struct Scorecard {
    const Package *package;
    Mark *marks;
    Grade *grades;        /* by the group's number, once it is closed */
    atomic_bool *settled; /* the cases that can no longer change the grade; NULL to run them all */
    bool failing;         /* some case is not AC */
    size_t since_search;  /* cases marked since `settled` was brought up to date */
};

/* Kept memory. NULL, for which the others do nothing, when the plan has no package. */
Scorecard *scorecard_open(const Plan *plan);
/* Whether the case need not be run. Safe from any thread, and once true it stays so. */
bool scorecard_skips(const Scorecard *card, const Case *test);
void scorecard_mark(Scorecard *card, const Case *test, const CaseResult *result);
/* A grader that fails makes the result JE; one that rejects what every case passed gives its own.
 */
void scorecard_close(Scorecard *card, const Plan *plan, Workspace *workspace,
                     ProblemResult *result);

/* Whether the problem is scored, and every case that counts has been judged. */
bool scorecard_has_score(const Scorecard *card);
/* "; case NAME: MESSAGE" of the first case that has this verdict; "" for none, and for AC. */
const char *scorecard_example(const Scorecard *card, Verdict verdict);

#endif
