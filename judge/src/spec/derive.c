/* What follows from all constraints together: the sizes, the order of choosing, and the ranges. */
#include "spec/reader.h"

/* Finds what the clause constrains, and lists it in its scope and all enclosing ones. */
static void place_clause(Spec *spec, Clause *clause) {
    Scope *scope = &spec->scopes[clause->scope->id];
    clause->targets = clause->uses & (scope->own | scope->parallel);
    const Expression *sides[] = {clause->left, clause->right};
    for (size_t i = 0; i < 2 && clause->relation != OTHER_THAN && clause->otherwise == NULL; i++) {
        if (sides[i]->variable != NULL && sides[i]->uses == clause->targets &&
            (sides[1 - i]->uses & clause->targets) == 0) {
            clause->bounded = sides[i]->variable;
        }
    }
    scope->one_by_one |= clause->bounded == NULL;
    for (; scope != NULL; scope = scope->parent) {
        PUSH(scope->clauses, scope->clause_count, clause);
    }
}

/* Lengths, the numbers of nodes, and whatever those may not exceed. The clauses are gone through
 * twice, for chains such as |A| = K <= N. */
static VariableSet find_sizes(const Spec *spec) {
    VariableSet sizes = 0;
    for (size_t i = 0; i < spec->variable_count; i++) {
        sizes |= spec->variables[i].role == ROLE_LENGTH ? spec->variables[i].bit : 0;
    }
    for (size_t i = 0; i < spec->property_count; i++) {
        sizes |= spec->properties[i].last_node != NULL ? spec->properties[i].last_node->uses : 0;
    }
    for (size_t i = 0; i < 2 * spec->clause_count; i++) {
        const Clause *clause = &spec->clauses[i % spec->clause_count];
        if (clause->otherwise != NULL) {
            continue;
        }
        const bool bounds_a_size = clause->left->variable != NULL &&
                                   (clause->left->uses & sizes) != 0 &&
                                   clause->relation != OTHER_THAN;
        if (bounds_a_size) {
            const Scope *scope = clause->left->variable->scope;
            sizes |= clause->uses & ~(scope->inside & ~scope->own);
        } else if (clause->relation == EQUAL_TO && (clause->uses & sizes) != 0) {
            sizes |= clause->uses;
        }
    }
    return sizes;
}

/* Sizes that the input shows are chosen first, then lengths, then the other values. */
static int choice_rank(const Variable *variable) {
    if (variable->role == ROLE_LENGTH) {
        return 1;
    }
    return variable->is_size ? 0 : 2;
}

static void order_variables(Spec *spec) {
    const VariableSet sizes = find_sizes(spec);
    Variable *const end = spec->variables + spec->variable_count;
    for (Variable *variable = spec->variables; variable < end; variable++) {
        Scope *scope = variable->scope;
        variable->is_size = (sizes & variable->bit) != 0;
        scope->one_by_one |=
            variable->is_size || scope->children[0] != NULL || scope->parent == NULL;
        if (variable->role == ROLE_SUM) {
            variable->term->scope->one_by_one = true;
        }
    }
    size_t placed[MOST_SCOPES] = {0};
    for (int rank = 0; rank <= 2; rank++) {
        for (const Variable *variable = spec->variables; variable < end; variable++) {
            if (variable->role < ROLE_INDEX && choice_rank(variable) == rank) {
                variable->scope->order[placed[variable->scope->id]++] = variable;
            }
        }
    }
}

/* Propagation narrows nothing outside a list from inside it. An alias for the inner lists' length,
 * the n of grid[m][n], needs that. */
static bool propagate_all(Bounds *bounds) {
    const Spec *spec = bounds->spec;
    const bool ok = bounds_propagate(bounds, spec->scopes, ~(VariableSet)0);
    for (size_t i = 0; i < spec->variable_count; i++) {
        const Variable *name = spec->variables[i].alias;
        if (name != NULL && name->role == ROLE_ALIAS) {
            bounds->ranges[name->id] = range_intersect(bounds->ranges[name->id], bounds->ranges[i]);
        }
    }
    return ok && bounds_propagate(bounds, spec->scopes, ~(VariableSet)0);
}

/* Whether a clause gives the length an upper bound, or a lower one. */
static bool has_bound(const Spec *spec, const Variable *length, bool upper) {
    for (size_t i = 0; i < spec->clause_count; i++) {
        const Clause *clause = &spec->clauses[i];
        const Expression *side = upper ? clause->left : clause->right;
        const VariableSet bounded = clause->relation == EQUAL_TO ? clause->uses : side->uses;
        if (clause->relation != OTHER_THAN && clause->otherwise == NULL &&
            (bounded & length->bit) != 0) {
            return true;
        }
    }
    return false;
}

/* A list without a count has an item, unless a constraint says otherwise. */
static Error bound_open_length(SpecReader *reader, Variable *length) {
    const Spec *spec = reader->spec;
    length->is_unlimited = !has_bound(spec, length, true);
    reader->line = (SpecLine){keep_format("1 <= %s", length->name), length->line, 0};
    if (!has_bound(spec, length, false)) {
        TRY(add_clause(reader, expression_constant(1), AT_MOST, expression_of(length)));
    }
    if (length->is_unlimited && reader->only_certain) {
        return add_clause(reader, expression_of(length), AT_MOST,
                          expression_constant(CERTAIN_ITEMS));
    }
    return NULL;
}

Error finish_spec(SpecReader *reader) {
    Spec *spec = reader->spec;
    for (size_t i = 0; i < spec->variable_count; i++) {
        if (spec->variables[i].is_open) {
            TRY(bound_open_length(reader, &spec->variables[i]));
        }
    }
    Bounds bounds;
    bounds_start(&bounds, spec);
    for (size_t i = 0; i < spec->clause_count; i++) {
        Clause *clause = &spec->clauses[i];
        place_clause(spec, clause);
        if (!clause_may_hold(clause, bounds.ranges)) {
            bounds.conflict = clause->line;
        }
    }
    order_variables(spec);
    if (!propagate_all(&bounds) || bounds.conflict.text != NULL) {
        reader->line = bounds.conflict;
        return keep_format("no input can meet '%s' along with the other constraints",
                           visible(bounds.conflict.text));
    }
    for (size_t i = 0; i < spec->variable_count; i++) {
        spec->variables[i].range = bounds.ranges[i];
    }
    return NULL;
}
