/* What the files of import/page/ share. Other folders use page.h. */
#ifndef IMPORT_PAGE_INTERNAL_H
#define IMPORT_PAGE_INTERNAL_H

#include "format/format.h"
#include "import/page/page.h"
#include "markup/markup.h"

/* ---- sites.c: What each site writes on its pages. */

typedef enum {
    LABEL_NONE,
    LABEL_INPUT,
    LABEL_OUTPUT,
    LABEL_COLUMNS,  /* both of those on one line: the head of a pasted table */
    LABEL_EXAMPLES, /* the samples follow */
    LABEL_REMARK,   /* prose follows, even between an input and its output, or in their block */
    LABEL_SECTION,  /* another part of the statement */
    LABEL_FOOTER,   /* below the samples, the statement ends here */
    LABEL_IGNORED,  /* no part of the statement, such as a button's text */
} LabelRole;

/* In the order in which they are tried; the first that finds a sample is the page's style. */
typedef enum {
    STYLE_ENGLISH, /* "Sample Input 1" */
    STYLE_NATIVE,  /* the same in another language */
    STYLE_BARE,    /* "Input", which may also head the description of the format */
    STYLE_COUNT,
} LabelStyle;

typedef struct {
    const char *rest; /* what follows a colon on the label's own line; else "" */
    LabelRole role;
    LabelStyle style;
    int number;           /* -1 when it has none */
    bool explains_output; /* the site does so right below the output, under no heading */
} Label;

/* Looks at the start of the first line alone, so it takes constant time. */
Label label_of(const char *line);

HtmlSelectors site_selectors(void);

/* ---- comment.c: A page that was pasted into the comments of a source. */

typedef struct {
    const char *inside;  /* their text, with each line where it was */
    const char *outside; /* all the rest */
} Commented;

/* Both are NULL unless a comment has a sample's output. */
Commented comments_split(const char *text);

/* ---- page.c: A page as labelled parts. */

enum { MOST_SAMPLES = 10000 };

typedef struct {
    const Block *block;
    Label label;
    bool from_block;   /* it was cut from a verbatim block that has labels inside it */
    bool sample;       /* it has been taken as an input or an answer */
    size_t next_label; /* after an input's label: the place of the next sample's label, or 0 */
} Part;

typedef struct {
    Markup markup;
    Part *parts;
    size_t count;
    bool overflowed; /* it has more than MOST_BLOCKS */
    size_t start;    /* the statement is the parts from here to before `end` */
    size_t end;
    const char *title; /* may be NULL */
    Draft *draft;
    Strings doubts;
    Strings notes;
    bool interactive;
    bool only_examples; /* so an output goes on to the next label */
} PageReader;

void page_doubt(PageReader *page, size_t line, const char *doubt);
void page_note(PageReader *page, size_t line, const char *note);

typedef struct {
    const char *old;
    const char *replacement;
} Replacement;

/* Applies the rows in turn. The text is copied only if one occurs. */
const char *replaced_each(const char *text, const Replacement *rows, size_t count);
/* Without the no-break and zero-width spaces and typeset minus signs that browsers copy. */
const char *page_plain_text(const char *text);
/* How many words the first line has, if most are made of letters; otherwise 0. */
size_t page_prose_words(const char *line);
/* How many more brackets and braces the text opens than it closes, outside quotes. */
int page_open_brackets(const char *text);

/* ---- topcoder.c, samples.c, settings.c, statement.c: The steps of page_read, in their order. Each
 * adds to the draft. */

/* The examples, and the method's signature in Java's spelling whichever language the page shows. */
void page_read_topcoder(PageReader *page);
/* The samples of every other site. */
void page_read_samples(PageReader *page);
/* The limits, the files and the checker; also sets `interactive`. */
void page_read_settings(PageReader *page);
/* The title and the statement. */
void page_write_statement(PageReader *page);

/* ---- settings.c, checker.c: The page's text without its samples, as one string to search. A
 * newline stands where a sentence cannot go on. */

typedef struct {
    PageReader *page;
    const char *text;
    const char *folded; /* the same bytes in lower case */
    size_t *starts;     /* of each part, and then the end */
} Prose;

/* The source's line for a place in `folded`. */
size_t prose_line(const Prose *prose, const char *at);
/* Sets the checker, or `interactive`, by the phrases of share/wordings/checkers.txt. */
void prose_choose_checker(const Prose *prose);

#endif
