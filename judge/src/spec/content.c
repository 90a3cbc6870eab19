/* The values of one input. */
#include "spec/internal.h"

void content_extend(Content *content, const Scope *scope, size_t count) {
    size_t *capacity = &content->capacities[scope->id];
    content->counts[scope->id] += count;
    if (content->counts[scope->id] < *capacity) {
        return;
    }
    *capacity = MAX(2 * *capacity, content->counts[scope->id] + 8);
    for (VariableSet rest = scope->own; rest != 0;) {
        Wide **values = &content->values[variables_take(&rest)];
        *values = memory_resize(*values, *capacity * sizeof **values);
    }
    for (const Scope *const *child = scope->children; *child != NULL; child++) {
        size_t **starts = &content->starts[(*child)->id];
        *starts = memory_resize(*starts, *capacity * sizeof **starts);
    }
}

Items content_open(Content *content, const Scope *scope, size_t parent, size_t count) {
    const Items items = {scope, parent, content->counts[scope->id], count};
    if (scope->parent != NULL) {
        content->starts[scope->id][parent] = items.first;
    }
    content_extend(content, scope, count);
    return items;
}

size_t content_size(const Content *content) {
    size_t size = 0;
    for (size_t i = 0; i < content->spec->variable_count; i++) {
        const Variable *variable = &content->spec->variables[i];
        size += variable->role == ROLE_GIVEN ? content->counts[variable->scope->id] : 0;
    }
    return size;
}

void content_free(Content *content) {
    for (size_t i = 0; i < MOST_VARIABLES; i++) {
        free(content->values[i]);
    }
    for (size_t i = 0; i < MOST_SCOPES; i++) {
        free(content->starts[i]);
    }
    *content = (Content){.spec = content->spec};
}

/* Of a variable of this list, or of one beside it. 0 if that has no such position. */
static Wide value_at(const Content *content, const Variable *variable, Items items,
                     size_t position) {
    if (variable->role == ROLE_INDEX) {
        return variable->scope->first_index + (Wide)position;
    }
    const Items own = variable->scope == items.scope
                          ? items
                          : content_list(content, variable->scope, items.parent);
    return position < own.count ? content_values(content, variable, own)[position] : 0;
}

void content_load_parallel(const Content *content, Items items, size_t position, Range *ranges) {
    const Scope *scope = items.scope;
    if (scope->index != NULL) {
        ranges[scope->index->id] = range_point(scope->first_index + (Wide)position);
    }
    for (VariableSet rest = scope->parallel | scope->earlier; rest != 0;) {
        const Variable *variable = &content->spec->variables[variables_take(&rest)];
        Wide value = 0;
        if (variable->role != ROLE_EARLIER) {
            value = value_at(content, variable, items, position);
        } else if (position >= variable->distance) {
            value = value_at(content, variable->source, items, position - variable->distance);
        }
        ranges[variable->id] = range_point(value);
    }
}

void content_load(const Content *content, Items items, size_t position, Range *ranges) {
    for (VariableSet rest = items.scope->own; rest != 0;) {
        const size_t id = variables_take(&rest);
        ranges[id] = range_point(content->values[id][items.first + position]);
    }
    content_load_parallel(content, items, position, ranges);
}

Hash content_hash(const Content *content, VariableSet variables, Items items, size_t position,
                  const Range *ranges) {
    Hash hash = 0;
    while (variables != 0) {
        const Variable *variable = &content->spec->variables[variables_take(&variables)];
        hash = hash_wide(hash, ranges[variable->id].low);
        if (variable->listed == NULL) {
            continue;
        }
        const Items own = variable->scope == items.scope
                              ? items
                              : content_list(content, variable->scope, items.parent);
        const Items list = content_list(content, variable->listed->scope, own.first + position);
        for (size_t i = 0; i < list.count; i++) {
            hash = hash_wide(hash, content_values(content, variable->listed, list)[i]);
        }
    }
    return hash;
}

unsigned unmet_exceptions(unsigned flags, const Variable *variable, const Wide *values,
                          size_t count) {
    unsigned unmet = flags & EXCEPTIONS;
    for (size_t i = 0; i < count && unmet != 0; i++) {
        if (values[i] != variable->range.low + (Wide)i) {
            unmet &= ~(unsigned)NOT_IDENTITY;
        }
        if (values[i] != values[0]) {
            unmet &= ~(unsigned)NOT_CONSTANT;
        }
        if (i > 0 && values[i] < values[i - 1]) {
            unmet &= ~(unsigned)UNSORTED;
        }
    }
    return unmet;
}

Edge content_edge(const Content *content, const Property *graph, Items items, size_t position,
                  Wide nodes) {
    const Wide from = content_values(content, graph->first, items)[position] - graph->first_node;
    if ((graph->flags & PARENTS) != 0) {
        return (Edge){from, nodes - (Wide)(items.count - position)};
    }
    return (Edge){from,
                  content_values(content, graph->second, items)[position] - graph->first_node};
}
