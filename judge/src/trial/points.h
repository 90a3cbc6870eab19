/* Reads the score that a package's checker or interactor gave a case. */
#ifndef TRIAL_POINTS_H
#define TRIAL_POINTS_H

#include "check/points.h"
#include "problem/package/package.h"

/* After a Kattis validator has accepted, from the files in its folder. */
Error points_from_files(const CaseRules *rules, const char *folder, Points *points);

/* From the words of a testlib checker. False when it gave no points; else fills the verdict too. */
bool points_from_testlib(const CaseRules *rules, const Outcome *outcome, Points *points,
                         Verdict *verdict);

#endif
