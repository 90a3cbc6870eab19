/* Seeded random numbers and a failing check, for the drivers. */
#ifndef DRIVERS_RANDOM_H
#define DRIVERS_RANDOM_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

static uint64_t random_state = 1;
static size_t current_round;

static inline size_t below(size_t bound) {
    random_state = random_state * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
    return (size_t)(random_state >> 33) % bound;
}

static inline void require(bool holds, const char *claim) {
    if (!holds) {
        printf("round %zu: it is not true that %s\n", current_round, claim);
        fflush(stdout);
        _Exit(1);
    }
}

#endif
