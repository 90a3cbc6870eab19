#include "import/page.h"

#include <ctype.h>
#include <string.h>

void page_doubt(Page *page, size_t line, const char *doubt) {
    strings_add(&page->doubts, keep_format("%zu: %s", line + 1, doubt));
}

size_t page_prose_words(const char *line) {
    size_t words = 0;
    size_t lettered = 0;
    while (*(line += strspn(line, " \t")) != '\0') {
        const size_t length = strcspn(line, " \t");
        const unsigned char second = (unsigned char)line[1];
        size_t foreign = 0;
        for (size_t i = 0; i < length; i++) {
            foreign += (unsigned char)line[i] >= 0xE0;
        }
        /* Chinese and Japanese put no blanks between their words. */
        words += 1 + foreign / 3;
        lettered += (length > 1 && (islower(second) || second >= 0x80) ? 1 : 0) + foreign / 3;
        line += length;
    }
    return lettered >= 2 && 3 * lettered >= words ? words : 0;
}

int page_open_brackets(const char *line) {
    int open = 0;
    bool quoted = false;
    for (; *line != '\0'; line++) {
        quoted ^= *line == '"';
        open += quoted ? 0 : (*line == '[' || *line == '{') - (*line == ']' || *line == '}');
    }
    return open;
}

typedef struct {
    const char *first;
    const char *other; /* Contester lists a figure for each group of languages; may be NULL */
} Figures;

/* Reads what follows a label: ": 2 sec", " (s): 2.000", " per test\n1 second", " 2000/4000 ms". */
static bool read_figures(const char *at, Figures *figures) {
    enum { FURTHEST = 24 };
    const char *number = at + strcspn(at, "0123456789");
    const char *bracket = memchr(at, '(', (size_t)(number - at));
    if (*number == '\0' || number - at > FURTHEST ||
        memchr(at, '.', (size_t)(number - at)) != NULL) {
        return false;
    }
    const size_t length = strspn(number, "0123456789.");
    const char *unit = number + strspn(number, "0123456789./");
    unit = bracket != NULL ? bracket + 1 : unit + strspn(unit, " ");
    int unit_length = 0;
    while (isalpha((unsigned char)unit[unit_length])) {
        unit_length++;
    }
    const char *second = number + length + 1;
    figures->first = keep_format("%.*s %.*s", (int)length, number, unit_length, unit);
    figures->other = number[length] == '/' && isdigit((unsigned char)*second)
                         ? keep_format("%.*s %.*s", (int)strspn(second, "0123456789."), second,
                                       unit_length, unit)
                         : NULL;
    return unit_length > 0;
}

static size_t line_of(const char *text, const char *at) {
    size_t line = 0;
    for (; text < at; text++) {
        line += *text == '\n';
    }
    return line;
}

static bool take_limit(Page *page, const char *text, const char *label, const char *key,
                       Figures *figures) {
    const char *mention = strcasestr(text, label);
    for (const char *at = mention; at != NULL; at = strcasestr(at + 1, label)) {
        if (read_figures(at + strlen(label), figures) &&
            draft_add_fact(page->draft, key, figures->first) == NULL) {
            return true;
        }
    }
    if (mention != NULL) {
        page_doubt(page, line_of(text, mention),
                   keep_format("the %s cannot be read; the default holds", label));
    }
    return false;
}

static void take_limits(Page *page, const char *text) {
    Figures figures;
    if (take_limit(page, text, "time limit", "time-limit", &figures) && figures.other != NULL &&
        !same_string(figures.other, figures.first)) {
        draft_add_fact(page->draft, "time-limit.java", figures.other);
        draft_add_fact(page->draft, "time-limit.python", figures.other);
    }
    take_limit(page, text, "memory limit", "memory-limit", &figures);
}

Strings page_read(const char *text, Draft *draft) {
    /* Browsers copy no-break and zero-width spaces, and typeset minus signs. */
    static const char *const typeset[][2] = {{"\xC2\xA0", " "},
                                             {"\xE2\x80\x89", " "},
                                             {"\xE2\x80\x8B", ""},
                                             {"\xE2\x88\x92", "-"},
                                             {"\r", "\n"}};
    for (size_t i = 0; i < COUNT(typeset); i++) {
        text = replaced(text, typeset[i][0], typeset[i][1]);
    }
    Page page = {.lines = split_lines(text), .draft = draft};
    for (size_t i = 0; i < page.lines.count; i++) {
        Text line = {0};
        text_put(&line, page.lines.items[i]);
        text_trim_end(&line);
        page.lines.items[i] = text_keep(&line);
    }
    page_read_topcoder(&page);
    if (draft->sample_count == 0) {
        page_read_labelled(&page);
        if (strcasestr(text, "contester") != NULL) {
            draft_add_fact(draft, "submit-to", "contester");
        }
    }
    take_limits(&page, text);
    return page.doubts;
}
