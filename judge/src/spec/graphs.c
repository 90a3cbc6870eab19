/* Fills a list with the edges of a tree or a graph. */
#include "spec/generator.h"

/* The choices beyond RANDOM are random trees too. */
typedef enum {
    PATH,
    STAR,
    CATERPILLAR,
    BINARY,
    DEEP,
    BROOM,
    RANDOM,
    SHAPE_CHOICES = RANDOM + 3
} TreeShape;

typedef struct {
    Rng *rng;
    Wide nodes;
    Wide *from; /* nodes count from 0 until they get their labels */
    Wide *to;
    size_t count;
} Edges;

static Wide parent_of(Rng *rng, TreeShape shape, Wide node, Wide nodes) {
    switch (shape) {
    case PATH:
        return node - 1;
    case STAR:
        return 0;
    case CATERPILLAR:
        return (node - 1) / 2 * 2;
    case BINARY:
        return (node - 1) / 2;
    case DEEP:
        return rng_within(rng, (Range){MAX(node - 3, 0), node - 1});
    case BROOM:
        return MIN(node - 1, nodes / 2);
    default:
        return rng_within(rng, (Range){0, node - 1});
    }
}

/* For a graph with over half of all pairs: goes through the missing pairs once, and takes each with
 * the chance that gives exactly the edges needed. */
static void add_dense(Edges *edges, size_t made, HashSet *seen) {
    Wide pairs = edges->nodes * (edges->nodes - 1) / 2 - (Wide)made;
    for (Wide to = 1; to < edges->nodes; to++) {
        for (Wide from = 0; from < to && made < edges->count; from++) {
            if (hash_set_add(seen, hash_edge(from, to)) &&
                rng_within(edges->rng, (Range){0, --pairs}) < (Wide)(edges->count - made)) {
                edges->from[made] = from;
                edges->to[made++] = to;
            }
        }
    }
}

/* The first `made` edges are there already. */
static void add_random_edges(Edges *edges, size_t made, bool simple) {
    const Range nodes = {0, edges->nodes - 1};
    HashSet seen = {0};
    for (size_t i = 0; simple && made < edges->count && i < made; i++) {
        hash_set_add(&seen, hash_edge(edges->from[i], edges->to[i]));
    }
    if (simple && edges->nodes * (edges->nodes - 1) < 4 * (Wide)edges->count) {
        add_dense(edges, made, &seen);
        made = edges->count;
    }
    while (made < edges->count) {
        const Wide from = rng_within(edges->rng, nodes);
        const Wide to = rng_within(edges->rng, nodes);
        if (!simple || (from != to && hash_set_add(&seen, hash_edge(from, to)))) {
            edges->from[made] = from;
            edges->to[made++] = to;
        }
    }
    hash_set_free(&seen);
}

/* New numbers for the first `count` nodes; the first `fixed` keep theirs. Free it. */
static Wide *new_labels(Rng *rng, size_t count, size_t fixed) {
    Wide *labels = memory_resize(NULL, count * sizeof *labels);
    for (size_t i = 0; i < count; i++) {
        labels[i] = (Wide)i;
    }
    rng_shuffle(rng, labels + MIN(fixed, count), count - MIN(fixed, count));
    return labels;
}

/* Whether the clauses between an edge's two ends allow this one. */
static bool edge_is_allowed(const Property *property, Wide from, Wide to) {
    Range ranges[MOST_VARIABLES];
    ranges[property->first->id] = range_point(from);
    ranges[property->second->id] = range_point(to);
    for (size_t i = 0; i < property->scope->clause_count; i++) {
        const Clause *clause = property->scope->clauses[i];
        if (clause->uses == property->uses && !clause_may_hold(clause, ranges)) {
            return false;
        }
    }
    return true;
}

static void fill_edges(Edges *edges, const Property *property, TreeShape shape) {
    Rng *rng = edges->rng;
    const bool has_tree = (property->flags & CONNECTED) != 0 || rng_below(rng, 2) == 0;
    const size_t made = has_tree ? (size_t)MIN(edges->nodes - 1, (Wide)edges->count) : 0;
    for (size_t i = 0; i < made; i++) {
        edges->from[i] = parent_of(rng, shape, (Wide)i + 1, edges->nodes);
        edges->to[i] = (Wide)i + 1;
    }
    add_random_edges(edges, made, (property->flags & SIMPLE) != 0);
    const bool in_order = rng_below(rng, 3) == 0;
    Wide *labels = new_labels(rng, made + 1, in_order ? made + 1 : 0);
    if (!in_order) {
        Rng same = *rng;
        rng_shuffle(&same, edges->from, edges->count);
        rng_shuffle(rng, edges->to, edges->count);
    }
    for (size_t i = 0; i < edges->count; i++) {
        Wide ends[] = {edges->from[i], edges->to[i]};
        for (size_t k = 0; k < 2; k++) {
            ends[k] = property->first_node + (ends[k] <= (Wide)made ? labels[ends[k]] : ends[k]);
        }
        bool first = !in_order && rng_below(rng, 2) == 0;
        if (!edge_is_allowed(property, ends[first], ends[!first])) {
            first = !first;
        }
        edges->from[i] = ends[first];
        edges->to[i] = ends[!first];
    }
    free(labels);
}

static void fill_parents(const Edges *edges, const Property *property, TreeShape shape) {
    const size_t nodes = (size_t)edges->nodes;
    const size_t skipped = nodes - edges->count;
    /* A clause such as P_i < i wants parents before their children. */
    const bool in_order = property->scope->one_by_one || rng_below(edges->rng, 2) == 0;
    Wide *labels = new_labels(edges->rng, nodes, in_order ? nodes : 1);
    edges->from[0] = property->first_node - 1;
    for (size_t node = 1; node < nodes; node++) {
        edges->from[(size_t)labels[node] - skipped] =
            property->first_node + labels[parent_of(edges->rng, shape, (Wide)node, edges->nodes)];
    }
    free(labels);
}

void fill_graph(Rng *rng, const Bounds *bounds, const Property *property, Content *content,
                Items items) {
    const Wide last = expression_range(property->last_node, bounds->ranges).low;
    const TreeShape shape = (TreeShape)rng_below(rng, SHAPE_CHOICES);
    Edges edges = {rng, last - property->first_node + 1,
                   content_values(content, property->first, items), NULL, items.count};
    if ((property->flags & PARENTS) != 0) {
        fill_parents(&edges, property, shape);
    } else {
        edges.to = content_values(content, property->second, items);
        fill_edges(&edges, property, shape);
    }
}
