/* Decides which precompiled header can stand in for a source's own first includes. */
#ifndef COMPILE_PRECOMPILE_H
#define COMPILE_PRECOMPILE_H

#include "compile/invocation.h"

/* Sets the invocation's headers, with each of which the source compiles exactly as without. */
void precompile_plan(Invocation *invocation, const char *source);

/* After a fresh build that read `inputs`: whether to build the invocation's `library_header`. */
bool precompile_is_worthwhile(const Invocation *invocation, Strings inputs);

#endif
