/* Reads the Constraints section, and the comparisons in it. */
#include "spec/reader.h"

/* Empty unless the line starts with such a list. */
static NameList read_name_list(SpecReader *reader) {
    NameList subjects = {.as_tuple = take_words(reader, "(")};
    do {
        Reference reference;
        if (read_reference(reader, &reference) != NULL || subjects.count == MOST_LISTED) {
            return (NameList){0};
        }
        subjects.names[subjects.count++] = reference.name;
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

/* All of them must hold. */
typedef struct {
    Comparison *items;
    size_t count;
} Comparisons;

/* False if no sign of a comparison comes next. */
static bool take_relation(SpecReader *reader, Relation *relation, bool *mirrored) {
    static const struct {
        const char *sign;
        Relation relation;
        bool mirrored;
    } signs[] = {{"<=", AT_MOST, false},   {">=", AT_MOST, true},   {"<", LESS_THAN, false},
                 {">", LESS_THAN, true},   {"==", EQUAL_TO, false}, {"=", EQUAL_TO, false},
                 {"!=", OTHER_THAN, false}};
    for (size_t i = 0; i < COUNT(signs); i++) {
        if (take_words(reader, signs[i].sign)) {
            *relation = signs[i].relation;
            *mirrored = signs[i].mirrored;
            return true;
        }
    }
    return false;
}

/* 1 <= a, b < N */
static Error read_chain(SpecReader *reader, Comparisons *all) {
    Operands left;
    Operands right;
    Relation relation;
    bool mirrored;
    const size_t before = all->count;
    TRY(read_side(reader, &left));
    for (; take_relation(reader, &relation, &mirrored); left = right) {
        TRY(read_side(reader, &right));
        for (size_t i = 0; i < left.count * right.count; i++) {
            const Expression *pair[] = {left.items[i / right.count], right.items[i % right.count]};
            PUSH(all->items, all->count, ((Comparison){pair[mirrored], relation, pair[!mirrored]}));
        }
    }
    return all->count > before ? NULL
                               : expected_here(reader, "<=, <, =, !=, 'is' or 'consists of'");
}

/* Passes a word's name or a string's S_i, if one comes next; else gives NULL. */
static const Expression *take_symbol(SpecReader *reader) {
    SpecReader ahead = *reader;
    Reference reference;
    const Variable *variable =
        read_reference(&ahead, &reference) == NULL ? referenced_variable(reader, reference) : NULL;
    if (variable == NULL || (variable->alphabet == NULL && variable->words.count == 0)) {
        return NULL;
    }
    reader->cursor = ahead.cursor;
    return expression_at(variable, reference);
}

static const char *choices_of(const Variable *symbol) {
    return symbol->alphabet != NULL ? symbol->alphabet : joined(symbol->words, "\n");
}

/* The rest of c = "L", or of S_i != S_{i+1}. */
static Error read_symbol_comparison(SpecReader *reader, const Expression *left, Comparisons *all) {
    const char *name = left->variable->name;
    Comparison comparison = {.left = left};
    bool mirrored;
    if (!take_relation(reader, &comparison.relation, &mirrored) || comparison.relation < EQUAL_TO) {
        return keep_format("%s is a word or a letter, so it is compared with = or != only", name);
    }
    comparison.right = take_symbol(reader);
    if (comparison.right == NULL) {
        TRY(read_value(reader, left->variable, &comparison.right));
    } else if (!same_string(choices_of(left->variable), choices_of(comparison.right->variable))) {
        return keep_format("%s is compared with something that has other letters or words", name);
    }
    PUSH(all->items, all->count, comparison);
    return NULL;
}

/* One of them must hold in full. */
typedef struct {
    Comparisons items[MOST_ALTERNATIVES];
    size_t count;
} Choices;

/* Comparisons with "and" and "or" between them. */
static Error read_choices(SpecReader *reader, Choices *choices) {
    do {
        if (choices->count == MOST_ALTERNATIVES) {
            return "too many alternatives for one line";
        }
        Comparisons *all = &choices->items[choices->count++];
        do {
            const Expression *symbol = take_symbol(reader);
            TRY(symbol != NULL ? read_symbol_comparison(reader, symbol, all)
                               : read_chain(reader, all));
        } while (take_words(reader, "and"));
    } while (take_words(reader, "or"));
    return NULL;
}

static Comparison negated(Comparison comparison) {
    static const Relation opposites[] = {[AT_MOST] = LESS_THAN,
                                         [LESS_THAN] = AT_MOST,
                                         [EQUAL_TO] = OTHER_THAN,
                                         [OTHER_THAN] = EQUAL_TO};
    return (Comparison){comparison.right, opposites[comparison.relation], comparison.left};
}

/* Where the condition holds, one of the choices does. That takes a clause for each way of picking
 * one comparison from every choice. */
static Error add_implication(SpecReader *reader, Comparisons condition, const Choices *choices) {
    size_t ways = 1;
    for (size_t i = 0; i < choices->count; i++) {
        ways = MIN(ways * choices->items[i].count, (size_t)MOST_CLAUSES + 1);
    }
    if (ways > MOST_CLAUSES) {
        return keep_format("more than %d comparisons", MOST_CLAUSES);
    }
    if (condition.count + choices->count > MOST_ALTERNATIVES) {
        return "too many alternatives for one line";
    }
    for (size_t way = 0; way < ways; way++) {
        Alternatives alternatives = {0};
        for (size_t i = 0, rest = way; i < choices->count; rest /= choices->items[i++].count) {
            const Comparisons *choice = &choices->items[i];
            alternatives.items[alternatives.count++] = choice->items[rest % choice->count];
        }
        for (size_t i = 0; i < condition.count; i++) {
            alternatives.items[alternatives.count++] = negated(condition.items[i]);
        }
        TRY(add_alternatives(reader, alternatives));
    }
    return NULL;
}

static Error read_comparisons(SpecReader *reader) {
    Choices conditions = {0};
    Choices choices = {0};
    TRY(read_alias(reader));
    if (find_declared(reader, "if") == NULL && take_words(reader, "if")) {
        TRY(read_choices(reader, &conditions));
        TRY(require_words(reader, "then"));
    }
    TRY(read_choices(reader, &choices));
    for (size_t i = 0; i < MAX(conditions.count, 1); i++) {
        TRY(add_implication(reader, conditions.items[i], &choices));
    }
    return NULL;
}

/* Unless one of the exceptions holds, the string's letter at that position is not `letter`. */
static Error forbid_letter(SpecReader *reader, const Variable *string, const Expression *position,
                           char letter, Alternatives exceptions) {
    const Variable *letters = string->letters->letter;
    const char *found = strchr(letters->alphabet, letter);
    if (found == NULL) {
        return NULL;
    }
    const Expression *index;
    TRY(index_of(reader, string->letters, &index));
    exceptions.items[exceptions.count++] = (Comparison){
        expression_of(letters), OTHER_THAN, expression_constant(found - letters->alphabet)};
    exceptions.items[exceptions.count++] = (Comparison){index, OTHER_THAN, position};
    return add_alternatives(reader, exceptions);
}

/* A number has none anyway. */
static Error forbid_leading_zeros(SpecReader *reader, const NameList *subjects) {
    for (size_t i = 0; i < subjects->count; i++) {
        const Variable *string = subjects->names[i]->variable;
        if (string != NULL && string->letters != NULL) {
            const Alternatives alone = {{{expression_of(string), EQUAL_TO, expression_constant(1)}},
                                        1};
            TRY(forbid_letter(reader, string, expression_constant(string->letters->first_index),
                              '0', alone));
        }
    }
    return NULL;
}

/* No reader could tell a blank at either end from those around the text. */
static Error forbid_outer_blanks(SpecReader *reader, const Variable *string) {
    Variable *letter = &reader->spec->variables[string->letters->letter->id];
    /* Small inputs take the first few letters, which are to include the blank. */
    const char *others = replaced(letter->alphabet, " ", "");
    letter->alphabet = keep_format("%.1s %s", others, others + (*others != '\0'));
    reader->line =
        (SpecLine){keep_format("%s has no blank at either end", letter->name), letter->line, 0};
    TRY(forbid_letter(reader, string, expression_constant(1), ' ', (Alternatives){0}));
    return forbid_letter(reader, string, expression_of(string), ' ', (Alternatives){0});
}

static bool take_no_leading_zero(SpecReader *reader) {
    SpecReader ahead = *reader;
    const bool found =
        (take_words(&ahead, "has") || take_words(&ahead, "have")) &&
        (take_words(&ahead, "no leading zero") || take_words(&ahead, "no leading zeros"));
    reader->cursor = found ? ahead.cursor : reader->cursor;
    return found;
}

/* A name's type decides what the other lines mean, so all lines are read for types first. */
typedef enum { PASS_TYPES, PASS_CLAUSES } ConstraintPass;

static Error read_constraint(SpecReader *reader, SpecLine line, ConstraintPass pass) {
    reader_start(reader, line);
    const NameList subjects = read_name_list(reader);
    const bool forbids_zeros = subjects.count > 0 && take_no_leading_zero(reader);
    TypeMaker *make = forbids_zeros ? NULL : take_type(reader);
    const bool gives_type = subjects.count > 0 && make != NULL;
    if (gives_type != (pass == PASS_TYPES)) {
        return NULL;
    }
    if (gives_type) {
        const char *details = reader->cursor.at;
        for (size_t i = 0; i < subjects.count; i++) {
            TRY(apply_type(reader, subjects.names[i]->text, make, details));
        }
    } else if (forbids_zeros) {
        TRY(forbid_leading_zeros(reader, &subjects));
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
    TRY(check_value_ends(reader));
    for (size_t i = 0; i < spec->variable_count; i++) {
        if (is_free_text(spec, &spec->variables[i])) {
            TRY(forbid_outer_blanks(reader, &spec->variables[i]));
        }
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
