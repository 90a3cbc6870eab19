/* Writes what `verify` finds: one line, test or object for each check of each problem. */
#ifndef REPORT_FINDINGS_H
#define REPORT_FINDINGS_H

#include "report/report.h"

typedef enum { FINDING_OK, FINDING_LACKING, FINDING_FAULT, FINDING_TROUBLE, FINDING_KINDS } Finding;

typedef struct {
    Format format;
    const char *problem;
    size_t problems;
    size_t total;
    size_t counts[FINDING_KINDS];
    Text table; /* of packages' submissions, for the end */
} Findings;

void findings_begin(const Findings *findings);
/* The first line of `message` sums it up; further lines give details. */
void findings_add(Findings *findings, const char *problem, const char *check, Finding finding,
                  const char *message);

/* How a package's submission fared. */
typedef struct {
    const char *declared;
    const ProblemResult *result;
} Showing;

/* The same for a submission that was run, which also gets a row in the closing table. */
void findings_add_submission(Findings *findings, const char *problem, const char *check,
                             Finding finding, const char *message, Showing showing);
void findings_end(Findings *findings);

#endif
