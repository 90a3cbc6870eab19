/* Makes an input from another by a few random edits. What that breaks is repaired, or tried anew.
 */
#include "spec/internal.h"

enum { MUTATION_TRIES = 12, SMALL_VALUE = 100 };

typedef struct {
    Rng rng;
    const Hints *hints;
    bool small_values;
    Content content;
    Content spare;
} Mutator;

/* Some of a variable's values: one list, or a part of it. */
typedef struct {
    const Variable *variable; /* NULL if there are none */
    size_t owner;             /* the item that has the list */
    Wide *values;
    size_t count;
} Stretch;

typedef bool VariableTest(const Variable *variable, const Variable *other);

static bool is_value(const Variable *variable, const Variable *other) {
    (void)other;
    return !variable->is_size && (variable->role == ROLE_GIVEN || variable->role == ROLE_BRANCHES);
}

static bool is_alike(const Variable *variable, const Variable *other) {
    if (other->words.count > 0 || other->role == ROLE_BRANCHES) {
        return variable == other;
    }
    return variable->role == ROLE_GIVEN && variable->words.count == 0 &&
           variable->decimals == other->decimals &&
           (variable->alphabet == NULL) == (other->alphabet == NULL);
}

static bool is_size(const Variable *variable, const Variable *other) {
    (void)other;
    return variable->is_size && variable->range.low < variable->range.high;
}

static const Variable *pick_variable(Mutator *mutator, VariableTest *fits, const Variable *other) {
    const Spec *spec = mutator->content.spec;
    const Variable *chosen = NULL;
    size_t total = 0;
    for (const Variable *at = spec->variables; at < spec->variables + spec->variable_count; at++) {
        const size_t weight = MIN(mutator->content.counts[at->scope->id], 3);
        if (weight > 0 && is_editable(spec, at) && fits(at, other)) {
            total += weight;
            chosen = rng_below(&mutator->rng, total) < weight ? at : chosen;
        }
    }
    return chosen;
}

static Stretch list_of(const Mutator *mutator, const Variable *variable, size_t owner) {
    const Content *content = &mutator->content;
    const Scope *scope = variable->scope;
    if (scope->parent == NULL || scope->is_option) {
        return (Stretch){variable, 0, content->values[variable->id], content->counts[scope->id]};
    }
    const Items items = content_list(content, scope, owner);
    return (Stretch){items.count > 0 ? variable : NULL, owner,
                     content_values(content, variable, items), items.count};
}

static Stretch pick_list(Mutator *mutator, VariableTest *fits, const Variable *other) {
    const Variable *variable = pick_variable(mutator, fits, other);
    if (variable == NULL) {
        return (Stretch){0};
    }
    const Scope *parent = variable->scope->parent;
    return list_of(mutator, variable,
                   parent != NULL ? rng_below(&mutator->rng, mutator->content.counts[parent->id])
                                  : 0);
}

/* Often all of it, its start or its end. */
static Stretch pick_part(Mutator *mutator, Stretch list) {
    Rng *rng = &mutator->rng;
    const size_t skipped = rng_below(rng, 2) == 0 ? 0 : rng_below(rng, list.count);
    list.values += skipped;
    list.count -= skipped;
    list.count = rng_below(rng, 2) == 0 ? list.count : 1 + rng_below(rng, list.count);
    return list;
}

static Wide *pick_one(Mutator *mutator, Stretch list) {
    return list.values + rng_below(&mutator->rng, list.count);
}

static Wide as_value_of(const Variable *to, const Variable *from, Wide value) {
    const char *letter = to->alphabet != NULL
                             ? strchr(to->alphabet, from->alphabet[range_clamp(from->range, value)])
                             : NULL;
    return letter != NULL ? letter - to->alphabet : value;
}

static void apply_edit(Mutator *mutator, Edit edit) {
    if (content_edit(&mutator->content, edit, &mutator->spare)) {
        const Content old = mutator->content;
        mutator->content = mutator->spare;
        mutator->spare = old;
    }
}

/* ---- The mutations. Each gets a list that has values. */

typedef void Mutation(Mutator *mutator, Stretch list);

static void nudge(Mutator *mutator, Stretch list) {
    static const int steps[] = {-1, -1, -1, 1, 1, 1, -2, 2};
    const int step = steps[rng_below(&mutator->rng, COUNT(steps))];
    *pick_one(mutator, list) += step;
}

static void redraw(Mutator *mutator, Stretch list) {
    Range range = range_point(list.values[0]);
    for (size_t i = 0; i < list.count; i++) {
        range = (Range){MIN(range.low, list.values[i]), MAX(range.high, list.values[i])};
    }
    const Wide margin = list.count == 1 ? 2 + wide_magnitude(range.low) : 2;
    range = range_intersect(range_add(range, (Range){-margin, margin}), list.variable->range);
    const bool whole = range_is_empty(range) || (range_width(list.variable->range) <= SMALL_VALUE &&
                                                 rng_below(&mutator->rng, 2) == 0);
    const Wide value = rng_within(&mutator->rng, whole ? list.variable->range : range);
    *pick_one(mutator, list) = value;
}

