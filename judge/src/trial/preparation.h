/* Makes, in the cache, what a package describes but does not hold: its programs with their
 * constants filled in, its generated inputs, and its answers. */
#ifndef TRIAL_PREPARATION_H
#define TRIAL_PREPARATION_H

#include "problem/problem.h"
#include "trial/pool.h"

/* Points the problem at what was made. It does nothing for a problem that is no package. */
Error package_prepare(Problem *problem, Pool *pool);

#endif
