/* Finds the samples: below an input label and an output label, or in the columns of a table. */
#include "import/page/internal.h"

/* The parts from `from` to before `to`. */
typedef struct {
    size_t from;
    size_t to;
} PartRange;

/* ---- Which of the parts below a label are its data. A verbatim block shows that itself; in pasted
 * text nothing marks where an output ends. */

#define LETTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
#define TAKEN_AS_OUTPUT "this is taken as part of the output, although an empty line precedes it"
#define LEFT_AS_TEXT "this is taken as page text; if it belongs to the output above, add it"

static const Block *passage_at(const PageReader *page, size_t at) {
    return page->parts[at].block;
}

static const char *text_at(const PageReader *page, size_t at) {
    return passage_at(page, at)->text;
}

static void doubt_at(PageReader *page, size_t at, const char *doubt) {
    page_doubt(page, passage_at(page, at)->line, doubt);
}

static LabelRole role_at(const PageReader *page, size_t at) {
    return at < page->end ? page->parts[at].label.role : LABEL_FOOTER;
}

static bool is_verbatim(const PageReader *page, size_t at) {
    return at < page->end && passage_at(page, at)->kind == BLOCK_VERBATIM;
}

static size_t skip_ignored(const PageReader *page, size_t at) {
    while (role_at(page, at) == LABEL_IGNORED) {
        at++;
    }
    return at;
}

/* Whether a line is likely page text, after output lines of at most `longest` words. */
static bool looks_like_prose(const char *line, size_t longest) {
    const size_t words = page_prose_words(line);
    const bool sentence = words > 0 && strchr(".:!", line[strlen(line) - 1]) != NULL;
    return words >= (sentence ? 2 : 3) && words > longest + (longest > 0 ? 3 : 0);
}

/* An explanation without words, such as "f(1)+f(2)=4.". */
static bool looks_like_formula(const char *line) {
    const size_t length = strcspn(line, "\n");
    return length > 2 && line[length - 1] == '.' && memchr(line, '=', length) != NULL &&
           (isalnum((unsigned char)line[length - 2]) || strchr(")$", line[length - 2]) != NULL);
}

static PartRange input_range(const PageReader *page, size_t input_label) {
    PartRange range = {skip_ignored(page, input_label + 1), page->parts[input_label].next_label};
    for (size_t at = range.from + 1; at < range.to; at++) {
        if (role_at(page, at) == LABEL_REMARK) {
            range.to = at;
        }
    }
    size_t blocks = 0;
    size_t block = 0;
    for (size_t at = range.from; at < range.to; at++) {
        if (is_verbatim(page, at)) {
            blocks++;
            block = at;
        }
    }
    if (blocks == 1 && *page->parts[input_label].label.rest == '\0' &&
        (block == range.from || looks_like_prose(text_at(page, range.from), 0))) {
        return (PartRange){block, block + 1};
    }
    while (range.to > range.from &&
           (role_at(page, range.to - 1) == LABEL_IGNORED || *text_at(page, range.to - 1) == '\0')) {
        range.to--;
    }
    return range;
}

static bool is_boundary(const PageReader *page, size_t at) {
    return role_at(page, at) != LABEL_NONE || passage_at(page, at)->kind != BLOCK_PARAGRAPH ||
           *text_at(page, at) == '\0' ||
           (at > 0 && passage_at(page, at)->row != passage_at(page, at - 1)->row);
}

/* A first line is data even if it reads "submit" or "hint". */
static bool opens_data(const PageReader *page, size_t at) {
    const LabelRole role = role_at(page, at);
    if (at >= page->end || passage_at(page, at)->kind != BLOCK_PARAGRAPH) {
        return false;
    }
    return role == LABEL_NONE ||
           (role >= LABEL_SECTION && (unsigned char)*text_at(page, at) < 0x80);
}

/* Where the data ends that starts at `from`: at a label, at prose, or at an empty line unless
 * `across_gaps`. */
