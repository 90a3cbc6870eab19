/* Languages: rows of a table, built in or from the user's languages.conf. */
#ifndef COMPILE_LANGUAGE_H
#define COMPILE_LANGUAGE_H

#include "base/error.h"
#include "check/blame.h"

/* Each list is the words of one key; judge/docs/languages.md describes them. */
typedef struct {
    const char *name;
    Strings extensions;
    Strings compiler;
    Strings flags;
    Strings retry_flags;
    Strings debug_flags;
    Strings kattis_flags;
    Strings speed_flags;
    Strings warning_flags;
    Strings define_flag;
    Strings include_flag;
    Strings other_compilers;
    Strings encoding;
    Strings compile;
    Strings precompile;
    Strings run;
    Strings depends_on;
    Strings family;
    LastWords last_words;
    Strings retired; /* takes the keys that stored files may have, and that no longer do anything */
    bool flags_chosen; /* by the user */
} Language;

/* Reads the table, which then never changes. Later calls only repeat the error, if there was one.
 */
Error languages_load(void);

const Language *language_of_file(const char *path);
/* The language with the compiler that the first line of this source asks for, as `# pypy` does. */
const Language *language_for_text(const Language *language, const char *source);
const Language *language_named(const char *name);
Strings language_names(void);

/* The files in a folder that are in a known language. */
Strings language_sources_in(const char *folder);

/* Says that a file's language is not known, and which are. */
Error language_unknown(const char *path);

bool language_in_family(const Language *language, const char *family);

/* What the placeholders stand for. */
typedef struct {
    const char *source;
    const char *folder; /* of the build */
    const char *class_name;
    Strings flags;
    Strings extra;
    int64_t memory_bytes;
    bool lean; /* the heap is to waste no memory, at a cost in time */
} Placeholders;

/* The names, in a build's folder, of what the placeholders of the same names point to. */
#define BUILD_PROGRAM "program"
#define BUILD_INPUTS "inputs.d"
#define BUILD_LINK_INPUTS "link-inputs.d"

/* Fills in a command's placeholders and finds its program. Values are never split or rescanned. */
Error language_command(const Language *language, Strings pattern, const Placeholders *values,
                       Strings *argv);

#endif
