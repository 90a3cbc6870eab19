/* Verdict: WA. It looks for the answer only among the fronts. */
#include "../deck.h"

int main(void) {
    const Deck *deck = deck_read();
    int best = 0;
    for (int i = 0; i < deck->cards; i++) {
        int stuck = 0;
        for (int j = 0; j < deck->cards; j++) {
            stuck |= deck->fronts[j] == deck->fronts[i] && deck->backs[j] == deck->fronts[i];
        }
        best = !stuck && (best == 0 || deck->fronts[i] < best) ? deck->fronts[i] : best;
    }
    printf("%d\n", best);
    return 0;
}
