/* A page's title, and its statement as Markdown for the problem's README. */
#include "import/page/internal.h"

enum { LONGEST_TITLE = 200, FURTHEST_TITLE = 200, WIDEST_TABLE = 64 };

/* Codeforces writes its formulas as $$$x$$$. */
static void add_marked(Text *out, const PageReader *page, const Part *part) {
    static const Replacement plainer[] = {{"$$$", "$"}, {"\n", " "}};
    const char *text = page_plain_text(part->block->marked);
    text = replaced_each(text, plainer, COUNT(plainer));
    if (page->markup == MARKUP_HTML && strstr(text, "\\(") != NULL) {
        text = replaced(replaced(text, "\\(", "$"), "\\)", "$");
    }
    markdown_add_line(out, text, page->markup != MARKUP_MARKDOWN || part->from_block);
}

/* Where the table that starts at `from` ends, if each cell is one line; otherwise `from`. */
static size_t end_of_grid(const PageReader *page, size_t from, size_t *width) {
    const uint32_t table = page->parts[from].block->table;
    size_t at = from;
    for (; table != 0 && at < page->end && page->parts[at].block->table == table; at++) {
        const Block *cell = page->parts[at].block;
        const Block *before = at > 0 ? page->parts[at - 1].block : NULL;
        const bool same_table = before != NULL && before->table == table;
        if (cell->kind != BLOCK_PARAGRAPH || cell->column == 0 || cell->column > WIDEST_TABLE ||
            (same_table &&
             (at == from || (before->row == cell->row && before->column >= cell->column)))) {
            return from;
        }
        *width = MAX(*width, cell->column);
    }
    return at > from && *width > 1 && page->parts[at - 1].block->row > page->parts[from].block->row
               ? at
               : from;
}

static void add_cell(Text *out, const PageReader *page, const Part *part) {
    const size_t start = out->length;
    add_marked(out, page, part);
    if (strchr(out->data + start, '|') != NULL) {
        const char *escaped = replaced(replaced(out->data + start, "\\|", "|"), "|", "\\|");
        text_cut(out, start);
        text_put(out, escaped);
    }
}

/* Only the head is as wide as the table; another row ends with its last cell. */
static void add_grid(Text *out, const PageReader *page, size_t at, size_t end, size_t width) {
    for (bool head = true; at < end; head = false) {
        const uint32_t row = page->parts[at].block->row;
        for (size_t column = 1; column <= width; column++) {
            const bool more = at < end && page->parts[at].block->row == row;
            if (!more && !head) {
                break;
            }
            text_put(out, column == 1 ? "| " : " ");
            if (more && page->parts[at].block->column == column) {
                add_cell(out, page, &page->parts[at++]);
            }
            text_put(out, " |");
        }
        text_put_char(out, '\n');
        for (size_t column = 1; head && column <= width; column++) {
            text_put(out, column < width ? "|---" : "|---|\n");
        }
    }
}

static bool is_sample_cell(const Part *part) {
    return part->sample && (part->label.role == LABEL_INPUT || part->label.role == LABEL_OUTPUT);
}

/* Pasted samples, and lines of numbers, keep their shape in a fence. */
static size_t add_lines_as_block(Text *out, const PageReader *page, size_t at) {
    Text lines = {0};
    const Block *first = page->parts[at].block;
    do {
        for (uint32_t i = 0; lines.length > 0 && i < page->parts[at].block->gap; i++) {
            text_put_char(&lines, '\n');
        }
        text_put(&lines, page->parts[at].block->text);
        text_end_line(&lines);
    } while (page->parts[at++].sample && at < page->end && page->parts[at].sample &&
             first->kind != BLOCK_VERBATIM && !is_sample_cell(&page->parts[at]));
    markdown_add_block(out, text_string(&lines));
    text_free(&lines);
    return at;
}

/* A label in lower case is no heading: Codeforces has "input" above "standard input". */
static bool is_heading(const Part *part) {
    const char *text = part->block->text;
    const char *colon = strchr(text, ':');
    return part->block->kind == BLOCK_HEADING ||
           (part->label.role != LABEL_NONE && part->label.role < LABEL_FOOTER && !part->sample &&
            !islower((unsigned char)*text) &&
            (colon == NULL ? strstr(text, "：") == NULL : colon[1] == '\0'));
}

static bool needs_fence(const PageReader *page, const Part *part) {
    return part->block->kind == BLOCK_VERBATIM || part->sample ||
           (page->markup == MARKUP_PLAIN && strchr(part->block->text, '\n') != NULL);
}

typedef struct {
    Text out;
    size_t filled; /* where the content ends; after it are only headings, which may be cut */
    bool in_paragraph;
    bool in_examples; /* labels are no headings there, or "Example" would be an empty section */
} StatementWriter;

