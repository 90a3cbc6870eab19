/* From the command line to the problems that it means. */
#ifndef COMMANDS_SELECTION_H
#define COMMANDS_SELECTION_H

#include "commands/options.h"
#include "problem/problem.h"

typedef struct {
    Problem problem;    /* with --source, --tests and the settings' flags applied */
    const char *repeat; /* a command line that selects it again, the same way */
} Selected;

/* Operands are problems or source files. With none, it is --source or else every problem. */
size_t select_problems(const Options *options, const char *command, Selected **selected);

#endif
