/* What sets the default output validator of Kattis and ICPC packages apart from other comparers. */
#ifndef CHECK_ICPC_H
#define CHECK_ICPC_H

#include "base/error.h"
#include "base/text.h"
#include "check/comparer.h"
#include "check/reader.h"
#include "check/verdict.h"

/* From flags such as "case_sensitive" and "float_tolerance 1e-6". */
Error icpc_comparer(Strings words, Comparer *comparer);

bool icpc_numbers_agree(const IcpcFlags *flags, double wanted, double got);

/* For two files whose tokens are alike, from the lines of these places on: AC, or else WA. */
Verdict icpc_check_spacing(Reader *answer, Reader *output, Place in_answer, Place in_output,
                           Text *message);

#endif
