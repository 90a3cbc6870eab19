/* All that judging one solution takes: its program, its limits, and the problem's jury. */
#ifndef TRIAL_PLAN_H
#define TRIAL_PLAN_H

#include "problem/problem.h"
#include "trial/workspace.h"

typedef struct {
    const Settings *settings;
    const char *spec_file;  /* may be NULL */
    const Package *package; /* may be NULL */
    bool skips_settled;     /* cases that cannot change a package's grade are not run */
    bool needs_main;        /* a source without one is CE, as on a package's own judge */
    bool debug;
    bool uncut;       /* a failure's details hold the whole of each file */
    bool any_streams; /* `solution` is a helper: standard input and output serve as well as named
                         files */
    Program solution;
    Limits limits;
    Program checker; /* `path` is NULL for those that the problem does not have */
    Program interactor;
    Limits helper_limits; /* for the jury, generators, validators and brute forces */
    Verdict verdict;      /* AC when all is ready; else CE or JE, with `message` */
    const char *message;
} Plan;

/* With no program yet. */
Plan plan_begin(const Problem *problem);
/* Compiles the problem's solution and jury. */
Plan plan_prepare(const Problem *problem, BuildKind kind, Workspace *workspace);
/* The same jury with another solution, or another build of it. */
Plan plan_with(const Plan *plan, const char *source, BuildKind kind, Workspace *workspace);

/* Builds a program that serves the problem. A NULL path gives a program whose `path` is NULL. */
Program helper_build(const Settings *settings, const char *path, BuildKind kind,
                     Workspace *workspace);

/* What a helper's failed build means: never a verdict on the solution. NULL when it is ready. */
Error helper_build_error(const Program *program, const char *role);

#endif
