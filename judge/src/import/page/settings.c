/* The settings that a page states: its judge, its limits and its files. */
#include "import/page/internal.h"

static Prose prose_of(PageReader *page) {
    Prose prose = {.page = page, .starts = keep((page->count + 1) * sizeof(size_t))};
    Text text = {0};
    for (size_t i = 0; i < page->count; i++) {
        const Part *part = &page->parts[i];
        const bool apart = i == 0 || part->block->gap > 0 || part->label.role != LABEL_NONE ||
                           part[-1].label.role != LABEL_NONE ||
                           starts_with(part->block->marked, "- ");
        text_put_char(&text, apart ? '\n' : ' ');
        prose.starts[i] = text.length;
        if (!part->sample) {
            text_put(&text, page_plain_text(part->block->text));
        }
    }
    prose.starts[page->count] = text.length;
    text_put_char(&text, '\n');
    char *folded = keep_bytes(text_string(&text), text.length);
    fold_case(folded);
    prose.folded = folded;
    prose.text = text_keep(&text);
    return prose;
}

size_t prose_line(const Prose *prose, const char *at) {
    size_t part = 0;
    while (part + 1 < prose->page->count && prose->folded + prose->starts[part + 1] <= at) {
        part++;
    }
    return prose->page->parts[part].block->line;
}

#define DIGITS "0123456789"

enum { MOST_MENTIONS = 50, LONGEST_NUMBER = 16, LONGEST_FILE_NAME = 40 };

/* In English, as problem.conf takes it. `at` is in the folded text. */
static const char *unit_at(const Prose *prose, const char *at) {
    static const char *const foreign[][2] = {{"сек", "s"}, {"秒", "s"},        {"초", "s"},
                                             {"мб", "MB"}, {"мегабайт", "MB"}, {"кб", "KB"}};
    for (size_t i = 0; i < COUNT(foreign); i++) {
        if (starts_with(at, foreign[i][0])) {
            return foreign[i][1];
        }
    }
    size_t length = 0;
    while (length < LONGEST_NUMBER && isalpha((unsigned char)at[length])) {
        length++;
    }
    return keep_bytes(prose->text + (at - prose->folded), length);
}

static const char *with_unit(const char *number, const char *unit) {
    const size_t length = strspn(number, DIGITS ".,");
    return keep_format("%s %s", replaced(keep_bytes(number, MIN(length, LONGEST_NUMBER)), ",", "."),
                       unit);
}

/* Reads ": 2 sec", " (s): 2.000", " 2000/4000 ms", or " 0.1s-1s", whose last number counts. */
static bool take_amount(const Prose *prose, const char *key, const char *number,
                        const char *bracket) {
    const char *after = number + strspn(number, DIGITS ".,/");
    const char *unit = unit_at(prose, bracket != NULL ? bracket + 1 : after + strspn(after, " "));
    if (starts_with(after, "s-") && isdigit((unsigned char)after[2])) {
        number = after + 2;
    }
    const char *value = with_unit(number, unit);
    if (*unit == '\0' ||
        (number[strspn(number, DIGITS)] == ',' && strlen(value) > strlen(unit) + 5) ||
        draft_add_fact(prose->page->draft, key, value) != NULL) {
        return false;
    }
    /* Contester lists a limit for each group of languages. */
    const char *slash = number + strspn(number, DIGITS ".");
    if (same_string(key, "time-limit") && *slash == '/' &&
        !same_string(with_unit(slash + 1, unit), value)) {
        draft_add_fact(prose->page->draft, "time-limit.java", with_unit(slash + 1, unit));
        draft_add_fact(prose->page->draft, "time-limit.python", with_unit(slash + 1, unit));
    }
    return true;
}

/* `at` follows the row's label. `bracket` is a unit in brackets before the number. */
static bool take_limit(const Prose *prose, const TableRow *row, const char *at) {
    const size_t reach = strtoul(row->fields[2], NULL, 10);
    const char *bracket = NULL;
    for (size_t i = 0; i <= reach && at[i] != '\0' && at[i] != '.';) {
        const size_t digits = strspn(at + i, DIGITS ".,/");
        if (isdigit((unsigned char)at[i]) && take_amount(prose, row->fields[1], at + i, bracket)) {
            return true;
        }
        if (at[i] == '(') {
            bracket = at + i;
        } else if (at[i] == ')' && at[i + 1] != ':') {
            bracket = NULL;
        }
        i += MAX(digits, 1);
    }
    return false;
}

static void take_limits(const Prose *prose, const char *key) {
    const char *mention = NULL;
    const TableRows labels = table_rows("sites", "limits");
    for (const TableRow *row = labels.items; row < labels.items + labels.count; row++) {
        const char *at = prose->folded;
        for (size_t tries = 0; same_string(row->fields[1], key) && tries < MOST_MENTIONS &&
                               (at = strstr(at, row->fields[0])) != NULL;
             tries++) {
            if (mention == NULL) {
                mention = at;
            }
            at += strlen(row->fields[0]);
            if (take_limit(prose, row, at)) {
                return;
            }
        }
    }
    if (mention != NULL && mention < prose->folded + prose->starts[prose->page->end]) {
        page_doubt(
            prose->page, prose_line(prose, mention),
            keep_format("the %s cannot be read; the default holds", replaced(key, "-", " ")));
    }
}

/* The name that follows a keyword, if it has one of the endings, and no "or" offers another way. */
static const char *file_after(const Prose *prose, const char *at, const char *endings) {
    at += strspn(at, ": \t\n\"'");
    size_t length = 0;
    while (length < LONGEST_FILE_NAME &&
           (isalnum((unsigned char)at[length]) || at[length] == '_' || at[length] == '-' ||
            (at[length] == '.' && isalpha((unsigned char)at[length + 1])))) {
        length++;
    }
    const char *name = keep_bytes(prose->text + (at - prose->folded), length);
    const char *dot = strrchr(name, '.');
    const bool optional = starts_with(at + length, " or ") || starts_with(at + length, " или ");
    return dot != NULL && dot > name && !optional &&
                   strstr(endings, keep_format("%s|", dot)) != NULL
               ? name
               : NULL;
}

static void take_files(const Prose *prose) {
    const TableRows rows = table_rows("sites", "files");
    for (const TableRow *row = rows.items; row < rows.items + rows.count; row++) {
        const char *key = row->fields[1];
        const char *at = prose->folded;
        for (size_t tries = 0; draft_fact(prose->page->draft, key) == NULL &&
                               tries < MOST_MENTIONS && (at = strstr(at, row->fields[0])) != NULL;
             tries++) {
            at += strlen(row->fields[0]);
            const char *name = file_after(prose, at, row->fields[2]);
            if (name != NULL && draft_add_fact(prose->page->draft, key, name) == NULL) {
                page_note(prose->page, prose_line(prose, at),
                          keep_format("%s = %s, as the page says", key, name));
            }
        }
    }
}

void page_read_settings(PageReader *page) {
    const Prose prose = prose_of(page);
    const TableRows judges = table_rows("sites", "judges");
    for (size_t i = 0; i < judges.count && draft_fact(page->draft, "submit-to") == NULL; i++) {
        if (strstr(prose.folded, judges.items[i].fields[0]) != NULL) {
            draft_add_fact(page->draft, "submit-to", judges.items[i].fields[1]);
        }
    }
    take_limits(&prose, "time-limit");
    take_limits(&prose, "memory-limit");
    take_files(&prose);
    prose_choose_checker(&prose);
}
