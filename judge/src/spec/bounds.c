/* Interval arithmetic, and the narrowing of each variable's range by the clauses. */
#include "spec/internal.h"

/* ---- Numbers and ranges */

static Wide saturated(Wide value) {
    return range_clamp((Range){-UNBOUNDED, UNBOUNDED}, value);
}

Wide wide_product(Wide left, Wide right) {
    const Wide a = wide_magnitude(left);
    const Wide b = wide_magnitude(right);
    if ((a | b) >> 60 == 0 || b == 0 || a <= UNBOUNDED / b) {
        return left * right;
    }
    return (left < 0) == (right < 0) ? UNBOUNDED : -UNBOUNDED;
}

Wide wide_power(Wide base, Wide exponent) {
    enum { SATURATED = 122 };
    Wide result = 1;
    for (Wide left = exponent > SATURATED ? SATURATED + exponent % 2 : exponent; left > 0; left--) {
        result = wide_product(result, base);
    }
    return result;
}

int wide_compare(const void *left, const void *right) {
    const Wide difference = *(const Wide *)left - *(const Wide *)right;
    return (difference > 0) - (difference < 0);
}

const char *wide_scan(const char *at, Wide *value) {
    if (*value == 0) { /* the first 18 digits need no check for overflow */
        uint64_t small = 0;
        for (const char *start = at; *at >= '0' && *at <= '9' && at - start < 18; at++) {
            small = small * 10 + (uint64_t)(*at - '0');
        }
        *value = small;
    }
    for (; *at >= '0' && *at <= '9'; at++) {
        *value = wide_product(*value, 10) + (*at - '0');
    }
    return at;
}

void wide_put(Text *text, Wide value, int decimals) {
    char digits[48];
    char *const end = digits + sizeof digits;
    char *at = end;
    Wide rest = wide_magnitude(value);
    for (; rest > UINT64_MAX; rest /= 10) {
        *--at = (char)('0' + rest % 10);
    }
    for (uint64_t small = (uint64_t)rest; small != 0 || end - at <= decimals; small /= 10) {
        *--at = (char)('0' + small % 10);
    }
    if (value < 0) {
        *--at = '-';
    }
    text_add(text, at, (size_t)(end - at - decimals));
    if (decimals > 0) {
        text_put_char(text, '.');
        text_add(text, end - decimals, (size_t)decimals);
    }
}

static uint64_t product_modulo(uint64_t left, uint64_t right, uint64_t modulus) {
    return (uint64_t)((WideBits)left * right % modulus);
}

/* One round of the Miller-Rabin test, for an odd number. */
static bool passes_for_base(uint64_t number, uint64_t base) {
    const int twos = __builtin_ctzll(number - 1);
    uint64_t power = 1;
    for (uint64_t exponent = (number - 1) >> twos; exponent > 0; exponent /= 2) {
        power = exponent % 2 == 1 ? product_modulo(power, base, number) : power;
        base = product_modulo(base, base, number);
    }
    bool passes = power == 1;
    for (int i = 0; i < twos && !passes; i++) {
        passes = power == number - 1;
        power = product_modulo(power, power, number);
    }
    return passes;
}

bool wide_is_prime(Wide value) {
    /* No composite number of 64 bits passes for all of these. */
    static const uint64_t bases[] = {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37};
    const uint64_t number = (uint64_t)value;
    bool prime = value >= 2 && value <= UINT64_MAX;
    for (size_t i = 0; i < COUNT(bases) && prime && bases[i] < number; i++) {
        prime = number % bases[i] != 0 && passes_for_base(number, bases[i]);
    }
    return prime;
}

/* Rounds down. */
static Wide quotient(Wide left, Wide right) {
    if (wide_magnitude(left) > UNBOUNDED / 2) {
        return (left < 0) == (right < 0) ? UNBOUNDED : -UNBOUNDED;
    }
    return left / right - (left % right != 0 && (left < 0) != (right < 0));
}

/* The range of an operation that is monotonic in each operand. */
static Range corners(Wide (*apply)(Wide, Wide), Range left, Range right) {
    const Wide a = apply(left.low, right.low);
    const Wide b = apply(left.low, right.high);
    const Wide c = apply(left.high, right.low);
    const Wide d = apply(left.high, right.high);
    return (Range){MIN(MIN(a, b), MIN(c, d)), MAX(MAX(a, b), MAX(c, d))};
}

