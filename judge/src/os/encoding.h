/* Text as editors and shells save it, turned into what a real judge holds: UTF-8 without a
 * byte-order mark, LF line ends and a final newline. UTF-16 is known by its mark. */
#ifndef OS_ENCODING_H
#define OS_ENCODING_H

#include "os/files.h"

/* Whether the bytes start with the byte-order mark of UTF-16. */
bool has_wide_mark(const char *bytes, size_t length);

/* Cleans text in place. `name` is for the error. */
Error clean_text(Text *text, const char *name);
/* Reads a cleaned file of settings or source, as a kept string. NUL bytes are refused. */
Error read_clean_string(const char *path, const char **string);
/* Makes the cleaned file the whole content of the open file `to`. */
Error copy_clean_file(const char *path, int to);
/* The same to a path in a private folder, making the folders on the way. */
Error write_clean_copy(const char *path, const char *to);

#endif
