/* Writes the result of a stress run. */
#ifndef REPORT_COUNTEREXAMPLE_H
#define REPORT_COUNTEREXAMPLE_H

#include "report/report.h"

typedef struct {
    Error error; /* the run could not be made or finished */
    bool found;
    size_t rounds;
    int64_t elapsed_us;
    uint64_t seed; /* of the failing round; of the first round when none fails */
    int size;
    size_t first_length; /* of the input before shrinking */
    Text input;          /* these four are borrowed */
    Text expected;
    Text output;
    CaseResult result;
    size_t unchecked; /* rounds whose answer was not checked */
    const char *why_unchecked;
    const char *caveat; /* why the input may be illegal; or NULL */
    const char *kept;   /* its file, when the round cannot be repeated; or NULL */
    const char *saved;  /* the new fixture, or NULL */
} Counterexample;

void counterexample_report(const Counterexample *example, const char *name, Format format);

#endif
