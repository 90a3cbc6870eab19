/* Reads the single values of an input. What returns false has put the reason in the flaw. */
#ifndef INPUT_SCANNER_H
#define INPUT_SCANNER_H

#include "input/bounds.h"
#include "input/content.h"

enum { MOST_ITEMS = 30000000 };

/* An item, and if `variable` is not NULL one of its values. */
typedef struct {
    const Scope *scope;
    size_t item;
    const Variable *variable;
} Spot;

/* Why an input is not valid. Starts as {0}; free `reason`. */
typedef struct {
    Text reason;
    size_t offset; /* in the text, if scanning failed */
    Spot spot;     /* in the content, if checking did; after scanning, a value of the wrong type */
} Flaw;

/* Appends "N = 3, A = 7 breaks 'A <= N' (PATH:LINE)". */
void flaw_describe(Flaw *flaw, const Spec *spec, VariableSet shown, const Range *ranges,
                   Citation citation);

typedef struct {
    Content *content;
    bool is_text; /* rather than arguments */
    const char *start;
    const char *at;
    const char *end;
    bool follows; /* among arguments: a comma comes before the next value */
    Bounds bounds;
    size_t items;
    Flaw *flaw;
    Spot wanted;
    const char *found;
} Scanner;

/* Skips blanks, and tells the next byte. */
char scanner_peek(Scanner *scanner);
/* These two pass what they are given if it comes next, and give no reason if it does not. */
bool scanner_pass(Scanner *scanner, const char *signs);
bool scanner_pass_word(Scanner *scanner, const char *word, bool quoted);
/* Always false. */
bool scanner_expected(Scanner *scanner, const char *what, const char *name);
/* Passes what stands between two values. */
bool scanner_separate(Scanner *scanner);

bool scanner_add_item(Scanner *scanner, Items *items);
/* Keeps a value, unless a clause that needs no other value forbids it: a count far too large is
 * better named than the values that are then missing. */
bool scanner_store(Scanner *scanner, const Variable *variable, size_t item, Wide value,
                   const char *start);
/* Which of the variable's words comes next. */
bool scanner_word(Scanner *scanner, const Variable *variable, Wide *value);
/* Reads and stores a number, a word or a string. */
bool scanner_value(Scanner *scanner, const Variable *variable, size_t item);

#endif
