/* A problem whose judge calls a function starts with that site's stub, not with a program. */
#ifndef IMPORT_STARTER_H
#define IMPORT_STARTER_H

#include "import/draft.h"

/* Replaces the template's solution in a private folder, if the page gave a signature. */
Error starter_write(const Draft *draft, const char *extension, const char *folder);

#endif
