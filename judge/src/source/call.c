#include "source/call.h"

#include "source/argument.h"

#include <inttypes.h>
#include <string.h>

typedef struct {
    Literal name; /* LITERAL_END when it has none */
    Literal first;
    Literals rest;
} Argument;

typedef struct {
    Argument items[MOST_PARAMETERS + 1];
    size_t count;
    const char *start;
} Arguments;

typedef struct {
    const Entries *entries;
    const char *name;
    const char *input;
    Text *json;
    Text *message; /* NULL while candidates are only being tried */
} Encoder;

/* Starts the message, if one is wanted. */
static bool complain_at(const Encoder *encoder, const char *at) {
    if (encoder->message != NULL) {
        const LiteralPlace place = literal_place(encoder->input, at);
        text_printf(encoder->message, "%s:%" PRId64 ":%" PRId64 ": ", encoder->name, place.line,
                    place.column);
    }
    return encoder->message != NULL;
}

/* Takes values up to the end of the input, or of the list. */
static bool split(const Encoder *encoder, Literals *rest, LiteralKind last, Arguments *arguments) {
    arguments->count = 0;
    arguments->start = rest->at;
    for (Literal token; (token = literal_next(rest)).kind != last; arguments->count++) {
        Argument *argument = &arguments->items[MIN(arguments->count, MOST_PARAMETERS)];
        argument->name = token.kind == LITERAL_NAME ? token : (Literal){LITERAL_END, "", 0};
        argument->first = token = token.kind == LITERAL_NAME ? literal_next(rest) : token;
        argument->rest = *rest;
        const char *fault = literal_skip(rest, &token);
        if (fault != NULL) {
            complain_at(encoder, token.start);
            text_printf(encoder->message, "%s: ", fault);
            literal_show(token, encoder->message);
            return false;
        }
    }
    return true;
}

static const Argument *named(const Arguments *arguments, const char *name) {
    for (size_t i = 0; i < MIN(arguments->count, MOST_PARAMETERS); i++) {
        const Literal label = arguments->items[i].name;
        if (label.length > 0 && label.length == strlen(name) && starts_with(label.start, name)) {
            return &arguments->items[i];
        }
    }
    return NULL;
}

static bool names_agree(const Callable *callable, const Arguments *arguments) {
    bool agree = callable->parameter_count == arguments->count;
    for (size_t i = 0; i < callable->parameter_count && agree; i++) {
        agree = named(arguments, callable->parameters[i].name) != NULL;
    }
    return agree;
}

static bool holds_value(const Argument *tree, Literal value) {
    Literals rest = tree->rest;
    Literal token = literal_next(&rest);
    while (token.kind != LITERAL_CLOSE && literal_order(token, value) != 0) {
        token = literal_next(&rest);
    }
    return token.kind != LITERAL_CLOSE;
}

static bool refuse_value(const Encoder *encoder, const Callable *callable, size_t index,
                         Misfit misfit) {
    if (complain_at(encoder, misfit.token.start)) {
        Text *message = encoder->message;
        text_put(message, misfit.fault != NULL
                              ? keep_format("%s: ", misfit.fault)
                              : keep_format("expected %s, got ", type_describe(misfit.expected)));
        literal_show(misfit.token.kind == LITERAL_OPEN ? (Literal){LITERAL_WORD, "a list", 6}
                                                       : misfit.token,
                     message);
        text_printf(message, ", for %s of ", callable->parameters[index].name);
        callable_show(callable, message);
    }
    return false;
}

static bool refuse_callable(const Encoder *encoder, const Callable *callable,
                            const Arguments *arguments) {
    if (!complain_at(encoder, arguments->start)) {
        return false;
    }
    Text *message = encoder->message;
    const size_t count = callable->parameter_count;
    callable_show(callable, message);
    if (!callable_is_usable(callable)) {
        const char *type = callable->result.spelling;
        for (size_t i = count; i-- > 0;) {
            const Type own = callable->parameters[i].type;
            type = own.element == ELEMENT_UNKNOWN ? own.spelling : type;
        }
        text_printf(message, " cannot be called here: no literal value stands for its type %s",
                    type);
    } else {
        text_printf(message, " takes %zu argument%s, but the input has %zu%s", count, plural(count),
                    arguments->count,
                    arguments->count > count && count > 0 &&
                            type_is_node(callable->parameters->type)
                        ? " (if the site builds the nodes from them, only the site can judge this)"
                        : "");
    }
    return false;
}

