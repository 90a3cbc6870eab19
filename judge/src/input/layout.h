/* Reads the Input section of an input.spec. */
#ifndef INPUT_LAYOUT_H
#define INPUT_LAYOUT_H

#include "input/reading.h"

typedef struct {
    Citation citation;
    size_t indent;
} SpecLine;

/* After an error, the reader's citation is the line at fault. */
Error layout_read(SpecReader *reader, const SpecLine *lines, size_t count);

#endif
