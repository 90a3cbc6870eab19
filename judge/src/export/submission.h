/* The one file that Contester, TopCoder or LeetCode takes. */
#ifndef EXPORT_SUBMISSION_H
#define EXPORT_SUBMISSION_H

#include "problem/problem.h"

typedef struct {
    const char *text;
    const char *extension;
    const char *name;   /* of the file, where the judge insists on one; else NULL */
    const char *advice; /* what to pick in the judge's form */
    /* Appended to the text, this makes a program that builds only if the judge's call would.
     * NULL when the text is a whole program. */
    const char *caller;
} ExportedFile;

/* An error says why the problem or its source does not fit that judge. */
Error submission_make(const Problem *problem, Site site, ExportedFile *submission);

#endif
