/* Just enough of the syntax of C, C++ and Java to tell code from comments and literals. */
#ifndef SOURCE_CODE_H
#define SOURCE_CODE_H

#include <stdbool.h>
#include <stddef.h>

/* What code_mask puts in place of each byte inside a string or character literal. */
enum { CODE_LITERAL = '`' };

/* A kept copy of the same length, with blanks for comments and CODE_LITERAL inside literals.
 * Newlines and the quotes themselves stay. */
char *code_mask(const char *source);

bool code_is_word_byte(char byte);
size_t code_word_length(const char *at);
/* Whether the word that starts at `at` is this one. */
bool code_is_word(const char *at, const char *word);
/* The next place at or after `from` where `word` stands whole in `mask`, or NULL. */
const char *code_find_word(const char *mask, const char *from, const char *word);
/* If the masked line is the directive `#NAME`, what follows it; otherwise NULL. */
const char *code_directive(const char *line, const char *name);
/* The kept text of the "literal" at `at` in the mask of `source`; NULL when none starts there. */
const char *code_quoted(const char *source, const char *mask, const char *at);
/* A quoted name of an input file other than input.txt, such as "cow.in"; NULL when there is none.
 */
const char *code_named_file(const char *source);

#endif
