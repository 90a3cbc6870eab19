/* The layout of an input from a picture of it, as AtCoder draws one: N, then A_1 ... A_N. */
#ifndef IMPORT_CONSTRAINTS_FORMAT_H
#define IMPORT_CONSTRAINTS_FORMAT_H

#include "import/inference.h"

typedef struct {
    Strings *blocks; /* their lines: the whole input, then a test or the kinds of query */
    size_t count;
} Picture;

/* With `fold`, A_1 A_2 A_3 is a list of three, and not three values. False if it is unclear. */
bool infer_from_picture(Inference *inference, Picture picture, bool fold);

#endif
