/* Work spread over threads, with results taken in order. */
#ifndef OS_PARALLEL_H
#define OS_PARALLEL_H

#include <stdbool.h>
#include <stddef.h>

enum { MOST_WORKERS = 256 };

typedef struct {
    size_t count;
    size_t workers;
    size_t result_size;
    void *context;
    /* Does item `index` into a zeroed result. Workers are numbered from 0, the caller's thread. */
    void (*work)(void *context, size_t worker, size_t index, void *result);
    /* Gets the results one at a time, in order; false stops the job. May be NULL. */
    bool (*take)(void *context, size_t worker, size_t index, void *result);
    /* Frees a result, whether it was taken or came after the stop. May be NULL. */
    void (*release)(void *result);
} Job;

void parallel_run(const Job *job);

/* The cores that this process may use. */
size_t usable_cores(void);

#endif