static Range either_sign(Range range) {
    const Wide most = MAX(wide_magnitude(range.low), wide_magnitude(range.high));
    return (Range){-most, most};
}

Range range_add(Range left, Range right) {
    return (Range){saturated(left.low + right.low), saturated(left.high + right.high)};
}

Range range_subtract(Range left, Range right) {
    return range_add(left, (Range){-right.high, -right.low});
}

Range range_multiply(Range left, Range right) {
    return corners(wide_product, left, right);
}

Range range_divide(Range left, Range right) {
    if (right.low == 0 && right.high == 0) {
        return range_point(0);
    }
    return range_has(right, 0) ? either_sign(left) : corners(quotient, left, right);
}

Range range_remainder(Range left, Range right) {
    if (range_width(left) == 1 && range_width(right) == 1) {
        return range_subtract(left, range_multiply(range_divide(left, right), right));
    }
    return right.low > 0 ? (Range){0, right.high - 1} : (Range){-UNBOUNDED, UNBOUNDED};
}

Range range_power(Range left, Range right) {
    if (left.low >= 0 || (range_width(left) == 1 && range_width(right) == 1)) {
        return corners(wide_power, left, right);
    }
    return either_sign(range_point(wide_power(either_sign(left).high, right.high)));
}

Range range_min(Range left, Range right) {
    return (Range){MIN(left.low, right.low), MIN(left.high, right.high)};
}

Range range_max(Range left, Range right) {
    return (Range){MAX(left.low, right.low), MAX(left.high, right.high)};
}

Range range_distance(Range left, Range right) {
    if (left.low == left.high && right.low == right.high) {
        return range_point(saturated(wide_magnitude(left.low - right.low)));
    }
    const Range difference = range_subtract(left, right);
    return (Range){wide_magnitude(range_clamp(difference, 0)), either_sign(difference).high};
}

Range range_is_prime(Range left, Range right) {
    (void)right;
    return range_width(left) == 1 ? range_point(wide_is_prime(left.low)) : (Range){0, 1};
}

/* ---- Expressions and clauses */

/* Clauses such as x < y and y < x would narrow each other step by step for ever. */
enum { MOST_PASSES = 12 };

/* Most operands are a variable or a constant, and need no call. */
static inline Range operand_range(const Expression *operand, const Range *ranges) {
    if (operand->apply != NULL) {
        return expression_range(operand, ranges);
    }
    return operand->variable != NULL ? ranges[operand->variable->id]
                                     : range_point(operand->constant);
}

Range expression_range(const Expression *expression, const Range *ranges) {
    if (expression->apply == NULL) {
        return operand_range(expression, ranges);
    }
    return expression->apply(operand_range(expression->left, ranges),
                             operand_range(expression->right, ranges));
}

static bool comparison_may_hold(const Clause *clause, const Range *ranges) {
    const Range left = operand_range(clause->left, ranges);
    const Range right = operand_range(clause->right, ranges);
    if (left.low == UNBOUNDED || right.high == -UNBOUNDED) {
        return false; /* too large to tell */
    }
    switch (clause->relation) {
    case AT_MOST:
        return left.low <= right.high;
    case LESS_THAN:
        return left.low < right.high;
    case EQUAL_TO:
        return !range_is_empty(range_intersect(left, right));
    default:
        return left.low != right.high || left.high != right.low;
    }
}

bool clause_may_hold(const Clause *clause, const Range *ranges) {
    while (clause != NULL && !comparison_may_hold(clause, ranges)) {
        clause = clause->otherwise;
    }
    return clause != NULL;
}

/* The value nearest to `end`, on the way to `other_end`, at which the clause may hold. `tried` is
 * the variable's entry in `ranges`. */
static Wide search_end(const Clause *clause, Range *tried, const Range *ranges, Wide end,
                       Wide other_end) {
    Wide ruled_out = end + (end <= other_end ? -1 : 1);
    for (Wide middle = end; wide_magnitude(other_end - ruled_out) > 1;
         middle = ruled_out + (other_end - ruled_out) / 2) {
        *tried = (Range){MIN(end, middle), MAX(end, middle)};
        if (comparison_may_hold(clause, ranges)) {
            other_end = middle;
        } else {
            ruled_out = middle;
        }
    }
    return other_end;
}

