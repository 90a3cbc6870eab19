/* How a group of a Kattis package is graded, by its testdata.yaml or test_group.yaml. */
#ifndef PROBLEM_PACKAGE_KATTIS_GROUPS_H
#define PROBLEM_PACKAGE_KATTIS_GROUPS_H

#include "format/tree.h"
#include "problem/package/package.h"

/* The settings of a folder or a case, and of the folders around it. */
typedef struct Layer Layer;
struct Layer {
    const Node *own;
    const Layer *outer;
};

/* The innermost value of the key, or of its other name if `alias` is not NULL. */
const Node *layer_value(const Layer *layer, const char *key, const char *alias);

#define LEGACY_GRADING_KEYS "on_reject grading grader_flags accept_score reject_score range"
#define MODERN_GRADING_KEYS "max_score score_aggregation require_pass scoring"

/* Each completes a group that has its members, and whose subgroups are complete. */
Error kattis_grade_legacy(const Package *package, const Layer *layer, Group *group);
Error kattis_grade_modern(const Package *package, const Layer *layer, Group *group);

#endif
