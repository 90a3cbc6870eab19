/* A problem as plain data. Nothing above its loaders looks at the disk's layout. */
#ifndef PROBLEM_PROBLEM_H
#define PROBLEM_PROBLEM_H

#include "problem/package/package.h"

typedef struct {
    const char *path;
    const char *name; /* its path within the problem */
    Verdict verdict;  /* as it declares; JE when it declares none */
    /* A package's submissions have these instead. */
    Claim *claims;
    size_t claim_count;
    Error unusable; /* why it cannot be run; or NULL */
} Submission;

/* Each path is NULL when the problem has no such part. */
typedef struct {
    const char *name;
    const char *root;   /* of its problem set */
    const char *folder; /* problems/NAME, or a package that was named as the problem */
    const char *tests;  /* where its cases are, and new ones belong */
    Error read_only;    /* why no file may be written there */
    const char *settings_file;
    const char *statement; /* Markdown */
    Settings settings;
    Cases cases;
    Error no_cases; /* why there are none; not every command needs them */
    const char *source;
    const char *brute;
    const char *spec;      /* its input.spec */
    const char *generator; /* these two are the spec, unless there is a program */
    const char *validator;
    Submission *submissions;
    size_t submission_count;
    Package *package;
    Strings warnings;
} Problem;

#endif
