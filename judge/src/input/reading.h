/* What the parts of the reader of an input.spec share. Their errors do not name the place. */
#ifndef INPUT_READING_H
#define INPUT_READING_H

#include "base/error.h"
#include "input/spec.h"

enum { MOST_DIMENSIONS = 4 };

typedef struct {
    const char *text;
    Variable *variable; /* NULL for a list of tuples */
    Scope *lists[MOST_DIMENSIONS];
    size_t dimensions;
    const Scope *option; /* options may use the same names; NULL outside them */
} Name;

typedef struct {
    Spec *spec;
    Citation citation;
    const char *at;
    Name *names;
    size_t name_count;
    const Scope *option; /* whose names come first */
} SpecReader;

/* Skips blanks, and tells the next character. */
char spec_peek(SpecReader *reader);
/* Passes the words or signs if they come next, in either letter case. */
bool spec_accept(SpecReader *reader, const char *words);
/* The error for a place at which `wanted` does not come next. */
Error spec_expected(SpecReader *reader, const char *wanted);
Error spec_require(SpecReader *reader, const char *words);
/* These pass what they return, and return NULL when something else comes next. */
const char *spec_word(SpecReader *reader);
const char *spec_quoted(SpecReader *reader);

const Name *spec_find_name(const SpecReader *reader, const char *text);
/* A name as constraints write it: A, A_i, A_{i,j} or A[i][j]. `subscripts` gets the letters. */
Error spec_mention(SpecReader *reader, const Name **name, const char **subscripts);

Error spec_add_variable(SpecReader *reader, Scope *scope, VariableRole role, const char *name,
                        Variable **variable);
Error spec_add_scope(SpecReader *reader, Scope *parent, Variable *length, Scope **scope);
/* Gives a length a name that the input does not show, unless `text` is a name already. */
Error spec_imply(SpecReader *reader, const char *text, Variable *length);
/* Where all the variables have a value together. NULL if that is in none of the options. */
Error spec_common_scope(SpecReader *reader, VariableSet variables, Scope **scope);
Error spec_add_clause(SpecReader *reader, const Expression *left, Relation relation,
                      const Expression *right);

const Expression *expression_constant(Wide value);
const Expression *expression_of(const Variable *variable);
const Expression *expression_apply(Arithmetic *apply, const Expression *left,
                                   const Expression *right);
/* The same value, counted in a later decimal place. */
const Expression *expression_with_decimals(const Expression *expression, int decimals);

#endif
