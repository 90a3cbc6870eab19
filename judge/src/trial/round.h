/* The programs of a stress run, and one round with them. */
#ifndef TRIAL_ROUND_H
#define TRIAL_ROUND_H

#include "base/hash.h"
#include "input/generate.h"
#include "trial/pool.h"
#include "trial/trial.h"

typedef struct {
    Pool *pool;
    Plan plan;
    Program generator; /* `path` is NULL for a helper that is not there */
    Program brute;
    Program validator;
    Plan sanitized; /* the solution with sanitizers, where nothing else would show a fault */
} RoundPlan;

/* Compiles the problem's solution and the helpers. An error is a helper's; the solution's build
 * is told by the plan's verdict. */
Error round_plan_prepare(RoundPlan *programs, const Problem *problem, BuildKind kind, Pool *pool);
/* The error for a problem that has nothing to make inputs with; otherwise NULL. */
Error problem_lacks_generator(const Problem *problem);
/* Whether a round tells a wrong answer from a right one. */
bool round_plan_checks_answers(const RoundPlan *programs);
/* Adds the build with sanitizers, if answers are not checked and the language has one. */
void round_plan_sanitize(RoundPlan *programs);
/* The constraints that an input.spec leaves as comments, as a warning; or NULL. */
const char *round_plan_caveat(const RoundPlan *programs);

/* What a round does about the brute force. */
typedef enum {
    BRUTE_REQUIRED,
    BRUTE_IF_QUICK, /* if it needs more than a second, the round goes on without it */
    BRUTE_LEFT_OUT,
} BruteUse;

typedef struct {
    Error error;  /* a helper's failure, or the judge's */
    bool refused; /* by the validator, whose reason is in the trial's message */
    Text input;
    double measure;  /* of a generated input, as helper_generate tells it */
    bool unanswered; /* there is a brute force, but it was left out or too slow */
    bool sanitized;  /* only the sanitizers show the failure */
    Hash digest;     /* of the input; for the caller to fill */
    Text expected;   /* these two only when the solution failed */
    Text output;
    Trial trial;
} Round;

/* Whether nothing kept the solution from being judged. */
static inline bool round_is_valid(const Round *round) {
    return round->error == NULL && !round->refused;
}

/* These fill a zeroed round. A failure is always that of an ordinary run, never only a forked one.
 */
void round_try_seed(const RoundPlan *programs, Workspace *workspace, InputRequest request,
                    BruteUse use, Round *round);
void round_try_input(const RoundPlan *programs, Workspace *workspace, const Text *input,
                     Round *round);
void round_free(void *round);

#endif
