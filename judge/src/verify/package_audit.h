/* Checks a package: its files, every input, and every submission against what it declares. */
#ifndef VERIFY_PACKAGE_AUDIT_H
#define VERIFY_PACKAGE_AUDIT_H

#include "problem/problem.h"
#include "report/findings.h"

/* A time limit that the package leaves to be derived is measured afresh. */
void audit_package(Problem problem, Pool *pool, Findings *findings);

#endif
