/* The values at which programs tend to go wrong: those of arithmetic, and those of their source. */
#include "spec/internal.h"

enum { MOST_HINTS = 256, LONGEST_WORD = 40, EDGE_TRIES = 12 };

/* ---- The source's own */

static const char *pass_digits(const char *at, Wide *value) {
    *value = 0;
    at = wide_scan(at, value);
    while ((*at == '_' || *at == '\'') && isdigit((unsigned char)at[1])) {
        at = wide_scan(at + 1, value);
    }
    return at;
}

/* 1_000, 1e9, 10**9 or 1<<30. */
static const char *add_number_hint(Hints *hints, const char *at) {
    Wide value;
    Wide exponent;
    at = pass_digits(at, &value);
    const char *sign = at + strspn(at, "lL ");
    const char *digits = sign + strspn(sign, "*<eE ");
    if (isdigit((unsigned char)*digits) && (starts_with(sign, "**") || starts_with(sign, "<<") ||
                                            tolower((unsigned char)*at) == 'e')) {
        at = pass_digits(digits, &exponent);
        value = *sign == '*' ? wide_power(value, exponent)
                             : wide_product(value, wide_power(*sign == '<' ? 2 : 10, exponent));
    }
    bool is_new = value > 2 && value < UNBOUNDED / 1000;
    for (size_t i = 0; i < hints->number_count; i++) {
        is_new &= hints->numbers[i] != value;
    }
    if (is_new && hints->number_count < MOST_HINTS) {
        PUSH(hints->numbers, hints->number_count, value);
    }
    return at;
}

static const char *add_word_hint(Hints *hints, const char *quote) {
    const char *end = memchr(quote + 1, *quote, strnlen(quote + 1, LONGEST_WORD));
    if (end == NULL || memchr(quote, '\n', (size_t)(end - quote)) != NULL) {
        return quote + 1;
    }
    if (end > quote + 1 && hints->words.count < MOST_HINTS) {
        const char *word = keep_bytes(quote + 1, (size_t)(end - quote - 1));
        if (!strings_contain(hints->words, word)) {
            strings_add(&hints->words, word);
        }
    }
    return end + 1;
}

void hints_add(Hints *hints, const char *source) {
    for (const char *at = source; *at != '\0';) {
        if (isdigit((unsigned char)*at) && (at == source || !isalnum((unsigned char)at[-1]))) {
            at = add_number_hint(hints, at);
        } else {
            at = *at == '"' || *at == '\'' ? add_word_hint(hints, at) : at + 1;
        }
    }
}

const char *hinted_word(Rng *rng, const char *alphabet, const Hints *hints) {
    const char *chosen = NULL;
    for (size_t i = 0, fitting = 0; i < hints->words.count; i++) {
        const char *word = hints->words.items[i];
        if (word[strspn(word, alphabet)] == '\0' && rng_below(rng, ++fitting) == 0) {
            chosen = word;
        }
    }
    return chosen;
}

/* ---- Those of arithmetic */

Wide largest_prime(Range range) {
    for (Wide value = MIN(range.high, INT64_MAX); value >= MAX(range.low, 2); value--) {
        if (wide_is_prime(value)) {
            return value;
        }
    }
    return range.high;
}

static Wide integer_root(Wide value, int degree) {
    Wide root = 0;
    for (int bit = bit_length(value) / degree; bit >= 0; bit--) {
        root += wide_power(root + ((Wide)1 << bit), degree) <= value ? (Wide)1 << bit : 0;
    }
    return root;
}

/* From 1 to `most`: half of them among the largest, where precision and width run out. */
static Wide any_up_to(Rng *rng, Wide most) {
    const Range range = {1, MAX(most, 1)};
    return rng_below(rng, 2) == 0 ? rng_within(rng, range) : rng_any_magnitude(rng, range);
}

