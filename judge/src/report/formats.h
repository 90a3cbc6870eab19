/* The three formats behind report.h. Each function appends to `out`. */
#ifndef REPORT_FORMATS_H
#define REPORT_FORMATS_H

#include "trial/result.h"

typedef enum { FORMAT_TEXT, FORMAT_JSON, FORMAT_TAP } Format;

typedef struct {
    Format format;
    bool verbose;    /* a line for every case, however many */
    bool every_case; /* in text, the accepted cases are shown too */
    bool quiet;
    bool full;
    bool on_screen; /* text on a terminal, where a failure should stay in view */
    bool fail_fast;
    size_t most_timeouts; /* after which a problem is stopped; 0 for no such limit */
    int name_width;       /* of the longest problem name */
    Totals totals;
    size_t tests;        /* TAP's running number */
    struct Table *table; /* takes the place of the text while attempts are compared; or NULL */

    /* The rest is of the current problem. */
    const char *source; /* may be NULL */
    const char *rerun;
    size_t listed;   /* cases that have been written */
    size_t failures; /* cases so far that are neither AC nor NC */
    size_t unchecked;
    size_t folded; /* accepted cases that share one line */
    bool scored;
    bool timed_out; /* it was stopped for its timeouts */
    int case_width; /* of the longest case name */
    Text pending;   /* JSON's cases, which follow the problem's verdict */
} Report;

/* Whether the next case, if it has this verdict, is among the few shown with their details. */
bool report_wants_details(const Report *report, Verdict verdict);

typedef struct {
    const char *opening;
    void (*write_case)(Report *report, const ProblemResult *problem, const CaseResult *result,
                       Text *out);
    void (*write_problem)(Report *report, const ProblemResult *problem, Text *out);
    void (*write_end)(const Report *report, Text *out);
} Writer;

extern const Writer text_writer;
extern const Writer json_writer;
extern const Writer tap_writer;

/* The details of a case, for all formats: a JSON or YAML key, a label for people, and the text. */
typedef struct {
    const char *key;
    const char *label;
    const Text *text;
} Detail;

enum { DETAIL_COUNT = 7 };
void list_details(const CaseResult *result, Detail details[DETAIL_COUNT]);

/* Text: a verdict in its colour, padded to three columns. */
void write_verdict(Text *out, Verdict verdict);
/* Text: a labelled, indented, escaped block; only its start and end when it is long. */
void write_block(Text *out, const char *label, const char *bytes, size_t length);
/* Text: a name, escaped and padded to this many columns. */
void write_padded(Text *out, const char *name, int width);
/* Text: the rest of a CE's line, and the compiler's words. */
void write_compile_error(Text *out, const char *message);

/* JSON: `, "KEY": "VALUE"`. */
void write_json_member(Text *out, const char *key, const char *bytes, size_t length);

/* TAP: a test line, with `skip_reason` unless that is NULL. */
void write_tap_line(Text *out, bool ok, size_t number, const char *problem, const char *name,
                    const char *skip_reason);
/* TAP: a line of a YAML block, unless the value is empty. */
void write_tap_field(Text *out, const char *key, const char *bytes, size_t length);

#endif
