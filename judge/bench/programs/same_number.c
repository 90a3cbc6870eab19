/* A Kattis output validator: the output is the answer's number. */
#include <stdio.h>

int main(int argc, char **argv) {
    FILE *answer = argc > 2 ? fopen(argv[2], "r") : NULL;
    long wanted;
    long got;
    if (answer == NULL) {
        return 1;
    }
    const int same =
        fscanf(answer, "%ld", &wanted) == 1 && scanf("%ld", &got) == 1 && got == wanted;
    fclose(answer);
    return same ? 42 : 43;
}
