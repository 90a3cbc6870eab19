/* TopCoder's pages: each example is a line for each argument, then "Returns:" and the result. */
#include "import/page.h"

#include <string.h>

#define RETURNS "Returns:"

static const char *bare(const Page *page, size_t at) {
    const char *line = page->lines.items[at];
    line += strspn(line, " \t");
    return starts_with(line, "- ") ? line + 2 : line;
}

/* What follows a label of the definition, on its line or the next that is not empty. */
static const char *defined(const Page *page, const char *label) {
    for (size_t at = 0; at < page->lines.count; at++) {
        if (starts_with(bare(page, at), label)) {
            const char *value = trimmed(bare(page, at) + strlen(label));
            while (*value == '\0' && ++at < page->lines.count) {
                value = bare(page, at);
            }
            return value;
        }
    }
    return NULL;
}

/* Records the signature, and returns the number of parameters; SIZE_MAX when it is not known. */
static size_t read_signature(Page *page) {
    const char *class_name = defined(page, "Class:");
    const char *signature = defined(page, "Method signature:");
    const char *blank = signature != NULL ? strchr(signature, ' ') : NULL;
    if (class_name == NULL || blank == NULL || strchr(blank, '(') == NULL) {
        return SIZE_MAX;
    }
    draft_add_fact(page->draft, "submit-to", "topcoder");
    draft_add_fact(
        page->draft, "topcoder-method",
        keep_format("%.*s %s.%s", (int)(blank - signature), signature, class_name, blank + 1));
    size_t count = 1;
    for (; *signature != '\0'; signature++) {
        count += *signature == ',';
    }
    return count;
}

static bool looks_like_value(const char *line) {
    if (*line == '\0' || strchr("{}\"',", *line) != NULL) {
        return *line != '\0' && strchr("{}\"',", line[strlen(line) - 1]) != NULL;
    }
    return line[strspn(line, "0123456789-+.eE, }")] == '\0';
}

/* Walks up from the "Returns:" line. What lies above the arguments explains the example before. */
static const char *read_arguments(const Page *page, size_t floor, size_t returns, size_t wanted) {
    size_t first = returns;
    size_t found = 0;
    int open = 0;
    for (size_t at = returns; at-- > floor && found < wanted;) {
        const char *line = trimmed(page->lines.items[at]);
        if (*line != '\0' && !looks_like_value(line)) {
            break;
        }
        if (*line != '\0') {
            open += page_open_brackets(line);
            found += open == 0;
            first = at;
        }
    }
    if (found == 0 || open != 0 || (wanted != SIZE_MAX && found != wanted)) {
        return NULL;
    }
    Text arguments = {0};
    for (; first < returns; first++) {
        text_put(&arguments, trimmed(page->lines.items[first]));
        text_end_line(&arguments);
    }
    return text_keep(&arguments);
}

static const char *read_result(const Page *page, size_t *at) {
    const char *first = trimmed(bare(page, *at) + strlen(RETURNS));
    Text result = {0};
    text_put(&result, first);
    for (int open = page_open_brackets(first);
         (open > 0 || result.length == 0) && *at + 1 < page->lines.count;) {
        const char *line = trimmed(page->lines.items[*at + 1]);
        if (*line != '\0' && !looks_like_value(line)) {
            break;
        }
        (*at)++;
        open += page_open_brackets(line);
        text_end_line(&result);
        text_put(&result, line);
    }
    text_end_line(&result);
    return text_keep(&result);
}

void page_read_topcoder(Page *page) {
    size_t at = 0;
    while (at < page->lines.count && !same_string(bare(page, at), "Examples")) {
        at++;
    }
    size_t floor = at < page->lines.count ? at + 1 : 0;
    size_t wanted = 0;
    for (at = floor; at < page->lines.count; at++) {
        if (!starts_with(bare(page, at), RETURNS)) {
            continue;
        }
        wanted = wanted != 0 ? wanted : read_signature(page);
        const size_t returns = at;
        const char *arguments = read_arguments(page, floor, returns, wanted);
        const char *result = read_result(page, &at);
        if (arguments != NULL && *result != '\0') {
            PUSH(page->draft->samples, page->draft->sample_count, ((Sample){arguments, result}));
        } else {
            page_doubt(page, returns,
                       "this example's arguments or result cannot be read; it is left out");
        }
        floor = at + 1;
    }
}
