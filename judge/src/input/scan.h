/* From the text of an input to its values, by the layout alone. */
#ifndef INPUT_SCAN_H
#define INPUT_SCAN_H

#include "input/scanner.h"

/* Fills an empty content, which is to be freed whatever the result. */
bool content_scan(Content *content, const Text *text, Flaw *flaw);
/* Where something of a text that scans stands in it. */
size_t content_locate(const Spec *spec, const Text *text, Spot spot);

#endif
