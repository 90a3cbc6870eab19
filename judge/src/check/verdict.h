/* The verdicts and their names. */
#ifndef CHECK_VERDICT_H
#define CHECK_VERDICT_H

#include <stdbool.h>

typedef enum { AC, WA, PE, TLE, MLE, OLE, RE, CE, NC, JE, VERDICT_COUNT } Verdict;

static inline const char *verdict_name(Verdict verdict) {
    static const char *const names[] = {"AC",  "WA", "PE", "TLE", "MLE",
                                        "OLE", "RE", "CE", "NC",  "JE"};
    return names[verdict];
}

/* Whether the verdict blames the solution. */
static inline bool verdict_is_failure(Verdict verdict) {
    return verdict != AC && verdict != NC && verdict != JE;
}

#endif
