/* Seeded numbers, the same on every machine, in the patterns that problem setters use. */
#ifndef INPUT_PATTERN_H
#define INPUT_PATTERN_H

#include "input/spec.h"

enum { SMALL_SIZE = 10, LARGEST_SIZE = 100 };

typedef struct {
    uint64_t state;
} Dice;

/* C leaves the order of a call's arguments open, so roll at most once in a statement. */
uint64_t dice_below(Dice *dice, uint64_t bound);
Wide dice_within(Dice *dice, Range range);
/* As likely to have few digits more than the range's low end as many. */
Wide dice_any_magnitude(Dice *dice, Range range);
void dice_shuffle(Dice *dice, Wide *values, size_t count);

/* How much of a span an input of this size uses: `size` up to SMALL_SIZE, then growing by a steady
 * factor to all of it at LARGEST_SIZE. */
Wide size_share(Wide span, int size);
/* The part of a range nearest to 0 that the size allows, widened to hold `least` values. */
Range size_window(Range range, int size, Wide least);

typedef enum {
    PATTERN_UNIFORM,
    PATTERN_MAGNITUDES,
    PATTERN_RISING,
    PATTERN_FALLING,
    PATTERN_MIRRORED,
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
    Wide crowd;      /* if not 0, values are within this of the highest */
    Dice favourites; /* gives the values that are repeated, alike in every row */
} Style;

Style style_pick(Dice *dice, int size);
/* `traits` may ask for DISTINCT, ASCENDING and DESCENDING; the range has room for that. */
void style_fill(Dice *dice, Style style, Range range, unsigned traits, Wide *values, size_t count);

#endif
