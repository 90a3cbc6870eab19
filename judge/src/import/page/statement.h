/* A page's statement as Markdown, for the problem's README. */
#ifndef IMPORT_PAGE_STATEMENT_H
#define IMPORT_PAGE_STATEMENT_H

#include "import/page/outline.h"

/* Sets the draft's title and statement. */
void statement_write(Page *page);

#endif
