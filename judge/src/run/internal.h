/* What the files of run/ share. Other folders use run.h. */
#ifndef RUN_INTERNAL_H
#define RUN_INTERNAL_H

#include "run/run.h"

#include <poll.h>
#include <sched.h>
#include <sys/resource.h>

/* ---- protocol.c: The messages between a runner and its supervisor, each one packet on a local
 * socket.
 *
 * The supervisor first sends a Handshake. Then it answers each Request with an Outcome. A Request
 * with `has_interactor` is followed by the interactor's, and answered with two outcomes and a
 * DialogueEnd. */

/* Its arguments are the folder for its scratch folder, CONFINED_WORD or another word, and the names
 * of the variables to pass on. */
#define SUPERVISOR_NAME "judge-runner"
#define CONFINED_WORD "confined"
#define SCRATCH_PREFIX "judge-scratch-"

enum { SUPERVISOR_SOCKET = 3, MOST_WORDS = 1024, TRANSCRIPT_SIZE = 2048 };
enum { RULESET_FILE = 3, MOST_FILES };
enum { FOLDER_WORD, CACHE_WORD, COMMAND_WORD };

typedef enum { FILTERING_NONE, FILTERING_WITHOUT_BROKER, FILTERING_FULL } Filtering;

/* The programs' temporary folder, within the scratch folder. The jury's is apart. */
static inline const char *temporary_name(ProgramRole role) {
    return role == ROLE_JURY ? "jury-temporary" : "temporary";
}

typedef struct {
    Filtering filtering;
    int error_number; /* why the folder could not be made, or 0 */
    char folder[PATH_MAX];
} Handshake;

/* Comes with the files that `has_file` announces: input, output, a copy of standard error, and
 * Landlock's ruleset. */
typedef struct {
    Limits limits;
    Start start;
    cpu_set_t cores;
    bool has_file[MOST_FILES];
    bool errors_direct;
    ProgramRole role;
    bool shares_memory;
    bool lacks_judge_variable;
    Hash access_key; /* the same for runs with the same output and the same rules */
    bool has_interactor;
    int accepting_status;
    size_t server_words;
    size_t word_count;
    char words[32768]; /* the two folders, then the arguments, each ended by a NUL */
} Request;

typedef struct {
    bool interactor_first;
    size_t exchanges;
    size_t length;
    char transcript[TRANSCRIPT_SIZE];
} DialogueEnd;

bool packet_send(int socket, const void *bytes, size_t length, const int *files, size_t file_count);
/* `files` has room for MOST_FILES, or is NULL. False when the other side has gone. */
bool packet_receive(int socket, void *bytes, size_t size, int *files);

/* ---- launch.c: Starting one process, inside the supervisor. */

static inline bool is_on_user_streams(Start start) {
    return start == START_ON_USER_STREAMS || start == START_DEBUGGER;
}

typedef struct {
    char **argv;
    const char *folder;
    int streams[3];
    Limits limits;
    Start start;
    const cpu_set_t *cores;
    size_t server_words; /* for START_SERVED: how many of `argv` start the server */
    bool confined;
    int ruleset; /* or NO_FILE */
    Hash access_key;
    const char *temporary;
    const char *cache; /* or "" */
    bool shares_memory;
    bool lacks_judge_variable;
} Launch;

/* Both return the child's id, or -1 with errno set. `extra`, unless it is NO_FILE, becomes the
 * program's descriptor 3. */
pid_t launch_program(const Launch *launch, int extra);
/* Starts it as a fork server, which gets `socket` for its requests. */
pid_t launch_fork_server(const Launch *launch, int socket);

/* Sets what every program inherits. Call it once, first. */
void launch_prepare(void);
ShellLimits launch_shell_limits(void);

/* ---- environment.c */

/* `names` ends with NULL. Call it once, first. */
void environment_prepare(bool confined, char **names);
/* Sets the variables that differ from one program to the next. */
void environment_set_for(const Launch *launch);

/* ---- confinement.c, landlock.c */

/* Both take a real path. */
bool hidden_has(const Hidden *hidden, const char *path);
bool is_hidden_by_name(const char *path);
bool hidden_is_below(const Hidden *hidden, const char *folder);

/* The versions of Landlock that first had a rule for each of these. */
enum { LANDLOCK_MOVES = 2, LANDLOCK_TRUNCATES = 3, LANDLOCK_SIGNALS = 6, LANDLOCK_CONNECTS = 9 };

/* 0 on a kernel without it. */
int landlock_version(void);
/* In the judge. NO_FILE with errno set on failure. */
int landlock_ruleset(const Runner *runner, const Run *run);
/* In the child, before its exec. */
bool landlock_enforce(int ruleset);

/* ---- seccomp.c */

/* Confines the calling thread, and all that it starts, as far as this system allows. */
Filtering seccomp_confine(void);

/* ---- refusal.c: Both fill in the outcome's `refused`, if it is empty and they find a refusal. */

/* For a traced process that has stopped at a system call. */
void refusal_watch_call(pid_t pid, Outcome *outcome);
void refusal_read_errors(Outcome *outcome);

/* ---- tree.c: A running program's processes, as /proc shows them. */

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
 * `threshold`, only that of the largest process is given. A figure up to `known_peak` may be too
 * high; one above it is confirmed. */
TreeUsage tree_measure(Pids *tree, int64_t known_peak, int64_t threshold);

