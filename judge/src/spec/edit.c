/* Edits an input by its structure: one change, and whatever else must change with it. */
#include "spec/internal.h"

/* ---- What is kept of a list, a permutation, a tree or a graph when a size is cut */

/* Of `total` items or nodes, counted from 0, `count` are removed from `position` on. */
typedef struct {
    Wide total;
    Wide position;
    Wide count;
} Cut;

typedef struct {
    size_t count;
    size_t *sources; /* each item's position in the old list */
    /* New values for up to four variables, by the new positions. */
    const Variable *variables[4];
    Wide *values[4];
} KeptItems;

static bool is_removed(Cut cut, Wide number) {
    return number >= cut.position && number < cut.position + cut.count;
}

/* A number after the cut. One that is removed gets that of the one before it. */
static Wide cut_renumber(Cut cut, Wide number) {
    if (is_removed(cut, number)) {
        return MAX(cut.position - 1, 0);
    }
    return number < cut.position ? number : number - cut.count;
}

static Wide *add_values(KeptItems *kept, const Variable *variable, size_t count) {
    size_t slot = 0;
    while (kept->variables[slot] != NULL && slot + 1 < COUNT(kept->values)) {
        slot++;
    }
    kept->variables[slot] = variable;
    return kept->values[slot] = memory_resize(kept->values[slot], count * sizeof(Wide));
}

static KeptItems kept_of_list(size_t old_count, size_t count, Cut cut) {
    const size_t lost = old_count - count;
    /* A list of N-1 items has none for the first of the N, and a list of 2N has two for each. */
    const Wide aligned = cut.total - 1 == (Wide)old_count
                             ? cut.position - 1
                             : cut.position * (Wide)lost / MAX(cut.count, 1);
    const size_t gap = (size_t)range_clamp((Range){0, (Wide)count}, aligned);
    KeptItems kept = {.count = count, .sources = memory_resize(NULL, count * sizeof(size_t))};
    for (size_t i = 0; i < count; i++) {
        kept.sources[i] = i < gap ? i : i + lost;
    }
    return kept;
}

/* For a list that grows: the items after the position come twice, or more often. */
static KeptItems kept_with_repeats(size_t old_count, size_t count, Cut cut) {
    const size_t gap = (size_t)cut.position % old_count;
    KeptItems kept = {.count = count, .sources = memory_resize(NULL, count * sizeof(size_t))};
    for (size_t i = 0; i < count; i++) {
        kept.sources[i] = i < gap + count - old_count ? i % old_count : i - (count - old_count);
    }
    return kept;
}

/* Replaces the kept values by their ranks, counted from `first`. */
static void kept_rank(KeptItems *kept, const Variable *variable, const Wide *old_values,
                      Wide first) {
    Wide *ranks = add_values(kept, variable, kept->count);
    Wide *sorted = memory_resize(NULL, kept->count * sizeof *sorted);
    for (size_t i = 0; i < kept->count; i++) {
        sorted[i] = old_values[kept->sources[i]];
    }
    qsort(sorted, kept->count, sizeof *sorted, wide_compare);
    size_t different = 0;
    for (size_t i = 0; i < kept->count; i++) {
        if (different == 0 || sorted[i] != sorted[different - 1]) {
            sorted[different++] = sorted[i];
        }
    }
    for (size_t i = 0; i < kept->count; i++) {
        const Wide *found =
            bsearch(&old_values[kept->sources[i]], sorted, different, sizeof *sorted, wide_compare);
        ranks[i] = first + (found - sorted);
    }
    free(sorted);
}

/* For each removed node: a node that it has been merged into, or itself. */
typedef struct {
    Cut cut;
    Wide *merged_into;
} Merger;

static Wide final_node(const Merger *merger, Wide node) {
    while (is_removed(merger->cut, node) &&
           merger->merged_into[node - merger->cut.position] != node) {
        Wide *next = &merger->merged_into[node - merger->cut.position];
        if (is_removed(merger->cut, *next)) {
            *next = merger->merged_into[*next - merger->cut.position];
        }
        node = *next;
    }
    return node;
}

/* Merges `node` into `other`, if it is to be removed and has not been merged yet. */
static bool merge(const Merger *merger, Wide node, Wide other) {
    node = final_node(merger, node);
    other = final_node(merger, other);
    const bool merged = is_removed(merger->cut, node) && node != other;
    if (merged) {
        merger->merged_into[node - merger->cut.position] = other;
    }
    return merged;
}

