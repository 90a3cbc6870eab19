/* What the files of compile/ share. Other folders use compile.h. */
#ifndef COMPILE_INTERNAL_H
#define COMPILE_INTERNAL_H

#include "compile/compile.h"

#include <fnmatch.h>

/* ---- language.c */

/* The language with the compiler that the first line of this source asks for, as `# pypy` does. */
const Language *language_for_text(const Language *language, const char *source);

/* The row for a variant or an ending such as ".dpr"; NULL when there is none, or no name. */
const Variant *language_variant(const Language *language, const char *name);
/* The language as that row changes it; the language itself if it changes nothing, or is NULL. */
const Language *language_with(const Language *language, const Variant *variant);

/* `added`, after those of `flags` that set none of the same options. */
Strings flags_with(Strings flags, Strings added);

/* Whether a cached build can be trusted: the compiler lists what it reads, or reads no more than
 * the sources that it is given. */
bool language_inputs_known(const Language *language, Strings flags, const char *source);

/* For Program's `interpreter`. */
const char *language_interpreter(const Language *language);

/* What the placeholders stand for. */
typedef struct {
    const char *source;
    const char *folder; /* of the build */
    const char *class_name;
    Strings flags;
    Strings extra;
    int64_t memory_bytes;
    int64_t stack_bytes; /* or 0 */
    bool low_memory;     /* the heap is to waste no memory, at a cost in time */
} Placeholders;

/* The names, in a build's folder, of what the placeholders of the same names point to. */
#define BUILD_PROGRAM "program"
#define BUILD_INPUTS "inputs.d"
#define BUILD_LINK_INPUTS "link-inputs.d"

/* Fills in a command's placeholders and finds its program. Values are never split or rescanned. */
Error language_command(const Language *language, Strings pattern, const Placeholders *values,
                       Strings *argv);

/* ---- invocation.c: One compiler command, run unless the cache holds its fresh result. */

typedef struct Invocation Invocation;
struct Invocation {
    const Language *language;
    Strings command;
    Strings flags;
    Strings own_flags;      /* that its headers are built without */
    Strings optional_flags; /* left out if the toolchain refuses them */
    Strings speed_flags;    /* likewise, and before those are */
    Strings extra;          /* written files, or absolute paths, to compile along with the source */
    const char *source;     /* the user's file, absolute; NULL when there are only written files */
    const char *compiled;   /* the written file to compile in place of `source`, or NULL */
    WrittenFiles files;
    Strings copied; /* the user's files for which a written one stands in, as windows.c names it */
    const char *pitfall;      /* as in Program */
    bool tells_errors;        /* of several tries that all fail, this one's message is shown */
    const char *library;      /* as in Wrapper */
    const Invocation *header; /* a precompiled header to use if it builds, or NULL */
    bool header_if_cached;    /* it is not worth building for this one try */
    bool is_retry;            /* kept apart in the cache, where it shows that the first try fails */
    bool uncached;            /* the compiler may read files that it does not list */
    const char *announcement; /* told to the user when the compiler has to run, or NULL */
};

typedef struct {
    Verdict verdict;     /* AC, CE, or JE when the compiler could not do its work */
    const char *message; /* the compiler's output; NULL when it did not have to run */
    bool ended_itself;   /* the compiler was not stopped at a limit */
    const char *folder;
    Strings inputs; /* as far as they are known */
} Artifact;

/* The compiler's output for a build that succeeded, also if that came from the cache. */
const char *artifact_message(const Artifact *artifact);

/* The folders that these files really lie in. */
Strings folders_of(Strings files);

/* Runs a command in the artifact's folder under a compiler's limits, and fills in the rest. */
Error run_compiler(Strings argv, Access access, Runner *runner, Artifact *artifact);

/* Takes a fresh result from the cache, if there is one; no compiler is started. False for NULL. */
bool invocation_find(const Invocation *invocation, Cache *cache, Artifact *artifact);
Artifact invocation_run(const Invocation *invocation, Cache *cache, Runner *runner);

