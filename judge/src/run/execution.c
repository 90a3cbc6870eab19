#include "os/os.h"
#include "run/internal.h"

#include <signal.h>
#include <sys/ptrace.h>
#include <sys/wait.h>

void execution_start(Execution *execution) {
    memset(&execution->outcome, 0, offsetof(Outcome, errors));
    execution->collected_cpu_us = execution->piped_bytes = execution->count_due_us = 0;
    execution->seen_exec = execution->errors_cut = false;
    execution->outcome.shell = launch_shell_limits();
    execution->busy = true;
    execution->warnings = 0;
    execution->started_us = clock_us();
    execution->pid = -1;
    execution->replies = NO_FILE;
    const Start start = execution->launch.start;
    execution->earlier_cpu_us = start == START_SERVED ? -1 : 0;
    if (start == START_FORKED) {
        execution->pid = server_fork(&execution->launch);
    } else if (start == START_SERVED) {
        execution->pid = server_request(&execution->launch, &execution->replies);
        errno = ECHILD;
    }
    execution->outcome.preloaded = execution->pid > 0;
    if (execution->pid < 0 && start != START_SERVED) {
        execution->pid = launch_program(&execution->launch, NO_FILE);
    }
    if (execution->pid < 0) {
        execution->outcome.start_error = errno;
        execution->pid = 0;
    }
}

/* A full capture keeps its first quarter, and makes room by dropping what follows that. */
static void capture(Execution *execution, const char *bytes, size_t length) {
    enum { HEAD = CAPTURE_SIZE / 4, TAIL = CAPTURE_SIZE - HEAD };
    Outcome *outcome = &execution->outcome;
    const size_t fitting = MIN(length, CAPTURE_SIZE - outcome->errors_length);
    memcpy(outcome->errors + outcome->errors_length, bytes, fitting);
    outcome->errors_length += fitting;
    const size_t rest = MIN(length - fitting, TAIL);
    if (rest > 0) {
        execution->errors_cut = true;
        memmove(outcome->errors + HEAD, outcome->errors + HEAD + rest, TAIL - rest);
        memcpy(outcome->errors + CAPTURE_SIZE - rest, bytes + length - rest, rest);
    }
}

size_t execution_read_errors(Execution *execution) {
    static char block[65536];
    const ssize_t got = read(execution->errors_pipe, block, sizeof block);
    if (got <= 0) {
        return 0;
    }
    capture(execution, block, (size_t)got);
    const int copy = execution->errors_copy;
    if (copy != NO_FILE && file_size(copy) < execution->launch.limits.output_bytes &&
        write(copy, block, (size_t)got) < 0) {
        close(copy);
        execution->errors_copy = NO_FILE;
    }
    return (size_t)got;
}

static int64_t output_size(const Execution *execution) {
    return execution->piped_bytes + file_size(execution->launch.streams[STDOUT_FILENO]);
}

static Overrun passed_limit(const Execution *execution) {
    const Limits *limits = &execution->launch.limits;
    if (execution->outcome.memory_bytes > limits->memory_bytes) {
        return OVER_MEMORY;
    }
    if (output_size(execution) > limits->output_bytes) {
        return OVER_OUTPUT;
    }
    return execution->outcome.cpu_us > limits->cpu_us ? OVER_TIME : OVER_NOTHING;
}

/* Nothing has been typed yet, or nobody has read what it printed. */
static bool waits_for_user(const Launch *launch) {
    struct pollfd streams[] = {{launch->streams[STDIN_FILENO], POLLIN, 0},
                               {launch->streams[STDOUT_FILENO], POLLOUT, 0}};
    return launch->start == START_ON_USER_STREAMS &&
           poll(streams, COUNT(streams), 0) < (int)COUNT(streams);
}

void execution_sample(Execution *execution, Pids *roots) {
    Outcome *outcome = &execution->outcome;
    if (execution->launch.start == START_DEBUGGER) {
        return;
    }
    /* Counting shared pages holds the program up, so below the limit it gets a small share of the
     * time. */
    enum { COUNTING_SHARE = 50 };
    const bool due = clock_us() >= execution->count_due_us;
    const int64_t peak = outcome->memory_bytes;
    const TreeUsage usage =
        tree_measure(roots, peak, due ? peak : execution->launch.limits.memory_bytes);
    if (usage.counting_us > 0) {
        execution->count_due_us = clock_us() + COUNTING_SHARE * usage.counting_us;
    }
    execution->busy = usage.busy || waits_for_user(&execution->launch);
    if (execution->earlier_cpu_us < 0) {
        execution->earlier_cpu_us = usage.cpu_us;
    }
    outcome->cpu_us = MAX(outcome->cpu_us,
                          execution->collected_cpu_us + usage.cpu_us - execution->earlier_cpu_us);
    outcome->memory_bytes = MAX(outcome->memory_bytes, usage.memory_bytes);
    outcome->stack_bytes = MAX(outcome->stack_bytes, usage.stack_bytes);
    const Overrun over =
        usage.processes > MOST_PROCESSES ? OVER_PROCESSES : passed_limit(execution);
    if (over != OVER_NOTHING) {
        execution_stop(execution, over);
    }
}

