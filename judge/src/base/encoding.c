#include "base/encoding.h"

#include "base/escape.h"

#include <ctype.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

enum { BLOCK_SIZE = 65536 };

typedef struct {
    bool started;
    Encoding encoding;
    uint32_t high_surrogate; /* the first half of a UTF-16 pair, or 0 */
    bool held_return;        /* a CR whose next byte is not known yet */
    bool line_open;
    bool damaged;
} Cleaner;

static bool is_plain(char byte) {
    return isprint((unsigned char)byte) || isspace((unsigned char)byte);
}

Encoding detect_encoding(const char *bytes, size_t length, size_t *mark_length) {
    static const struct {
        const char *mark;
        size_t length;
        Encoding encoding;
    } marks[] = {
        {"\xFF\xFE\0\0", 4, UTF32},    {"\0\0\xFE\xFF", 4, UTF32}, {"\xEF\xBB\xBF", 3, UTF8},
        {"\xFF\xFE", 2, UTF16_LITTLE}, {"\xFE\xFF", 2, UTF16_BIG},
    };
    for (size_t i = 0; i < COUNT(marks); i++) {
        if (length >= marks[i].length && memcmp(bytes, marks[i].mark, marks[i].length) == 0) {
            *mark_length = marks[i].length;
            return marks[i].encoding;
        }
    }
    *mark_length = 0;
    if (length >= 4 && is_plain(bytes[0]) && !bytes[1] && is_plain(bytes[2]) && !bytes[3]) {
        return UTF16_LITTLE;
    }
    if (length >= 4 && !bytes[0] && is_plain(bytes[1]) && !bytes[2] && is_plain(bytes[3])) {
        return UTF16_BIG;
    }
    return UTF8;
}

size_t utf8_mark_length(const char *bytes, size_t length) {
    size_t mark;
    return detect_encoding(bytes, length, &mark) == UTF8 ? mark : 0;
}

static void add_with_lf(Cleaner *cleaner, const char *bytes, size_t length, Text *out) {
    for (const char *end = bytes + length; bytes < end;) {
        if (cleaner->held_return && *bytes != '\n' && *bytes != '\r') {
            text_put_char(out, '\r');
        }
        const char *found = memchr(bytes, '\r', (size_t)(end - bytes));
        text_add(out, bytes, (size_t)((found != NULL ? found : end) - bytes));
        cleaner->held_return = found != NULL;
        cleaner->line_open = end[-1] != '\n';
        bytes = found != NULL ? found + 1 : end;
    }
}

static void decode_utf16(Cleaner *cleaner, const char *bytes, size_t length, Text *out) {
    const size_t high = cleaner->encoding == UTF16_LITTLE ? 1 : 0;
    cleaner->damaged |= length % 2 != 0;
    for (size_t i = 0; i + 1 < length; i += 2) {
        const uint32_t unit =
            (uint32_t)(unsigned char)bytes[i + high] << 8 | (unsigned char)bytes[i + 1 - high];
        const bool second_half = unit >= 0xDC00 && unit <= 0xDFFF;
        const uint32_t first = cleaner->high_surrogate;
        cleaner->damaged |= second_half != (first != 0);
        cleaner->high_surrogate = unit >= 0xD800 && unit <= 0xDBFF ? unit : 0;
        if (!cleaner->damaged && cleaner->high_surrogate == 0) {
            utf8_encode(out, first ? 0x10000 + ((first - 0xD800) << 10) + (unit - 0xDC00) : unit);
        }
    }
}

/* Every block but the last must have an even length of at least four. */
static Error clean_block(Cleaner *cleaner, const char *bytes, size_t length, bool last, Text *out,
                         const char *name) {
    size_t mark = 0;
    if (!cleaner->started) {
        cleaner->started = true;
        cleaner->encoding = detect_encoding(bytes, length, &mark);
    }
    if (cleaner->encoding == UTF32) {
        return keep_format("%s is UTF-32 text; save it as UTF-8", name);
    }
    if (cleaner->encoding == UTF8) {
        add_with_lf(cleaner, bytes + mark, length - mark, out);
    } else {
        Text decoded = {0};
        decode_utf16(cleaner, bytes + mark, length - mark, &decoded);
        add_with_lf(cleaner, text_string(&decoded), decoded.length, out);
        text_free(&decoded);
    }
    if (cleaner->damaged || (last && cleaner->high_surrogate != 0)) {
        return keep_format("%s is damaged UTF-16 text; save it as UTF-8", name);
    }
    if (last && cleaner->line_open) {
        text_put_char(out, '\n');
    }
    return NULL;
}

Error clean_text(Text *text, const char *name) {
    Cleaner cleaner = {0};
    Text cleaned = {0};
    Error error = clean_block(&cleaner, text_string(text), text->length, true, &cleaned, name);
    text_free(text);
    *text = cleaned;
    return error;
}

Error read_clean_string(const char *path, const char **string) {
    Text text = {0};
    Error error = read_file(path, &text);
    error = error != NULL ? error : clean_text(&text, path);
    if (error == NULL && strlen(text_string(&text)) != text.length) {
        error = keep_format("%s:%zu: a NUL byte; this is not a text file", path,
                            MAX(split_lines(text.data).count, 1));
    }
    *string = text_keep(&text);
    return error;
}

Error copy_clean_file(const char *path, int to) {
    const int from = open_regular(path);
    if (from < 0) {
        return system_error("read", path);
    }
    char block[BLOCK_SIZE];
    Cleaner cleaner = {0};
    Text cleaned = {0};
    Error error = NULL;
    int64_t written = 0;
    bool last = false;
    for (int64_t offset = 0; error == NULL && !last; offset += BLOCK_SIZE) {
        const int64_t got = read_at(from, block, sizeof block, offset);
        last = got < BLOCK_SIZE;
        text_cut(&cleaned, 0);
        error = got < 0 ? system_error("read", path)
                        : clean_block(&cleaner, block, (size_t)got, last, &cleaned, path);
        const bool stored = error != NULL || write_at(to, cleaned.data, cleaned.length, written);
        written += (int64_t)cleaned.length;
        if (!stored || (last && file_size(to) != written && ftruncate(to, written) != 0)) {
            error = system_error("write a copy of", path);
        }
    }
    text_free(&cleaned);
    close(from);
    return error;
}

Error write_clean_copy(const char *path, const char *to) {
    Error error = write_file(to, "", 0);
    const int fd = error == NULL ? open(to, O_WRONLY | O_CLOEXEC) : -1;
    if (fd < 0) {
        return error != NULL ? error : system_error("write", to);
    }
    error = copy_clean_file(path, fd);
    return close(fd) == 0 || error != NULL ? error : system_error("write", to);
}
