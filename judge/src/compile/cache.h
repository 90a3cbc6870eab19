/* The build cache.
 *
 * A build is a folder that never changes once it is complete. The link named after its key points
 * to it and is replaced in one step, so other judges see a whole build or none. A judge holds a
 * shared lock on each folder that it uses, which keeps that folder from being evicted. */
#ifndef COMPILE_CACHE_H
#define COMPILE_CACHE_H

#include "base/error.h"
#include "base/hash.h"

#include <limits.h>
#include <pthread.h>

/* Starts as zeros, but for `lock`. Safe from any thread. */
typedef struct {
    pthread_mutex_t lock;
    char root[PATH_MAX];
    int64_t size_bound;
    int *held; /* open folders */
    size_t held_count;
} Cache;

/* Finds the cache's folder. Call it, as often as you like, before the next three. */
Error cache_open(Cache *cache);

/* The folder of the complete build with this key, or NULL. */
const char *cache_find(Cache *cache, Hash key);
/* Makes an empty folder for a build. It is removed when the judge ends, unless published. */
Error cache_begin(Cache *cache, const char **folder);
/* Makes the build the one for its key, and evicts the least recently used beyond the size bound. */
void cache_publish(const Cache *cache, Hash key, const char *folder);

/* Gives up the locks: no folder that was found or begun so far is in use any more. */
void cache_release(Cache *cache);

#endif
