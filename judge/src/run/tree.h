/* A running program's processes, as /proc shows them. */
#ifndef RUN_TREE_H
#define RUN_TREE_H

#include "check/outcome.h"

#include <sys/types.h>

typedef struct {
    size_t count;
    pid_t pids[MOST_PROCESSES + 1]; /* one more than is allowed, so that excess shows */
} Pids;

/* The calling process's own children. */
void tree_children(Pids *children);

typedef struct {
    size_t processes;
    int64_t cpu_us; /* with that of the children they have waited for */
    int64_t memory_bytes;
    int64_t stack_bytes; /* the largest main stack */
    int64_t counting_us; /* how long it took to find the shared pages */
    bool busy;           /* some thread is running, waiting for a core or waiting for the disk */
} TreeUsage;

/* Measures the processes in `tree` and adds their descendants to it. Pages that several of them
 * share count once. Finding those is slow, so unless their memory may add up to more than
 * `of_interest`, only that of the largest process is given. A figure up to `known_peak` may be too
 * high; one above it is confirmed. */
TreeUsage tree_measure(Pids *tree, int64_t known_peak, int64_t of_interest);

/* How far the stack pointer of a stopped, traced child is from the top of its stack, or 0. */
int64_t tree_stack_depth(pid_t pid);

#endif
