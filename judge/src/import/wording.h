/* What a statement's sentences say about judging: the checker, and whether it is interactive. */
#ifndef IMPORT_WORDING_H
#define IMPORT_WORDING_H

#include "import/prose.h"

/* A checker that is too lenient is a false AC, so unclear wording only adds a doubt. */
void wording_read(Page *page, const Prose *prose);

#endif
