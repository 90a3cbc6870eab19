/* One program in a run, from its start to its Outcome: the solution, or the interactor. */
#ifndef RUN_PARTY_H
#define RUN_PARTY_H

#include "run/launch.h"
#include "run/tree.h"

#include <sys/resource.h>

typedef struct {
    Launch launch;
    int errors_pipe; /* our end of its standard error */
    pid_t pid;       /* 0 once it has ended */
    int64_t started_us;
    int64_t count_due_us;     /* when shared pages may next be counted for the figure alone */
    int64_t collected_cpu_us; /* of the processes that have been waited for */
    int64_t piped_bytes;      /* output that went to its partner rather than to a file */
    bool busy;                /* at the last sample */
    bool seen_exec;
    bool errors_cut;
    Outcome outcome;
} Party;

/* Starts `party->launch`. On failure the outcome says why and `pid` is 0. */
void party_start(Party *party);
/* Reads what waits on its standard error; returns how much that was. */
size_t party_read_errors(Party *party);
/* Measures its processes, which are `roots` and their descendants, and stops it at a limit. */
void party_sample(Party *party, Pids *roots);
/* Kills it, blaming `over`. Its end arrives like any other. */
void party_stop(Party *party, Overrun over);
/* Takes what wait4 said about one of its processes. */
void party_collect(Party *party, pid_t pid, int status, const struct rusage *usage);
/* Completes the outcome, once all its processes are collected. */
void party_finish(Party *party);

#endif
