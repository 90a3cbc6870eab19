/* Prints the right answer, then dies. Tests look for the comments on the faulting lines. */
#include "modes.h"

#include <signal.h>

/* NOLINTBEGIN(clang-analyzer-core.NullDereference,clang-analyzer-core.DivideZero): on purpose */
int main(void) {
    static int table[4];
    volatile int *volatile nowhere = NULL;
    volatile int zero = 0;
    volatile int seven = 7;
    ok();
    if (mode_is("segfault")) {
        *nowhere = 1; /* the null pointer */
    } else if (mode_is("abort")) {
        abort(); /* the abort */
    } else if (mode_is("divide")) {
        zero = seven / zero; /* the division */
        raise(SIGFPE);       /* for processors that do not trap */
    } else if (mode_is("overrun")) {
        return table[seven - 3] * zero; /* the index */
    } else if (mode_is("kill-group")) {
        kill(0, SIGKILL);
    }
    return mode_is("exit-1");
}
/* NOLINTEND(clang-analyzer-core.NullDereference,clang-analyzer-core.DivideZero) */