static size_t end_of_run(const PageReader *page, size_t from, bool across_gaps) {
    if (!opens_data(page, from)) {
        return from;
    }
    const char *first = text_at(page, from);
    const bool numeric = isdigit((unsigned char)*first) && !looks_like_formula(first);
    size_t longest = page_prose_words(first);
    size_t at = from + 1;
    for (; !is_boundary(page, at) && (across_gaps || passage_at(page, at)->gap == 0); at++) {
        const char *text = text_at(page, at);
        if (looks_like_prose(text, longest) || (numeric && looks_like_formula(text))) {
            break;
        }
        longest = MAX(longest, page_prose_words(text));
    }
    return at;
}

/* A formula, some words, or a menu's entry. */
static bool may_be_page_text(const char *line) {
    enum { LONG_WORD = 7 };
    return looks_like_formula(line) || page_prose_words(line) > 0 ||
           (isupper((unsigned char)*line) &&
            strspn(line + 1, "abcdefghijklmnopqrstuvwxyz") >= LONG_WORD &&
            !starts_with(line, "Impossible"));
}

/* The line that heads the block after this one's, as "Case #2:" after "Case #1:"; or NULL. */
static const char *next_case_head(const char *line) {
    enum { LONGEST_HEAD = 40 };
    const size_t words = strcspn(line, "0123456789\n");
    char *after;
    const unsigned long number = strtoul(line + words, &after, 10);
    const bool is_marked = *after != ' ' || memchr(line, '#', words) != NULL;
    if (!isalpha((unsigned char)*line) || !isdigit((unsigned char)line[words]) || !is_marked ||
        after - line > LONGEST_HEAD) {
        return NULL;
    }
    const int digits = (int)(after - (line + words));
    return keep_format("%.*s%0*lu%c", (int)words, line, digits, number + 1,
                       *after != '\0' ? *after : '\n');
}

/* Whether the text is a word to a line, or numbers, or has the letters and signs of the output so
 * far. */
static bool looks_like_data(const char *text, const bool *seen) {
    const bool is_word = text[strspn(text, LETTERS "0123456789\n")] == '\0';
    for (const char *at = text; *at != '\0' && !is_word; at++) {
        const unsigned char byte = (unsigned char)*at;
        const bool in_number = isdigit((unsigned char)at[byte == '-' || byte == '.']);
        if (!in_number && !isspace(byte) && !seen[isalpha(byte) ? 'a' : byte]) {
            return false;
        }
    }
    return !may_be_page_text(text);
}

/* Where an output ends that may have several blocks, of which the first ends at `end`. All before
 * the next "Case #2:" is its own, and so is mere data after an empty line. */
static size_t end_of_blocks(PageReader *page, size_t from, size_t end) {
    const char *head = next_case_head(text_at(page, from));
    bool seen[UCHAR_MAX + 1] = {0};
    size_t longest = 0;
    size_t guessed = 0; /* the first part that is taken only for its looks */
    for (size_t at = from; !is_boundary(page, at); at++) {
        const char *text = text_at(page, at);
        if (head != NULL && starts_with(keep_format("%.*s\n", (int)strlen(head), text), head)) {
            head = next_case_head(text);
            end = MAX(end, at + 1);
        } else if (at == end && passage_at(page, at)->gap > 0) {
            end += page->markup == MARKUP_PLAIN && looks_like_data(text, seen);
            guessed = guessed == 0 && end > at ? at : guessed;
        } else if (at == end) {
            end += !looks_like_prose(text, longest) && !looks_like_formula(text);
        }
        longest = MAX(longest, page_prose_words(text));
        for (const char *byte = text; *byte != '\0'; byte++) {
            seen[isalpha((unsigned char)*byte) ? 'a' : (unsigned char)*byte] = true;
        }
    }
    if (guessed > 0) {
        doubt_at(page, guessed, TAKEN_AS_OUTPUT);
    }
    return end;
}

