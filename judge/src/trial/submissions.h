/* Judges a package's own submissions, and derives a time limit from them where it states none. */
#ifndef TRIAL_SUBMISSIONS_H
#define TRIAL_SUBMISSIONS_H

#include "trial/suite.h"

typedef struct {
    const Submission *submission;
    Plan plan;
    bool judged;
    ProblemResult result;
} Entrant;

/* An entrant for each submission, and the programs that serve them. */
typedef struct {
    Problem *problem;
    Pool *pool;
    Entrant *entrants;
    Plan jury;           /* it has no solution; JE when a checker or an interactor does not build */
    Program *validators; /* by their index in the package; these only when all are built */
} Field;

typedef enum {
    FIELD_WHOLE,
    FIELD_TIMERS,    /* only what a time limit is derived from */
    FIELD_AS_KATTIS, /* the jury, and the submissions with Kattis's compiler flags */
} Extent;

/* Whether there is something to run, and something to hold it to. */
bool submission_is_runnable(const Submission *submission);

/* Builds on all workers. */
Field field_build(Problem *problem, Pool *pool, Extent extent);
/* Runs as few cases as its claims allow, under the problem's present limits. */
void field_judge(const Field *field, Entrant *entrant);

/* Judges the submissions that bound the time limit, sets the limit, and returns how it came about.
 * The cache remembers both. */
const char *field_derive_limit(const Field *field);

/* For a package that states no time limit: takes the remembered one or derives it, and says so. */
void package_settle_limit(Problem *problem, Pool *pool);

#endif
