/* Zip archives. `unzip` only lists and inflates them: the judge writes each file itself, so no
 * entry lands outside the folder or grows past its listed size. */
#ifndef OS_ARCHIVE_H
#define OS_ARCHIVE_H

#include "base/error.h"

enum { LARGEST_ARCHIVE_GIB = 4, MOST_ARCHIVE_ENTRIES = 200000 };

/* Whether it is a file named *.zip, or *.kpp as Kattis has it. */
bool is_archive(const char *path);

/* Fills an empty private folder. */
Error archive_unpack(const char *path, const char *folder);

#endif
