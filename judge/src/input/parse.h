/* From the text of an input.spec to its data, which is kept memory. */
#ifndef INPUT_PARSE_H
#define INPUT_PARSE_H

#include "base/error.h"
#include "input/spec.h"

enum { LARGEST_SPEC = 65536 };

/* An error starts with "PATH:LINE: ", and leaves a spec that must not be used. */
Error spec_parse(const char *text, const char *path, const Spec **spec);

/* The same, but a value may lack a bound. Such a spec validates, and does not generate. */
Error spec_parse_unfinished(const char *text, const char *path, const Spec **spec);
/* The first variable that lacks a bound, or NULL. */
const Variable *spec_unbounded(const Spec *spec);

#endif
