/* By the definition: draw each face on a 3x3 grid, and count the pips around a centre pip. */
#include <stdio.h>

static const char *const faces[6][3] = {
    {"...", ".o.", "..."}, {"o..", "...", "..o"}, {"o..", ".o.", "..o"},
    {"o.o", "...", "o.o"}, {"o.o", ".o.", "o.o"}, {"o.o", "o.o", "o.o"},
};

static int brute_score(const int *dice) {
    int petals = 0;
    for (int die = 0; die < 5; die++) {
        const char *const *face = faces[dice[die] - 1];
        for (int cell = 0; cell < 9; cell++) {
            petals += face[1][1] == 'o' && cell != 4 && face[cell / 3][cell % 3] == 'o';
        }
    }
    return petals;
}

int main(void) {
    int dice[5];
    if (scanf("{%d,%d,%d,%d,%d", dice, dice + 1, dice + 2, dice + 3, dice + 4) != 5) {
        return 1;
    }
    printf("%d\n", brute_score(dice));
    return 0;
}
