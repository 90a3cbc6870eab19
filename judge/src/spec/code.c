/* From a layout to the statements that read it, or print it, in Python or C++. They call the
 * functions that the files in share/parts/ define. */
#include "spec/internal.h"

typedef struct {
    const Spec *spec;
    CodeRequest request;
    Text *out;
    int indent;
    const Scope *base; /* its variables are plain ones; each list below it adds a dimension */
    VariableSet written;
} Coder;

static void code_line(const Coder *coder, const char *line) {
    text_printf(coder->out, "%*s%s\n", 4 * coder->indent, "", line);
}

static void code_statement(const Coder *coder, const char *statement) {
    code_line(coder, keep_format("%s%s", statement, coder->request.in_python ? "" : ";"));
}

static void open_block(Coder *coder, const char *python, const char *cpp) {
    code_line(coder,
              coder->request.in_python ? keep_format("%s:", python) : keep_format("%s {", cpp));
    coder->indent++;
}

static void close_block(Coder *coder) {
    coder->indent--;
    if (!coder->request.in_python) {
        code_line(coder, "}");
    }
}

static bool is_shown(const Variable *variable) {
    return (variable->role == ROLE_GIVEN && variable->alphabet == NULL) ||
           variable->letters != NULL || variable->role == ROLE_KIND;
}

static const char *identifier(const Variable *variable) {
    static const char taken[] =
        " and answer as auto break case char class const def default del do double else end float "
        "for "
        "from given if in input int is lambda len long max min new not or out output pass pick put "
        "range read register reject return short signed size str string sys this try vector while ";
    const char *name = variable->letters != NULL     ? variable->letters->letter->name
                       : variable->role == ROLE_KIND ? "kind"
                                                     : variable->name;
    return keep_format("%s%s", replaced(name, "'", "_"),
                       strstr(taken, keep_format(" %s ", name)) != NULL ? "_" : "");
}

static size_t dimensions(const Coder *coder, const Scope *scope) {
    size_t count = 0;
    for (; scope != coder->base && scope->parent != NULL; scope = scope->parent) {
        count += !scope->is_option;
    }
    return count;
}

static const char *last_of(const Coder *coder, const Variable *variable, size_t levels) {
    const char *place = identifier(variable);
    for (size_t i = 0; i < levels; i++) {
        place = keep_format("%s%s", place, coder->request.in_python ? "[-1]" : ".back()");
    }
    return place;
}

static const char *type_name(const Variable *variable) {
    if (variable->letters != NULL || variable->words.count > 0) {
        return "string";
    }
    return variable->decimals > 0             ? "double"
           : variable->range.high > INT64_MAX ? "long double"
                                              : "long long";
}

static const char *number_code(Wide value, int decimals, bool in_python) {
    Text text = {0};
    wide_put(&text, value, decimals);
    text_put(&text, in_python || decimals > 0           ? ""
                    : wide_magnitude(value) > INT64_MAX ? ".0L"
                                                        : "LL");
    return text_keep(&text);
}

static const char *expression_code(const Coder *coder, const Expression *expression) {
    static const struct {
        Arithmetic *apply;
        const char *parts[3];
    } forms[] = {
        {range_add, {"(", " + ", ")"}},        {range_subtract, {"(", " - ", ")"}},
        {range_multiply, {"(", " * ", ")"}},   {range_divide, {"(", " / ", ")"}},
        {range_remainder, {"(", " % ", ")"}},  {range_power, {"(long long)powl(", ", ", ")"}},
        {range_min, {"min(", ", ", ")"}},      {range_max, {"max(", ", ", ")"}},
        {range_distance, {"abs(", " - ", ")"}}};
    const bool in_python = coder->request.in_python;
    const Variable *variable = expression->variable;
    if (variable != NULL) {
        const char *value = last_of(coder, variable, dimensions(coder, variable->scope));
        return variable->letters == NULL
                   ? value
                   : keep_format(in_python ? "len(%s)" : "(long long)%s.size()", value);
    }
    for (size_t i = 0; i < COUNT(forms); i++) {
        const char *const *parts = forms[i].parts;
        if (forms[i].apply == expression->apply) {
            return keep_format("%s%s%s%s%s",
                               in_python && forms[i].apply == range_power ? "pow(" : parts[0],
                               expression_code(coder, expression->left),
                               in_python && forms[i].apply == range_divide ? " // " : parts[1],
                               expression_code(coder, expression->right), parts[2]);
        }
    }
    return number_code(expression->constant, 0, in_python);
}

/* One end of its range, with the clauses that bound it by values which come before it. */
static const char *bound_code(const Coder *coder, const Variable *variable, bool upper) {
    const char *bound = number_code(upper ? variable->range.high : variable->range.low,
                                    variable->decimals, coder->request.in_python);
    for (size_t i = 0; i < coder->spec->clause_count && variable->decimals == 0; i++) {
        const Clause *clause = &coder->spec->clauses[i];
        const bool on_left = clause->left->variable == variable;
        const Expression *other = on_left ? clause->right : clause->left;
        if ((on_left || clause->right->variable == variable) && clause->otherwise == NULL &&
            other->uses != 0 && (other->uses & ~coder->written) == 0 &&
            (other->uses & variable->scope->parallel) == 0 && other->decimals == 0 &&
            (clause->relation == EQUAL_TO ||
             (clause->relation != OTHER_THAN && on_left == upper))) {
            const char *code = keep_format("%s%s", expression_code(coder, other),
                                           clause->relation != LESS_THAN ? ""
                                           : upper                       ? " - 1"
                                                                         : " + 1");
            bound = keep_format("%s(%s, %s)", upper ? "min" : "max", bound, code);
        }
    }
    return bound;
}

