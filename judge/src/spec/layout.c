/* Reads the Input section: the lines of an input, or the arguments of a function. */
#include "spec/reader.h"

static void add_piece(Scope *scope, Piece piece) {
    PUSH(scope->pieces, scope->piece_count, piece);
}

static Error declare(SpecReader *reader, Name name) {
    const Name *old = find_declared(reader, name.text);
    if (old != NULL &&
        (old->option == NULL || reader->option == NULL || old->option == reader->option)) {
        return keep_format("the name %s is taken; each value has one of its own", name.text);
    }
    name.option = reader->option;
    PUSH(reader->names, reader->name_count, name);
    return NULL;
}

static Error add_value(SpecReader *reader, Scope *scope, Name name) {
    TRY(add_variable(reader, scope, ROLE_GIVEN, name.text, &name.variable));
    add_piece(scope, (Piece){PIECE_VALUE, .variable = name.variable});
    return declare(reader, name);
}

/* Adds a list to `*scope`, which becomes that list. */
static Error add_list(SpecReader *reader, Scope **scope, const char *length_name) {
    Scope *parent = *scope;
    Variable *length;
    TRY(add_variable(reader, parent, ROLE_LENGTH, length_name, &length));
    TRY(add_scope(reader, parent, length, scope));
    add_piece(parent, (Piece){PIECE_LIST, .scope = *scope});
    return NULL;
}

static Error set_count(SpecReader *reader, Scope *list, const Expression *count) {
    Scope *common;
    TRY(common_scope(reader, count->uses | list->length->bit, &common));
    if (common != list->parent || count->decimals > 0 || (count->uses & reader->spec->sums) != 0) {
        return "a count is made of whole numbers that come before it, outside other lists";
    }
    list->count = count;
    return add_clause(reader, expression_of(list->length), EQUAL_TO, count);
}

/* After a name: [N], [N][M], or for an argument also []. */
static Error read_dimensions(SpecReader *reader, Scope **scope, Name *name) {
    static const char *const subscripts[MOST_DIMENSIONS] = {"", "_i", "_ij", "_ijk"};
    const bool is_argument = reader->spec->spelling != SPELLING_TEXT;
    while (take_words(reader, "[")) {
        if (name->dimensions == (is_argument ? MOST_DIMENSIONS : 1)) {
            return is_argument ? "lists are nested too deeply"
                               : "write a grid as rows, such as 'repeat H: A_1 ... A_W'";
        }
        TRY(add_list(reader, scope,
                     keep_format("|%s%s|", name->text, subscripts[name->dimensions])));
        name->lists[name->dimensions++] = *scope;
        if (is_argument && take_words(reader, "]")) {
            continue;
        }
        SpecReader ahead = *reader;
        const char *word = take_name(&ahead);
        if (word != NULL && peek_next(&ahead) == ']') {
            TRY(add_alias(reader, word, (*scope)->length));
        }
        const Expression *count;
        TRY(read_expression(reader, &count));
        TRY(set_count(reader, *scope, count));
        TRY(require_words(reader, "]"));
    }
    return NULL;
}

/* Reads the rest of "A_1 A_2 ... A_N", whose first word has been passed. If something else follows,
 * `found` stays false and nothing is passed. */
static Error read_dotted(SpecReader *reader, Scope *scope, const char *word, bool *found) {
    const char *bar = strrchr(word, '_');
    if (bar == NULL || !is_digits(bar + 1) || strlen(bar) > 2) {
        return NULL;
    }
    const char *stem = keep_bytes(word, (size_t)(bar + 1 - word));
    SpecReader ahead = *reader;
    while (!take_words(&ahead, "...")) {
        const char *next = take_name(&ahead);
        if (next == NULL || !starts_with(next, stem)) {
            return NULL;
        }
    }
    *found = true;
    peek_next(&ahead);
    if (!starts_with(ahead.cursor.at, stem)) {
        return expected_here(&ahead, keep_format("the last value, such as %sN,", stem));
    }
    const char *last = ahead.cursor.at + strlen(stem);
    const size_t length =
        *last == '{' ? strcspn(last, "}") + (strchr(last, '}') != NULL) : strcspn(last, " \t");
    const Expression *count;
    reader->cursor = cursor_of(keep_bytes(last, length), NULL);
    TRY(read_expression(reader, &count));
    if (peek_next(reader) != '\0') {
        return expected_here(reader, "a blank");
    }
    reader->cursor = ahead.cursor;
    reader->cursor.at = last + length;
    Name name = {.text = keep_bytes(word, (size_t)(bar - word)), .dimensions = 1};
    TRY(add_list(reader, &scope, keep_format("|%s|", name.text)));
    name.lists[0] = scope;
    scope->first_index = bar[1] - '0';
    if (scope->first_index != 1) {
        count = expression_apply(range_add, count, expression_constant(1 - scope->first_index));
    }
    TRY(set_count(reader, scope, count));
    return add_value(reader, scope, name);
}

