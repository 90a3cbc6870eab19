/* Adds variables, scopes, expressions and clauses to the spec that is being read. */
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

/* The same value, counted in a later decimal place. */
static const Expression *expression_with_decimals(const Expression *expression, int decimals) {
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

static bool same_expression(const Expression *left, const Expression *right) {
    return left->apply == right->apply && left->variable == right->variable &&
           left->constant == right->constant &&
           (left->apply == NULL || (same_expression(left->left, right->left) &&
                                    same_expression(left->right, right->right)));
}

/* In some countries 100.000 is a hundred thousand. */
static void doubt_decimal_point(const SpecReader *reader, const Clause *clause) {
    Spec *spec = reader->spec;
    bool doubtful = clause->left->decimals == 3;
    for (VariableSet rest = clause->uses; rest != 0;) {
        doubtful &= spec->variables[variables_take(&rest)].decimals == 0;
    }
    const char *warning =
        keep_format("%s:%d: a point starts decimals, so 100.000 is 100; write thousands without it",
                    spec->path, reader->line.number);
    if (doubtful && !strings_contain(spec->warnings, warning)) {
        strings_add(&spec->warnings, warning);
    }
}

Error add_clause(SpecReader *reader, const Expression *left, Relation relation,
                 const Expression *right) {
    Spec *spec = reader->spec;
    if (expression_apply(range_add, left, right)->subscript == '?') {
        return "a constraint relates the values at one position only; for a whole list say "
               "'A is distinct' or 'A is increasing'";
    }
    Clause clause = {.left = expression_with_decimals(left, right->decimals),
                     .relation = relation,
                     .right = expression_with_decimals(right, left->decimals),
                     .line = reader->line,
                     .uses = left->uses | right->uses};
    Scope *scope;
    TRY(common_scope(reader, clause.uses, &scope));
    clause.scope = scope;
    doubt_decimal_point(reader, &clause);
    for (size_t i = 0; i < spec->clause_count && scope != NULL; i++) {
        const Clause *old = &spec->clauses[i];
        if (old->relation == relation && same_expression(old->left, clause.left) &&
            same_expression(old->right, clause.right)) {
            return NULL;
        }
    }
    if (spec->clause_count == MOST_CLAUSES) {
        return keep_format("more than %d comparisons", MOST_CLAUSES);
    }
    if (scope != NULL) {
        PUSH(spec->clauses, spec->clause_count, clause);
    }
    return NULL;
}
