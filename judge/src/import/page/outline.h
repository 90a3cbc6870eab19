/* A page as labelled parts: what the readers of its samples, limits and wording share. */
#ifndef IMPORT_PAGE_OUTLINE_H
#define IMPORT_PAGE_OUTLINE_H

#include "import/draft.h"
#include "import/page/sites.h"

enum { MOST_DOUBTS = 30, MOST_SAMPLES = 10000 };

typedef struct {
    const Passage *passage;
    Label label;
    bool excerpt; /* cut from a verbatim block that has labels inside it */
    bool sample;  /* it has been taken as an input or an answer */
} Part;

typedef struct {
    Markup markup;
    Part *parts;
    size_t count;
    size_t capacity;
    size_t start; /* the statement is the parts from here to before `end` */
    size_t end;
    const char *title; /* may be NULL */
    Draft *draft;
    Strings doubts; /* the first MOST_DOUBTS, each as "LINE: TEXT" */
    Strings notes;  /* the same, for what was taken from the wording */
    bool interactive;
    Error refusal; /* why it is too large to read; else NULL */
} Page;

/* A label that opens a fence, or stands inside a verbatim block, becomes a part of its own. */
Page page_outline(const Document *document, Draft *draft);

void page_doubt(Page *page, size_t line, const char *doubt);
void page_note(Page *page, size_t line, const char *note);

/* Without the no-break and zero-width spaces and typeset minus signs that browsers copy. */
const char *page_retyped(const char *text);
/* How many words the first line has, if most are made of letters; otherwise 0. */
size_t page_prose_words(const char *line);
/* How many more brackets and braces the text opens than it closes, outside quotes. */
int page_open_brackets(const char *text);

#endif
