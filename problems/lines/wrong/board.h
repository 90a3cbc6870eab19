/* What the wrong solutions share, so that each shows only its mistake: it defines `vanishes`. */
#ifndef BOARD_H
#define BOARD_H

#include <stdio.h>

static int n;
static int board[25][25];

static int vanishes(int row, int column);

/* -1 outside the board. */
static inline int cell(int row, int column) {
    return row >= 0 && row < n && column >= 0 && column < n ? board[row][column] : -1;
}

/* How many cells like this one follow it in one direction. */
static inline int reach(int row, int column, int down, int right) {
    int count = 0;
    while (cell(row + (count + 1) * down, column + (count + 1) * right) == board[row][column]) {
        count++;
    }
    return count;
}

static inline int run(int row, int column, int down, int right) {
    return reach(row, column, -down, -right) + 1 + reach(row, column, down, right);
}

int main(void) {
    if (scanf("%d", &n) != 1 || n > 25) {
        return 1;
    }
    for (int i = 0; i < n * n; i++) {
        if (scanf("%d", &board[i / n][i % n]) != 1) {
            return 1;
        }
    }
    int score = 0;
    for (int i = 0; i < n * n; i++) {
        score += 2 * vanishes(i / n, i % n);
    }
    printf("%d\n", score);
    return 0;
}

#endif