static void take_edge(Mutator *mutator, Stretch list) {
    Range range = list.variable->range;
    if (mutator->small_values) {
        const Wide centre = range_clamp(range, 0);
        range = range_intersect(range, (Range){centre - SMALL_VALUE, centre + SMALL_VALUE});
    }
    const Wide value = edge_value(&mutator->rng, list.variable, range, mutator->hints);
    *pick_one(mutator, list) = value;
}

/* Another value of the input, what two of them make, or the sum of some; or a neighbour of that. */
static void relate(Mutator *mutator, Stretch list) {
    static Arithmetic *const operations[] = {range_add, range_subtract, range_multiply,
                                             range_divide};
    Rng *rng = &mutator->rng;
    const Stretch first = pick_list(mutator, is_alike, list.variable);
    const Stretch second = pick_list(mutator, is_alike, list.variable);
    if (first.variable == NULL || second.variable == NULL) {
        return;
    }
    Wide value = as_value_of(list.variable, first.variable, *pick_one(mutator, first));
    const uint64_t way = list.variable->alphabet != NULL ? 0 : rng_below(rng, 7);
    if (way == 3 || way == 4) {
        const Wide operand = way == 3 ? *pick_one(mutator, second) : 2 + (Wide)rng_below(rng, 3);
        value =
            operations[rng_below(rng, COUNT(operations))](range_point(value), range_point(operand))
                .low;
    } else if (way == 6) {
        const Wide power = 2 + (Wide)rng_below(rng, mutator->small_values ? 2 : 8);
        const Wide factor = rng_below(rng, 2) == 0 ? value : 1;
        value = wide_product(factor, wide_power(*pick_one(mutator, second), power));
    } else if (way == 5) {
        const Stretch terms = pick_part(mutator, first);
        value = 0;
        for (size_t i = 0; i < terms.count; i++) {
            value += terms.values[i];
        }
    }
    value += rng_below(rng, 2) == 0 ? 0 : rng_within(rng, (Range){-1, 1});
    *pick_one(mutator, list) = value;
}

/* Two items, or all between them, change places: with the rest of their rows, or alone. */
static void reorder(Mutator *mutator, Stretch list) {
    const Stretch part = pick_part(mutator, list);
    const size_t first = (size_t)(part.values - mutator->content.values[list.variable->id]);
    const size_t swaps = rng_below(&mutator->rng, 2) == 0 ? 1 : part.count / 2;
    const Scope *scope = list.variable->scope;
    const bool alone = scope->children[0] != NULL || rng_below(&mutator->rng, 2) == 0;
    for (VariableSet rest = alone ? list.variable->bit : scope->own; rest != 0;) {
        Wide *values = mutator->content.values[variables_take(&rest)] + first;
        for (size_t i = 0; i < swaps; i++) {
            const Wide low = values[i];
            values[i] = values[part.count - 1 - i];
            values[part.count - 1 - i] = low;
        }
    }
}

static void level(Mutator *mutator, Stretch list) {
    const Wide value = *pick_one(mutator, list);
    const Stretch part = pick_part(mutator, list);
    const Wide step =
        rng_below(&mutator->rng, 2) == 0 ? 0 : rng_within(&mutator->rng, (Range){-1, 1});
    for (size_t i = 0; i < part.count; i++) {
        part.values[i] = value + step * (Wide)i;
    }
}

/* Gives the list that length, if it is its own to choose. */
static Stretch resized(Mutator *mutator, Stretch list, size_t count) {
    const Scope *scope = list.variable->scope;
    if (scope->parent == NULL || scope->is_option ||
        !is_editable(mutator->content.spec, scope->length)) {
        return list;
    }
    apply_edit(mutator,
               (Edit){EDIT_CUT, scope->length, list.owner, 1, (Wide)list.count - (Wide)count, 0});
    return list.owner < mutator->content.counts[scope->parent->id]
               ? list_of(mutator, list.variable, list.owner)
               : (Stretch){0};
}

static void overwrite(Mutator *mutator, Stretch list, const Wide *values, size_t count) {
    list = rng_below(&mutator->rng, 2) == 0 ? resized(mutator, list, count) : list;
    const size_t room = list.count - MIN(count, list.count);
    const size_t start = rng_below(&mutator->rng, 2) == 0 ? rng_below(&mutator->rng, 2) * room
                                                          : rng_below(&mutator->rng, room + 1);
    for (size_t i = 0; i < MIN(count, list.count); i++) {
        list.values[start + i] = values[i];
    }
}