/* How far the stack pointer of a stopped, traced child is from the top of its stack, or 0. */
int64_t tree_stack_depth(pid_t pid);
/* Whether a child is blocked in a read of its standard input. */
bool tree_waits_for_input(pid_t pid);
/* Copies up to `size` bytes of a descendant's memory, and returns how many. Safe from any thread.
 */
size_t tree_read_memory(pid_t pid, uint64_t address, void *bytes, size_t size);

/* ---- execution.c: One program in a run, from its start to its Outcome: the solution, or the
 * interactor. */

typedef struct {
    Launch launch;
    int errors_pipe;        /* our end of its standard error */
    int errors_copy;        /* or NO_FILE */
    pid_t pid;              /* 0 once it has ended */
    int replies;            /* of the server that is doing the run, and is `pid`; or NO_FILE */
    int64_t earlier_cpu_us; /* of that server; below 0 until the first sample */
    int64_t started_us;
    int64_t count_due_us;     /* the earliest time for the next, slow count of shared memory */
    int64_t collected_cpu_us; /* of the processes that have been waited for */
    int64_t piped_bytes;      /* output that went to the other side rather than to a file */
    int warnings;             /* of START_WARNED */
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
/* Kills it, with `over` as the reason. Its end arrives like any other. */
void execution_stop(Execution *execution, Overrun over);
/* Takes what wait4 reported about one of its processes. */
void execution_collect(Execution *execution, pid_t pid, int status, const struct rusage *usage);
/* Takes its server's word that the run has ended. */
void execution_take_reply(Execution *execution);
/* Completes the outcome, once all its processes are collected. */
void execution_finish(Execution *execution);

/* ---- servers.c: The supervisor's side of share/servers/: programs that are loaded once for many
 * runs. The first two return -1 when there is no server to be had. */

/* For C and C++, by fork_protocol.h. Returns a new child of the supervisor. */
pid_t server_fork(const Launch *launch);
/* For a runtime, which does the run itself; returns the server. Its standard input is a socket. It
 * sends a byte when it is ready, and after each run: '0' if that ended well. A request has the
 * folder, the paths of the input and the output, and the arguments, each ended by a NUL.
 * Landlock keeps it from the supervisor's open files, so it has the output as its descriptor 3. */
pid_t server_request(const Launch *launch, int *replies);

bool is_server(pid_t pid);
/* For a child that has been waited for. Returns whether it was a server. */
bool server_forget(pid_t pid);
void servers_stop(void);

/* ---- relay.c: Passes messages between a solution and its interactor, and records the last ones.
 *
 * Neither is ever connected to the other, so neither gets SIGPIPE, and each sees the end of its
 * input only when relay_end_input says so. */

typedef enum { SOLUTION, INTERACTOR, SIDES } Side;

typedef struct {
    int from; /* our ends of the sender's output and the receiver's input */
    int to;
    bool closing; /* `to` is closed once all is passed on */
    size_t sent;
    size_t length;
    char bytes[65536];
} Channel;

typedef struct {
    Execution *executions;
    Channel channels[SIDES]; /* by sender */
    Side last_sender;
    bool line_open;
    size_t exchanges;
    Text transcript;
    int whole; /* a file for all of it; or NO_FILE, and only its end is kept */
} Relay;

/* Makes the pipes and puts them in both executions' streams. False with errno set on failure. */
bool relay_open(Relay *relay, Execution *executions);
/* What the sender's channel is waiting for. */
struct pollfd relay_poll_event(const Relay *relay, Side sender);
/* Moves what can be moved without blocking; returns whether anything was. */
bool relay_move(Relay *relay, Side sender);
/* Ends the receiver's input once it has all that the sender wrote. */
void relay_end_input(Relay *relay, Side sender);
/* Whether the receiver has been shown the end of its input. */
bool relay_input_ended(const Relay *relay, Side sender);
void relay_close(Relay *relay, DialogueEnd *end);

/* ---- broker.c */

/* Starts its thread, which then waits for the file on which a filter's questions arrive. */
bool broker_start(void);
void broker_listen(int questions);
/* Tells it the folders of the next run: the solution's, and then any interactor's. */
void broker_allow(Side side, const Launch *launch);

/* ---- monitor.c: The supervisor's loop: follows one run, or one dialogue, until no process of
 * it is left. */

typedef struct {
    int signals; /* a signalfd for SIGCHLD and the signals that ask the supervisor to leave */
    Execution executions[SIDES];
    Relay *relay; /* NULL for a run without an interactor */
    int accepting_status;
    bool interactor_first;
} Monitor;

/* Starts the executions and fills their outcomes. False when the judge has gone or asked to stop.
 */
bool monitor_run(Monitor *monitor);

/* Reads the pending signals; false when one of them asks the supervisor to leave. */
bool monitor_read_signals(const Monitor *monitor);

/* ---- placement.c: Which cores a worker's tasks run on.
 *
 * A short run is a chain of short steps: thread, supervisor, program. Waking each on another core
 * costs more than the steps do, so a worker's thread and its supervisor keep to one. */

/* Keeps the calling thread to the worker's core. */
void placement_pin_thread(size_t worker);
/* Keeps another process to the calling thread's. */
void placement_pin_process(pid_t pid);

/* All the cores that the judge was given, which programs get back. Call placement_pin_thread first.
 */
const cpu_set_t *placement_all_cores(void);

/* Gives a program its cores, between vfork and exec. */
void placement_unpin(const cpu_set_t *all);

#endif
