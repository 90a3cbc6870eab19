/* Reads HTML as a browser shows it. It builds no tree, so elements may nest to any depth. */
#include "markup/internal.h"

#define BLANKS " \t\n\f"
#define NO_BREAK_SPACE "\xC2\xA0"

/* ---- Tags and their attributes. */

/* Reads the name alone, so it takes constant time. False when `at` starts no tag. */
static bool read_tag_name(const char *at, HtmlTag *tag) {
    *tag = (HtmlTag){.closing = at[0] == '<' && at[1] == '/'};
    const char *name = at + 1 + tag->closing;
    if (*at != '<' || !isalpha((unsigned char)*name)) {
        return false;
    }
    size_t length = 0;
    for (; length + 1 < sizeof tag->name &&
           (isalnum((unsigned char)name[length]) || name[length] == '-' || name[length] == ':');
         length++) {
        tag->name[length] = (char)tolower((unsigned char)name[length]);
    }
    tag->attributes = name + length;
    return length + 1 == sizeof tag->name || strchr(BLANKS "/>", name[length]) != NULL;
}

/* `at` is on a '='. Returns where the value ends. */
static const char *read_value(const char *at, const char **value, size_t *length) {
    at += 1 + strspn(at + 1, BLANKS);
    const bool quoted = *at == '"' || *at == '\'';
    *value = at + quoted;
    *length = quoted ? (size_t)(strchrnul(*value, *at) - *value) : strcspn(at, BLANKS ">");
    return *value + *length + (quoted && (*value)[*length] != '\0');
}

static void find_tag_end(HtmlTag *tag) {
    const char *at = tag->attributes;
    while (*(at += strcspn(at, "=>")) == '=') {
        const char *value;
        size_t length;
        at = read_value(at, &value, &length);
    }
    tag->end = at + (*at == '>');
}

/* The length of an attribute's value, as it is written; 0 when there is none. */
static size_t find_attribute(const HtmlTag *tag, const char *name, const char **value) {
    const size_t size = strlen(name);
    for (const char *at = tag->attributes; *(at += strcspn(at, "=>")) == '=';) {
        const bool wanted = (size_t)(at - tag->attributes) > size &&
                            strncasecmp(at - size, name, size) == 0 &&
                            isspace((unsigned char)*(at - size - 1));
        size_t length;
        at = read_value(at, value, &length);
        if (wanted) {
            return length;
        }
    }
    *value = "";
    return 0;
}

/* ---- What each element means for the text of a page. */

typedef enum {
    HTML_UNKNOWN,
    HTML_INLINE,
    HTML_CODE,
    HTML_INDEX, /* <sup> and <sub> */
    HTML_IMAGE,
    HTML_BREAK,
    HTML_RAW,    /* its content is not markup */
    HTML_HIDDEN, /* its content is no part of the text */
    /* From here on, each ends a paragraph. */
    HTML_DIVISION, /* unlike a paragraph, it leaves no empty line */
    HTML_PARAGRAPH,
    HTML_HEADING,
    HTML_PRE,
    HTML_LIST,
    HTML_ITEM,
    HTML_TABLE,
    HTML_ROW,
    HTML_CELL,
} HtmlRole;

typedef struct {
    const char *name;
    HtmlRole role;
} HtmlElement;

static int by_name(const void *name, const void *element) {
    return strcmp(name, ((const HtmlElement *)element)->name);
}

