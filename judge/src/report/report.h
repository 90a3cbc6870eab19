/* Writes verdicts to standard output as they come in. */
#ifndef REPORT_REPORT_H
#define REPORT_REPORT_H

#include "report/result.h"

typedef enum { FORMAT_TEXT, FORMAT_JSON, FORMAT_TAP } Format;

typedef struct {
    Format format;
    bool every_case; /* in text, a line for the accepted cases too */
    int name_width;  /* of the longest problem name */
    Totals totals;
    size_t tests;    /* TAP's running number */
    size_t listed;   /* cases of this problem that have been written */
    size_t failures; /* cases of this problem so far that are neither AC nor NC */
    size_t unchecked;
    int case_width; /* of this problem's longest case name */
    Text pending;   /* JSON's cases, which follow the problem's verdict */
} Report;

void report_begin(Report *report);
void report_case(Report *report, const ProblemResult *problem, const CaseResult *result);
void report_problem(Report *report, const ProblemResult *problem);
Status report_end(Report *report);

/* Whether the next case, if it has this verdict, is among the few shown with their details. */
bool report_wants_details(const Report *report, Verdict verdict);

#endif
