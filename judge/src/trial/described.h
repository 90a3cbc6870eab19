/* An input.spec in the place of a generator or a validator. It is never built or run. */
#ifndef TRIAL_DESCRIBED_H
#define TRIAL_DESCRIBED_H

#include "compile/compile.h"

bool is_spec_file(const char *path);
/* A program that has only its `spec`; or CE, with the error in the file as its message. */
Program spec_program(const char *path);

#endif
