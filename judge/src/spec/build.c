/* Adds variables, scopes and expressions to the spec that is being read. */
#include "spec/reader.h"

Expression *new_expression(Expression expression) {
    return memcpy(keep(sizeof expression), &expression, sizeof expression);
}

const Expression *expression_constant(Wide value) {
    return new_expression((Expression){.constant = value});
}

const Expression *expression_of(const Variable *variable) {
    return new_expression(
        (Expression){.variable = variable, .uses = variable->bit, .decimals = variable->decimals});
}

const Expression *expression_at(const Variable *variable, Reference reference) {
    Expression *result = new_expression(*expression_of(variable));
    result->subscript = reference.subscripts[0];
    result->offset = reference.offset;
    return result;
}

bool has_offset(const Expression *expression) {
    return expression->offset != 0 ||
           (expression->apply != NULL &&
            (has_offset(expression->left) || has_offset(expression->right)));
}

/* Folds constants. */
static Expression *fold(Arithmetic *apply, const Expression *left, const Expression *right) {
    if ((left->uses | right->uses) == 0) {
        return new_expression((Expression){
            .constant = apply(range_point(left->constant), range_point(right->constant)).low});
    }
    Expression *result =
        new_expression((Expression){apply, left, right, .uses = left->uses | right->uses});
    result->subscript = left->subscript;
    if (right->subscript != '\0' && right->subscript != left->subscript) {
        result->subscript = (char)(left->subscript == '\0' ? right->subscript : '?');
    }
    return result;
}

const Expression *expression_with_decimals(const Expression *expression, int decimals) {
    if (decimals <= expression->decimals) {
        return expression;
    }
    Expression *result = fold(range_multiply, expression,
                              expression_constant(wide_power(10, decimals - expression->decimals)));
    result->decimals = decimals;
    return result;
}

const Expression *expression_apply(Arithmetic *apply, const Expression *left,
                                   const Expression *right) {
    const bool aligns = apply != range_multiply && apply != range_divide && apply != range_power;
    Expression *result = fold(apply, expression_with_decimals(left, aligns ? right->decimals : 0),
                              expression_with_decimals(right, aligns ? left->decimals : 0));
    result->decimals =
        aligns ? MAX(left->decimals, right->decimals) : left->decimals + right->decimals;
    return result;
}

Error add_variable(SpecReader *reader, Scope *scope, VariableRole role, const char *name,
                   Variable **variable) {
    Spec *spec = reader->spec;
    if (spec->variable_count == MOST_VARIABLES) {
        return keep_format("more than %d names, lengths and sums", MOST_VARIABLES);
    }
    const size_t id = spec->variable_count++;
    *variable = &spec->variables[id];
    **variable = (Variable){.id = id,
                            .bit = (VariableSet)1 << id,
                            .name = name,
                            .line = reader->line.number,
                            .role = role,
                            .scope = scope,
                            .stops = "",
                            .range = {role == ROLE_LENGTH ? 0 : -UNBOUNDED, UNBOUNDED}};
    scope->own |= (*variable)->bit;
    for (; scope != NULL; scope = scope->parent) {
        scope->inside |= (*variable)->bit;
    }
    return NULL;
}

Error add_scope(SpecReader *reader, Scope *parent, Variable *length, Scope **scope) {
    Spec *spec = reader->spec;
    if (spec->scope_count == MOST_SCOPES) {
        return keep_format("more than %d lists, strings and options", MOST_SCOPES - 1);
    }
    *scope = &spec->scopes[spec->scope_count];
    **scope = (Scope){.id = spec->scope_count++,
                      .parent = parent,
                      .depth = parent->depth + 1,
                      .length = length,
                      .first_index = spec->spelling == SPELLING_TEXT};
    const Scope **child = parent->children;
    while (*child != NULL) {
        child++;
    }
    *child = *scope;
    return NULL;
}

Error add_alias(SpecReader *reader, const char *text, Variable *length) {
    if (find_declared(reader, text) == NULL && reader->spec->spelling != SPELLING_TEXT) {
        Name name = {.text = text};
        TRY(add_variable(reader, reader->spec->scopes, ROLE_ALIAS, text, &name.variable));
        PUSH(reader->names, reader->name_count, name);
    }
    const Name *name = find_declared(reader, text);
    if (name != NULL && name->variable != NULL && name->variable->role == ROLE_ALIAS) {
        length->alias = name->variable;
    }
    return NULL;
}

/* Lets an item of `scope` use the variable. That is either in an enclosing item, or in an earlier
 * list beside one, which becomes a parallel list and must be as long. `apart` is set if the two are
 * in different options. */
static Error make_visible(SpecReader *reader, Scope *scope, const Variable *variable, bool *apart) {
    const Scope *home = variable->scope;
    while (scope->depth > home->depth) {
        scope = scope->parent;
    }
    if (scope == home || (scope->parallel & variable->bit) != 0) {
        return NULL;
    }
    *apart |= scope->is_option && home->is_option;
    if (*apart) {
        return NULL;
    }
    if (scope->parent != home->parent || scope->id < home->id || scope->is_option ||
        home->is_option) {
        return keep_format("the values of %s do not go one by one with the others here",
                           variable->name);
    }
    scope->parallel |= variable->bit;
    return add_clause(reader, expression_of(home->length), EQUAL_TO, expression_of(scope->length));
}

Error common_scope(SpecReader *reader, VariableSet variables, Scope **scope) {
    Spec *spec = reader->spec;
    *scope = spec->scopes;
    for (VariableSet rest = variables; rest != 0;) {
        Scope *own = spec->variables[variables_take(&rest)].scope;
        if (own->depth > (*scope)->depth || (own->depth == (*scope)->depth && own > *scope)) {
            *scope = own;
        }
    }
    bool apart = false;
    for (VariableSet rest = variables; rest != 0;) {
        TRY(make_visible(reader, *scope, &spec->variables[variables_take(&rest)], &apart));
    }
    if (apart) {
        *scope = NULL;
    }
    return NULL;
}

Error index_of(SpecReader *reader, Scope *list, const Expression **index) {
    if (list->index == NULL) {
        TRY(add_variable(reader, list, ROLE_INDEX, "i", &list->index));
        /* NOLINTNEXTLINE(clang-analyzer-core.NullDereference): it takes an error for a success. */
        list->index->range.low = list->first_index;
    }
    *index = expression_of(list->index);
    return NULL;
}
