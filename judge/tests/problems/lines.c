/* Every 4x4 board of one colour: the solution against the brute force. */
#define main solution_main
#include "lines/solution.c" /* NOLINT(bugprone-suspicious-include): it has no header */
#undef main
#define main brute_main
#include "lines/brute.c" /* NOLINT(bugprone-suspicious-include) */
#undef main

int main(void) {
    static int cells[ROOM][ROOM];
    int boards = 0;
    for (; boards < 1 << 16; boards++) {
        int flat[16];
        for (int i = 0; i < 16; i++) {
            flat[i] = cells[i / 4][i % 4] = boards >> i & 1;
        }
        if (linesScore(flat, 4) != brute_score(cells, 4)) {
            printf("they differ on the board with bits %04x\n", (unsigned)boards);
            return 1;
        }
    }
    printf("%d agree\n", boards);
    return 0;
}
