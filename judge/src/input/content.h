/* The values of one input, apart from how it is written. */
#ifndef INPUT_CONTENT_H
#define INPUT_CONTENT_H

#include "input/spec.h"

/* The items of a scope are numbered through the whole input. Starts as {spec}. */
typedef struct {
    const Spec *spec;
    Wide *values[MOST_VARIABLES]; /* by variable, then by item */
    size_t *starts[MOST_SCOPES];  /* a list's first item, by the item of its parent */
    size_t counts[MOST_SCOPES];
    size_t capacities[MOST_SCOPES];
} Content;

/* One list: its scope's items from `first` on. */
typedef struct {
    const Scope *scope;
    size_t parent; /* the item that it belongs to */
    size_t first;
    size_t count;
} Items;

static inline Items content_whole(const Content *content) {
    return (Items){content->spec->scopes, 0, 0, 1};
}

static inline Items content_list(const Content *content, const Scope *scope, size_t parent) {
    return (Items){scope, parent, content->starts[scope->id][parent],
                   scope_items(scope, content->values[scope->length->id][parent])};
}

/* The variable's values in a list of its own scope. */
static inline Wide *content_values(const Content *content, const Variable *variable, Items items) {
    return content->values[variable->id] + items.first;
}

/* Starts a list after all others of its scope, with room for `count` items. */
Items content_open(Content *content, const Scope *scope, size_t parent, size_t count);
/* Adds items to the last list of the scope. Their values are not set. */
void content_extend(Content *content, const Scope *scope, size_t count);
/* The number of values in all scopes. */
size_t content_size(const Content *content);
void content_free(Content *content);

/* Sets the ranges of the scope's index and of its cousins to those of an item of the list. */
void content_load_cousins(const Content *content, Items items, size_t position, Range *ranges);
/* The same, and of its own variables. */
void content_load(const Content *content, Items items, size_t position, Range *ranges);
/* A fingerprint of some variables of an item, whose values are in `ranges`; of a string, its
 * letters count. */
uint64_t content_print(const Content *content, VariableSet variables, Items items, size_t position,
                       const Range *ranges);

#endif
