/* The supervisor's loop: follows one run, or one dialogue, until no process of it is left. */
#ifndef RUN_MONITOR_H
#define RUN_MONITOR_H

#include "run/relay.h"

typedef struct {
    int signals; /* a signalfd for SIGCHLD and the signals that ask the supervisor to leave */
    Execution executions[SIDES];
    Relay *relay; /* NULL for a run without an interactor */
    int accepting_status;
    bool interactor_first;
} Monitor;

/* Starts the executions and fills their outcomes. False when the judge has gone or asked to stop.
 */
bool monitor_run(Monitor *monitor);

/* Reads the pending signals; false when one of them asks the supervisor to leave. */
bool monitor_read_signals(const Monitor *monitor);

#endif
