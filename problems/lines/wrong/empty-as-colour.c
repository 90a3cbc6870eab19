/* Verdict: WA. It takes empty cells for balls of colour 0. */
#include "board.h"

static int vanishes(int row, int column) {
    return run(row, column, 0, 1) >= 4 || run(row, column, 1, 0) >= 4;
}
