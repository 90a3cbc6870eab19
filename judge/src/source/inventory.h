/* The classes and functions that a source defines, as far as a judge that calls one must know. */
#ifndef SOURCE_INVENTORY_H
#define SOURCE_INVENTORY_H

#include "base/text.h"
#include "source/type.h"

/* Of each: classes, functions, aliases, a function's parameters. Any further ones are not seen. */
enum { MOST_DEFINITIONS = 1000, MOST_PARAMETERS = 32 };

typedef struct {
    const char *name;
    Type type;
} Parameter;

/* A function, a method or a constructor. One with default arguments is there once for each count.
 */
typedef struct {
    const char *owner;  /* its class, or NULL */
    const char *name;   /* a constructor has its class's */
    const char *symbol; /* in C, where `tallyAdd` is the method `add`; else the same as `name` */
    bool constructs;
    bool is_public;
    bool is_helper; /* something else in the source calls it */
    Type result;
    bool columns_first; /* C: returnColumnSizes stands before returnSize */
    Parameter *parameters;
    size_t parameter_count;
    size_t start; /* offsets in the source: of its name, and past its body */
    size_t end;
} Callable;

typedef struct {
    const char *name;
    size_t start; /* the whole definition */
    size_t end;
} ClassSpan;

typedef struct {
    Dialect dialect;
    const char *mask; /* the source without comments and the insides of literals */
    ClassSpan *classes;
    size_t class_count;
    Callable *callables;
    size_t callable_count;
    bool has_main;
    bool is_program; /* it runs by itself */
    bool unbalanced; /* a brace is not closed, or not opened */
} Inventory;

/* By the extensions of a language; 0 for one whose functions cannot be called. */
Dialect dialect_of(Strings extensions);
/* All is kept memory. Time is linear in the source, up to MOST_DEFINITIONS passes. */
Inventory inventory_read(const char *source, Dialect dialect);

const ClassSpan *inventory_class(const Inventory *inventory, const char *name);
/* Whether all its types can be made and shown. */
bool callable_is_usable(const Callable *callable);
/* The parameter that a void function changes in place, or -1. */
int callable_shown_parameter(const Callable *callable);

/* The readers behind inventory_read, and what they share. */
void inventory_read_braces(const char *source, Inventory *inventory);
void inventory_read_python(const char *source, Inventory *inventory);
/* Folds C's sizes into their lists, and its `tallyCreate` and `tallyAdd` into a class. */
void inventory_apply_c_conventions(Inventory *inventory);
/* Adds it for each count of parameters from `required` up. */
void inventory_add(Inventory *inventory, Callable callable, size_t required);
/* Splits a list of parameters at the commas that are outside all brackets. */
Strings inventory_split_parameters(const char *open, const char *close);

#endif
