/* From the text of an input to its values, by the layout. */
#include "spec/internal.h"

/* When a scan_ function returns false, the reason is in `error`. A pass_ function gives none. */
typedef struct {
    Content *content;
    Cursor cursor;
    bool is_text;      /* rather than a function's arguments */
    bool after_value;  /* among arguments: a comma comes before the next value */
    Bounds bounds;     /* the last value of each variable */
    bool any_tokens;   /* for layout_end */
    const char *stops; /* of the value that is being read */
    size_t items;
    InputError *error;
    InputPlace wanted; /* for content_locate */
    const char *found;
} Scanner;

/* ---- Single values */

static void put_value(Text *text, const Variable *variable, Wide value) {
    if (variable->alphabet != NULL && value >= 0 && value < (Wide)strlen(variable->alphabet)) {
        text_printf(text, "'%c'", variable->alphabet[value]);
    } else if (value >= 0 && value < (Wide)variable->words.count) {
        text_put(text, variable->words.items[value]);
    } else {
        wide_put(text, value, variable->decimals);
    }
}

void describe_broken(InputError *error, const Spec *spec, VariableSet shown, const Range *ranges,
                     SpecLine line) {
    while (shown != 0) {
        const Variable *variable = &spec->variables[variables_take(&shown)];
        text_printf(&error->reason, "%s = ", variable->name);
        put_value(&error->reason, variable->source != NULL ? variable->source : variable,
                  ranges[variable->id].low);
        text_put(&error->reason, shown != 0 ? ", " : " ");
    }
    text_printf(&error->reason, "breaks '%s' (%s:%d)", line.text, spec->path, line.number);
    error->broken = line;
}

static inline bool is_blank(const Scanner *scanner, char byte) {
    return byte == ' ' || byte == '\t' || byte == '\r' || (byte == '\n' && !scanner->is_text);
}

/* Passes blanks. cursor_peek would cost a call for each of millions of values. */
static inline char next_byte(Scanner *scanner) {
    while (is_blank(scanner, *scanner->cursor.at)) {
        scanner->cursor.at++;
    }
    return *scanner->cursor.at;
}

static inline bool ends_token(const Scanner *scanner, char byte) {
    return byte == '\0' || byte == '\n' || is_blank(scanner, byte) ||
           strchr(scanner->is_text ? scanner->stops : ",]}", byte) != NULL;
}

static size_t token_length(const Scanner *scanner) {
    size_t length = 0;
    while (!ends_token(scanner, scanner->cursor.at[length])) {
        length++;
    }
    return length;
}

/* Always false. */
static bool scan_expected(Scanner *scanner, const char *what, const char *name) {
    Text *reason = &scanner->error->reason;
    if (scanner->any_tokens) {
        return false;
    }
    text_printf(reason, "expected %s%s, found ", what, name);
    if (scanner->cursor.at == scanner->cursor.end) {
        text_put(reason, "the end of the input");
    } else if (*scanner->cursor.at == '\n') {
        text_put(reason, "the end of the line");
    } else {
        text_put_char(reason, '\'');
        escape_line(reason, scanner->cursor.at, MIN(MAX(token_length(scanner), 1), 30));
        text_put_char(reason, '\'');
    }
    return false;
}

static bool pass_sign(Scanner *scanner, const char *signs) {
    next_byte(scanner);
    return cursor_take_one(&scanner->cursor, signs);
}

static inline bool scan_separator(Scanner *scanner) {
    const bool ok = scanner->is_text || !scanner->after_value || pass_sign(scanner, ",");
    scanner->after_value = true;
    next_byte(scanner);
    return ok || scan_expected(scanner, "a comma", "");
}

static bool pass_word(Scanner *scanner, const char *word, bool quoted) {
    const size_t length = strlen(word);
    const char *at = scanner->cursor.at + quoted;
    if ((quoted && *scanner->cursor.at != '"' && *scanner->cursor.at != '\'') ||
        strncmp(at, word, length) != 0 ||
        (quoted ? at[length] != *scanner->cursor.at : !ends_token(scanner, at[length]))) {
        return false;
    }
    scanner->cursor.at = at + length + quoted;
    return true;
}

/* Refuses at once a value that a clause forbids by itself. That way a count that is far too large
 * is reported, rather than the values that are then missing. `start` is where it stands. */
