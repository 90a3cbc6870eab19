/* By the definition: mark every window of four equal balls, then count the marks. */
#include <stdio.h>

enum { ROOM = 100 };

static int brute_score(int cells[ROOM][ROOM], int n) {
    static int marked[ROOM][ROOM];
    for (int i = 0; i < n * n; i++) {
        marked[i / n][i % n] = 0;
    }
    for (int a = 0; a < n; a++) {
        for (int b = 0; b + 4 <= n; b++) {
            int row_window = cells[a][b] != 0;
            int column_window = cells[b][a] != 0;
            for (int k = 1; k < 4; k++) {
                row_window &= cells[a][b + k] == cells[a][b];
                column_window &= cells[b + k][a] == cells[b][a];
            }
            for (int k = 0; k < 4; k++) {
                marked[a][b + k] |= row_window;
                marked[b + k][a] |= column_window;
            }
        }
    }
    int balls = 0;
    for (int i = 0; i < n * n; i++) {
        balls += marked[i / n][i % n];
    }
    return 2 * balls;
}

int main(void) {
    static int cells[ROOM][ROOM];
    int n;
    if (scanf("%d", &n) != 1 || n > ROOM) {
        return 1;
    }
    for (int i = 0; i < n * n; i++) {
        if (scanf("%d", &cells[i / n][i % n]) != 1) {
            return 1;
        }
    }
    printf("%d\n", brute_score(cells, n));
    return 0;
}
