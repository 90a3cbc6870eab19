/* One program in a run, from its start to its Outcome: the solution, or the interactor. */
#ifndef RUN_EXECUTION_H
#define RUN_EXECUTION_H

#include "run/launch.h"
#include "run/tree.h"

#include <sys/resource.h>

typedef struct {
    Launch launch;
    int errors_pipe; /* our end of its standard error */
    int errors_copy; /* or NO_FILE */
    pid_t pid;       /* 0 once it has ended */
    int64_t started_us;
    int64_t count_due_us;     /* when shared pages may next be counted for the figure alone */
    int64_t collected_cpu_us; /* of the processes that have been waited for */
    int64_t piped_bytes;      /* output that went to its partner rather than to a file */
    bool busy;                /* at the last sample */
    bool seen_exec;
    bool errors_cut;
    Outcome outcome;
} Execution;

/* Starts `execution->launch`. On failure the outcome says why and `pid` is 0. */
void execution_start(Execution *execution);
/* Reads what waits on its standard error; returns how much that was. */
size_t execution_read_errors(Execution *execution);
/* Measures its processes, which are `roots` and their descendants, and stops it at a limit. */
void execution_sample(Execution *execution, Pids *roots);
/* Kills it, blaming `over`. Its end arrives like any other. */
void execution_stop(Execution *execution, Overrun over);
/* Takes what wait4 said about one of its processes. */
void execution_collect(Execution *execution, pid_t pid, int status, const struct rusage *usage);
/* Completes the outcome, once all its processes are collected. */
void execution_finish(Execution *execution);

#endif
