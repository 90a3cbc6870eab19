/* Users' bytes made safe for the terminal, JSON and the shell. */
#ifndef BASE_ESCAPE_H
#define BASE_ESCAPE_H

#include "base/text.h"

#include <stdint.h>

/* The length of the UTF-8 character at the start of `bytes`, or 0 when it is not valid. */
size_t utf8_decode(const char *bytes, size_t length, uint32_t *code);
void utf8_encode(Text *text, uint32_t code);
/* The length of a UTF-8 byte-order mark at the start, or 0. */
size_t utf8_mark_length(const char *bytes, size_t length);

/* Appends one line: control bytes, invisible characters and invalid UTF-8 become escapes. */
void escape_line(Text *text, const char *bytes, size_t length);
/* The same, but newlines stay. */
void escape_lines(Text *text, const char *bytes, size_t length);
/* Appends a quoted JSON string, which is also valid YAML. An invalid byte becomes the text \xNN. */
void escape_json(Text *text, const char *bytes, size_t length);

/* These return kept memory. */
const char *visible(const char *string);
/* One word of a shell command. */
const char *shell_word(const char *string);

#endif
