/* Checks a problem's parts against one another. */
#ifndef VERIFY_AUDIT_H
#define VERIFY_AUDIT_H

#include "problem/problem.h"
#include "report/findings.h"

/* Adds a finding for each check, also for those that a missing part rules out. */
void audit_problem(const Problem *problem, Pool *pool, Findings *findings);
/* One of those checks: that inputs and answers pair up. */
void audit_pairs(const Problem *problem, Findings *findings);

#endif
