/* Reads arithmetic as pages write it: 2*10^5, 2e5, N(N-1)/2, min(N, 100), |S|, sum(N). */
#include "spec/reader.h"

/* NOLINTBEGIN(clang-analyzer-core.NullDereference,clang-analyzer-core.CallAndMessage):
 * the analyzer supposes that keep_format may give NULL, and so takes an error for a success. */

/* The i of the first list that the line names. */
static Error read_index(SpecReader *reader, const Expression **result) {
    SpecReader ahead = *reader;
    reader_start(&ahead, reader->line);
    for (Reference reference; find_reference(&ahead, &reference);) {
        const Variable *variable = referenced_variable(reader, reference);
        if (variable != NULL && strlen(reference.subscripts) == 1 && variable->scope->depth > 0) {
            return index_of(reader, variable->scope, result);
        }
    }
    return "i needs a value of a list beside it, as in P_i < i";
}

/* Replaces the expression, which messages call `text`, with its sum over the innermost list. */
static Error replace_with_sum(SpecReader *reader, const char *text, const Expression **result) {
    const Expression *added = *result;
    Scope *list;
    TRY(common_scope(reader, added->uses, &list));
    if (list == NULL || list->parent == NULL || list->is_option) {
        return keep_format("%s is not in a list, so it has no sum", text);
    }
    if (has_offset(added)) {
        return "a sum or a count takes the values at one position, not neighbours";
    }
    const Variable *term = added->variable;
    if (term == NULL) {
        Variable *defined;
        TRY(add_variable(reader, list, ROLE_TERM, text, &defined));
        defined->definition = added;
        defined->decimals = added->decimals;
        TRY(add_clause(reader, expression_of(defined), EQUAL_TO, added));
        term = defined;
    }
    for (VariableSet sums = reader->spec->sums; sums != 0;) {
        const Variable *old = &reader->spec->variables[variables_take(&sums)];
        if (old->term == term) {
            *result = expression_of(old);
            return NULL;
        }
    }
    Variable *sum;
    TRY(add_variable(reader, list->parent, ROLE_SUM, keep_format("sum(%s)", text), &sum));
    sum->term = term;
    sum->decimals = term->decimals;
    reader->spec->sums |= sum->bit;
    *result = expression_of(sum);
    return NULL;
}

static Error read_sum(SpecReader *reader, const Expression **result) {
    const char *start = reader->cursor.at;
    TRY(read_expression(reader, result));
    TRY(replace_with_sum(reader, keep_bytes(start, (size_t)(reader->cursor.at - start)), result));
    return require_words(reader, ")");
}

Error read_value(SpecReader *reader, const Variable *variable, const Expression **result) {
    if (variable->alphabet == NULL && variable->words.count == 0) {
        return read_expression(reader, result);
    }
    const char *word = take_quoted(reader);
    if (word == NULL) {
        word = cursor_take_until(&reader->cursor, " )");
    }
    for (Wide value = 0; value <= variable->range.high; value++) {
        if (same_string(word, variable->alphabet != NULL ? keep_bytes(variable->alphabet + value, 1)
                                                         : variable->words.items[value])) {
            *result = expression_constant(value);
            return NULL;
        }
    }
    return keep_format("%s is never '%.30s'", variable->name, word);
}

/* count(S, "#") is a sum of ones and zeros, over all the lists within a test. */
static Error read_count(SpecReader *reader, const Expression **result) {
    Reference reference;
    TRY(read_reference(reader, &reference));
    const Name *name = reference.name;
    if (name->variable == NULL) {
        return "tuples cannot be counted";
    }
    TRY(require_words(reader, ","));
    const Variable *variable =
        name->variable->letters != NULL ? name->variable->letters->letter : name->variable;
    *result = NULL;
    TRY(read_value(reader, variable, result));
    const Expression *match = *result;
    const Expression *distance = expression_apply(range_distance, expression_of(variable), match);
    *result = expression_apply(range_max, expression_constant(0),
                               expression_apply(range_subtract, expression_constant(1), distance));
    if (variable->decimals > 0) {
        return "decimals cannot be counted";
    }
    const Scope *list = variable->scope;
    const size_t first_new = reader->spec->variable_count;
    do {
        TRY(replace_with_sum(reader, "matches", result));
        list = list->parent;
    } while (list->parent != NULL && list != reader->spec->tests);
    for (size_t i = first_new; i < reader->spec->variable_count; i++) {
        reader->spec->variables[i].name = keep_format("the count in %s", name->text);
        reader->spec->variables[i].counted = variable;
        reader->spec->variables[i].match = match;
    }
    return require_words(reader, ")");
}

/* The length that |A| stands for; NULL if A is a number. */
static const Variable *length_of(Reference reference) {
    const Name *name = reference.name;
    const size_t depth = strlen(reference.subscripts);
    if (depth < name->dimensions) {
        return name->lists[depth]->length;
    }
    return name->variable != NULL && name->variable->letters != NULL ? name->variable : NULL;
}

