/* The search for a valid input. Values are chosen in turn, each within what the earlier ones leave.
 * That can lead into a dead end, so an item is tried several times, and so is the whole. */
#include "spec/generator.h"

/* Where the constraints allow more values than this, the largest input has about so many. */
enum { MOST_GENERATED = 10000000 };
/* Work is counted in items. */
enum { ITEM_TRIES = 24, INPUT_TRIES = 400, RETRY_COST = 40, MOST_WORK = 4 * MOST_GENERATED };

/* More retries than this widen the search no further. */
enum { MOST_RETRIES = 1000 };

/* If n distinct items use up all possible ones, the last takes about n tries. */
static size_t most_repeats(size_t items) {
    return ITEM_TRIES + 12 * items;
}

/* A list whose items are being made. */
typedef struct {
    Items items;
    Bounds outside;              /* as they are before any of its items */
    VariableSet sums;            /* over it */
    Wide totals[MOST_VARIABLES]; /* of those, so far */
    Wide budget;                 /* how many values each item may have */
} OpenList;

static bool make_list(Generator *generator, const Scope *scope, size_t parent, size_t count,
                      Wide budget);

/* Narrows the item's terms to what their sums can still take, less what the later items need. */
static bool limit_terms(Generator *generator, const OpenList *list, size_t position) {
    const Wide later = (Wide)(list->items.count - position - 1);
    for (VariableSet rest = list->sums; rest != 0;) {
        const Variable *sum = &generator->bounds.spec->variables[variables_take(&rest)];
        const Range left =
            range_subtract(list->outside.ranges[sum->id], range_point(list->totals[sum->id]));
        const Range others =
            range_multiply(range_point(later), list->outside.ranges[sum->term->id]);
        Range *term = &generator->bounds.ranges[sum->term->id];
        *term = range_intersect(*term, range_subtract(left, others));
        if (range_is_empty(*term)) {
            generator->bounds.conflict = variable_line(sum);
            return false;
        }
        if (!generator->greedy && term->low >= 0) {
            term->high = range_clamp(*term, (left.high + later) / (later + 1));
        }
    }
    return true;
}

/* The fewest values that an item can have. */
static Wide fewest_values(const Scope *scope, const Range *ranges) {
    Wide values = scope->children[0] == NULL ? MAX((Wide)scope->piece_count - 1, 1) : 0;
    for (const Scope *const *child = scope->children; *child != NULL; child++) {
        const Wide items = (*child)->is_option ? 0 : ranges[(*child)->length->id].low;
        values += wide_product(items, fewest_values(*child, ranges));
    }
    return MIN(values, UNBOUNDED);
}

static bool make_children(Generator *generator, const OpenList *list, size_t item) {
    const Scope *scope = list->items.scope;
    const Range *ranges = generator->bounds.ranges;
    if (scope->children[0] != NULL && fewest_values(scope, ranges) > MAX(list->budget, 1000)) {
        generator->too_large = true;
        return false;
    }
    for (const Scope *const *child = scope->children; *child != NULL; child++) {
        const size_t count = scope_items(*child, ranges[(*child)->length->id].low);
        if (!make_list(generator, *child, item, count, list->budget / (Wide)MAX(count, 1))) {
            return false;
        }
    }
    return true;
}

/* Draws the value again for as long as the pool has it. */
static bool join_pool(Generator *generator, const Property *member, Wide *value) {
    HashSet *pool = &generator->seen[member->pool];
    for (size_t tries = 1; !hash_set_add(pool, hash_wide(0, *value)); tries++) {
        generator->work++;
        if (tries > most_repeats(pool->count) || generator->work > MOST_WORK) {
            generator->bounds.conflict = member->line;
            return false;
        }
        *value = pick_value(generator, member->first, 0, (int)MIN(tries * tries, MOST_RETRIES), 0);
    }
    return true;
}

