/* Reads what a constraint says after "is": distinct, sorted, a permutation, a tree, a graph. */
#include "spec/reader.h"

typedef struct {
    const char *words;
    unsigned flags;
    bool of_nodes;     /* 1..N follows */
    bool fixes_length; /* N gives the length too */
    bool across_rows;
    bool as_rows;
} PropertyPhrase;

/* The first that matches wins, so a phrase comes before any prefix of it. */
static const PropertyPhrase property_phrases[] = {
    {"distinct across rows", DISTINCT, .across_rows = true},
    {"distinct as rows", DISTINCT, .as_rows = true},
    {"distinct together", .flags = POOLED},
    {"distinct", .flags = DISTINCT},
    {"sorted", .flags = ASCENDING},
    {"non-decreasing", .flags = ASCENDING},
    {"non-increasing", .flags = DESCENDING},
    {"increasing", .flags = ASCENDING | DISTINCT},
    {"decreasing", .flags = DESCENDING | DISTINCT},
    {"not sorted", .flags = UNSORTED},
    {"not constant", .flags = NOT_CONSTANT},
    {"not the identity", .flags = NOT_IDENTITY},
    {"a permutation of", DISTINCT, .of_nodes = true, .fixes_length = true},
    {"a tree on", GRAPH | SIMPLE | CONNECTED, .of_nodes = true, .fixes_length = true},
    {"the parents of a tree on", PARENTS, .of_nodes = true},
    {"a simple connected graph on", GRAPH | SIMPLE | CONNECTED, .of_nodes = true},
    {"a simple graph on", GRAPH | SIMPLE, .of_nodes = true},
    {"a connected graph on", GRAPH | CONNECTED, .of_nodes = true},
    {"a graph on", GRAPH, .of_nodes = true},
};

static const Expression *plus(const Expression *expression, Wide amount) {
    return expression_apply(range_add, expression, expression_constant(amount));
}

/* The ranges and lengths that follow from a set of nodes are ordinary clauses. */
static Error add_node_clauses(SpecReader *reader, const Property *property, bool fixes_length) {
    const unsigned flags = property->flags;
    const Expression *length = expression_of(property->scope->length);
    const Expression *nodes = plus(property->last_node, 1 - property->first_node);
    for (VariableSet rest = property->uses; rest != 0;) {
        const Expression *node = expression_of(&reader->spec->variables[variables_take(&rest)]);
        const Wide least = property->first_node - ((flags & PARENTS) != 0);
        TRY(add_clause(reader, expression_constant(least), AT_MOST, node));
        TRY(add_clause(reader, node, AT_MOST, property->last_node));
    }
    if (fixes_length) {
        return add_clause(reader, length, EQUAL_TO, plus(nodes, -((flags & GRAPH) != 0)));
    }
    if ((flags & (CONNECTED | PARENTS)) != 0) {
        TRY(add_clause(reader, plus(nodes, -1), AT_MOST, length));
    }
    if ((flags & SIMPLE) != 0) {
        const Expression *pairs = expression_apply(range_multiply, nodes, plus(nodes, -1));
        return add_clause(reader, length, AT_MOST,
                          expression_apply(range_divide, pairs, expression_constant(2)));
    }
    if ((flags & PARENTS) != 0) {
        return add_clause(reader, length, AT_MOST, nodes);
    }
    return NULL;
}

static Error read_nodes(SpecReader *reader, Property *property) {
    const Expression *first;
    TRY(read_expression(reader, &first));
    if (first->uses != 0 || first->decimals > 0 ||
        !(take_words(reader, "...") || take_words(reader, ".."))) {
        return "expected a range such as 1..N or 0..n-1";
    }
    property->first_node = first->constant;
    return read_expression(reader, &property->last_node);
}

static Error set_variables(Property *property, const Name *const *names, size_t count) {
    for (size_t i = 0; i < count; i++) {
        const Variable *variable = names[i]->variable;
        if (variable == NULL) {
            return keep_format("name the parts of %s, as in (u, v)", names[i]->text);
        }
        const bool in_rows = variable->scope->parent != NULL && !variable->scope->is_option;
        if (variable->letters != NULL && count == 1 &&
            (!in_rows || (property->flags & EXCEPTIONS) != 0)) {
            variable = variable->letters->letter;
        }
        if ((variable->letters != NULL && property->flags != DISTINCT) ||
            (property->last_node != NULL &&
             (variable->role != ROLE_GIVEN || variable->decimals > 0 ||
              variable->range.high != UNBOUNDED))) {
            return keep_format("%s is not a list of whole numbers", names[i]->text);
        }
        property->uses |= variable->bit;
        if (i == 0) {
            property->first = variable;
        } else if (i == 1) {
            property->second = variable;
        }
    }
    if ((property->flags & GRAPH) != 0) {
        return count == 2 && property->first != property->second &&
                       property->first->scope == property->second->scope
                   ? NULL
                   : "the edges of a graph are two names of one row, as in (u, v)";
    }
    return count == 1 || (property->flags == DISTINCT && property->last_node == NULL)
               ? NULL
               : "this is said of one list, without parentheses";
}

