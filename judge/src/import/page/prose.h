/* A page's text without its samples, as one string to search. */
#ifndef IMPORT_PAGE_PROSE_H
#define IMPORT_PAGE_PROSE_H

#include "import/page/outline.h"

/* A newline stands where a sentence cannot go on. */
typedef struct {
    const Page *page;
    const char *text;
    const char *folded; /* the same bytes in lower case */
    size_t *starts;     /* of each part, and then the end */
} Prose;

Prose prose_of(const Page *page);
/* The source's line for a place in `folded`. */
size_t prose_line(const Prose *prose, const char *at);

#endif
