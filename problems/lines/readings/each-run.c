/* Lines (Contester 50516), read another way: each run of four or more scores by itself, so a ball
 * where two runs cross counts twice. O(n^2). Standalone, to submit in place of solution.c. */

enum { MAX_SIZE = 100, SHORTEST_RUN = 4, POINTS = 2 };

/* The points of one row or column: n cells, `step` apart. */
static int lineScore(const int *board, int n, int first, int step) {
    int score = 0;
    int length = 0;
    int i;
    for (i = 0; i < n; i++) {
        const int cell = first + i * step;
        length++;
        if (i == n - 1 || board[cell + step] != board[cell]) {
            score += board[cell] != 0 && length >= SHORTEST_RUN ? POINTS * length : 0;
            length = 0;
        }
    }
    return score;
}

int linesScore(const int *board, int n) {
    int score = 0;
    int i;
    for (i = 0; i < n; i++) {
        score += lineScore(board, n, i * n, 1) + lineScore(board, n, i, n);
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
