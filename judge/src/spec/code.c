/* From a layout to the statements that read it, or print it, in C, C++ or Python. */
#include "spec/coder.h"

static void code_line(const Coder *coder, const char *line) {
    text_printf(coder->out, "%*s%s\n", *line != '\0' ? 4 * coder->indent : 0, "", line);
}

static void code_lines(const Coder *coder, Strings lines) {
    for (size_t i = 0; i < lines.count; i++) {
        code_line(coder, lines.items[i]);
    }
}

static void code_statement(const Coder *coder, const char *statement) {
    code_line(coder, keep_format("%s%s", statement, in_language(coder, ";", ";", "")));
}

static void open_block(Coder *coder, const char *keyword, const char *head) {
    const bool in_python = coder->language == CODE_IN_PYTHON;
    code_line(coder, in_python ? keep_format("%s %s:", keyword, head)
                               : keep_format("%s (%s) {", keyword, head));
    coder->indent++;
}

static void close_block(Coder *coder) {
    if (coder->language == CODE_IN_PYTHON && ends_with(text_string(coder->out), ":\n")) {
        code_line(coder, "pass");
    }
    coder->indent--;
    if (coder->language != CODE_IN_PYTHON) {
        code_line(coder, "}");
    }
}

/* ---- Variables */

/* Those of the set that the code keeps. Options may share a name, which then counts once. */
static VariableSet kept_variables(const Spec *spec, VariableSet variables) {
    Strings names = {0};
    VariableSet kept = 0;
    while (variables != 0) {
        const Variable *variable = &spec->variables[variables_take(&variables)];
        const bool is_shown = (variable->role == ROLE_GIVEN && variable->alphabet == NULL) ||
                              variable->letters != NULL || variable->role == ROLE_KIND;
        if ((is_shown || variable->is_open) && !strings_contain(names, identifier_of(variable))) {
            strings_add(&names, identifier_of(variable));
            kept |= variable->bit;
        }
    }
    return kept;
}

static const char *declaration_code(const Coder *coder, const Variable *variable) {
    const char *type = type_code(coder, variable);
    for (size_t i = dimensions_of(coder, variable->scope); i > 0; i--) {
        type = coder->language == CODE_IN_C
                   ? keep_format("%s%s*", type, ends_with(type, "*") ? "" : " ")
                   : keep_format("vector<%s>", type);
    }
    const char *name = identifier_of(variable);
    return coder->language == CODE_IN_PYTHON
               ? name
               : keep_format("%s%s%s", type, ends_with(type, "*") ? "" : " ", name);
}

/* Those of the lists and options in the base. */
static void declare_variables(const Coder *coder) {
    const Spec *spec = coder->spec;
    const VariableSet in_tests =
        spec->tests != NULL && coder->base != spec->tests ? spec->tests->inside : 0;
    for (VariableSet rest =
             kept_variables(spec, coder->base->inside & ~coder->base->own & ~in_tests);
         rest != 0;) {
        const Variable *variable = &spec->variables[variables_take(&rest)];
        const bool is_list = dimensions_of(coder, variable->scope) > 0;
        const char *empty =
            in_language(coder, is_list ? " = NULL" : " = 0", "{}", is_list ? " = []" : " = None");
        code_statement(coder, keep_format("%s%s", declaration_code(coder, variable), empty));
    }
}

/* In C: allocates the list's arrays, for `count` items; or if that is NULL, grows them by one. */
static void allocate_arrays(const Coder *coder, const Scope *list, const char *count) {
    const size_t levels = dimensions_of(coder, list);
    for (VariableSet rest = kept_variables(coder->spec, list->inside); rest != 0;) {
        const char *array =
            place_code(coder, &coder->spec->variables[variables_take(&rest)], levels - 1);
        const char *call = count != NULL ? keep_format("kit_array(%s", count)
                                         : keep_format("kit_grow(%s, i%zu_", array, levels);
        code_statement(coder, keep_format("%s = %s, sizeof *%s)", array, call, array));
    }
}

/* In C++ and Python: gives a new last item to each variable that is not read straight into one. */
static void append_empty_items(const Coder *coder, const Scope *list) {
    const size_t levels = dimensions_of(coder, list);
    for (VariableSet rest = kept_variables(coder->spec, list->inside & ~list->own); rest != 0;) {
        const Variable *variable = &coder->spec->variables[variables_take(&rest)];
        const char *append =
            dimensions_of(coder, variable->scope) > levels ? "append([])" : "append(None)";
        code_statement(coder, keep_format("%s.%s", place_code(coder, variable, levels - 1),
                                          in_language(coder, NULL, "emplace_back()", append)));
    }
}

