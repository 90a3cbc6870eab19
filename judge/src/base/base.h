/* Memory, errors, text, the cursor, hashes and units: what every other folder uses.
 * It also includes the usual headers of the C library, as os/os.h does those of POSIX. */
#ifndef BASE_BASE_H
#define BASE_BASE_H

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* ---- assets.c: The files of judge/share/, built in, so that the program needs none beside it. */

/* The text of a file, named as in "template/solution.c"; NULL when there is none. */
const char *asset(const char *name);

/* ---- memory.c: Allocation. Running out of memory ends the judge, so nothing here returns NULL.
 *
 * "Kept" memory is never freed piece by piece: it lasts until the command is done with a problem,
 * and suits whatever is set up once for it. Work for each case or round uses Text, which is freed.
 */

#define COUNT(array) (sizeof(array) / sizeof((array)[0]))
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define PRINTF_LIKE(pattern, first) __attribute__((format(printf, pattern, first)))

/* realloc that cannot fail. */
void *memory_resize(void *block, size_t size);

/* Kept, zeroed memory. Safe from any thread. */
void *keep(size_t size);
char *keep_bytes(const char *bytes, size_t length);
char *keep_string(const char *string);
char *keep_format(const char *pattern, ...) PRINTF_LIKE(1, 2);

/* Frees all that was kept since the mark. No other thread may be at work. */
const void *keep_mark(void);
void keep_release(const void *mark);

/* Room for one more item, and a zeroed one after it, in a kept array that only PUSH has grown. */
void *keep_grow(const void *items, size_t count, size_t item_size);
#define PUSH(items, count, item)                                                                   \
    ((items) = keep_grow((items), (count), sizeof(__typeof__(item))), (items)[(count)++] = (item))
/* The same for an array that its owner frees; no zeroed item follows. */
void *memory_grow(void *items, size_t count, size_t item_size);
#define PUSH_OWNED(items, count, item)                                                             \
    ((items) = memory_grow((items), (count), sizeof(__typeof__(item))), (items)[(count)++] = (item))

/* A kept list of strings. Unless it is empty, `items` ends with NULL like an argument vector. */
typedef struct {
    const char **items;
    size_t count;
} Strings;

void strings_add(Strings *list, const char *string);
void strings_add_all(Strings *list, Strings more);
bool strings_contain(Strings list, const char *string);

/* ---- error.c: Errors are returned, up to the command that reports them. */

/* What went wrong, as a kept sentence for the user; NULL when nothing did. */
typedef const char *Error;

/* Returns from the calling function with the call's error, if it has one. */
#define TRY(call)                                                                                  \
    do {                                                                                           \
        Error tried = (call);                                                                      \
        if (tried != NULL) {                                                                       \
            return tried;                                                                          \
        }                                                                                          \
    } while (0)

/* "cannot ACTION PATH: REASON", with the reason from errno. */
Error system_error(const char *action, const char *path);

/* ---- text.c: Growable byte strings, and small helpers for C strings. */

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
/* "; the nearest is 'CANDIDATE'" if the word may be a slip for one; else "". */
const char *suggestion(const char *word, Strings candidates);

/* ---- text.c: A cursor, for every reader of text. A copy of one remembers a position. */

/* Both from 1. The column counts bytes. */
typedef struct {
    size_t line;
    size_t column;
} TextPlace;

/* A reader may look at `at` and move it itself, since lines are counted only on demand. */
typedef struct {
    const char *at;
    const char *end; /* the text's final NUL; it may have others before that */
    const char *start;
    const char *file;    /* what cursor_error calls the text */
    const char *counted; /* the last position that cursor_place was asked for */
    TextPlace place;     /* of `counted` */
} Cursor;

/* At the start of a string. `file` may be NULL unless cursor_error is used. */
Cursor cursor_of(const char *string, const char *file);
/* At the start of bytes that may hold NULs. */
Cursor cursor_between(const char *start, const char *end);

/* These all stop at a NUL. A `set` is a string of bytes, as for strspn. */

/* Passes any bytes of `blanks`, and returns the next byte without passing it. */
char cursor_peek(Cursor *cursor, const char *blanks);
/* Each returns how many bytes it passed. */
size_t cursor_skip(Cursor *cursor, const char *set);
size_t cursor_skip_until(Cursor *cursor, const char *set);
/* Passes `word`, or one byte of `set`, if that comes next. */
bool cursor_take(Cursor *cursor, const char *word);
bool cursor_take_one(Cursor *cursor, const char *set);
/* As cursor_skip_until, but returns those bytes in kept memory. */
char *cursor_take_until(Cursor *cursor, const char *set);

/* Counts on from the last call, so all calls together take linear time unless `at` moves back. */
TextPlace cursor_place(Cursor *cursor);
/* "FILE:LINE: " and the message. */
Error cursor_error(const Cursor *cursor, const char *pattern, ...) PRINTF_LIKE(2, 3);
/* The place of one position in a text, for a reader that has no cursor at hand. */
TextPlace text_place(const char *start, const char *at);

/* ---- unescape.c: Escapes and character references into the characters that they stand for. */

