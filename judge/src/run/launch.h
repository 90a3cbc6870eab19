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
    const cpu_set_t *cores; /* NULL to stay on the supervisor's, as fork servers do */
} Launch;

/* Both return the child's id, or -1 with errno set. */
pid_t launch_program(const Launch *launch);
/* Starts it as a fork server, which gets `socket` for its requests. */
pid_t launch_server(const Launch *launch, int socket);

/* The stack and file size that programs get. A hard `ulimit` may hold them below the limits. */
int64_t launch_stack_size(const Limits *limits);
int64_t launch_file_size(const Limits *limits);

/* Sets what every program inherits. Call it once. */
void launch_prepare(void);

/* Makes the supervisor smaller than any program, whose peak memory starts at the supervisor's.
 * Call it after work that touches more code than starting a program does. */
void launch_shed_memory(void);

#endif
