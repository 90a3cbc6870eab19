/* Meets constraints such as count(S, "#") = 1 by changing values of lists that are made already. */
#include "spec/internal.h"

VariableSet counts_to_place(const Spec *spec) {
    VariableSet placed = 0;
    for (const Variable *at = spec->variables; at < spec->variables + spec->variable_count; at++) {
        if (at->counted != NULL && at->counted->role == ROLE_GIVEN && !at->counted->is_size &&
            at->match->uses == 0) {
            placed |= at->bit;
        }
    }
    return placed;
}

/* Whether one of the variable's counts, before the one with this id, matches the value. */
static bool is_counted(const Spec *spec, const Variable *variable, Wide value, size_t before) {
    for (const Variable *at = spec->variables; at < spec->variables + before; at++) {
        if (at->counted == variable && at->match->constant == value) {
            return true;
        }
    }
    return false;
}

/* A value that no count matches, if a few draws give one. Those that the list has come first. */
static Wide uncounted_value(Rng *rng, const Spec *spec, const Variable *count, const Wide *values,
                            size_t length) {
    enum { TRIES = 32 };
    Wide value = 0;
    for (size_t i = 0; i < TRIES; i++) {
        value = i < 2 ? values[rng_below(rng, length)] : rng_within(rng, count->counted->range);
        if (!is_counted(spec, count->counted, value,
                        i < TRIES / 2 ? spec->variable_count : count->id + 1)) {
            break;
        }
    }
    return value;
}

void count_place(Rng *rng, Content *content, const Variable *count, size_t first, Range allowed) {
    const Spec *spec = content->spec;
    const Variable *variable = count->counted;
    const size_t length = content->counts[variable->scope->id] - first;
    const Wide match = count->match->constant;
    size_t matches = 0;
    size_t others = 0; /* that no earlier count needs */
    for (size_t i = 0; i < length; i++) {
        const Wide value = content->values[variable->id][first + i];
        matches += value == match;
        others += value != match && !is_counted(spec, variable, value, count->id);
    }
    const bool removes = (Wide)matches > allowed.high;
    Wide changes =
        (removes ? (Wide)matches - rng_within(rng, allowed) : allowed.low - (Wide)matches);
    size_t candidates = removes ? matches : others;
    for (size_t i = 0; i < length && changes > 0; i++) {
        Wide *value = &content->values[variable->id][first + i];
        const bool may_change =
            removes ? *value == match
                    : *value != match && !is_counted(spec, variable, *value, count->id);
        if (may_change && rng_below(rng, candidates--) < changes) {
            *value = removes ? uncounted_value(rng, spec, count, value - i, length) : match;
            changes--;
        }
    }
}
