/* Runs a program under limits, and tells what happened. */
#ifndef RUN_RUN_H
#define RUN_RUN_H

#include "check/check.h"

#include <sys/types.h>

/* ---- runner.c: Runs programs under limits and tells what happened.
 *
 * Each runner is a small process of its own, the supervisor, which starts and measures programs
 * for one thread. Linux begins a child's peak memory at that of its parent, so the judge, whose
 * size depends on its work, must not be the parent. The supervisor also outlives a judge that is
 * killed outright, for just long enough to end the program and remove the scratch folder. */

typedef enum {
    START_PLAIN,
    /* Fork from a loaded copy, for programs that have the fork server linked in. */
    START_FORKED,
    /* In a runtime that is kept loaded. Unless that ends well and early, a plain run follows. */
    START_SERVED,
    /* Under ptrace, to learn how deep the stack is at a crash. */
    START_TRACED,
    /* On the judge's own standard streams. Waiting for the user to type is not idling. */
    START_ON_USER_STREAMS,
} Start;

enum { NO_FILE = -1 };

/* Starts as zeros, but for `worker`. */
typedef struct {
    size_t worker;
    pid_t pid; /* of its supervisor, or 0 */
    int socket;
    char folder[PATH_MAX]; /* private, and gone with the judge; "" until the runner has started */
} Runner;

typedef struct {
    Strings argv; /* the first word is an absolute path */
    const char *folder;
    /* Open files, used from their start; the output is emptied first. NO_FILE is /dev/null. */
    int input;
    int output;
    Limits limits;
    Start start;
    Strings server;     /* for START_SERVED: its command ... */
    size_t arguments;   /* ... and how many words at the end of `argv` it gets for this run */
    int errors;         /* gets a copy of standard error as it comes; 0 for none */
    bool errors_direct; /* that file is standard error itself, so the outcome has none of it */
} Run;

/* Starts the supervisor without waiting for it. runner_start repeats any error. */
Error runner_spawn(Runner *runner);
/* Starts the supervisor if need be, and waits until it is ready. Call it before the next two. */
Error runner_start(Runner *runner);

/* When these return, no process of the program is left. After an error there is no outcome. */
Error runner_run(Runner *runner, const Run *run, Outcome *outcome);

typedef struct {
    Outcome solution;
    Outcome interactor;
    /* The interactor ended before it could see the end of the solution's output. */
    bool interactor_first;
    size_t exchanges; /* how often the solution began to speak */
    Text transcript;  /* its last lines: "> " from the solution, "< " to it */
} Dialogue;

/* Connects each one's output to the other's input. The solution is stopped when the interactor
 * ends first with any status but `accepting_status`. The solution's `output`, if it has one, gets
 * the whole transcript. */
Error runner_run_interactive(Runner *runner, const Run *solution, const Run *interactor,
                             int accepting_status, Dialogue *dialogue);

/* ---- supervisor.c: The process that starts and measures programs for one runner. */

/* For main: whether this process was started as a supervisor, and its work if so. */
bool supervisor_requested(int argc, char **argv);
int supervisor_main(const char *temporary_folder);

#endif
