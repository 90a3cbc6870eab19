/* Plain reading of a valid deck, for the brute force and the wrong solutions. */
#ifndef DECK_H
#define DECK_H

#include <stdio.h>

enum { DECK_ROOM = 1000 };

typedef struct {
    int cards;
    int fronts[DECK_ROOM];
    int backs[DECK_ROOM];
} Deck;

static inline int deck_read_list(int *values) {
    int count = 0;
    for (int byte = getchar(); byte != '[' && byte != EOF;) {
        byte = getchar();
    }
    while (count < DECK_ROOM && scanf("%d,", &values[count]) == 1) {
        count++;
    }
    return count;
}

static inline const Deck *deck_read(void) {
    static Deck deck;
    deck.cards = deck_read_list(deck.fronts);
    deck_read_list(deck.backs);
    return &deck;
}

#endif
