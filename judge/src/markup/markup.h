/* HTML, Markdown and plain text, read into one kind of document. Pure. */
#ifndef MARKUP_MARKUP_H
#define MARKUP_MARKUP_H

#include "base/base.h"

/* ---- A document is a sequence of blocks: headings, paragraphs and verbatim text. */

typedef enum { MARKUP_PLAIN, MARKUP_MARKDOWN, MARKUP_HTML } Markup;
typedef enum { BLOCK_PARAGRAPH, BLOCK_HEADING, BLOCK_VERBATIM } BlockKind;

/* A line break ends a paragraph, except between lines of plain text that have no word. */
typedef struct {
    const char *text;    /* as a reader sees it; a verbatim block is whole lines, byte for byte */
    const char *marked;  /* with `code`, $formulas$ and images; of a verbatim block, its label */
    const char *unclear; /* why `text` may not be what the page shows; NULL when it is */
    uint32_t line;       /* in the source, from 1 */
    uint32_t gap;        /* empty lines above it */
    uint32_t table;      /* the innermost one, from 1; 0 outside any */
    uint32_t row;
    uint16_t column;
    uint8_t level; /* of a heading */
    BlockKind kind;
} Block;

enum { CHUNK_LENGTH = 256, MOST_BLOCKS = 2000000 };

typedef struct {
    Markup markup;
    Block **chunks; /* arrays of CHUNK_LENGTH, so that no block is copied as the document grows */
    size_t count;
    size_t body_start; /* the blocks inside the best body element; all, when there is none */
    size_t body_end;
    const char *title; /* HTML's <title>, or NULL */
    bool overflowed;   /* it had more than MOST_BLOCKS, and is left empty */
} Document;

static inline const Block *document_block(const Document *document, size_t index) {
    return &document->chunks[index / CHUNK_LENGTH][index % CHUNK_LENGTH];
}

/* ---- markup.c: Reads a page in any of the three, told apart by its content. */

/* Classes and ids of HTML elements. Each list ends with NULL. */
typedef struct {
    const char *const *hidden; /* such elements are left out */
    const char *const *bodies; /* they hold the page's own text; an earlier name is a better one */
    const char *const *formulas; /* they stand for <var> */
    const char *const *codes;    /* and these for <code> */
} HtmlSelectors;

/* `text` has LF line ends. It takes linear time and memory, and the result is kept memory. */
Document markup_read(const char *text, const HtmlSelectors *selectors);

/* ---- markdown.c: Reads Markdown. */

/* As markup_read, for a file that is known to be Markdown. HTML tags and the rows of tables stay
 * text, and a heading needs no word. */
Document markdown_read(const char *text);
/* The length of the `code span` at `at`, with its backticks; 0 unless it closes on its line and
 * within 300 bytes. */
size_t markdown_code_span(const char *at);

/* ---- markdown_write.c: Writes Markdown in which others' text stays text: no HTML, no link that
 * runs code, and no control character. */

/* `literal` text was not written as Markdown, so its stars and leading marks mean nothing. */
void markdown_add_line(Text *out, const char *line, bool literal);
/* Any text as one literal line, in kept memory. */
const char *markdown_literal(const char *line);
/* Appends whole lines in a fence that none of them can close. */
void markdown_add_block(Text *out, const char *lines);

#endif
