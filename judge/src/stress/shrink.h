/* From a failing round to the smallest input that we can find to fail the same way. */
#ifndef STRESS_SHRINK_H
#define STRESS_SHRINK_H

#include "trial/rounds.h"

/* Replaces the discovery's round with a smaller one, if there is any. The result depends only on
 * the discovery's seed and size, unless it returns false: then time ran out. */
bool shrink(const RoundPlan *programs, Discovery *discovery);

#endif
