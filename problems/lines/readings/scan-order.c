/* Lines (Contester 50516), read another way: a scan from the upper left removes each run as it
 * meets it, a row's before a column's, so the first of two crossing runs breaks the second.
 * O(n^2). Standalone, to submit in place of solution.c. */

enum { MAX_SIZE = 100, SHORTEST_RUN = 4, POINTS = 2 };

/* Removes the run that starts at `first`, if it is long enough, and returns its points.
 * The line has `room` cells from there on, `step` apart. */
static int removeRun(int *board, int first, int step, int room) {
    int length = 0;
    int i;
    while (length < room && board[first] != 0 && board[first + length * step] == board[first]) {
        length++;
    }
    if (length < SHORTEST_RUN) {
        return 0;
    }
    for (i = 0; i < length; i++) {
        board[first + i * step] = 0;
    }
    return POINTS * length;
}

int linesScore(int *board, int n) {
    int score = 0;
    int cell;
    for (cell = 0; cell < n * n; cell++) {
        score += removeRun(board, cell, 1, n - cell % n);
        score += removeRun(board, cell, n, n - cell / n);
    }
    return score;
}

/* ---- Input and output ---- */
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>

enum { LAST_COLOUR = 9, DOS_END_OF_FILE = 26 };

static int next; /* the first byte that is not used up */

static void require(int holds, const char *problem) {
    if (!holds) {
        fprintf(stderr, "bad input: %s\n", problem);
        exit(1);
    }
}

static int atEnd(void) {
    while (isspace(next) || next == DOS_END_OF_FILE) {
        next = getchar();
    }
    return next == EOF;
}

static int readNumber(int least, int most, const char *outOfRange) {
    int number = 0;
    require(!atEnd(), "it ends before the board is complete");
    require(next != '-', "a negative number");
    require(isdigit(next), "something other than a number");
    for (; isdigit(next) && number <= most; next = getchar()) {
        number = number * 10 + (next - '0');
    }
    require(number >= least && number <= most, outOfRange);
    require(!isgraph(next), "something other than a whole number");
    return number;
}

int main(void) {
    static int board[MAX_SIZE * MAX_SIZE];
    int n;
    int i;
    next = getchar();
    if (next == 0xEF && getchar() == 0xBB && getchar() == 0xBF) { /* a byte-order mark */
        next = getchar();
    }
    require(!atEnd(), "it is empty");
    n = readNumber(1, MAX_SIZE, "a size outside 1 to 100");
    for (i = 0; i < n * n; i++) {
        board[i] = readNumber(0, LAST_COLOUR, "a colour outside 0 to 9");
    }
    require(atEnd(), "text after the board");
    printf("%d\n", linesScore(board, n));
    return 0;
}
