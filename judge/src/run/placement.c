#include "run/placement.h"

#include <pthread.h>
#include <sched.h>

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

void place_task(pid_t task, size_t worker, Placement *current, Placement wanted) {
    pthread_once(&surveyed, survey);
    if (*current != wanted && core_count > 1) {
        cpu_set_t own;
        CPU_ZERO(&own);
        CPU_SET(cores[worker % core_count], &own);
        sched_setaffinity(task, sizeof own, wanted == ON_OWN_CORE ? &own : &usable);
        *current = wanted;
    }
}
