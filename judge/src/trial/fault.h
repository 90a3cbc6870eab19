/* Finds the source line behind a crash, with the sanitizers' help. */
#ifndef TRIAL_FAULT_H
#define TRIAL_FAULT_H

#include "trial/trial.h"

/* For an RE, fills the result's `fault`: from its stderr if the plan is a debug build, or else by
 * running the case again with one. The verdict stays as it is. */
void explain_crash(const Plan *plan, Workspace *workspace, const Case *test, CaseResult *result);

#endif
