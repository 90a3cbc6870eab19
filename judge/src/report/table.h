/* Attempts at one problem side by side: a column for each, and a row for each case. */
#ifndef REPORT_TABLE_H
#define REPORT_TABLE_H

#include "problem/cases.h"
#include "report/formats.h"

extern const Writer table_writer;

/* The report's next `attempts` suites, all of these cases, go into a table. */
void table_begin(Report *report, Cases cases, size_t attempts);
/* Prints it, with a line for each attempt below. */
void table_end(Report *report);

#endif
