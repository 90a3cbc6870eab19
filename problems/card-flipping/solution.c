/* Card Flipping Game (LeetCode 822): the least number that can lie face down while no card shows
 * it. A number on both sides of one card always shows; any other can be hidden. So sort the numbers
 * of the first kind, and take the least number that is not among them. O(n log n) on every input.
 * Tested on all decks of up to four cards with values 1 to 4, against trying every set of flips. */
#include <stdlib.h>

/* Radix sort, a byte at a time: unlike qsort it has no slow input. `spare` is as long as `values`,
 * and the result is in one of the two. */
static const int *sortValues(int *values, int *spare, int size) {
    int allBits = 0;
    int shift;
    int i;
    for (i = 0; i < size; i++) {
        allBits |= values[i];
    }
    for (shift = 0; shift < 32 && allBits >> shift != 0; shift += 8) {
        int *const sorted = spare;
        int start[257] = {0};
        for (i = 0; i < size; i++) {
            start[(values[i] >> shift & 255) + 1]++;
        }
        for (i = 1; i < 256; i++) {
            start[i] += start[i - 1];
        }
        for (i = 0; i < size; i++) {
            sorted[start[values[i] >> shift & 255]++] = values[i];
        }
        spare = values;
        values = sorted;
    }
    return values;
}

static int contains(const int *sorted, int size, int value) {
    int first = 0;
    while (size > 1) {
        const int half = size / 2;
        first += sorted[first + half] <= value ? half : 0;
        size -= half;
    }
    return size == 1 && sorted[first] == value;
}

/* Returns 0 when no number can be hidden, and -1 when there is no memory. */
int flipgame(int *fronts, int frontsSize, int *backs, int backsSize) {
    const int cards = frontsSize < backsSize ? frontsSize : backsSize;
    int *stuck = (int *)malloc((2 * (size_t)cards + 1) * sizeof(int));
    const int *sorted;
    int stuckCount = 0;
    int best = 0;
    int i;
    if (stuck == NULL) {
        return -1;
    }
    for (i = 0; i < cards; i++) {
        if (fronts[i] == backs[i]) {
            stuck[stuckCount++] = fronts[i];
        }
    }
    sorted = sortValues(stuck, stuck + stuckCount, stuckCount);
    for (i = 0; i < 2 * cards; i++) {
        const int value = i % 2 == 0 ? fronts[i / 2] : backs[i / 2];
        if ((best == 0 || value < best) && fronts[i / 2] != backs[i / 2] &&
            !contains(sorted, stuckCount, value)) {
            best = value;
        }
    }
    free(stuck);
    return best;
}

/* ---- Input and output ---- */
#include <limits.h>
#include <stdio.h>

enum { MAX_CARDS = 1000000 };

static unsigned char block[16384];
static size_t blockAt;
static size_t blockLength;
static int next; /* the first byte that is not used up */

static int refill(void) {
    blockLength = fread(block, 1, sizeof block, stdin);
    blockAt = 1;
    return blockLength > 0 ? block[0] : EOF;
}

/* Like getchar, but without a call for each byte: a million cards are 20 MB. */
#define READ_BYTE() (blockAt < blockLength ? block[blockAt++] : refill())

static void require(int holds, const char *problem) {
    if (!holds) {
        fprintf(stderr, "bad input: %s\n", problem);
        exit(1);
    }
}

/* Passes any white space, then `wanted` if that comes next. */
static int take(int wanted) {
    while (next == ' ' || (next >= '\t' && next <= '\r')) {
        next = READ_BYTE();
    }
    if (next != wanted) {
        return 0;
    }
    next = READ_BYTE();
    return 1;
}

static int readValue(void) {
    int value = 0;
    int byte = next;
    require(byte != EOF, "it ends inside a list");
    require(byte != '-', "a negative number");
    require(byte >= '0' && byte <= '9', "something other than a number in a list");
    for (; byte >= '0' && byte <= '9'; byte = READ_BYTE()) {
        require(value < INT_MAX / 10 || value <= (INT_MAX - (byte - '0')) / 10,
                "a number too large for an int");
        value = value * 10 + (byte - '0');
    }
    next = byte;
    require(byte != '.', "a value that is not a whole number");
    require(value > 0, "the value 0; values are positive");
    return value;
}

/* Reads "[1, 2]", with or without "fronts =" or "backs =" before it. Returns its length. */
static int readList(int *values) {
    const char *label = take('f') ? "ronts=" : take('b') ? "acks=" : "";
    int count = 0;
    int closer;
    while (*label != '\0' && take(*label)) {
        label++;
    }
    require(!take(EOF), "it ends before the second list");
    closer = take('[') ? ']' : take('{') ? '}' : EOF;
    require(*label == '\0' && closer != EOF, "something other than a list in brackets");
    while (!take(closer)) {
        require(count < MAX_CARDS, "more than 1000000 cards");
        values[count++] = readValue();
        take(',');
    }
    return count;
}

int main(void) {
    static int fronts[2 * MAX_CARDS]; /* the backs follow them */
    int *backs;
    int cards;
    int answer;
    next = READ_BYTE();
    require(!take(0xEF) || (take(0xBB) && take(0xBF)), "a damaged byte-order mark");
    require(!take(EOF), "it is empty");
    cards = readList(fronts);
    backs = fronts + cards;
    take(',');
    require(readList(backs) == cards, "the two lists have different lengths");
    require(take(EOF), "text after the second list");
    answer = flipgame(fronts, cards, backs, cards);
    require(answer >= 0, "too many cards for the memory that is left");
    printf("%d\n", answer);
    return 0;
}
