/* What joins a function solution to its driver in judge/share/drivers/. All is kept memory. */
#ifndef SOURCE_DRIVER_H
#define SOURCE_DRIVER_H

#include "source/entry.h"

/* C and C++: the site's prelude, the source under its own path and line numbers, and judge_call. */
const char *driver_c_source(const Entries *entries, const char *source, const char *path);

/* Java: the source with the site's imports before its first line, and without a package. */
const char *driver_java_source(const Entries *entries, const char *source);
const char *driver_java_imports(void);

/* For drivers that look their function up as they run: one argument for each entry,
 * "CLASS NAME RESULT SHOWN PARAMETER...". "-" stands for no class, and for a constructor's name.
 * A type is its Element and its depth, as in "i2"; a parameter's goes on with ":" and its spelling.
 * SHOWN is callable_shown_parameter. */
Strings driver_arguments(const Entries *entries);

#endif
