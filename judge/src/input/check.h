/* Holds the values of an input against the constraints. */
#ifndef INPUT_CHECK_H
#define INPUT_CHECK_H

#include "input/scan.h"

/* Fills in the calculated variables on its way. `broken` gets the line at fault. */
bool content_check(Content *content, Flaw *flaw, Citation *broken);

/* Whether the text is a valid input. If not, appends "line L, column C: WHY". */
bool input_validate(const Spec *spec, const Text *text, Text *reason);

#endif