static bool encode(const Encoder *encoder, const Callable *callable, const Arguments *arguments) {
    if (!callable_is_usable(callable) || callable->parameter_count != arguments->count) {
        return refuse_callable(encoder, callable, arguments);
    }
    const bool by_name = names_agree(callable, arguments);
    const Argument *tree = NULL;
    text_printf(encoder->json, ",[%td", callable - encoder->entries->items);
    for (size_t i = 0; i < arguments->count; i++) {
        const Parameter *parameter = &callable->parameters[i];
        const Argument *given = by_name ? named(arguments, parameter->name) : &arguments->items[i];
        const bool is_tree = parameter->type.element == ELEMENT_TREE && parameter->type.depth == 0;
        Literals rest = given->rest;
        Misfit misfit = {given->first, parameter->type, "no node of the tree has this value"};
        text_put_char(encoder->json, ',');
        if (is_tree && tree != NULL && given->first.kind == LITERAL_INTEGER) {
            if (!holds_value(tree, given->first)) {
                return refuse_value(encoder, callable, i, misfit);
            }
            text_add(encoder->json, given->first.start, given->first.length);
        } else if (!argument_encode(&rest, given->first, parameter->type, encoder->json, &misfit)) {
            return refuse_value(encoder, callable, i, misfit);
        }
        tree = is_tree && given->first.kind == LITERAL_OPEN ? given : tree;
    }
    text_put_char(encoder->json, ']');
    return true;
}

static bool fits(const Encoder *encoder, const Callable *callable, const Arguments *arguments) {
    Encoder quiet = *encoder;
    quiet.message = NULL;
    const size_t before = encoder->json->length;
    const bool fitting = encode(&quiet, callable, arguments);
    text_cut(encoder->json, before);
    return fitting;
}

static const Callable *plain_constructor(const Entries *entries, const char *owner) {
    for (size_t i = 0; i < entries->count; i++) {
        const Callable *callable = &entries->items[i];
        if (callable->constructs && callable->parameter_count == 0 &&
            same_string(callable->owner, owner)) {
            return callable;
        }
    }
    return NULL;
}

/* The higher, the likelier it is what the site calls. A helper that merely fits ranks below a
 * function that does not, since calling it would turn a bad input into a wrong answer. */
static int rank(const Encoder *encoder, const Callable *callable, const Arguments *arguments) {
    const bool agrees = arguments->count > 0 && names_agree(callable, arguments);
    const bool fitting = fits(encoder, callable, arguments);
    const bool counted = callable->parameter_count == arguments->count;
    if (callable->is_helper) {
        return fitting ? (agrees ? 6 : 3) : 1 + counted;
    }
    return agrees ? 8 + fitting : fitting ? 7 : 4 + counted;
}

static bool is_candidate(const Entries *entries, const Callable *callable) {
    return !callable->constructs &&
           (callable->owner == NULL || plain_constructor(entries, callable->owner) != NULL);
}

static const Callable *pick_function(const Encoder *encoder, const Arguments *arguments) {
    const Entries *entries = encoder->entries;
    const Callable *best = NULL;
    size_t candidates = 0;
    for (size_t i = 0; i < entries->count; i++) {
        best = is_candidate(entries, &entries->items[i]) ? &entries->items[i] : best;
        candidates += best == &entries->items[i];
    }
    int best_rank = 0;
    size_t ties = 0;
    Text tied = {0};
    for (size_t i = 0; i < entries->count && candidates > 1; i++) {
        const Callable *callable = &entries->items[i];
        const int own = is_candidate(entries, callable) ? rank(encoder, callable, arguments) : -1;
        if (own > best_rank) {
            best = callable;
            best_rank = own;
            ties = 0;
            text_cut(&tied, 0);
        }
        if (own == best_rank) {
            text_put(&tied, ties++ > 0 ? ", " : "");
            callable_show(callable, &tied);
        }
    }
    if (best == NULL || ties > 1) {
        complain_at(encoder, arguments->start);
        if (best == NULL) {
            text_printf(encoder->message,
                        "expected a list of calls, such as [\"%s\", ...], and "
                        "then the list of their arguments",
                        entries->items->owner);
        } else {
            text_printf(encoder->message,
                        "the input fits %s of %s; say which to call with the "
                        "setting `function`, or --function NAME",
                        fits(encoder, best, arguments) ? "each" : "none", tied.data);
        }
        best = NULL;
    }
    text_free(&tied);
    return best;
}

static bool encode_function(const Encoder *encoder, const Arguments *arguments, Call *call) {
    const Callable *function = call->function = pick_function(encoder, arguments);
    if (function == NULL) {
        return false;
    }
    const int shown = callable_shown_parameter(function);
    call->shown = shown >= 0 ? function->parameters[shown].type : function->result;
    call->gives_double = call->shown.element == ELEMENT_DOUBLE;
    if (function->owner != NULL) {
        text_printf(encoder->json, ",[%td]",
                    plain_constructor(encoder->entries, function->owner) - encoder->entries->items);
    }
    return encode(encoder, function, arguments);
}

