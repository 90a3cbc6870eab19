/* Chooses one length or value, within what the earlier ones leave. */
#include "spec/generator.h"

Wide fair_maximum(const Generator *generator, const Variable *variable) {
    const Spec *spec = generator->bounds.spec;
    const Scope *scope = variable->scope;
    const Range own = generator->bounds.ranges[variable->id];
    Wide most = variable->is_unlimited ? range_clamp(own, USUAL_ITEMS) : own.high;
    for (VariableSet sums = spec->sums & scope->own; sums != 0;) {
        const Variable *sum = &spec->variables[variables_take(&sums)];
        const Scope *list = sum->term->scope;
        const Wide term = generator->bounds.ranges[sum->term->id].high;
        if (sum->term->is_size && term > 0 && is_count_of(variable, list)) {
            most = MIN(most, (generator->bounds.ranges[sum->id].high + term - 1) / term);
        }
    }
    for (size_t i = 0; i < scope->clause_count; i++) {
        const Clause *clause = scope->clauses[i];
        const Expression *side =
            (clause->left->uses & variable->bit) != 0 ? clause->left : clause->right;
        VariableSet others = clause->targets & ~generator->bounds.known & ~variable->bit;
        if (clause->scope == scope && (side->uses & variable->bit) != 0 &&
            (side->uses & others) != 0) {
            Bounds largest = generator->bounds;
            while (others != 0) {
                Range *other = &largest.ranges[variables_take(&others)];
                other->low = other->high;
            }
            most = MIN(most, clause_narrow(clause, variable, largest.ranges).high);
        }
    }
    return MAX(most, own.low);
}

static Wide pick_size(Generator *generator, const Variable *variable, int retries, Wide budget) {
    Rng *rng = &generator->rng;
    const InputRequest request = generator->request;
    Range range = generator->bounds.ranges[variable->id];
    if (variable->role == ROLE_LENGTH) {
        range.high = range_clamp(range, budget);
    }
    const Wide most =
        variable->is_unlimited ? range_clamp(variable->range, USUAL_ITEMS) : variable->range.high;
    const Wide share = size_share(most - variable->range.low, request.size);
    range.high = MIN(range_clamp(range, most), range.low + share + retries / 4);
    const Wide span = range.high - range.low;
    if (generator->all_equal && retries == 0 &&
        (request.size < LARGEST_SIZE || request.corner != 0)) {
        if (generator->first_size == 0) {
            generator->first_size = range.high;
        }
        return range_clamp(range, generator->first_size);
    }

    if (span == 0 || (request.size <= SMALL_SIZE && !request.even)) {
        return rng_within(rng, range);
    }
    if (retries > 0) {
        return retries < 4 ? range.high - rng_within(rng, (Range){0, span * retries / 16})
                           : rng_any_magnitude(rng, range);
    }
    const Wide fair = MIN(fair_maximum(generator, variable), range.high);
    if (request.even || request.corner != 0) {
        return fair;
    }
    if (request.size < LARGEST_SIZE) {
        const uint64_t way = rng_below(rng, 7);
        if (way == 0) {
            return edge_value(rng, variable, range, request.hints);
        }
        return way == 1 ? rng_any_magnitude(rng, range)
                        : range.high - rng_within(rng, (Range){0, span / 4});
    }
    const uint64_t way = rng_below(rng, 4);
    if (way == 3) {
        return rng_any_magnitude(rng, (Range){fair, range.high});
    }
    return way == 2 ? range.high : fair;
}

/* Moves the value to one that a clause such as N % 100 = 0 allows. */
static Wide round_to_multiple(const Bounds *bounds, const Clause *clause, Range range, Wide value) {
    const Range step = expression_range(clause->left->right, bounds->ranges);
    const Range rest = expression_range(clause->right, bounds->ranges);
    if (range_width(step) != 1 || range_width(rest) != 1 || step.low <= 0) {
        return value;
    }
    value -= range_remainder(range_point(value - rest.low), step).low;
    return range_clamp(range, value < range.low ? value + step.low : value);
}

/* Whether the value keeps the clauses that are more than a range. It may be rounded for that. */
static bool fits_clauses(Bounds *bounds, const Variable *variable, Wide *value) {
    const Range range = bounds->ranges[variable->id];
    bool ok = true;
    for (size_t i = 0; ok && i < variable->scope->clause_count; i++) {
        const Clause *clause = variable->scope->clauses[i];
        if (clause->bounded == NULL && (clause->targets & variable->bit) != 0) {
            if (clause->otherwise == NULL && clause->relation == EQUAL_TO &&
                clause->left->apply == range_remainder &&
                clause->left->left->variable == variable) {
                *value = round_to_multiple(bounds, clause, range, *value);
            }
            if (clause->left->apply == range_is_prime) {
                *value = largest_prime((Range){range.low, *value});
            }
            bounds->ranges[variable->id] = range_point(*value);
            ok = clause_may_hold(clause, bounds->ranges);
        }
    }
    bounds->ranges[variable->id] = range;
    return ok;
}

Wide pick_value(Generator *generator, const Variable *variable, Wide proposed, int retries,
                Wide budget) {
    enum { TRIES = 8, MOST_DOUBLINGS = 100 };
    const Range range = generator->bounds.ranges[variable->id];
    const Style *style = &generator->styles[variable->id];
    const bool stays_near =
        style->pattern >= PATTERN_FEW || generator->trends[variable->id].order != 0;
    Wide value = range.low;
    for (int tried = 0; tried < TRIES && range.low < range.high; tried++) {
        const int misses = retries + tried;
        if (variable->is_size) {
            value = pick_size(generator, variable, misses, budget);
        } else if (misses == 0 && (range_has(range, proposed) || stays_near)) {
            value = range_clamp(range, proposed);
        } else if (tried == TRIES - 1) { /* narrowing has left ends that are likely to fit */
            value = rng_below(&generator->rng, 2) == 0 ? range.low : range.high;
        } else if (style->edges && variable->alphabet == NULL && misses < 2) {
            value = edge_value(&generator->rng, variable, range, generator->request.hints);
        } else {
            const Wide least = (Wide)1 << MIN((unsigned)misses, MOST_DOUBLINGS);
            value = rng_within(&generator->rng, style_window(style, range, least));
        }
        if (fits_clauses(&generator->bounds, variable, &value)) {
            break;
        }
    }
    return value;
}
