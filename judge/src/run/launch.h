/* Starting one process, inside the supervisor. */
#ifndef RUN_LAUNCH_H
#define RUN_LAUNCH_H

#include "run/protocol.h"

typedef struct {
    char **argv;
    const char *folder;
    int streams[3];
    Limits limits;
    Start start;
    const cpu_set_t *cores;
} Launch;

/* Both return the child's id, or -1 with errno set. */
pid_t launch_program(const Launch *launch);
/* Starts it as a fork server, which gets `socket` for its requests. */
pid_t launch_server(const Launch *launch, int socket);

/* Sets what every program inherits. Call it once, first. */
void launch_prepare(void);
ShellLimits launch_shell_limits(void);

#endif
