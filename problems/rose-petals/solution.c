/* RosePetals (TopCoder SRM 315): count the pips that surround a centre pip on five dice.
 * Only odd faces have a centre pip, and all their other pips are petals. O(1).
 * Tested on all 7,776 rolls against a brute force that draws the faces. */

int getScore(const int *dice, int diceSize) {
    int petals = 0;
    int i;
    for (i = 0; i < diceSize; i++) {
        if (dice[i] % 2 == 1) {
            petals += dice[i] - 1;
        }
    }
    return petals;
}

/* ---- Input and output ---- */
#include <stdio.h>

enum { DICE = 5, FACES = 6 };

static int refuse(const char *problem) {
    fprintf(stderr, "bad input: %s\n", problem);
    return 1;
}

int main(void) {
    int dice[DICE];
    char text[4];
    /* A byte-order mark may come first. */
    const int bracketed = scanf("%3[\xEF\xBB\xBF]", text) >= 0 && scanf(" %1[{[]", text) == 1;
    int i;
    for (i = 0; i < DICE; i++) {
        if (scanf("%9d ,", &dice[i]) != 1 || dice[i] < 1 || dice[i] > FACES) {
            return refuse("expected five faces from 1 to 6, as in {1, 2, 3, 2, 1}");
        }
    }
    if (bracketed && scanf(" %1[]}]", text) != 1) {
        return refuse("expected a closing bracket after the fifth die");
    }
    if (scanf(" %c", text) == 1) {
        return refuse("text after the fifth die");
    }
    printf("%d\n", getScore(dice, DICE));
    return 0;
}
