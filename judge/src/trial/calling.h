/* What differs in the trial of a function solution: its input, and how its answer is compared. */
#ifndef TRIAL_CALLING_H
#define TRIAL_CALLING_H

#include "problem/settings.h"
#include "source/call.h"
#include "trial/workspace.h"

/* workspace_stage for any program. A function solution gets the calls that the input stands for;
 * an input that stands for none is an error. */
Error calling_stage(const Program *program, Workspace *workspace, const char *input,
                    const char *name, Call *call);

/* The problem's comparer, made to read values, and with the site's tolerance. */
Comparer calling_comparer(Comparer comparer, const Settings *settings, const Call *call);

/* JE, with its message, in place of a WA or RE that is not the function's fault. `answer` is the
 * path of the answer file, if the built-in checkers used it; else NULL. */
Verdict calling_review(const Call *call, Verdict verdict, const char *answer,
                       const Outcome *outcome, Text *message);

#endif
