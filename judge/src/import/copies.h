/* Cases that are on disk already, in any naming or in another tool's file, for a new problem. */
#ifndef IMPORT_COPIES_H
#define IMPORT_COPIES_H

#include "import/draft.h"

/* From a folder, or from one file of problem/packed.h, with the limits that this states. */
Error copies_take(const char *path, Draft *draft);
/* Whether it is a file in a known language. */
bool copies_is_source(const char *path);
/* Replaces the draft's content with the cases of a source file. */
Error copies_beside_source(const char *path, Draft *draft);

#endif