/* Each warning comes with a little more of everything, in which to answer it. */
static bool warn(Execution *execution, Overrun over) {
    enum { MOST_WARNINGS = 10, GRACE_US = 200 * MILLISECOND };
    if (execution->launch.start != START_WARNED || over == OVER_NOTHING || over == OVER_PROCESSES ||
        execution->warnings++ >= MOST_WARNINGS) {
        return false;
    }
    Limits *limits = &execution->launch.limits;
    limits->cpu_us = execution->outcome.cpu_us + GRACE_US;
    limits->idle_us += GRACE_US;
    limits->memory_bytes = MAX(limits->memory_bytes, execution->outcome.memory_bytes) + MIB(16);
    limits->output_bytes += MIB(1);
    kill(execution->pid, tree_waits_for_input(execution->pid) ? SIGTTIN : SIGXCPU);
    return true;
}

void execution_stop(Execution *execution, Overrun over) {
    if (execution->pid > 0 && !execution->outcome.stopped && !warn(execution, over)) {
        execution->outcome.stopped = true;
        execution->outcome.over = over;
        kill(execution->pid, SIGKILL);
    }
}

/* A traced program stops at its first exec, and before each signal reaches it. A watched one also
 * stops at each system call. */
static void resume(Execution *execution, pid_t pid, int status) {
    enum { AT_CALL = SIGTRAP | 0x80, EVENT_SHIFT = 16 };
    const int signal_number = WSTOPSIG(status);
    if (!execution->seen_exec) {
        ptrace(PTRACE_SETOPTIONS, pid, NULL, (long)(PTRACE_O_TRACESYSGOOD | PTRACE_O_TRACEEXEC));
    }
    if (signal_number == SIGSEGV) {
        execution->outcome.stack_bytes = MAX(execution->outcome.stack_bytes, tree_stack_depth(pid));
    } else if (signal_number == AT_CALL) {
        refusal_watch_call(pid, &execution->outcome);
    }
    const bool at_exec =
        signal_number == SIGTRAP && (!execution->seen_exec || status >> EVENT_SHIFT);
    const long passed_on = at_exec || signal_number == AT_CALL ? 0 : signal_number;
    execution->seen_exec = true;
    ptrace(execution->launch.start == START_WATCHED ? PTRACE_SYSCALL : PTRACE_CONT, pid, NULL,
           passed_on);
}

static int64_t microseconds(struct timeval time) {
    return SECONDS(time.tv_sec) + time.tv_usec;
}

void execution_collect(Execution *execution, pid_t pid, int status, const struct rusage *usage) {
    if (WIFSTOPPED(status)) {
        resume(execution, pid, status);
        return;
    }
    Outcome *outcome = &execution->outcome;
    execution->collected_cpu_us += microseconds(usage->ru_utime) + microseconds(usage->ru_stime);
    outcome->memory_bytes = MAX(outcome->memory_bytes, KIB(usage->ru_maxrss));
    if (pid == execution->pid) {
        execution->pid = 0;
        execution->busy = false;
        outcome->wall_us = clock_us() - execution->started_us;
        outcome->signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
        outcome->exit_status = WIFEXITED(status) ? WEXITSTATUS(status) : 0;
        outcome->exit_status |= execution->launch.start == START_SERVED; /* it never replied */
    }
}

void execution_take_reply(Execution *execution) {
    char reply;
    /* Otherwise the server is ending, and is collected like any program. */
    if (!execution->outcome.stopped && read(execution->replies, &reply, 1) == 1) {
        execution->pid = 0;
        execution->outcome.wall_us = clock_us() - execution->started_us;
        execution->outcome.exit_status = reply != '0';
    }
    execution->replies = NO_FILE;
}

void execution_finish(Execution *execution) {
    static const char gap[] = "\n[...]\n";
    Outcome *outcome = &execution->outcome;
    while (execution_read_errors(execution) > 0) {
    }
    if (execution->errors_cut) {
        memcpy(outcome->errors + CAPTURE_SIZE / 4, gap, sizeof gap - 1);
    }
    if (execution->launch.confined) {
        refusal_read_errors(outcome);
    }
    /* Samples alone see children that nobody waits for, as under SIGCHLD set to SIG_IGN. */
    outcome->cpu_us = MAX(outcome->cpu_us, execution->collected_cpu_us);
    if (outcome->over == OVER_NOTHING) {
        outcome->over = passed_limit(execution);
    }
    const Limits *limits = &execution->launch.limits;
    outcome->output_bytes = output_size(execution);
    outcome->stack_full = outcome->signal == SIGSEGV &&
                          outcome->stack_bytes + KIB(256) >= granted_stack(limits, &outcome->shell);
    if (outcome->stack_full && outcome->stack_bytes > limits->memory_bytes) {
        outcome->over = OVER_MEMORY; /* even if large frames left most of it untouched */
    }
}
