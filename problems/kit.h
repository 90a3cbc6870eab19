/* What generators and validators share: random numbers that are the same on every platform, and
 * reading that allows no stray byte. Solutions never include this.
 *
 * C leaves the order of a call's arguments open, so draw at most one number in each statement. */
#ifndef KIT_H
#define KIT_H

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

static uint64_t kit_state;
static int kit_line = 1;

/* Seeds the random numbers from `generate SEED SIZE`, and returns SIZE, from 1 to 100. */
static inline int kit_start(int argc, char **argv) {
    char *seed_end = NULL;
    char *size_end = NULL;
    const uint64_t seed = argc == 3 ? strtoull(argv[1], &seed_end, 10) : 0;
    const long size = argc == 3 ? strtol(argv[2], &size_end, 10) : 0;
    if (size < 1 || size > 100 || seed_end == argv[1] || *seed_end != '\0' || *size_end != '\0') {
        fputs("usage: generate SEED SIZE, with SIZE from 1 to 100\n", stderr);
        exit(2);
    }
    kit_state = seed * 101 + (uint64_t)size;
    return (int)size;
}

/* From `low` to `high`, both included. The mixing is that of SplitMix64. */
static inline int kit_random(int low, int high) {
    uint64_t bits = kit_state += UINT64_C(0x9E3779B97F4A7C15);
    bits = (bits ^ bits >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94D049BB133111EB);
    bits ^= bits >> 31;
    return (int)(low + (int64_t)(bits % (uint64_t)((int64_t)high - low + 1)));
}

static inline int kit_chance(int percent) {
    return kit_random(1, 100) <= percent;
}

/* From `least` at size 1 to `most` at size 100. */
static inline int kit_scale(int size, int least, int most) {
    return (int)(least + ((int64_t)most - least) * (size - 1) / 99);
}

/* Ends a validator: the input is not valid. */
static inline void kit_require(int holds, const char *expected) {
    if (!holds) {
        fprintf(stderr, "line %d: expected %s\n", kit_line, expected);
        exit(1);
    }
}

static inline int kit_peek(void) {
    return ungetc(getchar(), stdin);
}

/* Reads exactly this text. */
static inline void kit_text(const char *text) {
    for (; *text != '\0'; text++) {
        const char quoted[] = {'\'', *text, '\'', '\0'};
        kit_require(getchar() == *text, *text == '\n' ? "the end of the line" : quoted);
        kit_line += *text == '\n';
    }
}

/* Reads a number from `low` to `high`, with no plus sign and no zero in front. */
static inline int kit_number(int low, int high) {
    const int negative = kit_peek() == '-' && getchar() == '-';
    const int starts_with_zero = kit_peek() == '0';
    int64_t value = 0;
    int digits = 0;
    for (; digits < 12 && kit_peek() >= '0' && kit_peek() <= '9'; digits++) {
        value = value * 10 + (getchar() - '0');
    }
    value = negative ? -value : value;
    if (digits == 0 || (starts_with_zero && (digits > 1 || negative)) || value < low ||
        value > high) {
        char expected[64];
        snprintf(expected, sizeof expected, "a number from %d to %d", low, high);
        kit_require(0, expected);
    }
    return (int)value;
}

static inline void kit_end(void) {
    kit_require(getchar() == EOF, "the end of the input");
}

#endif
