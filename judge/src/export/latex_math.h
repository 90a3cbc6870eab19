/* Mathematics in a Markdown statement, which is LaTeX already. */
#ifndef EXPORT_LATEX_MATH_H
#define EXPORT_LATEX_MATH_H

#include "base/text.h"

/* If $...$ or $$...$$ starts at `at`, appends it and returns its end; otherwise NULL. A formula
 * with anything but known mathematical commands and balanced braces is not taken, and so stays
 * text. */
const char *latex_add_math(Text *out, const char *at);

#endif
