/* A problem as a package in the legacy Kattis/ICPC format. */
#ifndef EXPORT_KATTIS_H
#define EXPORT_KATTIS_H

#include "problem/problem.h"

/* Lower-case letters and digits, as the format demands of a package's folder. */
const char *kattis_name(const char *name);

/* Says why the problem cannot be a package, if so. */
Error kattis_check(const Problem *problem);
/* Fills an empty folder. What has to be left out is told with a notice. */
Error kattis_write(const Problem *problem, const char *folder);

#endif
