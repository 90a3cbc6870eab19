/* A package of Codeforces's Polygon, described by its problem.xml. */
#ifndef PROBLEM_PACKAGE_POLYGON_H
#define PROBLEM_PACKAGE_POLYGON_H

#include "problem/problem.h"

/* Fills the problem's settings and submissions, and its `package`, which comes with its folder. */
Error polygon_load(Problem *problem, const Watchlist *watchlist);

#endif
