/* Linked into a solution in C or C++, to learn where it is when it passes a limit.
 *
 * The supervisor then sends SIGXCPU, or SIGTTIN if it is blocked reading its input. The program
 * prints "JudgeStop: " and what it was doing, and becomes addr2line, which names its frames.
 * This file is compiled as C or as C++ with the user's flags, at fixed addresses. */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>
#include <unwind.h>
#ifdef __cplusplus
#include <exception>
#include <iostream>
#endif

enum { MOST_FRAMES = 64, FIRST_FRAME = 3 };

static char addresses[MOST_FRAMES][24];
static char *command[FIRST_FRAME + MOST_FRAMES + 1];
static int frame_count;

static _Unwind_Reason_Code add_frame(struct _Unwind_Context *frame, void *unused) {
    int is_interrupted = 0; /* any other frame has the address that follows its call */
    const unsigned long address = _Unwind_GetIPInfo(frame, &is_interrupted);
    (void)unused;
    sprintf(addresses[frame_count], "%lx", is_interrupted ? address : address - 1);
    command[FIRST_FRAME + frame_count] = addresses[frame_count];
    command[FIRST_FRAME + ++frame_count] = NULL;
    return frame_count < MOST_FRAMES ? _URC_NO_REASON : _URC_END_OF_STACK;
}

static void take_frames(void) {
    frame_count = 0;
    _Unwind_Backtrace(add_frame, NULL);
}

static void report(const char *doing) {
    sigset_t all;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, NULL); /* addr2line is not to get the later warnings */
    dprintf(STDERR_FILENO, "\nJudgeStop: %s\n", doing);
    dup2(STDERR_FILENO, STDOUT_FILENO);
    command[0] = (char *)"addr2line";
    command[1] = (char *)"-ifpe"; /* a line for each frame, inlined or not: FUNCTION at FILE:LINE */
    command[2] = program_invocation_name;
    execvp(command[0], command);
    _exit(1);
}

static void report_reading(void) {
    take_frames();
    report("reading");
}

/* NOLINTNEXTLINE(readability-non-const-parameter): fopencookie sets its type. */
static ssize_t read_past_end(void *cookie, char *bytes, size_t size) {
    (void)cookie;
    (void)bytes;
    (void)size;
    report_reading();
    return 0;
}

static FILE *past_end;

/* A right program meets the end of its input too, so only a further read shows anything. Returns
 * whether the end has been met, and such a read will be reported. */
static int catch_next_read(void) {
    int is_at_end = feof_unlocked(stdin);
    if (is_at_end) {
        stdin = past_end;
    }
#ifdef __cplusplus
    if (std::cin.eof()) {
        is_at_end = 1;
        std::set_terminate(report_reading);
        std::cin.clear(std::ios::eofbit);
        std::cin.exceptions(std::ios::failbit);
    }
#endif
    return is_at_end;
}

static void on_limit(int number) {
    if (frame_count == 0) {
        take_frames();
        if (number == SIGXCPU && catch_next_read()) {
            return; /* until that read, or the next warning */
        }
    }
    report(number == SIGTTIN ? "waiting" : "running");
}

__attribute__((constructor(101))) static void start_tracing(void) {
    static char spare_stack[1 << 16]; /* for when its own has run out */
    static cookie_io_functions_t functions;
    static stack_t stack;
    static struct sigaction action;
    functions.read = read_past_end;
    past_end = fopencookie(NULL, "r", functions);
    stack.ss_sp = spare_stack;
    stack.ss_size = sizeof spare_stack;
    sigaltstack(&stack, NULL);
    action.sa_handler = SIG_IGN;
    sigaction(SIGXFSZ, &action, NULL);
    action.sa_handler = on_limit;
    action.sa_flags = SA_ONSTACK;
    sigaction(SIGXCPU, &action, NULL);
    sigaction(SIGTTIN, &action, NULL);
    sigaction(SIGSEGV, &action, NULL);
}
