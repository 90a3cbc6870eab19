/* Seeded random numbers and a failing check, for the drivers. */
#ifndef DRIVERS_RANDOM_H
#define DRIVERS_RANDOM_H

#include "base/base.h"

static Rng driver_rng = {1};
static size_t current_round;

static inline size_t below(size_t bound) {
    return (size_t)rng_below(&driver_rng, bound);
}

static inline void require(bool holds, const char *claim) {
    if (!holds) {
        printf("round %zu: it is not true that %s\n", current_round, claim);
        fflush(stdout);
        _Exit(1);
    }
}

#endif
