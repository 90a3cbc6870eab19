/* One compiler command, run unless the cache holds its fresh result. */
#ifndef COMPILE_RECIPE_H
#define COMPILE_RECIPE_H

#include "base/verdict.h"
#include "compile/language.h"
#include "run/runner.h"

/* A file written into the build's folder before the compiler starts. */
typedef struct {
    const char *name;
    const char *text;
} Ingredient;

typedef struct Recipe Recipe;
struct Recipe {
    const Language *language;
    Strings command;
    Strings flags;
    Strings speed_flags;  /* if the toolchain refuses them: only the first, then none */
    Strings extra;        /* ingredients to compile along with the source */
    const char *source;   /* the user's file, absolute; NULL when the build has only ingredients */
    const char *compiled; /* the ingredient to compile in place of `source`, or NULL */
    Ingredient ingredients[2];
    const Recipe *header; /* a precompiled header to build first and use if it builds, or NULL */
    const char *announcement; /* told to the user when the compiler has to run, or NULL */
};

typedef struct {
    Verdict verdict; /* AC, CE, or JE when the compiler could not do its work */
    const char *message;
    bool source_at_fault; /* the compiler named a line */
    const char *folder;
    Strings inputs; /* as far as they are known */
} Baked;

/* Takes a fresh result from the cache, if there is one; no compiler is started. */
bool recipe_find(const Recipe *recipe, Baked *baked);
Baked recipe_bake(const Recipe *recipe, Runner *runner);

#endif
