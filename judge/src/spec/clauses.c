/* Turns comparisons into clauses, each of which is about one item of one scope. */
#include "spec/reader.h"

/* ---- Neighbours: A_i < A_{i+1} becomes "i = 1, or the A before < A". */

/* Widens `offsets` to those of the values that the expression takes from items of `list`. */
static Error find_offsets(const Expression *expression, const Scope *list, Range *offsets) {
    if (expression->apply != NULL) {
        TRY(find_offsets(expression->left, list, offsets));
        return find_offsets(expression->right, list, offsets);
    }
    const Variable *variable = expression->variable;
    if (variable != NULL && variable->scope->depth == list->depth && list->parent != NULL &&
        !list->is_option) {
        offsets->low = MIN(offsets->low, expression->offset);
        offsets->high = MAX(offsets->high, expression->offset);
    } else if (expression->offset != 0) {
        return "neighbours are values of one list, or of the same rows";
    }
    return NULL;
}

static Error earlier_variable(SpecReader *reader, Scope *list, const Variable *source,
                              size_t distance, Variable **earlier) {
    for (VariableSet rest = list->earlier; rest != 0;) {
        *earlier = &reader->spec->variables[variables_take(&rest)];
        if ((*earlier)->source == source && (*earlier)->distance == distance) {
            return NULL;
        }
    }
    TRY(add_variable(reader, list, ROLE_EARLIER, keep_format("the earlier %s", source->name),
                     earlier));
    (*earlier)->source = source;
    (*earlier)->distance = distance;
    (*earlier)->decimals = source->decimals;
    list->earlier |= (*earlier)->bit;
    return NULL;
}

/* Rewrites the expression as the item at the `latest` offset sees it. */
static Error look_back(SpecReader *reader, Scope *list, Wide latest,
                       const Expression **expression) {
    Expression *copy = new_expression(**expression);
    const Variable *variable = copy->variable;
    if (copy->apply != NULL) {
        TRY(look_back(reader, list, latest, &copy->left));
        TRY(look_back(reader, list, latest, &copy->right));
        copy->uses = copy->left->uses | copy->right->uses;
    } else if (variable != NULL && variable->scope->depth == list->depth && copy->offset < latest) {
        Variable *earlier;
        TRY(earlier_variable(reader, list, variable, (size_t)(latest - copy->offset), &earlier));
        copy->variable = earlier;
        copy->uses = earlier->bit;
    }
    copy->offset = 0;
    *expression = copy;
    return NULL;
}

static Error relate_neighbours(SpecReader *reader, Scope *list, Alternatives *alternatives) {
    Comparison *const end = alternatives->items + alternatives->count;
    Range offsets = {UNBOUNDED, -UNBOUNDED};
    for (const Comparison *at = alternatives->items; at < end; at++) {
        TRY(find_offsets(at->left, list, &offsets));
        TRY(find_offsets(at->right, list, &offsets));
    }
    for (Comparison *at = alternatives->items; at < end; at++) {
        TRY(look_back(reader, list, offsets.high, &at->left));
        TRY(look_back(reader, list, offsets.high, &at->right));
    }
    if (offsets.low < offsets.high) {
        const Wide first_with_neighbours = list->first_index + offsets.high - offsets.low;
        *end = (Comparison){NULL, LESS_THAN, expression_constant(first_with_neighbours)};
        alternatives->count++;
        return index_of(reader, list, &end->left);
    }
    return NULL;
}

/* The flags of the property that says the same as A_i < A_{i+1} and its like, or 0. */
static unsigned order_flags(Comparison comparison) {
    const Variable *variable = comparison.left->variable;
    const int step = comparison.right->offset - comparison.left->offset;
    if (variable == NULL || variable != comparison.right->variable ||
        variable->role != ROLE_GIVEN || abs(step) != 1 || comparison.relation > LESS_THAN) {
        return 0;
    }
    const unsigned order = step > 0 ? ASCENDING : DESCENDING;
    return comparison.relation == LESS_THAN ? order | DISTINCT : order;
}

