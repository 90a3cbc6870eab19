/* A short unified diff of a wrong answer, made by GNU diff. */
#ifndef TRIAL_DIFF_H
#define TRIAL_DIFF_H

#include "trial/trial.h"

/* Fills the result's diff from the trial's excerpts, if it has any. */
void trial_add_diff(Trial *trial, const Plan *plan, Workspace *workspace);

#endif
