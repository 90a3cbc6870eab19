/* What the supervisor and fork_server.c agree on.
 *
 * The server is started with FORK_VARIABLE set, its socket at FORK_SOCKET, and arguments of
 * FORK_WORD_SIZE - 1 bytes that it overwrites for each run. It sends an int to say that it is
 * ready. Each request carries the three standard streams and is answered with the child's id. */
#ifndef FORK_PROTOCOL_H
#define FORK_PROTOCOL_H

#include <sched.h>

#define FORK_VARIABLE "JUDGE_FORK_SERVER"

enum { FORK_SOCKET = 3, FORK_MOST_WORDS = 2, FORK_WORD_SIZE = 24, FORK_FOLDER_SIZE = 4096 };

struct fork_request {
    char words[FORK_MOST_WORDS][FORK_WORD_SIZE];
    cpu_set_t cores;
    char folder[FORK_FOLDER_SIZE]; /* sent only up to its NUL */
};

#endif