static void code_store(Coder *coder, const Variable *variable, const char *value) {
    const size_t levels = dimensions_of(coder, variable->scope);
    if (variable->scope->is_option || (levels > 0 && coder->language == CODE_IN_C)) {
        code_statement(coder, keep_format("%s = %s", place_code(coder, variable, levels), value));
    } else if (levels > 0) {
        code_statement(coder, keep_format("%s.%s(%s)", place_code(coder, variable, levels - 1),
                                          in_language(coder, NULL, "push_back", "append"), value));
    } else {
        code_statement(coder, keep_format("%s = %s", declaration_code(coder, variable), value));
    }
    coder->written |= variable->bit;
}

/* ---- The pieces of a line */

static const char *put_word_code(const Coder *coder, const char *word) {
    return call_code(coder, in_language(coder, "put_word", "put", "put"), word);
}

static const char *take_code(const Coder *coder, const char *text) {
    return call_code(coder, "take", string_code(text));
}

/* Prints a number with its padding and all its decimals. */
static void code_formatted(const Coder *coder, const Variable *variable) {
    const char *value = place_code(coder, variable, dimensions_of(coder, variable->scope));
    const int decimals = variable->decimals;
    const char *width =
        variable->width > 0 ? keep_format("0%d", variable->width + decimals + (decimals > 0)) : "";
    const char *kind =
        decimals > 0 ? keep_format(".%df", decimals) : in_language(coder, "lld", "lld", "d");
    if (coder->language == CODE_IN_PYTHON) {
        code_statement(coder, keep_format("put(\"%%%s%s\" %% %s)", width, kind, value));
    } else {
        code_statement(coder, put_word_code(coder, "\"\""));
        code_statement(coder, keep_format("printf(\"%%%s%s\", %s)", width, kind, value));
    }
}

static void code_value(Coder *coder, const Variable *variable) {
    if (!coder->prints) {
        code_store(coder, variable, reading_code(coder, variable));
    } else if (variable->letters != NULL || variable->words.count > 0) {
        code_store(coder, variable, put_word_code(coder, picking_code(coder, variable)));
    } else if (variable->width == 0 && variable->decimals == 0) {
        code_store(coder, variable, call_code(coder, "put", picking_code(coder, variable)));
    } else {
        code_store(coder, variable, picking_code(coder, variable));
        code_formatted(coder, variable);
    }
}

/* A piece that is the same in every input. */
static void code_fixed(const Coder *coder, const Piece *piece) {
    const bool is_word = piece->kind == PIECE_WORD;
    if (coder->prints && piece->kind == PIECE_NO_BLANK) {
        code_statement(coder, in_language(coder, "kit_line_started = 0", "line_started = false",
                                          "no_blank()"));
    } else if (coder->prints) {
        code_statement(coder, is_word ? put_word_code(coder, string_code(piece->text))
                                      : call_code(coder, "end_line", ""));
    } else if (coder->by_lines && piece->kind != PIECE_NO_BLANK) {
        code_statement(coder, take_code(coder, is_word ? piece->text : "\n"));
    } else if (is_word) {
        code_statement(coder, in_language(coder, "kit_read_word()", "read<string>()", "read()"));
    }
}

/* ---- Lists and options */

static void code_item(Coder *coder, const Scope *scope);

/* Holds while a list without a count goes on. It passes `closing`, the piece after the list. */
static const char *goes_on_code(const Coder *coder, const Scope *list, const Piece *closing) {
    const char *has_more = call_code(coder, "has_more", "");
    if (list->ending == ENDS_WITH_INPUT) {
        return has_more;
    }
    const char *end = closing->kind == PIECE_WORD ? closing->text : "\n";
    if (list->ending == ENDS_AT_SENTINEL) {
        end = keep_format("%s\n", list->sentinel);
    }
    return keep_format("%s%s %s %s", in_language(coder, "!", "!", "not "), take_code(coder, end),
                       in_language(coder, "&&", "&&", "and"), has_more);
}

/* Over `count` items; or if that is NULL, for as long as `goes_on` holds. */
static void open_loop(Coder *coder, const char *index, const char *count, const char *goes_on) {
    if (coder->language != CODE_IN_PYTHON) {
        const char *condition = count != NULL ? keep_format("%s < %s", index, count) : goes_on;
        open_block(coder, "for",
                   keep_format("long long %s = 0; %s; %s++", index, condition, index));
    } else if (count != NULL) {
        open_block(coder, "for", keep_format("%s in range(%s)", index, count));
    } else {
        open_block(coder, "while", goes_on);
    }
}

