/* Makes valid inputs from a spec. The same request gives the same input on every machine. */
#ifndef INPUT_GENERATE_H
#define INPUT_GENERATE_H

#include "base/error.h"
#include "input/choose.h"

/* Where the constraints allow more values than this, the largest input has about so many. */
enum { MOST_GENERATED = 10000000 };

/* Appends the input. `measure`, if not NULL, gets its number of values, or for a spec without
 * lists its largest value. The error names the constraint that the search could not meet. */
Error input_generate(const Spec *spec, InputRequest request, Text *text, double *measure);

#endif
