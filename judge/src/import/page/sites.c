/* Reads the labels of share/wordings/sites.txt. */
#include "import/page/internal.h"

HtmlSelectors site_selectors(void) {
    static const char *const kinds[] = {"hidden", "statement", "formula", "code"};
    const char *const *lists[COUNT(kinds)];
    for (size_t i = 0; i < COUNT(kinds); i++) {
        lists[i] = split_words(table_value("sites", "elements", kinds[i])).items;
    }
    return (HtmlSelectors){lists[0], lists[1], lists[2], lists[3]};
}

/* Passes what may follow a label: a number, a colon, a remark in brackets, a button's text. */
static const char *after_label_suffix(const char *at) {
    static const char *const words[] = {"：",   "№",           "】",   "\xC2\xA0",
                                        "copy", "скопировать", "복사", "复制"};
    for (const char *before = NULL; at != before;) {
        before = at;
        at += *at == '(' ? strcspn(at, ")") : 0;
        at += strspn(at, " \t#*_:.)0123456789");
        const size_t roman = at[-1] == ' ' ? strspn(at, "ivx") : 0;
        at += isalpha((unsigned char)at[roman]) ? 0 : roman;
        for (size_t i = 0; i < COUNT(words); i++) {
            at += starts_with(at, words[i]) ? strlen(words[i]) : 0;
        }
    }
    return at;
}

/* NULL unless a colon follows, perhaps after a number. */
static const char *after_colon(const char *rest) {
    Cursor cursor = cursor_of(rest, NULL);
    cursor_skip(&cursor, " *#0123456789");
    if (!cursor_take(&cursor, ":") && !cursor_take(&cursor, "：")) {
        return NULL;
    }
    cursor_take(&cursor, "**");
    return cursor.at;
}

/* `line` is the text that `start` was folded from. */
static bool read_sample_label(const char *start, const char *line, const TableRow *row,
                              Label *label) {
    const char *const *words = row->fields;
    const bool input = *start == *words[0] && starts_with(start, words[0]);
    if (!input && (*start != *words[1] || !starts_with(start, words[1]))) {
        return false;
    }
    const char *after = start + strlen(input ? words[0] : words[1]);
    const char *end = after_label_suffix(after);
    const char *colon = after_colon(after);
    const char *digit = after + strspn(after, " #");
    const bool columns =
        input && starts_with(end, words[1]) && *after_label_suffix(end + strlen(words[1])) == '\0';
    const LabelRole role = input ? LABEL_INPUT : LABEL_OUTPUT;
    *label = (Label){"", columns ? LABEL_COLUMNS : role,
                     *words[2] == 'e'   ? STYLE_ENGLISH
                     : *words[2] == 'n' ? STYLE_NATIVE
                                        : STYLE_BARE,
                     isdigit((unsigned char)*digit) ? (int)MIN(strtol(digit, NULL, 10), 9999) : -1,
                     *words[3] != '\0'};
    const bool button = colon != NULL && same_string(colon + strspn(colon, " "), "copy");
    const bool has_number = colon != NULL && isdigit((unsigned char)colon[strspn(colon, " ")]);
    if (colon != NULL && !columns && !button &&
        (*end != '\0' || has_number || label->style == STYLE_BARE)) {
        label->rest = line + (colon - start);
        label->rest += strspn(label->rest, " \t");
        return true;
    }
    return columns || *end == '\0';
}

static bool is_in_list(const char *start, const char *words) {
    const char first_bytes[] = {'|', start[0], start[1], '\0'};
    for (const char *bar = words; (bar = strstr(bar, first_bytes)) != NULL;) {
        const char *word = bar + 1;
        bar = strchr(word, '|');
        const bool is_prefix = bar[-1] == '*';
        const size_t length = (size_t)(bar - word) - is_prefix;
        if (strncmp(start, word, length) == 0 &&
            (is_prefix || *after_label_suffix(start + length + (start[length] == 's')) == '\0')) {
            return true;
        }
    }
    return false;
}

static LabelRole heading_role(const char *name) {
    static const char *const names[] = {"examples", "remark", "section", "footer"};
    LabelRole role = LABEL_EXAMPLES;
    while (role < LABEL_IGNORED && !same_string(names[role - LABEL_EXAMPLES], name)) {
        role++;
    }
    return role;
}

Label label_of(const char *line) {
    enum { SHORTEST = 4, LONGEST = 96 };
    const Label none = {.rest = "", .number = -1};
    line += starts_with(line, "- ") &&
                    (line[2] == '*' || strchr(keep_bytes(line, strnlen(line, 24)), ':') != NULL)
                ? 2
                : 0;
    for (size_t i = 0; i < LONGEST && *line != '\0' && strchr(" \t#*_", *line) != NULL; i++) {
        line++;
    }
    if (same_string(line, "№")) {
        return (Label){.rest = "", .role = LABEL_IGNORED, .number = -1};
    }
    line += starts_with(line, "№") || starts_with(line, "【") ? 3 + strspn(line + 3, " \t") : 0;
    if (!isalpha((unsigned char)*line) && (unsigned char)*line < 0x80 && *line != '[') {
        return none;
    }
    char start[LONGEST + 2];
    size_t length = 0;
    for (; length < LONGEST && line[length] != '\0' && line[length] != '\n'; length++) {
        start[length] = line[length];
    }
    if (length < SHORTEST) {
        return none;
    }
    start[length] =
        length == LONGEST ? '~' : '\0'; /* no label's suffix, so a long line is no heading */
    start[length + 1] = '\0';
    fold_case(start);
    static TableRows samples; /* a page may have a million lines */
    static TableRows headings;
    if (samples.count == 0) {
        samples = table_rows("sites", "samples");
        headings = table_rows("sites", "headings");
    }
    Label found = none;
    for (const TableRow *row = samples.items; row < samples.items + samples.count; row++) {
        Label label;
        if (read_sample_label(start, line, row, &label) &&
            (found.role == LABEL_NONE || label.role == LABEL_COLUMNS)) {
            found = label;
        }
    }
    /* A word in lower case is data, even if it is "note" or "submit". */
    const bool word = strspn(line, "abcdefghijklmnopqrstuvwxyz") == length;
    for (size_t i = 0; i < headings.count && !word && found.role == LABEL_NONE; i++) {
        if (is_in_list(start, headings.items[i].fields[1])) {
            found.role = heading_role(headings.items[i].fields[0]);
        }
    }
    return found;
}
