/* Makes a text smaller for as long as an oracle says that it still shows a fault. */
#ifndef STRESS_REDUCE_H
#define STRESS_REDUCE_H

#include "base/text.h"

typedef enum { STILL_FAILS, NO_GOOD, GIVE_UP } Answer;

typedef Answer Oracle(void *context, const Text *candidate);

/* Drops lines, tokens and letters, along with the count that announces them, and lowers numbers.
 * The same answers always lead to the same result. */
void reduce(Text *text, Oracle *oracle, void *context);

#endif
