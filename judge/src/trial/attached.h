/* Runs a solution on the judge's own standard streams, and checks no answer. */
#ifndef TRIAL_ATTACHED_H
#define TRIAL_ATTACHED_H

#include "trial/trial.h"

/* `input` is a file, or NULL for standard input. A run that ends well is AC. Fills a zeroed result,
 * with only those `errors` that the user has not seen already. */
void trial_run_attached(const Plan *plan, Workspace *workspace, const char *input,
                        CaseResult *result);

#endif
