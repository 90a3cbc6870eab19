/* The supervisor's side of the fork servers: loaded programs that fork for each run. */
#ifndef RUN_FORKER_H
#define RUN_FORKER_H

#include "run/launch.h"

/* Returns a new child of the supervisor, or -1 when the program must be started the plain way. */
pid_t forker_start(const Launch *launch);

/* Whether this child is a server, and so no part of any run. */
bool forker_owns(pid_t pid);
/* Tells that a child has been waited for, in case it was a server. */
void forker_forget(pid_t pid);
void forker_stop_all(void);

#endif
