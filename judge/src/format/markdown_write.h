/* Writes Markdown in which others' text stays text: no HTML, no link that runs code, and no control
 * character. */
#ifndef FORMAT_MARKDOWN_WRITE_H
#define FORMAT_MARKDOWN_WRITE_H

#include "base/text.h"

/* `literal` text was not written as Markdown, so its stars and leading marks mean nothing. */
void markdown_add_line(Text *out, const char *line, bool literal);
/* Any text as one literal line, in kept memory. */
const char *markdown_literal(const char *line);
/* Appends whole lines in a fence that none of them can close. */
void markdown_add_block(Text *out, const char *lines);

#endif