static Wide power_up_to(Rng *rng, Wide base, Wide most) {
    const Wide bound = rng_below(rng, 8) == 0 ? most : any_up_to(rng, most);
    Wide power = 1;
    while (power * base <= MIN(bound, most)) {
        power *= base;
    }
    return power;
}

static Wide prime_up_to(Rng *rng, Wide most) {
    return largest_prime((Range){1, any_up_to(rng, most)});
}

static Wide product_up_to(Rng *rng, Wide most) {
    const bool smooth = rng_below(rng, 2) == 0;
    const Wide bound = any_up_to(rng, most);
    Wide product = 1;
    for (Wide factor = 1; factor <= bound / product;) {
        product *= factor;
        if (factor == 1 || rng_below(rng, 3) != 0) {
            factor = MAX(prime_up_to(rng, smooth ? 13 : bound / product), 2);
        }
    }
    return product;
}

/* Its digits are 0, 9, and one or two others. */
static Wide few_digits_up_to(Rng *rng, Wide most) {
    Wide digits[] = {0, 9, 0, 0};
    digits[2] = rng_below(rng, 10);
    digits[3] = rng_below(rng, 10);
    const uint64_t kinds = 1 + rng_below(rng, COUNT(digits));
    Wide value = 1 + rng_below(rng, 9);
    for (const Wide bound = any_up_to(rng, most); value * 10 <= bound;) {
        value = value * 10 + digits[COUNT(digits) - 1 - rng_below(rng, kinds)];
    }
    return value;
}

static Wide edge_magnitude(Rng *rng, Wide most, const Hints *hints) {
    static const Wide moduli[] = {998244353, 1000000007, INT32_MAX, (Wide)1 << 32, (Wide)1 << 53};
    const Wide multiple = rng_below(rng, 3) == 0 ? 1 + rng_below(rng, 9) : 1;
    switch (rng_below(rng, hints->number_count > 0 ? 12 : 10)) {
    case 0:
    case 1:
        return multiple * power_up_to(rng, 2, most);
    case 2:
    case 3:
        return multiple * power_up_to(rng, 10, most);
    case 4: {
        const int degree = rng_below(rng, 4) == 0 ? 3 : 2;
        const Wide root = integer_root(most, degree);
        return wide_power(rng_below(rng, 3) == 0 ? prime_up_to(rng, root) : any_up_to(rng, root),
                          degree);
    }
    case 5:
        return prime_up_to(rng, most);
    case 6:
        return product_up_to(rng, most);
    case 7:
        return few_digits_up_to(rng, most);
    case 8: {
        const Wide modulus = moduli[rng_below(rng, COUNT(moduli))];
        return modulus * (multiple > 1 ? any_up_to(rng, most / modulus) : 1);
    }
    case 9:
        return multiple > 1 ? power_up_to(rng, 1 + multiple, most) : any_up_to(rng, most);
    default:
        return multiple * hints->numbers[rng_below(rng, hints->number_count)];
    }
}

Wide edge_value(Rng *rng, const Variable *variable, Range range, const Hints *hints) {
    static const int offsets[] = {0, 0, 0, 0, -1, -1, -1, 1, 1, -2, 2};
    const Wide most = MAX(wide_magnitude(range.low), wide_magnitude(range.high));
    for (int tries = 0; tries < EDGE_TRIES; tries++) {
        const uint64_t way = rng_below(rng, 10);
        Wide value = way == 0 ? range.low : way == 1 ? range.high : range_clamp(range, 0);
        if (way > 2) {
            const Wide unit = wide_power(10, rng_below(rng, 2) == 0 ? variable->decimals : 0);
            value = unit * edge_magnitude(rng, most / unit, hints);
            value = range.low < 0 && rng_below(rng, 2) == 0 ? -value : value;
        }
        value += offsets[rng_below(rng, COUNT(offsets))];
        if (range_has(range, value)) {
            return value;
        }
    }
    return rng_within(rng, range);
}
