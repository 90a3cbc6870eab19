/* Which cores a worker's tasks run on.
 *
 * A short run is a chain of short steps: thread, supervisor, program. Waking each on another core
 * costs more than the steps do, so a worker's thread and its supervisor keep to one. */
#ifndef RUN_PLACEMENT_H
#define RUN_PLACEMENT_H

#include <sched.h>
#include <stddef.h>
#include <sys/types.h>

/* Keeps the calling thread to the worker's core. */
void placement_settle(size_t worker);
/* Keeps another process to the calling thread's. */
void placement_share(pid_t pid);

/* All the cores that the judge was given, which programs get back. Call placement_settle first. */
const cpu_set_t *placement_all_cores(void);

/* Gives a program its cores, between vfork and exec. */
void placement_release(const cpu_set_t *all);

#endif
