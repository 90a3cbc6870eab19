/* The messages between a runner and its supervisor, each one packet on a local socket.
 *
 * The supervisor first sends a Greeting. Then it answers each Request with an Outcome. A Request
 * with `has_partner` is followed by the interactor's, and answered with two outcomes and a
 * DialogueEnd.
 */
#ifndef RUN_PROTOCOL_H
#define RUN_PROTOCOL_H

#include "check/outcome.h"

#include <limits.h>
#include <sched.h>
#include <sys/types.h>

#define SUPERVISOR_NAME "judge-runner"

enum { SUPERVISOR_SOCKET = 3, MOST_FILES = 3, MOST_WORDS = 1024, TRANSCRIPT_SIZE = 2048 };

typedef enum {
    START_PLAIN,
    /* Fork from a loaded copy, for programs that have the fork server linked in. */
    START_FORKED,
    /* Under ptrace, to learn how deep the stack is at a crash. */
    START_TRACED,
    /* On the user's own streams, which are taken as they are, and which it may wait for. */
    START_ATTACHED,
} Start;

enum { NO_FILE = -1 };

typedef struct {
    int error_number; /* why the folder could not be made, or 0 */
    char folder[PATH_MAX];
} Greeting;

/* Comes with the files that `has_file` announces: input, output, and a copy of standard error. */
typedef struct {
    Limits limits;
    Start start;
    cpu_set_t cores;
    bool has_file[MOST_FILES];
    bool errors_direct;
    bool has_partner;
    int accepting_status;
    size_t word_count;
    char words[32768]; /* the folder, then the arguments, each ended by a NUL */
} Request;

typedef struct {
    bool interactor_first;
    size_t length;
    char transcript[TRANSCRIPT_SIZE];
} DialogueEnd;

bool packet_send(int socket, const void *bytes, size_t length, const int *files, size_t file_count);
/* `files` has room for MOST_FILES, or is NULL. False when the other side has gone. */
bool packet_receive(int socket, void *bytes, size_t size, int *files);

#endif