/* Adds a doubt at the output's first line that may be page text, unless that is its very first. */
static void doubt_page_text(PageReader *page, size_t from, size_t end) {
    for (size_t at = from; at < end; at++) {
        size_t number = passage_at(page, at)->line;
        for (const char *line = text_at(page, at); *line != '\0'; number++) {
            if (may_be_page_text(line)) {
                if (line != text_at(page, from)) {
                    page_doubt(
                        page, number,
                        "this is taken as part of the output; if it is page text, remove it");
                }
                return;
            }
            line = strchrnul(line, '\n');
            line += *line == '\n';
        }
    }
}

static size_t end_of_paragraphs(PageReader *page, size_t label, size_t from) {
    size_t end = end_of_run(page, from, false);
    doubt_page_text(page, from, end);
    if (end > from && page->markup != MARKUP_HTML && *text_at(page, from) != '[') {
        end = end_of_blocks(page, from, end);
    }
    const size_t next = skip_ignored(page, end);
    if (is_boundary(page, next)) {
        if (role_at(page, next) == LABEL_NONE && passage_at(page, next)->table != 0 &&
            passage_at(page, next)->table == passage_at(page, label)->table) {
            doubt_at(page, next, LEFT_AS_TEXT);
        }
        return end;
    }
    /* An output goes on after an empty line if only data stands between it and the next label, or
     * if its label ends in a colon, as on SPOJ. Not so on sites that explain an output right below
     * it. */
    const size_t far = end_of_run(page, from, true);
    const bool closed =
        ends_with(text_at(page, label), ":") || (far < page->end && is_boundary(page, far));
    const bool taken = far > next && closed && !page->parts[label].label.explains_output &&
                       page->markup != MARKUP_HTML && *text_at(page, from) != '[';
    if (taken) {
        doubt_at(page, next, TAKEN_AS_OUTPUT);
    } else if (passage_at(page, next)->gap == 0 || far > next) {
        doubt_at(page, next, LEFT_AS_TEXT);
    }
    return taken ? far : end;
}

/* For a value on its label's line. After "Output: [1," it goes on until its brackets close; after
 * "Output: 1", a number right below gets a doubt. */
static size_t end_of_value(PageReader *page, const char *first, size_t from) {
    size_t at = from;
    int open = page_open_brackets(first);
    const bool whole = open <= 0;
    for (; open > 0 && (is_verbatim(page, at) || !is_boundary(page, at)) &&
           passage_at(page, at)->gap == 0;
         at++) {
        open += page_open_brackets(text_at(page, at));
    }
    if (whole && at < page->end && passage_at(page, at)->gap == 0 &&
        isdigit((unsigned char)*text_at(page, at)) && page_prose_words(text_at(page, at)) == 0) {
        doubt_at(page, at, LEFT_AS_TEXT);
    }
    return at;
}

/* Adds a doubt where it has to guess. */
static PartRange output_range(PageReader *page, size_t label) {
    const char *rest = page->parts[label].label.rest;
    const size_t from = *rest != '\0' ? label + 1 : skip_ignored(page, label + 1);
    if (*rest == '\0' && is_verbatim(page, from)) {
        return (PartRange){from, from + 1};
    }
    size_t to = from;
    if (page->only_examples) {
        while (to < page->end &&
               (role_at(page, to) == LABEL_NONE || role_at(page, to) > LABEL_SECTION)) {
            to++;
        }
    } else {
        to = *rest != '\0' ? end_of_value(page, rest, from) : end_of_paragraphs(page, label, from);
    }
    return (PartRange){from, to};
}

/* Why the part may not be the exact data, or NULL. `values`, as in "nums = [1, 2]", mean the same
 * however their lines are broken. */