static void start_paragraph(Text *out) {
    if (out->length > 0) {
        text_put_char(out, '\n');
    }
}

static void add_heading(StatementWriter *writer, const PageReader *page, const Part *part) {
    const LabelRole role = part->label.role;
    const bool minor = writer->in_examples &&
                       (role == LABEL_INPUT || role == LABEL_OUTPUT || role == LABEL_COLUMNS);
    if (!minor) {
        text_cut(&writer->out, writer->filled);
        writer->in_examples = role == LABEL_EXAMPLES;
    }
    start_paragraph(&writer->out);
    const char *bold = minor && strchr(part->block->marked, '*') == NULL ? "**" : "";
    text_put(&writer->out, minor ? bold : "## ");
    add_marked(&writer->out, page, part);
    text_printf(&writer->out, "%s\n", bold);
}

/* Appends a part with those that belong to it, and returns the index of the next. */
static size_t add_statement_part(StatementWriter *writer, const PageReader *page, size_t at) {
    const Part *part = &page->parts[at];
    Text *out = &writer->out;
    size_t width = 0;
    size_t next = end_of_grid(page, at, &width);
    const bool continues = writer->in_paragraph && part->block->gap == 0;
    writer->in_paragraph = next == at && !is_heading(part) && !needs_fence(page, part);
    if (next == at && is_heading(part)) {
        add_heading(writer, page, part);
        return at + 1;
    }
    if (is_sample_cell(part)) {
        text_cut(out, writer->filled);
        start_paragraph(out);
        text_printf(out, "## Sample %s %d\n", part->label.role == LABEL_INPUT ? "Input" : "Output",
                    part->label.number);
    }
    if (continues && writer->in_paragraph) {
        const bool broken = !starts_with(part->block->marked, "- ") &&
                            (page->markup != MARKUP_MARKDOWN || part->from_block);
        text_cut(out, out->length - 1);
        text_put(out, broken ? "  \n" : "\n");
    } else {
        start_paragraph(out);
    }
    if (next > at) {
        add_grid(out, page, at, next, width);
    } else if (needs_fence(page, part)) {
        next = add_lines_as_block(out, page, at);
    } else {
        add_marked(out, page, &page->parts[next++]);
        text_put_char(out, '\n');
    }
    writer->filled = out->length;
    return next;
}

static bool states_limit(const char *line) {
    char *start = keep_bytes(line, strnlen(line, LONGEST_TITLE));
    fold_case(start);
    const TableRows labels = table_rows("sites", "limits");
    bool states = false;
    for (size_t i = 0; i < labels.count; i++) {
        states |= starts_with(start, labels.items[i].fields[0]);
    }
    return states;
}

/* Codeforces has its title on the line above the time limit. */
static bool is_title(const PageReader *page, size_t at) {
    const Part *part = &page->parts[at];
    return part->label.role == LABEL_NONE && part->block->kind != BLOCK_VERBATIM &&
           *part->block->text != '\0' && strlen(part->block->text) < LONGEST_TITLE &&
           ((part->block->kind == BLOCK_HEADING &&
             part->block->level <= (at == page->start ? 3 : 1)) ||
            (at + 1 < page->end && states_limit(part[1].block->text)));
}

static void take_title(PageReader *page) {
    for (size_t at = page->start;
         at < MIN(page->end, page->start + FURTHEST_TITLE) && !page->parts[at].sample &&
         page->parts[at].label.role != LABEL_EXAMPLES;
         at++) {
        if (is_title(page, at)) {
            const char *text = page->parts[at].block->text;
            const char *link = *text == '[' ? strstr(text, "](") : NULL;
            page->title = link != NULL ? keep_bytes(text + 1, (size_t)(link - text) - 1) : text;
            page->start = at + 1;
            break;
        }
        if (page->parts[at].block->kind == BLOCK_HEADING ||
            page_prose_words(page->parts[at].block->text) > 12) {
            break;
        }
    }
    if (page->title != NULL && *page->title != '\0' && strlen(page->title) < LONGEST_TITLE) {
        page->draft->title = page->title;
    }
}

void page_write_statement(PageReader *page) {
    take_title(page);
    StatementWriter writer = {0};
    for (size_t at = page->start; at < page->end;) {
        const Part *part = &page->parts[at];
        const bool bullet =
            part->block->table != 0 && same_string(part->block->text, "-"); /* TopCoder's */
        const bool skipped = (part->label.role == LABEL_IGNORED || bullet) && !part->sample;
        if (skipped) {
            at++;
        } else {
            at = add_statement_part(&writer, page, at);
        }
    }
    text_cut(&writer.out, writer.filled);
    page->draft->statement = text_keep(&writer.out);
}
