/* Infers an input.spec from a problem's statement and samples. */
#ifndef IMPORT_CONSTRAINTS_CONSTRAINTS_H
#define IMPORT_CONSTRAINTS_CONSTRAINTS_H

#include "import/import.h"

/* Sets `spec` to a text that every sample passes. What the page demands and the spec cannot say is
 * a comment in it, and so is what had to be assumed. Where no layout fits the samples, it sets
 * `spec_draft` instead; where the page says nothing of its input, neither. */
void infer_spec(Draft *draft);

#endif