static bool join_pools(Generator *generator, const Variable *variable, Wide *value) {
    const Spec *spec = generator->content.spec;
    for (size_t i = 0; i < spec->property_count; i++) {
        const Property *property = &spec->properties[i];
        if (property->flags == POOLED && property->first == variable &&
            !join_pool(generator, property, value)) {
            return false;
        }
    }
    return true;
}

/* Makes the children, and meets the counts over them. */
static bool make_counted_children(Generator *generator, const OpenList *list, size_t item) {
    const Spec *spec = generator->content.spec;
    const Scope *scope = list->items.scope;
    const bool is_test = scope->parent == NULL || scope == spec->tests;
    VariableSet counts = is_test ? generator->placed & spec->sums & scope->own : 0;
    pools_empty(spec, scope, generator->seen);
    if (counts == 0) {
        return make_children(generator, list, item);
    }
    size_t before[MOST_SCOPES];
    memcpy(before, generator->content.counts, sizeof before);
    if (!make_children(generator, list, item)) {
        return false;
    }
    while (counts != 0) {
        const Variable *count = &spec->variables[variables_take(&counts)];
        count_place(&generator->rng, &generator->content, count, before[count->counted->scope->id],
                    generator->bounds.ranges[count->id]);
    }
    return true;
}

/* Whether the budget has lowered a size, or retries have taken over a quarter off one. */
static bool falls_short(const Generator *generator, const Variable *variable, Wide value,
                        Wide budget) {
    const Wide most = fair_maximum(generator, variable);
    return (variable->role == ROLE_LENGTH && most > budget && value < most) ||
           (variable->scope->parent == NULL && value < most - most / 4);
}

static bool try_item(Generator *generator, const OpenList *list, size_t position, int retries) {
    Bounds *bounds = &generator->bounds;
    const Scope *scope = list->items.scope;
    const size_t item = list->items.first + position;
    bounds_restore(bounds, &list->outside, scope);
    VariableSet changed = bounds_enter_item(bounds, &generator->content, list->items, position);
    if (scope->earlier != 0 &&
        !leave_room(bounds, scope, generator->trends, list->items.count - position - 1)) {
        return false;
    }
    changed |= list->sums != 0 || scope->earlier != 0 ? scope->own : 0;
    if (!limit_terms(generator, list, position) || !bounds_propagate(bounds, scope, changed)) {
        return false;
    }
    for (const Variable *const *variable = scope->order; *variable != NULL; variable++) {
        Wide *value = &generator->content.values[(*variable)->id][item];
        *value = pick_value(generator, *variable, (*variable)->is_size ? 0 : *value, retries,
                            list->budget);
        if (generator->request.cut_short != NULL && (*variable)->is_size) {
            generator->cut_short |= falls_short(generator, *variable, *value, list->budget);
        }
        if (!join_pools(generator, *variable, value) || !bounds_fix(bounds, *variable, *value)) {
            return false;
        }
    }
    return scope->children[0] == NULL || make_counted_children(generator, list, item);
}

/* Whether the items must be distinct in a way that propose_values does not ensure. */
static bool needs_repeat_check(const Property *property) {
    return (property->flags & DISTINCT) != 0 &&
           (property->second != NULL || property->across != property->scope ||
            property->scope->one_by_one);
}

/* Whether the item differs from the sentinel, and from the items that it must differ from. */
static bool is_new(Generator *generator, Items items, size_t position) {
    const Spec *spec = generator->content.spec;
    Bounds *bounds = &generator->bounds;
    if (looks_like_end(&generator->content, items, position, &generator->scratch)) {
        bounds->conflict = items.scope->line;
        return false;
    }
    for (size_t i = 0; i < spec->property_count; i++) {
        const Property *property = &spec->properties[i];
        if (property->scope == items.scope && needs_repeat_check(property) &&
            !hash_set_add(&generator->seen[i], content_hash(&generator->content, property->uses,
                                                            items, position, bounds->ranges))) {
            bounds->conflict = property->line;
            return false;
        }
    }
    return true;
}

