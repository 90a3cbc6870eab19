/* All that judging one solution takes: its program, its limits, and the problem's jury. */
#ifndef TRIAL_PLAN_H
#define TRIAL_PLAN_H

#include "compile/compile.h"
#include "problem/problem.h"

typedef struct {
    const Settings *settings;
    bool debug;
    Program solution;
    Limits limits;
    Program checker; /* `path` is NULL for those that the problem does not have */
    Program interactor;
    Limits helper_limits; /* for the jury, generators, validators and brute forces */
    Verdict verdict;      /* AC when all is ready; else CE or JE, with `message` */
    const char *message;
} Plan;

/* Compiles the problem's solution and jury. */
Plan plan_prepare(const Problem *problem, BuildKind kind, Runner *runner);
/* The same jury with another solution, or another build of it. */
Plan plan_with(const Plan *plan, const char *source, BuildKind kind, Runner *runner);

Limits helper_limits(const Settings *settings);

/* What a helper's failed build means: never a verdict on the solution. NULL when it is ready. */
Error helper_build_error(const Program *program, const char *role);

#endif
