/* What the files of markup/ share. Other folders use markup.h. */
#ifndef MARKUP_INTERNAL_H
#define MARKUP_INTERNAL_H

#include "markup/markup.h"

/* ---- builder.c: Collects the blocks of a document, for the reader of each markup. */

typedef struct {
    Document document;
    Cursor source; /* at the start of the next block */
    Block next;    /* all but its two strings, which grow below */
    Text text;
    Text marked;
    uint32_t tables; /* how many have begun */
    char *pool;      /* kept memory that short strings share */
    size_t pool_left;
} DocumentBuilder;

DocumentBuilder builder_start(const char *source, Markup markup);
/* Tells where in the source the reader is, which never goes back. An empty block starts there. */
void builder_locate(DocumentBuilder *builder, const char *at);
/* Adds to both forms of the text. */
void builder_add(DocumentBuilder *builder, const char *bytes, size_t length);
/* Ends the block, unless it is empty, and leaves at least `gap` empty lines below it. */
void builder_end_block(DocumentBuilder *builder, uint32_t gap);
Document builder_finish(DocumentBuilder *builder);

/* ---- html.c: Reads a page of HTML, or the HTML within Markdown. */

typedef struct {
    char name[16]; /* in lower case; a longer one is cut */
    bool closing;
    const char *attributes;
    const char *end; /* after the '>', or at the end of the text when there is none */
} HtmlTag;

/* An element whose end tag has yet to come. */
typedef struct {
    HtmlTag tag;
    size_t depth; /* of open elements of its name; 0 after its end */
} OpenElement;

typedef struct {
    uint32_t table;
    uint32_t row;
    uint16_t column;
} HtmlCell;

enum { HTML_DEEPEST_TABLE = 16 }; /* a deeper one is read as paragraphs */

typedef struct {
    DocumentBuilder *builder;
    const HtmlSelectors *selectors;
    OpenElement hidden;
    OpenElement body;
    OpenElement styled; /* a formula or code by its class */
    const char *styled_mark;
    size_t body_rank;                   /* its place in `bodies`; it starts as SIZE_MAX */
    HtmlCell outer[HTML_DEEPEST_TABLE]; /* the cell that each open table is in */
    size_t tables;                      /* these three count open elements */
    size_t lists;
    size_t codes;
    bool needs_bullet;     /* a list item has no text yet */
    bool numbered;         /* the list is an <ol> */
    bool in_empty_line;    /* in a <pre>, the element around a line has no text yet */
    bool wrapped;          /* the source has started a new line since the last word */
    size_t index_start[2]; /* of a <sup> or <sub> in each form of the text, from 1; 0 outside one */
} HtmlReader;

/* Reads to the end of the text or, within Markdown, to an empty line. Returns where it stopped. */
const char *html_read(HtmlReader *reader, const char *at);
/* Takes the tag or the reference at `at`, or else that one character, and returns what follows. */
const char *html_read_token(HtmlReader *reader, const char *at);
/* Whether a comment, or a tag of a known element, starts here. */
bool html_starts(const char *at);
/* The same within a line of Markdown, where "a<b and c>d" is a comparison: the tag must close
 * before `end`, and have no attributes or ones with values. */
bool html_starts_inline(const char *at, const char *end);

/* ---- markdown.c: Reads headings, fenced and indented blocks, tables, and the HTML among them. */

/* Whether the line that starts here would hardly be in a text that is not Markdown. */
bool markdown_is_evident(const char *line);
void markdown_read_page(HtmlReader *html, const char *text);

#endif
