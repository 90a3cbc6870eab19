/* Builds a source in whichever standard of its language takes it. */
#ifndef COMPILE_STANDARDS_H
#define COMPILE_STANDARDS_H

#include "compile/invocation.h"

/* `invocation` becomes the one that built it, and `needed` the retry-flags that this took, or NULL.
 */
Artifact build_in_any_standard(Cache *cache, Runner *runner, const char *source,
                               Invocation *invocation, const char **needed);

#endif
