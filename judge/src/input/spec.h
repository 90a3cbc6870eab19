/* An input.spec as plain data: variables in nested scopes, and what must hold of them. */
#ifndef INPUT_SPEC_H
#define INPUT_SPEC_H

#include "input/range.h"

enum { MOST_VARIABLES = 64, MOST_SCOPES = 32, MOST_CLAUSES = 512, MOST_PROPERTIES = 16 };

/* A bit for each variable, by its `id`. */
typedef uint64_t VariableSet;

typedef struct Scope Scope;
typedef struct Expression Expression;
typedef struct Variable Variable;

typedef enum {
    ROLE_GIVEN,    /* a number, a word or a letter that the input shows */
    ROLE_LENGTH,   /* of a list or a string */
    ROLE_KIND,     /* which option of a `one of` follows */
    ROLE_BRANCHES, /* of a binary tree's node: 1 for a left child, plus 2 for a right one */
    ROLE_IMPLIED,  /* a name for a length, which the input does not show */
    ROLE_INDEX,    /* the i of a list; from here on they are calculated, not chosen */
    ROLE_TERM,     /* what a sum adds up, if that is more than a variable */
    ROLE_SUM,
} VariableRole;

/* Every variable is a whole number: a decimal is counted in its last place, and a word or a letter
 * is its position among those allowed. It has one value for each item of its scope. */
struct Variable {
    size_t id;
    VariableSet bit;
    const char *name;
    int line;
    VariableRole role;
    Scope *scope;
    int decimals;
    Strings words;
    bool quoted;                  /* its words are, as arguments */
    const char *alphabet;         /* for a letter */
    Scope *letters;               /* for a string, whose length this variable is */
    const Variable *implies;      /* for a length: the name that it gives a value */
    const Variable *term;         /* for a sum */
    const Expression *definition; /* for a term */
    bool sizing;                  /* it decides how long the input is */
    Range range;                  /* what the clauses leave of it, whatever the others are */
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
};

typedef enum { AT_MOST, LESS_THAN, EQUAL_TO, OTHER_THAN } Relation;

/* A line of the file, for messages. */
typedef struct {
    int line;
    const char *text;
} Citation;

typedef struct {
    const Expression *left;
    Relation relation;
    const Expression *right;
    Citation citation;
    const Scope *scope; /* it holds for each item of this */
    VariableSet uses;
    VariableSet targets;     /* those that change from item to item */
    const Variable *bounded; /* set if that is one, and the clause only gives it a range */
} Clause;

typedef enum {
    DISTINCT = 1 << 0,
    ASCENDING = 1 << 1,
    DESCENDING = 1 << 2,
    GRAPH = 1 << 3,
    SIMPLE = 1 << 4,
    CONNECTED = 1 << 5,
    PARENTS = 1 << 6,
} Trait;

/* What holds of a list as a whole. */
typedef struct {
    unsigned traits;
    const Variable *first;
    const Variable *second; /* of two or more */
    VariableSet uses;
    const Scope *scope;
    const Scope *across; /* `scope`, or its parent if all rows count as one list */
    Wide first_node;
    const Expression *last_node;
    Citation citation;
} Property;

typedef enum {
    PIECE_VALUE,
    PIECE_LIST,
    PIECE_OPTION,
    PIECE_WORD,
    PIECE_LINE_END,
    PIECE_NAME, /* of an argument */
    PIECE_OPEN,
    PIECE_CLOSE
} PieceKind;

typedef struct {
    PieceKind kind;
    const Variable *variable;
    const Scope *scope;
    const char *text;
} Piece;

/* The whole input, which has one item, or a list, a string's letters, or an option, which has one
 * item or none. Each item has a value for each variable, and a list for each child. */
struct Scope {
    size_t id;
    Scope *parent;
    size_t depth;
    Variable *length; /* in the parent; the kind, for an option */
    bool is_option;
    Wide option;
    const Expression *count; /* the length as the layout gives it, or NULL */
    Wide first_index;
    Variable *index;          /* NULL unless a clause uses it */
    const Variable *branches; /* set for a binary tree */
    const Variable *letter;   /* set for a string */
    Piece *pieces;            /* how an item is written */
    size_t piece_count;
    VariableSet own;
    VariableSet inside;  /* its own, and those of all scopes below */
    VariableSet cousins; /* of earlier lists beside it, whose items go with its own */
    const Variable *order[MOST_VARIABLES + 1]; /* those to choose, sizes first; then NULL */
    const Scope *children[MOST_SCOPES];        /* ends with NULL */
    const Clause **clauses;                    /* its own, and those of all scopes below */
    size_t clause_count;
    bool entangled; /* an item is more than values from fixed ranges */
};

typedef enum { SPELLING_TEXT, SPELLING_LEETCODE, SPELLING_TOPCODER } Spelling;

typedef struct Spec {
    Variable variables[MOST_VARIABLES];
    Scope scopes[MOST_SCOPES]; /* the first is the whole input */
    Property properties[MOST_PROPERTIES];
    Clause *clauses;
    size_t variable_count;
    size_t scope_count;
    size_t property_count;
    size_t clause_count;
    const char *path;
    const char *text;
    Spelling spelling;
    VariableSet sums;
    const Scope *tests; /* NULL unless an input holds several */
    Strings unchecked;  /* the comments among the constraints */
} Spec;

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

#endif