static HtmlRole role_of(const char *name) {
    static const HtmlElement sorted[] = {
        {"a", HTML_INLINE},
        {"annotation", HTML_RAW},
        {"article", HTML_PARAGRAPH},
        {"aside", HTML_PARAGRAPH},
        {"b", HTML_INLINE},
        {"big", HTML_INLINE},
        {"blockquote", HTML_PARAGRAPH},
        {"br", HTML_BREAK},
        {"button", HTML_HIDDEN},
        {"caption", HTML_PARAGRAPH},
        {"center", HTML_PARAGRAPH},
        {"code", HTML_CODE},
        {"dd", HTML_DIVISION},
        {"details", HTML_PARAGRAPH},
        {"div", HTML_DIVISION},
        {"dl", HTML_PARAGRAPH},
        {"dt", HTML_DIVISION},
        {"em", HTML_INLINE},
        {"figure", HTML_PARAGRAPH},
        {"font", HTML_INLINE},
        {"footer", HTML_HIDDEN},
        {"form", HTML_PARAGRAPH},
        {"h1", HTML_HEADING},
        {"h2", HTML_HEADING},
        {"h3", HTML_HEADING},
        {"h4", HTML_HEADING},
        {"h5", HTML_HEADING},
        {"h6", HTML_HEADING},
        {"header", HTML_PARAGRAPH},
        {"hr", HTML_PARAGRAPH},
        {"i", HTML_INLINE},
        {"iframe", HTML_RAW},
        {"img", HTML_IMAGE},
        {"kbd", HTML_CODE},
        {"li", HTML_ITEM},
        {"main", HTML_PARAGRAPH},
        {"mark", HTML_INLINE},
        {"math", HTML_INLINE},
        {"meta", HTML_INLINE},
        {"mrow", HTML_HIDDEN},
        {"nav", HTML_HIDDEN},
        {"nobr", HTML_INLINE},
        {"noscript", HTML_RAW},
        {"ol", HTML_LIST},
        {"p", HTML_PARAGRAPH},
        {"pre", HTML_PRE},
        {"s", HTML_INLINE},
        {"samp", HTML_CODE},
        {"script", HTML_RAW},
        {"section", HTML_PARAGRAPH},
        {"select", HTML_HIDDEN},
        {"semantics", HTML_INLINE},
        {"small", HTML_INLINE},
        {"span", HTML_INLINE},
        {"strong", HTML_INLINE},
        {"style", HTML_RAW},
        {"sub", HTML_INDEX},
        {"summary", HTML_PARAGRAPH},
        {"sup", HTML_INDEX},
        {"svg", HTML_HIDDEN},
        {"table", HTML_TABLE},
        {"tbody", HTML_INLINE},
        {"td", HTML_CELL},
        {"template", HTML_HIDDEN},
        {"textarea", HTML_RAW},
        {"th", HTML_CELL},
        {"thead", HTML_INLINE},
        {"title", HTML_RAW},
        {"tr", HTML_ROW},
        {"tt", HTML_CODE},
        {"u", HTML_INLINE},
        {"ul", HTML_LIST},
        {"var", HTML_CODE},
        {"wbr", HTML_INLINE},
    };
    const HtmlElement *found = bsearch(name, sorted, COUNT(sorted), sizeof *sorted, by_name);
    return found != NULL ? found->role : HTML_UNKNOWN;
}

/* The place in `names` of the first that is the tag's id or one of its classes; else SIZE_MAX. */
static size_t match_selector(const HtmlTag *tag, const char *const *names) {
    static const char *const attributes[] = {"class", "id"};
    size_t best = SIZE_MAX;
    for (size_t a = 0; a < COUNT(attributes) && !tag->closing && *tag->attributes != '>'; a++) {
        const char *word;
        const size_t length = find_attribute(tag, attributes[a], &word);
        for (const char *end = word + length; word < end;) {
            const char *blank = memchr(word, ' ', (size_t)(end - word));
            const size_t size = (size_t)((blank != NULL ? blank : end) - word);
            for (size_t i = 0; names[i] != NULL && i < best; i++) {
                if (*names[i] == *word && strncmp(names[i], word, size) == 0 &&
                    names[i][size] == '\0') {
                    best = i;
                }
            }
            word += size + (blank != NULL);
        }
    }
    return best;
}

/* ---- Elements that end a paragraph. */

static bool in_pre(const HtmlReader *reader) {
    return reader->builder->next.kind == BLOCK_VERBATIM;
}

static void take_table(HtmlReader *reader, bool closing) {
    Block *next = &reader->builder->next;
    HtmlCell cell = {0};
    if (!closing) {
        if (reader->tables < HTML_DEEPEST_TABLE) {
            reader->outer[reader->tables] = (HtmlCell){next->table, next->row, next->column};
            cell.table = ++reader->builder->tables;
        }
        reader->tables++;
    } else if (reader->tables > 0) {
        reader->tables--;
        if (reader->tables < HTML_DEEPEST_TABLE) {
            cell = reader->outer[reader->tables];
        }
    }
    next->table = cell.table;
    next->row = cell.row;
    next->column = cell.column;
}

/* Codeforces wraps each line of a sample in an element of its own. */
static void take_block_in_pre(HtmlReader *reader, const HtmlTag *tag) {
    Text *text = &reader->builder->text;
    if (tag->closing && reader->in_empty_line) {
        text_put_char(text, '\n');
    }
    text_end_line(text);
    reader->in_empty_line = !tag->closing;
}

