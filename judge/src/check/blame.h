/* From how a program ended to a verdict and its reason. */
#ifndef CHECK_BLAME_H
#define CHECK_BLAME_H

#include "base/text.h"
#include "check/outcome.h"
#include "check/verdict.h"

/* What a language's runtime prints as it dies for lack of memory. Lists may be empty. */
typedef struct {
    Strings out_of_memory;
    Strings stack_overflow;
} LastWords;

/* AC for a clean run, whose output is still to be checked. Otherwise TLE, MLE, OLE, RE or JE, with
 * the reason appended to `message`. `last_words` may be NULL. */
Verdict outcome_verdict(const Outcome *outcome, const Limits *limits, const LastWords *last_words,
                        Text *message);

typedef enum { TESTLIB, KATTIS } Convention;

/* The exit status with which a checker or an interactor accepts. */
int accepting_status(Convention convention);
/* What a checker or an interactor decided: AC, WA or PE; or JE, saying how `role` failed. */
Verdict jury_verdict(Convention convention, const char *role, const Outcome *outcome,
                     const Limits *limits, Text *message);

/* Whether a validator accepted: with status 0, or 42 as in Kattis packages. */
bool validator_accepted(const Outcome *outcome);

#endif
