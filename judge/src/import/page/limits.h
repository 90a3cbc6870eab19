/* The time and memory limits of a page, and the files that it names for input and output. */
#ifndef IMPORT_PAGE_LIMITS_H
#define IMPORT_PAGE_LIMITS_H

#include "import/page/prose.h"

void limits_read(Page *page, const Prose *prose);

#endif