static Error read_item(SpecReader *reader, Scope *scope) {
    const char *fixed = take_quoted(reader);
    const size_t digits = strspn(reader->cursor.at, "0123456789");
    if (fixed == NULL && digits > 0) {
        fixed = keep_bytes(reader->cursor.at, digits);
        reader->cursor.at += digits;
    }
    if (fixed != NULL) {
        add_piece(scope, (Piece){PIECE_WORD, .text = fixed});
        return *fixed == '\0' || strpbrk(fixed, " \t") != NULL ? "quotes hold one word" : NULL;
    }
    Name name = {.text = take_name(reader)};
    if (name.text == NULL) {
        return starts_with(reader->cursor.at, "...")
                   ? "write a list as 'A_1 ... A_N', and rows as 'repeat N: x y'"
                   : expected_here(reader, "a name");
    }
    bool dotted = false;
    TRY(read_dotted(reader, scope, name.text, &dotted));
    if (dotted) {
        return NULL;
    }
    TRY(read_dimensions(reader, &scope, &name));
    return add_value(reader, scope, name);
}

static Error read_row(SpecReader *reader, Scope *scope) {
    const bool is_empty = same_string(reader->line.text, "\"\"");
    while (!is_empty && peek_next(reader) != '\0') {
        TRY(read_item(reader, scope));
    }
    add_piece(scope, (Piece){.kind = PIECE_LINE_END});
    return NULL;
}

static bool has_indented_line(const SpecReader *reader, int indent) {
    return reader->next < reader->end && reader->next->indent > indent;
}

static Error read_options(SpecReader *reader, Scope *scope) {
    const int indent = reader->line.indent;
    Variable *kind;
    TRY(add_variable(reader, scope, ROLE_KIND, "the kind", &kind));
    kind->range = (Range){0, -1};
    if (find_declared(reader, "kind") == NULL) {
        TRY(declare(reader, (Name){.text = "kind", .variable = kind}));
    }
    take_words(reader, ":");
    if (peek_next(reader) != '\0' || !has_indented_line(reader, indent)) {
        return "the kinds follow 'one of' on indented lines";
    }
    while (has_indented_line(reader, indent)) {
        Scope *option;
        reader_start(reader, *reader->next++);
        TRY(add_scope(reader, scope, kind, &option));
        option->is_option = true;
        option->option = ++kind->range.high;
        add_piece(scope, (Piece){PIECE_OPTION, .scope = option});
        reader->option = option;
        TRY(read_row(reader, option));
        reader->option = NULL;
        const Piece *tag = option->pieces;
        if (tag->kind != PIECE_WORD || strings_contain(kind->words, tag->text)) {
            return "each kind starts with a number or a quoted word of its own";
        }
        strings_add(&kind->words, tag->text);
    }
    return NULL;
}

static Error read_statement(SpecReader *reader, Scope *scope) {
    const int indent = reader->line.indent;
    if (take_words(reader, "one of")) {
        return read_options(reader, scope);
    }
    const bool tests = take_words(reader, "tests");
    if (!tests && !take_words(reader, "repeat")) {
        return read_row(reader, scope);
    }
    const Expression *count;
    TRY(read_expression(reader, &count));
    if (tests &&
        (scope->parent != NULL || reader->spec->tests != NULL || count->variable == NULL)) {
        return "'tests' stands once, outside any 'repeat', with the name of their number";
    }
    TRY(add_list(reader, &scope, tests ? "the number of tests" : "the number of rows"));
    TRY(set_count(reader, scope, count));
    if (tests) {
        reader->spec->tests = scope;
    }
    take_words(reader, ":");
    if (peek_next(reader) != '\0') {
        return read_statement(reader, scope);
    }
    if (!has_indented_line(reader, indent)) {
        return "what is repeated follows after a colon, or on indented lines";
    }
    while (has_indented_line(reader, indent)) {
        reader_start(reader, *reader->next++);
        TRY(read_statement(reader, scope));
    }
    return NULL;
}

/* k, nums[n], grid[m][n] or edges[] = [u, v] */
static Error read_argument(SpecReader *reader, Scope *scope) {
    Name name = {.text = take_name(reader)};
    if (name.text == NULL) {
        return expected_here(reader, "the name of an argument");
    }
    add_piece(scope, (Piece){PIECE_NAME, .text = name.text});
    const Name *old = find_declared(reader, name.text);
    if (old != NULL && old->variable != NULL && old->variable->role == ROLE_ALIAS) {
        old->variable->role = ROLE_GIVEN; /* an earlier argument used it as its length */
        add_piece(scope, (Piece){PIECE_VALUE, .variable = old->variable});
        return NULL;
    }
    TRY(read_dimensions(reader, &scope, &name));
    if (!take_words(reader, "=")) {
        return add_value(reader, scope, name);
    }
    TRY(declare(reader, name));
    TRY(require_words(reader, "["));
    add_piece(scope, (Piece){.kind = PIECE_OPEN});
    do {
        const Name part = {.text = take_name(reader)};
        if (part.text == NULL) {
            return expected_here(reader, "a name");
        }
        TRY(add_value(reader, scope, part));
    } while (take_words(reader, ","));
    add_piece(scope, (Piece){.kind = PIECE_CLOSE});
    return require_words(reader, "]");
}

static Error read_arguments(SpecReader *reader) {
    do {
        TRY(read_argument(reader, reader->spec->scopes));
    } while (take_words(reader, ","));
    return peek_next(reader) == '\0' ? NULL : expected_here(reader, "a comma");
}

Error read_layout(SpecReader *reader) {
    while (reader->next < reader->end) {
        reader_start(reader, *reader->next++);
        if (reader->spec->spelling == SPELLING_TEXT) {
            TRY(read_statement(reader, reader->spec->scopes));
        } else {
            TRY(read_arguments(reader));
        }
    }
    return NULL;
}
