/* What there is to tell about a case and a problem. */
#ifndef TRIAL_RESULT_H
#define TRIAL_RESULT_H

#include "base/error.h"
#include "base/text.h"
#include "check/outcome.h"
#include "check/points.h"
#include "check/verdict.h"

/* The texts hold raw bytes; reporters escape them. All but `message` are empty for AC. */
typedef struct {
    const char *name;
    Verdict verdict;
    Points points;
    int64_t cpu_us;
    int64_t wall_us;
    int64_t memory_bytes;
    Text message;
    Text input;
    Text output; /* its start, when there is no diff to show */
    Text diff;
    Text dialogue; /* its end */
    Text errors;
    Text fault; /* the source line that a sanitizer blames */
    Text rerun; /* the command that runs this case again */
} CaseResult;

void case_result_free(CaseResult *result);

typedef struct Scorecard Scorecard;

typedef struct {
    const char *name;
    Limits limits;
    size_t case_count;
    /* CE or JE when no case could be run, with the reason in `message`. Otherwise that of the
     * first case that is neither AC nor NC; NC when no case has an answer. */
    Verdict verdict;
    const char *message;
    size_t counts[VERDICT_COUNT];
    int64_t worst_cpu_us;
    int64_t peak_memory_bytes;
    const Scorecard *scorecard; /* of a package whose cases were run; else NULL */
} ProblemResult;

void problem_result_add(ProblemResult *problem, const CaseResult *result);
/* "WHO gets VERDICT; WHY", kept, for a result that is not AC. */
const char *problem_result_complaint(const ProblemResult *problem, const char *who);

typedef struct {
    size_t problems;
    size_t failed_problems;
    size_t cases;
    size_t counts[VERDICT_COUNT];
    bool undecided; /* some verdict is JE */
} Totals;

void totals_add(Totals *totals, const ProblemResult *problem);

#endif
