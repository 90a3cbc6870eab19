/* Runs a program under limits, and tells what happened. */
#ifndef RUN_RUN_H
#define RUN_RUN_H

#include "check/check.h"

#include <sys/types.h>

/* ---- confinement.c: What keeps a program from harming the user, and from reading the answers. */

/* Files and folders, by their real paths. Starts as zeros. */
typedef struct {
    HashSet paths;
    Strings folders; /* all that are above one of them */
    HashSet folder_set;
    const char *last_folder;
    const char *last_real_folder;
} Hidden;

/* `path` may be NULL, and need not exist. */
void hidden_add(Hidden *hidden, const char *path);

/* What holds for all the programs of a problem. It does not change while any of them runs. */
typedef struct {
    bool off;
    Strings variables; /* that programs inherit, beside the usual ones */
    Hidden always;
    Hidden answers; /* from all but the jury */
    Strings shown;  /* folders that may be read, even inside a hidden one */
    size_t resets;
} Confinement;

/* Begins a problem: only the user's keys, the devices and the scratch folders are hidden. */
void confinement_reset(Confinement *confinement);
/* Whether a file is hidden from a program that is shown the folder with this real path. */
bool confinement_hides(const Confinement *confinement, const char *path, const char *shown);

typedef enum {
    ROLE_PROGRAM,
    ROLE_JURY,         /* it may read the answers */
    ROLE_BUILD_SCRIPT, /* it may make symbolic links */
} ProgramRole;

/* What one program may do beside working in its folder, and in a temporary one. */
typedef struct {
    ProgramRole role;
    Strings readable;          /* files and folders, even inside a hidden folder */
    const char *result;        /* a file that it may write; or NULL */
    const char *cache;         /* a folder that it may write, and that is kept; or NULL */
    bool shares_memory;        /* it needs /dev/shm */
    bool lacks_judge_variable; /* ONLINE_JUDGE is not set */
} Access;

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
    /* Under ptrace, to learn what it is refused. */
    START_WATCHED,
    /* At a limit it first gets the signals that share/trace_stop.c answers. */
    START_WARNED,
    /* On the judge's own standard streams. Waiting for the user to type is not idling. */
    START_ON_USER_STREAMS,
    /* The same, but in the terminal's foreground, and stopped at no limit. */
    START_DEBUGGER,
} Start;

enum { NO_FILE = -1, KEPT_RULESETS = 8 };

/* Starts as zeros, but for the first two. */
typedef struct {
    size_t worker;
    const Confinement *confinement;
    pid_t pid; /* of its supervisor, or 0 */
    int socket;
    char folder[PATH_MAX]; /* private, and gone with the judge; "" until the runner has started */
    bool has_landlock;
    struct {
        Hash key; /* or 0 */
        int fd;
    } rulesets[KEPT_RULESETS];
    size_t rulesets_made;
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
    Access access;
} Run;

/* Starts the supervisor without waiting for it. runner_start repeats any error. */
Error runner_spawn(Runner *runner);
/* Starts the supervisor if need be, and waits until it is ready. Call it before the next two. */
Error runner_start(Runner *runner);

/* When these return, no process of the program is left. After an error there is no outcome. */
Error runner_run(Runner *runner, const Run *run, Outcome *outcome);

/* After a failure: runs the program's start again, to fill in the outcome's `refused`. The run's
 * output is left as it is. */
void runner_find_refusal(Runner *runner, const Run *run, Outcome *outcome);
/* The limits of such a run. */
Limits watched_limits(Limits limits);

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
int supervisor_main(char **argv);

#endif
