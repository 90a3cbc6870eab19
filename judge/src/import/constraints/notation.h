/* The many ways in which pages write mathematics, as one: 1<=A[i][j],|S|<=2*10^5.
 *
 * A formula then has no blank in it, and a quoted or typeset literal is @HEX@, so that neither can
 * be mistaken for words. Results are kept. */
#ifndef IMPORT_CONSTRAINTS_NOTATION_H
#define IMPORT_CONSTRAINTS_NOTATION_H

#include "base/text.h"

/* `code_is_literal`: what stands in backquotes is text of the input, and no formula. */
const char *notation_plain(const char *markdown, bool code_is_literal);
/* The same with its blanks, which in an input's format tell values apart. */
const char *notation_spaced(const char *markdown, bool code_is_literal);
/* For people and for an input.spec: with quotes, and blanks around relations. */
const char *notation_readable(const char *plain);

#endif
