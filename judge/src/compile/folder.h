/* Programs that are folders, as packages have them: several sources, or `build` and `run` scripts.
 */
#ifndef COMPILE_FOLDER_H
#define COMPILE_FOLDER_H

#include "compile/cache.h"
#include "compile/language.h"
#include "run/runner.h"

bool folder_has_scripts(const char *folder);
/* The sources, all in one language, with the one that starts the program first. */
Error folder_sources(const char *folder, Strings *sources);

/* Copies a file or a folder into the cache, with each of `old` replaced by the same item of `new`.
 * The copy's path changes whenever its content would. */
Error folder_copy(Cache *cache, const char *path, Strings old, Strings new, const char **copy);

/* Turns a folder's path into that of a source, to be compiled with `others`, or of an executable.
 * These lie in a copy, where a `build` script has run. */
Error folder_open(Cache *cache, Runner *runner, const char **path, Strings *others);

/* The files at or below a path, but for hidden ones. */
void folder_list_files(const char *path, Strings *files);

#endif
