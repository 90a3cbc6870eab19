#include "markup/internal.h"

enum { CODE_INDENT = 4, SHORTEST_FENCE = 3, DEEPEST_HEADING = 6, LONGEST_SPAN = 300 };

typedef struct {
    DocumentBuilder *builder;
    HtmlReader *html; /* it reads character references even when tags stay text */
    bool is_page;     /* see markdown_read for what differs without it */
} MarkdownReader;

static const char *next_line(const char *at) {
    at = strchrnul(at, '\n');
    return at + (*at == '\n');
}

static bool is_blank(const char *line) {
    return strchr("\n", line[strspn(line, " \t")]) != NULL;
}

/* The length of the mark that quotes the line. One that touches its text, as in ">=", is data. */
static size_t quote_length(const char *line) {
    return *line != '>' ? 0 : line[1] == ' ' ? 2 : line[1] == '\n';
}

/* 0 when no fence starts here. Backticks that close on their line are a code span. */
static size_t fence_length(const char *at) {
    const size_t length = strspn(at, *at == '~' ? "~" : "`");
    const bool span = *at == '`' && at[length + strcspn(at + length, "`\n")] == '`';
    return length >= SHORTEST_FENCE && !span ? length : 0;
}

/* 0 when it is no heading. On a page one needs a word, since "# . #" may be the row of a grid. */
static size_t heading_level(const char *at, bool is_page) {
    const size_t level = strspn(at, "#");
    const bool unspaced =
        level > 1 && isupper((unsigned char)at[level]) && islower((unsigned char)at[level + 1]);
    if (level == 0 || level > DEEPEST_HEADING || (at[level] != ' ' && !unspaced)) {
        return 0;
    }
    if (!is_page) {
        return level;
    }
    for (at += level; *at != '\n' && *at != '\0'; at++) {
        if ((unsigned char)*at >= 0x80 || (isalpha((unsigned char)*at) && at[1] != ' ' &&
                                           at[1] != '\n' && at[1] != '#' && at[1] != '.')) {
            return level;
        }
    }
    return 0;
}

bool markdown_is_evident(const char *line) {
    const size_t quote = line[strspn(line, " ")] == '>' ? strspn(line, "> ") : 0;
    line += quote;
    if (quote > 0 &&
        (starts_with_any_case(line, "sample") || starts_with_any_case(line, "input"))) {
        return true;
    }
    const size_t fence = *line == '`' || *line == '~' ? fence_length(line) : 0;
    return (fence > 0 && (*line == '`' || isalpha((unsigned char)line[fence]))) ||
           (*line == '#' && heading_level(line, true) > 1) || starts_with(line, "# Sample") ||
           starts_with(line, "**Input") || starts_with(line, "**Sample");
}

static size_t count_ticks(const char *at) {
    size_t count = 0;
    while (count < LONGEST_SPAN && at[count] == '`') {
        count++;
    }
    return count;
}

size_t markdown_code_span(const char *at) {
    const size_t ticks = count_ticks(at);
    for (size_t i = ticks; i < LONGEST_SPAN && at[i] != '\n' && at[i] != '\0';) {
        const size_t run = count_ticks(at + i);
        if (run == ticks) {
            return i + run;
        }
        i += MAX(run, 1);
    }
    return 0;
}

/* Takes a code span, an escape or a run of plain text, and returns its length. */
static size_t read_piece(DocumentBuilder *builder, const char *at, const char *end) {
    size_t length = 1;
    size_t opening = 0; /* marks that only the Markdown form keeps */
    size_t closing = 0;
    if (*at == '`') {
        const size_t ticks = strspn(at, "`");
        const size_t span = markdown_code_span(at);
        length = span > 0 ? span : ticks;
        opening = closing = span > 0 ? ticks : 0;
    } else if (*at == '\\' && at + 1 == end && *end == '\n' &&
               (isalnum((unsigned char)end[1]) || ispunct((unsigned char)end[1]))) {
        opening = 1; /* it only marks the line break */
    } else if (*at == '\\' && at + 1 < end && ispunct((unsigned char)at[1])) {
        length = 2;
        opening = 1;
    } else {
        while (at + length < end && strchr("`\\<&", at[length]) == NULL) {
            length++;
        }
    }
    text_add(&builder->marked, at, length);
    text_add(&builder->text, at + opening, length - opening - closing);
    return length;
}

