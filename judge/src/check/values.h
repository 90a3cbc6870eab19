/* Comparing two texts as literal values, in their order or in any. */
#ifndef CHECK_VALUES_H
#define CHECK_VALUES_H

#include "check/comparer.h"
#include "format/literal.h"

/* The tokens at which two texts part. */
typedef struct {
    Literal answer;
    Literal output;
} Parting;

/* Both append to `message` and fill `parting` unless the texts match. */
bool values_match(Literals answer, Literals output, Comparer comparer, Parting *parting,
                  Text *message);
/* The items are those of the answer's list, if it is one, and else its lines. */
bool values_match_any_order(Literals answer, Literals output, Comparer comparer, Parting *parting,
                            Text *message);

#endif
