/* The choices of one generated input: how long its lists are, and what is in them. */
#ifndef INPUT_CHOOSE_H
#define INPUT_CHOOSE_H

#include "input/bounds.h"
#include "input/content.h"
#include "input/pattern.h"

typedef struct {
    uint64_t seed;
    int size;  /* from 1 to LARGEST_SIZE */
    bool even; /* no patterns, and lengths that follow the size closely: for measuring growth */
} InputRequest;

typedef struct {
    Bounds bounds;
    Style styles[MOST_VARIABLES];
    Wide crowd; /* as in a style, for all of them */
    InputRequest request;
    Dice dice;
    bool restless; /* each list has a style of its own */
    bool greedy;   /* the first terms of a sum may take all of it */
} Chooser;

/* Picks the styles for another try at the input. */
void chooser_restyle(Chooser *chooser);
/* Proposes values for the list, each within its range, but blind to the rest of its item. */
void chooser_propose(Chooser *chooser, Content *content, Items items);
/* A value within the variable's present range: the proposed one if that fits. `setbacks` counts
 * the tries at the item that have failed, and widens the search. A length is at most `room`. */
Wide chooser_pick(Chooser *chooser, const Variable *variable, Wide proposed, int setbacks,
                  Wide room);

#endif
