/* An input.spec: read it, and validate, generate and shrink inputs by it. Pure. */
#ifndef SPEC_SPEC_H
#define SPEC_SPEC_H

#include "base/base.h"

/* ---- bounds.c: Whole numbers wide enough to calculate with 64-bit ones, and ranges of them. */

__extension__ typedef __int128 Wide;

/* Arithmetic saturates here, and a range that ends here has no end. */
#define UNBOUNDED ((Wide)1 << 120)

/* Appends value / 10^decimals. */
void wide_put(Text *text, Wide value, int decimals);

/* Both ends are included. */
typedef struct {
    Wide low;
    Wide high;
} Range;

static inline Range range_point(Wide value) {
    return (Range){value, value};
}

static inline bool range_is_empty(Range range) {
    return range.low > range.high;
}

/* The result holds every result of values from the operands, and is exact for single values. */
typedef Range Arithmetic(Range left, Range right);

/* ---- lexer.c */

/* The length of the typeset sign or blank at `at`, such as ≤, or 0. `plain` gets its ASCII form. */
size_t plain_sign(const char *at, const char **plain);

/* ---- parse.c: An input.spec as plain data, in kept memory: variables in nested scopes, and what
 * must hold of them. */

enum { MOST_VARIABLES = 64, MOST_SCOPES = 32, MOST_CLAUSES = 512 };

/* A bit for each variable, by its `id`. */
typedef uint64_t VariableSet;

/* A line of the file, without its comment. */
typedef struct {
    const char *text;
    int number;
    int indent;
} SpecLine;

typedef struct Scope Scope;
typedef struct Expression Expression;
typedef struct Variable Variable;
typedef struct Clause Clause;
typedef struct Property Property;
typedef struct Piece Piece;

typedef enum {
    ROLE_GIVEN,    /* a number, a word or a letter that the input shows */
    ROLE_LENGTH,   /* of a list or a string */
    ROLE_KIND,     /* which option of a `one of` follows */
    ROLE_BRANCHES, /* of a binary tree's node: 1 for a left child, plus 2 for a right one */
    ROLE_ALIAS,    /* a name for a length, which the input does not show: the n of nums[n] */
    ROLE_INDEX,    /* the i of a list; from here on they are calculated, not chosen */
    ROLE_EARLIER,  /* a value of an earlier item of its list: the A_i of A_i < A_{i+1} */
    ROLE_TERM,     /* what a sum adds up, if that is more than a variable */
    ROLE_SUM,
} VariableRole;

/* Every variable is a whole number: a decimal is counted in its last place, and a word or a letter
 * is its position among those allowed. It has one value for each item of its scope. */
struct Variable {
    Range range; /* holds whatever values the other variables have */
    size_t id;
    VariableSet bit;
    const char *name;
    int line;
    VariableRole role;
    Scope *scope;
    int decimals;
    int width;              /* if not 0, zeros in front make up so many digits */
    const char *stops;      /* the signs that may end it: its list's separator, then any other */
    Strings words;          /* for a word: those allowed */
    const char *alphabet;   /* for a letter */
    Scope *letters;         /* for a string, whose length this variable is */
    const Variable *alias;  /* for a length; may be NULL */
    const Variable *listed; /* for a length: the values that tell two such lists apart */
    const Variable *source; /* for an earlier value */
    size_t distance;        /* how many items back that is */
    const Variable *term;   /* for a sum */
    const Expression *definition; /* for a term */
    const Variable *counted;      /* for the sums and the term of a count() */
    const Expression *match;      /* the value that those count */
    bool is_size;                 /* it decides how long the input is */
    bool all_decimals;            /* none may be left out */
    bool quoted;                  /* for a word: as an argument it is in quotes */
    bool is_open;                 /* for a length: no count gives it, so it is chosen freely */
    bool is_unlimited;            /* for an open length: no constraint gives it an upper bound */
};

/* A constant, a variable, or `apply` of two expressions. */
struct Expression {
    Arithmetic *apply;
    const Expression *left;
    const Expression *right;
    const Variable *variable;
    Wide constant;
    VariableSet uses;
    int decimals;
    char subscript; /* the i of A_i; '?' when its parts have different ones */
    int offset;     /* the 1 of A_{i+1}, until the expression is in a clause */
};

/* How the input shows where a list ends. */
typedef enum { ENDS_BY_COUNT, ENDS_WITH_LINE, ENDS_WITH_INPUT, ENDS_AT_SENTINEL } Ending;

