/* A page's file as UTF-8 text. */
#include "import/page/page.h"

enum { LARGEST_PAGE_MIB = 16 };

size_t page_file_bad_line(const char *page) {
    size_t line = 1;
    for (const char *end = page + strlen(page); page < end;) {
        uint32_t code;
        const size_t size =
            (unsigned char)*page < 0x80 ? 1 : utf8_decode(page, (size_t)(end - page), &code);
        if (size == 0) {
            return line;
        }
        line += *page == '\n';
        page += size;
    }
    return 0;
}

/* Text that is valid UTF-8 stays: an editor that converts a page leaves its old declaration. */
static Error decode_as_declared(Text *text, const char *name) {
    static const char key[] = "charset=";
    const char *declared = strcasestr(text_string(text), key);
    if (declared == NULL || page_file_bad_line(text->data) == 0) {
        return NULL;
    }
    declared += strlen(key) + strspn(declared + strlen(key), "\"'");
    const char *charset = keep_bytes(declared, MIN(strcspn(declared, "\"'>;/ \n"), 40));
    if (strcasecmp(charset, "utf-8") == 0 || convert_to_utf8(text, charset)) {
        return NULL;
    }
    return keep_format("%s cannot be read as the '%s' that it claims to be; save it as UTF-8", name,
                       visible(charset));
}

static Error read_page_text(int fd, const char *name, Text *text) {
    if (fd < 0 || !read_stream(fd, MIB(LARGEST_PAGE_MIB) + 1, text)) {
        return system_error("read", name);
    }
    if (text->length > MIB(LARGEST_PAGE_MIB)) {
        return keep_format("%s is over %d MiB, too large for a page", name, LARGEST_PAGE_MIB);
    }
    TRY(clean_text(text, name));
    if (strlen(text_string(text)) != text->length) {
        return keep_format(
            "%s is not text; give a page as HTML, Markdown or text, or a folder of tests", name);
    }
    return decode_as_declared(text, name);
}

Error page_file_read(int fd, const char *name, const char **page) {
    Text text = {0};
    Error error = read_page_text(fd, name, &text);
    *page = text_keep(&text);
    return error;
}
