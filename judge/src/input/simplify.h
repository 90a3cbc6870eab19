/* Makes an input smaller by its structure, for as long as an oracle says that it still fails. */
#ifndef INPUT_SIMPLIFY_H
#define INPUT_SIMPLIFY_H

#include "input/spec.h"

typedef enum { STILL_FAILS, NO_GOOD, GIVE_UP } Answer;

typedef Answer Oracle(void *context, const Text *candidate);

/* The oracle is shown valid inputs only, and the last that it accepts is the result. The same
 * answers always lead to the same result. False when `text` itself is not valid. */
bool input_simplify(const Spec *spec, const Text *text, Oracle *oracle, void *context);

#endif
