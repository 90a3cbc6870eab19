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
/* Whether the word that starts at `at` is one of `words`, which blanks part. */
bool code_is_among(const char *at, const char *words);
/* The first place where one of `words` stands whole, or NULL. */
const char *code_find_any(const char *mask, const char *words);
const char *code_past_space(const char *at);
/* The start of the word that ends at `at` or before the white space there; else `at`. */
const char *code_word_before(const char *mask, const char *at);
/* Past the bracket that closes the one at `open`, or the end of the mask. */
const char *code_past_group(const char *open);
/* The newline that ends the line and those that backslashes join to it, or the end. */
const char *code_line_end(const char *at);
/* If the masked line is the directive `#NAME`, what follows it; otherwise NULL. */
const char *code_directive(const char *line, const char *name);
/* The kept text of the "literal" at `at` in the mask of `source`; NULL when none starts there. */
const char *code_quoted(const char *source, const char *mask, const char *at);
/* A quoted name of an input file other than input.txt, such as "cow.in"; NULL when there is none.
 */
const char *code_named_file(const char *source);

#endif
