/* Short pieces of files that may be huge, for showing to the user. */
#ifndef CHECK_EXCERPT_H
#define CHECK_EXCERPT_H

#include "check/compare.h"

typedef struct {
    Text lines; /* raw bytes; "..." marks where a line is cut */
    int64_t first_line;
    int64_t line; /* of the place */
} Excerpt;

/* The first lines, and how much more there is. */
void excerpt_start(int fd, Text *lines);
/* The lines around a place. Blanks at their ends are dropped unless `exact`. */
void excerpt_around(int fd, Place place, bool exact, Excerpt *excerpt);

#endif
