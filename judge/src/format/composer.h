/* Collects the passages of a document, for the readers of each markup. */
#ifndef FORMAT_COMPOSER_H
#define FORMAT_COMPOSER_H

#include "format/document.h"

typedef struct {
    Document document;
    Passage next; /* all but its strings, which grow below */
    Text text;
    Text marked;
    const char *counted; /* the source up to here has `newlines` */
    uint32_t newlines;
    uint32_t tables;
    char *room; /* kept memory for short strings */
    size_t room_left;
} Composer;

/* Tells where in the source the reader is, which never goes back. An empty passage starts there. */
void composer_locate(Composer *composer, const char *at);
/* Adds to both forms of the text. */
void composer_add(Composer *composer, const char *bytes, size_t length);
/* Ends the passage, unless it is empty, and leaves at least `gap` empty lines below it. */
void composer_break(Composer *composer, uint32_t gap);
Document composer_finish(Composer *composer);

#endif
