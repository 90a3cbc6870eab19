/* Where one input holds several tests, finds the one that an answer is wrong for. */
#ifndef TRIAL_SUBTEST_H
#define TRIAL_SUBTEST_H

#include "trial/trial.h"

/* For a WA of a built-in checker: adds the test's number to the message, and leaves only that
 * test as the input to show. Does nothing unless the plan's input.spec has `tests`. */
void name_failing_test(const Plan *plan, Workspace *workspace, const Case *test, Trial *trial);

#endif