/* After the first bar: a length, or else a magnitude. */
static Error read_bars(SpecReader *reader, const Expression **result) {
    const char *start = reader->cursor.at;
    Reference reference;
    if (read_reference(reader, &reference) == NULL && take_words(reader, "|") &&
        length_of(reference) != NULL) {
        *result = expression_at(length_of(reference), reference);
        return NULL;
    }
    reader->cursor.at = start;
    TRY(read_expression(reader, result));
    *result = expression_apply(range_distance, *result, expression_constant(0));
    return require_words(reader, "|");
}

static Error read_min_or_max(SpecReader *reader, Arithmetic *apply, const Expression **result) {
    reader->in_arguments++;
    TRY(read_expression(reader, result));
    TRY(require_words(reader, ","));
    do {
        const Expression *next;
        TRY(read_expression(reader, &next));
        *result = expression_apply(apply, *result, next);
    } while (take_words(reader, ","));
    reader->in_arguments--;
    return require_words(reader, ")");
}

static Error read_name(SpecReader *reader, const Expression **result) {
    Reference reference;
    TRY(read_reference(reader, &reference));
    const Name *name = reference.name;
    const Variable *variable = name->variable;
    if (reference.offset != 0 && strlen(reference.subscripts) < name->dimensions) {
        return "in a grid, neighbours lie along a row, as in A_{i,j+1}";
    }
    if (variable == NULL || variable->letters != NULL) {
        return keep_format("%s is not a number; its length is |%s|", name->text, name->text);
    }
    if (variable->words.count > 0) {
        return keep_format("%s is one of some words, so it cannot be calculated with", name->text);
    }
    *result = expression_at(variable, reference);
    return NULL;
}

static Error read_primary(SpecReader *reader, const Expression **result) {
    if (isdigit((unsigned char)peek_next(reader))) {
        return read_number(reader, result);
    }
    if (take_words(reader, "|")) {
        return read_bars(reader, result);
    }
    if (take_words(reader, "min(")) {
        return read_min_or_max(reader, range_min, result);
    }
    if (take_words(reader, "max(")) {
        return read_min_or_max(reader, range_max, result);
    }
    if (take_words(reader, "sum(")) {
        return read_sum(reader, result);
    }
    if (take_words(reader, "count(")) {
        return read_count(reader, result);
    }
    if (take_words(reader, "(") || take_words(reader, "{")) {
        const char *closing = reader->cursor.at[-1] == '(' ? ")" : "}";
        TRY(read_expression(reader, result));
        return require_words(reader, closing);
    }
    if (*reader->cursor.at == 'i' && find_declared(reader, "i") == NULL &&
        take_words(reader, "i")) {
        return read_index(reader, result);
    }
    return read_name(reader, result);
}

static Error read_factor(SpecReader *reader, const Expression **result) {
    const Expression *operand;
    if (take_words(reader, "-")) {
        TRY(read_factor(reader, &operand));
        *result = expression_apply(range_subtract, expression_constant(0), operand);
        return NULL;
    }
    TRY(read_primary(reader, result));
    const char *end = reader->cursor.at;
    if (!take_words(reader, "^")) {
        reader->cursor.at = end;
        return NULL;
    }
    TRY(read_factor(reader, &operand));
    if ((*result)->decimals + operand->decimals > 0 || operand->constant < 0) {
        return "a power takes whole numbers, and no negative exponent; write 0.001 for 10^-3";
    }
    *result = expression_apply(range_power, *result, operand);
    return NULL;
}

/* A factor that touches the one before multiplies it, as in N(N-1). */
static Error read_product(SpecReader *reader, const Expression **result) {
    TRY(read_factor(reader, result));
    for (;;) {
        const bool touching =
            *reader->cursor.at == '(' || isalpha((unsigned char)*reader->cursor.at);
        Arithmetic *apply = range_multiply;
        if (!touching && !take_words(reader, "*")) {
            if (!cursor_take_one(&reader->cursor, "/%")) {
                return NULL;
            }
            apply = reader->cursor.at[-1] == '/' ? range_divide : range_remainder;
        }
        const Expression *operand;
        TRY(read_factor(reader, &operand));
        if (apply != range_multiply && operand->uses == 0 &&
            (operand->constant == 0 || operand->decimals > 0)) {
            return "a divisor is a whole number other than 0";
        }
        *result = expression_apply(apply, *result, operand);
    }
}

Error read_expression(SpecReader *reader, const Expression **result) {
    TRY(read_product(reader, result));
    while (take_words(reader, "+") || take_words(reader, "-")) {
        Arithmetic *apply = reader->cursor.at[-1] == '+' ? range_add : range_subtract;
        const Expression *operand;
        TRY(read_product(reader, &operand));
        *result = expression_apply(apply, *result, operand);
    }
    if (wide_magnitude((*result)->constant) > wide_power(10, MOST_DIGITS) ||
        (*result)->decimals > MOST_DIGITS) {
        return keep_format(
            "a number has at most %d digits; describe a longer one as a string of 0-9",
            MOST_DIGITS);
    }
    return NULL;
}

/* NOLINTEND(clang-analyzer-core.NullDereference,clang-analyzer-core.CallAndMessage) */
