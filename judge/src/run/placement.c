#include "run/placement.h"

#include <pthread.h>
#include <stdbool.h>

static cpu_set_t usable;
static size_t cores[CPU_SETSIZE]; /* the usable ones, from the one that we began on */
static size_t core_count;
static pthread_once_t surveyed = PTHREAD_ONCE_INIT;

static void survey(void) {
    const int first = sched_getcpu();
    if (first < 0 || sched_getaffinity(0, sizeof usable, &usable) != 0) {
        return;
    }
    for (size_t i = 0; i < CPU_SETSIZE; i++) {
        const size_t core = ((size_t)first + i) % CPU_SETSIZE;
        if (CPU_ISSET(core, &usable)) {
            cores[core_count++] = core;
        }
    }
}

void placement_settle(size_t worker) {
    static _Thread_local bool settled;
    pthread_once(&surveyed, survey);
    if (!settled && core_count > 1) {
        cpu_set_t own;
        CPU_ZERO(&own);
        CPU_SET(cores[worker % core_count], &own);
        sched_setaffinity(0, sizeof own, &own);
    }
    settled = true;
}

const cpu_set_t *placement_all_cores(void) {
    return &usable;
}
