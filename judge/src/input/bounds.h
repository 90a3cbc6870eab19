/* What the clauses leave of each variable's range, given the ranges of the others.
 * `ranges` is always by the variables' ids, and a known value is a range of one. */
#ifndef INPUT_BOUNDS_H
#define INPUT_BOUNDS_H

#include "input/spec.h"

Range expression_range(const Expression *expression, const Range *ranges);
/* Never false if some values in the ranges keep the clause, and exact for known values. */
bool clause_may_hold(const Clause *clause, const Range *ranges);
/* The variable's range without the ends at which the clause cannot hold. `ranges` ends as it was.
 */
Range clause_narrow(const Clause *clause, const Variable *variable, Range *ranges);

/* The state of a walk that chooses one value after another. */
typedef struct {
    const Spec *spec;
    Range ranges[MOST_VARIABLES];
    VariableSet known;
    Citation conflict; /* what could not be met, after a failure */
} Bounds;

/* Starts from the ranges that always hold. */
void bounds_start(Bounds *bounds, const Spec *spec);
/* Narrows all that is in an item of `scope` after a change. False when nothing is left of one of
 * the item's own variables; a list below it of whose items nothing is left must be empty. */
bool bounds_spread(Bounds *bounds, const Scope *scope, VariableSet changed);
/* Makes a value known, and spreads that. */
bool bounds_fix(Bounds *bounds, const Variable *variable, Wide value);
/* Takes back all that was fixed in an item of `scope` since `saved` was copied. */
void bounds_restore(Bounds *bounds, const Bounds *saved, const Scope *scope);

#endif
