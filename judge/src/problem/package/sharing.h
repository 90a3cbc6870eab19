/* A case that several groups of a package share is kept, and so judged, once. */
#ifndef PROBLEM_PACKAGE_SHARING_H
#define PROBLEM_PACKAGE_SHARING_H

#include "problem/package/package.h"

/* Cases are the same when they are judged by the same rules and have the same files: as links in
 * any package, and as copies in different groups of a scored one. Numbers the cases anew. */
void package_merge_shared(Package *package);

#endif
