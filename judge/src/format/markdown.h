/* Reads Markdown: headings, fenced and indented blocks, tables, and the HTML among them. */
#ifndef FORMAT_MARKDOWN_H
#define FORMAT_MARKDOWN_H

#include "format/html.h"

/* Whether the line that starts here is a fence, or a heading of words. */
bool markdown_shows_in(const char *line);
void markdown_read(HtmlReader *html, const char *text);

/* The length of the `code span` at `at`, with its backticks; 0 unless it closes soon on its line.
 */
size_t markdown_code_span(const char *at);

#endif
