/* Whether a failing round can be played again, and what to do when it cannot. */
#ifndef STRESS_REPEAT_H
#define STRESS_REPEAT_H

#include "trial/rounds.h"

/* Whether the generator prints the same input again for the discovery's seed and size. Call it
 * before shrinking. It may wait a second, to tell a generator that is seeded by the clock. */
bool round_repeats(const RoundPlan *programs, const Discovery *discovery);

/* Saves the case alone in a new temporary folder, which is left behind. `answer` may be NULL. */
Error keep_case(const Text *input, const Text *answer, const char **path);

#endif
