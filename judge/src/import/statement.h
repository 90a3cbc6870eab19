/* A page's statement as Markdown, for the problem's README. */
#ifndef IMPORT_STATEMENT_H
#define IMPORT_STATEMENT_H

#include "import/outline.h"

/* Sets the draft's title and statement. */
void statement_write(Page *page);

#endif
