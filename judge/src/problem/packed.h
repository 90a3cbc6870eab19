/* Other tools' files that hold all the cases of one source: CPH's .cph/.a.c_HASH.prob,
 * FastOlympicCoding's a.c:tests, and leetgo's testcases.txt. */
#ifndef PROBLEM_PACKED_H
#define PROBLEM_PACKED_H

#include "problem/cases.h"

typedef struct {
    const char *input;
    const char *answer; /* NULL when there is none */
} Sample;

/* With LF at the end of every line. */
Sample sample_of(const char *input, const char *answer);

typedef struct {
    const char *tool; /* it names the cases: "cph-1" */
    Sample *samples;
    size_t count;
    const char *time_limit; /* as problem.conf takes them; may be NULL */
    const char *memory_limit;
    bool interactive; /* then its samples are dialogues */
    Strings warnings;
} Pack;

/* Whether the file is one of those, by its name and, for testcases.txt, its first line. */
bool is_pack(const char *path);
/* Those in a folder for the source of this name, or for any source when that is NULL. */
Strings packs_in(const char *folder, const char *source_name);
/* The format is told by the name in `path`. */
Error pack_parse(const char *path, const char *text, Pack *pack);
/* Reads the file, and adds its cases as files that last until the judge ends. */
Error pack_add_cases(const char *path, Cases *cases, Pack *pack);

#endif
