/* The data/ folder of a Kattis package: its cases, and the groups that its folders form. */
#ifndef PROBLEM_PACKAGE_KATTIS_DATA_H
#define PROBLEM_PACKAGE_KATTIS_DATA_H

#include "format/tree.h"
#include "problem/problem.h"

/* What problem.yaml has to say about them. */
typedef struct {
    bool legacy;
    const Node *validator_flags;
    PointsSource points;
} KattisData;

Error kattis_data_load(Problem *problem, KattisData data, const Watchlist *watchlist);

#endif
