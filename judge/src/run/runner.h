/* Runs programs under limits and tells what happened.
 *
 * Each runner is a small process of its own, the supervisor, which starts and measures programs
 * for one thread. Linux begins a child's peak memory at that of its parent, so the judge, whose
 * size depends on its work, must not be the parent. The supervisor also outlives a judge that is
 * killed outright, for just long enough to end the program and remove the scratch folder. */
#ifndef RUN_RUNNER_H
#define RUN_RUNNER_H

#include "base/error.h"
#include "base/text.h"
#include "check/outcome.h"
#include "run/protocol.h"

#include <limits.h>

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
    int errors;         /* gets a copy of standard error as it comes; 0 for none */
    bool errors_direct; /* that file is standard error itself, so the outcome has none of it */
} Run;

/* Sets the supervisor starting, while the caller does other work. runner_start repeats any error.
 */
Error runner_spawn(Runner *runner);
/* Starts the supervisor, unless it runs already. Call it before the others. */
Error runner_start(Runner *runner);

/* When these return, no process of the program is left. After an error there is no outcome. */
Error runner_run(Runner *runner, const Run *run, Outcome *outcome);

typedef struct {
    Outcome solution;
    Outcome interactor;
    /* The interactor ended on what it had been told, before it could see the solution's end. */
    bool interactor_first;
    Text transcript; /* its last lines: "> " from the solution, "< " to it */
} Dialogue;

/* Connects each one's output to the other's input. The solution is stopped when the interactor
 * ends first with any status but `accepting_status`. */
Error runner_converse(Runner *runner, const Run *solution, const Run *interactor,
                      int accepting_status, Dialogue *dialogue);

#endif
