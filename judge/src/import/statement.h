/* A page's statement as Markdown in which the page's text stays text: no HTML, no link that runs
 * code, and no control character. */
#ifndef IMPORT_STATEMENT_H
#define IMPORT_STATEMENT_H

#include "import/outline.h"

/* Sets the draft's title and statement. */
void statement_write(Page *page);

/* One line of text, as Markdown that shows it. */
const char *statement_literal(const char *line);
/* Appends whole lines in a fence that none of them can close. */
void statement_add_block(Text *out, const char *lines);

#endif
