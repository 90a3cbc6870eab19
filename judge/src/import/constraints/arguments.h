/* The layout of a function's arguments, from the samples and from what the page calls them. */
#ifndef IMPORT_CONSTRAINTS_ARGUMENTS_H
#define IMPORT_CONSTRAINTS_ARGUMENTS_H

#include "import/constraints/inference.h"

/* Whether the samples are arguments with their names, or the draft has a TopCoder method. */
bool has_arguments(const Draft *draft);
/* With `tuples`, short inner lists are tuples even if the page does not name their parts. */
bool infer_from_arguments(Inference *inference, bool tuples);

#endif