/* For a role from HTML_DIVISION on. */
static void take_block(HtmlReader *reader, const HtmlTag *tag, HtmlRole role) {
    Block *next = &reader->builder->next;
    if (in_pre(reader) && role != HTML_PRE) {
        take_block_in_pre(reader, tag);
        return;
    }
    builder_end_block(reader->builder, role != HTML_DIVISION && role != HTML_ITEM);
    reader->codes = reader->styled.depth = reader->index_start[0] = reader->index_start[1] = 0;
    if (role == HTML_HEADING || role == HTML_PRE) {
        builder_locate(reader->builder, tag->end + (*tag->end == '\n'));
        const BlockKind opened = role == HTML_PRE ? BLOCK_VERBATIM : BLOCK_HEADING;
        next->kind = tag->closing ? BLOCK_PARAGRAPH : opened;
        next->level = role == HTML_HEADING ? (uint8_t)(tag->name[1] - '0') : 0;
    } else if (role == HTML_TABLE) {
        take_table(reader, tag->closing);
    } else if (role == HTML_LIST) {
        reader->lists = tag->closing ? reader->lists - (reader->lists > 0) : reader->lists + 1;
        reader->numbered = !tag->closing && tag->name[0] == 'o';
    } else if (role == HTML_ITEM) {
        reader->needs_bullet = !tag->closing;
    } else if (role == HTML_ROW) {
        next->row++;
        next->column = 0;
    } else if (role == HTML_CELL && !tag->closing && next->column < UINT16_MAX) {
        next->column++;
    }
}

/* ---- Text, and the elements within a paragraph. */

/* Gets ready for text that starts at `at`. */
static void begin_text(HtmlReader *reader, const char *at) {
    DocumentBuilder *builder = reader->builder;
    if (in_pre(reader)) {
        return;
    }
    builder_locate(builder, at);
    if (reader->wrapped && builder->text.length > 0) {
        builder->next.unclear = "its line breaks are not marked";
    }
    reader->wrapped = false;
    if (reader->needs_bullet && builder->text.length == 0) {
        const char *before = keep_string(text_string(&builder->marked));
        text_cut(&builder->marked, 0);
        text_printf(&builder->marked, "%s%s%s", reader->lists > 1 ? "   " : "",
                    reader->numbered ? "1. " : "- ", before);
    }
    reader->needs_bullet = false;
}

static void add_text(HtmlReader *reader, const char *at, const char *bytes, size_t length) {
    if (reader->hidden.depth == 0) {
        begin_text(reader, at);
        builder_add(reader->builder, bytes, length);
    }
}

/* Adds a "`" or "$" to the Markdown form, unless that is in code already, where marks do not nest.
 */
static void add_outer_mark(HtmlReader *reader, const char *mark) {
    if (!in_pre(reader) && reader->codes == 0) {
        text_put(&reader->builder->marked, mark);
    }
}

static void take_code(HtmlReader *reader, const HtmlTag *tag, const char *mark) {
    if (!tag->closing) {
        add_outer_mark(reader, mark);
        reader->codes++;
    } else if (reader->codes > 0) {
        reader->codes--;
        add_outer_mark(reader, mark);
    }
}

/* Turns the text from byte `start`, counted from 1, into the index of 10^5, 10^-5 or a_{i+1}. */
static void set_index(Text *text, size_t start, char sign) {
    if (start == 0 || start > text->length) {
        return;
    }
    const char *index = trimmed(text->data + start - 1);
    size_t simple = *index == '-' ? 1 : starts_with(index, "−") ? strlen("−") : 0;
    while (isalnum((unsigned char)index[simple])) {
        simple++;
    }
    text_cut(text, start - 1);
    if (*index == '\0' || same_string(index, "th")) {
        text_put(text, index);
    } else {
        text_printf(text, index[simple] == '\0' ? "%c%s" : "%c{%s}", sign, index);
    }
}

static void take_index(HtmlReader *reader, const HtmlTag *tag) {
    Text *forms[] = {&reader->builder->text, &reader->builder->marked};
    for (size_t i = 0; i < COUNT(forms); i++) {
        if (tag->closing) {
            set_index(forms[i], reader->index_start[i], tag->name[2] == 'p' ? '^' : '_');
        }
        reader->index_start[i] = tag->closing ? 0 : forms[i]->length + 1;
    }
}

static void take_image(HtmlReader *reader, const HtmlTag *tag) {
    const char *source;
    const size_t length = find_attribute(tag, "src", &source);
    if (length > 0 && !in_pre(reader) && !starts_with(source, "data:")) {
        begin_text(reader, tag->attributes);
        text_printf(&reader->builder->marked, "![image](%s)",
                    replaced(replaced(keep_bytes(source, length), " ", "%20"), "\n", ""));
    }
}