/* A part of another list, or of the same, perhaps backwards; or a word of the source. */
static void copy_in(Mutator *mutator, Stretch list) {
    enum { LONGEST_COPY = 128 };
    Rng *rng = &mutator->rng;
    const char *alphabet = list.variable->alphabet;
    const char *word = alphabet != NULL && rng_below(rng, 3) == 0
                           ? hinted_word(rng, alphabet, mutator->hints)
                           : NULL;
    Stretch from = pick_list(mutator, is_alike, list.variable);
    from = from.variable != NULL && rng_below(rng, 2) == 0 ? pick_part(mutator, from) : from;
    const bool backwards = rng_below(rng, 4) == 0;
    const size_t count = MIN(word != NULL ? strlen(word) : from.count, LONGEST_COPY);
    Wide values[LONGEST_COPY] = {0};
    for (size_t i = 0; i < count; i++) {
        values[i] = word != NULL ? strchr(alphabet, word[i]) - alphabet
                                 : as_value_of(list.variable, from.variable,
                                               from.values[backwards ? count - 1 - i : i]);
    }
    overwrite(mutator, list, values, count);
}

/* The same shape at another magnitude: all values of a kind are multiplied, or moved. */
static void rescale(Mutator *mutator, Stretch list) {
    const Spec *spec = mutator->content.spec;
    const Range range = list.variable->range;
    Wide largest = 1;
    for (size_t i = 0; i < list.count; i++) {
        largest = MAX(largest, wide_magnitude(list.values[i]));
    }
    const bool moves = list.variable->alphabet != NULL || rng_below(&mutator->rng, 2) == 0;
    Wide most = MAX(moves ? range.high - largest : range.high / largest, 1);
    most = mutator->small_values ? MIN(most, 3) : most;
    const Wide amount = edge_value(&mutator->rng, list.variable, (Range){1, most}, mutator->hints);
    for (const Variable *at = spec->variables; at < spec->variables + spec->variable_count; at++) {
        const bool changes =
            is_value(at, NULL) && is_alike(at, list.variable) && at->range.high >= range.high;
        for (size_t i = 0; changes && i < mutator->content.counts[at->scope->id]; i++) {
            Wide *value = &mutator->content.values[at->id][i];
            *value = moves ? *value + amount : wide_product(*value, amount);
        }
    }
}

static void resize(Mutator *mutator) {
    Rng *rng = &mutator->rng;
    const Variable *size = pick_variable(mutator, is_size, NULL);
    if (size == NULL) {
        return;
    }
    const size_t item = rng_below(rng, mutator->content.counts[size->scope->id]);
    const Wide old = mutator->content.values[size->id][item];
    Wide amount = rng_below(rng, 4) == 0
                      ? rng_within(rng, (Range){1, range_clamp((Range){1, SMALL_SIZE}, old)})
                      : 1;
    amount = rng_below(rng, 2) == 0 ? amount : -amount;
    const Wide position = rng_within(rng, (Range){0, MAX(old - MAX(amount, 1), 0)});
    if (range_has(size->range, old - amount) && old >= amount) {
        apply_edit(mutator, (Edit){amount > 0 ? EDIT_CUT_AND_RENUMBER : EDIT_CUT, size, item, 1,
                                   amount, position});
    }
}

static void mutate_once(Mutator *mutator) {
    static Mutation *const mutations[] = {nudge,   nudge,   nudge,   redraw,   redraw,
                                          relate,  relate,  relate,  reorder,  level,
                                          copy_in, copy_in, rescale, take_edge};
    Rng *rng = &mutator->rng;
    const Stretch list = pick_list(mutator, is_value, NULL);
    if (list.variable == NULL || rng_below(rng, 5) == 0) {
        resize(mutator);
        return;
    }
    const bool grows = !mutator->small_values && rng_below(rng, 3) == 0;
    const size_t from_the_end =
        rng_below(rng, grows ? 2 : COUNT(mutations)); /* the last two enlarge */
    mutations[COUNT(mutations) - 1 - from_the_end](mutator, list);
    const Spec *spec = mutator->content.spec;
    for (const Variable *at = spec->variables; at < spec->variables + spec->variable_count; at++) {
        for (size_t i = 0; is_value(at, NULL) && i < mutator->content.counts[at->scope->id]; i++) {
            Wide *value = &mutator->content.values[at->id][i];
            *value = range_clamp(at->range, *value);
        }
    }
}

bool input_mutate(const Spec *spec, const Text *parent, InputRequest request, Text *text) {
    Mutator mutator = {.rng = {mix_bits(request.seed)},
                       .hints = with_hints(request).hints,
                       .small_values = !request.large_values,
                       .content = {.spec = spec},
                       .spare = {.spec = spec}};
    InputError error = {0};
    bool valid = false;
    for (int tries = 0; tries < MUTATION_TRIES && !valid; tries++) {
        memset(mutator.content.counts, 0, sizeof mutator.content.counts);
        if (!content_scan(&mutator.content, parent, &error)) {
            break;
        }
        do {
            mutate_once(&mutator);
        } while (rng_below(&mutator.rng, 5) < 2);
        valid = content_is_valid(&mutator.content);
        if (!valid) { /* an edit that changes nothing moves each value into its range */
            apply_edit(&mutator, (Edit){EDIT_CLAMP, spec->variables, .count = 0});
            valid = content_is_valid(&mutator.content);
        }
    }
    if (valid) {
        content_write(&mutator.content, text);
    }
    text_free(&error.reason);
    content_free(&mutator.content);
    content_free(&mutator.spare);
    return valid;
}