/* Returns where it stopped, which a comment or a script may put beyond `end`. */
static const char *read_inline(MarkdownReader *reader, const char *at, const char *end) {
    builder_locate(reader->builder, at);
    while (at < end) {
        if (*at == '&' || (*at == '<' && reader->is_page && html_starts_inline(at, end))) {
            at = html_read_token(reader->html, at);
        } else {
            at += read_piece(reader->builder, at, end);
        }
    }
    return at;
}

static const char *read_fenced(DocumentBuilder *builder, const char *line, size_t indent) {
    const char *fence = line + indent;
    const size_t length = fence_length(fence);
    builder->next.kind = BLOCK_VERBATIM;
    builder->next.unclear = "its fence is never closed";
    const char *label = fence + length + strspn(fence + length, " ");
    text_add(&builder->marked, label, strcspn(label, "\n"));
    const char *at = next_line(line);
    builder_locate(builder, at);
    for (bool closed = false; *at != '\0' && !closed; at = next_line(at)) {
        for (size_t i = 0; i < indent && *at == line[i];
             i++) { /* its indentation and quote marks */
            at++;
        }
        const size_t blanks = strspn(at, " ");
        const size_t marks = at[blanks] == *fence ? fence_length(at + blanks) : 0;
        closed = blanks < CODE_INDENT && marks >= length && is_blank(at + blanks + marks);
        if (closed) {
            builder->next.unclear = NULL;
        } else {
            builder_add(builder, at, (size_t)(next_line(at) - at));
        }
    }
    return at;
}

/* The length of the indentation that makes the line code; 0 when it has none. */
static size_t code_indent(const char *line) {
    if (*line == '\t') {
        return 1;
    }
    return starts_with(line, "    ") ? CODE_INDENT : 0;
}

static const char *read_indented(DocumentBuilder *builder, const char *at) {
    builder_locate(builder, at);
    builder->next.kind = BLOCK_VERBATIM;
    size_t filled = 0; /* the length without empty lines at the end */
    for (; *at != '\0' && (is_blank(at) || code_indent(at) > 0); at = next_line(at)) {
        const char *text = at + (code_indent(at) > 0 ? code_indent(at) : strspn(at, " \t"));
        builder_add(builder, text, (size_t)(next_line(text) - text));
        if (!is_blank(at)) {
            filled = builder->text.length;
        }
    }
    text_cut(&builder->text, filled);
    return at;
}

static bool has_bar(const char *line) {
    return line[strcspn(line, "|\n")] == '|';
}

static bool is_table_rule(const char *line) {
    const size_t length = strspn(line, "|:- ");
    return line[length] == '\n' && memchr(line, '|', length) && memchr(line, '-', length);
}

static const char *read_row(MarkdownReader *reader, const char *at) {
    DocumentBuilder *builder = reader->builder;
    builder->next.row++;
    builder->next.column = 0;
    at += strspn(at, " ");
    for (at += *at == '|'; *at != '\n' && *at != '\0'; at += *at == '|') {
        at += strspn(at, " ");
        const char *end = at + strcspn(at, "|\n");
        while (*end == '|' && end[-1] == '\\') {
            end += 1 + strcspn(end + 1, "|\n");
        }
        builder->next.column = (uint16_t)MIN(builder->next.column + 1, UINT16_MAX);
        at = read_inline(reader, at, end);
        builder_end_block(builder, 0);
    }
    return next_line(at);
}

static const char *read_table(MarkdownReader *reader, const char *at) {
    Block *next = &reader->builder->next;
    next->table = ++reader->builder->tables;
    at = next_line(read_row(reader, at));
    while (has_bar(at)) {
        at = read_row(reader, at);
    }
    builder_end_block(reader->builder, 1);
    next->table = next->row = next->column = 0;
    return at;
}

static bool is_rule(const char *line) {
    const size_t length = strspn(line, *line == '*' ? "*" : *line == '_' ? "_" : "-");
    return length >= SHORTEST_FENCE && is_blank(line + length) &&
           (*line != '-' || is_blank(next_line(line)));
}

