/* Prints 10^6 numbers up to 10^9 with printf; given an argument, checks them with scanf. */
#include <stdio.h>
#include <stdlib.h>

enum { COUNT = 1000000, LARGEST = 1000000000, VALID = 42 };

static int check(void) {
    long value;
    /* NOLINTNEXTLINE(cert-err34-c): scanf is what is measured */
    for (int i = 0; i <= COUNT && scanf("%ld", &value) == 1 && value >= 1 && value <= LARGEST;
         i++) {
        if (i == COUNT) {
            return VALID;
        }
    }
    return 1;
}

int main(int argc, char **argv) {
    (void)argv;
    if (argc > 1) {
        return check();
    }
    unsigned long long state = 1;
    printf("%d\n", COUNT);
    for (int i = 0; i < COUNT; i++) {
        state = state * 6364136223846793005U + 1442695040888963407U;
        printf("%llu%c", (state >> 33) % LARGEST + 1, i + 1 < COUNT ? ' ' : '\n');
    }
    return 0;
}
