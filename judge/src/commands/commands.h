/* The commands. Each only combines the parts below it. */
#ifndef COMMANDS_COMMANDS_H
#define COMMANDS_COMMANDS_H

#include "commands/options.h"

#define JUDGE_VERSION "1.0.0"

typedef Status Handler(const Options *options, Pool *pool);

typedef struct {
    const char *name;
    const char *operands;
    const char *summary;
    Audience audience;
    size_t least_operands;
    size_t most_operands;
    Handler *run;
} Command;

extern const Command commands[];
extern const size_t command_count;

Handler command_test, command_verify, command_stress, command_export;
Handler command_run, command_add, command_answers, command_generate, command_scale;
Handler command_new, command_import, command_listen, command_list;

/* `command` is NULL for the overview. */
void print_help(const Command *command);
/* The manual page, in roff. */
void print_manual(void);

/* Calls `round` in a child process, and again whenever a file that it read changes. */
_Noreturn void watch(const Options *options, Status (*round)(const Options *));

#endif
