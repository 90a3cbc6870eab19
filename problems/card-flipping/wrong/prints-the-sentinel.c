/* Verdict: WA. When no number can be hidden, it prints its starting value instead of 0. */
#include "../deck.h"

#include <limits.h>

int main(void) {
    static int stuck[2001];
    const Deck *deck = deck_read();
    for (int i = 0; i < deck->cards; i++) {
        stuck[deck->fronts[i]] |= deck->fronts[i] == deck->backs[i];
    }
    int best = INT_MAX;
    for (int i = 0; i < deck->cards; i++) {
        best = !stuck[deck->fronts[i]] && deck->fronts[i] < best ? deck->fronts[i] : best;
        best = !stuck[deck->backs[i]] && deck->backs[i] < best ? deck->backs[i] : best;
    }
    printf("%d\n", best);
    return 0;
}
