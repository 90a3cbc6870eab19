/* Reads the Constraints section, and the comparisons in it. */
#include "spec/reader.h"

/* Empty unless the line starts with such a list. */
static NameList read_name_list(SpecReader *reader) {
    NameList subjects = {.as_tuple = take_words(reader, "(")};
    do {
        const Name *name = NULL;
        const char *subscripts;
        read_reference(reader, &name, &subscripts);
        if (name == NULL || subjects.count == MOST_LISTED) {
            return (NameList){0};
        }
        subjects.names[subjects.count++] = name;
    } while (take_words(reader, ","));
    return !subjects.as_tuple || take_words(reader, ")") ? subjects : (NameList){0};
}

typedef struct {
    const Expression *items[MOST_LISTED];
    size_t count;
} Operands;

static Error read_side(SpecReader *reader, Operands *side) {
    side->count = 0;
    do {
        if (side->count == MOST_LISTED) {
            return "too many commas for one line";
        }
        TRY(read_expression(reader, &side->items[side->count++]));
    } while (take_words(reader, ","));
    return NULL;
}

/* `n = |S|` gives a length a name. */
static Error read_alias(SpecReader *reader) {
    SpecReader ahead = *reader;
    const char *word = take_name(&ahead);
    const Expression *length;
    if (word == NULL || !(take_words(&ahead, "==") || take_words(&ahead, "=")) ||
        peek_next(&ahead) != '|' || read_expression(&ahead, &length) != NULL ||
        length->variable == NULL) {
        return NULL;
    }
    return add_alias(reader, word, &reader->spec->variables[length->variable->id]);
}

static Error read_comparisons(SpecReader *reader) {
    static const struct {
        const char *sign;
        Relation relation;
        bool mirrored;
    } signs[] = {{"<=", AT_MOST, false},   {">=", AT_MOST, true},   {"<", LESS_THAN, false},
                 {">", LESS_THAN, true},   {"==", EQUAL_TO, false}, {"=", EQUAL_TO, false},
                 {"!=", OTHER_THAN, false}};
    Operands left;
    Operands right;
    TRY(read_alias(reader));
    TRY(read_side(reader, &left));
    do {
        size_t sign = 0;
        while (!take_words(reader, signs[sign].sign)) {
            if (++sign == COUNT(signs)) {
                return expected_here(reader, "<=, <, =, !=, 'is' or 'consists of'");
            }
        }
        TRY(read_side(reader, &right));
        for (size_t i = 0; i < left.count * right.count; i++) {
            const Expression *pair[] = {left.items[i / right.count], right.items[i % right.count]};
            TRY(add_clause(reader, pair[signs[sign].mirrored], signs[sign].relation,
                           pair[!signs[sign].mirrored]));
        }
        left = right;
    } while (peek_next(reader) != '\0');
    return NULL;
}

/* A name's type decides what the other lines mean, so all lines are read for types first. */
typedef enum { PASS_TYPES, PASS_CLAUSES } ConstraintPass;

static Error read_constraint(SpecReader *reader, SpecLine line, ConstraintPass pass) {
    reader_start(reader, line);
    const NameList subjects = read_name_list(reader);
    TypeMaker *make = take_type(reader);
    const bool gives_type = subjects.count > 0 && make != NULL;
    if (gives_type != (pass == PASS_TYPES)) {
        return NULL;
    }
    if (gives_type) {
        const char *details = reader->cursor.at;
        for (size_t i = 0; i < subjects.count; i++) {
            TRY(apply_type(reader, subjects.names[i]->text, make, details));
        }
    } else if (subjects.count > 0 && (take_words(reader, "is") || take_words(reader, "are"))) {
        TRY(read_property(reader, &subjects));
    } else {
        reader_start(reader, line);
        TRY(read_comparisons(reader));
    }
    return peek_next(reader) == '\0' ? NULL : expected_here(reader, "the end of the line");
}

/* A line applies to every value of that name, so it is read again for each option. */
Error read_constraints(SpecReader *reader, Section section) {
    const Spec *spec = reader->spec;
    for (size_t i = 0; i < section.count; i++) {
        TRY(read_constraint(reader, section.lines[i], PASS_TYPES));
    }
    for (size_t i = 0; i < section.count; i++) {
        reader->option = NULL;
        TRY(read_constraint(reader, section.lines[i], PASS_CLAUSES));
        for (size_t k = 1; k < spec->scope_count; k++) {
            if (spec->scopes[k].is_option) {
                reader->option = &spec->scopes[k];
                TRY(read_constraint(reader, section.lines[i], PASS_CLAUSES));
            }
        }
    }
    return NULL;
}
