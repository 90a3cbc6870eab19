/* Reads one line of a layout: its values, its lists and the signs between them. */
#include "spec/reader.h"

void add_piece(Scope *scope, Piece piece) {
    PUSH(scope->pieces, scope->piece_count, piece);
}

Error declare_name(SpecReader *reader, Name name) {
    const Name *old = find_declared(reader, name.text);
    if (old != NULL &&
        (old->option == NULL || reader->option == NULL || old->option == reader->option)) {
        return keep_format("the name %s is taken; each value has one of its own", name.text);
    }
    name.option = reader->option;
    PUSH(reader->names, reader->name_count, name);
    return NULL;
}

Error add_given(SpecReader *reader, Scope *scope, Name name) {
    TRY(add_variable(reader, scope, ROLE_GIVEN, name.text, &name.variable));
    add_piece(scope, (Piece){PIECE_VALUE, .variable = name.variable});
    return declare_name(reader, name);
}

Error add_list_scope(SpecReader *reader, Scope **scope, const char *length_name) {
    Scope *parent = *scope;
    Variable *length;
    TRY(add_variable(reader, parent, ROLE_LENGTH, length_name, &length));
    TRY(add_scope(reader, parent, length, scope));
    add_piece(parent, (Piece){PIECE_LIST, .scope = *scope});
    return NULL;
}

Error set_count(SpecReader *reader, Scope *list, const Expression *count) {
    Scope *common;
    TRY(common_scope(reader, count->uses | list->length->bit, &common));
    if (common != list->parent || count->decimals > 0 || has_offset(count) ||
        (count->uses & reader->spec->sums) != 0) {
        return "a count is made of whole numbers that come before it, outside other lists";
    }
    list->count = count;
    return add_clause(reader, expression_of(list->length), EQUAL_TO, count);
}

void set_ending(Scope *list, Ending ending) {
    list->ending = ending;
    list->one_by_one |= ending != ENDS_WITH_LINE;
    list->length->is_open = true;
    list->length->range.high = MOST_ITEMS;
}

