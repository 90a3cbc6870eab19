/* What a run may use and what became of it: the words that run/ and check/ share. */
#ifndef CHECK_OUTCOME_H
#define CHECK_OUTCOME_H

#include "base/memory.h"
#include "base/units.h"

typedef struct {
    int64_t cpu_us;
    int64_t idle_us; /* wall time in which nothing of the program is ready to run */
    int64_t memory_bytes;
    int64_t output_bytes;
} Limits;

enum { MOST_PROCESSES = 256, CAPTURE_SIZE = 16384 };

typedef enum {
    OVER_NOTHING,
    OVER_TIME,
    OVER_IDLE,
    OVER_MEMORY,
    OVER_OUTPUT,
    OVER_PROCESSES
} Overrun;

/* The hard limits of the user's shell, which the judge cannot lift; INT64_MAX for none. */
typedef struct {
    int64_t stack_bytes;
    int64_t file_bytes;
    int64_t memory_bytes;
    int64_t cpu_seconds;
    int64_t processes;
    int64_t files;
} ShellLimits;

/* A little over the memory limit, so that a stack that overflows has passed that limit. */
static inline int64_t granted_stack(const Limits *limits, const ShellLimits *shell) {
    return MIN(limits->memory_bytes + MIB(8), shell->stack_bytes);
}

typedef struct {
    int start_error; /* the errno with which it could not be started, or 0 */
    ShellLimits shell;
    Overrun over;
    bool stopped; /* by the judge, so `signal` says nothing about the program */
    int exit_status;
    int signal;
    int64_t cpu_us;
    int64_t wall_us;
    int64_t output_bytes;
    int64_t memory_bytes;
    int64_t stack_bytes; /* the deepest stack that was seen; 0 when none was */
    bool stack_full;     /* it crashed at the end of the stack that it was granted */
    size_t errors_length;
    char errors[CAPTURE_SIZE]; /* standard error; its start and end when it is longer */
} Outcome;

/* No limit was passed and the judge had no trouble, though the program may have crashed. */
static inline bool outcome_is_in_bounds(const Outcome *outcome) {
    return outcome->start_error == 0 && outcome->over == OVER_NOTHING;
}

static inline bool outcome_is_clean(const Outcome *outcome) {
    return outcome_is_in_bounds(outcome) && !outcome->stopped && outcome->signal == 0 &&
           outcome->exit_status == 0;
}

/* Over the memory limit, and mostly by its stack. */
static inline bool outcome_overflowed_stack(const Outcome *outcome) {
    return outcome->over == OVER_MEMORY && 2 * outcome->stack_bytes > outcome->memory_bytes;
}

#endif
