/* The files of a new problem: the user's template folder, and built-in files for what it lacks. */
#ifndef IMPORT_TEMPLATE_H
#define IMPORT_TEMPLATE_H

#include "base/error.h"

/* What a template is filled with. */
typedef struct {
    const char *name;
    const char *title;     /* may be NULL */
    const char *statement; /* for the README; may be NULL */
} Blanks;

/* `language` is an extension or a language's name. NULL means that of the template's only
 * solution, or else C. */
Error template_extension(const char *language, const char **extension);
Error template_write(const Blanks *blanks, const char *extension, const char *folder);
/* For a problem that exists: writes the statement, unless its README has more than its name. */
Error template_add_statement(const Blanks *blanks, const char *folder);

#endif
