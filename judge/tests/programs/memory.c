/* Ways to use memory. */
#include "modes.h"

#include <signal.h>

static char huge[200 * MIB];

static int recurse(size_t depth) {
    volatile char frame[1000];
    frame[0] = 0;
    return depth == 0 ? 0 : recurse(depth - 1) + frame[0];
}

/* Each frame is large, and all but one page of it stays untouched. */
static int recurse_sparsely(size_t depth) {
    volatile char frame[MIB];
    frame[0] = 0;
    return depth == 0 ? 0 : recurse_sparsely(depth - 1) + frame[0];
}

int main(void) {
    if (mode_is("touch-30")) {
        touch(reserve(30), 30);
    } else if (mode_is("touch-100-briefly")) {
        char *memory = reserve(100);
        touch(memory, 100);
        munmap(memory, (size_t)100 * MIB);
    } else if (mode_is("touch-66-and-crash")) {
        touch(reserve(66), 66);
        raise(SIGSEGV);
    } else if (mode_is("grow")) {
        for (int i = 0; i < 2048; i++) {
            touch(reserve(1), 1);
        }
    } else if (mode_is("reserve")) {
        touch(reserve(1024), 1);
    } else if (mode_is("static")) {
        touch(huge, 1);
    } else if (mode_is("recurse-40")) {
        recurse(40 * MIB / 1024);
    } else if (mode_is("recurse")) {
        recurse((size_t)2 * MIB);
    } else if (mode_is("recurse-sparsely")) {
        recurse_sparsely(2048);
    }
    return ok();
}
