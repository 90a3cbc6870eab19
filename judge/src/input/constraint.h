/* Reads a line of the Constraints section of an input.spec. */
#ifndef INPUT_CONSTRAINT_H
#define INPUT_CONSTRAINT_H

#include "input/reading.h"

/* What a name is decides what the other lines mean, so all lines are read for that first. */
typedef enum { PASS_TYPES, PASS_CLAUSES } ConstraintPass;

Error constraint_read(SpecReader *reader, ConstraintPass pass);

#endif
