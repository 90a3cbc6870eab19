/* The C++ class that TopCoder calls, around a C function of the method's name. */
#ifndef EXPORT_TOPCODER_H
#define EXPORT_TOPCODER_H

#include "base/error.h"

typedef struct {
    const char *class_name;
    const char *method;
    const char *includes;
    const char *wrapper; /* the class's text */
} TopCoderClass;

/* `signature` is as on TopCoder's pages, with the class: "int Adder.total(int[] numbers)". */
Error topcoder_class(const char *signature, TopCoderClass *result);

#endif
