/* One compiler command, run unless the cache holds its fresh result. */
#ifndef COMPILE_INVOCATION_H
#define COMPILE_INVOCATION_H

#include "check/verdict.h"
#include "compile/cache.h"
#include "compile/language.h"
#include "run/runner.h"

/* A file written into the build's folder before the compiler starts. */
typedef struct {
    const char *name;
    const char *text;
} WrittenFile;

typedef struct Invocation Invocation;
struct Invocation {
    const Language *language;
    Strings command;
    Strings flags;
    Strings own_flags;      /* that its headers are built without */
    Strings optional_flags; /* left out if the toolchain refuses them */
    Strings extra;          /* written files to compile along with the source */
    const char *source;     /* the user's file, absolute; NULL when there are only written files */
    const char *compiled;   /* the written file to compile in place of `source`, or NULL */
    WrittenFile *files;
    size_t file_count;
    const Invocation *header;         /* a precompiled header to use if it builds, or NULL */
    const Invocation *library_header; /* a longer one, used instead if the cache has it; or NULL */
    bool header_if_cached;            /* it is not worth building for this one try */
    const char *announcement;         /* told to the user when the compiler has to run, or NULL */
};

typedef struct {
    Verdict verdict;     /* AC, CE, or JE when the compiler could not do its work */
    const char *message; /* what the compiler said; NULL when it did not have to run */
    bool ended_itself;   /* the compiler was not stopped at a limit */
    const char *folder;
    Strings inputs; /* as far as they are known */
} Artifact;

/* Runs a command in the artifact's folder under a compiler's limits, and fills in the rest. */
Error run_compiler(Strings argv, Runner *runner, Artifact *artifact);

/* Takes a fresh result from the cache, if there is one; no compiler is started. */
bool invocation_find(const Invocation *invocation, Cache *cache, Artifact *artifact);
Artifact invocation_run(const Invocation *invocation, Cache *cache, Runner *runner);

#endif
