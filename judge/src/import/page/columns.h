/* Samples in columns. */
#ifndef IMPORT_PAGE_COLUMNS_H
#define IMPORT_PAGE_COLUMNS_H

#include "import/page/outline.h"

/* Each reads the table that the labels head, and returns the index of the part after it. */
size_t columns_read_table(Page *page, size_t input_label, size_t output_label);
/* A table as a browser copies it. Where that loses the border of two cells, it refuses. */
size_t columns_read_pasted(Page *page, size_t head);

/* An input without the column of remarks that HackerRank puts beside it, under "STDIN  Function".
 * NULL, with a doubt, when a line cannot be told from its remark. `line` is that of the input. */
const char *columns_drop_remarks(Page *page, const char *input, size_t line);

#endif