/* A pattern may have too few different items in it, such as strings of one letter. */
static void drop_patterns(Generator *generator, const Scope *scope, size_t repeats) {
    for (VariableSet rest = scope->inside & ~scope->own; rest != 0;) {
        Style *style = &generator->styles[variables_take(&rest)];
        const int size = repeats > 8 ? LARGEST_SIZE : MAX(style->size / 2, 2);
        *style = (Style){PATTERN_UNIFORM, size, .common = style->common};
    }
    generator->style_per_list = false;
}

static bool may_go_on(Generator *generator) {
    enum { STEPS_TO_A_LOOK = 256 };
    const InputRequest *request = &generator->request;
    generator->steps++;
    const bool looks = request->clock != NULL && generator->steps % STEPS_TO_A_LOOK == 0;
    if (looks && request->clock() > request->deadline) {
        generator->work = MOST_WORK;
    }
    return generator->work < MOST_WORK && !generator->too_large;
}

static bool make_item(Generator *generator, const OpenList *list, size_t position) {
    size_t counts[MOST_SCOPES];
    memcpy(counts, generator->content.counts, sizeof counts);
    const bool whole = list->items.scope->parent == NULL;
    const int failures_allowed = whole ? 1 : ITEM_TRIES;
    const size_t repeats_allowed = most_repeats(counts[list->items.scope->id]);
    int failures = 0;
    size_t repeats = 0;
    while (failures < failures_allowed && repeats < repeats_allowed && may_go_on(generator)) {
        const int retries = whole ? generator->retries : failures + (int)MIN(repeats, MOST_RETRIES);
        if (!try_item(generator, list, position, retries)) {
            failures++;
            generator->work += RETRY_COST;
        } else if (is_new(generator, list->items, position)) {
            return true;
        } else {
            repeats++;
            generator->work += 4;
            if (repeats > 4) {
                drop_patterns(generator, list->items.scope, repeats);
            }
        }
        memcpy(generator->content.counts, counts, sizeof counts);
    }
    return false;
}

static bool make_items(Generator *generator, Items items, Wide budget, VariableSet sums) {
    Bounds *bounds = &generator->bounds;
    OpenList list = {.items = items, .outside = *bounds, .sums = sums, .budget = budget};
    for (size_t i = 0; i < items.count; i++) {
        if (!make_item(generator, &list, i)) {
            return false;
        }
        for (VariableSet rest = sums; rest != 0;) {
            const Variable *sum = &bounds->spec->variables[variables_take(&rest)];
            const Expression *definition = sum->term->definition;
            list.totals[sum->id] += definition != NULL
                                        ? expression_range(definition, bounds->ranges).low
                                        : bounds->ranges[sum->term->id].low;
        }
    }
    bounds_restore(bounds, &list.outside, items.scope);
    while (sums != 0) {
        const size_t id = variables_take(&sums);
        bounds->ranges[id] = range_point(list.totals[id]);
    }
    return true;
}

/* Whether only the counts that are met afterwards would have its items made one by one. */
static bool is_only_counted(const Generator *generator, const Scope *scope) {
    bool only = (scope->own & generator->placed) != 0 && scope->letter != NULL;
    for (size_t i = 0; only && i < scope->clause_count; i++) {
        only = scope->clauses[i]->bounded != NULL ||
               (scope->clauses[i]->uses & generator->placed) != 0;
    }
    return only;
}

static bool meets_exceptions(Generator *generator, Items items) {
    const Spec *spec = generator->content.spec;
    for (size_t i = 0; i < spec->property_count; i++) {
        const Property *property = &spec->properties[i];
        if (property->scope == items.scope &&
            unmet_exceptions(property->flags, property->first,
                             content_values(&generator->content, property->first, items),
                             items.count) != 0) {
            generator->bounds.conflict = property->line;
            return false;
        }
    }
    return true;
}

