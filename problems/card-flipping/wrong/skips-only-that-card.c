/* Verdict: WA. It skips a card with equal sides, but takes the same number from another card. */
#include "../deck.h"

int main(void) {
    const Deck *deck = deck_read();
    int best = 0;
    for (int i = 0; i < deck->cards; i++) {
        const int less = deck->fronts[i] < deck->backs[i] ? deck->fronts[i] : deck->backs[i];
        if (deck->fronts[i] != deck->backs[i] && (best == 0 || less < best)) {
            best = less;
        }
    }
    printf("%d\n", best);
    return 0;
}
