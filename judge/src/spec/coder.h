/* What the files that write code share. The code calls what share/parts/ and share/lines/ define.
 */
#ifndef SPEC_CODER_H
#define SPEC_CODER_H

#include "spec/internal.h"

typedef struct {
    const Spec *spec;
    CodeLanguage language;
    bool prints;
    bool by_lines; /* reading token by token is not enough for this layout */
    Strings body;
    Text *out;
    int indent;
    const Scope *base; /* its variables are plain ones; each list below it adds a dimension */
    VariableSet written;
} Coder;

static inline const char *in_language(const Coder *coder, const char *c, const char *cpp,
                                      const char *python) {
    return (const char *[]){c, cpp, python}[coder->language];
}

/* ---- code_values.c: The expressions. */

/* A call of a function that C has in kit.h. */
const char *call_code(const Coder *coder, const char *function, const char *arguments);
const char *string_code(const char *string);
const char *identifier_of(const Variable *variable);
const char *type_code(const Coder *coder, const Variable *variable);
/* How many lists lie between the base and the scope's items. */
size_t dimensions_of(const Coder *coder, const Scope *scope);
/* The variable's present item, so many lists deep. */
const char *place_code(const Coder *coder, const Variable *variable, size_t levels);
const char *expression_code(const Coder *coder, const Expression *expression);
const char *reading_code(const Coder *coder, const Variable *variable);
/* A random value within its bounds. */
const char *picking_code(const Coder *coder, const Variable *variable);

#endif
