/* From how a program ended and what it printed to a verdict. */
#ifndef CHECK_CHECK_H
#define CHECK_CHECK_H

#include "base/base.h"

/* ---- The limits of a run, and its outcome. run/ fills in the outcome. */

typedef struct {
    int64_t cpu_us;
    int64_t idle_us; /* wall time in which nothing of the program is ready to run */
    int64_t memory_bytes;
    int64_t output_bytes;
    int64_t stack_bytes; /* a site's own limit; 0 if the stack may take all the memory */
    const char *site;    /* whose limit that is */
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
    const int64_t most = MIN(limits->memory_bytes + MIB(8), shell->stack_bytes);
    return limits->stack_bytes > 0 ? MIN(limits->stack_bytes, most) : most;
}

typedef struct {
    int start_error; /* the errno with which it could not be started, or 0 */
    ShellLimits shell;
    Overrun over;
    bool preloaded; /* it was forked or served, so a failure proves nothing */
    bool stopped;   /* by the judge, so `signal` says nothing about the program */
    int exit_status;
    int signal;
    int64_t cpu_us;
    int64_t wall_us;
    int64_t output_bytes;
    int64_t memory_bytes;
    int64_t stack_bytes; /* the deepest stack that was seen; 0 when none was */
    bool stack_full;     /* it crashed at the end of the stack that it was granted */
    char refused[256];   /* what confinement seems to have refused it, as a clause; or "" */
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

/* ---- The verdicts and their names. */

typedef enum { AC, WA, PE, TLE, MLE, OLE, RE, CE, NC, JE, VERDICT_COUNT } Verdict;

static inline const char *verdict_name(Verdict verdict) {
    static const char *const names[] = {"AC",  "WA", "PE", "TLE", "MLE",
                                        "OLE", "RE", "CE", "NC",  "JE"};
    return names[verdict];
}

/* Whether the solution is at fault. */
static inline bool verdict_is_failure(Verdict verdict) {
    return verdict != AC && verdict != NC && verdict != JE;
}

/* The score that a checker or an interactor gives one case. */
typedef struct {
    enum { NO_POINTS, ABSOLUTE_POINTS, SHARE_OF_POINTS } kind;
    double value;
} Points;

/* ---- exit_verdict.c: From how a program ended to a verdict and its reason. */

/* What a language's runtime prints as it dies for lack of memory. Lists may be empty. */
typedef struct {
    Strings out_of_memory;
    Strings stack_overflow;
} CrashPatterns;

/* AC for a clean run, whose output is still to be checked. Otherwise TLE, MLE, OLE, RE or JE, with
 * the reason appended to `message`. `crash_patterns` may be NULL. */
Verdict outcome_verdict(const Outcome *outcome, const Limits *limits,
                        const CrashPatterns *crash_patterns, Text *message);

/* To end the message about a failure, if confinement may be its cause; else "". */
const char *refusal_note(const Outcome *outcome);

typedef enum { TESTLIB, KATTIS, CPH } Convention;

/* The exit status with which a checker or an interactor accepts. */
int accepting_status(Convention convention);
/* Whether it died of an error that it did not catch. Python, Java, Go and others then exit with 1
 * or 2, as a checker does to reject. */
bool died_of_uncaught_error(const Outcome *outcome);

/* What a testlib program gave with "points N" or "partially correct (N)". */
typedef struct {
    enum { TESTLIB_NO_SCORE, TESTLIB_POINTS, TESTLIB_PARTIAL } kind;
    double value;
} TestlibScore;

TestlibScore testlib_score(const Outcome *outcome);
/* What a checker or an interactor decided: AC, WA or PE; or JE, saying how `role` failed. */
Verdict jury_verdict(Convention convention, const char *role, const Outcome *outcome,
                     const Limits *limits, Text *message);

/* Whether a validator accepted: with status 0, or 42 as in Kattis packages. */
bool validator_accepted(const Outcome *outcome);

/* ---- compare.c: The built-in checkers. They read each file in blocks, so memory does not grow
 * with its size; only those of literal values hold both, and only when the bytes differ. */

typedef enum {
    RULE_LINES,
    RULE_EXACT,
    RULE_TOKENS,
    RULE_NOCASE,
    RULE_FLOAT,
    RULE_ICPC,
    RULE_VALUES, /* from here on they read literal values */
    RULE_ANY_ORDER,
    RULE_ANY_ANSWER,
} Rule;

/* The flags of the default validator of Kattis and ICPC packages. */
typedef struct {
    bool case_sensitive;
    bool space_sensitive;
    double absolute; /* each tolerance is below 0 when there is none */
    double relative;
} IcpcFlags;

typedef struct {
    Rule rule;
    IcpcFlags icpc;
    double tolerance; /* absolute or relative */
    bool has_tolerance;
    bool deep;              /* RULE_ANY_ORDER ignores the order of inner lists too */
    const char *impossible; /* RULE_ANY_ANSWER: the line that says there is no answer; or NULL */
    /* What is known of a function's result. */
    bool one_value;
    bool exact_integers; /* the tolerance is not for the answer's integers */
    bool call_results;   /* the outer list has an item for each call, so its order always counts */
} Comparer;

/* RULE_ICPC, from flags such as "case_sensitive" and "float_tolerance 1e-6". */
Error icpc_comparer(Strings words, Comparer *comparer);

typedef struct {
    int64_t line; /* from 1 */
    int64_t line_offset;
    int64_t offset;
} Place;

/* Where the two files first differ. */
typedef struct {
    Place answer;
    Place output;
    int64_t same_lines; /* at their start; the rule may have let later ones differ */
} Mismatch;

/* Compares two open files of UTF-8 or any single-byte text. Gives AC, WA, PE, NC, or JE when
 * one cannot be read. For WA, PE and NC it fills `mismatch`; for all but AC it appends to
 * `message`. */
Verdict compare_files(Comparer comparer, int answer, int output, Mismatch *mismatch, Text *message);

/* Whether the comparer takes one short line for another. Each is a string without a newline. */
bool line_is_accepted(Comparer comparer, const Text *answer, const Text *output);

/* ---- excerpt.c: Short pieces of files that may be huge, for showing to the user. */

typedef struct {
    Text lines; /* raw bytes; "..." marks where a line is cut */
    int64_t first_line;
    int64_t line; /* of the place */
} Excerpt;

/* The first lines, and how much more there is. */
void excerpt_start(int fd, Text *lines);
/* The lines around a mismatch in each file. Blanks at their ends are dropped unless `exact`. */
void excerpt_both(int answer, int output, Mismatch mismatch, bool exact, Excerpt *expected,
                  Excerpt *got);
/* Keeps only the lines from `first` to `last` of the file. */
void excerpt_crop(Excerpt *excerpt, int64_t first, int64_t last);
/* Gives each line of the output that the comparer accepts the answer's spelling, so that a diff of
 * the two shows only what it rejects. */
void excerpt_hide_accepted(Comparer comparer, const Excerpt *answer, Excerpt *output);
/* Appends the start of `diff`, a unified one with all the lines of the two excerpts, as a short
 * hunk that is true of the whole files. It stops long before a diff would see where an excerpt
 * ends. */
void excerpt_hunk(const Excerpt *answer, const Excerpt *output, const Text *diff, Text *hunk);

#endif
