/* Writing among the user's files: whole or not at all, also when the judge is interrupted. */
#ifndef OS_SAVE_H
#define OS_SAVE_H

#include "os/files.h"

typedef enum { KEEP_EXISTING, REPLACE_EXISTING } Overwrite;
/* For users' files: all or nothing, by a temporary file beside it. */
Error save_file(const char *path, const char *bytes, size_t length, Overwrite overwrite);
/* Renames, unless `to` exists. */
Error move_to_new(const char *from, const char *to);

/* Makes PARENT/PREFIXxxxxxx, which is removed when the judge ends unless it has been renamed. */
Error make_draft_folder(const char *parent, const char *prefix, const char **path);

#endif
