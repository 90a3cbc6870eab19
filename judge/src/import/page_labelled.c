/* Samples that stand under an input label and an output label. */
#include "import/page.h"

#include <ctype.h>
#include <string.h>

/* In the order in which they are tried; the first that finds a sample is the page's style. */
typedef enum {
    NUMBERED, /* "Sample Input 1" */
    JAPANESE, /* the same on AtCoder's Japanese pages */
    BARE,     /* "Input" alone on a line, below "Examples" */
    COLON,    /* "Input: ..." */
    STYLES,
} Style;

typedef enum { NO_LABEL, INPUT_LABEL, OUTPUT_LABEL } Label;

static const char *after_word(const char *line, const char *word) {
    line += strspn(line, " \t#*");
    return strncasecmp(line, word, strlen(word)) == 0 ? line + strlen(word) : NULL;
}

/* What may follow a heading: a number, a colon, and the text of a button. */
static bool is_ornament(const char *rest) {
    rest += strspn(rest, " \t#*:.()0123456789IVX");
    return *rest == '\0' || strcasecmp(rest, "copy") == 0;
}

static bool is_heading(const char *line, const char *word) {
    const char *rest = after_word(line, word);
    return rest != NULL && is_ornament(rest + (*rest == 's'));
}

/* `rest` gets the data that follows the label on its own line. */
static Label label_of(const char *line, Style style, const char **rest) {
    static const char *const words[STYLES][2] = {
        [NUMBERED] = {"sample input", "sample output"},
        [JAPANESE] = {"\xE5\x85\xA5\xE5\x8A\x9B\xE4\xBE\x8B",
                      "\xE5\x87\xBA\xE5\x8A\x9B\xE4\xBE\x8B"},
        [BARE] = {"input", "output"},
        [COLON] = {"input:", "output:"},
    };
    for (Label label = INPUT_LABEL; label <= OUTPUT_LABEL; label++) {
        const char *after = after_word(line, words[style][label - INPUT_LABEL]);
        if (after != NULL &&
            (style == COLON || (is_ornament(after) && (style != BARE || *after != ':')))) {
            *rest = style == COLON ? after + strspn(after, " \t*") : "";
            return label;
        }
    }
    return NO_LABEL;
}

static bool is_label(const char *line, Style style) {
    const char *rest;
    return label_of(line, style, &rest) != NO_LABEL;
}

static bool is_clutter(const char *line) {
    static const char *const headings[] = {
        "note",        "explanation", "constraint",        "example",
        "hint",        "scoring",     "tutorial",          "submit",
        "source code", "language",    "problem statement", "sample explanation",
        "comment"};
    static const char *const openings[] = {"explanation:", "note:",          "follow up:",
                                           "follow-up:",   "codeforces (c)", "copyright",
                                           "\xC2\xA9",     "\xE2\x86\x92",   "www.",
                                           "http://",      "https://",       "server time:"};
    bool clutter = false;
    for (size_t i = 0; i < COUNT(headings); i++) {
        clutter |= is_heading(line, headings[i]);
    }
    for (size_t i = 0; i < COUNT(openings); i++) {
        clutter |= after_word(line, openings[i]) != NULL;
    }
    return clutter;
}

static size_t skip_filler(const Page *page, size_t at) {
    while (at < page->lines.count && (*page->lines.items[at] == '\0' ||
                                      same_string(trimmed(page->lines.items[at]), "Copy"))) {
        at++;
    }
    return at;
}

static const char *join_lines(const Page *page, const char *first, size_t from, size_t to) {
    while (to > from && skip_filler(page, to - 1) >= to) {
        to--;
    }
    Text text = {0};
    text_put(&text, first);
    text_end_line(&text);
    for (; from < to; from++) {
        text_printf(&text, "%s\n", page->lines.items[from]);
    }
    return text_keep(&text);
}

/* Whether a line reads as page text, after output lines of at most `longest` words. */
static bool reads_as_prose(const char *line, size_t longest) {
    const size_t words = page_prose_words(line);
    const bool sentence = strchr(".:!", line[strlen(line) - 1]) != NULL;
    return words >= (sentence ? 2 : 3) && words > longest + (longest > 0 ? 3 : 0);
}

