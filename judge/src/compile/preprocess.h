/* How a real judge would see the includes of a C or C++ source. */
#ifndef COMPILE_PREPROCESS_H
#define COMPILE_PREPROCESS_H

#include "compile/invocation.h"

/* The flags without the user's own macros, and unless `with_folders` without their headers too. */
Strings flags_of_a_judge(Strings flags, bool with_folders);

typedef struct {
    Strings quote_folders; /* searched for "NAME" only, after the includer's own */
    Strings folders;
    Strings read; /* the headers that are not the toolchain's, by their real paths */
} HeaderSearch;

/* Asks the compiler, under a judge's macros. */
Error preprocess_search(const Language *language, Strings flags, const char *source, Runner *runner,
                        HeaderSearch *search);

#endif