/* Two properties of the same values become one. */
static Error add_property(SpecReader *reader, const PropertyPhrase *phrase, Property property) {
    Spec *spec = reader->spec;
    Scope *list;
    TRY(common_scope(reader, property.uses, &list));
    property.scope = list;
    property.across = list != NULL && phrase->across_rows ? list->parent : list;
    if (property.across == NULL || property.across->parent == NULL || list->is_option) {
        return phrase->across_rows
                   ? "this is said of rows of lists"
                   : "this is said of a list; single values are compared, as in a != b";
    }
    for (VariableSet rest = property.uses; rest != 0;) {
        const Variable *part = &spec->variables[variables_take(&rest)];
        if (part->listed != NULL && part->scope->depth != list->depth) {
            return "the parts of a tuple are values of the same rows";
        }
    }
    if (property.last_node != NULL) {
        if ((property.last_node->uses & ~list->parent->own & list->parent->inside) != 0) {
            return "the range is made of values outside the list";
        }
        TRY(add_node_clauses(reader, &property, phrase->fixes_length));
    }
    if ((property.flags & (UNSORTED | NOT_CONSTANT)) != 0) {
        TRY(add_clause(reader, expression_constant(2), AT_MOST, expression_of(list->length)));
    }
    for (size_t i = 0; i < spec->property_count; i++) {
        Property *old = &spec->properties[i];
        const unsigned apart = (old->flags | property.flags) & (POOLED | EXCEPTIONS);
        if (old->uses == property.uses && old->across == property.across &&
            (apart == 0 || old->flags == property.flags)) {
            property.flags |= old->flags;
            old->flags = property.flags;
            if (old->last_node == NULL) {
                *old = property;
            }
            return NULL;
        }
    }
    if (spec->property_count == MOST_PROPERTIES) {
        return keep_format("more than %d lists with a property", MOST_PROPERTIES);
    }
    PUSH(spec->properties, spec->property_count, property);
    return NULL;
}

Error add_order(SpecReader *reader, const Variable *variable, unsigned flags) {
    const Property property = {flags, variable, .uses = variable->bit, .line = reader->line};
    return add_property(reader, &(PropertyPhrase){.flags = flags}, property);
}

/* A row is told from the others as a string is: by its length, which stands for its values too. */
static Error compare_as_row(Property *property) {
    const Scope *row = property->first->scope;
    if (property->second != NULL || row->parent == NULL || row->is_option ||
        row->children[0] != NULL) {
        return "this is said of rows of lists";
    }
    row->length->listed = property->first;
    property->first = row->length;
    property->uses = row->length->bit;
    return NULL;
}

static Error add_pool(SpecReader *reader, const NameList *subjects) {
    Spec *spec = reader->spec;
    const size_t pool = spec->property_count;
    const Scope *holder = NULL;
    for (size_t i = 0; i < subjects->count; i++) {
        const Variable *variable = subjects->names[i]->variable;
        if (variable == NULL || variable->letters != NULL || variable->scope->parent == NULL ||
            variable->scope->is_option || (i > 0 && variable->scope->parent != holder)) {
            return "this is said of lists of numbers that stand side by side";
        }
        if (spec->property_count == MOST_PROPERTIES) {
            return keep_format("more than %d lists with a property", MOST_PROPERTIES);
        }
        holder = variable->scope->parent;
        variable->scope->one_by_one = true;
        PUSH(spec->properties, spec->property_count,
             ((Property){POOLED, variable, .uses = variable->bit, .scope = variable->scope,
                         .across = holder, .pool = pool, .line = reader->line}));
    }
    return NULL;
}

static Error add_primes(SpecReader *reader, const NameList *subjects) {
    for (size_t i = 0; i < subjects->count; i++) {
        const Variable *variable = subjects->names[i]->variable;
        if (variable == NULL || variable->role != ROLE_GIVEN || variable->decimals > 0 ||
            variable->words.count > 0) {
            return keep_format("%s is not a whole number", subjects->names[i]->text);
        }
        const Expression *value = expression_of(variable);
        const Expression *one = expression_constant(1);
        TRY(add_clause(reader, one, LESS_THAN, value));
        TRY(add_clause(reader, expression_apply(range_is_prime, value, one), EQUAL_TO, one));
    }
    return NULL;
}

Error read_property(SpecReader *reader, const NameList *subjects) {
    if (take_words(reader, "prime")) {
        return add_primes(reader, subjects);
    }
    const PropertyPhrase *phrase = property_phrases;
    Strings known = {0};
    for (; !take_words(reader, phrase->words); phrase++) {
        strings_add(&known, phrase->words);
        if (known.count == COUNT(property_phrases)) {
            return expected_here(reader, keep_format("a property such as '%s'",
                                                     nearest_word(reader->cursor.at, known)));
        }
    }
    if (phrase->flags == POOLED) {
        return add_pool(reader, subjects);
    }
    Property common = {.flags = phrase->flags, .line = reader->line};
    if (phrase->of_nodes) {
        TRY(read_nodes(reader, &common));
    }
    const size_t step = subjects->as_tuple || (phrase->flags & GRAPH) != 0 ? subjects->count : 1;
    for (size_t i = 0; i < subjects->count; i += step) {
        Property property = common;
        TRY(set_variables(&property, subjects->names + i, step));
        if (phrase->as_rows && property.first != NULL && property.first->letters == NULL) {
            TRY(compare_as_row(&property));
        }
        TRY(add_property(reader, phrase, property));
    }
    return NULL;
}