static void add_remaining_edges(KeptItems *kept, const Merger *merger, const Property *property,
                                const Edge *edges, size_t count) {
    Wide *from = add_values(kept, property->first, count);
    Wide *to = property->second != NULL ? add_values(kept, property->second, count) : NULL;
    HashSet seen = {0};
    for (size_t i = 0; i < count; i++) {
        const Wide one = final_node(merger, edges[i].from);
        const Wide other = final_node(merger, edges[i].to);
        if (is_removed(merger->cut, other) || (one == other && edges[i].from != edges[i].to) ||
            ((property->flags & SIMPLE) != 0 && !hash_set_add(&seen, hash_edge(one, other)))) {
            continue;
        }
        /* The ends keep their order, for a clause such as u < v. */
        const bool swapped = to != NULL && (one < other) != (edges[i].from < edges[i].to);
        from[kept->count] = property->first_node + cut_renumber(merger->cut, swapped ? other : one);
        if (to != NULL) {
            to[kept->count] =
                property->first_node + cut_renumber(merger->cut, swapped ? one : other);
        }
        kept->sources[kept->count++] = i;
    }
    hash_set_free(&seen);
}

/* A removed node is merged into a neighbour, so a tree stays a tree. */
static KeptItems kept_of_graph(const Content *content, const Property *property, Items items,
                               Cut cut) {
    const bool by_parents = (property->flags & PARENTS) != 0;
    if (cut.count > 2 * (Wide)items.count + 1000000 || (by_parents && cut.position == 0)) {
        return kept_of_list(items.count, by_parents ? 0 : items.count, cut);
    }
    const Merger merger = {cut, memory_resize(NULL, (size_t)cut.count * sizeof(Wide))};
    for (Wide i = 0; i < cut.count; i++) {
        merger.merged_into[i] = cut.position + i;
    }
    Edge *edges = memory_resize(NULL, items.count * sizeof *edges);
    for (size_t i = 0; i < items.count; i++) {
        edges[i] = content_edge(content, property, items, i, cut.total);
        if (!merge(&merger, edges[i].to, edges[i].from) && !by_parents) {
            merge(&merger, edges[i].from, edges[i].to);
        }
    }
    KeptItems kept = {.sources = memory_resize(NULL, items.count * sizeof(size_t))};
    add_remaining_edges(&kept, &merger, property, edges, items.count);
    free(edges);
    free(merger.merged_into);
    return kept;
}

static void kept_free(KeptItems *kept) {
    free(kept->sources);
    for (size_t i = 0; i < COUNT(kept->values); i++) {
        free(kept->values[i]);
    }
}

/* ---- The edited copy */

enum { MOST_GROWN = 1000 };

typedef struct {
    const Content *old;
    Content *copy;
    Edit step;
    const Wide *ranked; /* for EDIT_RANK: the variable's new values */
    Bounds bounds;
    bool cutting; /* within the item whose size is cut */
    Cut cut;
} Copier;

static bool copy_list(Copier *copier, Items old, size_t parent, size_t count);

/* The tree or graph in this list whose nodes are being cut, or NULL. */
static const Property *cut_graph(const Copier *copier, const Scope *scope) {
    const Spec *spec = copier->old->spec;
    for (size_t i = 0; copier->cutting && copier->cut.count > 0 && i < spec->property_count; i++) {
        const Property *property = &spec->properties[i];
        if (property->scope == scope && (property->flags & (GRAPH | PARENTS)) != 0 &&
            (property->last_node->uses & copier->step.variable->bit) != 0) {
            return property;
        }
    }
    return NULL;
}

/* If the variable counts the edges of a graph whose nodes are cut: how many of them are removed. */
static Wide edges_lost(const Copier *copier, const Variable *variable, size_t item) {
    for (const Scope *const *at = variable->scope->children; *at != NULL; at++) {
        const Scope *list = *at;
        const Property *graph = cut_graph(copier, list);
        if (graph != NULL && is_count_of(variable, list)) {
            const Items edges = content_list(copier->old, list, item);
            KeptItems kept = kept_of_graph(copier->old, graph, edges, copier->cut);
            const size_t lost = edges.count - kept.count;
            kept_free(&kept);
            return (Wide)lost;
        }
    }
    return 0;
}

static Wide changed_value(const Copier *copier, const Variable *variable, size_t item) {
    const Edit *step = &copier->step;
    const Wide value = copier->old->values[variable->id][item];
    if (variable == step->variable && item - step->first < step->count) {
        const Wide simplest = range_clamp(variable->range, 0);
        switch (step->kind) {
        case EDIT_CLAMP:
            return range_clamp((Range){simplest - step->amount, simplest + step->amount}, value);
        case EDIT_DIVIDE:
            return simplest + (value - simplest) / step->amount;
        case EDIT_RANK:
            return simplest + copier->ranked[item];
        default:
            return value - step->amount;
        }
    }
    if (!copier->cutting) {
        return value;
    }
    if (variable->is_size) {
        return value - edges_lost(copier, variable, item);
    }
    /* A value looks like a position if its upper bound is about that of the size. */
    const Wide below = step->variable->range.high - variable->range.high;
    if (step->kind == EDIT_CUT_AND_RENUMBER && variable->role == ROLE_GIVEN && below >= 0 &&
        below <= 2) {
        const Wide first = variable->range.low > 0;
        return first + cut_renumber(copier->cut, value - first);
    }
    return value;
}

