/* The files that went into a build, kept beside it to tell later whether it is still fresh. */
#ifndef COMPILE_MANIFEST_H
#define COMPILE_MANIFEST_H

#include "base/text.h"

#include <stdint.h>

/* Reads the first rule of a file in make's syntax. Linkers list `one_a_line`, and escape no blanks.
 */
Strings read_prerequisites(const char *path, bool one_a_line);

/* The files that the compiler and the linker reported reading for the build in `folder`, and the
 * places where a new file would change what a quoted #include finds. */
Strings manifest_gather(const char *folder, const char *source, bool has_includes);

/* The time to pass to manifest_write, taken before the compiler starts. */
int64_t manifest_now(void);
/* False when an input changed during the build, which then must not be reused. */
bool manifest_write(const char *folder, Strings inputs, int64_t started);
/* Whether every input is as it was. Appends their paths to `inputs` if so. */
bool manifest_is_fresh(const char *folder, Strings *inputs);

/* Whether a path belongs to the toolchain rather than to the user. */
bool is_system_path(const char *path);

#endif
