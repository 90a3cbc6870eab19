/* Verdict: WA. It scores a run on meeting the next colour, which a run at the edge never does. */
#include "board.h"

static int vanishes(int row, int column) {
    return board[row][column] != 0 &&
           ((run(row, column, 0, 1) >= 4 && column + reach(row, column, 0, 1) < n - 1) ||
            (run(row, column, 1, 0) >= 4 && row + reach(row, column, 1, 0) < n - 1));
}
