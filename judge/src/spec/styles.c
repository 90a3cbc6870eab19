/* Picks the style of each variable's values for one input, and proposes values in it. */
#include "spec/generator.h"

static bool is_number(const Variable *variable) {
    return variable->role == ROLE_GIVEN && !variable->is_size && variable->alphabet == NULL &&
           variable->words.count == 0;
}

static size_t numbers_before(const Spec *spec, size_t id) {
    size_t count = 0;
    for (size_t i = 0; i < id; i++) {
        count += is_number(&spec->variables[i]);
    }
    return count;
}

/* Each number alone at its lowest; each alone at its highest; all at their largest prime. */
size_t spec_corner_count(const Spec *spec) {
    return 2 * numbers_before(spec, spec->variable_count) + 1;
}

static Style corner_style(const Generator *generator, const Variable *variable) {
    const Spec *spec = generator->bounds.spec;
    const size_t count = MAX(spec_corner_count(spec) / 2, 1);
    const size_t corner = generator->request.corner - 1;
    if (corner == 2 * count) {
        return (Style){PATTERN_HIGHEST, .reach = 1, .centre = largest_prime(variable->range) - 1};
    }
    const bool is_alone = corner % count == numbers_before(spec, variable->id);
    const bool alone_is_lowest = corner < count;
    return (Style){is_alone == alone_is_lowest ? PATTERN_LOWEST : PATTERN_HIGHEST,
                   .size = LARGEST_SIZE};
}

/* Where in its range a variable's values lie. */
typedef enum {
    NEAR_ZERO,
    GROWING, /* with the size, as lengths do */
    NEAR_ONE_EDGE,
    AT_EDGES,
    NEAR_THE_TOP,
    ANYWHERE,
    CONSECUTIVE
} Spread;

static Spread pick_spread(Rng *rng, const InputRequest *request, const Variable *variable) {
    static const Spread small[] = {NEAR_ZERO, NEAR_ZERO, GROWING};
    static const Spread in_short_lists[] = {NEAR_ZERO, NEAR_ONE_EDGE, NEAR_ONE_EDGE, NEAR_ONE_EDGE,
                                            AT_EDGES,  AT_EDGES,      ANYWHERE,      ANYWHERE};
    static const Spread others[] = {NEAR_ZERO, NEAR_ZERO,    GROWING,  NEAR_ONE_EDGE,
                                    AT_EDGES,  NEAR_THE_TOP, ANYWHERE, NEAR_ONE_EDGE,
                                    AT_EDGES,  CONSECUTIVE,  ANYWHERE, GROWING};
    if (request->size > SMALL_SIZE || !is_number(variable)) {
        return others[rng_below(rng, COUNT(others))];
    }
    return request->large_values ? in_short_lists[rng_below(rng, COUNT(in_short_lists))]
                                 : small[rng_below(rng, COUNT(small))];
}

/* Values go apart from lengths: a long list may have tiny values, and a short one huge ones. */
static Style value_style(Generator *generator, const Variable *variable) {
    static const int reaches[] = {1, 1, 2, 2, 3, 3, 4, 5, 6, 8, 10, 15, 30, 100};
    const InputRequest *request = &generator->request;
    const bool shares_theme = generator->theme % 2 == 0;
    Rng own = {shares_theme ? generator->theme : rng_next(&generator->rng)};
    const Spread spread = pick_spread(&own, request, variable);
    const Wide reach = reaches[rng_below(&own, COUNT(reaches))];
    Style style = random_style(&generator->rng, LARGEST_SIZE);
    if (rng_below(&generator->rng, 4) == 0) {
        style.pattern = PATTERN_UNIFORM;
    }
    if (spread == NEAR_ZERO) {
        const Wide unit = wide_power(10, rng_below(&own, (uint64_t)variable->decimals + 1));
        style.reach = unit * MIN(reach, request->size * request->size);
    } else if (spread == GROWING) {
        style.size = request->size;
    } else if (spread == NEAR_ONE_EDGE) {
        style.reach = reach;
        style.centre = edge_value(&own, variable, variable->range, request->hints);
    } else if (spread == NEAR_THE_TOP) {
        style.reach = reach;
        style.centre = UNBOUNDED;
    } else if (spread == AT_EDGES && variable->alphabet != NULL) {
        style.words[0] = hinted_word(&own, variable->alphabet, request->hints);
        style.words[1] = hinted_word(&own, variable->alphabet, request->hints);
        style.edges = style.words[0] != NULL;
    } else if (spread == AT_EDGES) {
        style.edges = is_number(variable);
    } else if (spread == CONSECUTIVE && request->size > SMALL_SIZE) {
        style.pattern = PATTERN_CONSECUTIVE;
    }
    return style;
}

