/* Lines (Contester 50516, by Ibrahim Mesecan): two points for each ball in a straight run of four
 * or more of one colour, in a row or a column. A ball in two runs counts once.
 * A ball vanishes if the run through it, across or down, is long enough. O(n^2).
 * Tested on all 65,536 4x4 boards of one colour, and on random boards, against a brute force. */

enum { MAX_SIZE = 100, SHORTEST_RUN = 4, POINTS = 2 };

/* How many balls like the one at (row, column) follow it in one direction; three are enough. */
static int alike(const int *board, int n, int row, int column, int down, int right) {
    const int colour = board[row * n + column];
    int count;
    for (count = 0; count < SHORTEST_RUN - 1; count++) {
        row += down;
        column += right;
        if (row < 0 || row >= n || column < 0 || column >= n || board[row * n + column] != colour) {
            break;
        }
    }
    return count;
}

/* `board` holds n rows of n cells; 0 is an empty cell. */
int linesScore(const int *board, int n) {
    int score = 0;
    int r;
    int c;
    for (r = 0; r < n; r++) {
        for (c = 0; c < n; c++) {
            const int across = alike(board, n, r, c, 0, -1) + 1 + alike(board, n, r, c, 0, 1);
            const int down = alike(board, n, r, c, -1, 0) + 1 + alike(board, n, r, c, 1, 0);
            if (board[r * n + c] != 0 && (across >= SHORTEST_RUN || down >= SHORTEST_RUN)) {
                score += POINTS;
            }
        }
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
