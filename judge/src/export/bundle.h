/* Turns a C or C++ program into one file of plain ASCII. */
#ifndef EXPORT_BUNDLE_H
#define EXPORT_BUNDLE_H

#include "compile/preprocess.h"

/* Puts the user's own headers in place of their includes, so that the text means the same whichever
 * way its conditions go. `source` is the text of `path`, or a part of it. With a NULL `search`, the
 * headers are those that are found beside their includer. */
Error bundle_headers(const char *path, const char *source, const HeaderSearch *search,
                     const char **bundled);
Error bundle_includes(const char *path, const char *source, const char **bundled);

/* Makes each __has_include of a header that was inlined true, as it was for the original. */
const char *bundle_assume_headers(const char *path, const char *bundled,
                                  const HeaderSearch *search);

/* Other characters become escapes in literals and "?" in comments. Elsewhere they are an error. */
Error bundle_ascii(const char *path, const char *source, const char **ascii);

/* Both of them, for a whole file. */
Error bundle_file(const char *path, const char **bundled);

#endif
