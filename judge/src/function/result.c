#include "function/internal.h"

typedef struct {
    const Entries *entries;
    const Call *call;
    Cursor rest;
    Text *out;
    Text *message;
} ResultReader;

static Verdict refuse_result(const ResultReader *reader, const char *what, Type type) {
    text_printf(reader->message, "the result has %s where %s is declared", what,
                type_describe(type));
    return RE;
}

static const char *absent_node(const Call *call) {
    if (call->classic != NULL && *call->classic->none != '\0') {
        return call->classic->none;
    }
    return call->by_value && call->shown < 0 ? "null" : "[]";
}

/* Where no type is declared, this tells an empty tree or list from no value. */
static bool handles_nodes(const SiteSource *source, const Call *call) {
    bool handles = call->shape != NULL;
    for (const Shape *shape = source->shapes; shape < source->shapes + source->shape_count;
         shape++) {
        handles |= shape->mentions > 0 || outline_uses(&source->outline, shape->class_name);
    }
    return handles;
}

static Verdict show_scalar(const ResultReader *reader, Literal token, Type type) {
    const bool is_bool = token.kind == LITERAL_TRUE || token.kind == LITERAL_FALSE;
    if (type.element == ELEMENT_NODE) {
        text_put(reader->out, type.depth == 0 ? absent_node(reader->call) : "null");
        return token.kind == LITERAL_NULL ? AC : refuse_result(reader, "a plain value", type);
    }
    if (type.element == ELEMENT_SIGNED && token.kind == LITERAL_DECIMAL) {
        text_put(reader->message,
                 "the result has a float where an int is declared; is a / meant as //?");
        return RE;
    }
    if (type.element == ELEMENT_BOOL && token.kind == LITERAL_INTEGER) {
        text_put(reader->out, *token.start == '0' ? "false" : "true");
    } else if (type.element == ELEMENT_NUMBER && token.kind == LITERAL_STRING && token.length > 2 &&
               strspn(token.start + 1, "0123456789") == token.length - 2) {
        text_add(reader->out, token.start + 1,
                 token.length - 2); /* the site prints it as a number */
    } else if (is_bool && strchr("idn", (int)type.element) != NULL) {
        text_put_char(reader->out, token.kind == LITERAL_TRUE ? '1' : '0');
    } else {
        text_add(reader->out, token.start, token.length);
    }
    return AC;
}

/* A list of integers alone needs no second look, and is the commonest large result. */
static bool copy_integers(ResultReader *reader, Literal open, Type type) {
    const size_t length = strspn(open.start, "0123456789,-[]");
    if (type.element == ELEMENT_NODE || type.element == ELEMENT_BOOL ||
        open.start[length] != '\n' || reader->call->function == NULL ||
        (reader->call->shown >= 0 && type.depth == 0) || reader->call->shows_prefix) {
        return false;
    }
    text_add(reader->out, open.start, length);
    reader->rest.at = open.start + length;
    return true;
}

static Verdict show_value(ResultReader *reader, Literal token, Type type, int level) {
    if (token.kind != LITERAL_OPEN) {
        return show_scalar(reader, token, type);
    }
    const bool is_node = type.element == ELEMENT_NODE && type.depth == 0;
    const SiteSource *source = reader->entries->source;
    if (*token.start == '{') {
        return nodes_show(source, reader->call, is_node ? site_shape(source, type.name) : NULL,
                          &reader->rest, reader->out, reader->message);
    }
    if (is_node || level == DEEPEST_LITERAL) {
        return refuse_result(reader, "a list", type);
    }
    if (level == 0 && copy_integers(reader, token, type)) {
        return AC;
    }
    type.depth -= type.depth > 0;
    text_put_char(reader->out, '[');
    Verdict verdict = AC;
    for (bool first = true;
         verdict == AC && (token = literal_next(&reader->rest)).kind != LITERAL_CLOSE &&
         token.kind != LITERAL_END;
         first = false) {
        if (!first) {
            text_put_char(reader->out, ',');
        }
        verdict = show_value(reader, token, type, level + 1);
    }
    text_put_char(reader->out, ']');
    return verdict;
}

/* ---- A length, and the part of a list that it covers: `2, nums = [1,2,_]`. */

static int by_literal(const void *left, const void *right) {
    return literal_order(*(const Literal *)left, *(const Literal *)right);
}

/* The items of a flat list, whose bracket has been passed. Free them. */
static size_t read_items(Cursor *rest, Literal **items) {
    size_t count = 0;
    *items = NULL;
    for (Literal token; (token = literal_next(rest)).kind > LITERAL_CLOSE;) {
        PUSH_OWNED(*items, count, token);
    }
    return count;
}

