/* What is left of a list, a permutation, a tree or a graph when a size is cut. */
#ifndef INPUT_REMNANT_H
#define INPUT_REMNANT_H

#include "input/content.h"

/* Of `total` things, counted from 0, `count` go, from `position` on. */
typedef struct {
    Wide total;
    Wide position;
    Wide count;
} Cut;

/* A thing's number afterwards; for one that goes, that of the one before. */
Wide cut_renumber(Cut cut, Wide number);

typedef struct {
    size_t count;
    size_t *sources; /* each item's position in the old list */
    /* New values for up to four variables, by the new positions. */
    const Variable *variables[4];
    Wide *values[4];
} Remnant;

Remnant remnant_of_list(size_t old_count, size_t count, Cut cut);
/* A node that goes is merged into a neighbour, so a tree stays a tree. */
Remnant remnant_of_graph(const Content *content, const Property *property, Items items, Cut cut);
/* Numbers the values that are left from `first` up, in their order. */
void remnant_rank(Remnant *remnant, const Variable *variable, const Wide *old_values, Wide first);
void remnant_free(Remnant *remnant);

#endif
