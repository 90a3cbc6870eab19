/* Every roll of five dice: the solution against the brute force. */
#define main solution_main
#include "rose-petals/solution.c" /* NOLINT(bugprone-suspicious-include): it has no header */
#undef main
#define main brute_main
#include "rose-petals/brute.c" /* NOLINT(bugprone-suspicious-include) */
#undef main

int main(void) {
    int rolls = 0;
    for (; rolls < 6 * 6 * 6 * 6 * 6; rolls++) {
        int dice[5];
        for (int i = 0, rest = rolls; i < 5; i++, rest /= 6) {
            dice[i] = 1 + rest % 6;
        }
        if (getScore(dice, 5) != brute_score(dice)) {
            printf("they differ on roll %d\n", rolls);
            return 1;
        }
    }
    printf("%d agree\n", rolls);
    return 0;
}
