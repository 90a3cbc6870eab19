/* A board of few colours, with runs planted in it: near the length that counts, at the edges,
 * diagonal, and crossing one another. */
#include "../kit.h"

static int board[25][25];

static void plant(int n, int row, int column, int direction, int colour) {
    static const int steps[3][2] = {{0, 1}, {1, 0}, {1, 1}};
    const int length = kit_chance(70) ? kit_random(3, 5) : kit_random(4, n);
    const int before = kit_random(0, length - 1);
    for (int k = -before; k < length - before; k++) {
        const int r = row + k * steps[direction][0];
        const int c = column + k * steps[direction][1];
        if (r >= 0 && r < n && c >= 0 && c < n) {
            board[r][c] = colour;
        }
    }
}

int main(int argc, char **argv) {
    const int n = kit_scale(kit_start(argc, argv), 4, 25);
    const int colours = kit_chance(70) ? kit_random(1, 3) : 7;
    const int first_colour = kit_random(1, 8 - colours);
    const int filled = kit_random(0, 4) * 25;
    for (int i = 0; i < n * n; i++) {
        board[i / n][i % n] = kit_chance(filled) ? first_colour + kit_random(0, colours - 1) : 0;
    }
    for (int runs = kit_random(0, n); runs > 0; runs--) {
        const int row = kit_chance(25) ? n - 1 : kit_random(0, n - 1);
        const int column = kit_chance(25) ? n - 1 : kit_random(0, n - 1);
        const int colour = first_colour + kit_random(0, colours - 1);
        const int direction = kit_random(0, 2);
        plant(n, row, column, direction, colour);
        if (direction < 2 && kit_chance(40)) {
            plant(n, row, column, 1 - direction, colour);
        }
    }
    printf("%d\n", n);
    for (int i = 0; i < n * n; i++) {
        printf("%d%c", board[i / n][i % n], i % n == n - 1 ? '\n' : ' ');
    }
    return 0;
}
