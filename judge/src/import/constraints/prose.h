/* The picture of an input from the regular sentences of Codeforces and CSES: "The second line
 * contains n integers a_1, ..., a_n (1 <= a_i <= 10^9)". */
#ifndef IMPORT_CONSTRAINTS_PROSE_H
#define IMPORT_CONSTRAINTS_PROSE_H

#include "import/constraints/format.h"

/* Adds the constraints that it meets on its way. */
Picture picture_from_prose(Matcher *matcher, Strings sentences, Strings *constraints);

#endif
