/* Turns a C or C++ program into one file of plain ASCII. */
#ifndef EXPORT_BUNDLE_H
#define EXPORT_BUNDLE_H

#include "base/error.h"

/* Replaces each #include "..." that is found beside its includer with that file, the first time,
 * and drops it later. `source` is the text of `path`, or a part of it. */
Error bundle_includes(const char *path, const char *source, const char **bundled);

/* Other characters become escapes in literals and "?" in comments. Elsewhere they are an error. */
Error bundle_ascii(const char *path, const char *source, const char **ascii);

/* Both of them, for a whole file. */
Error bundle_file(const char *path, const char **bundled);

#endif
