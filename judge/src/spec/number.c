/* Reads one number of an input.spec: 12, 0.5, 2e5, and 100,000 or 100.000 where that is clear. */
#include "spec/reader.h"

enum { GROUP_DIGITS = 3, MOST_EXPONENT = 100 };

static size_t digit_count(const char *at) {
    return strspn(at, "0123456789");
}

/* How many groups such as ",000" follow, all with the same mark. */
static size_t group_count(const char *at) {
    const char mark = *at;
    size_t groups = 0;
    while ((mark == ',' || mark == '.') && *at == mark && digit_count(at + 1) == GROUP_DIGITS) {
        at += 1 + GROUP_DIGITS;
        groups++;
    }
    return groups;
}

/* The fewest and the most decimals among the values that the line names. */
static Range decimals_in_line(const SpecReader *reader) {
    Range decimals = {MOST_DIGITS, 0};
    SpecReader ahead = *reader;
    reader_start(&ahead, reader->line);
    for (Reference reference; find_reference(&ahead, &reference);) {
        const Name *name = reference.name;
        const bool is_length =
            peek_next(&ahead) == '|' && strlen(reference.subscripts) < name->dimensions;
        const int own = name->variable == NULL || is_length ? 0 : name->variable->decimals;
        decimals = (Range){MIN(decimals.low, own), MAX(decimals.high, own)};
    }
    return (Range){MIN(decimals.low, decimals.high), decimals.high};
}

/* Whether the number from `start` to `end` is multiplied, or divided, by something. */
static bool is_factor(const SpecReader *reader, const char *start, const char *end) {
    while (start > reader->cursor.start && start[-1] == ' ') {
        start--;
    }
    const char next = end[strspn(end, " ")];
    return (start > reader->cursor.start && start[-1] == '*') || next == '*' || next == '/' ||
           *end == '(' || isalpha((unsigned char)*end);
}

/* How many groups of thousands follow the digits from `start` to the cursor. */
static Error count_thousands(const SpecReader *reader, const char *start, size_t *groups) {
    const char *at = reader->cursor.at;
    *groups = group_count(at);
    if (*groups == 0) {
        return NULL;
    }
    const char *end = at + *groups * (1 + GROUP_DIGITS);
    const char *written = keep_bytes(start, (size_t)(end - start));
    const bool starts_well = *start != '0' && at - start <= GROUP_DIGITS;
    const Range decimals = decimals_in_line(reader);
    if (*at == ',' && (reader->in_arguments > 0 || !starts_well)) {
        return keep_format(
            "the comma in %s could part two numbers; write one number without commas, "
            "or a blank after the comma",
            written);
    }
    if (*at == '.' && *groups == 1 &&
        (!starts_well || *end == 'e' || decimals.low >= GROUP_DIGITS)) {
        *groups = 0;
        return NULL;
    }
    const bool decimals_follow = *at == ',' && *end == '.' && digit_count(end + 1) > 0;
    const bool may_be_decimal = decimals.high > 0 || (*at == '.' && is_factor(reader, start, end));
    if (*groups == 1 && may_be_decimal && !decimals_follow) {
        return keep_format("%s could be a decimal here; write %s, or %s0", written,
                           replaced(replaced(written, ",", ""), ".", ""),
                           replaced(written, ",", "."));
    }
    return NULL;
}

Error read_number(SpecReader *reader, const Expression **result) {
    Cursor *cursor = &reader->cursor;
    const char *start = cursor->at;
    Wide value = 0;
    cursor->at = wide_scan(start, &value);
    size_t groups;
    TRY(count_thousands(reader, start, &groups));
    for (; groups > 0; groups--) {
        cursor->at = wide_scan(cursor->at + 1, &value);
    }
    int decimals = 0;
    if (cursor->at[0] == '.' && digit_count(cursor->at + 1) > 0) {
        decimals = (int)digit_count(cursor->at + 1);
        cursor->at = wide_scan(cursor->at + 1, &value);
    }
    if (cursor->at[0] == ',' && group_count(cursor->at) > 0) {
        return expected_here(reader, "a number without commas, or a blank after the comma");
    }
    Wide written = 0;
    if (cursor->at[0] == 'e' && digit_count(cursor->at + 1) > 0) {
        cursor->at = wide_scan(cursor->at + 1, &written);
    }
    const int exponent = (int)MIN(written, MOST_EXPONENT);
    *result = new_expression(
        (Expression){.constant = wide_product(value, wide_power(10, exponent - decimals)),
                     .decimals = MAX(decimals - exponent, 0)});
    return NULL;
}
