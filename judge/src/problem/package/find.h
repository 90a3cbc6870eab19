/* Where packages are: in folders, in folders of folders, and in zip archives. */
#ifndef PROBLEM_PACKAGE_FIND_H
#define PROBLEM_PACKAGE_FIND_H

#include "problem/problem.h"

typedef enum { NO_PACKAGE, KATTIS_PACKAGE, POLYGON_PACKAGE } PackageKind;

PackageKind package_kind(const char *folder);
/* Whether a folder that is named as a problem is a package, rather than a problem of a set. */
bool package_is_meant(const char *folder);

/* The package that holds this folder or is it; else NULL. */
const char *package_around(const char *folder);
/* The package that has this source among its submissions, or at its top; else NULL. */
const char *package_of_source(const char *source);

/* An error, which ends with the advice, if this folder is in a package. */
Error package_refuse_writing(const char *folder, const char *advice);

/* Replaces a zip archive's path by that of its content, unpacked in the cache. Others stay. */
Error unpack_if_archive(const char **path);

typedef struct {
    Problem *items; /* as problem_load needs them */
    Strings paths;  /* that select each again */
} FoundProblems;

/* What a path holds: a package, a submission that is a folder, or the packages of a contest. An
 * archive that cannot be unpacked is among them, for its loading to say why. */
FoundProblems packages_find(const char *path);

#endif
