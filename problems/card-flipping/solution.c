/* Card Flipping Game (LeetCode 822): the least number that can lie face down while no card shows
 * it. A number on both sides of one card is stuck: it always shows. Any other can be hidden. So
 * sort the stuck numbers, and take the least number that is not among them. O(n log n). Tested on
 * all decks of up to four cards with values 1 to 4, against trying every set of flips. */
#include <stdlib.h>

static int ascending(const void *left, const void *right) {
    return (*(const int *)left > *(const int *)right) - (*(const int *)left < *(const int *)right);
}

/* Returns 0 when no number can be hidden, and -1 when there is no memory. */
int flipgame(int *fronts, int frontsSize, int *backs, int backsSize) {
    int *stuck = (int *)malloc(((size_t)frontsSize + 1) * sizeof(int));
    size_t count = 0;
    int best = 0;
    int i;
    if (stuck == NULL) {
        return -1;
    }
    for (i = 0; i < frontsSize; i++) {
        if (fronts[i] == backs[i]) {
            stuck[count++] = fronts[i];
        }
    }
    qsort(stuck, count, sizeof(int), ascending);
    for (i = 0; i < frontsSize + backsSize; i++) {
        const int number = i < frontsSize ? fronts[i] : backs[i - frontsSize];
        if ((best == 0 || number < best) &&
            !bsearch(&number, stuck, count, sizeof(int), ascending)) {
            best = number;
        }
    }
    free(stuck);
    return best;
}

/* ---- Input and output ---- */
#include <limits.h>
#include <stdio.h>

enum { MAX_CARDS = 1000000 };

static void require(int holds, const char *expected) {
    if (!holds) {
        fprintf(stderr, "bad input: expected %s\n", expected);
        exit(1);
    }
}

/* Reads "[1, 2]", with or without a label such as "fronts =" before it. Returns its length. */
static int readList(int *values) {
    char text[64];
    int count = 0;
    require(scanf(" %63[\xEF\xBB\xBF"
                  "frontsback=, \t\r\n]",
                  text) >= 0 &&
                scanf(" %1[[{]", text) == 1,
            "two lists in brackets");
    while (scanf(" %18[0-9] ,", text) == 1) {
        const double value = strtod(text, NULL); /* a long may be no wider than an int */
        require(value >= 1 && value <= INT_MAX, "numbers from 1 to 2147483647");
        require(count < MAX_CARDS, "at most 1000000 cards");
        values[count++] = (int)value;
    }
    require(scanf("%1[]}]", text) == 1, "a positive whole number or a closing bracket");
    return count;
}

int main(void) {
    static int fronts[MAX_CARDS];
    static int backs[MAX_CARDS];
    const int cards = readList(fronts);
    int answer;
    char extra;
    require(readList(backs) == cards, "two lists of the same length");
    require(scanf(" %c", &extra) != 1, "nothing after the second list");
    answer = flipgame(fronts, cards, backs, cards);
    require(answer >= 0, "fewer cards, for the memory that is left");
    printf("%d\n", answer);
    return 0;
}
