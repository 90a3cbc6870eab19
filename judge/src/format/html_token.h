/* HTML's tags and character references. */
#ifndef FORMAT_HTML_TOKEN_H
#define FORMAT_HTML_TOKEN_H

#include "base/text.h"

typedef struct {
    char name[16]; /* in lower case; a longer one is cut */
    bool closing;
    const char *attributes;
    const char *end; /* after the '>', or at the end of the text when there is none */
} HtmlTag;

/* Reads the name alone, so it takes constant time. False when `at` starts no tag. */
bool html_tag_name(const char *at, HtmlTag *tag);
/* Finds the end of a tag whose name has been read. */
void html_tag_finish(HtmlTag *tag);
/* The length of an attribute's value, as it is written; 0 when there is none. */
size_t html_attribute(const HtmlTag *tag, const char *name, const char **value);

/* Appends the character that "&...;" at `at` stands for, a no-break space as a space, and returns
 * the reference's length. 0 when it is not one that is known. */
size_t html_reference(const char *at, Text *text);

#endif
