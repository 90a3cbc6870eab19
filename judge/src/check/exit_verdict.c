#include "check/check.h"

#include <signal.h>

static void explain_signal(int number, Text *message) {
    static const struct {
        int number;
        const char *text;
    } known[] = {
        {SIGSEGV, "SIGSEGV (segmentation fault): usually an index out of bounds or a bad pointer"},
        {SIGABRT,
         "SIGABRT (abort): usually a failed assertion, an uncaught exception or a damaged heap"},
        {SIGFPE, "SIGFPE (arithmetic error): usually an integer division or modulo by zero"},
        {SIGBUS, "SIGBUS (bus error): usually a bad pointer"},
        {SIGILL, "SIGILL (illegal instruction): usually a missing return, other undefined "
                 "behaviour, or an instruction that this processor lacks"},
        {SIGTRAP, "SIGTRAP (trap): usually a missing return or other undefined behaviour"},
        {SIGKILL, "SIGKILL: not sent by the judge; the machine may have run out of memory"},
        {SIGTERM, "SIGTERM: not sent by the judge"},
        {SIGPIPE, "SIGPIPE: it wrote to a closed pipe"},
    };
    for (size_t i = 0; i < COUNT(known); i++) {
        if (known[i].number == number) {
            text_printf(message, "killed by %s", known[i].text);
            return;
        }
    }
    text_printf(message, "killed by signal %d (%s)", number, strsignal(number));
}

static bool stderr_has_any(const Outcome *outcome, Strings phrases) {
    for (size_t i = 0; i < phrases.count; i++) {
        if (memmem(outcome->errors, outcome->errors_length, phrases.items[i],
                   strlen(phrases.items[i]))) {
            return true;
        }
    }
    return false;
}

#define STDERR_HAS(outcome, ...)                                                                   \
    stderr_has_any(                                                                                \
        outcome, (Strings){(const char *[]){__VA_ARGS__}, COUNT(((const char *[]){__VA_ARGS__}))})

/* Runtimes that ignore SIGXFSZ, as Python and Java do, die of the write's error instead. */
static bool hit_file_limit(const Outcome *outcome, bool crashed) {
    return outcome->signal == SIGXFSZ ||
           (crashed && STDERR_HAS(outcome, "File too large", "file too large"));
}

/* The option of `ulimit` that may have ended a program which kept to its own limits, or 0.
 * `is_heavy` means a compiler or a virtual machine, which such limits break in many ways. */
static char shell_limit_at_fault(const Outcome *outcome, const Limits *limits, bool crashed,
                                 bool is_heavy) {
    enum { LIBRARIES_MIB = 64, FEW_PROCESSES = 4 * MOST_PROCESSES, FEW_FILES = 32 };
    const ShellLimits *shell = &outcome->shell;
    if (shell->file_bytes <= limits->output_bytes &&
        (outcome->output_bytes >= shell->file_bytes || hit_file_limit(outcome, crashed))) {
        return 'f';
    }
    const bool hung = is_heavy && outcome->over == OVER_IDLE;
    if (!hung && (!crashed || outcome->over != OVER_NOTHING || outcome->signal == SIGFPE)) {
        return 0;
    }
    if (outcome->stack_full) {
        return granted_stack(limits, shell) == limits->stack_bytes ? 0 : 's';
    }
    /* The kernel counts sampled ticks for this limit, which under load run ahead of the CPU time.
     */
    const int64_t most_ticked_us = MAX(outcome->cpu_us, outcome->wall_us) + SECOND / 10;
    if (!hung && outcome->signal == SIGKILL && most_ticked_us / SECOND >= shell->cpu_seconds) {
        return 't';
    }
    const bool no_process =
        STDERR_HAS(outcome, "Resource temporarily unavailable", "annot fork", "native thread",
                   "start new thread", "failed to create new OS thread");
    if (shell->files < FEW_FILES && (is_heavy || STDERR_HAS(outcome, "Too many open files"))) {
        return 'n';
    }
    const bool lacks_processes = (no_process && shell->processes < FEW_PROCESSES) ||
                                 (is_heavy && shell->processes < MOST_PROCESSES);
    if (lacks_processes && shell->memory_bytes == INT64_MAX) {
        return 'u';
    }
    /* `ulimit -v` counts addresses. Runtimes and sanitizers reserve far more than they use. */
    const bool no_addresses =
        is_heavy || no_process ||
        STDERR_HAS(outcome, "ould not reserve", "ould not allocate", "ailed to reserve",
                   "ailed to allocate", "ailed to map", "Cannot allocate memory");
    const bool too_low = shell->memory_bytes < limits->memory_bytes + MIB(LIBRARIES_MIB);
    return too_low || (no_addresses && shell->memory_bytes != INT64_MAX) ? 'v' : 0;
}

