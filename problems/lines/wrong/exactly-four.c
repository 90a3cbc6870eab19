/* Verdict: WA. It misses the runs of five or more. */
#include "board.h"

static int vanishes(int row, int column) {
    return board[row][column] != 0 && (run(row, column, 0, 1) == 4 || run(row, column, 1, 0) == 4);
}
