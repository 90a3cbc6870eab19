/* A package in the Kattis/ICPC format, legacy or 2025-09, with DOMjudge's additions. */
#ifndef PROBLEM_PACKAGE_KATTIS_PACKAGE_H
#define PROBLEM_PACKAGE_KATTIS_PACKAGE_H

#include "problem/problem.h"

/* Fills the problem's settings and submissions, and its `package`, which comes with its folder. */
Error kattis_package_load(Problem *problem, const Watchlist *watchlist);

#endif
