/* Trees and graphs: paths, stars, caterpillars, binary and random trees, and edges beyond them. */
#ifndef INPUT_GRAPH_H
#define INPUT_GRAPH_H

#include "input/bounds.h"
#include "input/content.h"
#include "input/pattern.h"

/* Fills the list of a GRAPH or PARENTS property. Its length keeps the clauses that come with that.
 */
void graph_fill(Dice *dice, const Bounds *bounds, const Property *property, Content *content,
                Items items);

#endif