static const char *why_inexact(const PageReader *page, PartRange range, size_t at, bool values) {
    const Block *block = passage_at(page, at);
    const bool alone = range.to - range.from == 1;
    if (block->kind == BLOCK_HEADING) {
        return "a heading stands inside it";
    }
    if (values && (block->kind == BLOCK_PARAGRAPH || block->unclear == NULL)) {
        return NULL;
    }
    if (block->kind == BLOCK_VERBATIM && !alone && !page->parts[at].from_block) {
        return "it is not one block";
    }
    if (at > range.from && block->gap > 0 && page->markup == MARKUP_HTML &&
        !page->parts[at].from_block) {
        return "it is several paragraphs";
    }
    bool spaced = page->markup == MARKUP_MARKDOWN && at == range.from && !alone;
    for (size_t i = at + 1; spaced && i < range.to; i++) {
        spaced = passage_at(page, i)->gap > 0 && !is_verbatim(page, i);
    }
    return spaced ? "it has no fence, and an empty line after each line" : block->unclear;
}

/* `first`, then the parts, as whole lines. NULL, with a doubt, when they cannot be had exactly. */
static const char *range_text(PageReader *page, const char *first, PartRange range) {
    const bool values =
        *first != '\0' || (range.from < range.to && *text_at(page, range.from) == '[');
    Text text = {0};
    text_put(&text, first);
    text_end_line(&text);
    for (size_t at = range.from; at < range.to; at++) {
        const Block *block = passage_at(page, at);
        const char *reason = why_inexact(page, range, at, values);
        if (reason != NULL) {
            page_doubt(page, block->line, keep_format("this sample is left out: %s", reason));
            text_free(&text);
            return NULL;
        }
        const bool spaced = text.length > 0 && (!values || page->markup == MARKUP_PLAIN);
        for (uint32_t i = 0; spaced && i < block->gap; i++) {
            text_put_char(&text, '\n');
        }
        text_put(&text, block->text);
        text_end_line(&text);
    }
    const bool exact = *first == '\0' && range.to == range.from + 1 &&
                       is_verbatim(page, range.from) &&
                       !(values && page->parts[range.from].from_block);
    return exact ? text_keep(&text) : page_plain_text(text_keep(&text));
}

/* Also marks its parts. Does nothing if either text is NULL. */
static void add_sample(PageReader *page, Sample sample, PartRange input, PartRange output) {
    if (sample.input == NULL || sample.answer == NULL) {
        return;
    }
    PUSH(page->draft->samples, page->draft->sample_count, sample);
    const PartRange both[] = {input, output};
    for (size_t i = 0; i < COUNT(both); i++) {
        for (size_t at = both[i].from; at < both[i].to; at++) {
            page->parts[at].sample = true;
        }
    }
}

/* ---- Samples in columns */

/* The statement shows the two cells one below the other, so each gets a label of its own. */
static void add_cells(PageReader *page, PartRange input, PartRange output) {
    const size_t before = page->draft->sample_count;
    add_sample(page, (Sample){range_text(page, "", input), range_text(page, "", output)}, input,
               output);
    const PartRange cells[] = {input, output};
    for (size_t i = 0; i < COUNT(cells) && page->draft->sample_count > before; i++) {
        if (cells[i].to > cells[i].from) {
            Label *label = &page->parts[cells[i].from].label;
            label->role = i == 0 ? LABEL_INPUT : LABEL_OUTPUT;
            label->number = (int)page->draft->sample_count;
        }
    }
}

/* Leaves the head, the rows' numbers and the bars out of the statement, unless a row was refused.
 * Returns `to`. */
static size_t ignore_table_markup(PageReader *page, size_t from, size_t to, size_t doubts_before) {
    for (size_t at = from; at < to && page->doubts.count == doubts_before; at++) {
        Part *part = &page->parts[at];
        const char *text = part->block->text;
        if (!part->sample &&
            (part->label.role != LABEL_NONE || is_digits(text) || same_string(text, "|"))) {
            part->label.role = LABEL_IGNORED;
        }
    }
    return to;
}

/* What a converter leaves of a table: its head, then two blocks, perhaps with a bar between. */
static size_t read_two_blocks(PageReader *page, size_t at) {
    const size_t second = at + 1 + (at + 1 < page->end && same_string(text_at(page, at + 1), "|"));
    if (!is_verbatim(page, at) || !is_verbatim(page, second)) {
        doubt_at(page, at - 1, "these labels have no sample below them");
        return at;
    }
    add_cells(page, (PartRange){at, at + 1}, (PartRange){second, second + 1});
    return second + 1;
}

