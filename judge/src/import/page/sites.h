/* What each site writes on its pages. A new site is some rows in sites.c. */
#ifndef IMPORT_PAGE_SITES_H
#define IMPORT_PAGE_SITES_H

#include "format/document.h"

typedef enum {
    LABEL_NONE,
    LABEL_INPUT,
    LABEL_OUTPUT,
    LABEL_COLUMNS,  /* both of those on one line: the head of a pasted table */
    LABEL_EXAMPLES, /* the samples follow */
    LABEL_REMARK,   /* prose follows, even between an input and its output, or in their block */
    LABEL_SECTION,  /* another part of the statement */
    LABEL_FOOTER,   /* below the samples, the statement ends here */
    LABEL_CLUTTER,  /* no part of the statement, such as a button's text */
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
    int number;     /* -1 when it has none */
    bool explained; /* the site explains an output right below it, under no heading */
} Label;

/* Looks at the start of the first line alone, so it takes constant time. */
Label label_of(const char *line);

extern const Landmarks site_landmarks;

typedef struct {
    const char *label; /* in lower case */
    const char *key;   /* in problem.conf */
    size_t reach;      /* how many bytes further the figure may start */
} LimitLabel;

/* Ends with a NULL label. */
extern const LimitLabel site_limits[];

/* Lowers the case of Latin and Russian letters in place; no byte moves. */
void fold_case(char *text);

#endif