static bool store_value(Scanner *scanner, const Variable *variable, size_t item, Wide value,
                        const char *start) {
    const Spec *spec = scanner->content->spec;
    Range *ranges = scanner->bounds.ranges;
    scanner->content->values[variable->id][item] = value;
    ranges[variable->id] = range_point(value);
    if (variable == scanner->wanted.variable && item == scanner->wanted.item) {
        scanner->found = start;
    }
    if (variable->alias != NULL && variable->alias->role == ROLE_ALIAS &&
        (scanner->bounds.known & variable->alias->bit) == 0) {
        scanner->bounds.known |= variable->alias->bit;
        scanner->content->values[variable->alias->id][0] = value;
    }
    for (size_t i = 0; !range_has(variable->range, value) && i < spec->clause_count; i++) {
        if (spec->clauses[i].uses == variable->bit && !clause_may_hold(&spec->clauses[i], ranges)) {
            describe_broken(scanner->error, spec, variable->bit, ranges, spec->clauses[i].line);
            scanner->cursor.at = start;
            return false;
        }
    }
    return true;
}

static inline bool add_item(Scanner *scanner, Items *items) {
    if (++scanner->items > MOST_ITEMS) {
        text_printf(&scanner->error->reason, "the input has more than %d values", MOST_ITEMS);
        return false;
    }
    content_extend(scanner->content, items->scope, 1);
    items->count++;
    return true;
}

static const char *number_description(const Variable *variable) {
    if (variable->width > 0) {
        return "a number with the padding of ";
    }
    if (variable->decimals == 0) {
        return "a whole number for ";
    }
    return variable->all_decimals ? "a number with exactly the decimals of "
                                  : "a number with no more decimals than those of ";
}

static bool scan_number(Scanner *scanner, const Variable *variable, Wide *value) {
    const bool negative = *scanner->cursor.at == '-';
    const char *digits = scanner->cursor.at + negative;
    *value = 0;
    const char *at = wide_scan(digits, value);
    const int width = MAX(variable->width, 1);
    bool ok = at - digits == width ||
              (at - digits > width && at - digits <= MOST_DIGITS + 1 && *digits != '0');
    if (variable->decimals > 0) {
        const char *places = at + (*at == '.');
        Wide fraction = 0;
        at = wide_scan(places, &fraction);
        const Wide left_out = variable->decimals - (at - places);
        ok = ok && at[-1] != '.' && (variable->all_decimals ? left_out == 0 : left_out >= 0);
        *value = wide_product(*value, wide_power(10, variable->decimals)) +
                 wide_product(fraction, wide_power(10, left_out));
    }
    if (!ok || !ends_token(scanner, *at) || (negative && *value == 0)) {
        return scan_expected(scanner, number_description(variable), variable->name);
    }
    *value = negative ? -*value : *value;
    scanner->cursor.at = at;
    return true;
}

/* Which of the variable's words comes next. */
static bool scan_word(Scanner *scanner, const Variable *variable, Wide *value) {
    const Strings words = variable->words;
    scanner->stops = variable->stops;
    for (size_t i = 0; i < words.count; i++) {
        if (pass_word(scanner, words.items[i], variable->quoted && !scanner->is_text)) {
            *value = (Wide)i;
            return true;
        }
    }
    Text all = {0};
    text_put(&all, words.items[0]);
    for (size_t i = 1; i < words.count; i++) {
        text_printf(&all, "%s%s", i + 1 < words.count ? ", " : " or ", words.items[i]);
    }
    scan_expected(scanner, text_string(&all), "");
    text_free(&all);
    return false;
}

/* Where free text ends: before the blanks at a stop, or at the end of its line. */
static const char *end_of_text(const Scanner *scanner) {
    const char *end = scanner->cursor.at;
    while (*end != '\n' && strchr(scanner->stops, *end) == NULL) {
        end++;
    }
    while (end > scanner->cursor.at && is_blank(scanner, end[-1])) {
        end--;
    }
    return end;
}