/* Like the other readers here, it returns the index of the part after what it read. */
static size_t read_table(PageReader *page, size_t input_label, size_t output_label) {
    const Block *heads[] = {page->parts[input_label].block, page->parts[output_label].block};
    const size_t doubts = page->doubts.count;
    size_t at = output_label + 1;
    if (at == page->end || passage_at(page, at)->table != heads[0]->table) {
        return ignore_table_markup(page, input_label, read_two_blocks(page, at), doubts);
    }
    while (at < page->end && passage_at(page, at)->table == heads[0]->table) {
        const uint32_t row = passage_at(page, at)->row;
        if (row != heads[0]->row && page->parts[at].label.role == LABEL_INPUT) {
            break;
        }
        PartRange cells[2] = {{0}};
        for (; at < page->end && passage_at(page, at)->table == heads[0]->table &&
               passage_at(page, at)->row == row;
             at++) {
            for (size_t i = 0; i < COUNT(cells); i++) {
                if (row != heads[i]->row && passage_at(page, at)->column == heads[i]->column &&
                    page->parts[at].label.role != LABEL_IGNORED) {
                    cells[i] = (PartRange){cells[i].to > 0 ? cells[i].from : at, at + 1};
                }
            }
        }
        if (cells[0].to > 0 || cells[1].to > 0) {
            add_cells(page, cells[0], cells[1]);
        }
    }
    return ignore_table_markup(page, input_label, at, doubts);
}

/* A tab stands between two cells of text. Between two <pre> cells there is only a line break. */
static void add_pasted_row(PageReader *page, const char *row, PartRange range) {
    const char *tab = strchr(row, '\t');
    const char *newline = strchr(row, '\n');
    const bool two_lines = tab == NULL && newline != NULL && strchr(newline + 1, '\n') != NULL &&
                           strchr(trimmed(newline), '\n') == NULL;
    const char *border = two_lines ? newline : tab;
    if (border == NULL || strchr(border + 1 + strspn(border + 1, "\t"), '\t') != NULL) {
        doubt_at(page, range.from,
                 "this sample is left out: the copied text does not show where its input ends; "
                 "save the page as HTML");
        return;
    }
    const Sample sample = {keep_format("%s\n", trimmed(keep_bytes(row, (size_t)(border - row)))),
                           keep_format("%s\n", trimmed(border))};
    add_sample(page, sample, range, range);
}

static bool opens_row(const PageReader *page, size_t at, size_t number) {
    return at < page->end && starts_with(text_at(page, at), keep_format("%zu\t", number));
}

/* A table as a browser copies it. A row in which the border of two cells is lost is refused. */
static size_t read_pasted_table(PageReader *page, size_t head) {
    const char *labels = text_at(page, head);
    const bool numbered = starts_with(labels, "№") || starts_with(labels, "#\t");
    size_t at = head + 1;
    if (at == page->end || passage_at(page, at)->kind != BLOCK_PARAGRAPH) {
        const size_t doubts = page->doubts.count;
        return ignore_table_markup(page, head, read_two_blocks(page, at), doubts);
    }
    size_t end = at;
    for (size_t number = 1;
         at < page->end && (numbered ? opens_row(page, at, number) : number == 1); number++) {
        if (at >= end) {
            end = end_of_run(page, at, true);
        }
        PartRange row = {at, numbered ? at + 1 : end};
        for (bool split = !numbered; row.to < end; row.to++) {
            const char *text = text_at(page, row.to - 1);
            split |= strchr(row.to - 1 == at ? strchr(text, '\t') + 1 : text, '\t') != NULL;
            if (split && opens_row(page, row.to, number + 1)) {
                break;
            }
        }
        const char *text = row.to > at ? range_text(page, "", row) : NULL;
        if (text != NULL) {
            add_pasted_row(page, numbered ? strchr(text, '\t') + 1 : text, row);
        }
        at = row.to;
    }
    return at > head + 1 ? at : read_two_blocks(page, at);
}

