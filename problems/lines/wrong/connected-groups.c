/* Verdict: WA. It removes any four touching balls, straight or not: 58 on the sample. */
#include "board.h"

static int visited[25][25];

static int group(int row, int column, int colour, int visit) {
    if (cell(row, column) != colour || visited[row][column] == visit) {
        return 0;
    }
    visited[row][column] = visit;
    return 1 + group(row - 1, column, colour, visit) + group(row + 1, column, colour, visit) +
           group(row, column - 1, colour, visit) + group(row, column + 1, colour, visit);
}

static int vanishes(int row, int column) {
    return board[row][column] != 0 &&
           group(row, column, board[row][column], 1 + row * n + column) >= 4;
}