/* Takes an element whose content is not markup, and returns where it ends. */
static const char *take_raw(HtmlReader *reader, const HtmlTag *tag) {
    const char *end = tag->end;
    while (*(end = strchrnul(end, '<')) != '\0' &&
           (end[1] != '/' || !starts_with_any_case(end + 2, tag->name))) {
        end++;
    }
    const char *type;
    const bool formula = same_string(tag->name, "annotation") ||
                         (find_attribute(tag, "type", &type) > 0 && starts_with(type, "math/tex"));
    Document *document = &reader->builder->document;
    if (reader->hidden.depth > 0 || (!formula && !same_string(tag->name, "title"))) {
        return end;
    }
    Text content = {0};
    for (const char *at = tag->end; at < end;) {
        const size_t length = unescape_reference(at, REFERENCES_HTML, &content);
        if (length == 0) {
            text_put_char(&content, (char)(*at == '\n' ? ' ' : *at));
        }
        at += MAX(length, 1);
    }
    if (formula) {
        add_outer_mark(reader, "$");
        add_text(reader, tag->end, text_string(&content), content.length);
        add_outer_mark(reader, "$");
    } else if (document->title == NULL) {
        document->title = trimmed(text_string(&content));
    }
    text_free(&content);
    return end;
}

static void take_element(HtmlReader *reader, const HtmlTag *tag, HtmlRole role) {
    DocumentBuilder *builder = reader->builder;
    if (role == HTML_BREAK && in_pre(reader)) {
        text_put_char(&builder->text, '\n');
    } else if (role == HTML_BREAK) {
        builder_end_block(builder, builder->text.length == 0 ? builder->next.gap + 1 : 0);
    } else if (role == HTML_CODE) {
        take_code(reader, tag, same_string(tag->name, "var") ? "$" : "`");
    } else if (role == HTML_INDEX) {
        take_index(reader, tag);
    } else if (role == HTML_IMAGE) {
        take_image(reader, tag);
    } else if (role >= HTML_DIVISION) {
        take_block(reader, tag, role);
    }
}

/* ---- Reading tags and text in turn. */

/* Counts a tag of the element's name, and tells whether it ends the element. */
static bool count_tag(OpenElement *element, const HtmlTag *tag) {
    if (element->depth == 0 || !same_string(element->tag.name, tag->name)) {
        return false;
    }
    element->depth = tag->closing ? element->depth - 1 : element->depth + 1;
    return element->depth == 0;
}

/* Notes where the best body element so far starts and ends. */
static void track_body(HtmlReader *reader, const HtmlTag *tag) {
    Document *document = &reader->builder->document;
    const size_t rank = match_selector(tag, reader->selectors->bodies);
    if (rank < reader->body_rank && !in_pre(reader)) {
        builder_end_block(reader->builder, 0);
        reader->body = (OpenElement){*tag, 1};
        reader->body_rank = rank;
        document->body_start = document->count;
        document->body_end = SIZE_MAX;
    } else if (count_tag(&reader->body, tag) && !in_pre(reader)) {
        builder_end_block(reader->builder, 0);
        document->body_end = document->count;
    }
}

static void track_style(HtmlReader *reader, const HtmlTag *tag) {
    if (reader->styled.depth > 0) {
        if (count_tag(&reader->styled, tag)) {
            take_code(reader, tag, reader->styled_mark);
        }
        return;
    }
    const bool is_formula = match_selector(tag, reader->selectors->formulas) != SIZE_MAX;
    if (is_formula || match_selector(tag, reader->selectors->codes) != SIZE_MAX) {
        reader->styled = (OpenElement){*tag, 1};
        reader->styled_mark = is_formula ? "$" : "`";
        take_code(reader, tag, reader->styled_mark);
    }
}

static const char *take_tag(HtmlReader *reader, HtmlTag *tag, HtmlRole role) {
    find_tag_end(tag);
    const bool holds_text = !tag->closing && *(tag->end - 2) != '/';
    if (role == HTML_RAW) {
        return holds_text ? take_raw(reader, tag) : tag->end;
    }
    if (reader->hidden.depth > 0) {
        count_tag(&reader->hidden, tag);
    } else if (role == HTML_HIDDEN || match_selector(tag, reader->selectors->hidden) != SIZE_MAX) {
        reader->hidden = (OpenElement){*tag, holds_text && role != HTML_IMAGE};
    } else {
        track_body(reader, tag);
        if (role == HTML_INLINE) {
            track_style(reader, tag);
        }
        take_element(reader, tag, role);
    }
    /* Between the elements that wrap a sample's lines, blanks only lay out the source. */
    const char *next = tag->end + strspn(tag->end, BLANKS);
    const bool after_line = role == HTML_DIVISION && tag->closing;
    if (in_pre(reader) && (after_line || role == HTML_PRE) &&
        (starts_with(next, "<div") || (after_line && starts_with(next, "</")))) {
        return next;
    }
    /* The newline right after <pre> is no part of its text. */
    return tag->end + (role == HTML_PRE && !tag->closing && *tag->end == '\n');
}