/* Each piece starts at a word's first letter or within it, and may stop short of its end. */
static void fill_with_words(Rng *rng, const Style *style, const char *alphabet, Wide *values,
                            size_t count) {
    const char *piece = "";
    for (size_t i = 0; i < count; i++) {
        if (*piece == '\0' || rng_below(rng, 8) == 0) {
            piece = style->words[rng_below(rng, 2)];
            piece += rng_below(rng, 2) == 0 ? 0 : rng_below(rng, strlen(piece));
        }
        values[i] = strchr(alphabet, *piece++) - alphabet;
    }
}

static void fill_with_edges(Generator *generator, const Variable *variable, Range range,
                            Wide *values, size_t count) {
    enum { MOST_DIFFERENT = 64 };
    Rng *rng = &generator->rng;
    for (size_t i = 0; i < count; i++) {
        const bool repeats = i >= MOST_DIFFERENT || (i > 0 && rng_below(rng, 4) == 0);
        values[i] = repeats ? values[rng_below(rng, i)]
                            : edge_value(rng, variable, range, generator->request.hints);
    }
}

static Style pick_style(Generator *generator, const Variable *variable) {
    const InputRequest *request = &generator->request;
    const bool single = variable->scope->parent == NULL;
    if (request->even) {
        return single && variable->role != ROLE_KIND
                   ? (Style){PATTERN_HIGHEST, .size = request->size}
                   : (Style){PATTERN_UNIFORM, .size = LARGEST_SIZE};
    }
    if (variable->is_size || variable->role != ROLE_GIVEN) {
        return random_style(&generator->rng, LARGEST_SIZE);
    }
    if (request->corner != 0 && is_number(variable)) {
        return corner_style(generator, variable);
    }
    if (generator->all_equal && !single) {
        return (Style){PATTERN_EQUAL, LARGEST_SIZE, .common = {generator->theme}};
    }
    if (single && request->size == LARGEST_SIZE &&
        (variable->id == 0 || rng_below(&generator->rng, 2) == 0)) {
        return (Style){PATTERN_HIGHEST, .size = LARGEST_SIZE};
    }
    return value_style(generator, variable);
}

void pick_styles(Generator *generator) {
    const Spec *spec = generator->bounds.spec;
    const InputRequest *request = &generator->request;
    Rng *rng = &generator->rng;
    generator->theme = rng_next(rng);
    generator->all_equal = request->size > SMALL_SIZE && !request->even &&
                           rng_below(rng, request->corner != 0 ? 2 : 8) == 0;
    generator->first_size = 0;
    /* With one source of common values, different lists overlap. */
    const bool overlapping = rng_below(rng, 2) == 0;
    for (size_t i = 0; i < spec->variable_count; i++) {
        generator->styles[i] = pick_style(generator, &spec->variables[i]);
        if (overlapping) {
            generator->styles[i].common = (Rng){generator->theme};
        }
    }
    generator->style_per_list = rng_below(rng, spec->tests != NULL ? 4 : 2) != 0;
    generator->greedy = rng_below(rng, 4) == 0 && !request->even;
}

static void fill_in_style(Generator *generator, const Variable *variable, unsigned flags,
                          Items items) {
    Rng *rng = &generator->rng;
    const Range range = generator->bounds.ranges[variable->id];
    const Style *style = &generator->styles[variable->id];
    const unsigned order = (flags & ~(unsigned)EXCEPTIONS) | generator->trends[variable->id].order;
    Wide *values = content_values(&generator->content, variable, items);
    if (!style->edges || order != 0) {
        fill_values(rng, *style, range, order, values, items.count);
    } else if (variable->alphabet != NULL) {
        fill_with_words(rng, style, variable->alphabet, values, items.count);
    } else {
        fill_with_edges(generator, variable, range, values, items.count);
    }
    if (unmet_exceptions(flags, variable, values, items.count) != 0) {
        make_exception(rng, range, flags, values, items.count);
    }
}

void propose_values(Generator *generator, Items items) {
    Content *content = &generator->content;
    const Spec *spec = content->spec;
    unsigned flags[MOST_VARIABLES] = {0};
    VariableSet in_graphs = 0;
    if (items.scope->earlier != 0) {
        find_trends(&generator->bounds, items.scope, generator->trends);
    }
    for (size_t i = 0; i < spec->property_count; i++) {
        const Property *property = &spec->properties[i];
        if (property->scope == items.scope && (property->flags & (GRAPH | PARENTS)) != 0) {
            fill_graph(&generator->rng, &generator->bounds, property, content, items);
            in_graphs |= property->uses;
        } else if (property->scope == items.scope && property->second == NULL &&
                   property->flags != POOLED) {
            flags[property->first->id] |= property->flags;
        }
    }
    for (const Variable *const *at = items.scope->order; *at != NULL; at++) {
        const Variable *variable = *at;
        if (variable->is_size || (in_graphs & variable->bit) != 0) {
            continue;
        }
        if (generator->style_per_list && items.scope->depth > 1) {
            generator->styles[variable->id] = pick_style(generator, variable);
        }
        fill_in_style(generator, variable, flags[variable->id], items);
    }
}
