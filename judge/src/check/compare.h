/* The built-in checkers. They read each file in blocks, so memory does not grow with its size;
 * only those of literal values hold both, and only when the bytes differ. */
#ifndef CHECK_COMPARE_H
#define CHECK_COMPARE_H

#include "base/text.h"
#include "check/comparer.h"
#include "check/verdict.h"

/* Where the two files part. */
typedef struct {
    Place answer;
    Place output;
} Mismatch;

/* Compares two open files of UTF-8 or any single-byte text. Gives AC, WA, PE, NC, or JE when
 * one cannot be read. For WA, PE and NC it fills `mismatch`; for all but AC it appends to
 * `message`. */
Verdict compare_files(Comparer comparer, int answer, int output, Mismatch *mismatch, Text *message);

#endif
