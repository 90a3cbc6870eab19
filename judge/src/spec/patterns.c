/* Fills a list with values, in the patterns that problem setters use. */
#include "spec/generator.h"

/* To the base 2, in 256ths, and linear between the powers. Unlike log(), whole numbers give the
 * same result everywhere. */
static Wide rough_logarithm(Wide value) {
    const int power = bit_length(value) - 1;
    return 256 * (power - 1) + (value << 8 >> power);
}

Wide size_share(Wide span, int size) {
    if (size <= SMALL_SIZE || span <= SMALL_SIZE || size >= LARGEST_SIZE) {
        return size >= LARGEST_SIZE ? span : MIN(span, size);
    }
    const Wide least = rough_logarithm(SMALL_SIZE);
    const Wide logarithm =
        least + (rough_logarithm(span) - least) * (size - SMALL_SIZE) / (LARGEST_SIZE - SMALL_SIZE);
    return (256 + logarithm % 256) << (int)(logarithm / 256) >> 8;
}

Range style_window(const Style *style, Range range, Wide least) {
    const Wide centre = range_clamp(range, style->centre);
    const Wide usual =
        style->reach != 0 ? style->reach : size_share(range.high - range.low, style->size);
    const Wide reach = MAX(usual, least);
    return range_intersect(range, (Range){centre - reach, centre + reach});
}

Style random_style(Rng *rng, int size) {
    static const Pattern patterns[] = {
        PATTERN_UNIFORM,    PATTERN_UNIFORM,    PATTERN_UNIFORM,  PATTERN_UNIFORM, PATTERN_UNIFORM,
        PATTERN_UNIFORM,    PATTERN_MAGNITUDES, PATTERN_RISING,   PATTERN_FALLING, PATTERN_MIRRORED,
        PATTERN_FEW,        PATTERN_FEW,        PATTERN_PERIODIC, PATTERN_EQUAL,   PATTERN_EXTREMES,
        PATTERN_MOSTLY_ONE, PATTERN_MOSTLY_ONE, PATTERN_EXTREMES, PATTERN_HIGHEST, PATTERN_HIGHEST,
        PATTERN_LOWEST};
    const Pattern pattern = patterns[rng_below(rng, COUNT(patterns))];
    return (Style){pattern, size, .common = {rng_next(rng)}};
}

static Wide extreme_value(Rng *rng, Range range) {
    const Wide choices[] = {range.low,     range.low,      range.high, range.high,
                            range.low + 1, range.high - 1, 0};
    return range_clamp(range, choices[rng_below(rng, COUNT(choices))]);
}

static Wide signed_magnitude(Rng *rng, Range range) {
    const Wide centre = range_clamp(range, 0);
    if (centre > range.low && (centre == range.high || rng_below(rng, 2) == 0)) {
        return -rng_any_magnitude(rng, (Range){-centre, -range.low});
    }
    return rng_any_magnitude(rng, (Range){centre, range.high});
}

static void fill_unordered(Rng *rng, Style style, Range range, Wide *values, size_t count) {
    Wide common[4];
    for (size_t i = 0; i < COUNT(common); i++) {
        if (rng_below(&style.common, 2) == 0) {
            common[i] = extreme_value(&style.common, range);
        } else {
            common[i] = rng_within(&style.common, range);
        }
    }
    const size_t few = 2 + rng_below(&style.common, COUNT(common) - 1);
    const uint64_t rarity = (uint64_t)2 << rng_below(&style.common, 4);
    for (size_t i = 0; i < count; i++) {
        switch (style.pattern) {
        case PATTERN_MAGNITUDES:
            values[i] = signed_magnitude(rng, range);
            break;
        case PATTERN_MIRRORED:
            values[i] = 2 * i < count ? rng_within(rng, range) : values[count - 1 - i];
            break;
        case PATTERN_CONSECUTIVE:
            values[i] = range.low + (Wide)i % range_width(range);
            break;
        case PATTERN_FEW:
            values[i] = common[rng_below(rng, few)];
            break;
        case PATTERN_MOSTLY_ONE:
            values[i] = rng_below(rng, rarity) == 0 ? rng_within(rng, range) : common[0];
            break;
        case PATTERN_PERIODIC:
        case PATTERN_EQUAL:
            values[i] = common[style.pattern == PATTERN_EQUAL ? 0 : i % few];
            break;
        case PATTERN_EXTREMES:
            values[i] = extreme_value(rng, range);
            break;
        case PATTERN_HIGHEST:
        case PATTERN_LOWEST:
            values[i] = style.pattern == PATTERN_HIGHEST ? range.high : range.low;
            break;
        default:
            values[i] = rng_within(rng, range);
        }
    }
}

static void fill_ascending(Rng *rng, Style style, Range range, Wide *values, size_t count) {
    enum { MOST_SORTED = 4096 };
    if (count <= MOST_SORTED || style.pattern >= PATTERN_FEW) {
        fill_unordered(rng, style, range, values, count);
        qsort(values, count, sizeof *values, wide_compare);
        return;
    }
    /* One value from each of `count` parts needs no sorting. */
    const Wide step = range_width(range) / (Wide)count;
    const size_t rest = (size_t)(range_width(range) % (Wide)count);
    for (size_t i = 0; i < count; i++) {
        const Wide start = range.low + step * (Wide)i + (Wide)(rest * i / count);
        values[i] = rng_within(rng, (Range){start, start + MAX(step - 1, 0)});
    }
}

void fill_values(Rng *rng, Style style, Range range, unsigned flags, Wide *values, size_t count) {
    const bool distinct = (flags & DISTINCT) != 0 && range_width(range) >= (Wide)count;
    const Wide least = distinct ? (Wide)(count + count / 2) : 0;
    range = style_window(&style, range, least);
    if ((flags & (ASCENDING | DESCENDING)) == 0 &&
        (style.pattern == PATTERN_RISING || style.pattern == PATTERN_FALLING)) {
        flags |= style.pattern == PATTERN_RISING ? ASCENDING : DESCENDING;
    }
    if (flags == 0 || count == 0) {
        fill_unordered(rng, style, range, values, count);
        return;
    }
    range.high -= distinct ? (Wide)count - 1 : 0;
    fill_ascending(rng, style, range, values, count);
    for (size_t i = 0; distinct && i < count; i++) {
        values[i] += (Wide)i;
    }
    for (size_t i = 0; (flags & DESCENDING) != 0 && i < count / 2; i++) {
        const Wide low = values[i];
        values[i] = values[count - 1 - i];
        values[count - 1 - i] = low;
    }
    if ((flags & (ASCENDING | DESCENDING)) == 0) {
        rng_shuffle(rng, values, count);
    }
}

void make_exception(Rng *rng, Range range, unsigned flags, Wide *values, size_t count) {
    const size_t start = rng_below(rng, count);
    for (size_t i = 0; i + 1 < count; i++) {
        Wide *pair = values + (start + i) % (count - 1);
        if (pair[0] != pair[1]) {
            const Wide first = pair[0];
            pair[0] = pair[1];
            pair[1] = first;
            return;
        }
    }
    const bool raises = values[0] < range.high;
    const bool at_front = raises != ((flags & ASCENDING) != 0);
    values[at_front ? 0 : count - 1] = range_clamp(range, values[0] + (raises ? 1 : -1));
}
