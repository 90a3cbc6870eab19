/* A tiny case's solution: the sum of two numbers. */
#include <stdio.h>
#include <stdlib.h>

int main(void) {
    char line[64];
    char *rest = fgets(line, sizeof line, stdin);
    if (rest == NULL) {
        return 1;
    }
    const long first = strtol(rest, &rest, 10);
    printf("%ld\n", first + strtol(rest, NULL, 10));
    return 0;
}
