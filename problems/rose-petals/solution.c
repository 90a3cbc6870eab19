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
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>

enum { DICE = 5, FACES = 6 };

static int next; /* the first byte that is not used up */

static void require(int holds, const char *problem) {
    if (!holds) {
        fprintf(stderr, "bad input: %s\n", problem);
        exit(1);
    }
}

/* Passes any white space, then `wanted` if that comes next. */
static int take(int wanted) {
    while (isspace(next)) {
        next = getchar();
    }
    if (next != wanted) {
        return 0;
    }
    next = getchar();
    return 1;
}

static int readFace(void) {
    int face = 0;
    require(!take(EOF), "it ends before the fifth die");
    require(next != '}' && next != ']', "fewer than five dice");
    require(next != '-', "a negative number, where a face from 1 to 6 belongs");
    require(isdigit(next), "something other than a number, where a face belongs");
    for (; isdigit(next) && face <= FACES; next = getchar()) {
        face = face * 10 + (next - '0');
    }
    require(face >= 1 && face <= FACES, "a face outside 1 to 6");
    require(next != '.' && !isalpha(next), "a face that is not a whole number");
    return face;
}

int main(void) {
    int dice[DICE];
    int closer;
    int i;
    next = getchar();
    require(!take(0xEF) || (take(0xBB) && take(0xBF)), "a damaged byte-order mark");
    require(!take(EOF), "it is empty");
    closer = take('{') ? '}' : take('[') ? ']' : EOF;
    for (i = 0; i < DICE; i++) {
        dice[i] = readFace();
        take(',');
    }
    require(take(closer), next == EOF ? "it ends before the closing bracket"
                                      : "more than five dice, or a stray character after them");
    require(take(EOF), "text after the dice");
    printf("%d\n", getScore(dice, DICE));
    return 0;
}
