/* The programs of a stress run, and one round with them. */
#ifndef TRIAL_ROUND_H
#define TRIAL_ROUND_H

#include "base/hash.h"
#include "trial/pool.h"
#include "trial/trial.h"

enum { LARGEST_SIZE = 100 };

typedef struct {
    Pool *pool;
    Plan plan;
    Program generator; /* `path` is NULL for a helper that is not there */
    Program brute;
    Program validator;
} RoundPlan;

/* Compiles the problem's solution and the helpers. An error is a helper's; the solution's build
 * is told by the plan's verdict. */
Error round_plan_prepare(RoundPlan *programs, const Problem *problem, BuildKind kind, Pool *pool);

typedef struct {
    Error error;  /* a helper's failure, or the judge's */
    bool refused; /* by the validator, whose reason is in the trial's message */
    Text input;
    Hash digest;   /* of the input; for the caller to fill */
    Text expected; /* these two only when the solution failed */
    Text output;
    Trial trial;
} Round;

/* Whether nothing kept the solution from being judged. */
static inline bool round_is_valid(const Round *round) {
    return round->error == NULL && !round->refused;
}

/* These fill a zeroed round. A failure is always that of an ordinary run, never only a forked one.
 */
void round_try_seed(const RoundPlan *programs, Workspace *workspace, uint64_t seed, int size,
                    Round *round);
void round_try_input(const RoundPlan *programs, Workspace *workspace, const Text *input,
                     Round *round);
void round_free(void *round);

#endif
