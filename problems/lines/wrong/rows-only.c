/* Verdict: WA. It misses the runs in columns. */
#include "board.h"

static int vanishes(int row, int column) {
    return board[row][column] != 0 && run(row, column, 0, 1) >= 4;
}
