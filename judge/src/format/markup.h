/* Reads HTML, Markdown or plain text, told apart by their content, in linear time and memory. */
#ifndef FORMAT_MARKUP_H
#define FORMAT_MARKUP_H

#include "format/document.h"

/* `text` has LF line ends. The result is kept memory. */
Document markup_read(const char *text, const Landmarks *landmarks);

#endif
