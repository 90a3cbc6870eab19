/* Prints its input. With FROM or TO in the environment, it uses those files as freopen does. */
#include <stdio.h>
#include <stdlib.h>

int main(void) {
    const char *from = getenv("FROM");
    const char *to = getenv("TO");
    if ((from != NULL && freopen(from, "r", stdin) == NULL) ||
        (to != NULL && freopen(to, "w", stdout) == NULL)) {
        return 1;
    }
    for (int byte; (byte = getchar()) != EOF;) {
        putchar(byte);
    }
    return 0;
}
