/* The build cache.
 *
 * A build is a folder that never changes once it is complete. The link named after its key points
 * to it and is replaced in one step, so other judges see a whole build or none. A judge holds a
 * shared lock on each folder that it uses, which keeps that folder from being evicted. */
#ifndef COMPILE_CACHE_H
#define COMPILE_CACHE_H

#include "base/error.h"
#include "base/hash.h"

/* The folder of the complete build with this key, or NULL. */
const char *cache_find(Hash key);

/* Makes an empty folder for a build. It is removed when the judge ends, unless published. */
Error cache_begin(const char **folder);
/* Makes the build the one for its key, and evicts the least recently used beyond the size bound. */
void cache_publish(Hash key, const char *folder);

#endif
