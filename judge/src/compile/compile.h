/* From a source file, or an executable, to a program that can be run. */
#ifndef COMPILE_COMPILE_H
#define COMPILE_COMPILE_H

#include "compile/invocation.h"
#include "os/watchlist.h"

typedef enum {
    BUILD_PLAIN,
    BUILD_DEBUG,    /* with the language's debug flags, if it has any */
    BUILD_FORKABLE, /* with the fork server, where the language and the system allow it */
    BUILD_ALONE,    /* as on a real judge: without the macros and include folders of the user */
    BUILD_KATTIS, /* with the language's kattis-flags alone, if it has any, and in no other standard
                   */
} BuildKind;

/* What is built around a source that is not a whole program. */
typedef struct {
    const char *text; /* compiled in place of the source's own */
    WrittenFile *files;
    size_t file_count;
    Strings flags; /* those that a precompiled header does not depend on */
} Wrapping;

typedef struct {
    const char *path;
    BuildKind kind;
    int64_t memory_bytes;     /* for runtimes that must be told their limit */
    const Wrapping *wrapping; /* or NULL */
    bool is_solution;         /* only that gets the macros of the command line */
    Strings others; /* sources to compile with it; `path` may also be a folder that has them all */
} Build;

typedef struct {
    Verdict verdict; /* AC when it is ready; else CE or JE, with `message` */
    const char *message;
    const char *path;         /* as it was given */
    const Language *language; /* NULL for an executable */
    Strings argv;
    Strings lean_argv; /* for a runtime in which garbage can pass for memory in use; else empty */
    const char *named_file; /* a data file that its source names, such as "cow.in"; or NULL */
    Strings flags;
    const char *warnings; /* of likely bugs, if it has just been built; else "" or NULL */
    bool forkable;
    const struct Spec *spec;       /* set if it is an input.spec, which is never run */
    const struct Entries *entries; /* what its driver can call; NULL for a whole program */
    Strings own_files;             /* the source, and the user's other files that it reads */
} Program;

/* What all the builds of a command share. */
typedef struct {
    Cache cache;
    Strings macros; /* from the command line, as are these */
    Strings include_folders;
    const Watchlist *watchlist; /* learns of the user's files that a build reads; may be NULL */
} Toolchain;

Program compile(Toolchain *toolchain, Runner *runner, Build build);

/* Whether BUILD_DEBUG makes any difference. `language` may be NULL. */
bool can_debug(const Language *language);

#endif
