/* The layout of an input from a picture of it, as AtCoder draws one: N, then A_1 ... A_N. */
#ifndef IMPORT_CONSTRAINTS_FORMAT_H
#define IMPORT_CONSTRAINTS_FORMAT_H

#include "import/constraints/inference.h"

typedef struct {
    Strings *blocks; /* their lines: the whole input, then a test or the kinds of query */
    size_t count;
} Picture;

typedef enum {
    PICTURE_FOLDED,  /* A_1 A_2 A_3 is a list of three */
    PICTURE_PLAIN,   /* it is three values */
    PICTURE_LETTERS, /* as folded, and a list of letters has no blanks, whatever the picture has */
    PICTURE_READINGS
} PictureReading;

/* False if the picture is unclear. */
bool infer_from_picture(Inference *inference, Picture picture, PictureReading reading);

#endif
