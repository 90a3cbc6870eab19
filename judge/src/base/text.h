/* Growable byte strings, and small helpers for C strings. */
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include "base/memory.h"

#include <stdarg.h>

/* Starts as {0}. May hold NUL bytes; a NUL always follows the last byte. */
typedef struct {
    char *data;
    size_t length;
    size_t capacity;
} Text;

void text_add(Text *text, const char *bytes, size_t length);
void text_put(Text *text, const char *string);
void text_put_char(Text *text, char byte);
void text_printf(Text *text, const char *pattern, ...) PRINTF_LIKE(2, 3);
void text_vprintf(Text *text, const char *pattern, va_list arguments) PRINTF_LIKE(2, 0);
/* Shortens the text to at most `length` bytes. */
void text_cut(Text *text, size_t length);
/* Removes white space from the end. */
void text_trim_end(Text *text);
/* Adds a newline unless the text is empty or ends with one. */
void text_end_line(Text *text);
/* The bytes, never NULL. */
const char *text_string(const Text *text);
/* Moves the bytes to kept memory and frees the text. */
char *text_keep(Text *text);
void text_free(Text *text);

bool starts_with(const char *string, const char *prefix);
bool starts_with_any_case(const char *string, const char *prefix);
bool ends_with(const char *string, const char *suffix);
bool same_string(const char *left, const char *right);
/* One digit or more, and nothing else. */
bool is_digits(const char *string);
/* "s" unless the count is 1. */
const char *plural(size_t count);

/* These return kept memory. */
char *trimmed(const char *string);
char *replaced(const char *string, const char *old, const char *replacement);
char *joined(Strings list, const char *separator);
/* The lines without their newlines; a final newline starts no further line. */
Strings split_lines(const char *string);
/* Splits at blanks. Single or double quotes hold a word together and are dropped. */
Strings split_words(const char *string);

/* Orders as people do: "2" before "10". */
int natural_order(const char *left, const char *right);
/* The candidate that takes the fewest edits to reach, or NULL when there are none. */
const char *nearest_word(const char *word, Strings candidates);

#endif
