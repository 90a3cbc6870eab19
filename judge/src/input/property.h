/* Reads what a constraint says after "is": distinct, sorted, a permutation, a tree, a graph. */
#ifndef INPUT_PROPERTY_H
#define INPUT_PROPERTY_H

#include "input/reading.h"

enum { MOST_SUBJECTS = 16 };

typedef struct {
    const Name *names[MOST_SUBJECTS];
    size_t count;
    bool together; /* in parentheses: their values are taken as tuples */
} Subjects;

Error property_read(SpecReader *reader, const Subjects *subjects);

#endif
