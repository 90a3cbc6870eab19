/* Every valid input in turn. The choices for its values count up like the digits of a number. */
#include "spec/internal.h"

/* More inputs within one reach than this could not be run anyway. */
enum { MOST_STEPS = 50000 };

typedef struct {
    Enumeration *enumeration;
    Content content;
    Bounds bounds;
    size_t depth;
    Wide farthest; /* of the values, from their simplest */
    Wide estimate; /* of the number of inputs within the reach */
} Enumerator;

static bool choose(Enumerator *enumerator, const Variable *variable, Wide *value) {
    Enumeration *enumeration = enumerator->enumeration;
    const Range range = enumerator->bounds.ranges[variable->id];
    const Wide centre = range_clamp(range, 0);
    const Range near =
        range_intersect(range, (Range){centre - enumeration->reach, centre + enumeration->reach});
    enumeration->cut_short |= range_width(near) < range_width(range);
    *value = near.low;
    enumerator->estimate = wide_product(enumerator->estimate, range_width(near));
    if (range_width(near) > 1 && enumerator->depth < MOST_ENUMERATED_VALUES) {
        const size_t depth = enumerator->depth++;
        enumeration->choices[depth] = depth < enumeration->depth ? enumeration->choices[depth] : 0;
        enumeration->widths[depth] = range_width(near);
        *value += enumeration->choices[depth];
    }
    enumerator->farthest = MAX(enumerator->farthest, wide_magnitude(*value - centre));
    return bounds_fix(&enumerator->bounds, variable, *value);
}

static bool choose_list(Enumerator *enumerator, const Scope *scope, size_t parent, size_t count) {
    enum { LONGEST = 1000 };
    if (count + content_size(&enumerator->content) > LONGEST) {
        enumerator->estimate = UNBOUNDED;
        return false;
    }
    Bounds *bounds = &enumerator->bounds;
    const Bounds outside = *bounds;
    const Items items = content_open(&enumerator->content, scope, parent, count);
    bool ok = true;
    for (size_t i = 0; ok && i < count; i++) {
        ok = bounds_propagate(bounds, scope,
                              bounds_enter_item(bounds, &enumerator->content, items, i));
        for (const Variable *const *at = scope->order; ok && *at != NULL; at++) {
            ok = choose(enumerator, *at, &enumerator->content.values[(*at)->id][items.first + i]);
        }
        for (const Scope *const *child = scope->children; ok && *child != NULL; child++) {
            const Wide length = bounds->ranges[(*child)->length->id].low;
            ok = choose_list(enumerator, *child, items.first + i, scope_items(*child, length));
        }
        bounds_restore(bounds, &outside, scope);
    }
    return ok;
}

static void count_up(Enumeration *enumeration, size_t depth) {
    while (depth > 0 && ++enumeration->choices[depth - 1] == enumeration->widths[depth - 1]) {
        depth--;
    }
    enumeration->depth = depth;
    if (depth == 0 && !enumeration->cut_short) {
        enumeration->state = ENUMERATED_ALL;
    } else if (depth == 0) {
        enumeration->least_new = enumeration->reach + 1;
        enumeration->reach += 1 + enumeration->reach / 4;
        enumeration->cut_short = false;
        enumeration->steps = 0;
    }
}

bool input_enumerate(Enumeration *enumeration, Text *text) {
    Enumerator enumerator = {enumeration, .content = {.spec = enumeration->spec}};
    bool valid = false;
    while (!valid && enumeration->state == ENUMERATING) {
        memset(enumerator.content.counts, 0, sizeof enumerator.content.counts);
        bounds_start(&enumerator.bounds, enumeration->spec);
        enumerator.depth = 0;
        enumerator.farthest = 0;
        enumerator.estimate = 1;
        valid = choose_list(&enumerator, enumeration->spec->scopes, 0, 1) &&
                enumerator.farthest >= enumeration->least_new &&
                content_is_valid(&enumerator.content);
        count_up(enumeration, enumerator.depth);
        if (enumerator.estimate > MOST_STEPS || ++enumeration->steps > MOST_STEPS) {
            enumeration->state = TOO_MANY_INPUTS;
        }
    }
    if (valid) {
        content_write(&enumerator.content, text);
    }
    content_free(&enumerator.content);
    return valid;
}