/* How long the data on a line is, when remarks start at `column`; SIZE_MAX when that is unclear. */
static size_t data_length(const char *line, size_t column) {
    enum { SLACK = 4 };
    const char *gap = strstr(line, "  ");
    const char *arrow = strstr(line, "→");
    const size_t length = strlen(line);
    if (arrow != NULL || strchr(line, '\t') != NULL) {
        return arrow != NULL ? (size_t)(arrow - line) : strcspn(line, "\t");
    }
    if (gap != NULL) {
        const size_t remark = (size_t)(gap - line) + strspn(gap, " ");
        return remark + SLACK >= column || remark == length ? (size_t)(gap - line) : SIZE_MAX;
    }
    if (length <= column || line[strspn(line, "0123456789-. ")] == '\0') {
        return length;
    }
    return line[column - 1] == ' ' && strchr(line + column, '=') != NULL ? column : SIZE_MAX;
}

/* An input without the column of remarks that HackerRank puts beside it, under "STDIN  Function".
 * NULL, with a doubt, when a line cannot be told from its remark. */
static const char *without_remarks(PageReader *page, const char *input, size_t line) {
    static const char head[] = "STDIN";
    if (input == NULL) {
        return NULL;
    }
    const char *start = input + strspn(input, " \n");
    const size_t blanks = starts_with(start, head) ? strspn(start + strlen(head), " \t") : 0;
    if (blanks == 0 || start[strlen(head) + blanks] == '\n') {
        return input;
    }
    const Strings lines = split_lines(start);
    Text data = {0};
    for (size_t i = 1; i < lines.count; i++) {
        const char *text = lines.items[i];
        const size_t length = data_length(text, strlen(head) + blanks);
        if (i == 1 && text[strspn(text, "-_= \t")] == '\0') {
            continue;
        }
        if (length == SIZE_MAX) {
            page_doubt(page, line + i,
                       "this sample is left out: its data and remarks run together");
            text_free(&data);
            return NULL;
        }
        const char *kept = trimmed(keep_bytes(text, length));
        if (*kept != '\0' || *trimmed(text) == '\0') {
            text_printf(&data, "%s\n", kept);
        }
    }
    page_note(page, line, "the column of remarks beside this input is left out");
    return text_keep(&data);
}

/* ---- Samples below labels */

#define NO_INPUT SIZE_MAX

static bool is_prose(const PageReader *page, size_t at) {
    enum { FEW_WORDS = 3 };
    const char *text = at < page->end && !is_verbatim(page, at) ? text_at(page, at) : "";
    return page_prose_words(text) > FEW_WORDS && *text != '[' && strstr(text, " = [") == NULL;
}

/* A bare "Input" may also head the description of the format, or name a file. */
static bool is_surely_sample_label(const PageReader *page, size_t at) {
    const Part *part = &page->parts[at];
    const char *rest = part->label.rest;
    if (*rest != '\0') {
        return page_prose_words(rest) <= 3 && !starts_with_any_case(rest, "standard") &&
               !starts_with_any_case(rest, "std") && !ends_with(rest, ".txt") &&
               !ends_with(rest, ".in") && !ends_with(rest, ".out");
    }
    const size_t input = skip_ignored(page, at + 1);
    const size_t output_label = skip_ignored(page, input + 1);
    const bool blocks_follow = is_verbatim(page, input) &&
                               role_at(page, output_label) == LABEL_OUTPUT &&
                               is_verbatim(page, skip_ignored(page, output_label + 1));
    return blocks_follow || part->from_block || part->label.number >= 0 ||
           part->label.role == LABEL_COLUMNS;
}

static bool side_by_side(const PageReader *page, size_t input, size_t output) {
    if (output >= page->end || page->parts[output].label.role != LABEL_OUTPUT) {
        return false;
    }
    const Block *left = page->parts[input].block;
    const Block *right = page->parts[output].block;
    return left->table != 0 && left->table == right->table && left->row == right->row &&
           left->column < right->column && *page->parts[input].label.rest == '\0';
}

