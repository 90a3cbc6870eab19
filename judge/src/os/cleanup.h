/* Leaves nothing behind, whether the judge exits or is interrupted. */
#ifndef OS_CLEANUP_H
#define OS_CLEANUP_H

#include <sys/types.h>

/* Starts watching for SIGINT, SIGTERM, SIGQUIT and SIGHUP. Call it before any other thread
 * exists, and again in a forked child, which starts with nothing to clean up. The clean-up
 * begins with `first`. */
void cleanup_start(void (*first)(void));

/* Holds off the clean-up, so that making something and registering it are one step.
 * The three calls below need it held. */
void cleanup_hold(void);
void cleanup_release(void);

/* A child that gets SIGTERM and is waited for. */
void cleanup_add_process(pid_t pid);
/* A file or folder to remove. */
void cleanup_add_path(const char *path);
/* Takes back a process (with `path` NULL) or a path (with `pid` 0). */
void cleanup_forget(pid_t pid, const char *path);

/* Never returns once another thread has begun the clean-up: whatever the caller saw since then is
 * the clean-up's doing and must not be reported. */
void cleanup_checkpoint(void);

#endif
