/* The empty solution that a site starts with, from judge/share/stubs.conf. */
#ifndef SOURCE_STUB_H
#define SOURCE_STUB_H

#include "source/signature.h"

/* `extension` is a language's usual one. NULL if it has no stubs, or cannot spell these types. */
const char *stub_text(Signature signature, const char *extension);

#endif