static Range narrow_by_search(const Clause *clause, Range *tried, const Range *ranges) {
    const Range whole = *tried;
    if (!comparison_may_hold(clause, ranges)) {
        return (Range){1, 0};
    }
    const Wide low = search_end(clause, tried, ranges, whole.low, whole.high);
    const Wide high = search_end(clause, tried, ranges, whole.high, low);
    *tried = whole;
    return (Range){low, high};
}

static Range comparison_narrow(const Clause *clause, const Variable *variable, Range *ranges) {
    const bool on_left = clause->left->variable == variable;
    const Expression *other_side = on_left ? clause->right : clause->left;
    if ((!on_left && clause->right->variable != variable) ||
        (other_side->uses & variable->bit) != 0) {
        return narrow_by_search(clause, &ranges[variable->id], ranges);
    }
    const Range range = ranges[variable->id];
    const Range other = operand_range(other_side, ranges);
    const Wide gap = clause->relation == LESS_THAN;
    switch (clause->relation) {
    case EQUAL_TO:
        return range_intersect(range, other);
    case OTHER_THAN:
        return other.low != other.high ? range
                                       : (Range){range.low + (range.low == other.low),
                                                 range.high - (range.high == other.low)};
    default:
        return range_intersect(range, on_left ? (Range){-UNBOUNDED, other.high - gap}
                                              : (Range){other.low + gap, UNBOUNDED});
    }
}

Range clause_narrow(const Clause *clause, const Variable *variable, Range *ranges) {
    Range all = {1, 0};
    for (; clause != NULL; clause = clause->otherwise) {
        if (((clause->left->uses | clause->right->uses) & variable->bit) == 0) {
            if (comparison_may_hold(clause, ranges)) {
                return ranges[variable->id];
            }
            continue;
        }
        const Range one = comparison_narrow(clause, variable, ranges);
        if (range_is_empty(all)) {
            all = one;
        } else if (!range_is_empty(one)) {
            all = (Range){MIN(all.low, one.low), MAX(all.high, one.high)};
        }
    }
    return all;
}

/* ---- Propagation */

typedef struct {
    Bounds *bounds;
    const Scope *scope;
    VariableSet changed;
    bool failed;
} Propagation;

/* If no value is left, that is a failure; but for a variable in a list below the scope it only
 * means that the list is empty. */
static void narrow_to(Propagation *propagation, const Variable *variable, Range allowed,
                      SpecLine line) {
    Range *range = &propagation->bounds->ranges[variable->id];
    const Range left = range_intersect(*range, allowed);
    if (!range_is_empty(left)) {
        propagation->changed |= range_width(left) != range_width(*range) ? variable->bit : 0;
        *range = left;
        return;
    }
    propagation->bounds->conflict = line;
    if (variable->scope->depth <= propagation->scope->depth) {
        propagation->failed = true;
    } else if (!variable->scope->is_option) {
        narrow_to(propagation, variable->scope->length, range_point(0), line);
    }
}

static void propagate_clause(Propagation *propagation, const Clause *clause) {
    Bounds *bounds = propagation->bounds;
    VariableSet open = clause->targets & ~bounds->known;
    if (open == 0 && clause->bounded == NULL && !clause_may_hold(clause, bounds->ranges)) {
        bounds->conflict = clause->line;
        propagation->failed = true;
    }
    while (open != 0 && !propagation->failed) {
        const Variable *variable = &bounds->spec->variables[variables_take(&open)];
        narrow_to(propagation, variable, clause_narrow(clause, variable, bounds->ranges),
                  clause->line);
    }
}

/* A sum lies within its list's length times its term. That also bounds those two, if no term is
 * negative. */
static void propagate_sum(Propagation *propagation, const Variable *sum) {
    const Range *ranges = propagation->bounds->ranges;
    const Variable *length = sum->term->scope->length;
    const SpecLine line = variable_line(sum);
    const Range term = ranges[sum->term->id];
    narrow_to(propagation, sum, range_multiply(ranges[length->id], term), line);
    const Range total = ranges[sum->id];
    if (term.low >= 0 && term.high > 0) {
        narrow_to(
            propagation, length,
            (Range){(total.low + term.high - 1) / term.high,
                    term.low > 0 ? range_divide(total, range_point(term.low)).high : UNBOUNDED},
            line);
        narrow_to(propagation, sum->term, (Range){0, total.high}, line);
    }
}

