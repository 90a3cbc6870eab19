/* What a problem's page says that its judge will call. All is kept memory. */
#ifndef SOURCE_SIGNATURE_H
#define SOURCE_SIGNATURE_H

#include "source/inventory.h"

typedef struct {
    Callable *members; /* one function; or a constructor, and then its class's methods */
    size_t count;      /* 0 when nothing is known */
    Dialect dialect;   /* in which its types are spelled */
    bool on_topcoder;
} Signature;

/* From `int Adder.total(int[] numbers)`. */
Signature signature_of_topcoder(const char *method);

/* From code anywhere in a page (text, Markdown, HTML or the JSON within it) that can take the
 * sample's input. Code in the `preferred` dialect wins. */
Signature signature_in_page(const char *page, const char *sample, Dialect preferred);

/* The name in a signature such as `int Adder.total(int[] numbers)`: `total`. NULL for NULL. */
const char *signature_name(const char *signature);

#endif