/* The number of items, or NULL if only reading them shows it. */
static const char *start_count(Coder *coder, const Scope *list) {
    if (list->count != NULL) {
        return expression_code(coder, list->count);
    }
    code_store(coder, list->length, coder->prints ? picking_code(coder, list->length) : "0");
    return coder->prints ? expression_code(coder, &(Expression){.variable = list->length}) : NULL;
}

static void code_separator(Coder *coder, const Scope *list, const char *index) {
    if (coder->prints) {
        open_block(coder, "if", keep_format("%s > 0", index));
    }
    for (size_t i = 0; i < list->separator_count; i++) {
        code_fixed(coder, &list->separator[i]);
    }
    if (coder->prints) {
        close_block(coder);
    }
}

static void code_list(Coder *coder, const Scope *list, const Piece *closing) {
    const Scope *base = coder->base;
    const char *count = start_count(coder, list);
    const bool is_tests = list == coder->spec->tests;
    const char *length = expression_code(coder, &(Expression){.variable = list->length});
    const char *index = is_tests ? "test_" : keep_format("i%zu_", dimensions_of(coder, list));
    if (coder->language == CODE_IN_C && !is_tests && count != NULL) {
        allocate_arrays(coder, list, count);
    }
    open_loop(coder, index, count, count == NULL ? goes_on_code(coder, list, closing) : NULL);
    if (count == NULL) {
        code_statement(coder, keep_format("%s += 1", length));
    }
    if (is_tests) {
        coder->base = list;
        declare_variables(coder);
    } else if (coder->language != CODE_IN_C) {
        append_empty_items(coder, list);
    } else if (count == NULL) {
        allocate_arrays(coder, list, NULL);
    }
    if (list->separator_count > 0) {
        code_separator(coder, list, index);
    }
    code_item(coder, list);
    code_lines(coder, is_tests ? coder->body : (Strings){0});
    coder->base = base;
    close_block(coder);
    if (coder->prints && list->ending == ENDS_AT_SENTINEL) {
        code_fixed(coder, &(Piece){PIECE_WORD, .text = list->sentinel});
        code_fixed(coder, &(Piece){.kind = PIECE_LINE_END});
    }
}

static void code_option(Coder *coder, const Scope *option) {
    if (option->option == 0) {
        code_value(coder, option->length);
    }
    const char *kind = place_code(coder, option->length, dimensions_of(coder, option));
    const char *word = string_code(option->pieces->text);
    open_block(coder, "if",
               coder->language == CODE_IN_C ? keep_format("strcmp(%s, %s) == 0", kind, word)
                                            : keep_format("%s == %s", kind, word));
    code_item(coder, option);
    close_block(coder);
}

static void code_item(Coder *coder, const Scope *scope) {
    const Piece *end = scope->pieces + scope->piece_count;
    for (const Piece *piece = scope->pieces + scope->is_option; piece < end; piece++) {
        if (piece->kind == PIECE_VALUE) {
            code_value(coder, piece->variable);
        } else if (piece->kind == PIECE_LIST) {
            const Piece *closing = piece + (piece[1].kind == PIECE_NO_BLANK ? 2 : 1);
            code_list(coder, piece->scope, closing);
            piece = piece->scope->ending == ENDS_WITH_LINE && !coder->prints ? closing : piece;
        } else if (piece->kind == PIECE_OPTION) {
            code_option(coder, piece->scope);
        } else {
            code_fixed(coder, piece);
        }
    }
}

static bool needs_lines(const Spec *spec) {
    bool needs = false;
    for (const Scope *scope = spec->scopes; scope < spec->scopes + spec->scope_count; scope++) {
        needs |= scope->ending != ENDS_BY_COUNT || scope->separator_count > 0;
        needs |= scope->letter != NULL && is_free_text(spec, scope->length);
        for (size_t i = 0; i < scope->piece_count; i++) {
            needs |= scope->pieces[i].kind == PIECE_NO_BLANK;
        }
    }
    return needs;
}

void spec_write_code(const Spec *spec, CodeRequest request, Text *code) {
    Coder coder = {spec,        request.language,        request.prints, .body = request.body,
                   .out = code, .indent = request.indent};
    if (spec != NULL) {
        coder.base = spec->scopes;
        coder.by_lines = needs_lines(spec);
        const char *functions = asset(keep_format("lines/%s.%s", request.prints ? "print" : "read",
                                                  in_language(&coder, "c", "cpp", "py")));
        if (coder.by_lines && functions != NULL) {
            code_lines(&coder, split_lines(functions));
        }
        declare_variables(&coder);
        code_item(&coder, spec->scopes);
    }
    if (spec == NULL || spec->tests == NULL) {
        code_lines(&coder, coder.body);
    }
}
