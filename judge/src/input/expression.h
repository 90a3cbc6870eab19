/* Reads arithmetic as pages write it: 2*10^5, 2e5, N(N-1)/2, min(N, 100), |S|, sum(N). */
#ifndef INPUT_EXPRESSION_H
#define INPUT_EXPRESSION_H

#include "input/reading.h"

Error expression_read(SpecReader *reader, const Expression **result);

#endif
