/* Which cores a worker's tasks may run on.
 *
 * A forked run is a chain of short steps: thread, supervisor, fork server, program. Waking each on
 * another core costs more than the steps do, so for such runs they all keep to one. */
#ifndef RUN_PLACEMENT_H
#define RUN_PLACEMENT_H

#include <stddef.h>
#include <sys/types.h>

typedef enum { AS_INHERITED, ON_ANY_CORE, ON_OWN_CORE } Placement;

/* Moves a process, or with `task` 0 the calling thread, unless `*current` says it is there. */
void place_task(pid_t task, size_t worker, Placement *current, Placement wanted);

#endif
