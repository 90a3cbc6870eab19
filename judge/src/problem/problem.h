/* Problems on disk: in a problem set, or as a loose source file with tests beside it. */
#ifndef PROBLEM_PROBLEM_H
#define PROBLEM_PROBLEM_H

#include "problem/cases.h"
#include "problem/settings.h"

typedef struct {
    const char *name;
    const char *folder; /* problems/NAME; NULL for a loose file */
    const char *source; /* NULL when there is no solution */
    const char *tests;  /* NULL for a loose file whose tests are still to be found */
    Settings settings;
} Problem;

/* The nearest folder upwards that holds problems/, relative to here; NULL when there is none. */
const char *problem_set_root(void);
/* ROOT/problems/NAME and ROOT/testdata/NAME, whether or not they exist. */
const char *problem_folder_in(const char *root, const char *name);
const char *problem_tests_in(const char *root, const char *name);
/* The functions below fail with a message when there is no such thing, or it is faulty. */
Strings problem_names(void);
/* `name` may also be the path of the problem's folder. */
Problem problem_named(const char *name);
/* Fails as that does for a name that is no problem's, but reads none of its files. */
void problem_require(const char *name);
/* The problem whose folder holds the file, or else a loose one. `tests` may be NULL. */
Problem problem_of_file(const char *source, const char *tests);

/* Whether the word names a problem of the set. */
bool problem_exists(const char *name);
/* The source file STEM.* in the problem's folder, or NULL. */
const char *problem_part(const Problem *problem, const char *stem);
/* Finding no case is an error. */
Error problem_cases(const Problem *problem, Cases *cases);
/* The folder that new fixtures belong in. */
const char *problem_tests_folder(const Problem *problem);

typedef struct {
    const char *path;
    Verdict verdict; /* as its first comment declares; JE when it declares none */
} WrongSolution;

/* The sources in the problem's wrong/ folder. */
size_t problem_wrong_solutions(const Problem *problem, WrongSolution **solutions);

#endif