/* The whole input, which has one item; a list or a string's letters; or an option, which has one
 * item or none. Each item has a value for each variable, and a list for each child. */
struct Scope {
    size_t id;
    Scope *parent;
    size_t depth;
    Variable *length; /* in the parent; the kind, for an option */
    Wide option;      /* the kind that selects it */
    Wide first_index;
    const Expression *count;  /* the length as the layout gives it, or NULL */
    const char *sentinel;     /* the line after its last item */
    SpecLine line;            /* with its "until", if it has one */
    Variable *index;          /* NULL unless a clause uses it */
    const Variable *branches; /* set for a binary tree */
    const Variable *letter;   /* set for a string */
    Piece *pieces;            /* how an item is written */
    size_t piece_count;
    Piece *separator; /* what stands between two items, apart from a blank */
    size_t separator_count;
    VariableSet own;
    VariableSet inside;   /* its own, and those of all scopes below */
    VariableSet parallel; /* those of earlier lists that it uses item by item: L in L_i < R_i */
    VariableSet earlier;  /* those of its own with ROLE_EARLIER */
    const Variable *order[MOST_VARIABLES + 1]; /* those to choose, sizes first; then NULL */
    const Scope *children[MOST_SCOPES];        /* ends with NULL */
    const Clause **clauses;                    /* its own, and those of all scopes below */
    size_t clause_count;
    Ending ending;
    bool is_option;
    bool one_by_one; /* an item is more than values from fixed ranges, so it is handled alone */
};

typedef enum { SPELLING_TEXT, SPELLING_LEETCODE, SPELLING_TOPCODER } Spelling;

typedef enum {
    DOUBT_UNENFORCED, /* a rule that any input may break */
    DOUBT_NARROWED,   /* taken from the samples: inputs are legal, but the page may allow more */
    DOUBT_GUESSED,    /* a bound or a count: see input_guess */
} DoubtKind;

/* How the spec may differ from the problem, as one of its comments says. */
typedef struct {
    DoubtKind kind;
    const char *text;
    int line;
} Doubt;

typedef struct Spec {
    Variable variables[MOST_VARIABLES];
    Scope scopes[MOST_SCOPES]; /* the first is the whole input */
    Property *properties;
    Clause *clauses;
    size_t variable_count;
    size_t scope_count;
    size_t property_count;
    size_t clause_count;
    const char *path;
    Spelling spelling;
    VariableSet sums;
    const Scope *tests; /* NULL unless an input holds several */
    Doubt *doubts;
    size_t doubt_count;
    /* The inputs that are legal even if the guesses are wrong. NULL if there are no guesses, or no
     * such inputs. */
    const struct Spec *certain;

} Spec;

/* An error starts with "PATH:LINE: ", and leaves a spec that must not be used. */
Error spec_parse(const char *text, const char *path, const Spec **spec);
/* The same, but a value may lack a bound. Such a spec validates, and does not generate. */
Error spec_parse_unfinished(const char *text, const char *path, const Spec **spec);
/* The first variable that lacks a bound, or NULL. */
const Variable *spec_unbounded(const Spec *spec);
/* The texts of the doubts of one kind. */
Strings spec_doubts(const Spec *spec, DoubtKind kind);
/* The guess without which this valid input may be illegal, or NULL. */
const Doubt *input_guess(const Spec *spec, const Text *input);

/* ---- content.c, write.c: The values of one input, apart from how it is written. */

/* The items of a scope are numbered through the whole input. Starts as {spec}. */
typedef struct {
    const Spec *spec;
    Wide *values[MOST_VARIABLES]; /* by variable, then by item */
    size_t *starts[MOST_SCOPES];  /* a list's first item, by the item of its parent */
    size_t counts[MOST_SCOPES];
    size_t capacities[MOST_SCOPES];
} Content;

/* Appends the input's text. */
void content_write(const Content *content, Text *text);
void content_free(Content *content);

/* ---- scan.c, validate.c: From the text of an input to its values, and whether those are valid. */

/* If it is not valid, appends "line L, column C: WHY". */
bool input_validate(const Spec *spec, const Text *text, Text *reason);

/* An item, and if `variable` is not NULL one of its values. */
typedef struct {
    const Scope *scope;
    size_t item;
    const Variable *variable;
} InputPlace;

/* Why an input is not valid. Starts as {0}; free `reason`. */
typedef struct {
    Text reason;
    size_t offset;    /* in the text, if scanning failed */
    InputPlace place; /* if checking failed; after scanning, only a variable of the wrong type */
    SpecLine broken;  /* the constraint, if it was one */
} InputError;

