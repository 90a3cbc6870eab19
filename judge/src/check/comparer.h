/* The rules of the built-in checkers, and places in the files that they read. */
#ifndef CHECK_COMPARER_H
#define CHECK_COMPARER_H

#include "base/memory.h"

#include <float.h>
#include <stdint.h>

typedef enum {
    RULE_LINES,
    RULE_EXACT,
    RULE_TOKENS,
    RULE_NOCASE,
    RULE_FLOAT,
    RULE_ICPC,
    RULE_VALUES, /* from here on they read literal values */
    RULE_ANY_ORDER,
    RULE_ANY_ANSWER,
} Rule;

/* The flags of the default validator of Kattis and ICPC packages. */
typedef struct {
    bool case_sensitive;
    bool space_sensitive;
    double absolute; /* each tolerance is below 0 when there is none */
    double relative;
} IcpcFlags;

typedef struct {
    Rule rule;
    IcpcFlags icpc;
    double tolerance; /* absolute or relative */
    bool has_tolerance;
    bool deep; /* RULE_ANY_ORDER frees the inner lists too */
    /* What is known of a function's result. */
    bool one_value;
    bool exact_integers; /* the tolerance is not for the answer's integers */
    bool call_results;   /* the outer list has an item for each call, so its order always counts */
} Comparer;

/* The slack keeps a difference of exactly the tolerance from failing by binary rounding. */
static inline bool within_tolerance(double wanted, double got, double tolerance) {
    const double scale = MAX(1.0, MAX(wanted, -wanted));
    return scale <= DBL_MAX && MAX(got - wanted, wanted - got) <= (tolerance + 1e-15) * scale;
}

typedef struct {
    int64_t line; /* from 1 */
    int64_t line_offset;
    int64_t offset;
} Place;

#endif
