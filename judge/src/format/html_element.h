/* What HTML's elements mean for the text of a page. */
#ifndef FORMAT_HTML_ELEMENT_H
#define FORMAT_HTML_ELEMENT_H

#include "format/html_token.h"

typedef enum {
    HTML_UNKNOWN,
    HTML_INLINE,
    HTML_CODE,
    HTML_INDEX,
    HTML_IMAGE,
    HTML_BREAK,
    HTML_RAW,    /* its content is not markup */
    HTML_HIDDEN, /* its content is no part of the text */
    /* From here on, each ends a paragraph. */
    HTML_DIVISION,
    HTML_PARAGRAPH,
    HTML_HEADING,
    HTML_PRE,
    HTML_LIST,
    HTML_ITEM,
    HTML_TABLE,
    HTML_ROW,
    HTML_CELL,
} HtmlRole;

HtmlRole html_role(const char *name);
/* The place in `names` of the first that is the tag's id or one of its classes; else SIZE_MAX. */
size_t html_landmark(const HtmlTag *tag, const char *const *names);

#endif
