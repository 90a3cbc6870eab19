/* Finds a folder's test cases by their file names. */
#ifndef PROBLEM_CASES_H
#define PROBLEM_CASES_H

#include "base/error.h"
#include "base/text.h"
#include "os/watchlist.h"

typedef struct CaseRules CaseRules;

typedef struct {
    const char *name;
    const char *input;
    const char *answer; /* NULL when there is none */
    CaseRules *rules;   /* of a package's case; else NULL */
    Strings aliases;    /* its names in the other groups that share it */
} Case;

typedef struct {
    Case *items; /* in natural order */
    size_t count;
    Strings strays; /* a sentence for each answer file or group that has no case */
} Cases;

typedef enum { WITH_SUBFOLDERS, WITHOUT_SUBFOLDERS } Depth;

/* Finding no case is not an error here. */
Error cases_find(const char *folder, Depth depth, const Watchlist *watchlist, Cases *cases);
/* With subfolders; finding no case is an error, which ends with CASE_ADVICE. */
Error cases_require(const char *folder, const Watchlist *watchlist, Cases *cases);
#define CASE_ADVICE "a case is NAME.in with NAME.out or NAME.ans"

/* Keeps the cases that the patterns pick: each is a whole name, or else a wildcard pattern, or
 * else a part of a name. Aliases count as names. */
void cases_select(Cases *cases, Strings patterns);

/* Saves a new case as PREFIX-01, or the next number that is free, and tells its input's path.
 * A case that was saved that way before is not saved again. `answer` may be NULL. */
Error cases_add(const char *folder, const char *prefix, const Text *input, const Text *answer,
                const char **path);

#endif
