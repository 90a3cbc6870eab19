#include "run/party.h"

#include "base/files.h"
#include "base/units.h"
#include "run/forker.h"

#include <errno.h>
#include <signal.h>
#include <string.h>
#include <sys/ptrace.h>
#include <sys/wait.h>
#include <unistd.h>

void party_start(Party *party) {
    memset(&party->outcome, 0, offsetof(Outcome, errors));
    party->collected_cpu_us = party->piped_bytes = party->count_due_us = 0;
    party->seen_exec = party->errors_cut = false;
    party->busy = true;
    party->started_us = clock_us();
    party->pid = party->launch.start == START_FORKED ? forker_start(&party->launch) : -1;
    if (party->pid < 0) {
        party->pid = launch_program(&party->launch);
    }
    if (party->pid < 0) {
        party->outcome.trouble = TROUBLE_START;
        party->outcome.error_number = errno;
        party->pid = 0;
    }
}

/* A full capture keeps its first quarter, and makes room by dropping what follows that. */
static void capture(Party *party, const char *bytes, size_t length) {
    enum { HEAD = CAPTURE_SIZE / 4, TAIL = CAPTURE_SIZE - HEAD };
    Outcome *outcome = &party->outcome;
    const size_t fitting = MIN(length, CAPTURE_SIZE - outcome->errors_length);
    memcpy(outcome->errors + outcome->errors_length, bytes, fitting);
    outcome->errors_length += fitting;
    const size_t rest = MIN(length - fitting, TAIL);
    if (rest > 0) {
        party->errors_cut = true;
        memmove(outcome->errors + HEAD, outcome->errors + HEAD + rest, TAIL - rest);
        memcpy(outcome->errors + CAPTURE_SIZE - rest, bytes + length - rest, rest);
    }
}

size_t party_read_errors(Party *party) {
    static char block[65536];
    const ssize_t got = read(party->errors_pipe, block, sizeof block);
    if (got <= 0) {
        return 0;
    }
    capture(party, block, (size_t)got);
    return (size_t)got;
}

static int64_t output_size(const Party *party) {
    return party->piped_bytes + file_size(party->launch.streams[STDOUT_FILENO]);
}

static Overrun passed_limit(const Party *party) {
    const Limits *limits = &party->launch.limits;
    if (party->outcome.memory_bytes > limits->memory_bytes) {
        return OVER_MEMORY;
    }
    if (output_size(party) > limits->output_bytes) {
        return OVER_OUTPUT;
    }
    return party->outcome.cpu_us > limits->cpu_us ? OVER_TIME : OVER_NOTHING;
}

void party_sample(Party *party, Pids *roots) {
    Outcome *outcome = &party->outcome;
    /* Counting shared pages holds the program up, so below the limit it gets a small share of the
     * time. */
    enum { COUNTING_SHARE = 50 };
    const bool due = clock_us() >= party->count_due_us;
    const int64_t peak = outcome->memory_bytes;
    const TreeUsage usage =
        tree_measure(roots, peak, due ? peak : party->launch.limits.memory_bytes);
    if (usage.counting_us > 0) {
        party->count_due_us = clock_us() + COUNTING_SHARE * usage.counting_us;
    }
    party->busy = usage.busy;
    outcome->cpu_us = MAX(outcome->cpu_us, party->collected_cpu_us + usage.cpu_us);
    outcome->memory_bytes = MAX(outcome->memory_bytes, usage.memory_bytes);
    outcome->stack_bytes = MAX(outcome->stack_bytes, usage.stack_bytes);
    const Overrun over = usage.processes > MOST_PROCESSES ? OVER_PROCESSES : passed_limit(party);
    if (over != OVER_NOTHING) {
        party_stop(party, over);
    }
}

void party_stop(Party *party, Overrun over) {
    if (party->pid > 0 && !party->outcome.stopped) {
        party->outcome.stopped = true;
        party->outcome.over = over;
        kill(party->pid, SIGKILL);
    }
}

/* A traced program stops at its exec, and before each signal reaches it. */
static void resume(Party *party, pid_t pid, int signal_number) {
    if (signal_number == SIGSEGV) {
        party->outcome.stack_bytes = MAX(party->outcome.stack_bytes, tree_stack_depth(pid));
    }
    const long passed_on = signal_number == SIGTRAP && !party->seen_exec ? 0 : signal_number;
    party->seen_exec = true;
    ptrace(PTRACE_CONT, pid, NULL, passed_on);
}

static int64_t microseconds(struct timeval time) {
    return SECONDS(time.tv_sec) + time.tv_usec;
}

void party_collect(Party *party, pid_t pid, int status, const struct rusage *usage) {
    if (WIFSTOPPED(status)) {
        resume(party, pid, WSTOPSIG(status));
        return;
    }
    Outcome *outcome = &party->outcome;
    party->collected_cpu_us += microseconds(usage->ru_utime) + microseconds(usage->ru_stime);
    outcome->memory_bytes = MAX(outcome->memory_bytes, KIB(usage->ru_maxrss));
    if (pid == party->pid) {
        party->pid = 0;
        party->busy = false;
        outcome->wall_us = clock_us() - party->started_us;
        outcome->signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
        outcome->exit_status = WIFEXITED(status) ? WEXITSTATUS(status) : 0;
    }
}

static void judge_ceilings(Party *party) {
    Outcome *outcome = &party->outcome;
    const Limits *limits = &party->launch.limits;
    const int64_t stack_size = launch_stack_size(limits);
    if (outcome->signal == SIGSEGV && outcome->stack_bytes + KIB(256) >= stack_size) {
        if (outcome->stack_bytes > limits->memory_bytes) {
            outcome->over = OVER_MEMORY; /* even if large frames left most of it untouched */
        } else {
            outcome->trouble = TROUBLE_STACK_CAP;
        }
    }
    const int64_t file_cap = launch_file_size(limits);
    if (file_cap <= limits->output_bytes) {
        if (outcome->signal == SIGXFSZ || output_size(party) >= file_cap) {
            outcome->trouble = TROUBLE_FILE_CAP;
        }
    } else if (outcome->signal == SIGXFSZ) {
        outcome->over = OVER_OUTPUT;
    }
}

void party_finish(Party *party) {
    static const char gap[] = "\n[...]\n";
    Outcome *outcome = &party->outcome;
    while (party_read_errors(party) > 0) {
    }
    if (party->errors_cut) {
        memcpy(outcome->errors + CAPTURE_SIZE / 4, gap, sizeof gap - 1);
    }
    /* Samples alone see children that nobody waits for, as under SIGCHLD set to SIG_IGN. */
    outcome->cpu_us = MAX(outcome->cpu_us, party->collected_cpu_us);
    if (outcome->over == OVER_NOTHING) {
        outcome->over = passed_limit(party);
    }
    judge_ceilings(party);
}
