/* What the reports share. Each function appends to `out`. Other folders use report.h. */
#ifndef REPORT_INTERNAL_H
#define REPORT_INTERNAL_H

#include "report/report.h"

/* ---- record.c: Named fields, as a JSON object or as a TAP 13 test with a YAML block. */

/* In JSON the records that follow are the items of this list; with NULL there is just one. */
void output_begin(const Output *output, const char *list, Text *out);
void output_end(const Output *output, const char *list, Text *out);

/* What TAP makes of a record. */
typedef struct {
    const char *problem;
    const char *name; /* may be NULL */
    bool ok;
    const char *skip_reason; /* may be NULL */
    bool with_fields;
} TapTest;

typedef struct {
    Text *out;
    Format format;
    bool muted; /* its fields are not written */
    size_t fields;
} Record;

Record record_begin(Output *output, TapTest test, Text *out);
/* Starts the line of an item in a JSON list. */
void json_start_item(size_t index, Text *out);
/* The same, and begins the record that is that item. */
Record record_begin_item(size_t index, Text *out);
void record_end(const Record *record);

/* A field that TAP has in the test's line, and so leaves out. */
void record_name(Record *record, const char *key, const char *name);
/* A NULL string is left out. TAP also leaves out empty ones, and empty texts. */
void record_string(Record *record, const char *key, const char *string);
void record_text(Record *record, const char *key, const Text *text);
void record_verdict(Record *record, Verdict verdict);
/* Nothing, unless it is a real site. */
void record_site(Record *record, const Site *site);
/* A number, a truth value or null. */
void record_value(Record *record, const char *key, const char *pattern, ...) PRINTF_LIKE(3, 4);
/* In JSON only: a list of the items that were written to this text, which is freed. */
void record_list(Record *record, const char *key, Text *items);
/* `score`, `max_score` and `groups`, if the problem has a score. */
void record_scores(Record *record, const ProblemResult *problem);

/* A long field: its key, its label for people, and the text. */
typedef struct {
    const char *key;
    const char *label;
    const Text *text;
} Detail;

/* ---- text.c: Pieces of the reports for people. */

/* A verdict in its colour, padded to three columns. */
void write_verdict(Text *out, Verdict verdict);
/* "  as on SITE", if it is a real one. */
void write_site(Text *out, const Site *site);
/* A name, escaped and padded to this many columns. */
void write_padded(Text *out, const char *name, int width);
/* A labelled, indented, escaped block. Unless `whole`, only its start and end when it is long. */
void write_block(Text *out, const char *label, const char *bytes, size_t length, bool whole);
/* The same, shortened, for a string that may be NULL. */
void write_note(Text *out, const char *label, const char *string);
/* The rest of a CE's line, and the compiler's words. */
void write_compile_error(Text *out, const char *message, bool whole);
/* A line for each subtask and one for the total, if the problem has a score. */
void write_scores(Text *out, const ProblemResult *problem, const char *margin);

/* ---- causes.c: Why the report's `failures` fail. Each flushes the output, and then takes a while.
 */

/* In text, or as TAP's comments. */
void causes_print(const Report *report);
/* Adds them to the JSON records of their cases, which are in `cases`. */
void causes_record(Report *report, Text *cases);

/* ---- table.c: Attempts at one problem side by side: a column for each, and a row for each case.
 */

typedef struct Table Table;

Table *table_create(Cases cases, size_t attempts);
void table_add_case(Table *table, const CaseResult *result);
/* Ends the column, and gives the text to which the attempt's summary belongs. */
Text *table_end_attempt(Table *table, const char *name);
/* With `folds`, a long table leaves out the rows in which every attempt passes. */
void table_print(Table *table, bool with_grid, bool folds);

/* Of the longest name, within reason. */
int cases_width(Cases cases);

#endif
