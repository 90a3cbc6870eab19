/* What the files that read an input.spec share. Their errors lack the place, which parse.c adds. */
#ifndef SPEC_READER_H
#define SPEC_READER_H

#include "spec/internal.h"

enum { MOST_DIMENSIONS = 4, MOST_LISTED = 16 };

/* A name that the layout declares. */
typedef struct {
    const char *text;
    Variable *variable; /* NULL for a list of tuples */
    Scope *lists[MOST_DIMENSIONS];
    size_t dimensions;
    const Scope *option; /* options may use the same names; NULL outside them */
} Name;

/* A name as constraints write it: A, A_i, A_{i,j}, A[i][j] or A_{i+1}. */
typedef struct {
    const Name *name;
    const char *subscripts; /* their letters */
    int offset;             /* of the last */
} Reference;

/* Names with commas between them. */
typedef struct {
    const Name *names[MOST_LISTED];
    size_t count;
    bool as_tuple; /* they are in parentheses */
} NameList;

/* A copy of one serves to look ahead. */
typedef struct {
    Spec *spec;
    SpecLine line;
    Cursor cursor;        /* in that line */
    const SpecLine *next; /* the layout's lines that are still to be read */
    const SpecLine *end;
    Name *names;
    size_t name_count;
    const Scope *option; /* whose names are preferred; may be NULL */
    bool only_certain;   /* it is reading Spec.certain */
    int in_arguments;    /* how many of min( and the like are open */
} SpecReader;

typedef struct {
    SpecLine *lines;
    size_t count;
} Section;

/* ---- lexer.c */

/* The line without its comment, and with plain signs for those that pages print. */
const char *normalized_line(const char *line, const char **comment);
void reader_start(SpecReader *reader, SpecLine line);
/* Passes blanks, and returns the next byte. */
char peek_next(SpecReader *reader);
bool is_word_part(char character);
/* Passes the words or signs if they come next, in either letter case. */
bool take_words(SpecReader *reader, const char *words);
Error require_words(SpecReader *reader, const char *words);
Error expected_here(SpecReader *reader, const char *wanted);
/* These give NULL when something else comes next. */
const char *take_name(SpecReader *reader);
const char *take_quoted(SpecReader *reader);
const Name *find_declared(const SpecReader *reader, const char *text);
Error read_reference(SpecReader *reader, Reference *reference);
/* Passes everything up to and including the next reference; false if the line has no more. */
bool find_reference(SpecReader *reader, Reference *reference);
/* The letter for the S_i of a string, else the name's own variable. NULL for a list of tuples. */
const Variable *referenced_variable(const SpecReader *reader, Reference reference);

/* ---- build.c */

Expression *new_expression(Expression expression);
const Expression *expression_constant(Wide value);
const Expression *expression_of(const Variable *variable);
/* The same value, counted in a later decimal place. */
const Expression *expression_with_decimals(const Expression *expression, int decimals);
const Expression *expression_apply(Arithmetic *apply, const Expression *left,
                                   const Expression *right);
/* Of the variable that the reference stands for, with its subscript. */
const Expression *expression_at(const Variable *variable, Reference reference);
/* Whether it has a subscript such as i+1. */
bool has_offset(const Expression *expression);
Error add_variable(SpecReader *reader, Scope *scope, VariableRole role, const char *name,
                   Variable **variable);
Error add_scope(SpecReader *reader, Scope *parent, Variable *length, Scope **scope);
/* Makes `text` a name for the length of an argument, unless it names something else. */
Error add_alias(SpecReader *reader, const char *text, Variable *length);
/* The scope whose items have all the variables. NULL if they are in different options. */
Error common_scope(SpecReader *reader, VariableSet variables, Scope **scope);
/* The list's i. */
Error index_of(SpecReader *reader, Scope *list, const Expression **index);

/* ---- clauses.c */

typedef struct {
    const Expression *left;
    Relation relation;
    const Expression *right;
} Comparison;

enum { MOST_ALTERNATIVES = 12 };

/* One of them must hold. */
typedef struct {
    Comparison items[MOST_ALTERNATIVES + 1]; /* with room for one that clauses.c adds */
    size_t count;
} Alternatives;

/* These add nothing if the spec has it already, or if its variables are in different options. */
Error add_alternatives(SpecReader *reader, Alternatives alternatives);
Error add_clause(SpecReader *reader, const Expression *left, Relation relation,
                 const Expression *right);

/* ---- number.c, arithmetic.c, layout.c, properties.c, constraints.c, derive.c */

Error read_number(SpecReader *reader, const Expression **result);
Error read_expression(SpecReader *reader, const Expression **result);
/* A letter, a word or a number, as a value of the variable. */
Error read_value(SpecReader *reader, const Variable *variable, const Expression **result);
Error read_layout(SpecReader *reader);

Error read_property(SpecReader *reader, const NameList *subjects);
/* `flags` has ASCENDING or DESCENDING, and may have DISTINCT. */
Error add_order(SpecReader *reader, const Variable *variable, unsigned flags);
Error read_constraints(SpecReader *reader, Section section);
Error finish_spec(SpecReader *reader);

/* ---- row.c */

void add_piece(Scope *scope, Piece piece);
Error declare_name(SpecReader *reader, Name name);
/* Declares the name, for a new value in the scope's items. */
Error add_given(SpecReader *reader, Scope *scope, Name name);
/* Adds a list to `*scope`, which becomes that list. */
Error add_list_scope(SpecReader *reader, Scope **scope, const char *length_name);
Error set_count(SpecReader *reader, Scope *list, const Expression *count);
void set_ending(Scope *list, Ending ending);
/* After a name: [N] or [], and for an argument more of them. */
Error read_dimensions(SpecReader *reader, Scope **scope, Name *name);
bool is_layout_sign(const char *at);
/* Whether no blank stands before what comes next. */
bool touches_last(SpecReader *reader);
void add_stop(const SpecReader *reader, const Variable *variable, char sign);
Error read_layout_row(SpecReader *reader, Scope *scope);
/* Once the types are known: no value may run on into what follows it. */
Error check_value_ends(SpecReader *reader);

/* ---- types.c */

typedef Error TypeMaker(SpecReader *reader, const Name *name);

/* Passes words such as "consists of"; NULL if none come next. */
TypeMaker *take_type(SpecReader *reader);
/* Gives the type to the variables of that name in all options. `details` follows its words. */
Error apply_type(SpecReader *reader, const char *text, TypeMaker *make, const char *details);

#endif
