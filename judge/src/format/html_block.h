/* The state of the HTML reader, and how the elements that end a paragraph change it. */
#ifndef FORMAT_HTML_BLOCK_H
#define FORMAT_HTML_BLOCK_H

#include "format/composer.h"
#include "format/html_element.h"

enum { HTML_DEEPEST_TABLE = 16 };

typedef struct {
    uint32_t table;
    uint32_t row;
    uint16_t column;
} HtmlCell;

/* An element whose end is awaited. */
typedef struct {
    HtmlTag tag;
    size_t depth; /* of open elements of its name; 0 after its end */
} HtmlScope;

typedef struct {
    Composer *composer;
    const Landmarks *landmarks;
    HtmlScope hidden;
    HtmlScope body;
    size_t body_rank;
    HtmlCell outer[HTML_DEEPEST_TABLE]; /* a table below these is read as paragraphs */
    size_t tables;
    size_t lists;
    size_t codes;
    bool bullet_due;
    bool numbered;
    bool line_due;   /* a line's element has opened in a <pre> */
    bool wrapped;    /* the source has started a new line since the last word */
    size_t index[2]; /* where a <sup> or <sub> starts in each form of the text; 0 outside one */
} HtmlReader;

static inline bool html_in_pre(const HtmlReader *reader) {
    return reader->composer->next.kind == PASSAGE_VERBATIM;
}

/* For a role from HTML_DIVISION on. */
void html_take_block(HtmlReader *reader, const HtmlTag *tag, HtmlRole role);

#endif