bool html_starts(const char *at) {
    HtmlTag tag;
    return starts_with(at, "<!--") ||
           (read_tag_name(at, &tag) && role_of(tag.name) != HTML_UNKNOWN);
}

bool html_starts_inline(const char *at, const char *end) {
    HtmlTag tag;
    if (!html_starts(at) || !read_tag_name(at, &tag)) {
        return starts_with(at, "<!--");
    }
    const size_t length = strcspn(tag.attributes, "<>\n");
    return tag.attributes + length < end && tag.attributes[length] == '>' &&
           (strspn(tag.attributes, " /") == length || memmem(tag.attributes, length, "=\"", 2));
}

static const char *take_reference(HtmlReader *reader, const char *at) {
    Text character = {0};
    const size_t length = unescape_reference(at, REFERENCES_HTML, &character);
    if (length > 0) {
        add_text(reader, at, text_string(&character), character.length);
        text_free(&character);
        return at + length;
    }
    add_text(reader, at, "&", 1);
    size_t name = 0;
    while (isalpha((unsigned char)at[1 + name])) {
        name++;
    }
    if (name > 1 && at[1 + name] == ';' && reader->hidden.depth == 0) {
        reader->builder->next.unclear = "it has an unknown character reference";
    }
    return at + 1;
}

const char *html_read_token(HtmlReader *reader, const char *at) {
    HtmlTag tag;
    if (*at == '&') {
        return take_reference(reader, at);
    }
    const bool declaration = *at == '<' && (at[1] == '!' || at[1] == '?');
    if (declaration && starts_with(at, "<!--")) {
        const char *end = at + 2;
        while (*(end = strchrnul(end, '-')) != '\0' && !starts_with(end, "-->")) {
            end++;
        }
        return *end != '\0' ? end + strlen("-->") : end;
    }
    if (declaration && !in_pre(reader)) {
        const char *end = strchrnul(at, '>');
        return end + (*end == '>');
    }
    if (read_tag_name(at, &tag)) {
        /* In a sample, "<abc>" is data whose author forgot to escape it. */
        const HtmlRole role = role_of(tag.name);
        if (role != HTML_UNKNOWN || !in_pre(reader) || reader->hidden.depth > 0) {
            return take_tag(reader, &tag, role);
        }
    }
    const bool no_break = *at == NO_BREAK_SPACE[0] && at[1] == NO_BREAK_SPACE[1];
    add_text(reader, at, no_break ? " " : at, 1);
    return at + 1 + no_break;
}

/* Any run of white space is one blank. */
static void take_blank(HtmlReader *reader, char blank) {
    const Text *text = &reader->builder->text;
    if (reader->hidden.depth == 0 && text->length > 0) {
        reader->wrapped |= blank == '\n';
        if (text->data[text->length - 1] != ' ') {
            builder_add(reader->builder, " ", 1);
        }
    }
}

const char *html_read(HtmlReader *reader, const char *at) {
    const bool embedded = reader->builder->document.markup == MARKUP_MARKDOWN;
    while (*at != '\0') {
        size_t length = strcspn(at, in_pre(reader) ? "<&\xC2" : "<&\xC2\n\t ");
        /* Words with single blanks between them are added at once. */
        while (length > 0 && at[length] == ' ' && !isspace((unsigned char)at[length + 1])) {
            length += 1 + strcspn(at + length + 1, "<&\xC2\n\t ");
        }
        if (length > 0) {
            add_text(reader, at, at, length);
            reader->in_empty_line = false;
            at += length;
        } else if (!isspace((unsigned char)*at)) {
            const size_t before = reader->builder->text.length;
            const bool was_empty = reader->in_empty_line;
            at = html_read_token(reader, at);
            if (was_empty && reader->builder->text.length != before) {
                reader->in_empty_line = false;
            }
        } else if (embedded && *at == '\n' &&
                   (at[1 + strspn(at + 1, " \t")] == '\n' || starts_with(at, "\n```") ||
                    starts_with(at, "\n#"))) {
            return at;
        } else {
            take_blank(reader, *at++);
        }
    }
    if (in_pre(reader)) {
        reader->builder->next.unclear = "its <pre> is never closed";
    }
    return at;
}
