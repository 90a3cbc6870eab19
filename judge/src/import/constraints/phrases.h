/* From a page's sentences to the lines of a spec. */
#ifndef IMPORT_CONSTRAINTS_PHRASES_H
#define IMPORT_CONSTRAINTS_PHRASES_H

#include "import/constraints/rewrite.h"

/* A sentence of the Constraints section, in the spec's words as far as they go, but with the
 * page's names. It gives no line if it demands nothing. "2:" starts a line about queries of kind 2.
 */
Strings phrase_lines(Matcher *matcher, const char *sentence);

#endif
