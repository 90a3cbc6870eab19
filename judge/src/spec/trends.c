/* Finds the lists that must rise or fall, so that their first items leave room for the last. */
#include "spec/generator.h"

/* The range of an earlier variable's source in an item for which it has this value. */
static Range range_after(const Bounds *bounds, const Variable *earlier, Wide value) {
    const Scope *list = earlier->scope;
    const VariableSet given = earlier->bit | list->index->bit;
    Bounds trial = *bounds;
    trial.ranges[earlier->id] = range_point(value);
    trial.ranges[list->index->id] = range_point(list->first_index + (Wide)earlier->distance);
    trial.known |= given;
    return bounds_propagate(&trial, list, given) ? trial.ranges[earlier->source->id]
                                                 : (Range){1, 0};
}

/* By what may follow a low value and a high one. */
static Trend trend_of(const Bounds *bounds, const Variable *earlier) {
    const Range range = bounds->ranges[earlier->source->id];
    const Wide quarter = range_width(range) / 4;
    const Wide probes[] = {range.low + quarter, range.high - quarter};
    bool rises = true;
    bool falls = true;
    for (size_t i = 0; i < COUNT(probes); i++) {
        const Range next = range_after(bounds, earlier, probes[i]);
        rises &= range_is_empty(next) || next.low >= probes[i];
        falls &= range_is_empty(next) || next.high <= probes[i];
    }
    if (!rises && !falls) {
        return (Trend){0};
    }
    const Range from_low = range_after(bounds, earlier, range.low);
    if (rises && !range_is_empty(from_low)) {
        return (Trend){ASCENDING, (from_low.low - range.low) / (Wide)earlier->distance};
    }
    const Range from_high = range_after(bounds, earlier, range.high);
    if (falls && !range_is_empty(from_high)) {
        return (Trend){DESCENDING, (range.high - from_high.high) / (Wide)earlier->distance};
    }
    return (Trend){0};
}

void find_trends(const Bounds *bounds, const Scope *list, Trend *trends) {
    for (VariableSet rest = list->own; rest != 0;) {
        trends[variables_take(&rest)] = (Trend){0};
    }
    for (VariableSet rest = list->earlier; rest != 0;) {
        const Variable *earlier = &bounds->spec->variables[variables_take(&rest)];
        const Trend trend = earlier->source->scope == list ? trend_of(bounds, earlier) : (Trend){0};
        VariableSet related = earlier->source->bit;
        for (size_t i = 0; i < list->clause_count; i++) {
            related |= (list->clauses[i]->uses & earlier->bit) != 0 ? list->clauses[i]->uses : 0;
        }
        for (const Variable *const *at = list->order; *at != NULL && trend.order != 0; at++) {
            if ((related & (*at)->bit) != 0) {
                trends[(*at)->id] = trend;
            }
        }
    }
}

bool leave_room(Bounds *bounds, const Scope *list, const Trend *trends, size_t later) {
    for (const Variable *const *at = list->order; *at != NULL; at++) {
        const Trend trend = trends[(*at)->id];
        const Wide room = wide_product(trend.step, (Wide)later);
        Range *range = &bounds->ranges[(*at)->id];
        range->high -= trend.order == ASCENDING ? room : 0;
        range->low += trend.order == DESCENDING ? room : 0;
        if (range_is_empty(*range)) {
            bounds->conflict = variable_line(*at);
            return false;
        }
    }
    return true;
}