/* ---- Clauses */

/* Within an option the kind is known. Drops the comparisons that it makes false; true if it makes
 * one true. */
static bool holds_for_kind(const Scope *scope, Alternatives *alternatives) {
    while (scope != NULL && !scope->is_option) {
        scope = scope->parent;
    }
    if (scope == NULL) {
        return false;
    }
    Range ranges[MOST_VARIABLES];
    ranges[scope->length->id] = range_point(scope->option);
    size_t kept = 0;
    for (size_t i = 0; i < alternatives->count; i++) {
        const Comparison one = alternatives->items[i];
        if ((one.left->uses | one.right->uses) != scope->length->bit) {
            alternatives->items[kept++] = one;
        } else if (clause_may_hold(&(Clause){one.left, one.relation, .right = one.right}, ranges)) {
            return true;
        }
    }
    alternatives->count = kept;
    return false;
}

static bool same_expression(const Expression *left, const Expression *right) {
    if (left == NULL || right == NULL) {
        return left == right;
    }
    return left->apply == right->apply && left->variable == right->variable &&
           left->constant == right->constant && same_expression(left->left, right->left) &&
           same_expression(left->right, right->right);
}

static bool same_clause(const Clause *one, const Clause *other) {
    if (one == NULL || other == NULL) {
        return one == other;
    }
    return one->relation == other->relation && same_expression(one->left, other->left) &&
           same_expression(one->right, other->right) &&
           same_clause(one->otherwise, other->otherwise);
}

static Error store_clause(SpecReader *reader, const Scope *scope,
                          const Alternatives *alternatives) {
    Spec *spec = reader->spec;
    Clause clause = {.line = reader->line, .scope = scope};
    for (size_t i = 0; i < alternatives->count; i++) {
        const Comparison one = alternatives->items[i];
        clause.otherwise = i == 0 ? NULL : memcpy(keep(sizeof clause), &clause, sizeof clause);
        clause.left = expression_with_decimals(one.left, one.right->decimals);
        clause.relation = one.relation;
        clause.right = expression_with_decimals(one.right, one.left->decimals);
        clause.uses |= one.left->uses | one.right->uses;
    }
    for (size_t i = 0; i < spec->clause_count; i++) {
        if (same_clause(&spec->clauses[i], &clause)) {
            return NULL;
        }
    }
    if (spec->clause_count == MOST_CLAUSES) {
        return keep_format("more than %d comparisons", MOST_CLAUSES);
    }
    PUSH(spec->clauses, spec->clause_count, clause);
    return NULL;
}

Error add_alternatives(SpecReader *reader, Alternatives alternatives) {
    const Expression *all = expression_constant(0);
    for (size_t i = 0; i < alternatives.count; i++) {
        all = expression_apply(range_add, all, alternatives.items[i].left);
        all = expression_apply(range_add, all, alternatives.items[i].right);
    }
    if (all->subscript == '?') {
        return "a constraint relates the values at one position, or neighbours such as A_i and "
               "A_{i+1}; for a whole list say 'A is distinct' or 'A is increasing'";
    }
    Scope *scope;
    TRY(common_scope(reader, all->uses, &scope));
    if (scope == NULL || holds_for_kind(scope, &alternatives)) {
        return NULL;
    }
    const Comparison first = alternatives.items[0];
    if (alternatives.count == 1 && order_flags(first) != 0) {
        return add_order(reader, first.left->variable, order_flags(first));
    }
    if (has_offset(all)) {
        TRY(relate_neighbours(reader, scope, &alternatives));
    }
    return store_clause(reader, scope, &alternatives);
}

Error add_clause(SpecReader *reader, const Expression *left, Relation relation,
                 const Expression *right) {
    return add_alternatives(reader, (Alternatives){{{left, relation, right}}, 1});
}
