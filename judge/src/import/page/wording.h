/* What a statement's sentences say about judging: the checker, and whether it is interactive. */
#ifndef IMPORT_PAGE_WORDING_H
#define IMPORT_PAGE_WORDING_H

#include "import/page/prose.h"

/* A checker that is too lenient is a false AC, so unclear wording only adds a doubt. */
void wording_read(Page *page, const Prose *prose);

#endif
