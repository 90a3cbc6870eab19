/* Carries a dialogue between a solution and its interactor, and remembers how it ended.
 *
 * Neither is ever connected to the other, so neither gets SIGPIPE, and each sees the end of its
 * input only when relay_hang_up says so. */
#ifndef RUN_RELAY_H
#define RUN_RELAY_H

#include "base/text.h"
#include "run/execution.h"

#include <poll.h>

typedef enum { SOLUTION, INTERACTOR, SIDES } Side;

typedef struct {
    int from; /* our ends of the speaker's output and the listener's input */
    int to;
    bool hung_up;
    size_t sent;
    size_t length;
    char bytes[65536];
} Channel;

typedef struct {
    Execution *executions;
    Channel channels[SIDES]; /* by speaker */
    Side last_speaker;
    bool line_open;
    Text transcript;
} Relay;

/* Makes the pipes and puts them in both executions' streams. False with errno set on failure. */
bool relay_open(Relay *relay, Execution *executions);
/* What the speaker's channel is waiting for. */
struct pollfd relay_wanted(const Relay *relay, Side speaker);
/* Moves what can be moved without blocking; returns whether anything was. */
bool relay_move(Relay *relay, Side speaker);
/* Ends the listener's input once it has all that the speaker said. */
void relay_hang_up(Relay *relay, Side speaker);
/* Whether the listener has been shown the end of its input. */
bool relay_ended(const Relay *relay, Side speaker);
void relay_close(Relay *relay, DialogueEnd *ending);

#endif