static bool scan_string(Scanner *scanner, const Variable *variable, size_t item, Wide *length) {
    Cursor *cursor = &scanner->cursor;
    const Variable *letter = variable->letters->letter;
    const char quote = (char)(scanner->is_text ? '\n' : *cursor->at);
    if (!scanner->is_text && !pass_sign(scanner, "\"'")) {
        return scan_expected(scanner, "a quoted string for ", letter->name);
    }
    const char *end =
        is_free_text(scanner->content->spec, variable) ? end_of_text(scanner) : cursor->end;
    Items letters = content_open(scanner->content, variable->letters, item, 0);
    for (; cursor->at < end && *cursor->at != quote; cursor->at++) {
        if (!scanner->is_text && cursor->at[0] == '\\' && cursor->at[1] != '\0') {
            cursor->at++;
        }
        const char *found = *cursor->at != '\0' ? strchr(letter->alphabet, *cursor->at) : NULL;
        if (found == NULL && scanner->is_text && *cursor->at != '\0' &&
            ends_token(scanner, *cursor->at)) {
            break;
        }
        if (found == NULL) {
            return scan_expected(scanner, "one of the letters ", letter->alphabet);
        }
        if (!add_item(scanner, &letters) ||
            !store_value(scanner, letter, letters.first + letters.count - 1,
                         found - letter->alphabet, cursor->at)) {
            return false;
        }
    }
    *length = (Wide)letters.count;
    if (scanner->is_text) {
        return letters.count > 0 || scan_expected(scanner, "the string ", letter->name);
    }
    return pass_sign(scanner, "\"'") || scan_expected(scanner, "a quote", "");
}

static bool scan_value(Scanner *scanner, const Variable *variable, size_t item) {
    if (!scan_separator(scanner)) {
        return false;
    }
    const char *start = scanner->cursor.at;
    scanner->stops = variable->stops;
    Wide value = 0;
    bool ok;
    if (variable->letters != NULL) {
        ok = scan_string(scanner, variable, item, &value);
    } else if (variable->words.count > 0) {
        ok = scan_word(scanner, variable, &value);
    } else {
        ok = scan_number(scanner, variable, &value);
    }
    if (!ok && scanner->any_tokens && token_length(scanner) > 0) {
        scanner->cursor.at += token_length(scanner);
        value = MOST_ITEMS; /* as a count it cannot fit */
    } else if (!ok) {
        scanner->error->place.variable = variable;
        return false;
    }
    return store_value(scanner, variable, item, value, start);
}

/* ---- The layout */

static bool scan_item(Scanner *scanner, Items items, size_t position);
static bool scan_pieces(Scanner *scanner, const Piece *pieces, size_t count, size_t item);

static bool scan_bracket(Scanner *scanner, PieceKind kind) {
    if (kind == PIECE_CLOSE) {
        scanner->after_value = true;
        return pass_sign(scanner, "]}") || scan_expected(scanner, "the end of the list", "");
    }
    const bool ok = scan_separator(scanner) &&
                    (pass_sign(scanner, "[{") || scan_expected(scanner, "a list", ""));
    scanner->after_value = false;
    return ok;
}

/* A node or a null of a binary tree in level order. `place` is 0 for the root's left child. */
static bool scan_node(Scanner *scanner, Items *nodes, size_t place) {
    const Variable *branches = nodes->scope->branches;
    const char *before = scanner->cursor.at;
    if (nodes->count > 0 && pass_sign(scanner, ",") && next_byte(scanner) == 'n' &&
        pass_word(scanner, "null", false)) {
        return true;
    }
    scanner->cursor.at = before;
    if (nodes->count > 0 && place / 2 >= nodes->count) {
        return scan_expected(scanner, "the end of the tree", "");
    }
    if (!add_item(scanner, nodes)) {
        return false;
    }
    Wide *all = content_values(scanner->content, branches, *nodes);
    const bool ok = scan_item(scanner, *nodes, nodes->count - 1);
    if (nodes->count > 1) {
        all[place / 2] |= 1 + (Wide)(place % 2);
    }
    return ok;
}

static bool scan_bracketed(Scanner *scanner, const Scope *scope, size_t parent) {
    const char *start = scanner->cursor.at + strspn(scanner->cursor.at, ", ");
    Items items = content_open(scanner->content, scope, parent, 0);
    bool ok = scan_bracket(scanner, PIECE_OPEN);
    for (size_t i = 0; ok && next_byte(scanner) != ']' && *scanner->cursor.at != '}'; i++) {
        if (scope->branches != NULL) {
            ok = scan_node(scanner, &items, i - 1);
        } else {
            ok = add_item(scanner, &items) && scan_item(scanner, items, i);
        }
    }
    return ok && scan_bracket(scanner, PIECE_CLOSE) &&
           store_value(scanner, scope->length, parent, (Wide)items.count, start);
}

