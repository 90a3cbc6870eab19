/* The types that a judge passes to a function, as each language spells them. */
#ifndef SOURCE_TYPE_H
#define SOURCE_TYPE_H

#include <stdbool.h>

typedef enum { DIALECT_C = 1, DIALECT_CPP = 2, DIALECT_JAVA = 4, DIALECT_PYTHON = 8 } Dialect;

/* The letters are how the drivers know them. */
typedef enum {
    ELEMENT_UNKNOWN = 0, /* no value of it can be made or shown */
    ELEMENT_VOID = 'v',
    ELEMENT_ANY = 'a', /* Python without a hint */
    ELEMENT_BOOL = 'b',
    ELEMENT_CHAR = 'c',
    ELEMENT_SIGNED = 'i',
    ELEMENT_UNSIGNED = 'u',
    ELEMENT_DOUBLE = 'd',
    ELEMENT_STRING = 's',
    ELEMENT_TREE = 't',
    ELEMENT_LINKED = 'l',
} Element;

typedef struct {
    Element element;
    int bits;     /* of an integer or a character; 0 when there is no bound */
    int depth;    /* how many lists are around the element */
    int pointers; /* stars of C that are not yet explained as a string, a node or a list */
    bool sized;   /* the lists are C's: a pointer, with the sizes in further parameters */
    bool by_reference;
    const char *spelling; /* fit to declare a variable with */
} Type;

/* `spelling` may hold modifiers such as `static` and `const`, but no name and no alias. */
Type type_read(const char *spelling, Dialect dialect);

static inline bool type_is_node(Type type) {
    return type.element == ELEMENT_TREE || type.element == ELEMENT_LINKED;
}

/* For a message, such as "a list of 32-bit integers". It is kept memory. */
const char *type_describe(Type type);

#endif
