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
#include <stdio.h>

enum { LAST_COLOUR = 9, DOS_END_OF_FILE = 26 };

static int refuse(const char *problem) {
    fprintf(stderr, "bad input: %s\n", problem);
    return 1;
}

int main(void) {
    static int board[MAX_SIZE * MAX_SIZE];
    char skipped[4]; /* a byte-order mark */
    int n;
    int i;
    if (scanf("%3[\xEF\xBB\xBF]", skipped) < 0 || scanf("%9d", &n) != 1 || n < 1 || n > MAX_SIZE) {
        return refuse("expected a size from 1 to 100");
    }
    for (i = 0; i < n * n; i++) {
        if (scanf("%9d", &board[i]) != 1 || board[i] < 0 || board[i] > LAST_COLOUR) {
            return refuse("expected n rows of n colours from 0 to 9");
        }
    }
    if (scanf(" %c", skipped) == 1 && skipped[0] != DOS_END_OF_FILE) {
        return refuse("text after the board");
    }
    printf("%d\n", linesScore(board, n));
    return 0;
}
