/* Checker and interactor programs, called in the testlib or the Kattis convention. */
#ifndef TRIAL_JURY_H
#define TRIAL_JURY_H

#include "check/points.h"
#include "trial/plan.h"
#include "trial/workspace.h"

/* Runs the checker on the workspace's SLOT_OUTPUT, and appends what it says to `message`. */
Verdict jury_check(const Plan *plan, Workspace *workspace, const Case *test, Text *message,
                   Points *points);

/* Runs the solution against the interactor. A testlib interactor's result lands in SLOT_OUTPUT. */
Error jury_converse(const Plan *plan, Workspace *workspace, const Case *test, const Run *solution,
                    Dialogue *dialogue);
/* What the interactor decided in that dialogue, and in what words. */
Verdict jury_decision(const Plan *plan, const Workspace *workspace, const Case *test,
                      const Outcome *outcome, Text *message, Points *points);

#endif
