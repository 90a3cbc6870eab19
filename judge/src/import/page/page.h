/* Reads a problem's page: saved HTML, Markdown, or text pasted from a browser. */
#ifndef IMPORT_PAGE_PAGE_H
#define IMPORT_PAGE_PAGE_H

#include "import/import.h"

/* ---- file.c: A page's file as UTF-8 text. */

/* Reads to the end of `fd`. HTML is converted from the character set that it declares; any other
 * page must be UTF-8, or UTF-16 with its mark. `name` is for the error. */
Error page_file_read(int fd, const char *name, const char **page);
/* The first line that is not UTF-8, from 1; 0 when there is none. */
size_t page_file_bad_line(const char *page);

/* ---- page.c: From that text to a draft. */

enum { MOST_DOUBTS = 30 };

/* What there is to tell the user. Doubts and notes are each "LINE: TEXT". */
typedef struct {
    Strings doubts; /* the first MOST_DOUBTS places where it had to guess, or left something out */
    Strings notes;  /* what it took from the wording */
    bool interactive;
    Error refusal; /* why it is too large to read; else NULL */
} Page;

/* Adds the title, the samples, the settings and the statement to the draft. */
Page page_read(const char *text, Draft *draft);
/* Adds the samples of a text that opens with the label of one, and so has no statement and no
 * site's clutter. Returns its doubts. */
Strings page_read_examples(const char *text, Draft *draft);

#endif
