/* Reads a problem's page: saved HTML, Markdown, or text pasted from a browser. */
#ifndef IMPORT_PAGE_PAGE_H
#define IMPORT_PAGE_PAGE_H

#include "import/page/outline.h"

/* Adds the samples, the settings and the statement to the draft. */
Page page_read(const char *text, Draft *draft);

#endif
