/* The expressions that name, read and pick the values of a layout, in C, C++ or Python. */
#include "spec/coder.h"

static bool is_text_value(const Variable *variable) {
    return variable->letters != NULL || variable->words.count > 0;
}

const char *call_code(const Coder *coder, const char *function, const char *arguments) {
    return keep_format("%s%s(%s)", in_language(coder, "kit_", "", ""), function, arguments);
}

const char *string_code(const char *string) {
    static const char *const escapes[][2] = {
        {"\\", "\\\\"}, {"\"", "\\\""}, {"\t", "\\t"}, {"\r", "\\r"}, {"\n", "\\n"}};
    for (size_t i = 0; i < COUNT(escapes); i++) {
        string = replaced(string, escapes[i][0], escapes[i][1]);
    }
    return keep_format("\"%s\"", string);
}

const char *identifier_of(const Variable *variable) {
    static const char taken[] =
        " and answer argc argv as auto break case char class const def default del do double else "
        "end float for from given goto if in input int is lambda len line long match max min new "
        "not or out output pass pick position put range re read register reject return short "
        "signed size static str string struct switch sys take text this try vector void while ";
    const char *name = variable->letters != NULL ? variable->letters->letter->name : variable->name;
    if (variable->role == ROLE_KIND) {
        name = "kind";
    } else if (*name == '|') {
        name = keep_format("%s_count", replaced(name, "|", ""));
    } else if (strchr(name, ' ') != NULL) {
        name = keep_format("row_count%zu", variable->id);
    }
    const bool is_taken = strstr(taken, keep_format(" %s ", name)) != NULL;
    return keep_format("%s%s", replaced(name, "'", "_"), is_taken ? "_" : "");
}

const char *type_code(const Coder *coder, const Variable *variable) {
    if (is_text_value(variable)) {
        return in_language(coder, "char *", "string", "str");
    }
    if (variable->decimals > 0) {
        return in_language(coder, "double", "double", "float");
    }
    const char *whole = variable->range.high > INT64_MAX ? "long double" : "long long";
    return in_language(coder, whole, whole, "int");
}

size_t dimensions_of(const Coder *coder, const Scope *scope) {
    size_t count = 0;
    for (; scope != coder->base && scope->parent != NULL; scope = scope->parent) {
        count += !scope->is_option;
    }
    return count;
}

const char *place_code(const Coder *coder, const Variable *variable, size_t levels) {
    const char *place = identifier_of(variable);
    for (size_t i = 1; i <= levels; i++) {
        place = keep_format("%s%s", place,
                            in_language(coder, keep_format("[i%zu_]", i), ".back()", "[-1]"));
    }
    return place;
}

static const char *number_code(const Coder *coder, Wide value, int decimals) {
    Text text = {0};
    const bool is_whole = decimals == 0;
    if (coder->language == CODE_IN_C && is_whole) { /* kit.h picks a long long */
        value = range_clamp((Range){-INT64_MAX, INT64_MAX}, value);
    }
    wide_put(&text, value, decimals);
    if (coder->language == CODE_IN_CPP && is_whole) {
        text_put(&text, wide_magnitude(value) > INT64_MAX ? ".0L" : "LL");
    }
    return text_keep(&text);
}

const char *expression_code(const Coder *coder, const Expression *expression) {
    static const struct {
        Arithmetic *apply;
        const char *functions[3]; /* by language */
        const char *between;
    } forms[] = {{range_add, {"", "", ""}, " + "},
                 {range_subtract, {"", "", ""}, " - "},
                 {range_multiply, {"", "", ""}, " * "},
                 {range_divide, {"", "", ""}, " / "},
                 {range_remainder, {"", "", ""}, " % "},
                 {range_power, {"kit_power", "(long long)powl", "pow"}, ", "},
                 {range_min, {"kit_min", "min", "min"}, ", "},
                 {range_max, {"kit_max", "max", "max"}, ", "},
                 {range_distance, {"llabs", "abs", "abs"}, " - "}};
    const Variable *variable = expression->variable;
    if (variable != NULL) {
        const char *value = place_code(coder, variable, dimensions_of(coder, variable->scope));
        if (variable->letters == NULL) {
            return value;
        }
        return keep_format(
            "%s(%s)", in_language(coder, "(long long)strlen", "(long long)size", "len"), value);
    }
    for (size_t i = 0; i < COUNT(forms); i++) {
        if (forms[i].apply == expression->apply) {
            const bool floors = coder->language == CODE_IN_PYTHON && forms[i].apply == range_divide;
            return keep_format("%s(%s%s%s)", forms[i].functions[coder->language],
                               expression_code(coder, expression->left),
                               floors ? " // " : forms[i].between,
                               expression_code(coder, expression->right));
        }
    }
    return number_code(coder, expression->constant, 0);
}

