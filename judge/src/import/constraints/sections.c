/* Divides a statement into its story, constraints, input, picture of the input, and output. */
#include "import/constraints/internal.h"

enum { MOST_PICTURED = 60, LONGEST_PARAGRAPH = 4000 };

/* The part of the statement that the line opens, as sites.txt calls it; NULL if it is no heading.
 */
static const char *part_opened(const char *line) {
    const char *start = line + strspn(line, "#* ");
    char *words = keep_bytes(start, strnlen(start, 80));
    fold_case(words);
    words = replaced(words, "：", ":");
    if (starts_with(words, "input format (") || starts_with(words, "output format (")) {
        *strchr(words, '(') = '\0'; /* USACO names the file there */
    }
    const bool goes_on =
        words[strcspn(words, ":") + strspn(words + strcspn(words, ":"), ":* ")] != '\0';
    size_t length = strcspn(words, ":");
    while (length > 0 && strchr("* 0123456789", words[length - 1]) != NULL) {
        length--;
    }
    const TableRows parts = table_rows("sites", "parts");
    const char *wanted = keep_format("|%.*s|", (int)length, words);
    for (size_t i = 0; i < parts.count; i++) {
        if (strstr(parts.items[i].fields[1], wanted) != NULL &&
            (!goes_on || same_string(parts.items[i].fields[0], "other"))) {
            return parts.items[i].fields[0];
        }
    }
    return *line == '#' ? "other" : NULL;
}

/* Codeforces's header has the lines "input" and "output", each above the name of a stream. */
static bool names_stream(Strings lines, size_t at) {
    while (at < lines.count && *trimmed(lines.items[at]) == '\0') {
        at++;
    }
    const char *name = at < lines.count ? trimmed(lines.items[at]) : "";
    return starts_with(name, "standard ") || starts_with(name, "стандартный ") ||
           (strchr(name, ' ') == NULL && (starts_with(name, "std") || ends_with(name, ".txt") ||
                                          ends_with(name, ".in") || ends_with(name, ".out")));
}

static bool is_pictured(const Dialect *dialect, const char *line) {
    if (line[strspn(line, ". ")] == '\0') {
        return true;
    }
    Sentences sentences = {0};
    sentences_add(&sentences, dialect, line);
    size_t words = 0;
    for (size_t i = 0; sentences.count == 1 && i < sentences.items[0].count; i++) {
        const Atom *atom = &sentences.items[0].atoms[i];
        words +=
            atom->kind == ATOM_RELATION ? 2 : atom->kind == ATOM_WORD && strlen(atom->text) > 2;
    }
    return sentences.count == 1 && words < (dialect->typeset ? 1U : 2U) && !starts_with(line, "- ");
}

/* "q (the number of queries)" is q, so is "the number of queries (=q)", and "2nd query" is query_2.
 */
static const char *without_remarks(const char *line) {
    const char *remark = strstr(line, " (");
    if (remark != NULL && remark[2] == '=') {
        return keep_bytes(remark + 3, strcspn(remark + 3, ")"));
    }
    if (remark != NULL && word_length(remark + 2) > 2) {
        return keep_bytes(line, (size_t)(remark - line));
    }
    const Strings words = split_at(replaced(trimmed(replaced(line, "$", "")), "-th ", "th "), " ");
    const char *first = words.items[0];
    const bool is_ordinal = words.count > 1 && strchr(line, '.') == NULL && words.count <= 5 &&
                            strlen(first) == 3 && is_listed("ordinal endings", first + 1);
    return is_ordinal && strcasecmp(first, "and") != 0
               ? keep_format("%s_%c", words.items[1], *first)
               : line;
}

static void add_to_picture(PageSections *page, const Dialect *dialect, const char *line,
                           bool goes_on) {
    const Sentence row = picture_line(dialect, without_remarks(line));
    if (row.count > 0 && page->block_count < MOST_PICTURED) {
        if (!goes_on || page->block_count == 0) {
            PUSH(page->blocks, page->block_count, ((Picture){.position = page->input.count}));
        }
        Picture *block = &page->blocks[page->block_count - 1];
        PUSH(block->items, block->count, row);
    }
}

