/* From the values of an input to its text. */
#ifndef INPUT_WRITE_H
#define INPUT_WRITE_H

#include "input/content.h"

void content_write(const Content *content, Text *text);

#endif
