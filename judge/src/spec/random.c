/* Random wide numbers, and shuffles. */
#include "spec/internal.h"

Wide rng_within(Rng *rng, Range range) {
    const Wide width = range_width(range);
    if (width <= UINT64_MAX) {
        return range.low + rng_below(rng, (uint64_t)width);
    }
    const Wide upper = rng_next(rng) >> 1;
    return range.low + (upper << 64 | rng_next(rng)) % width;
}

int bit_length(Wide value) {
    if (value >> 64 != 0) {
        return 128 - __builtin_clzll((uint64_t)(value >> 64));
    }
    return value != 0 ? 64 - __builtin_clzll((uint64_t)value) : 0;
}

Wide rng_any_magnitude(Rng *rng, Range range) {
    const Wide span = range.high - range.low;
    const uint64_t bits = rng_below(rng, (uint64_t)bit_length(span) + 1);
    return range.low + rng_within(rng, (Range){((Wide)1 << bits) / 2, MIN((Wide)1 << bits, span)});
}

void rng_shuffle(Rng *rng, Wide *values, size_t count) {
    for (; count > 1; count--) {
        const size_t other = rng_below(rng, count);
        const Wide last = values[count - 1];
        values[count - 1] = values[other];
        values[other] = last;
    }
}
