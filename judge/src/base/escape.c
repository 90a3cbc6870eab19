#include "base/base.h"

size_t utf8_decode(const char *bytes, size_t length, uint32_t *code) {
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    const unsigned char lead = (unsigned char)bytes[0];
    *code = lead;
    if (lead < 0x80) {
        return 1;
    }
    size_t size = 0; /* the lead byte starts with as many 1 bits */
    while ((lead & (0x80U >> size)) != 0) {
        size++;
    }
    if (size < 2 || size > 4 || size > length) {
        return 0;
    }
    uint32_t value = lead & (0x7FU >> size);
    for (size_t i = 1; i < size; i++) {
        const unsigned char next = (unsigned char)bytes[i];
        if ((next & 0xC0) != 0x80) {
            return 0;
        }
        value = value << 6 | (next & 0x3FU);
    }
    if (value < least[size] || value > LAST_CHARACTER || is_surrogate(value)) {
        return 0;
    }
    *code = value;
    return size;
}

void utf8_encode(Text *text, uint32_t code) {
    static const uint32_t leads[] = {0, 0xC0, 0xE0, 0xF0};
    unsigned rest = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    text_put_char(text, (char)(leads[rest] | code >> (6 * rest)));
    while (rest-- > 0) {
        text_put_char(text, (char)(0x80 | ((code >> (6 * rest)) & 0x3F)));
    }
}

size_t utf8_mark_length(const char *bytes, size_t length) {
    return length >= 3 && memcmp(bytes, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
}

/* Controls, look-alike spaces, and marks that hide or reorder text. */
static bool is_invisible(uint32_t code) {
    return code < 0x20 || (code >= 0x7F && code <= 0xA0) || code == 0xAD ||
           (code >= 0x2000 && code <= 0x200F) || (code >= 0x2028 && code <= 0x202F) ||
           (code >= 0x2060 && code <= 0x2069) || code == 0xFEFF || code == 0xFFFE || code == 0xFFFF;
}

static void escape_for_terminal(Text *text, const char *bytes, size_t length, bool keep_newlines) {
    size_t written = 0;
    for (size_t at = 0; at < length;) {
        if (bytes[at] >= ' ' && bytes[at] <= '~') { /* nearly all of a large text */
            at++;
            continue;
        }
        uint32_t code;
        const size_t size = utf8_decode(bytes + at, length - at, &code);
        if (size > 0 &&
            (!is_invisible(code) || (keep_newlines && (code == '\n' || code == '\t')))) {
            at += size;
            continue;
        }
        text_add(text, bytes + written, at - written);
        if (code == '\n' || code == '\r' || code == '\t') {
            text_put(text, code == '\n' ? "\\n" : code == '\r' ? "\\r" : "\\t");
        } else if (size > 1) {
            text_printf(text, "\\u%04x", code);
        } else {
            text_printf(text, "\\x%02x", code);
        }
        at += MAX(size, 1);
        written = at;
    }
    if (written < length) {
        text_add(text, bytes + written, length - written);
    }
}

void escape_line(Text *text, const char *bytes, size_t length) {
    escape_for_terminal(text, bytes, length, false);
}

void escape_lines(Text *text, const char *bytes, size_t length) {
    escape_for_terminal(text, bytes, length, true);
}

void escape_json(Text *text, const char *bytes, size_t length) {
    text_put_char(text, '"');
    for (size_t at = 0; at < length;) {
        uint32_t code;
        const size_t size = utf8_decode(bytes + at, length - at, &code);
        if (size == 0) {
            text_printf(text, "\\\\x%02x", code);
        } else if (code == '"' || code == '\\') {
            text_printf(text, "\\%c", bytes[at]);
        } else if (code == '\n') {
            text_put(text, "\\n");
        } else if (is_invisible(code)) {
            text_printf(text, "\\u%04x", code);
        } else {
            text_add(text, bytes + at, size);
        }
        at += MAX(size, 1);
    }
    text_put_char(text, '"');
}

const char *visible(const char *string) {
    Text text = {0};
    escape_line(&text, string, strlen(string));
    return text_keep(&text);
}

const char *shell_word(const char *string) {
    bool plain = *string != '\0';
    for (const char *at = string; *at != '\0'; at++) {
        plain = plain && (isalnum((unsigned char)*at) || strchr("_-+=./:,@", *at) != NULL);
    }
    if (plain) {
        return string;
    }
    if (same_string(visible(string), string)) {
        return keep_format("'%s'", replaced(string, "'", "'\\''"));
    }
    /* $'...' is the one quoting that can spell control bytes in printable text. */
    Text text = {0};
    text_put(&text, "$'");
    for (const unsigned char *at = (const unsigned char *)string; *at != '\0'; at++) {
        if (isprint(*at) && *at != '\'' && *at != '\\') {
            text_put_char(&text, (char)*at);
        } else {
            text_printf(&text, "\\%03o", *at);
        }
    }
    text_put_char(&text, '\'');
    return text_keep(&text);
}

void fold_case(char *text) {
    for (unsigned char *at = (unsigned char *)text; *at != '\0'; at++) {
        if (*at >= 'A' && *at <= 'Z') {
            *at |= 'a' - 'A';
        } else if (*at == 0xD0 && at[1] >= 0x90 && at[1] <= 0xAF) {
            const unsigned code = 0x400U + (at[1] & 0x3FU) + 0x20U;
            at[0] = (unsigned char)(0xC0 | code >> 6);
            at[1] = (unsigned char)(0x80 | (code & 0x3F));
        }
    }
}
