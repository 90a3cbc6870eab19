/* Whether a source is one for a judge that calls a function, and what that judge might call. */
#ifndef SOURCE_ENTRY_H
#define SOURCE_ENTRY_H

#include "base/error.h"
#include "source/inventory.h"

/* What the problem says of its function. */
typedef struct {
    const char *name; /* `twoSum` or `Solution.twoSum`; NULL when it says nothing */
    bool required;    /* else a source without it is searched as if there were no name */
} Wanted;

typedef struct Entries {
    Inventory inventory;
    Callable *items; /* with their classes' constructors */
    size_t count;
    bool draws;      /* random numbers */
    Error site_only; /* it cannot even be built without a part of the site */
    Error refusal;   /* nothing can be called; a compile error would say more */
} Entries;

/* NULL for a whole program, and for a source with nothing in it to call. It is kept memory. */
const Entries *entries_find(const char *source, Dialect dialect, Wanted wanted);

/* Appends `total(int[] numbers)`. */
void callable_show(const Callable *callable, Text *message);

#endif