/* About how many different items the property has to choose from; seldom too few. */
static Wide distinct_capacity(const Bounds *bounds, const Property *property) {
    const Range *ranges = bounds->ranges;
    Wide items = 1;
    for (VariableSet rest = property->uses; rest != 0;) {
        const Variable *variable = &bounds->spec->variables[variables_take(&rest)];
        const Range range = ranges[variable->id];
        const Variable *listed = variable->listed;
        const Wide choices = listed == NULL
                                 ? range_width(range)
                                 : wide_power(range_width(ranges[listed->id]), range.high);
        items = wide_product(items, choices);
    }
    for (size_t i = 0; property->second != NULL && i < property->scope->clause_count; i++) {
        const Clause *clause = property->scope->clauses[i];
        if (clause->uses == property->uses && clause->otherwise == NULL) {
            const Wide side = MIN(range_width(ranges[property->first->id]),
                                  range_width(ranges[property->second->id]));
            return clause->relation == OTHER_THAN ? items - side : (items + side) / 2;
        }
    }
    return items;
}

/* What ties a list to its length: its sums, its index, and that its items are distinct. */
static void propagate_lists(Propagation *propagation) {
    const Spec *spec = propagation->bounds->spec;
    const Scope *scope = propagation->scope;
    for (VariableSet sums = spec->sums & scope->inside; sums != 0;) {
        propagate_sum(propagation, &spec->variables[variables_take(&sums)]);
    }
    for (const Scope *list = scope + 1; list < spec->scopes + spec->scope_count; list++) {
        if (list->index != NULL && (list->length->bit & scope->inside) != 0) {
            const Wide items = MAX(propagation->bounds->ranges[list->length->id].high, 1);
            narrow_to(propagation, list->index, (Range){0, list->first_index + items - 1},
                      (SpecLine){0});
        }
    }
    for (size_t i = 0; i < spec->property_count; i++) {
        const Property *property = &spec->properties[i];
        const Variable *length = property->scope->length;
        if ((property->flags & DISTINCT) != 0 && (length->bit & scope->inside) != 0) {
            narrow_to(propagation, length,
                      (Range){0, distinct_capacity(propagation->bounds, property)}, property->line);
        }
    }
}

bool bounds_propagate(Bounds *bounds, const Scope *scope, VariableSet changed) {
    Propagation propagation = {bounds, scope, changed, false};
    for (int pass = 0; pass < MOST_PASSES && propagation.changed != 0 && !propagation.failed;
         pass++) {
        changed = propagation.changed;
        propagation.changed = 0;
        for (size_t i = 0; i < scope->clause_count && !propagation.failed; i++) {
            if ((scope->clauses[i]->uses & changed) != 0) {
                propagate_clause(&propagation, scope->clauses[i]);
            }
        }
        if (scope->children[0] != NULL && !propagation.failed) {
            propagate_lists(&propagation);
        }
    }
    return !propagation.failed;
}

void bounds_start(Bounds *bounds, const Spec *spec) {
    *bounds = (Bounds){.spec = spec};
    for (size_t i = 0; i < spec->variable_count; i++) {
        bounds->ranges[i] = spec->variables[i].range;
    }
}

bool bounds_fix(Bounds *bounds, const Variable *variable, Wide value) {
    bounds->ranges[variable->id] = range_point(value);
    bounds->known |= variable->bit;
    return bounds_propagate(bounds, variable->scope, variable->bit);
}

VariableSet bounds_enter_item(Bounds *bounds, const Content *content, Items items,
                              size_t position) {
    const Scope *scope = items.scope;
    const VariableSet given =
        scope->parallel | scope->earlier | (scope->index != NULL ? scope->index->bit : 0);
    content_load_parallel(content, items, position, bounds->ranges);
    bounds->known |= given;
    return given;
}

void bounds_restore(Bounds *bounds, const Bounds *saved, const Scope *scope) {
    for (VariableSet rest = scope->inside | scope->parallel; rest != 0;) {
        const size_t id = variables_take(&rest);
        bounds->ranges[id] = saved->ranges[id];
    }
    bounds->known = saved->known;
}