static bool make_list(Generator *generator, const Scope *scope, size_t parent, size_t count,
                      Wide budget) {
    const Spec *spec = generator->content.spec;
    const Items items = content_open(&generator->content, scope, parent, count);
    generator->work += (int64_t)count;
    if (count > 0) {
        propose_values(generator, items);
    }
    bool one_by_one = scope->one_by_one && !is_only_counted(generator, scope);
    for (size_t i = 0; i < spec->property_count; i++) {
        one_by_one |=
            spec->properties[i].scope == scope && needs_repeat_check(&spec->properties[i]);
        if (spec->properties[i].across == scope) {
            hash_set_free(&generator->seen[i]);
        }
    }
    VariableSet sums = 0;
    for (VariableSet rest = spec->sums & ~generator->placed; rest != 0;) {
        const Variable *sum = &spec->variables[variables_take(&rest)];
        sums |= sum->term->scope == scope ? sum->bit : 0;
    }
    if (one_by_one && (count > 0 || sums != 0) && !make_items(generator, items, budget, sums)) {
        return false;
    }
    return meets_exceptions(generator, items);
}

static bool try_input(Generator *generator, SpecLine *conflict) {
    const Spec *spec = generator->content.spec;
    memset(generator->content.counts, 0, sizeof generator->content.counts);
    bounds_start(&generator->bounds, spec);
    pick_styles(generator);
    generator->too_large = false;
    generator->cut_short = false;
    if (!make_list(generator, spec->scopes, 0, 1,
                   generator->request.huge ? MOST_ITEMS : MOST_GENERATED)) {
        *conflict = generator->bounds.conflict;
        return false;
    }
    InputError error = {0};
    const bool valid = content_check(&generator->content, &error);
    if (!valid) {
        *conflict = error.broken;
    }
    text_free(&error.reason);
    return valid;
}

static double input_measure(const Content *content) {
    const Spec *spec = content->spec;
    Wide measure = (Wide)content_size(content);
    for (size_t i = 0; spec->scope_count == 1 && i < spec->variable_count; i++) {
        measure = MAX(measure, wide_magnitude(content->values[i][0]));
    }
    return (double)measure;
}

static bool search_input(Generator *generator, SpecLine *conflict) {
    bool made = false;
    for (int tries = 0; tries < INPUT_TRIES && generator->work < MOST_WORK && !made; tries++) {
        /* Counts that depend on each other are met only when they are kept up item by item. */
        generator->placed = tries % 8 != 7 ? counts_to_place(generator->content.spec) : 0;
        made = try_input(generator, conflict);
        if (generator->too_large && generator->request.size > 1) {
            generator->request.size--;
        } else {
            generator->retries++;
        }
    }
    return made;
}

Error input_generate(const Spec *spec, InputRequest request, Text *text, double *measure) {
    Generator generator = {.request = with_hints(request),
                           .rng = {mix_bits(request.seed) + (uint64_t)request.size},
                           .content = {.spec = spec}};
    SpecLine conflict = {0};
    const bool made = search_input(&generator, &conflict);
    if (made) {
        content_write(&generator.content, text);
        if (measure != NULL) {
            *measure = input_measure(&generator.content);
        }
        if (request.cut_short != NULL) {
            *request.cut_short = generator.cut_short || generator.request.size < request.size;
        }
    }
    content_free(&generator.content);
    text_free(&generator.scratch);
    for (size_t i = 0; i < MOST_PROPERTIES; i++) {
        hash_set_free(&generator.seen[i]);
    }
    if (made) {
        return NULL;
    }
    if (request.clock != NULL && request.clock() > request.deadline) {
        return keep_format("%s: making an input of size %d takes too long", spec->path,
                           request.size);
    }
    if (conflict.text == NULL) {
        return keep_format("%s:%d: even the smallest input has more than %d values", spec->path,
                           spec->scopes[1].length->line, MOST_GENERATED);
    }
    return keep_format("%s:%d: found no input that meets '%s' along with the other constraints",
                       spec->path, conflict.number, conflict.text);
}
