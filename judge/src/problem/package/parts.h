/* What the loaders of packages share. */
#ifndef PROBLEM_PACKAGE_PARTS_H
#define PROBLEM_PACKAGE_PARTS_H

#include "format/tree.h"
#include "problem/problem.h"

enum { LARGEST_DESCRIPTION_MIB = 8 };

/* Reads a .xml file, or else YAML, which must be a map. A file that is not there is empty. */
Error package_read_tree(const char *path, const Watchlist *watchlist, const Node **root);

/* Applies a setting of problem.conf, blaming the node for a value that it refuses. */
Error package_set(Problem *problem, const Node *node, const char *key, const char *value);

/* Warns of keys that are not among the words of `keys`: old contests have some of their own. A
 * known key in other letter case is an error. */
Error package_check_keys(Problem *problem, const Node *map, const char *keys);

/* "FILE:LINE: NAME: WHAT are not supported, ...". */
Error package_refuse(const Node *node, const char *what);

Group *package_add_group(Package *package, const char *name);
/* Adds a case, and returns a member for it that is in no group yet. */
Member package_add_case(Package *package, Case test, CaseRules rules);
/* Makes the group need the one of this name. */
Error package_add_need(const Package *package, Group *group, const Node *node, const char *name);

#define PYTHON_2 "it is in Python 2, which is not supported"

/* The paths in a folder, but for those of notes and headers. */
Strings package_programs_in(const char *folder);
/* A file, or a folder: that stands for its one source file, where it has just one. */
PackageProgram package_program(const char *path);
/* Makes an accepted submission the model, unless a likely faster one is that already. */
void package_offer_model(Package *package, const char *path);

#endif
