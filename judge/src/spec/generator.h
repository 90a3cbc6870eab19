/* What the files that generate an input share. A request gives the same input on every machine, and
 * C leaves the order of arguments open: draw at most once in a statement. */
#ifndef SPEC_GENERATOR_H
#define SPEC_GENERATOR_H

#include "spec/internal.h"

/* ---- patterns.c */

typedef enum {
    PATTERN_UNIFORM,
    PATTERN_MAGNITUDES,
    PATTERN_RISING,
    PATTERN_FALLING,
    PATTERN_MIRRORED,
    PATTERN_CONSECUTIVE,
    PATTERN_FEW, /* from here on, a value that does not fit is moved to the nearest that does */
    PATTERN_MOSTLY_ONE,
    PATTERN_PERIODIC,
    PATTERN_EQUAL,
    PATTERN_EXTREMES,
    PATTERN_HIGHEST,
    PATTERN_LOWEST,
} Pattern;

typedef struct {
    Pattern pattern;
    int size;
    Rng common; /* gives the values that a pattern repeats, the same in every row */
    Wide reach; /* if not 0, values are within this of the centre, whatever the size */
    Wide centre;
    bool edges; /* each value is an edge_value; a string is made of pieces of the two words */
    const char *words[2];
} Style;

/* How much of a span an input of this size uses: `size` up to SMALL_SIZE, then growing by a steady
 * factor to all of it at LARGEST_SIZE. */
Wide size_share(Wide span, int size);
/* The part of a range that the style takes its values from, widened to hold `least` values. */
Range style_window(const Style *style, Range range, Wide least);
Style random_style(Rng *rng, int size);
/* Changes little, so that the values meet the EXCEPTIONS among the flags. */
void make_exception(Rng *rng, Range range, unsigned flags, Wide *values, size_t count);
/* `flags` may ask for DISTINCT, ASCENDING and DESCENDING. */
void fill_values(Rng *rng, Style style, Range range, unsigned flags, Wide *values, size_t count);

/* ---- graphs.c */

/* Fills the list of a GRAPH or PARENTS property, whose length keeps the clauses that come with
 * that. */
void fill_graph(Rng *rng, const Bounds *bounds, const Property *property, Content *content,
                Items items);

/* ---- trends.c: Lists that rules between neighbours make rise or fall, as R_i < L_{i+1} does. */

typedef struct {
    unsigned order; /* ASCENDING, DESCENDING or 0 */
    Wide step;      /* the least change from one item to the next */
} Trend;

/* Sets the trends of the list's variables, which are indexed by their ids. */
void find_trends(const Bounds *bounds, const Scope *list, Trend *trends);
/* Narrows the variables of an item to what leaves room for the `later` ones. False if nothing does.
 */
bool leave_room(Bounds *bounds, const Scope *list, const Trend *trends, size_t later);

/* ---- styles.c */

typedef struct {
    InputRequest request; /* its hints are never NULL */
    Rng rng;
    Content content;
    Bounds bounds;
    Style styles[MOST_VARIABLES];
    Trend trends[MOST_VARIABLES];
    uint64_t theme;      /* the seed of what the styles of one input share */
    bool style_per_list; /* each inner list gets a style of its own */
    bool greedy;         /* the first terms of a sum may take all of it */
    bool all_equal;      /* each list repeats one value, and sizes repeat the first */
    Wide first_size;
    VariableSet placed; /* the counts that are met after their lists are made */
    HashSet seen[MOST_PROPERTIES];
    Text scratch;
    int64_t work;
    size_t steps;
    int retries; /* of the whole input */
    bool too_large;
    bool cut_short; /* a size is less than its constraints allow */
} Generator;

void pick_styles(Generator *generator);
/* Gives each variable of the list values within its range, without regard to the rest of their
 * items. */
void propose_values(Generator *generator, Items items);

/* ---- choose.c */

/* The largest value of a size that lets the other sizes be their largest: of H if H*W is bounded,
 * or of the number of tests if sum(N) is. */
Wide fair_maximum(const Generator *generator, const Variable *variable);
/* A value within the variable's present range: the proposed one if that fits. More `retries` of the
 * item widen the search. A length is at most `budget`. */
Wide pick_value(Generator *generator, const Variable *variable, Wide proposed, int retries,
                Wide budget);

#endif
