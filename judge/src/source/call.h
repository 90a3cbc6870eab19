/* From a case's input to the calls that it stands for. */
#ifndef SOURCE_CALL_H
#define SOURCE_CALL_H

#include "format/literal.h"
#include "source/entry.h"

typedef struct {
    const Callable *function; /* NULL for a list of calls */
    Type shown;               /* of the function's output */
    bool draws;               /* its results are random, and the site checks them by their spread */
    bool gives_double;        /* some result is, or holds, a double */
    bool was_close;           /* another function that nothing calls fits the arguments too */
    bool in_braces;           /* the input is in TopCoder's spelling */
} Call;

/* Picks among the entries, and writes what their driver reads:
 *
 *     [LISTED,[ENTRY,ARGUMENT...]...]
 *
 * LISTED is 1 when the output is to be the list of all results. ENTRY is an index in `entries`, and
 * a method follows its constructor. source/argument.h describes the arguments; a bare integer for a
 * tree is the node of that value in the tree before it.
 * If the input does not fit, `message` gets "NAME:LINE:COLUMN: why". */
bool call_encode(const Entries *entries, const char *name, const Text *input, Call *call,
                 Text *json, Text *message);

/* Whether the call could give an answer of this shape at all, whatever its numbers and lengths. */
bool call_can_give(const Call *call, Literals answer);

#endif
