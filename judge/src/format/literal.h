/* Literal values as LeetCode and TopCoder spell them: `nums = [2,7], target = 9`, `{"a", "b" }`.
 *
 * They are read a token at a time, in place, so that a long list costs no memory. */
#ifndef FORMAT_LITERAL_H
#define FORMAT_LITERAL_H

#include "base/text.h"

#include <stdint.h>

enum { DEEPEST_LITERAL = 100 };

typedef enum {
    LITERAL_END,
    LITERAL_OPEN,  /* [ or { */
    LITERAL_CLOSE, /* ] or } */
    LITERAL_NULL,  /* these three also in Python's spelling */
    LITERAL_FALSE,
    LITERAL_TRUE,
    LITERAL_INTEGER, /* of any length; a sign that changes nothing is not part of it */
    LITERAL_DECIMAL,
    LITERAL_STRING, /* with its quotes, single or double */
    LITERAL_NAME,   /* the word before an equals sign */
    LITERAL_WORD,   /* anything else, which is no value: 007, an unclosed string, a second comma */
} LiteralKind;

typedef struct {
    LiteralKind kind;
    const char *start;
    size_t length;
} Literal;

/* What is left to read. A NUL must follow the whole text, and may also be in it. */
typedef struct {
    const char *at;
    const char *end;
} Literals;

/* Passes white space and at most one comma, and takes a token. */
Literal literal_next(Literals *rest);

/* Passes the rest of the value that began with `token`. NULL if it is one; otherwise what is wrong,
 * with `token` moved to the place. */
const char *literal_skip(Literals *rest, Literal *token);

/* Whether all that is left is exactly one value. */
bool literal_is_one_value(Literals rest);

static inline bool literal_is_number(Literal token) {
    return token.kind == LITERAL_INTEGER || token.kind == LITERAL_DECIMAL;
}

/* Appends the bytes that a string stands for. A backslash that starts no escape of JSON's stays. */
void literal_decode(Literal string, Text *bytes);

/* A total order in which tokens of the same value, such as 2 and 2.0, are equal. */
int literal_order(Literal left, Literal right);

/* Appends the token, or its start, for a message. */
void literal_show(Literal token, Text *message);

typedef struct {
    int64_t line; /* both from 1 */
    int64_t column;
} LiteralPlace;

LiteralPlace literal_place(const char *text, const char *at);

#endif
