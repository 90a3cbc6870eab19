/* The files of a new problem: the user's template folder, and built-in files for what it lacks. */
#ifndef IMPORT_TEMPLATE_H
#define IMPORT_TEMPLATE_H

#include "import/draft.h"

/* `language` is an extension or a language's name. NULL means that of the template's only
 * solution, or else C. */
Error template_extension(const char *language, const char **extension);
Error template_write(const Draft *draft, const char *extension, const char *folder);

#endif
