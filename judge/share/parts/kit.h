/* What generators, validators, brute forces, checkers and interactors in C share. Solutions never
 * include this. Nothing is freed, as these programs are short-lived.
 *
 * C leaves the order of a call's arguments open, so draw at most one number in each statement. */
#ifndef KIT_H
#define KIT_H

#include <ctype.h>
#include <errno.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* ---- Arrays and arithmetic. */

/* Ends the program for a fault that is not the solution's. */
static inline void kit_fail(const char *reason) {
    fprintf(stderr, "%s\n", reason);
    exit(2);
}

/* Filled with zeros, as in `long long *A = kit_array(N, sizeof *A);`. */
static inline void *kit_array(long long count, size_t item_size) {
    void *items = calloc((size_t)(count > 0 ? count : 0) + 1, item_size);
    if (items == NULL) {
        kit_fail("out of memory");
    }
    return items;
}

/* Makes room for the item at `count`, which is zero, in an array that starts as NULL. */
static inline void *kit_grow(void *items, long long count, size_t item_size) {
    if ((count & (count - 1)) != 0) {
        return items;
    }
    void *larger = kit_array(2 * count, item_size);
    if (count > 0) {
        memcpy(larger, items, (size_t)count * item_size);
    }
    free(items);
    return larger;
}

static inline long long kit_min(long long a, long long b) {
    return a < b ? a : b;
}

static inline long long kit_max(long long a, long long b) {
    return a > b ? a : b;
}

static inline long long kit_power(long long base, long long exponent) {
    long long power = 1;
    for (; exponent > 0; exponent--) {
        power *= base;
    }
    return power;
}

/* ---- For a generator: random values that are the same on every platform. */

static uint64_t kit_state;
static int kit_size;
static int kit_line_started;

/* Seeds the random numbers from `generate SEED SIZE`, and returns SIZE, from 1 to 100. */
static inline int kit_start(int argc, char **argv) {
    char *seed_end = NULL;
    char *size_end = NULL;
    const uint64_t seed = argc == 3 ? strtoull(argv[1], &seed_end, 10) : 0;
    const long size = argc == 3 ? strtol(argv[2], &size_end, 10) : 0;
    if (size < 1 || size > 100 || seed_end == argv[1] || *seed_end != '\0' || *size_end != '\0') {
        fputs("usage: generate SEED SIZE, with SIZE from 1 to 100\n", stderr);
        exit(2);
    }
    kit_state = seed * 101 + (uint64_t)size;
    kit_size = (int)size;
    return kit_size;
}

/* From `low` to `high`, both included. The mixing is that of SplitMix64. */
static inline int kit_random(int low, int high) {
    uint64_t bits = kit_state += UINT64_C(0x9E3779B97F4A7C15);
    bits = (bits ^ bits >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94D049BB133111EB);
    bits ^= bits >> 31;
    return (int)(low + (int64_t)(bits % (uint64_t)((int64_t)high - low + 1)));
}

static inline int kit_chance(int percent) {
    return kit_random(1, 100) <= percent;
}

/* From `least` at size 1 to `most` at size 100. */
static inline int kit_scale(int size, int least, int most) {
    return (int)(least + ((int64_t)most - least) * (size - 1) / 99);
}

/* For an input's main count: as kit_pick up to size 10, and then ever larger, up to `high`. */
static inline long long kit_pick_count(long long low, long long high) {
    long long reach = high - low;
    for (int size = 100; size > kit_size; size--) {
        reach -= (reach + 7) / 8;
    }
    reach = kit_min(kit_size <= 10 ? kit_size : kit_max(reach, kit_size), high - low);
    return low + reach - (kit_size == 100 ? 0 : kit_random(0, (int)kit_min(reach, INT32_MAX)));
}

/* A number of the range that is near 0: within the size of it, if the range allows. */
static inline long long kit_pick(long long low, long long high) {
    const long long nearest = kit_min(kit_max(0, low), high);
    const long long first = kit_max(low, nearest - kit_size);
    const long long last = kit_min(high, nearest + kit_size);
    return first + kit_random(0, (int)kit_max(last - first, 0));
}

