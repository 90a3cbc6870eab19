/* One value of an input, checked against a parameter's type and written as the drivers read it. */
#ifndef SOURCE_ARGUMENT_H
#define SOURCE_ARGUMENT_H

#include "format/literal.h"
#include "source/type.h"

typedef struct {
    Literal token;
    Type expected;
    const char *fault; /* says it better than `expected`, or is NULL */
} Misfit;

/* Takes the value that begins with `token`, which literal_skip must have passed before, and appends
 * it as JSON without blanks. In a string, only \u00XX is used, for quotes, backslashes and control
 * bytes. A tree is its list in level order; a linked list is a list. */
bool argument_encode(Literals *rest, Literal token, Type type, Text *json, Misfit *misfit);

#endif