/* In "Sample Input: 1" the number is data, unless both labels have it and data stands below both.
 */
static void drop_sample_number(PageReader *page, size_t input_label, size_t output_label) {
    Label *input = &page->parts[input_label].label;
    Label *output = &page->parts[output_label].label;
    if (input->style != STYLE_BARE && is_digits(input->rest) &&
        same_string(input->rest, output->rest) && output_label > input_label + 1 &&
        role_at(page, output_label + 1) == LABEL_NONE) {
        input->rest = output->rest = "";
    }
}

static size_t read_sample(PageReader *page, size_t input_label, size_t output_label) {
    drop_sample_number(page, input_label, output_label);
    const Label labels[] = {page->parts[input_label].label, page->parts[output_label].label};
    if (labels[0].number >= 0 && labels[1].number >= 0 && labels[0].number != labels[1].number) {
        doubt_at(page, output_label,
                 "this sample is left out: its input and its output have different numbers");
        return output_label + 1;
    }
    PartRange input = input_range(page, input_label);
    PartRange output = output_range(page, output_label);
    /* Two labels and then two blocks are a table that lost its lines. */
    if (input.from == input.to && *labels[0].rest == '\0' && is_verbatim(page, output.from) &&
        is_verbatim(page, output.to)) {
        input = output;
        output = (PartRange){input.to, input.to + 1};
    }
    const bool marked = is_verbatim(page, input.from) && !page->parts[input.from].from_block;
    if (marked && *labels[1].rest == '\0' && is_prose(page, output.from)) {
        doubt_at(page, output.from,
                 "this sample is left out: text stands where its output's block should be");
        return output.to;
    }
    const char *explanation = strstr(labels[1].rest, " Explanation:");
    const char *value = explanation != NULL
                            ? keep_bytes(labels[1].rest, (size_t)(explanation - labels[1].rest))
                            : labels[1].rest;
    Sample sample = {.input = range_text(page, labels[0].rest, input)};
    sample.input = without_remarks(page, sample.input, passage_at(page, input.from)->line);
    sample.answer = range_text(page, value, output);
    if (sample.answer != NULL && *sample.answer == '\0' && !is_verbatim(page, output.from)) {
        doubt_at(page, output_label, "this output is empty");
    }
    add_sample(page, sample, input, output);
    return output.to;
}

static size_t last_examples_heading(const PageReader *page) {
    size_t at = page->end;
    while (at > page->start && page->parts[at - 1].label.role != LABEL_EXAMPLES) {
        at--;
    }
    return at;
}

/* Whether a label belongs to a sample. `below` tells whether an "Example" has been passed. */
static bool starts_sample(const PageReader *page, size_t at, bool below, size_t last_examples) {
    const Label label = page->parts[at].label;
    if (label.style != STYLE_BARE || is_surely_sample_label(page, at) ||
        side_by_side(page, at, skip_ignored(page, at + 1))) {
        return true;
    }
    /* The story may have an "Example" of its own, above the format and the samples. */
    return below && (at >= last_examples || *label.rest != '\0' || !is_prose(page, at + 1));
}

/* The input labels that wait for their outputs: one, or the 1, 2, 3 of a page that has all its
 * inputs first. Each has the place of the next as its `next_label`. */
typedef struct {
    size_t first; /* or NO_INPUT */
    size_t last;
} Waiting;

static void give_up_waiting(PageReader *page, Waiting *waiting) {
    if (waiting->first != NO_INPUT) {
        doubt_at(page, waiting->first, "an input without an output is left out");
    }
    waiting->first = NO_INPUT;
}

