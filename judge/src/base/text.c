#include "base/base.h"

/* Makes room for `extra` more bytes and a NUL, and returns where they go. */
static inline char *reserve(Text *text, size_t extra) {
    if (text->data == NULL || text->length + extra >= text->capacity) {
        text->capacity = MAX(2 * text->capacity, text->length + extra + 64);
        text->data = memory_resize(text->data, text->capacity);
    }
    return text->data + text->length;
}

void text_add(Text *text, const char *bytes, size_t length) {
    char *end = reserve(text, length);
    if (length > 0) {
        memcpy(end, bytes, length);
    }
    end[length] = '\0';
    text->length += length;
}

void text_put(Text *text, const char *string) {
    text_add(text, string, strlen(string));
}

void text_put_char(Text *text, char byte) {
    char *end = reserve(text, 1);
    end[0] = byte;
    end[1] = '\0';
    text->length++;
}

void text_vprintf(Text *text, const char *pattern, va_list arguments) {
    va_list copy;
    va_copy(copy, arguments);
    const int needed = vsnprintf(NULL, 0, pattern, copy);
    va_end(copy);
    if (needed >= 0) {
        vsnprintf(reserve(text, (size_t)needed), (size_t)needed + 1, pattern, arguments);
        text->length += (size_t)needed;
    }
}

void text_printf(Text *text, const char *pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    text_vprintf(text, pattern, arguments);
    va_end(arguments);
}

void text_cut(Text *text, size_t length) {
    if (length < text->length) {
        text->length = length;
        text->data[length] = '\0';
    }
}

void text_trim_end(Text *text) {
    while (text->length > 0 && isspace((unsigned char)text->data[text->length - 1])) {
        text_cut(text, text->length - 1);
    }
}

void text_end_line(Text *text) {
    if (text->length > 0 && text->data[text->length - 1] != '\n') {
        text_put_char(text, '\n');
    }
}

const char *text_string(const Text *text) {
    return text->data != NULL ? text->data : "";
}

char *text_keep(Text *text) {
    char *kept = keep_bytes(text_string(text), text->length);
    text_free(text);
    return kept;
}

void text_free(Text *text) {
    free(text->data);
    *text = (Text){0};
}

bool starts_with(const char *string, const char *prefix) {
    return strncmp(string, prefix, strlen(prefix)) == 0;
}

bool starts_with_any_case(const char *string, const char *prefix) {
    return strncasecmp(string, prefix, strlen(prefix)) == 0;
}

bool ends_with(const char *string, const char *suffix) {
    const size_t length = strlen(string);
    return length >= strlen(suffix) && same_string(string + length - strlen(suffix), suffix);
}

bool same_string(const char *left, const char *right) {
    return strcmp(left, right) == 0;
}

bool is_digits(const char *string) {
    return *string != '\0' && string[strspn(string, "0123456789")] == '\0';
}

const char *plural(size_t count) {
    return count == 1 ? "" : "s";
}

char *trimmed(const char *string) {
    Text text = {0};
    text_put(&text, string + strspn(string, " \t\r\n"));
    text_trim_end(&text);
    return text_keep(&text);
}

char *replaced(const char *string, const char *old, const char *replacement) {
    Text text = {0};
    for (const char *found; (found = strstr(string, old)) != NULL; string = found + strlen(old)) {
        text_add(&text, string, (size_t)(found - string));
        text_put(&text, replacement);
    }
    text_put(&text, string);
    return text_keep(&text);
}

char *joined(Strings list, const char *separator) {
    Text text = {0};
    for (size_t i = 0; i < list.count; i++) {
        if (i > 0) {
            text_put(&text, separator);
        }
        text_put(&text, list.items[i]);
    }
    return text_keep(&text);
}

Strings split_lines(const char *string) {
    Strings lines = {0};
    for (char *rest = keep_string(string); rest != NULL && *rest != '\0';) {
        strings_add(&lines, strsep(&rest, "\n"));
    }
    return lines;
}

Strings split_words(const char *string) {
    Strings words = {0};
    while (*(string += strspn(string, " \t")) != '\0') {
        Text word = {0};
        char quote = '\0';
        for (; *string != '\0' && (quote != '\0' || !isblank((unsigned char)*string)); string++) {
            if (*string == quote) {
                quote = '\0';
            } else if (quote == '\0' && (*string == '"' || *string == '\'')) {
                quote = *string;
            } else {
                text_put_char(&word, *string);
            }
        }
        strings_add(&words, text_keep(&word));
    }
    return words;
}

