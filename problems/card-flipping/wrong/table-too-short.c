/* Verdict: WA. Its table ends at 1999, so it passes over the value 2000. */
#include "../deck.h"

enum { TABLE = 2000, ABSENT = 0, FREE, STUCK };

int main(void) {
    static int state[TABLE];
    const Deck *deck = deck_read();
    for (int side = 0; side < 2 * deck->cards; side++) {
        const int card = side / 2;
        const int value = side % 2 ? deck->backs[card] : deck->fronts[card];
        if (value < TABLE && state[value] != STUCK) {
            state[value] = deck->fronts[card] == deck->backs[card] ? STUCK : FREE;
        }
    }
    int best = 0;
    for (int value = TABLE - 1; value > 0; value--) {
        best = state[value] == FREE ? value : best;
    }
    printf("%d\n", best);
    return 0;
}
