/* Writes verdicts to standard output as they come in. */
#ifndef REPORT_REPORT_H
#define REPORT_REPORT_H

#include "report/formats.h"
#include "trial/suite.h"

void report_begin(Report *report);
/* Runs the suite. `rerun` is the command that, with --case added, runs one of its cases again. */
void report_suite(Report *report, const Suite *suite, const char *rerun);
void report_end(const Report *report);

#endif
