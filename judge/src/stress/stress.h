/* Random rounds, shrinking a failing input, and growth with size. */
#ifndef STRESS_STRESS_H
#define STRESS_STRESS_H

#include "report/report.h"

typedef struct {
    uint64_t first_seed;
    size_t rounds;     /* 0: as many as the time allows */
    int64_t budget_us; /* 0: as long as the rounds take */
    int size;          /* 0: all, from the small ones on */
} Schedule;

/* Looks for an input on which the problem's solution fails, and shrinks it. Fills in all of the
 * example but its `error`, `kept`, `saved` and `rerun`. `kind` is AS_STRESSED or AS_DEBUG. */
Error stress_find(const Jury *jury, PlanKind kind, Pool *pool, Schedule schedule,
                  Counterexample *example);
/* The same for this case, with no search. One without a `name` is a file from elsewhere. */
Error stress_shrink_case(const Jury *jury, PlanKind kind, Pool *pool, Schedule schedule, Case test,
                         Counterexample *example);
/* For verify: a fixed number of rounds, without shrinking. */
Check stress_check(const Jury *jury, Pool *pool);

/* Runs the solution on growing inputs, one at a time, up to the largest. Fills in all but the
 * plot's `name`, `site` and `kept`. Free its `input`. */
Error scale_measure(const Jury *jury, Pool *pool, uint64_t seed, Plot *plot);

#endif
