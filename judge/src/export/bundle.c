#include "export/bundle.h"

#include "base/escape.h"
#include "os/encoding.h"
#include "os/paths.h"
#include "source/code.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

static const char *identity(const char *path) {
    char resolved[PATH_MAX];
    return realpath(path, resolved) != NULL ? keep_string(resolved) : path;
}

/* Keeps the comments on a directive's line, one of which may open or close on another line. */
static void add_without_directive(Text *out, const char *line, const char *masked, size_t length) {
    const size_t start = strspn(masked, " \t");
    size_t end = length;
    while (end > start && strchr(" \t\n", masked[end - 1]) != NULL) {
        end--;
    }
    if (start > strspn(line, " \t") || line[end + strspn(line + end, " \t")] != '\n') {
        text_add(out, line, start);
        text_add(out, line + end, length - end);
    }
}

static Error inline_includes(Text *out, Strings *seen, const char *path, const char *source) {
    strings_add(seen, identity(path));
    const char *mask = code_mask(source);
    Error error = NULL;
    for (size_t at = 0, length; source[at] != '\0' && error == NULL; at += length) {
        length = strcspn(source + at, "\n");
        length += source[at + length] == '\n';
        const char *name = code_quoted(source, mask, code_directive(mask + at, "include"));
        const char *header = name != NULL ? path_join(path_folder(path), name) : NULL;
        const char *pragma = code_directive(mask + at, "pragma");
        if (header != NULL && path_is_file(header)) {
            const size_t start = strspn(mask + at, " \t");
            text_add(out, source + at, start > strspn(source + at, " \t") ? start : 0);
            if (!strings_contain(*seen, identity(header))) {
                const char *text = "";
                error = read_clean_string(header, &text);
                error = error != NULL ? error : inline_includes(out, seen, header, text);
            }
            add_without_directive(out, source + at + start, mask + at + start, length - start);
        } else if (pragma != NULL && code_is_word(pragma, "once")) {
            add_without_directive(out, source + at, mask + at, length);
        } else {
            text_add(out, source + at, length);
        }
    }
    return error;
}

Error bundle_includes(const char *path, const char *source, const char **bundled) {
    Text out = {0};
    Strings seen = {0};
    Error error = inline_includes(&out, &seen, path, source);
    *bundled = text_keep(&out);
    return error;
}

static bool is_plain_ascii(char byte) {
    return (byte >= ' ' && byte <= '~') || byte == '\n' || byte == '\t';
}

Error bundle_ascii(const char *path, const char *source, const char **ascii) {
    const char *mask = code_mask(source);
    const size_t length = strlen(source);
    Text out = {0};
    Error error = NULL;
    size_t line_start = 0;
    for (size_t at = 0, size; at < length && error == NULL; at += size) {
        uint32_t code;
        size = mask[at] == ' ' ? MAX(utf8_decode(source + at, length - at, &code), 1) : 1;
        line_start = source[at] == '\n' ? at + 1 : line_start;
        if (is_plain_ascii(source[at])) {
            text_put_char(&out, source[at]);
        } else if (mask[at] == CODE_LITERAL) {
            text_printf(&out, "\\%03o", (unsigned char)source[at]);
        } else if (mask[at] == ' ') { /* "??" would begin a trigraph for old compilers */
            text_put(&out, out.length > 0 && out.data[out.length - 1] == '?' ? "" : "?");
        } else if (source[at] != '\f' && source[at] != '\r') {
            error = keep_format(
                "%s has a character outside ASCII in its code, which the judge may not read: %.*s",
                path, (int)MIN(strcspn(source + line_start, "\n"), 80), source + line_start);
        }
    }
    *ascii = text_keep(&out);
    return error;
}

Error bundle_file(const char *path, const char **bundled) {
    Error error = read_clean_string(path, bundled);
    error = error != NULL ? error : bundle_includes(path, *bundled, bundled);
    return error != NULL ? error : bundle_ascii(path, *bundled, bundled);
}
