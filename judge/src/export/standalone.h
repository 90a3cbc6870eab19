/* One source that needs no other file, as most judges take it. */
#ifndef EXPORT_STANDALONE_H
#define EXPORT_STANDALONE_H

#include "compile/compile.h"
#include "export/submission.h"

/* `program` need not have compiled. `assumed` gets a second text to try if the first does not
 * compile alone, in which each __has_include of an inlined header is true; or NULL. */
Error standalone_make(const Program *program, Runner *runner, ExportedFile *file,
                      const char **assumed);

#endif