/* The line at `*at`, and those that it was wrapped into. */
static const char *paragraph_at(Strings lines, size_t *at, bool may_wrap) {
    const char *line = trimmed(lines.items[*at]);
    while (may_wrap && strlen(line) > 50 && strlen(line) < LONGEST_PARAGRAPH &&
           strchr(".:;", line[strlen(line) - 1]) == NULL && *at + 1 < lines.count &&
           strchr("-*>#`", *lines.items[*at + 1]) == NULL &&
           part_opened(lines.items[*at + 1]) == NULL) {
        line = keep_format("%s %s", line, trimmed(lines.items[++*at]));
    }
    for (;;) { /* past the marks of lists and quotations */
        const size_t digits = strspn(line, "0123456789");
        if (line[digits] == '\0' || strchr(digits > 0 ? "." : "-*>", line[digits]) == NULL ||
            !isblank((unsigned char)line[digits + 1])) {
            return line;
        }
        line += digits + 1 + strspn(line + digits + 1, " \t");
    }
}

static bool has_relation(Sentences sentences) {
    for (size_t i = 0; i < sentences.count; i++) {
        for (const Atom *at = sentences.items[i].atoms; at->kind != ATOM_END; at++) {
            if (at->kind == ATOM_RELATION) {
                return true;
            }
        }
    }
    return false;
}

/* USACO gives the bounds in the story, in parentheses. */
static void take_bounds_from_story(PageSections *page) {
    for (size_t i = 0; i < page->story.count; i++) {
        const Sentence *sentence = &page->story.items[i];
        for (size_t k = 1; k < sentence->count; k++) {
            const Atom *at = &sentence->atoms[k];
            if (at->kind == ATOM_RELATION && atom_is_mark(at - 1, "(,") &&
                atom_is_mark(at + 1, ",)") && strchr(at->text, '<') != NULL) {
                Sentence bound = {.text = at->text, .is_aside = true};
                PUSH(bound.atoms, bound.count, *at);
                PUSH(page->constraints.items, page->constraints.count, bound);
            }
        }
    }
}

PageSections page_sections(const char *statement, const Dialect *dialect) {
    PageSections page = {0};
    const Strings lines = split_lines(statement);
    Sentences *part = &page.story;
    bool fenced = false;
    bool pictured = false;
    bool had_input = dialect->of_function; /* a later "Input" is that of a sample */
    for (size_t i = 0; i < lines.count; i++) {
        const char *line = trimmed(lines.items[i]);
        const char *opened = fenced ? NULL : part_opened(line);
        if (starts_with(line, "```")) {
            fenced = !fenced;
            pictured = false;
        } else if (opened != NULL && !names_stream(lines, i + 1)) {
            part = same_string(opened, "constraints") ? &page.constraints
                   : same_string(opened, "story") && (!had_input || dialect->of_function)
                       ? &page.story
                   : same_string(opened, "input") && !had_input           ? &page.input
                   : same_string(opened, "output") && part == &page.input ? &page.output
                                                                          : NULL;
            had_input |= part == &page.input;
        } else if (*line == '\0' || part == NULL || opened != NULL) {
            continue;
        } else if (part == &page.input &&
                   (fenced || *line == '>' || is_pictured(dialect, without_remarks(line)))) {
            add_to_picture(&page, dialect, line + (*line == '>'), pictured);
            pictured |= !same_string(line, ">");
        } else if (!fenced || part == &page.constraints) {
            sentences_add(part, dialect, paragraph_at(lines, &i, part != &page.constraints));
            pictured = false;
        }
    }
    if (page.constraints.count == 0 && !has_relation(page.input) && !dialect->of_function) {
        take_bounds_from_story(&page);
    }
    return page;
}
