/* The test programs do what the first word of their input says, and most then print "ok".
 * Those that would never end are bounded, in case the judge fails to stop them. */
#ifndef MODES_H
#define MODES_H

#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <time.h>
#include <unistd.h>

enum { MIB = 1 << 20, LIFETIME_SECONDS = 60 };

static inline int mode_is(const char *name) {
    static char mode[64];
    if (mode[0] == '\0') {
        alarm(LIFETIME_SECONDS);
        if (scanf("%63s", mode) != 1) {
            exit(EXIT_FAILURE);
        }
    }
    return strcmp(mode, name) == 0;
}

static inline int ok(void) {
    puts("ok");
    return fflush(stdout);
}

/* Works until the calling thread has used this much CPU time. */
static inline void burn(double seconds) {
    struct timespec used = {0};
    while ((double)used.tv_sec + (double)used.tv_nsec / 1e9 < seconds) {
        for (volatile int i = 0; i < 20000; i++) {
        }
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
    }
}

static inline void touch(volatile char *memory, size_t mib) {
    for (size_t at = 0; at < mib * MIB; at += 4096) {
        memory[at] = 1;
    }
}

static inline char *reserve(size_t mib) {
    return mmap(NULL, mib * MIB, PROT_READ | PROT_WRITE,
                MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
}

#endif
