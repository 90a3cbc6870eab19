/* From the text of an input.spec to a Spec: its sections, and the doubts in its comments. */
#include "spec/reader.h"

enum { LARGEST_SPEC = 65536, LONGEST_LINE = 500 };

static bool is_heading(SpecReader *reader, const char *words) {
    reader_start(reader, reader->line);
    if (!take_words(reader, words)) {
        return false;
    }
    take_words(reader, ":");
    return peek_next(reader) == '\0';
}

static bool starts_layout(SpecReader *reader) {
    static const char *const headings[] = {[SPELLING_TEXT] = "input",
                                           [SPELLING_LEETCODE] = "leetcode input",
                                           [SPELLING_TOPCODER] = "topcoder input"};
    for (size_t i = 0; i < COUNT(headings); i++) {
        if (is_heading(reader, headings[i])) {
            reader->spec->spelling = (Spelling)i;
            return true;
        }
    }
    return false;
}

static int indent_of(const char *line) {
    int columns = 0;
    for (; *line == ' ' || *line == '\t'; line++) {
        columns += *line == ' ' ? 1 : 8 - columns % 8;
    }
    return columns;
}

typedef struct {
    Section layout;
    Section constraints;
    Section conditions; /* under which the guesses make no difference */
    bool never_certain; /* a guess has no such condition */
} Sections;

static void add_doubt(SpecReader *reader, DoubtKind kind, const char *text) {
    PUSH(reader->spec->doubts, reader->spec->doubt_count,
         ((Doubt){kind, text, reader->line.number}));
}

/* A comment on a line of its own, among the constraints. */
static void read_own_comment(SpecReader *reader, const char *comment, Sections *sections) {
    DoubtKind kind = DOUBT_UNENFORCED;
    if (same_string(comment, "the layout is partly taken from the samples")) {
        kind = DOUBT_GUESSED;
        sections->never_certain = true;
    } else if (ends_with(comment, "from the samples") ||
               starts_with(comment, "narrower than the page:")) {
        kind = DOUBT_NARROWED;
    }
    add_doubt(reader, kind, comment);
}

/* A comment at the end of a line may say that the line is a guess. */
static void read_end_comment(SpecReader *reader, const char *comment, Sections *sections) {
    static const char before_condition[] = "guessed; certain if ";
    SpecLine condition = reader->line;
    if (starts_with_any_case(comment, "powers assumed")) {
        condition.text = replaced(condition.text, "^", "");
        PUSH(sections->conditions.lines, sections->conditions.count, condition);
    } else if (starts_with_any_case(comment, before_condition)) {
        const char *rest;
        condition.text = normalized_line(comment + strlen(before_condition), &rest);
        PUSH(sections->conditions.lines, sections->conditions.count, condition);
    } else if (starts_with_any_case(comment, "guessed")) {
        sections->never_certain = true;
    } else {
        return;
    }
    add_doubt(reader, DOUBT_GUESSED, keep_format("%s (%s)", reader->line.text, comment));
}

static Error split_sections(SpecReader *reader, const char *text, Sections *sections) {
    Section *const layout = &sections->layout;
    Section *const constraints = &sections->constraints;
    const Strings lines = split_lines(text + utf8_mark_length(text, strlen(text)));
    Section *section = NULL;
    for (size_t i = 0; i < lines.count; i++) {
        const char *comment;
        reader->line = (SpecLine){normalized_line(trimmed(lines.items[i]), &comment), (int)i + 1,
                                  indent_of(lines.items[i])};
        if (*reader->line.text == '\0' && section == constraints && *comment != '\0') {
            read_own_comment(reader, comment, sections);
        } else if (strlen(reader->line.text) > LONGEST_LINE) {
            return keep_format("the line is longer than %d bytes", LONGEST_LINE);
        } else if (layout->count == 0 && starts_layout(reader)) {
            section = layout;
        } else if (is_heading(reader, "constraints")) {
            section = constraints;
        } else if (*reader->line.text != '\0') {
            if (section == NULL) {
                return "expected the heading 'Input', 'LeetCode input' or 'TopCoder input'";
            }
            PUSH(section->lines, section->count, reader->line);
            read_end_comment(reader, comment, sections);
        }
    }
    return layout->count > 0 ? NULL
                             : "expected the heading 'Input', and the input's lines below it";
}

