/* LeetCode defines TreeNode and ListNode itself, and refuses a second definition. */
#ifndef SOURCE_NODES_H
#define SOURCE_NODES_H

#include "source/type.h"

/* The source without them, as kept memory. */
const char *without_site_nodes(const char *source, Dialect dialect);

#endif
