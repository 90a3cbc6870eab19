/* Whether the values of an input keep the constraints. */
#include "spec/internal.h"

typedef struct {
    Content *content;
    Range ranges[MOST_VARIABLES];
    HashSet seen[MOST_PROPERTIES];
    Text scratch;
    InputError *error;
} Validator;

static bool check_list(Validator *validator, Items items);

/* Always false. The place is the last of the variables that the item shows. The reason starts with
 * `what`, or if that is "" with their values. */
static bool report_broken(Validator *validator, Items items, size_t position, VariableSet variables,
                          const char *what, SpecLine line) {
    const Spec *spec = validator->content->spec;
    InputPlace place = {items.scope, items.first + position, NULL};
    for (VariableSet rest = variables & items.scope->own; rest != 0;) {
        const Variable *variable = &spec->variables[variables_take(&rest)];
        if (variable->role <= ROLE_LENGTH) {
            place.variable = variable;
        }
    }
    validator->error->place = place;
    text_put(&validator->error->reason, what);
    describe_broken(validator->error, spec, *what == '\0' ? variables : 0, validator->ranges, line);
    return false;
}

static size_t find_root(size_t *roots, size_t node) {
    while (roots[node] != node) {
        node = roots[node] = roots[roots[node]];
    }
    return node;
}

/* By union-find. With parents, the first node and no other must be without one. The clauses on the
 * length have shown that there are no more nodes than items plus one. */
static bool is_connected(const Validator *validator, const Property *property, Items items) {
    const Wide last = expression_range(property->last_node, validator->ranges).low;
    const size_t nodes = (size_t)MAX(last - property->first_node + 1, 0);
    size_t *roots = memory_resize(NULL, nodes * sizeof *roots);
    for (size_t i = 0; i < nodes; i++) {
        roots[i] = i;
    }
    size_t parts = nodes;
    bool rooted = true;
    for (size_t i = 0; i < items.count; i++) {
        const Edge edge = content_edge(validator->content, property, items, i, (Wide)nodes);
        rooted &= (property->flags & PARENTS) == 0 || (edge.to == 0) == (edge.from < 0);
        if (edge.from >= 0) {
            const size_t one = find_root(roots, (size_t)edge.from);
            const size_t other = find_root(roots, (size_t)edge.to);
            parts -= one != other;
            roots[one] = other;
        }
    }
    free(roots);
    return parts <= 1 && rooted;
}

/* How the loaded item breaks the property, or NULL. `before` is the value of the item before it. */
static const char *property_violation(Validator *validator, const Property *property, Items items,
                                      size_t position, Wide before) {
    const unsigned flags = property->flags;
    HashSet *seen = &validator->seen[property - validator->content->spec->properties];
    const Wide value = validator->ranges[property->first->id].low;
    if (position > 0 && (((flags & ASCENDING) != 0 && value < before) ||
                         ((flags & DESCENDING) != 0 && value > before))) {
        return "a value out of order ";
    }
    if (flags == POOLED) {
        return hash_set_add(&validator->seen[property->pool], hash_wide(0, value)) ? NULL
                                                                                   : "a repeat ";
    }
    if ((flags & SIMPLE) != 0) {
        const Wide other = validator->ranges[property->second->id].low;
        if (value == other) {
            return "a loop ";
        }
        return hash_set_add(seen, hash_edge(value, other)) ? NULL : "a repeated edge ";
    }
    if ((flags & DISTINCT) != 0 &&
        !hash_set_add(seen, content_hash(validator->content, property->uses, items, position,
                                         validator->ranges))) {
        return "a repeat ";
    }
    return NULL;
}

static bool check_property(Validator *validator, const Property *property, Items items) {
    if ((property->flags & EXCEPTIONS) != 0) {
        const Wide *values = content_values(validator->content, property->first, items);
        return unmet_exceptions(property->flags, property->first, values, items.count) == 0 ||
               report_broken(validator, items, 0, property->uses, "this list ", property->line);
    }
    Wide before = 0;
    for (size_t i = 0; i < items.count; i++) {
        content_load(validator->content, items, i, validator->ranges);
        const char *violation = property_violation(validator, property, items, i, before);
        if (violation != NULL) {
            return report_broken(validator, items, i, property->first->bit, violation,
                                 property->line);
        }
        before = validator->ranges[property->first->id].low;
    }
    if ((property->flags & (CONNECTED | PARENTS)) != 0 &&
        !is_connected(validator, property, items)) {
        return report_broken(validator, items, 0, 0,
                             "a node that cannot be reached from the first ", property->line);
    }
    return true;
}

