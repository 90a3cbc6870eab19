/* File names, and where things are found. Results are kept or point into the argument. */
#ifndef OS_PATHS_H
#define OS_PATHS_H

#include "base/text.h"

/* `name` itself when it is absolute or the folder is ".". */
const char *path_join(const char *folder, const char *name);
const char *path_folder(const char *path);
const char *path_name(const char *path);
/* What follows the name's last dot; "" when nothing does. */
const char *path_extension(const char *path);
/* The name without its extension. */
const char *path_stem(const char *path);
/* Absolute, with the links in its folder resolved when that exists. */
const char *path_absolute(const char *path);
/* With every link resolved; the path itself when there is no such file. */
const char *path_real(const char *path);
/* Relative to the working directory when it lies below that. */
const char *path_shortest(const char *path);

bool path_exists(const char *path);
bool path_is_file(const char *path);
bool path_is_folder(const char *path);
bool path_is_program(const char *path);

/* The absolute path of a program, searched for as a shell would; NULL when there is none. */
const char *find_program(const char *name);

/* The value of an environment variable; NULL when it is unset or empty. */
const char *environment_value(const char *name);
/* Where the user's settings and the build cache are; NULL without a home folder. */
const char *config_folder(void);
const char *cache_folder(void);
const char *temporary_folder(void);

#endif
