/* Card Flipping Game (LeetCode 822): the least number that can lie face down while no card shows
 * it. A number on both sides of one card always shows; any other can be hidden. So sort the numbers
 * of the first kind, and take the least number that is not among them. O(n log n) on every input.
 * Tested on all decks of up to four cards with values 1 to 4, against trying every set of flips. */
#include <stdlib.h>

static void siftDown(int *heap, int size, int parent) {
    const int value = heap[parent];
    int child;
    while ((child = 2 * parent + 1) < size) {
        child += child + 1 < size && heap[child + 1] > heap[child];
        if (heap[child] <= value) {
            break;
        }
        heap[parent] = heap[child];
        parent = child;
    }
    heap[parent] = value;
}

/* Heapsort, because some C libraries' qsort is quadratic on a bad input. */
static void sortValues(int *values, int size) {
    int i;
    for (i = size / 2 - 1; i >= 0; i--) {
        siftDown(values, size, i);
    }
    for (i = size - 1; i > 0; i--) {
        const int largest = values[0];
        values[0] = values[i];
        values[i] = largest;
        siftDown(values, i, 0);
    }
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
    int *stuck = (int *)malloc(((size_t)cards + 1) * sizeof(int));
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
    sortValues(stuck, stuckCount);
    for (i = 0; i < 2 * cards; i++) {
        const int value = i < cards ? fronts[i] : backs[i - cards];
        if ((best == 0 || value < best) && !contains(stuck, stuckCount, value)) {
            best = value;
        }
    }
    free(stuck);
    return best;
}

/* ---- Input and output ---- */
#include <ctype.h>
#include <limits.h>
#include <stdio.h>

enum { MAX_CARDS = 1000000 };

static int next; /* the first byte that is not used up */

/* Like getchar, but without a library call for each byte: a million cards are 20 MB. */
static int readByte(void) {
    static unsigned char block[4096];
    static size_t at;
    static size_t length;
    if (at == length) {
        at = 0;
        length = fread(block, 1, sizeof block, stdin);
    }
    return at < length ? block[at++] : EOF;
}

static void require(int holds, const char *problem) {
    if (!holds) {
        fprintf(stderr, "bad input: %s\n", problem);
        exit(1);
    }
}

/* Passes any white space, then `wanted` if that comes next. */
static int take(int wanted) {
    while (isspace(next)) {
        next = readByte();
    }
    if (next != wanted) {
        return 0;
    }
    next = readByte();
    return 1;
}

static int readValue(void) {
    int value = 0;
    require(!take(EOF), "it ends inside a list");
    require(next != '-', "a negative number");
    require(isdigit(next), "something other than a number in a list");
    for (; isdigit(next); next = readByte()) {
        require(value <= (INT_MAX - (next - '0')) / 10, "a number too large for an int");
        value = value * 10 + (next - '0');
    }
    require(next != '.' && !isalpha(next), "a value that is not a whole number");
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
        if (count > 0) {
            take(',');
        }
        values[count++] = readValue();
    }
    return count;
}

int main(void) {
    static int fronts[MAX_CARDS];
    static int backs[MAX_CARDS];
    int cards;
    int answer;
    next = readByte();
    require(!take(0xEF) || (take(0xBB) && take(0xBF)), "a damaged byte-order mark");
    require(!take(EOF), "it is empty");
    cards = readList(fronts);
    take(',');
    require(readList(backs) == cards, "the two lists have different lengths");
    require(take(EOF), "text after the second list");
    answer = flipgame(fronts, cards, backs, cards);
    require(answer >= 0, "too many cards for the memory that is left");
    printf("%d\n", answer);
    return 0;
}