/* Nothing marks where an output ends, so it ends at an empty line or where the page goes on. */
static size_t find_block_end(const Page *page, Style style, size_t from) {
    size_t longest = 0;
    size_t at = from;
    for (; at < page->lines.count; at++) {
        const char *line = page->lines.items[at];
        if (*line == '\0' || is_label(line, style) || is_heading(line, "note") ||
            (at > from && (is_clutter(line) || reads_as_prose(line, longest)))) {
            break;
        }
        longest = MAX(longest, page_prose_words(line));
    }
    return at;
}

static bool looks_like_data(const char *line) {
    return page_prose_words(line) == 0 && !is_clutter(line) &&
           !islower((unsigned char)line[strlen(line) - 1]);
}

static size_t find_output_end(Page *page, Style style, size_t from) {
    const Strings lines = page->lines;
    const size_t end = find_block_end(page, style, from);
    const size_t next = skip_filler(page, end);
    if (next == lines.count || is_label(lines.items[next], style) ||
        is_clutter(lines.items[next])) {
        return end;
    }
    /* Codeforces puts nothing else between an output and the next label or the note. */
    size_t at = next;
    while (at < lines.count && !is_label(lines.items[at], style) &&
           looks_like_data(lines.items[at])) {
        at = skip_filler(page, at + 1);
    }
    if (style == BARE && at < lines.count &&
        (is_label(lines.items[at], style) || is_heading(lines.items[at], "note"))) {
        page_doubt(page, next,
                   "this is taken as part of the output, although an empty line precedes it");
        return at;
    }
    if (next == end || at > next) {
        page_doubt(page, next,
                   "this is taken as page text; if it belongs to the output above, add it");
    }
    return end;
}

/* Reads the output whose label is on line `label`, and tells where the next search starts. */
static const char *read_output(Page *page, Style style, size_t label, const char *rest,
                               size_t *end) {
    size_t from = label + 1;
    if (*rest == '\0') {
        from = skip_filler(page, from);
        *end = find_output_end(page, style, from);
        return join_lines(page, "", from, *end);
    }
    *end = from;
    for (int open = page_open_brackets(rest); open > 0 && *end < page->lines.count; (*end)++) {
        const char *line = page->lines.items[*end];
        if (*line == '\0' || is_clutter(line) || is_label(line, style)) {
            break;
        }
        open += page_open_brackets(line);
    }
    const char *explanation = strstr(rest, " Explanation:");
    return join_lines(page,
                      explanation != NULL ? keep_bytes(rest, (size_t)(explanation - rest)) : rest,
                      from, *end);
}

static void read_style(Page *page, Style style) {
    const Strings lines = page->lines;
    bool below_examples = style == NUMBERED || style == JAPANESE;
    size_t input_line = SIZE_MAX;
    const char *input_rest = "";
    for (size_t at = 0; at < lines.count; at++) {
        const char *rest = "";
        const Label label = label_of(lines.items[at], style, &rest);
        below_examples |=
            is_heading(lines.items[at], "example") || is_heading(lines.items[at], "sample");
        /* Above the examples, these labels head the description of the format. */
        if (label == NO_LABEL ||
            (!below_examples && (*rest == '\0' || page_prose_words(rest) > 3))) {
            continue;
        }
        if ((label == INPUT_LABEL) == (input_line != SIZE_MAX)) {
            page_doubt(page, label == INPUT_LABEL ? input_line : at,
                       label == INPUT_LABEL ? "an input without an output is left out"
                                            : "an output without an input is left out");
        } else if (label == OUTPUT_LABEL) {
            size_t end;
            const Sample sample = {
                join_lines(page, input_rest, skip_filler(page, input_line + 1), at),
                read_output(page, style, at, rest, &end)};
            if (*sample.answer == '\0') {
                page_doubt(page, at, "this output is empty");
            }
            PUSH(page->draft->samples, page->draft->sample_count, sample);
            at = end - 1;
        }
        input_line = label == INPUT_LABEL ? at : SIZE_MAX;
        input_rest = rest;
    }
    if (input_line != SIZE_MAX) {
        page_doubt(page, input_line, "an input without an output is left out");
    }
}

void page_read_labelled(Page *page) {
    Strings unused = {0};
    for (Style style = NUMBERED; style < STYLES && page->draft->sample_count == 0; style++) {
        strings_add_all(&unused, page->doubts);
        page->doubts = (Strings){0};
        read_style(page, style);
    }
    if (page->draft->sample_count == 0) { /* then the near misses are worth telling */
        strings_add_all(&page->doubts, unused);
    }
}