static const char *string_code(const char *string) {
    return keep_format("\"%s\"", replaced(replaced(string, "\\", "\\\\"), "\"", "\\\""));
}

static const char *value_code(const Coder *coder, const Variable *variable) {
    const char *type = type_name(variable);
    if (!coder->request.prints && coder->request.in_python) {
        return *type == 's' ? "read()" : *type == 'd' ? "float(read())" : "int(read())";
    }
    if (!coder->request.prints) {
        return keep_format("read<%s>()", type);
    }
    if (variable->words.count > 0) {
        return keep_format("put(pick_word(%s))", string_code(joined(variable->words, " ")));
    }
    const char *number = keep_format("pick(%s, %s)", bound_code(coder, variable, false),
                                     bound_code(coder, variable, true));
    return variable->letters != NULL
               ? keep_format("put(pick_string(%s, %s))",
                             string_code(variable->letters->letter->alphabet), number)
               : keep_format("put(%s)", number);
}

/* Declares the variables inside the base; or at the start of an item, gives each that is not read
 * straight into it a new last item. Options may share a name. */
static void make_room(const Coder *coder, const Scope *scope) {
    const bool in_python = coder->request.in_python;
    const size_t levels = dimensions(coder, scope);
    const Scope *tests = coder->spec->tests;
    Strings done = {0};
    for (VariableSet rest = scope->inside & ~scope->own &
                            ~(tests != NULL && scope->parent == NULL ? tests->inside : 0);
         rest != 0;) {
        const Variable *variable = &coder->spec->variables[variables_take(&rest)];
        if (!is_shown(variable) || strings_contain(done, identifier(variable))) {
            continue;
        }
        strings_add(&done, identifier(variable));
        const size_t more = dimensions(coder, variable->scope) - levels;
        const char *type = type_name(variable);
        for (size_t i = 0; i < more; i++) {
            type = keep_format("vector<%s>", type);
        }
        const char *empty = more > 0 ? "[]" : "None";
        if (levels > 0) {
            code_statement(coder, keep_format("%s.%s", last_of(coder, variable, levels - 1),
                                              in_python ? keep_format("append(%s)", empty)
                                                        : "emplace_back()"));
        } else {
            code_statement(coder, in_python ? keep_format("%s = %s", identifier(variable), empty)
                                            : keep_format("%s %s{}", type, identifier(variable)));
        }
    }
}

static void code_value(Coder *coder, const Variable *variable) {
    const bool in_python = coder->request.in_python;
    const size_t levels = dimensions(coder, variable->scope);
    const char *value = value_code(coder, variable);
    if (levels > 0 && !variable->scope->is_option) {
        code_statement(coder, keep_format("%s.%s(%s)", last_of(coder, variable, levels - 1),
                                          in_python ? "append" : "push_back", value));
    } else {
        const bool declares = !in_python && !variable->scope->is_option;
        code_statement(coder,
                       keep_format("%s%s%s = %s", declares ? type_name(variable) : "",
                                   declares ? " " : "", last_of(coder, variable, levels), value));
    }
    coder->written |= variable->bit;
}

static void code_item(Coder *coder, const Scope *scope);

static void code_body(const Coder *coder) {
    for (size_t i = 0; i < coder->request.body.count; i++) {
        code_line(coder, coder->request.body.items[i]);
    }
}

static void code_list(Coder *coder, const Scope *list) {
    const char *count = expression_code(coder, list->count);
    const char *index = keep_format("i%zu_", list->depth);
    const Scope *base = coder->base;
    open_block(coder, keep_format("for _ in range(%s)", count),
               keep_format("for (long long %s = %s; %s > 0; %s--)", index, count, index, index));
    coder->base = list == coder->spec->tests ? list : base;
    make_room(coder, list);
    code_item(coder, list);
    if (list == coder->spec->tests) {
        code_body(coder);
    }
    coder->base = base;
    close_block(coder);
}

static void code_option(Coder *coder, const Scope *option) {
    if (option->option == 0) {
        code_value(coder, option->length);
    }
    const char *condition =
        keep_format("%s == %s", last_of(coder, option->length, dimensions(coder, option)),
                    string_code(option->pieces->text));
    open_block(coder, keep_format("if %s", condition), keep_format("if (%s)", condition));
    const size_t before = coder->out->length;
    code_item(coder, option);
    if (coder->out->length == before && coder->request.in_python) {
        code_line(coder, "pass");
    }
    close_block(coder);
}

static void code_item(Coder *coder, const Scope *scope) {
    for (size_t i = scope->is_option; i < scope->piece_count; i++) {
        const Piece *piece = &scope->pieces[i];
        if (piece->kind == PIECE_VALUE) {
            code_value(coder, piece->variable);
        } else if (piece->kind == PIECE_LIST) {
            code_list(coder, piece->scope);
        } else if (piece->kind == PIECE_OPTION) {
            code_option(coder, piece->scope);
        } else if (piece->kind == PIECE_WORD) {
            code_statement(coder, coder->request.prints
                                      ? keep_format("put(%s)", string_code(piece->text))
                                  : coder->request.in_python ? "read()"
                                                             : "read<string>()");
        } else if (coder->request.prints) {
            code_statement(coder, "end_line()");
        }
    }
}

void spec_write_code(const Spec *spec, CodeRequest request, Text *code) {
    Coder coder = {spec, request, code, request.indent, .base = spec != NULL ? spec->scopes : NULL};
    if (spec != NULL) {
        make_room(&coder, spec->scopes);
        code_item(&coder, spec->scopes);
    }
    if (spec == NULL || spec->tests == NULL) {
        code_body(&coder);
    }
}
