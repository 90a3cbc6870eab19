/* Gives each input of a package to each of its validators, with the arguments of each group. */
#ifndef VERIFY_PACKAGE_INPUTS_H
#define VERIFY_PACKAGE_INPUTS_H

#include "report/findings.h"
#include "trial/submissions.h"

void audit_inputs(const Field *field, Findings *findings);

#endif