static bool same_items_in_any_order(const Literal *left, const Literal *right, size_t count) {
    Literal *both = memory_resize(NULL, (2 * count + 1) * sizeof *both);
    for (size_t i = 0; i < count; i++) {
        both[i] = left[i];
        both[count + i] = right[i];
    }
    qsort(both, count, sizeof *both, by_literal);
    qsort(both + count, count, sizeof *both, by_literal);
    size_t same = 0;
    while (same < count && literal_order(both[same], both[count + same]) == 0) {
        same++;
    }
    free(both);
    return same == count;
}

/* What does not count is spelled as in the answer: the list's name, its end, and perhaps its order.
 */
static Verdict show_prefix(ResultReader *reader, Literal result) {
    const Call *call = reader->call;
    Cursor answer = cursor_of(text_string(&call->answer), NULL);
    const bool list_alone = literal_next(&answer).kind == LITERAL_OPEN;
    const Literal name = list_alone ? (Literal){LITERAL_END, "", 0} : literal_next(&answer);
    if (!list_alone) {
        literal_next(&answer);
        text_printf(reader->out, "%.*s, %.*s = ", (int)result.length, result.start,
                    name.length > 0 ? (int)name.length : INT_MAX,
                    name.length > 0 ? name.start : call->function->parameters->name);
    }
    Literal *wanted;
    Literal *got;
    const size_t wanted_count = read_items(&answer, &wanted);
    literal_next(&reader->rest);
    const size_t got_count = read_items(&reader->rest, &got);
    const size_t length = MIN(strtoull(result.start, NULL, 10), MAX(got_count, wanted_count));
    const bool reordered =
        call->classic != NULL && same_string(call->classic->result, "prefix in any order") &&
        length <= MIN(wanted_count, got_count) && same_items_in_any_order(wanted, got, length);
    const size_t shown =
        list_alone ? length : MAX(length, name.length > 0 ? wanted_count : got_count);
    text_put_char(reader->out, '[');
    for (size_t i = 0; i < shown; i++) {
        Literal item = i < wanted_count ? wanted[i] : (Literal){LITERAL_WORD, "_", 1};
        if (i < length && !reordered) {
            item = i < got_count ? got[i] : (Literal){LITERAL_NULL, "null", 4};
        }
        text_printf(reader->out, "%s%.*s", i > 0 ? "," : "", (int)item.length, item.start);
    }
    text_put_char(reader->out, ']');
    free(wanted);
    free(got);
    return AC;
}

/* The calls before the last are a constructor and, for a codec, its first half. */
static Verdict show_function_result(ResultReader *reader) {
    const Call *call = reader->call;
    Literal token = literal_next(&reader->rest);
    for (size_t i = 1; i < call->step_count; i++) {
        literal_skip(&reader->rest, &token);
        token = literal_next(&reader->rest);
    }
    if (call->shows_prefix && token.kind == LITERAL_INTEGER) {
        return show_prefix(reader, token);
    }
    Type type = call->output_type;
    Call own = *call;
    const Element declared = call->steps[call->step_count - 1]->result.element;
    if (call->shown >= 0 && (declared == ELEMENT_VOID || starts_with(token.start, "undefined"))) {
        token = literal_next(&reader->rest);
    } else if (call->shown >= 0) {
        own.shown = -1;
        type = (Type){.element = ELEMENT_ANY};
    }
    reader->call = &own;
    Verdict verdict = AC;
    const bool is_undeclared = type.element == ELEMENT_ANY || type.element == ELEMENT_ANY_OR_VOID;
    if (token.kind == LITERAL_NULL && is_undeclared &&
        handles_nodes(reader->entries->source, call)) {
        text_put(reader->out, absent_node(&own));
    } else {
        verdict = show_value(reader, token, type, own.shown == call->shown ? 0 : 1);
    }
    reader->call = call;
    return verdict;
}

Verdict call_output(const Entries *entries, const Call *call, const Text *line, Text *output,
                    Text *message) {
    if (line->length == 0) {
        text_put(message, "it ended the program instead of returning");
        return RE;
    }
    ResultReader reader = {entries, call, cursor_between(line->data, line->data + line->length),
                           output, message};
    Verdict verdict = AC;
    if (call->function != NULL) {
        verdict = show_function_result(&reader);
    }
    for (size_t i = 0; call->function == NULL && i < call->step_count && verdict == AC; i++) {
        const Callable *step = call->steps[i];
        const Literal token =
            step != NULL ? literal_next(&reader.rest) : (Literal){LITERAL_NULL, "null", 4};
        text_put_char(output, i == 0 ? '[' : ',');
        if (step == NULL || starts_with(token.start, "undefined")) {
            text_put(output, "null");
        } else {
            verdict = show_value(&reader, token, step->result, 1);
        }
    }
    text_put(output, call->function == NULL ? "]\n" : "\n");
    return verdict;
}
