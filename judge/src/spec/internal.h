/* What the files of spec/ share. Other folders use spec.h. */
#ifndef SPEC_INTERNAL_H
#define SPEC_INTERNAL_H

#include "spec/spec.h"

/* ---- parse.c: The parts of a Spec that only this folder reads. */

/* A value of an input has at most MOST_DIGITS digits. */
enum { MOST_DIGITS = 30, MOST_PROPERTIES = 16 };

typedef enum { AT_MOST, LESS_THAN, EQUAL_TO, OTHER_THAN } Relation;

/* One comparison, or several of which one must hold. */
struct Clause {
    const Expression *left;
    Relation relation;
    const Expression *right;
    const Clause *otherwise; /* the next of those; it has only the fields up to here */
    SpecLine line;
    const Scope *scope; /* it holds for each item of this */
    VariableSet uses;
    VariableSet targets;     /* those that change from item to item */
    const Variable *bounded; /* the only target, if the clause just gives it a range; else NULL */
};

typedef enum {
    DISTINCT = 1 << 0,
    ASCENDING = 1 << 1,
    DESCENDING = 1 << 2,
    GRAPH = 1 << 3,
    SIMPLE = 1 << 4,
    CONNECTED = 1 << 5,
    PARENTS = 1 << 6,
    POOLED = 1 << 7, /* no value comes twice in it and the other lists of its pool */
    UNSORTED = 1 << 8,
    NOT_CONSTANT = 1 << 9,
    NOT_IDENTITY = 1 << 10,
    EXCEPTIONS = UNSORTED | NOT_CONSTANT | NOT_IDENTITY, /* one item that differs meets these */
} PropertyFlag;

/* What holds of a list as a whole. */
struct Property {
    unsigned flags;
    const Variable *first;
    const Variable *second; /* NULL unless it is about tuples or edges */
    VariableSet uses;
    const Scope *scope;
    const Scope *across; /* `scope`, or its parent if all rows count as one list */
    size_t pool; /* with POOLED: the index of the pool's first property; `across` holds them all */
    Wide first_node; /* the 1..N of a permutation, a tree or a graph */
    const Expression *last_node;
    SpecLine line;
};

typedef enum {
    PIECE_VALUE,
    PIECE_LIST,
    PIECE_OPTION,
    PIECE_WORD,
    PIECE_NO_BLANK, /* between the pieces on either side */
    PIECE_LINE_END,
    PIECE_NAME, /* of an argument */
    PIECE_OPEN,
    PIECE_CLOSE
} PieceKind;

/* One element of an item's layout. */
struct Piece {
    PieceKind kind;
    const Variable *variable;
    const Scope *scope;
    const char *text;
};

/* Of the items of a list with an unlimited length: how many are generated, and how many any problem
 * is taken to allow. */
enum { USUAL_ITEMS = 100, CERTAIN_ITEMS = 10 };

/* A string that may hold blanks, and so runs to the end of its line. */
static inline bool is_free_text(const Spec *spec, const Variable *variable) {
    return spec->spelling == SPELLING_TEXT && variable->letters != NULL &&
           strchr(variable->letters->letter->alphabet, ' ') != NULL;
}

/* Removes the first variable from a set that is not empty, and returns its id. */
static inline size_t variables_take(VariableSet *set) {
    const size_t id = (size_t)__builtin_ctzll(*set);
    *set &= *set - 1;
    return id;
}

/* How many items the scope has when its `length` variable has this value. */
static inline size_t scope_items(const Scope *scope, Wide length) {
    return scope->is_option ? (size_t)(length == scope->option) : (size_t)length;
}

static inline bool is_count_of(const Variable *variable, const Scope *list) {
    return list->length == variable || (list->count != NULL && list->count->variable == variable);
}

/* Of a list that has a separator. */
static inline const char *separator_sign(const Scope *list) {
    return list->separator[list->separator->kind == PIECE_NO_BLANK].text;
}

