/* Which of the parts below a label are its data. A verbatim block says so itself; in pasted text
 * nothing marks where an output ends. */
#ifndef IMPORT_PAGE_EXTENT_H
#define IMPORT_PAGE_EXTENT_H

#include "import/page/outline.h"

/* The parts from `from` to before `to`. */
typedef struct {
    size_t from;
    size_t to;
} DataExtent;

/* Passes over clutter. */
size_t extent_start(const Page *page, size_t at);
DataExtent extent_of_input(const Page *page, size_t input_label, size_t output_label);
/* Adds a doubt where it has to guess. */
DataExtent extent_of_output(Page *page, size_t label);
/* From `from`, all that can be data: up to a label or a line of prose. */
DataExtent extent_of_data(const Page *page, size_t from);

/* `first`, then the parts, as whole lines. NULL, with a doubt, when they cannot be had exactly. */
const char *extent_text(Page *page, const char *first, DataExtent extent);
/* Adds the sample and marks its parts, unless either text is NULL. */
void extent_add_sample(Page *page, Sample sample, DataExtent input, DataExtent output);

#endif
