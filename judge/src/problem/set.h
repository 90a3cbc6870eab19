/* The problem set: ROOT/problems/NAME, with its cases in ROOT/testdata/NAME. */
#ifndef PROBLEM_SET_H
#define PROBLEM_SET_H

#include "problem/problem.h"

/* The nearest folder upwards that holds problems/, relative to here; NULL when there is none. */
const char *problem_set_root(void);
/* ROOT/problems/NAME and ROOT/testdata/NAME, whether or not they exist. */
const char *problem_folder_in(const char *root, const char *name);
const char *problem_tests_in(const char *root, const char *name);

Error set_names(Strings *names);
/* Whether the word names a problem of the set. */
bool set_has(const char *name);

/* The problem that the working directory lies in, as a name for set_find; NULL when none. */
const char *set_problem_here(void);

/* These read no file, and fill only what problem_load needs. `name` may be a unique prefix, or
 * the path of the problem's folder. */
Error set_find(const char *name, Problem *problem);
/* The problem whose folder holds the file, or else a loose one. */
Problem set_find_owner(const char *source);

void set_load(Problem *problem, const Watchlist *watchlist);

#endif
