/* Makes a text smaller for as long as an oracle says that it still shows a fault. */
#ifndef STRESS_REDUCE_H
#define STRESS_REDUCE_H

#include "input/simplify.h"

/* Drops lines, tokens and letters, along with the count that announces them, and lowers numbers.
 * The same answers always lead to the same result. */
void reduce(Text *text, Oracle *oracle, void *context);

#endif
