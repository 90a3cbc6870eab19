/* A package as a problem: alone, or lending its cases and its jury to a source file. */
#ifndef PROBLEM_PACKAGE_LOAD_H
#define PROBLEM_PACKAGE_LOAD_H

#include "problem/problem.h"

/* Unpacks the problem's archives, and gives it a `package` if one is to be loaded. */
Error package_locate(Problem *problem);

/* A time limit that is yet to be derived is left at 0. */
Error package_load(Problem *problem, const Watchlist *watchlist);
/* Call it once the user's settings are in, as they may state that limit. */
void package_finish(Problem *problem);

#endif