/* Before an item of the scope. `seen` has a set for each property. */
static inline void pools_empty(const Spec *spec, const Scope *scope, HashSet *seen) {
    for (size_t i = 0; i < spec->property_count; i++) {
        if (spec->properties[i].flags == POOLED && spec->properties[i].across == scope) {
            hash_set_free(&seen[i]);
        }
    }
}

/* What an error quotes when a sum or a length cannot be met. */
static inline SpecLine variable_line(const Variable *variable) {
    return (SpecLine){.text = variable->name, .number = variable->line};
}

/* ---- content.c: The lists of a Content. `ranges` is indexed by the variables' ids, here and
 * below, and a known value is a range of one. */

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

/* Sets the ranges of the scope's index, parallel and earlier variables to their values at one
 * position. */
void content_load_parallel(const Content *content, Items items, size_t position, Range *ranges);
/* The same, and those of its own variables. */
void content_load(const Content *content, Items items, size_t position, Range *ranges);
/* Of some variables of the item that is loaded in `ranges`. A string's letters count, and a row's
 * values. */
Hash content_hash(const Content *content, VariableSet variables, Items items, size_t position,
                  const Range *ranges);

/* Which of the EXCEPTIONS among the flags these values of the variable do not meet. */
unsigned unmet_exceptions(unsigned flags, const Variable *variable, const Wide *values,
                          size_t count);

/* Nodes count from 0. In a list of parents `from` is the parent, and -1 for none. */
typedef struct {
    Wide from;
    Wide to;
} Edge;

/* An item of a GRAPH or PARENTS property on so many nodes. */
Edge content_edge(const Content *content, const Property *graph, Items items, size_t position,
                  Wide nodes);

/* ---- write.c, scan.c, validate.c */

bool content_is_valid(Content *content);

/* Whether a reader would take this item for the end of its list. `scratch` is overwritten. */
bool looks_like_end(const Content *content, Items items, size_t position, Text *scratch);
/* Where the next line starts if the line at `at` is the sentinel; else NULL. */
const char *after_sentinel(const char *at, const char *sentinel);
/* Appends "N = 3, A = 7 breaks 'A <= N' (PATH:LINE)". */
void describe_broken(InputError *error, const Spec *spec, VariableSet shown, const Range *ranges,
                     SpecLine line);

/* ---- content.c: Hashes of values, to notice an item that comes twice. */

static inline Hash hash_wide(Hash hash, Wide value) {
    return mix_bits(mix_bits(hash + SPLITMIX_STEP + (uint64_t)(value >> 64)) ^ (uint64_t)value);
}

/* The same in either direction. */
static inline Hash hash_edge(Wide from, Wide to) {
    return hash_wide(hash_wide(0, MIN(from, to)), MAX(from, to));
}

/* ---- bounds.c: Arithmetic on numbers and ranges. It saturates at UNBOUNDED. */

__extension__ typedef unsigned __int128 WideBits;

static inline Wide wide_magnitude(Wide value) {
    return value < 0 ? -value : value;
}

Wide wide_product(Wide left, Wide right);
Wide wide_power(Wide base, Wide exponent);
/* False for all beyond 64 bits. */
bool wide_is_prime(Wide value);
/* For qsort. */
int wide_compare(const void *left, const void *right);
/* Appends the digits at `at` to those of `*value`, and returns where they end. */
const char *wide_scan(const char *at, Wide *value);

static inline bool range_has(Range range, Wide value) {
    return value >= range.low && value <= range.high;
}

static inline Wide range_width(Range range) {
    return range.high - range.low + 1;
}

static inline Range range_intersect(Range left, Range right) {
    return (Range){MAX(left.low, right.low), MIN(left.high, right.high)};
}

/* The value of the range that is nearest to `value`. */
static inline Wide range_clamp(Range range, Wide value) {
    return value < range.low ? range.low : MIN(value, range.high);
}

/* Division rounds down, and gives 0 for a divisor of 0. */
Arithmetic range_add, range_subtract, range_multiply, range_divide, range_remainder, range_power,
    range_min, range_max, range_distance;
/* 1 if the left one is, else 0. */
Arithmetic range_is_prime;

/* ---- bounds.c: How the clauses narrow each variable's range, given the ranges of the others. */

