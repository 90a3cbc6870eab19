/* Results as text, JSON and TAP, written to standard output as they come in.
 * Each report below has its own text; record.c writes the JSON and TAP of them all. */
#ifndef REPORT_REPORT_H
#define REPORT_REPORT_H

#include "trial/trial.h"

typedef enum { FORMAT_TEXT, FORMAT_JSON, FORMAT_TAP } Format;

/* What one command prints. Starts as {format}. */
typedef struct {
    Format format;
    size_t tests; /* TAP's running number */
} Output;

/* ---- verdicts.c: The report of `test`. */

typedef struct {
    Format format;
    bool verbose; /* a line for every case, however many */
    bool quiet;
    bool full;
    bool fail_fast;
    bool keep_going;
} ReportStyle;

typedef struct {
    size_t problems;
    size_t failed_problems;
    size_t cases;
    size_t counts[VERDICT_COUNT];
    bool undecided;     /* some verdict is JE */
    bool needs_checker; /* a problem is NC for an output that differs from the answer */
} Totals;

/* A case whose cause is looked for once the verdicts have been shown. */
typedef struct {
    const char *problem;
    Plan plan;
    Pool *pool;
    Case test;
    CaseResult result; /* without its texts */
    bool is_first;     /* of its problem */
    size_t json_end;   /* where the fields of its record end */
} FailedCase;

enum { MOST_FAILED_CASES = 4 };

typedef struct {
    ReportStyle style;
    Output output;
    bool every_case; /* in text, the accepted cases are shown too */
    bool on_screen;  /* text on a terminal, where a failure should stay in view */
    int name_width;  /* of the longest problem name */
    Totals totals;
    struct Table *table; /* takes the place of the text while attempts are compared; or NULL */
    /* Their problems must stay in memory until the report ends. */
    FailedCase failures[MOST_FAILED_CASES];
    size_t failure_count;
} Report;

/* `names` are those that will head the results. */
Report report_begin(ReportStyle style, Strings names, bool one_problem);
/* Runs the suite, whose coverage and kind are the report's to choose. With --case added, `rerun`
 * is the command that runs one of its cases again, and `debug`, unless it is NULL, does so in gdb.
 */
ProblemResult report_suite(Report *report, Suite suite, const char *rerun, const char *debug);
/* For a problem that cannot be judged. */
void report_error(Report *report, const char *name, Error error);
/* For one that has nothing to judge yet. */
void report_skipped(Report *report, const char *name, const char *reason);
/* In text, the next `attempts` suites, all of these cases, stand side by side in a table. */
void report_table_begin(Report *report, Cases cases, size_t attempts);
/* Prints it, with a line for each attempt below. */
void report_table_end(Report *report);
void report_end(Report *report, bool with_total);

/* ---- findings.c: The report of `verify`: a line, test or object for each check. */

typedef enum { FINDING_OK, FINDING_LACKING, FINDING_FAULT, FINDING_TROUBLE, FINDING_KINDS } Finding;

typedef struct {
    const char *name;
    Finding finding;
    const char *message; /* its first line sums it up; further lines give details */
    /* For a submission that was run, which also gets a row in the closing table; else NULL. */
    const char *expected;
    const ProblemResult *result;
} Check;

typedef struct {
    Output output;
    const char *problem;
    size_t problems;
    size_t total;
    size_t counts[FINDING_KINDS];
    Text table;
} Findings;

Findings findings_begin(Format format);
void findings_add(Findings *findings, const char *problem, Check check);
void findings_end(Findings *findings);

/* "30 of 100", or "30" where there is no maximum. Kept. */
const char *score_text(double score, double most);

/* ---- counterexample.c: The report of `stress`. */

typedef struct {
    Error error; /* the run could not be made or finished */
    bool found;
    bool is_question;    /* the failure may be no fault of the solution's, as the `caveat` says */
    bool is_seeded;      /* `generate` prints its first input, for this seed and size */
    bool answered;       /* in `expected`: by the brute force, unless it ... */
    bool has_own_answer; /* ... is a case with an answer file */
    bool only_stress_rejects; /* its output, which `test` leaves unchecked */
    bool sanitized;           /* only a build with sanitizers fails on it */
    bool tried_all;           /* there is no other legal input */
    bool differs;             /* an output that differs from the brute force's was not checked */
    size_t rounds;
    int64_t elapsed_us;
    uint64_t seed; /* of the failing round; of the first round when none fails */
    int size;
    const char *given_case; /* the file that was judged in place of a search; or NULL */
    size_t first_length;    /* of the input before shrinking */
    Text input;
    Text expected;
    Text output;
    CaseResult result;
    size_t unchecked; /* rounds whose answer was not checked */
    const char *why_unchecked;
    size_t compared; /* rounds whose answer was found right; the largest of them follows */
    int compared_size;
    size_t compared_bytes;
    Strings files;      /* of the solution, as program_files gives them */
    Strings remarks;    /* what else was seen, or why the run shows less than it seems to */
    const char *caveat; /* why the failure may be no fault of the solution; or NULL */
    const char *kept;   /* a file with the failing input; or NULL */
    const char *saved;  /* the new fixture, or NULL */
    const Site *site;   /* may be NULL */
} Counterexample;

/* That of the failure, or NC for a question. Without a failure it is AC, or NC if an output
 * `differs` or none was compared. */
Verdict counterexample_verdict(const Counterexample *example);
void counterexample_report(const Counterexample *example, const char *name, Format format);
void counterexample_free(Counterexample *example);

/* ---- status.c: The report of `status`. */

typedef enum { PASSING, FAILING, UNCHECKED, CHANGED, UNTOUCHED } Standing;

typedef struct {
    const char *name;
    Standing standing;
    const char *contest; /* may be NULL */
    Error error;         /* why it does not load */
    int64_t arrived_us;
    Event judged;
    Event stressed; /* if that was the solution as it is now */
    Event handed_over;
} StatusRow;

void status_report(const StatusRow *rows, size_t count, Format format);

/* ---- plot.c: The report of `scale`: time and memory against the input's size. */

typedef struct {
    double n; /* the input's measure */
    int64_t input_bytes;
    int64_t cpu_us;
    int64_t memory_bytes;
    Verdict verdict; /* AC means only that the run ended well and within the limits */
} PlotPoint;

typedef struct {
    const char *name;
    const Site *site;
    const char *unit; /* what n counts */
    bool by_spec;     /* else only a generator says what the largest input is */
    Limits limits;
    PlotPoint *points;
    size_t point_count;
    const char *growth;  /* such as "n^2"; NULL when the times do not tell */
    double predicted_us; /* by that, for the largest input */
    Verdict verdict; /* NC if no run fails, but the largest input may not have been among them */
    const char *message; /* NULL for AC */
    bool found;          /* a run failed; if that is a question, the verdict is NC */
    /* These are for a failure; each may be NULL or empty. */
    Verdict suspected; /* of the run */
    Text input;
    const char *fault; /* the line of a crash */
    const char *caveat;
    const char *kept; /* a file with the input */
} Plot;

void plot_report(const Plot *plot, Format format);

#endif
