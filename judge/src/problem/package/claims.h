/* Whether a submission got what its package says that it gets. Pure. */
#ifndef PROBLEM_PACKAGE_CLAIMS_H
#define PROBLEM_PACKAGE_CLAIMS_H

#include "problem/package/scoring.h"

/* Whether the pattern, with its wildcards and {a,b} choices, fits the path or a folder above it. */
bool pattern_covers(const char *pattern, const char *path);

typedef enum { CLAIM_MET, CLAIM_BROKEN, CLAIM_OPEN /* until more cases are judged */ } ClaimState;

/* For CLAIM_BROKEN, `reason` says how. */
ClaimState claim_check(const Package *package, const Claim *claim, const Mark *marks,
                       const Grade *grades, const char **reason);

/* Whether cases that cannot change the overall grade can still meet or break it. */
bool claim_needs_every_case(const Claim *claim);

/* The most CPU time among the passed cases that the claim is about. */
int64_t claim_slowest(const Package *package, const Claim *claim, const Mark *marks);

/* In a few words, such as "WA or TLE". */
const char *claim_summary(const Claim *claim);

#endif
