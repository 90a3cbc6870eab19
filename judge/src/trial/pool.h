/* A command's workers: a workspace for each, and what their builds share. */
#ifndef TRIAL_POOL_H
#define TRIAL_POOL_H

#include "trial/workspace.h"

typedef struct {
    Toolchain toolchain;
    size_t workers;
    Workspace *workspaces; /* by the worker's number; 0 is the command's own thread */
} Pool;

/* Kept memory. No process starts and no file is made until a workspace is used. */
Pool *pool_create(size_t workers, const Watchlist *watchlist);
/* Keeps the workspaces' slots in memory, as far as they have not been made yet. */
void pool_use_memory(Pool *pool);

#endif