/* The constructor of that name if `owner` is NULL, and else the method. Among overloads, one that
 * fits. C's names have lost the case of their first letter. */
static const Callable *find_member(const Encoder *encoder, const char *owner, Literal name,
                                   const Arguments *arguments) {
    const Callable *found = NULL;
    for (size_t i = 0; i < encoder->entries->count && name.kind == LITERAL_STRING; i++) {
        const Callable *callable = &encoder->entries->items[i];
        const bool is_named = strlen(callable->name) == name.length - 2 &&
                              (encoder->entries->outline.dialect == DIALECT_C
                                   ? strncasecmp
                                   : strncmp)(callable->name, name.start + 1, name.length - 2) == 0;
        const bool is_member = owner == NULL ? callable->constructs
                                             : !callable->constructs && callable->owner != NULL &&
                                                   same_string(callable->owner, owner);
        if (is_named && is_member && (found == NULL || !fits(encoder, found, arguments))) {
            found = callable;
        }
    }
    return found;
}

static bool encode_list(const Encoder *encoder, Literals names, Literals lists, Call *call) {
    const char *owner = NULL;
    for (Arguments arguments;;) {
        const Literal name = literal_next(&names);
        const Literal open = literal_next(&lists);
        if (name.kind == LITERAL_CLOSE && open.kind == LITERAL_CLOSE) {
            return true;
        }
        if (name.kind == LITERAL_CLOSE || open.kind != LITERAL_OPEN) {
            complain_at(encoder, open.start);
            text_put(encoder->message, "expected one list of arguments for each call");
            return false;
        }
        split(encoder, &lists, LITERAL_CLOSE, &arguments);
        const Callable *member = find_member(encoder, owner, name, &arguments);
        if (member != NULL && member->parameter_count == 0 && arguments.count == 1 &&
            arguments.items->first.kind == LITERAL_NULL) {
            arguments.count = 0; /* some pages write [null] for no argument */
        }
        if (member == NULL) {
            complain_at(encoder, name.start);
            text_printf(encoder->message, "%s has no public method ", owner);
            literal_show(name, encoder->message);
        }
        if (member == NULL || !encode(encoder, member, &arguments)) {
            return false;
        }
        call->gives_double |= member->result.element == ELEMENT_DOUBLE;
        owner = member->owner;
    }
}

static bool is_list_of_calls(const Encoder *encoder, const Arguments *arguments) {
    if (arguments->count != 2 || arguments->items[0].first.kind != LITERAL_OPEN ||
        arguments->items[1].first.kind != LITERAL_OPEN) {
        return false;
    }
    Literals names = arguments->items[0].rest;
    return find_member(encoder, NULL, literal_next(&names), &(Arguments){0}) != NULL;
}

bool call_encode(const Entries *entries, const char *name, const Text *input, Call *call,
                 Text *json, Text *message) {
    const Encoder encoder = {entries, name, text_string(input), json, message};
    Literals rest = {encoder.input, encoder.input + input->length};
    Arguments arguments;
    *call = (Call){0};
    if (!split(&encoder, &rest, LITERAL_END, &arguments)) {
        return false;
    }
    for (size_t i = 0; i < MIN(arguments.count, MOST_PARAMETERS); i++) {
        call->in_braces |= *arguments.items[i].first.start == '{';
    }
    const bool listed = is_list_of_calls(&encoder, &arguments);
    call->draws = listed && entries->draws;
    text_put(json, listed ? "[1" : "[0");
    const bool done =
        listed ? encode_list(&encoder, arguments.items[0].rest, arguments.items[1].rest, call)
               : encode_function(&encoder, &arguments, call);
    text_put(json, "]\n");
    return done;
}

bool call_can_give(const Call *call, Literals answer) {
    if (!literal_is_one_value(answer)) {
        return false;
    }
    Type type = call->shown;
    const Literal first = literal_next(&answer);
    if (call->function == NULL || type.element == ELEMENT_VOID) {
        return first.kind == (call->function == NULL ? LITERAL_OPEN : LITERAL_NULL);
    }
    if (type.element == ELEMENT_TREE && type.depth == 0 && first.kind == LITERAL_INTEGER) {
        return call->function->parameter_count > 1; /* a node, named by its value */
    }
    /* A result that is too narrow for the answer is the solution's fault. */
    const bool is_number = type.element == ELEMENT_SIGNED || type.element == ELEMENT_UNSIGNED;
    type.element = is_number                      ? ELEMENT_DOUBLE
                   : type.element == ELEMENT_CHAR ? ELEMENT_STRING
                                                  : type.element;
    type.bits = 0;
    Text unused = {0};
    Misfit misfit;
    const bool possible = argument_encode(&answer, first, type, &unused, &misfit);
    text_free(&unused);
    return possible;
}
