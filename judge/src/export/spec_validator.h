/* An input.spec as a validator that stands alone. */
#ifndef EXPORT_SPEC_VALIDATOR_H
#define EXPORT_SPEC_VALIDATOR_H

#include "base/error.h"

/* One C source, kept: the judge's own reader and checker with the spec's text. It exits with
 * Kattis's 42 for a valid input and with 43 for any other. */
Error spec_validator_source(const char *path, const char **source);

#endif
