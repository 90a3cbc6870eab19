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

/* Returns `value` if it is not stuck and beats `best`, and else `best`, which is 0 at first. */
static int improve(int best, int value, const int *stuck, int stuckCount) {
    return (best == 0 || value < best) && !contains(stuck, stuckCount, value) ? value : best;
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
    for (i = 0; i < cards; i++) {
        if (fronts[i] != backs[i]) {
            best = improve(best, fronts[i], sorted, stuckCount);
            best = improve(best, backs[i], sorted, stuckCount);
        }
    }
    free(stuck);
    return best;
}

/* ---- Input and output ---- */
#include <limits.h>
#include <stdio.h>

enum { MAX_CARDS = 1000000 };

/* The input is read in blocks, since a million cards are 20 MB. A 0 follows each block, so a scan
 * stops there without a test of its own. */
static unsigned char block[4096 + 1];
static const unsigned char *at = block; /* the first byte that is not used up */
static const unsigned char *end = block;

static int refill(void) {
    const size_t length = fread(block, 1, sizeof block - 1, stdin);
    block[length] = 0;
    at = block;
    end = block + length;
    return length > 0;
}

static void require(int holds, const char *problem) {
    if (!holds) {
        fprintf(stderr, "bad input: %s\n", problem);
        exit(1);
    }
}

/* Passes any white space, and returns the byte after it or EOF. */
static int peek(void) {
    do {
        while (*at == ' ' || (*at >= '\t' && *at <= '\r')) {
            at++;
        }
    } while (at == end && refill());
    return at < end ? *at : EOF;
}

/* Passes any white space, then `wanted` if that comes next. */
static int take(int wanted) {
    const int found = peek() == wanted;
    at += found;
    return found;
}

static int readValue(void) {
    int value = 0;
    require(at < end, "it ends inside a list");
    require(*at != '-', "a negative number");
    require(*at >= '0' && *at <= '9', "something other than a number in a list");
    do {
        const unsigned char *digit = at;
        for (; *digit >= '0' && *digit <= '9'; digit++) {
            require(value < INT_MAX / 10 || value <= (INT_MAX - (*digit - '0')) / 10,
                    "a number too large for an int");
            value = value * 10 + (*digit - '0');
        }
        at = digit;
    } while (at == end && refill());
    require(*at != '.', "a value that is not a whole number");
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
    require(peek() != EOF, "it ends before the second list");
    closer = take('[') ? ']' : take('{') ? '}' : EOF;
    require(*label == '\0' && closer != EOF, "something other than a list in brackets");
    while (peek() != closer) {
        require(count < MAX_CARDS, "more than 1000000 cards");
        values[count++] = readValue();
        if (*at == ',' || peek() == ',') { /* the first test spares most values a call */
            at++;
        }
    }
    take(closer);
    return count;
}

int main(void) {
    static int fronts[2 * MAX_CARDS]; /* the backs follow them */
    int *backs;
    int cards;
    int answer;
    require(!take(0xEF) || (take(0xBB) && take(0xBF)), "a damaged byte-order mark");
    require(peek() != EOF, "it is empty");
    cards = readList(fronts);
    backs = fronts + cards;
    take(',');
    require(readList(backs) == cards, "the two lists have different lengths");
    require(peek() == EOF, "text after the second list");
    answer = flipgame(fronts, cards, backs, cards);
    require(answer >= 0, "too many cards for the memory that is left");
    printf("%d\n", answer);
    return 0;
}
