/* Runs rounds on all workers until one fails. The first in order wins, whatever their number. */
#ifndef TRIAL_ROUNDS_H
#define TRIAL_ROUNDS_H

#include "trial/round.h"

typedef struct {
    uint64_t first_seed;
    size_t rounds;     /* 0: as many as the time allows */
    int64_t budget_us; /* 0: as long as the rounds take */
    int size;          /* 0: small sizes first, then all up to LARGEST_SIZE, over and over */
    /* AC: any failure ends the search, and so does a helper's. Otherwise only this verdict does. */
    Verdict wanted;
} Schedule;

typedef struct {
    Error error; /* a helper failed, or the validator refused a generated input */
    bool found;
    size_t rounds;
    uint64_t seed;
    int size;
    Round round;      /* the failing one; free it */
    size_t unchecked; /* rounds whose answer nothing could judge */
    int slow_size;    /* the least size at which the brute force was too slow; or 0 */
    size_t repeats;   /* rounds whose input was that of the round before */
} Discovery;

/* Says so when the generator printed the same input in nearly every round; otherwise NULL. */
const char *discovery_monotony(const RoundPlan *programs, const Discovery *discovery);

Discovery rounds_run(const RoundPlan *programs, Schedule schedule);

#endif
