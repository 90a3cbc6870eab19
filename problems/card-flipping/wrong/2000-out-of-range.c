/* Verdict: WA. Its bounds check is off by one, so it gives up on any deck with the value 2000. */
#include "../deck.h"

enum { TABLE = 2000 };

int main(void) {
    static int present[TABLE];
    static int stuck[TABLE];
    const Deck *deck = deck_read();
    for (int i = 0; i < deck->cards; i++) {
        if (deck->fronts[i] >= TABLE || deck->backs[i] >= TABLE) {
            puts("0");
            return 0;
        }
        present[deck->fronts[i]] = present[deck->backs[i]] = 1;
        stuck[deck->fronts[i]] |= deck->fronts[i] == deck->backs[i];
    }
    int value = 1;
    while (value < TABLE && (!present[value] || stuck[value])) {
        value++;
    }
    printf("%d\n", value < TABLE ? value : 0);
    return 0;
}