static inline double kit_pick_real(double low, double high) {
    return low + (high - low) * kit_random(0, 10 * kit_size) / (10 * kit_size);
}

/* One of the words, which have a blank between each two. */
static inline char *kit_pick_word(const char *words) {
    const char *chosen = words;
    int count = 1;
    for (const char *blank = strchr(words, ' '); blank != NULL; blank = strchr(blank + 1, ' ')) {
        chosen = kit_random(0, count++) == 0 ? blank + 1 : chosen;
    }
    const size_t length = strcspn(chosen, " ");
    return (char *)memcpy(kit_array((long long)length, 1), chosen, length);
}

static inline char *kit_pick_string(const char *letters, long long length) {
    char *text = (char *)kit_array(length, 1);
    for (long long i = 0; i < length; i++) {
        text[i] = letters[kit_pick(0, (long long)strlen(letters) - 1)];
    }
    return text;
}

/* These print a value, after a blank unless it starts its line, and return it. */

static inline char *kit_put_word(const char *word) {
    printf("%s%s", kit_line_started ? " " : "", word);
    kit_line_started = 1;
    return (char *)word;
}

static inline long long kit_put(long long value) {
    kit_put_word("");
    printf("%lld", value);
    return value;
}

static inline double kit_put_real(double value, int decimals) {
    kit_put_word("");
    printf("%.*f", decimals, value);
    return value;
}

static inline void kit_end_line(void) {
    putchar('\n');
    kit_line_started = 0;
}

/* ---- For a brute force, a checker or an interactor: reading token by token. */

static FILE *kit_input_file; /* standard input, unless kit_open is called */
static FILE *kit_answer_file;

static inline FILE *kit_input(void) {
    return kit_input_file != NULL ? kit_input_file : stdin;
}

/* For a program that is called as `check INPUT ANSWER FEEDBACK_DIR`, as Kattis does. */
static inline void kit_open(int argc, char **argv) {
    kit_input_file = argc > 2 ? fopen(argv[1], "r") : NULL;
    kit_answer_file = argc > 2 ? fopen(argv[2], "r") : NULL;
    if (kit_input_file == NULL || kit_answer_file == NULL) {
        kit_fail("usage: PROGRAM INPUT ANSWER FEEDBACK_DIR");
    }
}

/* Passes white space, and tells whether anything is left. */
static inline int kit_has_token(FILE *file) {
    int byte = getc(file);
    while (isspace(byte)) {
        byte = getc(file);
    }
    return ungetc(byte, file) != EOF;
}

/* From the next token to before the first of the bytes `ends`; "" at the end of the file. */
static inline char *kit_scan(FILE *file, const char *ends) {
    char *text = NULL;
    long long length = 0;
    int byte = kit_has_token(file) ? getc(file) : EOF;
    for (; byte != EOF && (byte == '\0' || strchr(ends, byte) == NULL); byte = getc(file)) {
        text = (char *)kit_grow(text, length, 1);
        text[length++] = (char)(byte == '\0' ? '?' : byte);
    }
    ungetc(byte, file);
    return (char *)kit_grow(text, length, 1);
}

static inline char *kit_scan_word(FILE *file) {
    return kit_scan(file, " \t\r\n");
}

static inline int kit_has_more(void) {
    return kit_has_token(kit_input());
}

/* Passes blanks, and then the text if that comes next. A newline in it stands for the line's end.
 */
static inline int kit_take(const char *text) {
    FILE *file = kit_input();
    size_t matched = 0;
    int byte = getc(file);
    for (; text[matched] != '\0'; matched++, byte = getc(file)) {
        while ((matched == 0 || text[matched] == '\n') &&
               (byte == ' ' || byte == '\t' || byte == '\r')) {
            byte = getc(file);
        }
        if (byte != text[matched] && !(byte == EOF && text[matched] == '\n')) {
            break;
        }
    }
    const int found = text[matched] == '\0';
    ungetc(byte, file);
    while (!found && matched > 0) {
        ungetc(text[--matched], file);
    }
    return found;
}

