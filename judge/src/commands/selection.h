/* From the command line to the problems that it means. */
#ifndef COMMANDS_SELECTION_H
#define COMMANDS_SELECTION_H

#include "commands/options.h"
#include "problem/problem.h"

typedef struct {
    Problem problem;    /* not loaded yet */
    const char *repeat; /* a command line that selects it again, the same way */
    bool times_itself;  /* the command derives a package's time limit, so loading need not */
} Selected;

typedef struct {
    Selected *items;
    size_t count;
} Selection;

/* Operands are problems or source files. With none, it is --source or else every problem. */
Selection select_problems(const Options *options);

/* Loads it with the flags applied, and tells its warnings. */
Error selected_load(const Options *options, Pool *pool, const Selected *selected, Problem *problem);

/* The one problem of a command that takes no more, loaded. Any error ends the judge. */
Problem select_one(const Options *options, Pool *pool);

/* `error` is that of loading the problem. */
typedef void Visitor(void *context, const Selected *selected, const Problem *problem, Error error);
/* Loads each in turn. What one visit keeps, in memory or in the cache, is let go after it. */
void selection_visit(const Options *options, Pool *pool, Selection selection, Visitor *visit,
                     void *context);

#endif
