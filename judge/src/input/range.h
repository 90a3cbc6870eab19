/* Whole numbers with room to calculate with 64-bit ones, and ranges of them. */
#ifndef INPUT_RANGE_H
#define INPUT_RANGE_H

#include "base/text.h"

#include <stdint.h>

__extension__ typedef __int128 Wide;

/* Arithmetic stops here, and a range that ends here has no end. */
#define UNBOUNDED ((Wide)1 << 120)
/* A value of an input has at most this many digits. */
enum { MOST_DIGITS = 30 };

/* Both ends are included. */
typedef struct {
    Wide low;
    Wide high;
} Range;

static inline Range range_point(Wide value) {
    return (Range){value, value};
}

static inline bool range_is_empty(Range range) {
    return range.low > range.high;
}

static inline bool range_has(Range range, Wide value) {
    return value >= range.low && value <= range.high;
}

static inline Wide range_width(Range range) {
    return range.high - range.low + 1;
}

static inline Range range_meet(Range left, Range right) {
    return (Range){MAX(left.low, right.low), MIN(left.high, right.high)};
}

/* The value of the range that is nearest to `value`. */
static inline Wide range_clamp(Range range, Wide value) {
    return value < range.low ? range.low : MIN(value, range.high);
}

static inline Wide wide_magnitude(Wide value) {
    return value < 0 ? -value : value;
}

Wide wide_product(Wide left, Wide right);
Wide wide_power(Wide base, Wide exponent);
/* For qsort. */
int wide_compare(const void *left, const void *right);
/* Appends value / 10^decimals. */
void wide_put(Text *text, Wide value, int decimals);

/* Each result holds every result of values from the operands, and only that for single values.
 * Division rounds down, and gives 0 for a divisor of 0. */
typedef Range Arithmetic(Range left, Range right);
Arithmetic range_add, range_subtract, range_multiply, range_divide, range_remainder, range_power,
    range_min, range_max, range_distance;

#endif
