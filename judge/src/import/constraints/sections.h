/* The parts of a statement that speak of the input. */
#ifndef IMPORT_CONSTRAINTS_SECTIONS_H
#define IMPORT_CONSTRAINTS_SECTIONS_H

#include "import/constraints/format.h"

/* Sentences are as notation_plain gives them. */
typedef struct {
    Strings story;
    Strings constraints;
    Strings input;   /* the sentences of the Input section */
    Picture picture; /* its other lines */
} InputSections;

InputSections input_sections(Matcher *matcher, const char *statement, bool of_function);

#endif