/* The fast path, for a clause that gives all values of the list the same range. */
static bool check_bound(Validator *validator, const Clause *clause, Items items) {
    const Variable *variable = clause->bounded;
    validator->ranges[variable->id] = (Range){-UNBOUNDED, UNBOUNDED};
    const Range allowed = clause_narrow(clause, variable, validator->ranges);
    const Wide *values = content_values(validator->content, variable, items);
    for (size_t i = 0; i < items.count; i++) {
        if (!range_has(allowed, values[i])) {
            validator->ranges[variable->id] = range_point(values[i]);
            return report_broken(validator, items, i, clause->uses, "", clause->line);
        }
    }
    return true;
}

static bool check_item(Validator *validator, Items items, size_t position) {
    const Scope *scope = items.scope;
    content_load(validator->content, items, position, validator->ranges);
    for (size_t i = 0; i < scope->clause_count; i++) {
        const Clause *clause = scope->clauses[i];
        if (clause->scope == scope && clause->bounded == NULL &&
            !clause_may_hold(clause, validator->ranges)) {
            return report_broken(validator, items, position, clause->uses, "", clause->line);
        }
    }
    if (looks_like_end(validator->content, items, position, &validator->scratch)) {
        return report_broken(validator, items, position, 0, "a row like the end of the rows ",
                             scope->line);
    }
    pools_empty(validator->content->spec, scope, validator->seen);
    for (const Scope *const *child = scope->children; *child != NULL; child++) {
        if (!check_list(validator,
                        content_list(validator->content, *child, items.first + position))) {
            return false;
        }
    }
    return true;
}

static bool check_list(Validator *validator, Items items) {
    const Scope *scope = items.scope;
    const Spec *spec = validator->content->spec;
    bool ok = true;
    for (size_t i = 0; ok && i < scope->clause_count && items.count > 0; i++) {
        const Clause *clause = scope->clauses[i];
        ok = clause->scope != scope || clause->bounded == NULL ||
             check_bound(validator, clause, items);
    }
    for (size_t i = 0; ok && scope->one_by_one && i < items.count; i++) {
        ok = check_item(validator, items, i);
    }
    for (size_t i = 0; ok && i < spec->property_count; i++) {
        const Property *property = &spec->properties[i];
        ok = property->scope != scope || check_property(validator, property, items);
        if (property->across == scope) {
            hash_set_free(&validator->seen[i]);
        }
    }
    return ok;
}

/* Terms and sums, from the inside out. */
static void calculate_sums(Validator *validator, Items items) {
    Content *content = validator->content;
    const Scope *scope = items.scope;
    for (size_t i = 0; i < items.count; i++) {
        const size_t item = items.first + i;
        content_load(content, items, i, validator->ranges);
        for (const Scope *const *child = scope->children; *child != NULL; child++) {
            if ((*child)->letter == NULL || (*child)->one_by_one) {
                calculate_sums(validator, content_list(content, *child, item));
            }
        }
        for (VariableSet rest = scope->own; rest != 0;) {
            const Variable *variable = &content->spec->variables[variables_take(&rest)];
            Range *value = &validator->ranges[variable->id];
            if (variable->role == ROLE_TERM) {
                *value = expression_range(variable->definition, validator->ranges);
            } else if (variable->role == ROLE_SUM) {
                const Items terms = content_list(content, variable->term->scope, item);
                *value = range_point(0);
                for (size_t k = 0; k < terms.count; k++) {
                    *value = range_add(
                        *value, range_point(content_values(content, variable->term, terms)[k]));
                }
            }
            content->values[variable->id][item] = value->low;
        }
    }
}

bool content_check(Content *content, InputError *error) {
    Validator validator = {.content = content, .error = error};
    if (content->spec->sums != 0) {
        calculate_sums(&validator, content_whole(content));
    }
    const bool ok = check_list(&validator, content_whole(content));
    for (size_t i = 0; i < MOST_PROPERTIES; i++) {
        hash_set_free(&validator.seen[i]);
    }
    text_free(&validator.scratch);
    return ok;
}

bool content_is_valid(Content *content) {
    InputError error = {0};
    const bool valid = content_check(content, &error);
    text_free(&error.reason);
    return valid;
}

bool input_validate(const Spec *spec, const Text *text, Text *reason) {
    Content content = {.spec = spec};
    InputError error = {0};
    const bool scanned = content_scan(&content, text, &error);
    const bool valid = scanned && content_check(&content, &error);
    content_free(&content);
    if (!valid) {
        const size_t offset = scanned ? content_locate(spec, text, error.place) : error.offset;
        const TextPlace place = text_place(text_string(text), text_string(text) + offset);
        text_printf(reason, "line %zu, column %zu: %s", place.line, place.column,
                    text_string(&error.reason));
    }
    text_free(&error.reason);
    return valid;
}
