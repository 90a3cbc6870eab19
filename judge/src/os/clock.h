/* A clock that never goes back. */
#ifndef OS_CLOCK_H
#define OS_CLOCK_H

#include "base/units.h"

#include <time.h>

static inline int64_t clock_us(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return SECONDS(now.tv_sec) + now.tv_nsec / 1000;
}

#endif
