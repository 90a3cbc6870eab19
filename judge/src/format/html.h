/* Reads HTML as a browser shows it. It builds no tree, so elements may nest to any depth. */
#ifndef FORMAT_HTML_H
#define FORMAT_HTML_H

#include "format/composer.h"
#include "format/html_token.h"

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

HtmlReader html_reader(Composer *composer, const Landmarks *landmarks);
/* Reads to the end of the text or, within Markdown, to an empty line. Returns where it stopped. */
const char *html_read(HtmlReader *reader, const char *at);
/* For Markdown. Whether a tag of a known element starts here. */
bool html_starts(const char *at);
/* Takes the tag or the reference at `at`, or else that one character, and returns what follows. */
const char *html_read_token(HtmlReader *reader, const char *at);

#endif