static inline bool scan_next_item(Scanner *scanner, Items *items) {
    const Scope *scope = items->scope;
    if (items->count > 0 && scope->separator_count > 0 &&
        !scan_pieces(scanner, scope->separator, scope->separator_count, 0)) {
        return false;
    }
    return add_item(scanner, items) && scan_item(scanner, *items, items->count - 1);
}

/* Passes the ".00" of a whole number. */
static const char *after_zero_places(const char *at) {
    const size_t zeros = *at == '.' ? strspn(at + 1, "0") : 0;
    return zeros > 0 && !isdigit((unsigned char)at[1 + zeros]) ? at + 1 + zeros : at;
}

const char *after_sentinel(const char *at, const char *sentinel) {
    at += strspn(at, " \t\r");
    while (*sentinel != '\0') {
        const char wanted = *sentinel++;
        const size_t matched = wanted == ' ' ? strspn(at, " \t") : *at == wanted;
        if (matched == 0) {
            return NULL;
        }
        at += matched;
        if (isdigit((unsigned char)wanted)) {
            at = after_zero_places(at);
            sentinel = after_zero_places(sentinel);
        }
    }
    at += strspn(at, " \t\r");
    return *at == '\0' ? at : *at == '\n' ? at + 1 : NULL;
}

/* Whether a list without a count ends here. A sentinel is passed. */
static bool pass_ending(Scanner *scanner, Items items) {
    const Scope *scope = items.scope;
    const char *at = scanner->cursor.at;
    if (scope->ending == ENDS_AT_SENTINEL) {
        const char *next = after_sentinel(at, scope->sentinel);
        scanner->cursor.at = next != NULL ? next : at;
        return next != NULL;
    }
    if (scope->ending == ENDS_WITH_INPUT) {
        return at[strspn(at, " \t\r\n")] == '\0';
    }
    at += strspn(at, " \t\r");
    if (items.count > 0 && scope->separator_count > 0) {
        return !starts_with(at, separator_sign(scope));
    }
    const char *closing = scope->pieces->variable->stops + (scope->separator_count > 0);
    return *at == '\n' || *at == '\0' || *at == *closing;
}

static bool scan_open(Scanner *scanner, const Scope *scope, size_t parent) {
    const char *start = scanner->cursor.at;
    Items items = content_open(scanner->content, scope, parent, 0);
    while (!pass_ending(scanner, items)) {
        const char *before = scanner->cursor.at;
        if (scope->ending == ENDS_AT_SENTINEL && before[strspn(before, " \t\r\n")] == '\0') {
            scanner->cursor.at += strlen(before);
            return scan_expected(scanner, "the line ", scope->sentinel);
        }
        if (!scan_next_item(scanner, &items)) {
            return false;
        }
        if (scanner->cursor.at == before) {
            return scan_expected(scanner, "the end of the rows", "");
        }
    }
    return store_value(scanner, scope->length, parent, (Wide)items.count, start);
}

/* A list whose length the layout gives, or an option. The first option looks ahead for the kind. */
static bool scan_counted(Scanner *scanner, const Scope *scope, size_t parent) {
    Range *ranges = scanner->bounds.ranges;
    const char *start = scanner->cursor.at;
    Wide length = ranges[scope->length->id].low;
    if (!scope->is_option) {
        length = MAX(expression_range(scope->count, ranges).low, 0);
    } else if (scope->option == 0) {
        next_byte(scanner);
        if (!scan_word(scanner, scope->length, &length)) {
            return false;
        }
        scanner->cursor.at = start;
    }
    bool ok = store_value(scanner, scope->length, parent, length, start);
    Items items = content_open(scanner->content, scope, parent, 0);
    for (size_t i = 0; ok && i < scope_items(scope, MIN(length, MOST_ITEMS + 1)); i++) {
        ok = scan_next_item(scanner, &items);
    }
    return ok;
}

/* What may stand before an argument: a comma, and its name with an equals sign. */
static void pass_name(Scanner *scanner, const char *name) {
    if (scanner->after_value) {
        pass_sign(scanner, ",");
    }
    scanner->after_value = false;
    next_byte(scanner);
    const char *start = scanner->cursor.at;
    if (!cursor_take(&scanner->cursor, name) || !pass_sign(scanner, "=")) {
        scanner->cursor.at = start;
    }
}

