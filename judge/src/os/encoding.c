#include "os/os.h"

#include <iconv.h>

enum { BLOCK_SIZE = 65536 };

typedef struct {
    size_t returns; /* CRs whose next byte is not known yet */
    bool open;      /* the last line has text and no end so far */
} LineEnds;

bool has_utf16_mark(const char *bytes, size_t length) {
    return length >= 2 && (memcmp(bytes, "\xFF\xFE", 2) == 0 || memcmp(bytes, "\xFE\xFF", 2) == 0);
}

bool convert_to_utf8(Text *text, const char *charset) {
    iconv_t converter = iconv_open("UTF-8", charset);
    if ((intptr_t)converter == -1) {
        return false;
    }
    const size_t size = 3 * text->length + 1;
    char *bytes = memory_resize(NULL, size);
    char *from = text->data;
    char *to = bytes;
    size_t left = text->length;
    size_t room = size - 1;
    const bool whole = iconv(converter, &from, &left, &to, &room) != (size_t)-1;
    iconv_close(converter);
    text_free(text);
    *text = (Text){bytes, (size_t)(to - bytes), size};
    *to = '\0';
    return whole && strlen(bytes) == text->length;
}

/* CRs before an LF belong to it. Any other CR ends a line by itself. */
static void add_with_lf(LineEnds *ends, const char *bytes, size_t length, bool last, Text *out) {
    for (const char *end = bytes + length; bytes < end;) {
        for (; ends->returns > 0 && *bytes != '\r'; ends->returns--) {
            if (*bytes != '\n') {
                text_put_char(out, '\n');
            }
        }
        const char *found = memchr(bytes, '\r', (size_t)(end - bytes));
        text_add(out, bytes, (size_t)((found != NULL ? found : end) - bytes));
        ends->returns += found != NULL;
        ends->open = end[-1] != '\n';
        bytes = found != NULL ? found + 1 : end;
    }
    for (size_t i = 0; last && i < MAX(ends->returns, (size_t)ends->open); i++) {
        text_put_char(out, '\n');
    }
}

Error clean_text(Text *text, const char *name) {
    if (has_utf16_mark(text->data, text->length) && !convert_to_utf8(text, "UTF-16")) {
        return keep_format("%s is damaged UTF-16 text, or UTF-32; save it as UTF-8", name);
    }
    const size_t mark = utf8_mark_length(text->data, text->length);
    Text cleaned = {0};
    add_with_lf(&(LineEnds){0}, text_string(text) + mark, text->length - mark, true, &cleaned);
    text_free(text);
    *text = cleaned;
    return NULL;
}

static Error read_clean_file(const char *path, Text *text) {
    TRY(read_file(path, text));
    return clean_text(text, path);
}

Error read_clean_string(const char *path, const char **string) {
    Text text = {0};
    Error error = read_clean_file(path, &text);
    if (error == NULL && strlen(text_string(&text)) != text.length) {
        error = keep_format("%s:%zu: a NUL byte; save it as UTF-8 text", path,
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
    LineEnds ends = {0};
    Text cleaned = {0};
    Error error = NULL;
    int64_t written = 0;
    bool last = false;
    for (int64_t offset = 0; error == NULL && !last; offset += BLOCK_SIZE) {
        const int64_t got = read_at(from, block, sizeof block, offset);
        last = got < BLOCK_SIZE;
        text_cut(&cleaned, 0);
        if (got < 0) {
            error = system_error("read", path);
        } else if (offset == 0 &&
                   has_utf16_mark(block, (size_t)got)) { /* only this is held whole */
            last = true;
            error = read_clean_file(path, &cleaned);
        } else {
            const size_t mark = offset == 0 ? utf8_mark_length(block, (size_t)got) : 0;
            add_with_lf(&ends, block + mark, (size_t)got - mark, last, &cleaned);
        }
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
    TRY(write_file(to, "", 0));
    const int fd = open(to, O_WRONLY | O_CLOEXEC);
    if (fd < 0) {
        return system_error("write", to);
    }
    Error error = copy_clean_file(path, fd);
    return close(fd) == 0 || error != NULL ? error : system_error("write", to);
}
