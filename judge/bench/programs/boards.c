/* generate SEED SIZE: a board for Lines, as a contestant's own generator would print one. */
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    unsigned long state = argc > 1 ? strtoul(argv[1], NULL, 10) : 1;
    const int n = 4 + (int)(state % 11);
    printf("%d\n", n);
    for (int i = 0; i < n * n; i++) {
        state = state * 1103515245 + 12345;
        printf("%lu%c", state / 65536 % 8, i % n == n - 1 ? '\n' : ' ');
    }
    return 0;
}