/* Fills an empty content by the layout alone. It is to be freed whatever the result. */
bool content_scan(Content *content, const Text *text, InputError *error);
/* Checks the constraints, and fills in the sums for that. */
bool content_check(Content *content, InputError *error);
/* Where the layout ends in the text, which may go on; SIZE_MAX if it does not fit. Any token is
 * taken for a value, so this tries a layout before its types are known. */
size_t layout_end(const Spec *spec, const Text *text);
/* The offset of a place in a text that scans; the text's length if it has no such place. */
size_t content_locate(const Spec *spec, const Text *text, InputPlace place);

/* ---- edges.c: The values at which programs tend to go wrong. */

/* The numbers and the quoted words of some sources. Starts as {0}; kept memory. */
typedef struct {
    Wide *numbers;
    size_t number_count;
    Strings words;
} Hints;

void hints_add(Hints *hints, const char *source);

/* ---- generate.c: Makes valid inputs. A request gives the same input on every machine. */

enum { SMALL_SIZE = 10, LARGEST_SIZE = 100 };
/* The most values that any input may have. Each takes 16 bytes while it is made or read. */
enum { MOST_ITEMS = 30000000 };

/* Corners count from 1 to this. */
size_t spec_corner_count(const Spec *spec);

typedef struct {
    uint64_t seed;
    int size;  /* from 1 to LARGEST_SIZE */
    bool even; /* no patterns, and lengths that follow the size closely: for measuring growth */
    const Hints *hints; /* may be NULL */
    bool large_values;  /* even up to SMALL_SIZE, where a brute force otherwise gets small ones */
    size_t corner;      /* unless 0: which numbers are at which end of their range */
    int64_t (*clock)(void); /* unless it is NULL, the search gives up at the deadline */
    int64_t deadline;
    bool huge;       /* it may have MOST_ITEMS values, which is more than `generate` prints */
    bool *cut_short; /* if not NULL, learns whether an even input is smaller than the size asks */
} InputRequest;

/* Appends the input. `measure`, if not NULL, gets its number of values, or for a spec without
 * lists its largest value. The error names the constraint that the search could not meet. */
Error input_generate(const Spec *spec, InputRequest request, Text *text, double *measure);

/* ---- mutate.c */

/* Appends a valid input that is a few random edits from `parent`; false if none was found. Of the
 * request, the seed, the hints and `large_values` count. */
bool input_mutate(const Spec *spec, const Text *parent, InputRequest request, Text *text);

/* ---- enumerate.c: Every valid input in turn, those with the smallest values first. */

enum { MOST_ENUMERATED_VALUES = 64 };

/* Starts as {spec}. It goes through the inputs again and again, with a wider reach each time. */
typedef struct {
    const Spec *spec;
    Wide reach;     /* how far a value may be from its simplest */
    Wide least_new; /* an input whose values are all nearer than this has come before */
    size_t depth;
    Wide choices[MOST_ENUMERATED_VALUES];
    Wide widths[MOST_ENUMERATED_VALUES];
    size_t steps;   /* with this reach */
    bool cut_short; /* the reach has left out some value */
    enum { ENUMERATING, ENUMERATED_ALL, TOO_MANY_INPUTS } state;
} Enumeration;

/* Appends the next input. False once the state has changed. */
bool input_enumerate(Enumeration *enumeration, Text *text);

/* ---- code.c, code_values.c: The statements that read an input, or print a random one. */

typedef enum { CODE_IN_C, CODE_IN_CPP, CODE_IN_PYTHON } CodeLanguage;

typedef struct {
    CodeLanguage language;
    bool prints;
    int indent;   /* in levels */
    Strings body; /* the lines that follow each test */
} CodeRequest;

/* Appends them. The spec is of text, or else NULL, which gives the body alone. */
void spec_write_code(const Spec *spec, CodeRequest request, Text *code);

/* ---- shrink.c: Makes an input smaller for as long as an oracle says that it still fails. */

typedef enum { STILL_FAILS, DOES_NOT_FAIL, GIVE_UP } OracleAnswer;

typedef OracleAnswer Oracle(void *context, const Text *candidate);

/* The oracle is shown valid inputs only, and the last that it accepts is the result. The same
 * answers always lead to the same result. False when `text` itself is not valid. */
bool input_shrink(const Spec *spec, const Text *text, Oracle *oracle, void *context);

#endif
