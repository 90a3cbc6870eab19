/* From the values of an input to its text. */
#include "spec/internal.h"

typedef struct {
    const Content *content;
    Spelling spelling;
    Text *text;
    bool after_value; /* the next value is not the first in its line or its brackets */
    size_t enough;    /* no further item is written once the text is longer than this */
} InputWriter;

static void write_pieces(InputWriter *writer, const Piece *pieces, size_t count, size_t item);

static void write_item(InputWriter *writer, const Scope *scope, size_t item) {
    write_pieces(writer, scope->pieces, scope->piece_count, item);
}

static void separate(InputWriter *writer) {
    if (writer->after_value && writer->spelling != SPELLING_TEXT) {
        text_put_char(writer->text, ',');
    }
    if (writer->after_value && writer->spelling != SPELLING_LEETCODE) {
        text_put_char(writer->text, ' ');
    }
    writer->after_value = true;
}

static void write_bracket(InputWriter *writer, PieceKind kind) {
    if (writer->spelling == SPELLING_TEXT) {
        return;
    }
    if (kind == PIECE_OPEN) {
        separate(writer);
    }
    const char *pair = writer->spelling == SPELLING_TOPCODER ? "{}" : "[]";
    text_put_char(writer->text, pair[kind == PIECE_CLOSE]);
    writer->after_value = kind == PIECE_CLOSE;
}

static void write_letter(const InputWriter *writer, char letter) {
    if (writer->spelling != SPELLING_TEXT && (letter == '"' || letter == '\\')) {
        text_put_char(writer->text, '\\');
    }
    text_put_char(writer->text, letter);
}

static void write_number(Text *text, const Variable *variable, Wide value) {
    if (variable->width > 0 && value < 0) {
        text_put_char(text, '-');
        value = -value;
    }
    for (int digits = variable->width - 1;
         digits > 0 && value < wide_power(10, digits + variable->decimals); digits--) {
        text_put_char(text, '0');
    }
    wide_put(text, value, variable->decimals);
}

static void write_value(InputWriter *writer, const Variable *variable, size_t item) {
    const Wide value = writer->content->values[variable->id][item];
    separate(writer);
    if (variable->letters == NULL && variable->words.count == 0) {
        write_number(writer->text, variable, value);
        return;
    }
    const bool quoted =
        writer->spelling != SPELLING_TEXT && (variable->letters != NULL || variable->quoted);
    if (quoted) {
        text_put_char(writer->text, '"');
    }
    if (variable->letters != NULL) {
        const Variable *letter = variable->letters->letter;
        const Items letters = content_list(writer->content, variable->letters, item);
        for (size_t i = 0; i < letters.count; i++) {
            write_letter(writer,
                         letter->alphabet[content_values(writer->content, letter, letters)[i]]);
        }
    } else {
        for (const char *at = variable->words.items[value]; *at != '\0'; at++) {
            write_letter(writer, *at);
        }
    }
    if (quoted) {
        text_put_char(writer->text, '"');
    }
}

/* In level order, with nulls. Where the tree would end before all nodes are written, a leaf gets a
 * child; so any values of `branches` give a tree of all the nodes. */
static void write_binary_tree(InputWriter *writer, Items nodes) {
    const Wide *branches = content_values(writer->content, nodes.scope->branches, nodes);
    write_item(writer, nodes.scope, nodes.first);
    for (size_t parent = 0, next = 1; next < nodes.count; parent++) {
        const Wide children =
            branches[parent] == 0 && parent + 1 == next ? 1 + (Wide)(next % 2) : branches[parent];
        for (int side = 1; side <= 2 && next < nodes.count; side++) {
            if ((children & side) != 0) {
                write_item(writer, nodes.scope, nodes.first + next++);
            } else {
                separate(writer);
                text_put(writer->text, "null");
            }
        }
    }
}

static void write_list(InputWriter *writer, Items items) {
    const Scope *scope = items.scope;
    write_bracket(writer, PIECE_OPEN);
    if (scope->branches != NULL && items.count > 0) {
        write_binary_tree(writer, items);
    } else {
        for (size_t i = 0; i < items.count && writer->text->length <= writer->enough; i++) {
            if (i > 0 && scope->separator_count > 0) {
                write_pieces(writer, scope->separator, scope->separator_count, 0);
            }
            write_item(writer, scope, items.first + i);
        }
    }
    write_bracket(writer, PIECE_CLOSE);
    if (scope->ending == ENDS_AT_SENTINEL) {
        text_put(writer->text, scope->sentinel);
        text_put_char(writer->text, '\n');
    }
}

static void write_name(InputWriter *writer, const char *name) {
    if (writer->spelling == SPELLING_LEETCODE) {
        text_printf(writer->text, "%s%s = ", writer->after_value ? ", " : "", name);
    } else if (writer->after_value) {
        text_put_char(writer->text, '\n');
    }
    writer->after_value = false;
}

static void write_pieces(InputWriter *writer, const Piece *pieces, size_t count, size_t item) {
    for (const Piece *piece = pieces; piece < pieces + count; piece++) {
        switch (piece->kind) {
        case PIECE_VALUE:
            write_value(writer, piece->variable, item);
            break;
        case PIECE_LIST:
        case PIECE_OPTION:
            if (piece[1].kind == PIECE_NO_BLANK) { /* even an empty list has a blank before it */
                separate(writer);
                writer->after_value = false;
            }
            write_list(writer, content_list(writer->content, piece->scope, item));
            break;
        case PIECE_WORD:
            separate(writer);
            text_put(writer->text, piece->text);
            break;
        case PIECE_NO_BLANK:
            writer->after_value = false;
            break;
        case PIECE_LINE_END:
            text_put_char(writer->text, '\n');
            writer->after_value = false;
            break;
        case PIECE_NAME:
            write_name(writer, piece->text);
            break;
        default:
            write_bracket(writer, piece->kind);
        }
    }
}

void content_write(const Content *content, Text *text) {
    InputWriter writer = {content, content->spec->spelling, text, false, SIZE_MAX};
    write_item(&writer, content->spec->scopes, 0);
    text_end_line(text);
}

bool looks_like_end(const Content *content, Items items, size_t position, Text *scratch) {
    const Scope *scope = items.scope;
    const bool is_last = scope->ending == ENDS_WITH_INPUT && position + 1 == items.count;
    if (!is_last && scope->ending != ENDS_AT_SENTINEL) {
        return false;
    }
    /* Each digit of a sentinel may be written with decimals. */
    const size_t enough = is_last ? SIZE_MAX : (strlen(scope->sentinel) + 1) * MOST_DIGITS;
    InputWriter writer = {content, SPELLING_TEXT, scratch, false, enough};
    text_cut(scratch, 0);
    write_item(&writer, scope, items.first + position);
    const char *start = text_string(scratch);
    if (is_last) {
        return start[strspn(start, "\n")] == '\0';
    }
    return *start == '\0' || after_sentinel(start, scope->sentinel) != NULL;
}
