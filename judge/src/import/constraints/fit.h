/* Keeps of the inferred lines those that the samples bear out, and writes the input.spec. */
#ifndef IMPORT_CONSTRAINTS_FIT_H
#define IMPORT_CONSTRAINTS_FIT_H

#include "import/constraints/inference.h"

/* The file's text, which every sample passes; NULL if the samples do not have the layout.
 * `comments` gets the number of constraints that are left as comments. */
const char *inference_fit(const Inference *inference, size_t *comments);

#endif
