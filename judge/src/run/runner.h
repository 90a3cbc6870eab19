/* Runs programs under limits and tells what happened.
 *
 * Each runner is a small process of its own, the supervisor, which starts and measures programs
 * for one thread. Linux begins a child's peak memory at that of its parent, so the judge, whose
 * size depends on its work, must not be the parent. The supervisor also outlives a judge that is
 * killed outright, for just long enough to end the program and remove the scratch folder. */
#ifndef RUN_RUNNER_H
#define RUN_RUNNER_H

#include "base/outcome.h"
#include "base/text.h"

typedef struct Runner Runner;

typedef enum {
    START_PLAIN,
    /* Fork from a loaded copy, for programs that have the fork server linked in. */
    START_FORKED,
    /* Under ptrace, to learn how deep the stack is at a crash. */
    START_TRACED,
} Start;

enum { NO_FILE = -1 };

typedef struct {
    Strings argv; /* the first word is an absolute path */
    const char *folder;
    /* Open files, used from their start; the output is emptied first. NO_FILE is /dev/null. */
    int input;
    int output;
    Limits limits;
    Start start;
} Run;

/* The runner of a worker thread, started on first use. */
Runner *runner_of(size_t worker);
/* A private folder that disappears with the runner. */
const char *runner_folder(const Runner *runner);

/* When these return, no process of the program is left. */
void runner_run(Runner *runner, const Run *run, Outcome *outcome);

typedef struct {
    Outcome solution;
    Outcome interactor;
    /* The interactor ended on what it had been told, before it could see the solution's end. */
    bool interactor_first;
    Text transcript; /* its last lines: "> " from the solution, "< " to it */
} Dialogue;

/* Connects each one's output to the other's input. The solution is stopped when the interactor
 * ends first with any status but `accepting_status`. */
void runner_converse(Runner *runner, const Run *solution, const Run *interactor,
                     int accepting_status, Dialogue *dialogue);

/* For main: whether this process was started as a supervisor, and its work if so. */
bool supervisor_requested(int argc, char **argv);
int supervisor_main(const char *temporary_folder);

#endif
