/* How a draft gets to the disk whole. */
#ifndef IMPORT_CREATION_H
#define IMPORT_CREATION_H

#include "import/draft.h"

/* The problem set's root, or the working directory when there is no set yet. */
const char *draft_root(void);

/* Writes problems/NAME and testdata/NAME, both or neither, and prints what it took. */
Error draft_create(const Draft *draft);

#endif
