/* By the definition: try every set of flips, and look at what lies face down. A deck too large for
 * that is searched number by number, turning each card so as to hide the number if it can. */
#include "deck.h"

static int shows(const Deck *deck, const int *flipped, int number) {
    int found = 0;
    for (int i = 0; i < deck->cards; i++) {
        found |= (flipped[i] ? deck->backs[i] : deck->fronts[i]) == number;
    }
    return found;
}

static int by_every_subset(const Deck *deck) {
    int best = 0;
    int flipped[DECK_ROOM];
    for (unsigned subset = 0; subset < 1U << deck->cards; subset++) {
        for (int i = 0; i < deck->cards; i++) {
            flipped[i] = (int)(subset >> i & 1);
        }
        for (int i = 0; i < deck->cards; i++) {
            const int down = flipped[i] ? deck->fronts[i] : deck->backs[i];
            if ((best == 0 || down < best) && !shows(deck, flipped, down)) {
                best = down;
            }
        }
    }
    return best;
}

static int by_every_number(const Deck *deck) {
    int best = 0;
    int flipped[DECK_ROOM];
    for (int side = 0; side < 2 * deck->cards; side++) {
        const int number = (side % 2 ? deck->backs : deck->fronts)[side / 2];
        if (best != 0 && number >= best) {
            continue;
        }
        for (int i = 0; i < deck->cards; i++) {
            flipped[i] = deck->fronts[i] == number;
        }
        best = shows(deck, flipped, number) ? best : number;
    }
    return best;
}

int main(void) {
    const Deck *deck = deck_read();
    printf("%d\n", deck->cards <= 12 ? by_every_subset(deck) : by_every_number(deck));
    return 0;
}