/* These read the escape at `at` and return its length, or 0 when there is none. A surrogate pair is
 * one escape. `code` may come out as 0, a lone surrogate or too large for Unicode. */

/* \xNN, \uNNNN or \UNNNNNNNN, if its letter is in `letters`. */
size_t unescape_code(const char *at, const char *letters, uint32_t *code);
/* \uNNNN, or a backslash and one of "\/bfnrt. */
size_t unescape_json(const char *at, uint32_t *code);

/* XML has five names and needs the ';'. In HTML a no-break space gives a space, and a CR nothing.
 */
typedef enum { REFERENCES_XML, REFERENCES_HTML } References;

/* Appends what "&name;", "&#N;" or "&#xN;" at `at` stands for, and returns its length. Returns 0
 * and appends nothing when no known reference is there. */
size_t unescape_reference(const char *at, References syntax, Text *text);
/* The string with each known HTML reference that has its ';' replaced once, in kept memory. */
char *unescape_html(const char *string);

/* ---- escape.c: UTF-8, and users' bytes made safe for the terminal, JSON and the shell. */

enum { REPLACEMENT_CHARACTER = 0xFFFD, LAST_CHARACTER = 0x10FFFF };

/* Half of a UTF-16 pair, which is no character. */
static inline bool is_surrogate(uint32_t code) {
    return code >= 0xD800 && code <= 0xDFFF;
}

/* The length of the UTF-8 character at the start of `bytes`, or 0 when it is not valid. */
size_t utf8_decode(const char *bytes, size_t length, uint32_t *code);
void utf8_encode(Text *text, uint32_t code);
/* The length of a UTF-8 byte-order mark at the start, or 0. */
size_t utf8_mark_length(const char *bytes, size_t length);

/* Lowers the case of Latin and Russian letters in place; no byte moves. */
void fold_case(char *text);

/* Appends one line: control bytes, invisible characters and invalid UTF-8 become escapes. */
void escape_line(Text *text, const char *bytes, size_t length);
/* The same, but newlines stay. */
void escape_lines(Text *text, const char *bytes, size_t length);
/* Appends a quoted JSON string, which is also valid YAML. An invalid byte becomes the text \xNN. */
void escape_json(Text *text, const char *bytes, size_t length);

/* These return kept memory. */
/* The string as escape_line writes it. */
const char *visible(const char *string);
/* One word of a shell command. */
const char *shell_word(const char *string);

/* ---- Random numbers, the same on every machine: SplitMix64. */

/* Starts as {seed}. C leaves the order of operands open, so an expression draws only once. */
typedef struct {
    uint64_t state;
} Rng;

#define SPLITMIX_STEP UINT64_C(0x9E3779B97F4A7C15)

/* No two numbers give the same. */
static inline uint64_t mix_bits(uint64_t bits) {
    bits = (bits ^ bits >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94D049BB133111EB);
    return bits ^ bits >> 31;
}

static inline uint64_t rng_next(Rng *rng) {
    return mix_bits(rng->state += SPLITMIX_STEP);
}

static inline uint64_t rng_below(Rng *rng, uint64_t bound) {
    __extension__ const unsigned __int128 product = (unsigned __int128)rng_next(rng) * bound;
    return (uint64_t)(product >> 64);
}

/* ---- hash.c: Hashes, to notice that something has changed. They are not cryptographic. */

typedef uint64_t Hash;

#define HASH_START UINT64_C(0xCBF29CE484222325)

Hash hash_bytes(Hash hash, const void *bytes, size_t length);
/* Includes the end of the string, so that "ab", "c" differs from "a", "bc". */
Hash hash_string(Hash hash, const char *string);

/* Starts as {0}. */
typedef struct {
    Hash *slots;
    size_t capacity;
    size_t count;
} HashSet;

/* False if it was there already. */
bool hash_set_add(HashSet *set, Hash hash);
bool hash_set_has(const HashSet *set, Hash hash);
void hash_set_free(HashSet *set);

/* ---- units.c: Times in microseconds and sizes in bytes, as people type and read them. */

enum { MILLISECOND = 1000, SECOND = 1000000 };
#define SECONDS(count) ((int64_t)(count)*SECOND)
#define KIB(count) ((int64_t)(count)*1024)
#define MIB(count) (KIB(count) * 1024)
#define GIB(count) (MIB(count) * 1024)

/* Each reads a number and a unit, with or without a blank between, and returns where they end, or
 * NULL. A bare number is seconds or MiB. Amounts too large to hold come out as INT64_MAX. */
const char *scan_time(const char *text, int64_t *us);
const char *scan_size(const char *text, int64_t *bytes);

typedef struct {
    char text[32];
} Amount;

/* A limit, exactly and in a form that scan_time and scan_size read: "1.5 s", "65000 KiB". */
Amount exact_time(int64_t us);
Amount exact_size(int64_t bytes);
/* A measurement, rounded: "0.4 ms", "30.6 MiB". */
Amount rounded_time(int64_t us);
Amount rounded_size(int64_t bytes);

#endif