Error read_dimensions(SpecReader *reader, Scope **scope, Name *name) {
    static const char *const subscripts[MOST_DIMENSIONS] = {"", "_i", "_ij", "_ijk"};
    const bool is_argument = reader->spec->spelling != SPELLING_TEXT;
    while (take_words(reader, "[")) {
        if (name->dimensions == (is_argument ? MOST_DIMENSIONS : 1)) {
            return is_argument ? "lists are nested too deeply"
                               : "write a grid as rows, such as 'repeat H: A_1 ... A_W'";
        }
        TRY(add_list_scope(reader, scope,
                           keep_format("|%s%s|", name->text, subscripts[name->dimensions])));
        name->lists[name->dimensions++] = *scope;
        if (take_words(reader, "]")) {
            if (!is_argument) {
                set_ending(*scope, ENDS_WITH_LINE);
            }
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

bool is_layout_sign(const char *at) {
    return ispunct((unsigned char)*at) && strchr("\"'_", *at) == NULL && !starts_with(at, "...");
}

/* A run of punctuation; NULL when something else comes next. */
static const char *take_signs(SpecReader *reader) {
    peek_next(reader);
    const char *start = reader->cursor.at;
    while (is_layout_sign(reader->cursor.at)) {
        reader->cursor.at++;
    }
    return reader->cursor.at > start ? keep_bytes(start, (size_t)(reader->cursor.at - start))
                                     : NULL;
}

bool touches_last(SpecReader *reader) {
    peek_next(reader);
    return reader->cursor.at > reader->cursor.start &&
           !isblank((unsigned char)reader->cursor.at[-1]);
}

void add_stop(const SpecReader *reader, const Variable *variable, char sign) {
    reader->spec->variables[variable->id].stops = keep_format("%s%c", variable->stops, sign);
}

/* The sign that may follow the first value of a list, with the blanks around it. */
static void read_separator(SpecReader *reader, Scope *list) {
    const Piece no_blank = {.kind = PIECE_NO_BLANK};
    const bool touches = touches_last(reader);
    const char *sign = take_signs(reader);
    if (sign == NULL) {
        return;
    }
    if (touches) {
        PUSH(list->separator, list->separator_count, no_blank);
    }
    PUSH(list->separator, list->separator_count, ((Piece){PIECE_WORD, .text = sign}));
    if (touches_last(reader)) {
        PUSH(list->separator, list->separator_count, no_blank);
    }
    add_stop(reader, list->pieces->variable, *sign);
}

/* Passes the " A_2 ..." of a list, if that comes next. */
static bool take_dots(SpecReader *reader, const char *stem) {
    SpecReader ahead = *reader;
    for (take_signs(&ahead); !take_words(&ahead, "..."); take_signs(&ahead)) {
        const char *next = take_name(&ahead);
        if (next == NULL || !starts_with(next, stem)) {
            return false;
        }
    }
    reader->cursor = ahead.cursor;
    return true;
}

/* Of the "N" or "{N-1}" at `at`. */
static size_t last_index_length(const char *at) {
    size_t length = 0;
    for (int open = 0;
         at[length] != '\0' && (open > 0 || strchr(" \t,;:)]}>", at[length]) == NULL);) {
        open += (strchr("({", at[length]) != NULL) - (strchr(")}", at[length]) != NULL);
        length++;
        if (open == 0 && *at == '{') {
            break;
        }
    }
    return length;
}

/* After the dots: the last value, which gives the count. Without it the list is open. */
static Error read_last_value(SpecReader *reader, Scope *list, const char *stem) {
    SpecReader ahead = *reader;
    if (list->separator_count > 0) {
        take_words(&ahead, separator_sign(list));
    }
    if (!isalnum((unsigned char)peek_next(&ahead))) {
        set_ending(list, ENDS_WITH_LINE);
        return NULL;
    }
    if (!cursor_take(&ahead.cursor, stem)) {
        return expected_here(&ahead, keep_format("the last value, such as %sN,", stem));
    }
    const size_t length = last_index_length(ahead.cursor.at);
    reader->cursor = cursor_of(keep_bytes(ahead.cursor.at, length), NULL);
    const Expression *count;
    TRY(read_expression(reader, &count));
    if (peek_next(reader) != '\0') {
        return expected_here(reader, "a blank");
    }
    reader->cursor = ahead.cursor;
    reader->cursor.at += length;
    if (list->first_index != 1) {
        count = expression_apply(range_add, count, expression_constant(1 - list->first_index));
    }
    return set_count(reader, list, count);
}

/* Reads the rest of "A_1 A_2 ... A_N", whose first word has been passed. If something else follows,
 * `found` stays false and nothing is passed. */
static Error read_dotted(SpecReader *reader, Scope *scope, const char *word, bool *found) {
    const char *bar = strrchr(word, '_');
    if (bar == NULL || !is_digits(bar + 1) || strlen(bar) > 2) {
        return NULL;
    }
    const char *stem = keep_bytes(word, (size_t)(bar + 1 - word));
    SpecReader after_first = *reader;
    *found = take_dots(reader, stem);
    if (!*found) {
        return NULL;
    }
    Name name = {.text = keep_bytes(word, (size_t)(bar - word)), .dimensions = 1};
    TRY(add_list_scope(reader, &scope, keep_format("|%s|", name.text)));
    name.lists[0] = scope;
    scope->first_index = bar[1] - '0';
    TRY(add_given(reader, scope, name));
    read_separator(&after_first, scope);
    return read_last_value(reader, scope, stem);
}

/* A quoted word, a number or signs; NULL when something else comes next. */
static const char *take_fixed(SpecReader *reader) {
    const char *quoted = take_quoted(reader);
    const size_t digits = strspn(reader->cursor.at, "0123456789");
    if (quoted != NULL || digits == 0) {
        return quoted != NULL ? quoted : take_signs(reader);
    }
    reader->cursor.at += digits;
    return keep_bytes(reader->cursor.at - digits, digits);
}

/* The variable of a value or a list, or NULL. */
static const Variable *value_of_piece(const Piece *piece) {
    return piece->kind == PIECE_LIST ? piece->scope->pieces->variable : piece->variable;
}

static Error read_named(SpecReader *reader, Scope *scope) {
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
    return add_given(reader, scope, name);
}

/* `last` is the piece before it in the same line, or else a PIECE_LINE_END. */
static Error read_item(SpecReader *reader, Scope *scope, Piece last) {
    const bool touches = last.kind != PIECE_LINE_END && touches_last(reader);
    const bool after_open_list = last.kind == PIECE_LIST && last.scope->ending != ENDS_BY_COUNT;
    const char *fixed = take_fixed(reader);
    if (fixed != NULL && (*fixed == '\0' || strpbrk(fixed, " \t") != NULL)) {
        return "quotes hold one word";
    }
    if (after_open_list &&
        (fixed == NULL || *fixed == '-' || strchr(value_of_piece(&last)->stops, *fixed) != NULL)) {
        return "a list without a count ends with its line, or at a sign of its own other than -";
    }
    if (touches && (fixed != NULL || last.kind == PIECE_WORD)) {
        add_piece(scope, (Piece){.kind = PIECE_NO_BLANK});
    }
    if (fixed == NULL) {
        return read_named(reader, scope);
    }
    if ((touches || after_open_list) && value_of_piece(&last) != NULL) {
        add_stop(reader, value_of_piece(&last), *fixed);
    }
    add_piece(scope, (Piece){PIECE_WORD, .text = fixed});
    return NULL;
}

Error read_layout_row(SpecReader *reader, Scope *scope) {
    const bool is_empty = peek_next(reader) == '"' && same_string(reader->cursor.at, "\"\"");
    Piece last = {.kind = PIECE_LINE_END};
    while (!is_empty && peek_next(reader) != '\0') {
        TRY(read_item(reader, scope, last));
        last = scope->pieces[scope->piece_count - 1];
    }
    add_piece(scope, (Piece){.kind = PIECE_LINE_END});
    return NULL;
}

/* Whether a reader would take the sign for more of the value. */
static bool runs_on(const Variable *variable, char sign) {
    if (variable->letters != NULL) {
        return strchr(variable->letters->letter->alphabet, sign) != NULL;
    }
    if (variable->words.count > 0) {
        return variable->role != ROLE_KIND && strchr(joined(variable->words, ""), sign) != NULL;
    }
    return isdigit((unsigned char)sign) || (sign == '.' && variable->decimals > 0);
}

/* Whether a blank may come straight after a value. */
static bool blank_follows(const Variable *variable) {
    const Scope *scope = variable->scope;
    const bool is_list = scope->piece_count == 1;
    if (is_list && (scope->separator_count == 0 || scope->separator->kind != PIECE_NO_BLANK)) {
        return true;
    }
    const Piece *piece = is_list ? scope->parent->pieces : scope->pieces;
    while (is_list ? piece->scope != scope : piece->variable != variable) {
        piece++;
    }
    return piece[1].kind != PIECE_LINE_END && piece[1].kind != PIECE_NO_BLANK;
}

Error check_value_ends(SpecReader *reader) {
    const Spec *spec = reader->spec;
    for (const Variable *at = spec->variables; at < spec->variables + spec->variable_count; at++) {
        const char *name = at->letters != NULL ? at->letters->letter->name : at->name;
        reader->line.number = at->line;
        for (const char *sign = at->stops; *sign != '\0'; sign++) {
            if (runs_on(at, *sign)) {
                return keep_format("the '%c' after %s could be a part of it", *sign, name);
            }
        }
        if (is_free_text(spec, at) && blank_follows(at)) {
            return keep_format("%s may hold blanks, so it ends its line, or a sign follows it",
                               name);
        }
    }
    return NULL;
}