static bool scan_fixed(Scanner *scanner, const Piece *word) {
    next_byte(scanner);
    scanner->stops = "";
    const bool found = word[1].kind == PIECE_NO_BLANK ? cursor_take(&scanner->cursor, word->text)
                                                      : pass_word(scanner, word->text, false);
    if (found || !starts_with(scanner->cursor.at, word->text)) {
        return found || scan_expected(scanner, word->text, "");
    }
    return scan_expected(scanner, "a blank after ", word->text);
}

static inline bool scan_piece(Scanner *scanner, const Piece *piece, size_t item) {
    switch (piece->kind) {
    case PIECE_VALUE:
        return scan_value(scanner, piece->variable, item);
    case PIECE_LIST:
    case PIECE_OPTION:
        if (!scanner->is_text) {
            return scan_bracketed(scanner, piece->scope, item);
        }
        if (piece[1].kind == PIECE_NO_BLANK) { /* even an empty list has a blank before it */
            next_byte(scanner);
        }
        return piece->scope->ending == ENDS_BY_COUNT ? scan_counted(scanner, piece->scope, item)
                                                     : scan_open(scanner, piece->scope, item);
    case PIECE_WORD:
        return scan_fixed(scanner, piece);
    case PIECE_NO_BLANK:
        return !is_blank(scanner, *scanner->cursor.at) || scan_expected(scanner, "no blank", "");
    case PIECE_LINE_END:
        return pass_sign(scanner, "\n") || scanner->cursor.at == scanner->cursor.end ||
               scan_expected(scanner, "the end of the line", "");
    case PIECE_NAME:
        pass_name(scanner, piece->text);
        return true;
    default:
        return scan_bracket(scanner, piece->kind);
    }
}

static bool scan_pieces(Scanner *scanner, const Piece *pieces, size_t count, size_t item) {
    for (size_t i = 0; i < count; i++) {
        if (!scan_piece(scanner, &pieces[i], item)) {
            return false;
        }
    }
    return true;
}

static bool scan_item(Scanner *scanner, Items items, size_t position) {
    const Scope *scope = items.scope;
    const size_t item = items.first + position;
    if (scope == scanner->wanted.scope && item == scanner->wanted.item) {
        scanner->found = scanner->cursor.at + strspn(scanner->cursor.at, ", ");
    }
    for (VariableSet rest = scope->own; rest != 0;) {
        const Variable *variable = &scanner->content->spec->variables[variables_take(&rest)];
        scanner->content->values[variable->id][item] = range_clamp(variable->range, 0);
    }
    if (scope->parallel != 0 && scanner->is_text) {
        content_load_parallel(scanner->content, items, position, scanner->bounds.ranges);
    }
    return scan_pieces(scanner, scope->pieces, scope->piece_count, item);
}

static bool scan_all(Scanner *scanner, Content *content, const Text *text) {
    scanner->content = content;
    scanner->stops = "";
    scanner->is_text = content->spec->spelling == SPELLING_TEXT;
    scanner->cursor = cursor_between(text_string(text), text_string(text) + text->length);
    scanner->cursor.at += utf8_mark_length(text_string(text), text->length);
    bounds_start(&scanner->bounds, content->spec);
    if (!scan_item(scanner, content_open(content, content->spec->scopes, 0, 1), 0)) {
        return false;
    }
    if (scanner->any_tokens) {
        return true;
    }
    cursor_skip(&scanner->cursor, " \t\r\n");
    return scanner->cursor.at == scanner->cursor.end ||
           scan_expected(scanner, "the end of the input", "");
}

bool content_scan(Content *content, const Text *text, InputError *error) {
    Scanner scanner = {.error = error};
    const bool ok = scan_all(&scanner, content, text);
    error->offset = (size_t)(scanner.cursor.at - scanner.cursor.start);
    return ok;
}

size_t layout_end(const Spec *spec, const Text *text) {
    Content content = {.spec = spec};
    InputError error = {0};
    Scanner scanner = {.error = &error, .any_tokens = true};
    const bool fits = scan_all(&scanner, &content, text);
    content_free(&content);
    text_free(&error.reason);
    return fits ? (size_t)(scanner.cursor.at - scanner.cursor.start) : SIZE_MAX;
}

size_t content_locate(const Spec *spec, const Text *text, InputPlace place) {
    Content content = {.spec = spec};
    InputError error = {0};
    Scanner scanner = {.error = &error, .wanted = place};
    scan_all(&scanner, &content, text);
    content_free(&content);
    text_free(&error.reason);
    return scanner.found != NULL ? (size_t)(scanner.found - scanner.cursor.start) : text->length;
}
