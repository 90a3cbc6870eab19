/* The submissions/ folder of a Kattis package, and what each submission is said to get: by its
 * folder, by submissions.yaml, or by DOMjudge's @EXPECTED_RESULTS@ comment. */
#ifndef PROBLEM_PACKAGE_KATTIS_SUBMISSIONS_H
#define PROBLEM_PACKAGE_KATTIS_SUBMISSIONS_H

#include "problem/problem.h"

Error kattis_submissions_load(Problem *problem, bool legacy, const Watchlist *watchlist);

#endif
