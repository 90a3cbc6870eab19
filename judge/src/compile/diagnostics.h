/* Reads what a compiler said. */
#ifndef COMPILE_DIAGNOSTICS_H
#define COMPILE_DIAGNOSTICS_H

#include "base/text.h"

/* Without the colours that a flag may have forced on. The others take this form. */
const char *diagnostics_plain(const char *message);
/* The lines that report an error. */
Strings diagnostics_errors(const char *message);
/* The first few warnings in these files that one of these flags asks for, with their quoted lines.
 * `message` may be NULL. */
const char *diagnostics_warnings(const char *message, Strings files, Strings flags);
/* Whether an error has a place in a source, so that it is no fault of the toolchain. */
bool diagnostics_blame_source(const char *message);
/* Whether it tells of a full disk, a missing tool or the like. */
bool diagnostics_blame_machine(const char *message);

#endif