static size_t read_at_output(PageReader *page, size_t at, Waiting *waiting) {
    const int number = page->parts[at].label.number;
    while (waiting->first != NO_INPUT && waiting->first != waiting->last &&
           page->parts[waiting->first].label.number < number) {
        doubt_at(page, waiting->first, "an input without an output is left out");
        waiting->first = page->parts[waiting->first].next_label;
    }
    const size_t input = waiting->first;
    if (input == NO_INPUT) {
        doubt_at(page, at, "an output without an input is left out");
        return at + 1;
    }
    if (page->parts[waiting->last].next_label == 0) {
        page->parts[waiting->last].next_label = at;
    }
    waiting->first = input == waiting->last ? NO_INPUT : page->parts[input].next_label;
    return read_sample(page, input, at);
}

static size_t read_at_label(PageReader *page, size_t at, Waiting *waiting) {
    const LabelRole role = role_at(page, at);
    if (role == LABEL_OUTPUT) {
        return read_at_output(page, at, waiting);
    }
    Part *last = waiting->first != NO_INPUT ? &page->parts[waiting->last] : NULL;
    if (last != NULL && role == LABEL_INPUT && last->next_label == 0 && last->label.number >= 0 &&
        page->parts[at].label.number == last->label.number + 1) {
        waiting->last = last->next_label = at;
        return at + 1;
    }
    give_up_waiting(page, waiting);
    if (role == LABEL_COLUMNS) {
        return read_pasted_table(page, at);
    }
    const size_t neighbour = skip_ignored(page, at + 1);
    if (side_by_side(page, at, neighbour)) {
        return read_table(page, at, neighbour);
    }
    page->parts[at].next_label = 0;
    *waiting = (Waiting){at, at};
    return at + 1;
}

/* A copied piece of a page may start below its "Example". */
static bool opens_with_sample(const PageReader *page) {
    const size_t first = skip_ignored(page, page->start);
    const size_t data = skip_ignored(page, first + 1);
    return role_at(page, first) == LABEL_INPUT && data < page->end &&
           (is_verbatim(page, data) || data > first + 1 ||
            page_prose_words(text_at(page, data)) == 0);
}

static void read_style(PageReader *page, LabelStyle style) {
    const size_t last_examples = last_examples_heading(page);
    bool below_examples = page->only_examples || opens_with_sample(page);
    Waiting waiting = {NO_INPUT, NO_INPUT};
    for (size_t at = page->start; at < page->end && page->draft->sample_count <= MOST_SAMPLES;) {
        const Part *part = &page->parts[at];
        /* Of "Sample Output" right above "Sample Output 1", the second counts. */
        const LabelRole role = part->label.role;
        const bool repeated =
            role <= LABEL_OUTPUT && role_at(page, at + 1) == role && *part->label.rest == '\0';
        below_examples |= role == LABEL_EXAMPLES;
        if (role == LABEL_FOOTER && part->block->kind == BLOCK_HEADING &&
            page->draft->sample_count > 0) {
            break;
        }
        /* "Sample Input", a block, a bare "Output" and a block are a sample too. */
        const bool follows_block =
            waiting.first != NO_INPUT && is_verbatim(page, at - 1) &&
            waiting.first + (role_at(page, waiting.first + 1) == LABEL_IGNORED) + 2 == at;
        const bool completes =
            role == LABEL_OUTPUT && follows_block && is_verbatim(page, skip_ignored(page, at + 1));
        const bool of_style =
            role != LABEL_NONE && role <= LABEL_COLUMNS && part->label.style == style;
        if (!repeated &&
            (completes || (of_style && starts_sample(page, at, below_examples, last_examples)))) {
            at = read_at_label(page, at, &waiting);
        } else {
            at++;
        }
    }
    give_up_waiting(page, &waiting);
}

void page_read_samples(PageReader *page) {
    Strings unused = {0};
    for (LabelStyle style = 0; style < STYLE_COUNT && page->draft->sample_count == 0; style++) {
        strings_add_all(&unused, page->doubts);
        page->doubts = (Strings){0};
        read_style(page, style);
    }
    if (page->draft->sample_count == 0) { /* the doubts of every style may show why */
        strings_add_all(&page->doubts, unused);
    }
}
