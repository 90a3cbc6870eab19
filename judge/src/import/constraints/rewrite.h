/* Tables of extended regular expressions that turn one wording into another. Letter case does not
 * count. Results are kept. */
#ifndef IMPORT_CONSTRAINTS_REWRITE_H
#define IMPORT_CONSTRAINTS_REWRITE_H

#include "base/text.h"

#include <regex.h>

typedef struct {
    const char *pattern;
    const char *replacement; /* \1 to \9 are the groups, and a semicolon makes two parts of one */
} Rewrite;

/* Compiles each pattern once, when it is first needed. Starts as {0}. */
typedef struct {
    const char **patterns;
    regex_t **compiled;
    size_t count;
} Matcher;

void matcher_free(Matcher *matcher);

/* The groups of the first match, from the whole match on; none when there is no match. A pattern
 * is known by its address. */
Strings matcher_find(Matcher *matcher, const char *pattern, const char *text);
/* The replacement with the groups filled in. */
const char *rewrite_fill(const char *replacement, Strings groups);
/* Applies each row in turn to each part, wherever it matches. Empty parts go. */
Strings matcher_rewrite(Matcher *matcher, const Rewrite *table, size_t count, const char *text);

#endif
