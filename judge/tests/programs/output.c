/* Ways to print. */
#include "modes.h"

#include <signal.h>

static void flood(FILE *stream, size_t mib) {
    static char block[MIB];
    memset(block, 'x', sizeof block);
    for (size_t i = 0; i < mib; i++) {
        fwrite(block, 1, sizeof block, stream);
    }
}

int main(void) {
    if (mode_is("flood-deaf")) {
        signal(SIGXFSZ, SIG_IGN);
    }
    if (mode_is("flood") || mode_is("flood-deaf")) {
        flood(stdout, 256);
        pause();
    } else if (mode_is("flood-file")) {
        flood(freopen("output.txt", "w", stdout), 256);
    } else if (mode_is("flood-stderr")) {
        fputs("first words\n", stderr);
        flood(stderr, 64);
        fputs("\nlast words\n", stderr);
    } else if (mode_is("two-mib")) {
        flood(stdout, 2);
    } else if (mode_is("debug")) {
        fputs("n = 5\n", stderr);
    } else if (mode_is("binary")) {
        static const char bytes[] = "\033[31m\0\377\303\"\\\302\233#\n";
        fwrite(bytes, 1, sizeof bytes - 1, stdout);
        fwrite(bytes, 1, sizeof bytes - 1, stderr);
    }
    return ok();
}
