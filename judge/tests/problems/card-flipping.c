/* Every deck of up to four cards with values 1 to 4: the solution against both brute forces. */
#define main solution_main
#include "card-flipping/solution.c" /* NOLINT(bugprone-suspicious-include): it has no header */
#undef main
#define main brute_main
#include "card-flipping/brute.c" /* NOLINT(bugprone-suspicious-include) */
#undef main

int main(void) {
    static Deck deck;
    int decks = 0;
    for (deck.cards = 1; deck.cards <= 4; deck.cards++) {
        for (int bits = 0; bits < 1 << 4 * deck.cards; bits++, decks++) {
            for (int i = 0; i < deck.cards; i++) {
                deck.fronts[i] = 1 + (bits >> 4 * i & 3);
                deck.backs[i] = 1 + (bits >> (4 * i + 2) & 3);
            }
            const int wanted = by_every_subset(&deck);
            if (by_every_number(&deck) != wanted ||
                flipgame(deck.fronts, deck.cards, deck.backs, deck.cards) != wanted) {
                printf("they differ on %d cards with bits %x\n", deck.cards, (unsigned)bits);
                return 1;
            }
        }
    }
    printf("%d agree\n", decks);
    return 0;
}