const char *reading_code(const Coder *coder, const Variable *variable) {
    const char *type = type_code(coder, variable);
    const char *blanks = is_free_text(coder->spec, variable) ? "\r\n" : " \t\r\n";
    const char *ends = string_code(keep_format("%s%s", blanks, variable->stops));
    const bool has_own_end = *variable->stops != '\0' || is_free_text(coder->spec, variable);
    if (coder->language == CODE_IN_PYTHON) {
        const char *word = keep_format("read(%s)", has_own_end ? ends : "");
        return is_text_value(variable) ? word : keep_format("%s(%s)", type, word);
    }
    if (coder->language == CODE_IN_CPP && !coder->by_lines) {
        return keep_format("read<%s>()", type);
    }
    const bool is_long_long = same_string(type, "long long");
    if (coder->language == CODE_IN_CPP) {
        const char *word = keep_format("read_until(%s)", ends);
        return is_text_value(variable)
                   ? word
                   : keep_format("%s(%s)", is_long_long ? "stoll" : "stold", word);
    }
    if (is_text_value(variable)) {
        return has_own_end ? keep_format("kit_scan(kit_input(), %s)", ends) : "kit_read_word()";
    }
    return is_long_long ? "kit_read()" : "kit_read_real()";
}

/* The other side of a clause that bounds the variable by whole values which come before it; else
 * NULL. */
static const Expression *earlier_bound(const Coder *coder, const Clause *clause,
                                       const Variable *variable, bool upper) {
    const bool on_left = clause->left->variable == variable;
    const Expression *other = on_left ? clause->right : clause->left;
    const bool bounds_it =
        (on_left || clause->right->variable == variable) && clause->otherwise == NULL;
    const bool at_that_end =
        clause->relation == EQUAL_TO || (clause->relation != OTHER_THAN && on_left == upper);
    const VariableSet usable = coder->written & ~variable->scope->parallel;
    const bool is_known = other->uses != 0 && (other->uses & ~usable) == 0 && other->decimals == 0;
    return bounds_it && at_that_end && is_known ? other : NULL;
}

/* The variable's range, without an end at which its row could be taken for the sentinel. */
static Range picked_range(const Variable *variable) {
    const Scope *scope = variable->scope;
    Range range = variable->range;
    if (variable->is_unlimited) {
        range.high = range_clamp(range, USUAL_ITEMS);
    }
    if (scope->ending == ENDS_AT_SENTINEL && scope->pieces->variable == variable &&
        !is_text_value(variable)) {
        range.low += range.low < range.high && range.low == strtoll(scope->sentinel, NULL, 10);
    }
    return range;
}

static const char *bound_code(const Coder *coder, const Variable *variable, bool upper) {
    const Range range = picked_range(variable);
    const char *bound = number_code(coder, upper ? range.high : range.low, variable->decimals);
    for (size_t i = 0; i < coder->spec->clause_count && variable->decimals == 0; i++) {
        const Clause *clause = &coder->spec->clauses[i];
        const Expression *other = earlier_bound(coder, clause, variable, upper);
        if (other != NULL) {
            const char *gap = upper ? " - 1" : " + 1";
            const char *both = keep_format("%s, %s%s", bound, expression_code(coder, other),
                                           clause->relation == LESS_THAN ? gap : "");
            bound = call_code(coder, upper ? "min" : "max", both);
        }
    }
    return bound;
}

const char *picking_code(const Coder *coder, const Variable *variable) {
    if (variable->words.count > 0) {
        return call_code(coder, "pick_word", string_code(joined(variable->words, " ")));
    }
    const bool is_real = coder->language == CODE_IN_C && variable->decimals > 0;
    const char *bounds = keep_format("%s, %s", bound_code(coder, variable, false),
                                     bound_code(coder, variable, true));
    const char *number = call_code(coder, is_real ? "pick_real" : "pick", bounds);
    if (variable->letters == NULL) {
        return number;
    }
    const char *letters = replaced(variable->letters->letter->alphabet, " ", "");
    return call_code(coder, "pick_string", keep_format("%s, %s", string_code(letters), number));
}