static bool is_list_item(const char *at) {
    const size_t digits = strspn(at, "0123456789");
    return at[digits] != '\0' && strchr(digits > 0 ? ".)" : "-*+", at[digits]) != NULL &&
           at[digits + 1] == ' ';
}

/* A paragraph's line, or a heading with its marks before or below it. */
static const char *read_line(MarkdownReader *reader, const char *line, const char *text) {
    /* In a README, an indented "# ..." is a comment in code. */
    const bool in_code = !reader->is_page && code_indent(line) > 0;
    text += reader->is_page && heading_level(text + quote_length(text), true) > 0
                ? quote_length(text)
                : 0;
    const size_t level = in_code ? 0 : heading_level(text, reader->is_page);
    const char *below = next_line(line);
    const size_t rule = strspn(below, *below == '=' ? "=" : "-");
    const bool underlined = level == 0 && rule >= SHORTEST_FENCE && below[rule] == '\n' &&
                            reader->builder->next.gap > 0 && !isdigit((unsigned char)*text) &&
                            !ispunct((unsigned char)*text);
    Block *next = &reader->builder->next;
    if (level > 0 || underlined) {
        next->kind = BLOCK_HEADING;
        const size_t underline_level = *below == '=' ? 1 : 2;
        next->level = (uint8_t)(underlined ? underline_level : level);
        line = text + level + strspn(text + level, " ");
    } else if (reader->is_page && quote_length(line) > 0) {
        text_put(&reader->builder->marked, "> ");
        line += quote_length(line);
    }
    line = next_line(read_inline(reader, line, strchrnul(line, '\n')));
    builder_end_block(reader->builder, 0);
    next->kind = BLOCK_PARAGRAPH;
    return underlined ? next_line(line) : line;
}

/* Site generators put YAML between two lines of "---" at the top. */
static const char *after_front_matter(const char *text) {
    const char *end = starts_with(text, "---\n") ? strstr(text, "\n---\n") : NULL;
    const bool keyed = end != NULL && text[4 + strcspn(text + 4, ": \n")] == ':';
    return keyed ? next_line(end + 1) : text;
}

static void read_markdown(MarkdownReader *reader, const char *text) {
    HtmlReader *html = reader->html;
    DocumentBuilder *builder = reader->builder;
    builder->next.gap = 1;
    bool in_list = false;
    for (const char *line = after_front_matter(text); *line != '\0';) {
        const char *first = line + strspn(line, " \t");
        const bool after_break =
            builder->next.gap > 0 ||
            (builder->document.count > 0 &&
             document_block(&builder->document, builder->document.count - 1)->level > 0);
        if (is_blank(line) || (reader->is_page && *line == '>' && is_blank(line + 1)) ||
            ((after_break || *line != '-') && is_rule(line))) {
            builder->next.gap++;
            line = next_line(line);
            continue;
        }
        const char *quoted = line + strspn(line, "> \t");
        first = reader->is_page && fence_length(quoted) > 0 ? quoted : first;
        const size_t fence = fence_length(first);
        if (code_indent(line) > 0 && after_break && !in_list && html->tables + html->lists == 0 &&
            (fence == 0 || is_blank(first + fence))) {
            line = read_indented(builder, line);
        } else if (fence > 0) {
            line = read_fenced(builder, line, (size_t)(first - line));
        } else if (reader->is_page && html_starts(first)) {
            line = next_line(html_read(html, first));
        } else if (reader->is_page && has_bar(first) && is_table_rule(next_line(line))) {
            line = read_table(reader, line);
        } else {
            in_list = is_list_item(first) || (in_list && (first > line || !after_break));
            line = read_line(reader, line, first);
        }
        builder_end_block(builder, builder->next.kind == BLOCK_VERBATIM);
        html->hidden.depth = 0;
    }
}

void markdown_read_page(HtmlReader *html, const char *text) {
    read_markdown(&(MarkdownReader){html->builder, html, .is_page = true}, text);
}

Document markdown_read(const char *text) {
    DocumentBuilder builder = builder_start(text, MARKUP_MARKDOWN);
    HtmlReader html = {.builder = &builder};
    read_markdown(&(MarkdownReader){&builder, &html, .is_page = false}, text);
    return builder_finish(&builder);
}
