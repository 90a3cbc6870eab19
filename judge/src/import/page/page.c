/* A page as labelled parts, and the order in which it is read. */
#include "import/page/internal.h"

/* ---- What the readers share */

void page_doubt(PageReader *page, size_t line, const char *doubt) {
    if (page->doubts.count < MOST_DOUBTS) {
        strings_add(&page->doubts, keep_format("%zu: %s", line, doubt));
    }
}

void page_note(PageReader *page, size_t line, const char *note) {
    strings_add(&page->notes, keep_format("%zu: %s", line, note));
}

const char *replaced_each(const char *text, const Replacement *rows, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (strstr(text, rows[i].old) != NULL) {
            text = replaced(text, rows[i].old, rows[i].replacement);
        }
    }
    return text;
}

const char *page_plain_text(const char *text) {
    static const Replacement typeset[] = {
        {"\xC2\xA0", " "}, {"\xE2\x80\x89", " "}, {"\xE2\x80\x8B", ""}, {"\xE2\x88\x92", "-"}};
    return strpbrk(text, "\xC2\xE2") != NULL ? replaced_each(text, typeset, COUNT(typeset)) : text;
}

size_t page_prose_words(const char *line) {
    size_t words = 0;
    size_t lettered = 0;
    const size_t bytes = strcspn(line, "\n");
    if (memchr(line, '\xC2', bytes) != NULL) { /* no-break spaces part words too */
        line = page_plain_text(keep_bytes(line, bytes));
    }
    while (*(line += strspn(line, " \t")) != '\0' && *line != '\n') {
        const size_t length = strcspn(line, " \t\n");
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

int page_open_brackets(const char *text) {
    int open = 0;
    bool quoted = false;
    for (; *text != '\0'; text++) {
        quoted ^= *text == '"';
        open += quoted ? 0 : (*text == '[' || *text == '{') - (*text == ']' || *text == '}');
    }
    return open;
}

/* ---- From passages to parts */

static void add_part(PageReader *page, const Block *block, bool from_block) {
    const Label label = label_of(block->kind == BLOCK_VERBATIM ? "" : page_plain_text(block->text));
    PUSH(page->parts, page->count, ((Part){block, label, .from_block = from_block}));
}

static Block *derived_passage(const Block *from, BlockKind kind, const char *text) {
    Block *block = keep(sizeof *block);
    *block = *from;
    block->kind = kind;
    block->text = text;
    block->marked = kind == BLOCK_VERBATIM ? "" : text;
    return block;
}

static bool is_sample_label(Label label) {
    return label.role == LABEL_INPUT || label.role == LABEL_OUTPUT;
}

static bool has_labels(const char *text, LabelRole role) {
    for (; *text != '\0'; text = strchr(text, '\n') + 1) {
        if (label_of(text).role == role) {
            return true;
        }
    }
    return false;
}

/* Whether the labels inside a verbatim block count. Below a label a block is data, whatever it
 * says; unless it is an input with an output label inside, and no other follows. */
static bool must_be_split(const PageReader *page, const Block *block, const Block *next) {
    size_t above = page->count;
    while (above > 0 && page->parts[above - 1].label.role == LABEL_IGNORED) {
        above--;
    }
    const Label label = above > 0 ? page->parts[above - 1].label : label_of("");
    if (!is_sample_label(label) || *label.rest != '\0') {
        return has_labels(block->text, LABEL_INPUT) || has_labels(block->text, LABEL_OUTPUT);
    }
    const char *below = "";
    if (next != NULL) {
        below = next->kind == BLOCK_VERBATIM ? next->marked : next->text;
    }
    return label.role == LABEL_INPUT && block->table == 0 && label_of(below).role != LABEL_OUTPUT &&
           has_labels(block->text, LABEL_OUTPUT);
}

static bool divides_block(const char *line) {
    const Label label = label_of(line);
    return is_sample_label(label) || label.role == LABEL_REMARK || label.role == LABEL_EXAMPLES;
}

/* Makes a part of each label line in the block, and of the data between them. Empty lines around a
 * label are dropped. */
static void split_block(PageReader *page, const Block *block) {
    uint32_t line = block->line;
    uint32_t gap = 1;
    for (const char *at = block->text; *at != '\0' && page->count <= MOST_BLOCKS;) {
        const char *end = strchr(at, '\n');
        if (at[strspn(at, " \t")] == '\n') {
            gap++;
            line++;
            at = end + 1;
            continue;
        }
        const bool label = divides_block(at);
        for (const char *next = end + 1; !label && *next != '\0' && !divides_block(next);
             next = strchr(next, '\n') + 1) {
            if (next[strspn(next, " \t")] != '\n') {
                end = strchr(next, '\n');
            }
        }
        const char *text = keep_bytes(at, (size_t)(end - at) + !label);
        Block *piece = label
                           ? derived_passage(block, BLOCK_PARAGRAPH, trimmed(page_plain_text(text)))
                           : derived_passage(block, BLOCK_VERBATIM, text);
        piece->line = line;
        piece->gap = gap;
        add_part(page, piece, true);
        for (gap = 0; at <= end; at++) {
            line += *at == '\n';
        }
    }
}

/* "```input1" stands for the heading "Sample Input 1". Lines to highlight may follow a bar. A
 * converter may give the same label again to the blocks of an explanation. */
static void add_fence_label(PageReader *page, const Block *block, Label *last) {
    const Label label = label_of(keep_bytes(block->marked, strcspn(block->marked, "|")));
    const bool headed = page->count > 0 && page->parts[page->count - 1].label.role == label.role;
    if (is_sample_label(label) && !headed &&
        (label.role != last->role || label.number != last->number)) {
        const char *text = label.role == LABEL_INPUT ? "Sample Input" : "Sample Output";
        Block *heading =
            derived_passage(block, BLOCK_HEADING,
                            label.number < 0 ? text : keep_format("%s %d", text, label.number));
        heading->line--;
        heading->level = 2;
        add_part(page, heading, false);
    }
    if (is_sample_label(label)) {
        *last = label;
    }
}

/* A label that opens a fence, or stands inside a verbatim block, becomes a part of its own. */
static PageReader outline_of(const char *text, Draft *draft) {
    const HtmlSelectors selectors = site_selectors();
    const Document document = markup_read(text, &selectors);
    PageReader page = {.markup = document.markup, .title = document.title, .draft = draft};
    Label last_fence = label_of("");
    for (size_t i = 0; i < document.count; i++) {
        const Block *block = document_block(&document, i);
        const Block *next = i + 1 < document.count ? document_block(&document, i + 1) : NULL;
        const bool verbatim = block->kind == BLOCK_VERBATIM;
        if (verbatim) {
            add_fence_label(&page, block, &last_fence);
        }
        if (verbatim && must_be_split(&page, block, next)) {
            split_block(&page, block);
        } else {
            add_part(&page, block, false);
        }
        if (i + 1 == document.body_start) {
            page.start = page.count;
        }
        if (i + 1 == document.body_end) {
            page.end = page.count;
        }
    }
    page.overflowed = document.overflowed || page.count > MOST_BLOCKS;
    return page;
}

/* ---- The whole page */

static void find_samples(PageReader *page) {
    page_read_topcoder(page);
    if (page->draft->sample_count == 0) {
        page_read_samples(page);
    }
    /* The element that was taken for the statement may be something else on this site. */
    if (page->draft->sample_count == 0 && page->end - page->start < page->count) {
        page->start = 0;
        page->end = page->count;
        page->doubts = (Strings){0};
        page_read_samples(page);
    }
}

/* What follows the samples and their notes is the site's footer, or someone's solution. */
static void find_end(PageReader *page) {
    size_t last = page->end;
    while (last > page->start && !page->parts[last - 1].sample &&
           page->parts[last - 1].label.role != LABEL_OUTPUT) {
        last--;
    }
    bool below_examples = false;
    for (size_t at = page->start; at < page->end; at++) {
        const Part *part = &page->parts[at];
        below_examples |=
            part->sample || part->label.role == LABEL_EXAMPLES || part->label.role == LABEL_OUTPUT;
        if (part->label.role == LABEL_FOOTER && below_examples &&
            (at >= last || part->block->kind == BLOCK_HEADING)) {
            page->end = at;
        }
    }
}

static bool opens_code(const Block *block) {
    const char *text = block->text + strspn(block->text, "0123456789\n"); /* line numbers */
    const char *line = keep_bytes(text, strcspn(text, "\n"));
    return starts_with(line, "class Solution") ||
           (block->kind != BLOCK_VERBATIM &&
            (ends_with(line, " {") || ends_with(line, "){") || starts_with(line, "/**") ||
             starts_with(line, "# Definition for") ||
             (starts_with(line, "class ") && ends_with(line, ":"))));
}

/* A copy of a LeetCode page ends with the code in its editor. That is left out of the statement;
 * the solution gets it from the draft's `page`. */
static void cut_stub(PageReader *page) {
    const char *input = page->draft->sample_count > 0 ? page->draft->samples[0].input : "";
    if (*input != '[' && strstr(input, " = ") == NULL) {
        return;
    }
    for (size_t at = page->end; at-- > page->start && page->parts[at].label.role == LABEL_NONE &&
                                !page->parts[at].sample;) {
        if (opens_code(page->parts[at].block)) {
            page->end = at;
        }
    }
}

/* Takes off the marks of a quotation that holds the whole text. */
static const char *without_quote(const char *text) {
    Text plain = {0};
    for (const char *line = text; *line != '\0';) {
        line += strspn(line, " ");
        if (*line != '>' && *line != '\n') {
            text_free(&plain);
            return text;
        }
        line += starts_with(line, "> ") ? 2 : *line == '>';
        const size_t length = strcspn(line, "\n");
        text_printf(&plain, "%.*s\n", (int)length, line);
        line += length + (line[length] == '\n');
    }
    return text_keep(&plain);
}

/* A page with samples of its own may quote code that has some in its comments. */
static const char *page_in_source(const char *text) {
    const Commented source = comments_split(text);
    if (source.inside == NULL) {
        return text;
    }
    Draft scratch = {0};
    PageReader outside = outline_of(source.outside, &scratch);
    find_samples(&outside);
    return scratch.sample_count > 0 ? text : source.inside;
}

Page page_read(const char *text, Draft *draft) {
    text = without_quote(text);
    PageReader page = outline_of(page_in_source(text), draft);
    draft->page = text;
    if (page.overflowed) {
        return (Page){.refusal = keep_format("over %d paragraphs", MOST_BLOCKS)};
    }
    find_samples(&page);
    if (draft->sample_count > MOST_SAMPLES) {
        return (Page){.refusal = keep_format("over %d samples", MOST_SAMPLES)};
    }
    find_end(&page);
    cut_stub(&page);
    page_read_settings(&page);
    page_write_statement(&page);
    if (page.interactive) {
        draft->sample_count = 0;
    }
    return (Page){.doubts = page.doubts, .notes = page.notes, .interactive = page.interactive};
}

Strings page_read_examples(const char *text, Draft *draft) {
    const LabelRole first = label_of(page_plain_text(text + strspn(text, "> \t\n`"))).role;
    if (first != LABEL_INPUT && first != LABEL_COLUMNS && first != LABEL_EXAMPLES) {
        return (Strings){0};
    }
    PageReader page = outline_of(text, draft);
    page.only_examples = true;
    page_read_samples(&page);
    return page.doubts;
}