/* ---- diagnostics.c: Reads a compiler's messages. */

/* Without the colours that a flag may have forced on, and remarks on flags that are meant for
 * another compiler. The others take this form. */
const char *diagnostics_plain(const char *message);
/* The lines that report an error. */
Strings diagnostics_errors(const char *message);
/* The first few warnings in these files that the language asks for, with their quoted lines. */
const char *diagnostics_warnings(const char *message, Strings files, const Language *language);
/* Whether an error has a place in a source, and so is not the fault of the toolchain. */
bool diagnostics_have_source_error(const char *message);
/* Whether they report a full disk, a missing tool or the like. */
bool diagnostics_have_system_error(const char *message);

/* ---- manifest.c: The files that went into a build, kept beside it to tell later whether it is
 * still fresh. */

/* Reads the first rule of a file in make's syntax. Linkers write `one_a_line`, unescaped. */
Strings read_prerequisites(const char *path, bool one_a_line);

/* The files that the compiler and the linker reported reading for the build in `folder`, and the
 * places where a new file would change what an #include finds, beside it or in `search`. */
Strings manifest_gather(const char *folder, Strings sources, Strings copied, bool has_includes,
                        Strings search);

/* The time to pass to manifest_write, taken before the compiler starts. */
int64_t manifest_now(void);
/* False when an input changed during the build, which then must not be reused. */
bool manifest_write(const char *folder, Strings inputs, int64_t started);
/* Whether every input is as it was. Appends their paths to `inputs` if so. */
bool manifest_is_fresh(const char *folder, Strings *inputs);

/* Whether a path belongs to the toolchain rather than to the user. */
bool is_system_path(const char *path);

/* ---- precompile.c: Decides whether a precompiled header can stand in for a source's first line.
 */

/* The flags without those that start with -I, whose folders are added to `folders`. */
Strings flags_without_folders(Strings flags, Strings *folders);

/* Sets the invocation's header, if the source opens with it. */
void precompile_plan(Invocation *invocation, const char *source);

/* Whether a header that was built from `inputs` gives the same program as its text does. */
bool precompile_is_safe(Strings inputs, Strings flags);

/* ---- windows.c */

#define WINDOWS_RUNTIME "judge_windows.h"

/* The builds to try in place of `plain`, the nearest to Windows first. There are none unless the
 * site runs Windows, and that makes a difference to the program. */
size_t windows_plan(const Invocation *plain, Build build, const Confinement *confinement,
                    Invocation **tries);
/* The name, in a build's folder, of the edited copy of a user's file. */
const char *windows_copy_name(const char *path);

/* ---- folder.c */

/* Turns a folder's path into that of a source, to be compiled with `others`, or of an executable.
 * These lie in a copy, where a `build` script has run. */
Error folder_open(Cache *cache, Runner *runner, const char **path, Strings *others);

/* A file, and the name of its copy. */
typedef struct {
    const char *file;
    const char *name;
} Renaming;

/* Copies files and folders side by side into the cache; of two with one name the later wins. `file`
 * is among them or below one, and becomes its copy. All are absolute. */
Error folder_gather(Cache *cache, Strings paths, Renaming renaming, const char **file);

/* ---- grader.c: Builds a solution together with the files that its problem supplies. */

/* Changes the build's `others` or its `path`. */
Error grader_join(Cache *cache, const Language *language, Build *build);

/* ---- macros.c */

/* With the site's standard and its macros. */
const Language *language_on_site(const Language *language, const Site *site);
/* These two leave out the user's macros and folders of headers. */
const Language *language_alone(const Language *language);
Strings flags_alone(const Language *language, const Site *site, Strings flags);
/* With the program's flags and folders, and only its site's macros. */
const Language *language_for_reading(const Program *program);

/* ---- code.c */

/* A quoted name of an input file other than input.txt, such as "cow.in"; or NULL. */
const char *code_named_file(const char *source);

#endif