/* The input's next number, word or line of text. */

static inline long long kit_read(void) {
    long long value = 0;
    if (fscanf(kit_input(), "%lld", &value) != 1) { /* NOLINT(cert-err34-c) */
        kit_fail("the input lacks a number");
    }
    return value;
}

static inline double kit_read_real(void) {
    double value = 0;
    if (fscanf(kit_input(), "%lf", &value) != 1) { /* NOLINT(cert-err34-c) */
        kit_fail("the input lacks a number");
    }
    return value;
}

static inline char *kit_read_word(void) {
    return kit_scan_word(kit_input());
}

static inline char *kit_read_line(void) {
    return kit_scan(kit_input(), "\r\n");
}

/* ---- For a checker or an interactor: the verdict, the answer file and the solution's output. */

static inline void kit_accept(void) {
    exit(42);
}

/* A wrong answer. The reason is written as for printf. */
__attribute__((format(printf, 1, 2))) static inline void kit_reject(const char *reason, ...) {
    va_list arguments;
    va_start(arguments, reason);
    vfprintf(stderr, reason, arguments);
    va_end(arguments);
    fputc('\n', stderr);
    exit(43);
}

/* The next token of the answer file, which holds one right answer; "" at its end. */
static inline char *kit_answer_word(void) {
    return kit_scan_word(kit_answer_file);
}

static inline long long kit_answer(void) {
    return strtoll(kit_answer_word(), NULL, 10);
}

/* The solution's next token. What has been printed is sent to it first. */
static inline char *kit_output_word(void) {
    fflush(stdout);
    char *word = kit_scan_word(stdin);
    if (*word == '\0') {
        kit_reject("the output ends too soon");
    }
    return word;
}

/* The same, but it must be an integer from `low` to `high`. */
static inline long long kit_output(long long low, long long high) {
    char *word = kit_output_word();
    char *end;
    errno = 0;
    const long long value = strtoll(word, &end, 10);
    if (*end != '\0' || errno != 0 || value < low || value > high) {
        kit_reject("'%.40s' is not an integer from %lld to %lld", word, low, high);
    }
    free(word);
    return value;
}

/* ---- For a validator: reading that allows no stray byte. */

static int kit_line = 1;

/* Ends a validator: the input is not valid. */
static inline void kit_require(int holds, const char *expected) {
    if (!holds) {
        fprintf(stderr, "line %d: expected %s\n", kit_line, expected);
        exit(1);
    }
}

static inline int kit_peek(void) {
    return ungetc(getchar(), stdin);
}

/* Reads exactly this text. */
static inline void kit_text(const char *text) {
    for (; *text != '\0'; text++) {
        const char quoted[] = {'\'', *text, '\'', '\0'};
        kit_require(getchar() == *text, *text == '\n' ? "the end of the line" : quoted);
        kit_line += *text == '\n';
    }
}

/* Reads a number from `low` to `high`, with no plus sign and no zero in front. */
static inline int kit_number(int low, int high) {
    const int negative = kit_peek() == '-' && getchar() == '-';
    const int starts_with_zero = kit_peek() == '0';
    int64_t value = 0;
    int digits = 0;
    for (; digits < 12 && kit_peek() >= '0' && kit_peek() <= '9'; digits++) {
        value = value * 10 + (getchar() - '0');
    }
    value = negative ? -value : value;
    if (digits == 0 || (starts_with_zero && (digits > 1 || negative)) || value < low ||
        value > high) {
        char expected[64];
        snprintf(expected, sizeof expected, "a number from %d to %d", low, high);
        kit_require(0, expected);
    }
    return (int)value;
}

static inline void kit_end(void) {
    kit_require(getchar() == EOF, "the end of the input");
}

#endif