static Verdict explain_memory(const Limits *limits, bool by_stack, Text *message) {
    text_printf(message, "over the memory limit of %s%s", exact_size(limits->memory_bytes).text,
                by_stack ? ", mostly on the stack: look for endless recursion or huge local arrays"
                         : "");
    return MLE;
}

Verdict outcome_verdict(const Outcome *outcome, const Limits *limits,
                        const CrashPatterns *crash_patterns, Text *message) {
    if (outcome->start_error != 0) {
        errno = outcome->start_error;
        text_put(message, system_error("start", "it"));
        return JE;
    }
    const bool crashed = outcome->signal != 0 || outcome->exit_status != 0;
    const bool is_heavy = crash_patterns == NULL || crash_patterns->stack_overflow.count > 0;
    const char option = shell_limit_at_fault(outcome, limits, crashed, is_heavy);
    if (option != 0) {
        text_printf(message,
                    "it failed under this shell's `ulimit -%c`, which allows less than the "
                    "judge would; judge from a shell without it",
                    option);
        return JE;
    }
    const bool overflowed =
        crashed && crash_patterns && stderr_has_any(outcome, crash_patterns->stack_overflow);
    Overrun over = outcome->over;
    if (over == OVER_NOTHING && hit_file_limit(outcome, crashed)) {
        over = OVER_OUTPUT;
    }
    switch (over) {
    case OVER_TIME:
        text_printf(message, "over the time limit of %s of CPU time",
                    exact_time(limits->cpu_us).text);
        return TLE;
    case OVER_IDLE:
        text_printf(message, "idle (asleep or waiting) past the wall-clock limit of %s",
                    exact_time(limits->idle_us).text);
        return TLE;
    case OVER_MEMORY:
        return explain_memory(limits, overflowed || outcome_overflowed_stack(outcome), message);
    case OVER_OUTPUT:
        text_printf(message, "over the output limit of %s", exact_size(limits->output_bytes).text);
        return OLE;
    case OVER_PROCESSES:
        text_printf(message, "it started more than %d processes", MOST_PROCESSES);
        return RE;
    case OVER_NOTHING:
        break;
    }
    if ((overflowed || outcome->stack_full) && limits->stack_bytes > 0) {
        text_printf(message,
                    "it overflows the stack, which has %s on %s: look for deep recursion or large "
                    "local arrays",
                    exact_size(limits->stack_bytes).text, limits->site);
        return RE;
    }
    if (overflowed) {
        return explain_memory(limits, true, message);
    }
    if (crashed && crash_patterns && stderr_has_any(outcome, crash_patterns->out_of_memory)) {
        text_printf(message, "it ran out of memory under the limit of %s",
                    exact_size(limits->memory_bytes).text);
        return MLE;
    }
    if (outcome->signal != 0) {
        explain_signal(outcome->signal, message);
    } else if (outcome->exit_status != 0) {
        text_printf(message, "exit status %d: usually an uncaught error, or main not returning 0",
                    outcome->exit_status);
    }
    return crashed ? RE : AC;
}

const char *refusal_note(const Outcome *outcome) {
    return outcome->refused[0] == '\0'
               ? ""
               : keep_format(" (%s: a program may write only in its own folder, and has no answers "
                             "and no network; --unconfined lifts that)",
                             outcome->refused);
}

int accepting_status(Convention convention) {
    return convention == KATTIS ? 42 : 0;
}

static Verdict verdict_of_status(Convention convention, int status) {
    if (status == accepting_status(convention)) {
        return AC;
    }
    if (convention == KATTIS) {
        return status == 43 ? WA : JE;
    }
    if (convention == CPH) {
        return WA;
    }
    /* 4 is extra output and 8 an early end. 7 gives points, which is no pass or fail. */
    if (status == 2 || status == 4 || status == 8) {
        return PE;
    }
    return status == 1 ? WA : JE;
}

/* Standard error as a string, with a blank for each NUL. */
static void errors_as_string(const Outcome *outcome, char string[CAPTURE_SIZE + 1]) {
    for (size_t i = 0; i < outcome->errors_length; i++) {
        string[i] = (char)(outcome->errors[i] != '\0' ? outcome->errors[i] : ' ');
    }
    string[outcome->errors_length] = '\0';
}

static bool starts_with_testlib_verdict(const char *line) {
    return starts_with(line, "ok ") || starts_with(line, "wrong answer") ||
           starts_with(line, "wrong output format") || starts_with(line, "unexpected eof") ||
           starts_with(line, "FAIL ");
}

