/* A <testset> of a Polygon package: its tests, how absent ones are made, and its groups. */
#ifndef PROBLEM_PACKAGE_POLYGON_TESTS_H
#define PROBLEM_PACKAGE_POLYGON_TESTS_H

#include "format/tree.h"
#include "problem/package/package.h"

/* A path that `node` gives, which must lie within the package. */
Error polygon_path(const Package *package, const Node *node, const char *relative,
                   const char **path);

/* Call it once the package has its model. */
Error polygon_tests_load(Package *package, const Node *root, const Node *testset,
                         const Watchlist *watchlist);

#endif