static Wide source_value(const Copier *copier, const KeptItems *kept, const Variable *variable,
                         Items old, size_t position) {
    for (size_t i = 0; i < COUNT(kept->values); i++) {
        if (kept->variables[i] == variable) {
            return kept->values[i][position];
        }
    }
    return changed_value(copier, variable, old.first + kept->sources[position]);
}

/* An option stays what it is, and a list grows only by repeating its items. */
static bool may_become(const Edit *step, Items list, Wide length) {
    if (list.scope->is_option) {
        return scope_items(list.scope, length) == list.count;
    }
    const bool may_grow = step->amount < 0 && list.count > 0 && length <= MOST_GROWN;
    return length <= (Wide)list.count || may_grow;
}

static bool copy_item(Copier *copier, const KeptItems *kept, Items old, Items copy,
                      size_t position) {
    const Scope *scope = old.scope;
    const Edit *step = &copier->step;
    Bounds *bounds = &copier->bounds;
    const size_t source = old.first + kept->sources[position];
    const size_t item = copy.first + position;
    if (scope == step->variable->scope) {
        copier->cutting = step->kind <= EDIT_CUT_AND_RENUMBER && source == step->first;
    }
    const VariableSet given = bounds_enter_item(bounds, copier->copy, copy, position);
    bool ok = bounds_propagate(bounds, scope, given);
    for (const Variable *const *at = scope->order; ok && *at != NULL; at++) {
        const Wide value =
            range_clamp(bounds->ranges[(*at)->id], source_value(copier, kept, *at, old, position));
        copier->copy->values[(*at)->id][item] = value;
        ok = !scope->one_by_one || bounds_fix(bounds, *at, value);
    }
    for (const Scope *const *child = scope->children; ok && *child != NULL; child++) {
        const Items list = content_list(copier->old, *child, source);
        const Wide length = copier->copy->values[(*child)->length->id][item];
        ok = may_become(step, list, length) &&
             copy_list(copier, list, item, scope_items(*child, length));
    }
    copier->cutting &= scope != step->variable->scope;
    return ok;
}

static KeptItems kept_items(const Copier *copier, Items old, size_t count) {
    const Spec *spec = copier->old->spec;
    const Property *graph = cut_graph(copier, old.scope);
    if (count > old.count) {
        return kept_with_repeats(old.count, count, copier->cut);
    }
    if (graph != NULL) {
        return kept_of_graph(copier->old, graph, old, copier->cut);
    }
    KeptItems kept = kept_of_list(old.count, count, copier->cut);
    for (size_t i = 0; count < old.count && i < spec->property_count; i++) {
        const Property *property = &spec->properties[i];
        if (property->scope == old.scope && property->last_node != NULL &&
            (property->flags & (GRAPH | PARENTS)) == 0) {
            kept_rank(&kept, property->first, content_values(copier->old, property->first, old),
                      property->first_node);
        }
    }
    return kept;
}

static bool copy_list(Copier *copier, Items old, size_t parent, size_t count) {
    const Items copy = content_open(copier->copy, old.scope, parent, count);
    if (count == 0) {
        return true;
    }
    const Bounds outside = copier->bounds;
    KeptItems kept = kept_items(copier, old, count);
    bool ok = kept.count >= count;
    for (size_t i = 0; ok && i < count; i++) {
        ok = copy_item(copier, &kept, old, copy, i);
        bounds_restore(&copier->bounds, &outside, old.scope);
    }
    kept_free(&kept);
    return ok;
}

bool content_edit(const Content *content, Edit step, Content *result) {
    const Wide *values = content->values[step.variable->id];
    Copier copier = {.old = content, .copy = result, .step = step};
    copier.cut = (Cut){values[step.first], step.position, step.amount};
    KeptItems ranks = {0};
    if (step.kind == EDIT_RANK) {
        ranks = kept_of_list(step.count, step.count, copier.cut);
        kept_rank(&ranks, step.variable, values, 0);
        copier.ranked = ranks.values[0];
    }
    memset(result->counts, 0, sizeof result->counts);
    bounds_start(&copier.bounds, content->spec);
    const bool ok = copy_list(&copier, content_whole(content), 0, 1);
    kept_free(&ranks);
    return ok;
}
