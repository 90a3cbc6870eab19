/* A published package as the draft of a problem of the set. */
#ifndef IMPORT_PACKAGE_H
#define IMPORT_PACKAGE_H

#include "import/draft.h"
#include "trial/pool.h"

/* Takes the cases in a folder of a package, or in all of it, with the package's limits, checker and
 * interactor. What a problem of the set cannot hold is told with a notice, or is an error if
 * verdicts would change. */
Error package_to_draft(const char *folder, Pool *pool, Draft *draft);

#endif