int natural_order(const char *left, const char *right) {
    const char *a = left;
    const char *b = right;
    while (*a != '\0' && *b != '\0') {
        if (isdigit((unsigned char)*a) && isdigit((unsigned char)*b)) {
            a += strspn(a, "0");
            b += strspn(b, "0");
            const size_t a_digits = strspn(a, "0123456789");
            const size_t b_digits = strspn(b, "0123456789");
            if (a_digits != b_digits) {
                return a_digits < b_digits ? -1 : 1;
            }
            const int order = memcmp(a, b, a_digits);
            if (order != 0) {
                return order;
            }
            a += a_digits;
            b += b_digits;
        } else if (*a == *b) {
            a++;
            b++;
        } else {
            break;
        }
    }
    return *a != *b ? (unsigned char)*a - (unsigned char)*b : strcmp(left, right);
}

/* Insertions and deletions, in any letter case; a replacement counts as both. */
static size_t edit_distance(const char *from, const char *to) {
    enum { LONGEST = 64 };
    const size_t length = strnlen(to, LONGEST);
    size_t row[LONGEST + 1];
    for (size_t j = 0; j <= length; j++) {
        row[j] = j;
    }
    for (; *from != '\0'; from++) {
        size_t diagonal = row[0]++;
        for (size_t j = 1; j <= length; j++) {
            const bool alike = tolower((unsigned char)*from) == tolower((unsigned char)to[j - 1]);
            const size_t substituted = diagonal + (alike ? 0 : 2);
            diagonal = row[j];
            row[j] = MIN(substituted, MIN(row[j], row[j - 1]) + 1);
        }
    }
    return row[length];
}

const char *suggestion(const char *word, Strings candidates) {
    const char *bare = word + strspn(word, "-");
    Strings near = {0};
    for (size_t i = 0; i < candidates.count; i++) {
        const char *name = candidates.items[i] + strspn(candidates.items[i], "-");
        if (edit_distance(bare, name) <= MAX((strlen(bare) + strlen(name)) / 3, 2) ||
            (strlen(bare) > 2 && strcasestr(name, bare) != NULL)) {
            strings_add(&near, candidates.items[i]);
        }
    }
    const char *nearest = nearest_word(word, near);
    return nearest == NULL
               ? ""
               : keep_format(*nearest == '-' ? "; the nearest is %s" : "; the nearest is '%s'",
                             nearest);
}

const char *nearest_word(const char *word, Strings candidates) {
    const char *nearest = NULL;
    size_t least = SIZE_MAX;
    for (size_t i = 0; i < candidates.count; i++) {
        const size_t distance = edit_distance(word, candidates.items[i]);
        if (distance < least) {
            least = distance;
            nearest = candidates.items[i];
        }
    }
    return nearest;
}

Cursor cursor_between(const char *start, const char *end) {
    return (Cursor){.at = start, .end = end, .start = start, .counted = start, .place = {1, 1}};
}

Cursor cursor_of(const char *string, const char *file) {
    Cursor cursor = cursor_between(string, string + strlen(string));
    cursor.file = file;
    return cursor;
}

size_t cursor_skip(Cursor *cursor, const char *set) {
    const size_t length = strspn(cursor->at, set);
    cursor->at += length;
    return length;
}

size_t cursor_skip_until(Cursor *cursor, const char *set) {
    const size_t length = strcspn(cursor->at, set);
    cursor->at += length;
    return length;
}

char cursor_peek(Cursor *cursor, const char *blanks) {
    cursor_skip(cursor, blanks);
    return *cursor->at;
}

bool cursor_take(Cursor *cursor, const char *word) {
    if (!starts_with(cursor->at, word)) {
        return false;
    }
    cursor->at += strlen(word);
    return true;
}

bool cursor_take_one(Cursor *cursor, const char *set) {
    if (*cursor->at == '\0' || strchr(set, *cursor->at) == NULL) {
        return false;
    }
    cursor->at++;
    return true;
}

char *cursor_take_until(Cursor *cursor, const char *set) {
    const char *start = cursor->at;
    return keep_bytes(start, cursor_skip_until(cursor, set));
}

TextPlace cursor_place(Cursor *cursor) {
    if (cursor->at < cursor->counted) {
        cursor->counted = cursor->start;
        cursor->place = (TextPlace){1, 1};
    }
    const char *from = cursor->counted;
    for (const char *newline; (newline = memchr(from, '\n', (size_t)(cursor->at - from))) != NULL;
         from = newline + 1) {
        cursor->place = (TextPlace){cursor->place.line + 1, 1};
    }
    cursor->place.column += (size_t)(cursor->at - from);
    cursor->counted = cursor->at;
    return cursor->place;
}

Error cursor_error(const Cursor *cursor, const char *pattern, ...) {
    Cursor copy = *cursor;
    Text message = {0};
    text_printf(&message, "%s:%zu: ", cursor->file, cursor_place(&copy).line);
    va_list arguments;
    va_start(arguments, pattern);
    text_vprintf(&message, pattern, arguments);
    va_end(arguments);
    return text_keep(&message);
}

TextPlace text_place(const char *start, const char *at) {
    Cursor cursor = cursor_between(start, at);
    cursor.at = at;
    return cursor_place(&cursor);
}
