/* The rules of the built-in checkers, and places in the files that they read. */
#ifndef CHECK_COMPARER_H
#define CHECK_COMPARER_H

#include <stdint.h>

typedef enum { RULE_LINES, RULE_EXACT, RULE_TOKENS, RULE_NOCASE, RULE_FLOAT } Rule;

typedef struct {
    Rule rule;
    double tolerance; /* for RULE_FLOAT: absolute or relative */
} Comparer;

typedef struct {
    int64_t line; /* from 1 */
    int64_t line_offset;
    int64_t offset;
} Place;

#endif
