/* A set of 64-bit fingerprints, to notice an item that comes twice. */
#ifndef INPUT_SEEN_H
#define INPUT_SEEN_H

#include "input/range.h"

/* The mixing of SplitMix64: no two numbers give the same. */
static inline uint64_t scrambled(uint64_t bits) {
    bits = (bits ^ bits >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94D049BB133111EB);
    return bits ^ bits >> 31;
}

#define GOLDEN_STEP UINT64_C(0x9E3779B97F4A7C15)

static inline uint64_t print_add(uint64_t print, Wide value) {
    return scrambled(scrambled(print + GOLDEN_STEP + (uint64_t)(value >> 64)) ^ (uint64_t)value);
}

/* The same for an edge in either direction. */
static inline uint64_t print_edge(Wide from, Wide to) {
    return print_add(print_add(0, MIN(from, to)), MAX(from, to));
}

/* Starts as {0}. */
typedef struct {
    uint64_t *slots;
    size_t capacity;
    size_t count;
} Seen;

/* False if it was there already. */
bool seen_add(Seen *seen, uint64_t print);
void seen_free(Seen *seen);

#endif
