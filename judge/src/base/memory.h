/* Allocation. Running out of memory ends the judge, so nothing here returns NULL.
 *
 * "Kept" memory is never freed piece by piece: it lasts until the command is done with a problem,
 * and suits whatever is set up once for it. Work for each case or round uses Text, which is freed.
 */
#ifndef BASE_MEMORY_H
#define BASE_MEMORY_H

#include <stdbool.h>
#include <stddef.h>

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
    ((items) = keep_grow((items), (count), sizeof(item)), (items)[(count)++] = (item))

/* A kept list of strings. Unless it is empty, `items` ends with NULL like an argument vector. */
typedef struct {
    const char **items;
    size_t count;
} Strings;

void strings_add(Strings *list, const char *string);
void strings_add_all(Strings *list, Strings more);
bool strings_contain(Strings list, const char *string);

#endif