static SpecReader new_reader(const char *path) {
    SpecReader reader = {.spec = keep(sizeof(Spec)), .line = {.text = "", .number = 1}};
    reader.spec->path = path;
    reader.spec->scope_count = 1;
    return reader;
}

static Error read_sections(SpecReader *reader, Section layout, Section constraints) {
    reader->next = layout.lines;
    reader->end = layout.lines + layout.count;
    TRY(read_layout(reader));
    TRY(read_constraints(reader, constraints));
    return finish_spec(reader);
}

/* NULL if the conditions leave no input, or cannot be read. */
static const Spec *certain_part(const Spec *spec, Sections sections) {
    for (size_t i = 0; i < sections.conditions.count; i++) {
        PUSH(sections.constraints.lines, sections.constraints.count, sections.conditions.lines[i]);
    }
    SpecReader reader = new_reader(spec->path);
    reader.spec->spelling = spec->spelling;
    reader.only_certain = true;
    Error error = read_sections(&reader, sections.layout, sections.constraints);
    return error == NULL ? reader.spec : NULL;
}

static Error read_spec(SpecReader *reader, const char *text) {
    Sections sections = {0};
    if (strlen(text) > LARGEST_SPEC) {
        return keep_format("the file is larger than %d bytes", LARGEST_SPEC);
    }
    TRY(split_sections(reader, text, &sections));
    TRY(read_sections(reader, sections.layout, sections.constraints));
    Spec *spec = reader->spec;
    for (const Variable *at = spec->variables; at < spec->variables + spec->variable_count; at++) {
        if (at->is_unlimited) {
            reader->line.number = at->line;
            add_doubt(
                reader, DOUBT_GUESSED,
                keep_format("%s may be over %d (no bound is given)", at->name, CERTAIN_ITEMS));
        }
    }
    if (spec_doubts(spec, DOUBT_GUESSED).count > 0 && !sections.never_certain) {
        spec->certain = certain_part(spec, sections);
    }
    return NULL;
}

Error spec_parse_unfinished(const char *text, const char *path, const Spec **spec) {
    SpecReader reader = new_reader(path);
    Error error = read_spec(&reader, text);
    *spec = reader.spec;
    return error == NULL ? NULL : keep_format("%s:%d: %s", path, reader.line.number, error);
}

const Variable *spec_unbounded(const Spec *spec) {
    const Wide largest = wide_power(10, MOST_DIGITS);
    for (size_t i = 0; i < spec->variable_count; i++) {
        const Variable *variable = &spec->variables[i];
        if (variable->role < ROLE_INDEX &&
            (variable->range.low < -largest || variable->range.high > largest)) {
            return variable;
        }
    }
    return NULL;
}

Error spec_parse(const char *text, const char *path, const Spec **spec) {
    TRY(spec_parse_unfinished(text, path, spec));
    const Variable *open = spec_unbounded(*spec);
    if (open == NULL) {
        return NULL;
    }
    return keep_format(
        "%s:%d: %s has no %s bound; add a constraint such as '1 <= %s <= 100'%s", path, open->line,
        open->name, open->range.high > UNBOUNDED / 4 ? "upper" : "lower", open->name,
        open->role == ROLE_GIVEN ? keep_format(" or '%s consists of a-z'", open->name) : "");
}

Strings spec_doubts(const Spec *spec, DoubtKind kind) {
    Strings texts = {0};
    for (size_t i = 0; i < spec->doubt_count; i++) {
        if (spec->doubts[i].kind == kind) {
            strings_add(&texts, spec->doubts[i].text);
        }
    }
    return texts;
}

const Doubt *input_guess(const Spec *spec, const Text *input) {
    InputError error = {0};
    if (spec->certain != NULL) {
        Content content = {.spec = spec->certain};
        const bool certain =
            content_scan(&content, input, &error) && content_check(&content, &error);
        content_free(&content);
        text_free(&error.reason);
        if (certain) {
            return NULL;
        }
    }
    const Doubt *guess = NULL;
    for (size_t i = 0; i < spec->doubt_count; i++) {
        const Doubt *doubt = &spec->doubts[i];
        if (doubt->kind == DOUBT_GUESSED && (guess == NULL || doubt->line == error.broken.number)) {
            guess = doubt;
        }
    }
    return guess;
}
