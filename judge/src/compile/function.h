/* Builds a solution as the sites take it: a class or a function, joined to a driver. */
#ifndef COMPILE_FUNCTION_H
#define COMPILE_FUNCTION_H

#include "compile/compile.h"
#include "source/entry.h"

/* The entries of a file in a language that has a driver; NULL for a whole program, or on an error.
 * `text` gets the source. */
const Entries *function_entries(const char *path, Wanted wanted, const char **text);

/* As compile(), which is all that a whole program gets. Otherwise the program has `entries`. */
Program compile_solution(Toolchain *toolchain, Runner *runner, Build build, Wanted wanted);

#endif