/* testlib prints its verdict last, perhaps on the line of the program's own output, and its message
 * may take further lines. So a score counts if the exit status is the one that goes with it, or if
 * it starts a line that no other verdict follows. */
TestlibScore testlib_score(const Outcome *outcome) {
    enum { POINTS_STATUS = 7, TESTSYS_OFFSET = 50 };
    char errors[CAPTURE_SIZE + 1];
    errors_as_string(outcome, errors);
    const int status = outcome->exit_status;
    TestlibScore score = {TESTLIB_NO_SCORE, 0};
    bool sure = false;
    for (char *rest = errors, *line; (line = strsep(&rest, "\n")) != NULL;) {
        const char *partial = strstr(line, "partially correct (");
        const char *points = status == POINTS_STATUS ? strstr(line, "points ") : NULL;
        char *end;
        if (starts_with_testlib_verdict(line)) {
            score.kind = sure ? score.kind : TESTLIB_NO_SCORE;
        } else if (partial != NULL) {
            const long number = strtol(strchr(partial, '(') + 1, NULL, 10);
            const bool fits =
                number % 256 == status || (number % 256 + TESTSYS_OFFSET) % 256 == status;
            if (fits || (partial == line && !sure)) {
                score = (TestlibScore){TESTLIB_PARTIAL, strtod(strchr(partial, '(') + 1, NULL)};
                sure = fits;
            }
        } else if (points != NULL && (points == line || !sure)) {
            const double value = strtod(points + strlen("points "), &end);
            if (end > points + strlen("points ")) {
                if (sure && score.value != value) { /* either may be a line of a message */
                    return (TestlibScore){TESTLIB_NO_SCORE, 0};
                }
                score = (TestlibScore){TESTLIB_POINTS, value};
                sure = points == line;
            }
        }
    }
    return score;
}

bool died_of_uncaught_error(const Outcome *outcome) {
    static const char *const openings[] = {
        "SyntaxError: ",
        "IndentationError: ", /* Python */
        "panic: ",
        "fatal error: ",        /* Go */
        "Unhandled Exception:", /* C# */
        "Runtime error ",
        "An unhandled exception occurred", /* Pascal */
        "program: ",                       /* Haskell */
    };
    /* These may follow what the program printed without a newline. */
    static const char *const parts[] = {"Traceback (most recent call last):",
                                        "Exception in thread \"",
                                        "goroutine 1 [running]",
                                        "(node:internal/",
                                        ": Syntax error: ",
                                        ": syntax error near "};
    char errors[CAPTURE_SIZE + 1];
    errors_as_string(outcome, errors);
    bool died = false;
    for (char *rest = errors, *line; (line = strsep(&rest, "\n")) != NULL;) {
        for (size_t i = 0; i < COUNT(openings); i++) {
            died |= starts_with(line, openings[i]);
        }
        for (size_t i = 0; i < COUNT(parts); i++) {
            died |= strstr(line, parts[i]) != NULL;
        }
        died &= !starts_with_testlib_verdict(line); /* it caught the error after all */
    }
    return died && outcome->exit_status != 0;
}

Verdict jury_verdict(Convention convention, const char *role, const Outcome *outcome,
                     const Limits *limits, Text *message) {
    if (!outcome_is_in_bounds(outcome) || outcome->signal != 0) {
        text_printf(message, "the %s failed: ", role);
        outcome_verdict(outcome, limits, NULL, message);
        return JE;
    }
    /* testlib exits with a partial result's own number, which may be that of any verdict. */
    if (convention == TESTLIB && testlib_score(outcome).kind == TESTLIB_PARTIAL) {
        return WA;
    }
    if (convention != KATTIS && died_of_uncaught_error(outcome)) {
        text_printf(message, "the %s failed: it died of an error that it did not catch", role);
        return JE;
    }
    const Verdict verdict = verdict_of_status(convention, outcome->exit_status);
    if (verdict == JE) {
        text_printf(message, "the %s failed with exit status %d (%s)", role, outcome->exit_status,
                    convention == KATTIS
                        ? "the Kattis convention has 42 for AC and 43 for WA"
                        : "the testlib convention has 0 for AC, 1 for WA and 2 for PE");
    }
    return verdict;
}

bool validator_accepted(const Outcome *outcome) {
    return outcome_is_in_bounds(outcome) && outcome->signal == 0 &&
           (outcome->exit_status == accepting_status(TESTLIB) ||
            outcome->exit_status == accepting_status(KATTIS));
}
