/* A problem that is not on disk yet. */
#ifndef IMPORT_DRAFT_H
#define IMPORT_DRAFT_H

#include "problem/packed.h"
#include "problem/problem.h"

typedef struct {
    const char *key;
    const char *value;
} Fact;

typedef struct {
    const char *from;
    const char *name; /* its path in the problem's folder */
} DraftFile;

typedef struct {
    const char *name;
    const char *title;     /* may be NULL */
    const char *language;  /* the solution's extension; NULL for the template's own */
    const char *statement; /* Markdown, for the README below its title; may be NULL */
    const char *page;      /* as it was saved, which may hold the site's stub; may be NULL */
    const char *spec;      /* the text of its input.spec; may be NULL */
    Fact *facts;           /* for problem.conf */
    size_t fact_count;
    Sample *samples;
    size_t sample_count;
    Cases copies;
    DraftFile *files;
    size_t file_count;
    bool may_fill_in; /* the problem may exist, as long as it has no tests yet */
} Draft;

/* Adds a setting, unless problem.conf would refuse its value. */
Error draft_add_fact(Draft *draft, const char *key, const char *value);
/* The value of a setting that has been added, or NULL. */
const char *draft_fact(const Draft *draft, const char *key);

/* Such samples show a dialogue. Judged as input and answer, they would fail a right solution. */
#define DRAFT_INTERACTIVE                                                                          \
    "it is interactive, and needs an interactor; its samples are in its README.md"

#endif
