/* Ways to spend time. */
#include "modes.h"

#include <signal.h>

int main(void) {
    if (mode_is("spin-deaf")) {
        sigset_t all;
        sigfillset(&all);
        sigprocmask(SIG_BLOCK, &all, NULL);
    }
    if (mode_is("spin") || mode_is("spin-deaf")) {
        burn(LIFETIME_SECONDS);
    } else if (mode_is("sleep")) {
        pause();
    } else if (mode_is("doze")) {
        for (;;) {
            usleep(2000);
        }
    } else if (mode_is("stop")) {
        raise(SIGSTOP);
    } else if (mode_is("nap")) {
        usleep(300000);
    } else if (mode_is("half")) {
        burn(0.5);
    } else if (mode_is("brief")) {
        burn(0.06);
    }
    return ok();
}
