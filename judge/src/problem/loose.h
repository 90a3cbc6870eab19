/* A source file outside any problem, with its cases beside it. */
#ifndef PROBLEM_LOOSE_H
#define PROBLEM_LOOSE_H

#include "problem/problem.h"

void loose_load(Problem *problem, const Watchlist *watchlist);

#endif
