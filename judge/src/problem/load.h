/* From a place on the disk to a problem, by the loader that fits its layout. */
#ifndef PROBLEM_LOAD_H
#define PROBLEM_LOAD_H

#include "problem/problem.h"

/* `problem` comes with its `name`, with `root` and `folder` if it is in a set, and with whichever
 * of `source`, `tests` and the helpers the user gave; those stay. `flags` win over its settings. */
Error problem_load(Problem *problem, Assignments flags, const Watchlist *watchlist);

#endif