Range expression_range(const Expression *expression, const Range *ranges);
/* Never false if some values in the ranges keep the clause, and exact for known values. */
bool clause_may_hold(const Clause *clause, const Range *ranges);
/* The variable's range without the ends at which the clause fails. `ranges` ends as it was. */
Range clause_narrow(const Clause *clause, const Variable *variable, Range *ranges);

/* The ranges while values are chosen one after another. */
typedef struct {
    const Spec *spec;
    Range ranges[MOST_VARIABLES];
    VariableSet known;
    SpecLine conflict; /* what could not be met, after a failure */
} Bounds;

/* Starts from the ranges that always hold. */
void bounds_start(Bounds *bounds, const Spec *spec);
/* Makes the index, the parallel and the earlier variables known for one item, and returns which
 * those are. */
VariableSet bounds_enter_item(Bounds *bounds, const Content *content, Items items, size_t position);
/* Narrows the variables inside an item of `scope` after some have changed. False when one of the
 * item's own has no value left. A list below it whose items have none gets the length 0. */
bool bounds_propagate(Bounds *bounds, const Scope *scope, VariableSet changed);
/* Makes a value known, and propagates that. */
bool bounds_fix(Bounds *bounds, const Variable *variable, Wide value);
/* Takes back all that was fixed in an item of `scope` since `saved` was copied. */
void bounds_restore(Bounds *bounds, const Bounds *saved, const Scope *scope);

/* ---- random.c */

Wide rng_within(Rng *rng, Range range);
/* Its distance from the range's low end has any number of bits with the same chance. */
Wide rng_any_magnitude(Rng *rng, Range range);
void rng_shuffle(Rng *rng, Wide *values, size_t count);
int bit_length(Wide value);

/* ---- edges.c */

static inline InputRequest with_hints(InputRequest request) {
    static const Hints none = {0};
    request.hints = request.hints != NULL ? request.hints : &none;
    return request;
}

/* A value of the variable within the range, at which programs tend to go wrong. */
Wide edge_value(Rng *rng, const Variable *variable, Range range, const Hints *hints);
/* The range's high end if it has none. */
Wide largest_prime(Range range);
/* One of the hints' words that is made of these letters, or NULL. */
const char *hinted_word(Rng *rng, const char *alphabet, const Hints *hints);

/* ---- counts.c: Meets constraints such as count(S, "#") = 1 once the lists are made. */

/* The sums and terms of the counts that can be met that way. */
VariableSet counts_to_place(const Spec *spec);
/* Changes the counted values, from `first` to the last that there is, until their number of
 * matches is within `allowed`. */
void count_place(Rng *rng, Content *content, const Variable *count, size_t first, Range allowed);

/* ---- edit.c: A copy of an input with one change. Other values move into their new ranges. */

typedef enum {
    /* Lowers a size by `amount`. The lists that it counts lose their items from `position` on, and
     * trees and graphs those nodes. With an amount below 0 the lists repeat items there. */
    EDIT_CUT,
    EDIT_CUT_AND_RENUMBER, /* the same, and values that look like positions follow their items */
    EDIT_CLAMP,            /* moves values to within `amount` of the legal value nearest to 0 */
    EDIT_DIVIDE,           /* divides their distances from that by `amount` */
    EDIT_RANK,             /* makes them as small as keeps their order */
} EditKind;

typedef struct {
    EditKind kind;
    const Variable *variable;
    size_t first; /* the items whose value changes */
    size_t count;
    Wide amount;
    Wide position;
} Edit;

/* Replaces `result`, which is still to be checked even if this returns true. */
bool content_edit(const Content *content, Edit step, Content *result);

/* Whether it can be edited by itself, unlike a length that the layout calculates. */
static inline bool is_editable(const Spec *spec, const Variable *variable) {
    if (variable->role == ROLE_LENGTH) {
        return spec->spelling != SPELLING_TEXT || variable->letters != NULL || variable->is_open;
    }
    return variable->role != ROLE_KIND && variable->role < ROLE_INDEX;
}

#endif
