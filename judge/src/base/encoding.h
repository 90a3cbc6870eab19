/* Text as editors and shells save it, turned into what a real judge holds: UTF-8 without a
 * byte-order mark, LF line ends and a final newline. UTF-16 is converted; UTF-32 is refused. */
#ifndef BASE_ENCODING_H
#define BASE_ENCODING_H

#include "base/files.h"

typedef enum { UTF8, UTF16_LITTLE, UTF16_BIG, UTF32 } Encoding;

/* Tells the encoding from a file's first four bytes, and the length of its byte-order mark. */
Encoding detect_encoding(const char *bytes, size_t length, size_t *mark_length);

/* The length of a UTF-8 byte-order mark at the start, or 0. */
size_t utf8_mark_length(const char *bytes, size_t length);

/* Cleans text in place. `name` is for the error. */
Error clean_text(Text *text, const char *name);
/* Reads a cleaned file of settings or source, as a kept string. NUL bytes are refused. */
Error read_clean_string(const char *path, const char **string);
/* Makes the cleaned file the whole content of the open file `to`, in constant memory. */
Error copy_clean_file(const char *path, int to);
/* The same to a path in a private folder, making the folders on the way. */
Error write_clean_copy(const char *path, const char *to);

#endif
