/* Reads the Input section: what is repeated, the kinds of line, and a function's arguments. */
#include "spec/reader.h"

static bool has_indented_line(const SpecReader *reader, int indent) {
    return reader->next < reader->end && reader->next->indent > indent;
}

static Error read_options(SpecReader *reader, Scope *scope) {
    const int indent = reader->line.indent;
    Variable *kind;
    TRY(add_variable(reader, scope, ROLE_KIND, "the kind", &kind));
    kind->range = (Range){0, -1};
    if (find_declared(reader, "kind") == NULL) {
        TRY(declare_name(reader, (Name){.text = "kind", .variable = kind}));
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
        TRY(read_layout_row(reader, option));
        reader->option = NULL;
        const Piece *tag = option->pieces;
        if (tag->kind != PIECE_WORD || strings_contain(kind->words, tag->text)) {
            return "each kind starts with a number or a quoted word of its own";
        }
        strings_add(&kind->words, tag->text);
        if (tag[1].kind == PIECE_NO_BLANK && tag[2].kind != PIECE_WORD) {
            return "a blank or a sign follows the word that starts a kind";
        }
        if (tag[1].kind == PIECE_NO_BLANK) {
            add_stop(reader, kind, *tag[2].text);
        }
    }
    return NULL;
}

/* After "until": "end", or the line that ends the rows. */
static Error read_ending(SpecReader *reader, Scope *list) {
    list->line = reader->line;
    peek_next(reader);
    if (starts_with(reader->cursor.at, "end") && take_words(reader, "end")) {
        set_ending(list, ENDS_WITH_INPUT);
        return list->depth == 1 ? NULL : "'until end' stands outside any other 'repeat'";
    }
    const char *line = NULL;
    while (peek_next(reader) != '\0' && *reader->cursor.at != ':') {
        const char *blank = line == NULL || touches_last(reader) ? "" : " ";
        const char *part = take_quoted(reader);
        if (part == NULL &&
            (isdigit((unsigned char)*reader->cursor.at) || is_layout_sign(reader->cursor.at))) {
            part = keep_bytes(reader->cursor.at++, 1);
        } else if (part == NULL) {
            line = NULL;
            break;
        }
        line = keep_format("%s%s%s", line != NULL ? line : "", blank, part);
    }
    if (line == NULL) {
        return expected_here(reader, "'end' in lower case, or a last line such as 0 0 or \"END\",");
    }
    set_ending(list, ENDS_AT_SENTINEL);
    list->sentinel = trimmed(line);
    while (strstr(list->sentinel, "  ") != NULL) {
        list->sentinel = replaced(list->sentinel, "  ", " ");
    }
    return NULL;
}

/* What follows "repeat" or "tests": a count, "until ...", or "T until ...". `name` gets that T. */
static Error read_extent(SpecReader *reader, Scope *list, const char **name) {
    SpecReader ahead = *reader;
    *name = take_name(&ahead);
    if (*name != NULL && take_words(&ahead, "until")) {
        reader->cursor = ahead.cursor;
        list->length->name = *name;
        return read_ending(reader, list);
    }
    *name = NULL;
    if (find_declared(reader, "until") == NULL && take_words(reader, "until")) {
        return read_ending(reader, list);
    }
    const Expression *count;
    TRY(read_expression(reader, &count));
    return set_count(reader, list, count);
}

static Error read_statement(SpecReader *reader, Scope *scope);

static Error read_repeated(SpecReader *reader, Scope *list) {
    const int indent = reader->line.indent;
    take_words(reader, ":");
    if (peek_next(reader) != '\0') {
        return read_statement(reader, list);
    }
    if (!has_indented_line(reader, indent)) {
        return "what is repeated follows after a colon, or on indented lines";
    }
    while (has_indented_line(reader, indent)) {
        reader_start(reader, *reader->next++);
        TRY(read_statement(reader, list));
    }
    return NULL;
}

static Error read_statement(SpecReader *reader, Scope *scope) {
    if (take_words(reader, "one of")) {
        return read_options(reader, scope);
    }
    const bool tests = take_words(reader, "tests");
    if (!tests && !take_words(reader, "repeat")) {
        return read_layout_row(reader, scope);
    }
    const char *name;
    TRY(add_list_scope(reader, &scope, tests ? "the number of tests" : "the number of rows"));
    TRY(read_extent(reader, scope, &name));
    if (tests) {
        const bool is_named = scope->count == NULL || scope->count->variable != NULL;
        if (scope->depth > 1 || reader->spec->tests != NULL || !is_named) {
            return "'tests' stands once, outside any 'repeat', with the name of their number or "
                   "with 'until'";
        }
        reader->spec->tests = scope;
    }
    TRY(read_repeated(reader, scope));
    if (scope->ending == ENDS_WITH_INPUT && reader->next < reader->end) {
        reader->line = *reader->next;
        return "nothing can follow the rows of 'until end'";
    }
    return name != NULL ? declare_name(reader, (Name){.text = name, .variable = scope->length})
                        : NULL;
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
        return add_given(reader, scope, name);
    }
    TRY(declare_name(reader, name));
    TRY(require_words(reader, "["));
    add_piece(scope, (Piece){.kind = PIECE_OPEN});
    do {
        const Name part = {.text = take_name(reader)};
        if (part.text == NULL) {
            return expected_here(reader, "a name");
        }
        TRY(add_given(reader, scope, part));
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
