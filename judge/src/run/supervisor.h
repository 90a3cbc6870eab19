/* The process that starts and measures programs for one runner. */
#ifndef RUN_SUPERVISOR_H
#define RUN_SUPERVISOR_H

#include <stdbool.h>

/* For main: whether this process was started as a supervisor, and its work if so. */
bool supervisor_requested(int argc, char **argv);
int supervisor_main(const char *temporary_folder);

#endif
