/* Decides whether a precompiled header can stand in for a source's own include. */
#ifndef COMPILE_PRECOMPILE_H
#define COMPILE_PRECOMPILE_H

#include "compile/invocation.h"

/* The invocation of a header with which the source compiles exactly as without; else NULL. */
const Invocation *precompiled_header(const Language *language, Strings flags, const char *source);

#endif
