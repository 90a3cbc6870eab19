/* A Kattis output validator: the output's first line holds the answer's number. */
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    FILE *answer = argc > 2 ? fopen(argv[2], "r") : NULL;
    if (answer == NULL) {
        return 1;
    }
    char wanted[32];
    char got[32];
    const int same = fgets(wanted, sizeof wanted, answer) && fgets(got, sizeof got, stdin) &&
                     strtol(got, NULL, 10) == strtol(wanted, NULL, 10);
    fclose(answer);
    return same ? 42 : 43;
}
