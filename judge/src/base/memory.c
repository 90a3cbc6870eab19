#include "base/base.h"

#include <pthread.h>

/* Kept blocks are chained from the newest to the oldest. */
typedef union Kept {
    union Kept *previous;
    max_align_t alignment;
} Kept;

enum { EXIT_OUT_OF_MEMORY = 2 };

static Kept *last_kept;
static pthread_mutex_t kept_lock = PTHREAD_MUTEX_INITIALIZER;

void *memory_resize(void *block, size_t size) {
    void *resized = realloc(block, size == 0 ? 1 : size);
    if (resized == NULL) {
        fputs("judge: out of memory\n", stderr);
        exit(EXIT_OUT_OF_MEMORY);
    }
    return resized;
}

void *keep(size_t size) {
    Kept *block = memory_resize(NULL, sizeof(Kept) + size);
    memset(block + 1, 0, size);
    pthread_mutex_lock(&kept_lock);
    block->previous = last_kept;
    last_kept = block;
    pthread_mutex_unlock(&kept_lock);
    return block + 1;
}

char *keep_bytes(const char *bytes, size_t length) {
    return memcpy(keep(length + 1), bytes, length);
}

char *keep_string(const char *string) {
    return keep_bytes(string, strlen(string));
}

char *keep_format(const char *pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    const int length = vsnprintf(NULL, 0, pattern, arguments);
    va_end(arguments);
    const size_t size = (size_t)MAX(length, 0) + 1;
    char *string = keep(size);
    va_start(arguments, pattern);
    vsnprintf(string, size, pattern, arguments);
    va_end(arguments);
    return string;
}

const void *keep_mark(void) {
    return last_kept;
}

void keep_release(const void *mark) {
    while (last_kept != mark) {
        Kept *block = last_kept;
        last_kept = block->previous;
        free(block);
    }
}

/* The capacity that an array of `count` items must grow to, or 0. It doubles, so an array is full
 * when its count is a power of two. */
static size_t next_capacity(size_t count) {
    enum { FIRST_CAPACITY = 8 };
    if (count == 0) {
        return FIRST_CAPACITY;
    }
    return count >= FIRST_CAPACITY && (count & (count - 1)) == 0 ? 2 * count : 0;
}

void *keep_grow(const void *items, size_t count, size_t item_size) {
    const size_t capacity = next_capacity(count);
    if (capacity == 0) {
        return (void *)items;
    }
    void *larger = keep((capacity + 1) * item_size);
    return count == 0 ? larger : memcpy(larger, items, count * item_size);
}

void *memory_grow(void *items, size_t count, size_t item_size) {
    const size_t capacity = next_capacity(count);
    return capacity == 0 ? items : memory_resize(items, capacity * item_size);
}

void strings_add(Strings *list, const char *string) {
    PUSH(list->items, list->count, string);
}

void strings_add_all(Strings *list, Strings more) {
    for (size_t i = 0; i < more.count; i++) {
        strings_add(list, more.items[i]);
    }
}

bool strings_contain(Strings list, const char *string) {
    for (size_t i = 0; i < list.count; i++) {
        if (strcmp(list.items[i], string) == 0) {
            return true;
        }
    }
    return false;
}
