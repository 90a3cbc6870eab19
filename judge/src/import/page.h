/* Reads the text of a problem's page, as pasted from a browser. */
#ifndef IMPORT_PAGE_H
#define IMPORT_PAGE_H

#include "import/draft.h"

/* Adds the samples and settings that it finds. Returns its doubts, each as "LINE: TEXT". */
Strings page_read(const char *text, Draft *draft);

/* What the parts of the reader share. */
typedef struct {
    Strings lines; /* without blanks at their ends */
    Draft *draft;
    Strings doubts;
} Page;

void page_doubt(Page *page, size_t line, const char *doubt);
/* How many words the line has, if most are made of letters; otherwise 0. */
size_t page_prose_words(const char *line);
/* How many more brackets and braces the line opens than it closes, outside quotes. */
int page_open_brackets(const char *line);

/* Samples under labels: Contester, AtCoder, Codeforces and LeetCode. */
void page_read_labelled(Page *page);
/* Arguments followed by "Returns:", and the method's signature. */
void page_read_topcoder(Page *page);

#endif
