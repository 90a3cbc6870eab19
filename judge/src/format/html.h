/* Reads HTML as a browser shows it. It builds no tree, so elements may nest to any depth. */
#ifndef FORMAT_HTML_H
#define FORMAT_HTML_H

#include "format/html_block.h"

HtmlReader html_reader(Composer *composer, const Landmarks *landmarks);
/* Reads to the end of the text or, within Markdown, to an empty line. Returns where it stopped. */
const char *html_read(HtmlReader *reader, const char *at);
/* For Markdown. Whether a tag of a known element starts here. */
bool html_starts(const char *at);
/* Takes the tag or the reference at `at`, or else that one character, and returns what follows. */
const char *html_read_token(HtmlReader *reader, const char *at);

#endif
