/* Judges one case. Every command that gives a verdict comes through here. */
#ifndef TRIAL_TRIAL_H
#define TRIAL_TRIAL_H

#include "check/excerpt.h"
#include "trial/plan.h"
#include "trial/result.h"
#include "trial/workspace.h"

typedef struct {
    CaseResult result;
    /* Around the first difference, from which a diff can be made. */
    Excerpt expected;
    Excerpt got;
} Trial;

/* Fills a zeroed trial. Afterwards the solution's output is in the workspace's SLOT_OUTPUT.
 * START_FORKED is used only if the solution was built for it. */
void trial_run(const Plan *plan, Workspace *workspace, const Case *test, Start start, Trial *trial);
void trial_free(void *trial);

#endif
