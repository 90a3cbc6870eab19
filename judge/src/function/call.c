/* From a case's input to the calls that it stands for. */
#include "function/internal.h"

/* ---- One call of a given function. */

typedef struct {
    Literal name; /* LITERAL_END when it has none */
    Literal first;
    Cursor rest;
} Argument;

typedef struct {
    Argument items[MOST_PARAMETERS + 1];
    size_t count;
    const char *start;
} Arguments;

typedef struct {
    const Entries *entries;
    CallCase given;
    Call *call;
    ValueWriter values;
    Literal hidden; /* the number that isBadVersion or guess knows */
    Text *message;  /* NULL while candidates are only being tried */
} Encoder;

/* Starts the message with a place in the input; false if no message is wanted. */
static bool start_error(const Encoder *encoder, const char *at) {
    if (encoder->message != NULL) {
        const TextPlace place = text_place(text_string(encoder->given.input), at);
        text_printf(encoder->message, "%s:%zu:%zu: ", encoder->given.name, place.line,
                    place.column);
    }
    return encoder->message != NULL;
}

/* Takes values up to `last`, which is the end of the input or of a list. */
static bool split_arguments(const Encoder *encoder, Cursor *rest, LiteralKind last,
                            Arguments *arguments) {
    arguments->count = 0;
    arguments->start = rest->at;
    for (Literal token; (token = literal_next(rest)).kind != last; arguments->count++) {
        Argument *argument = &arguments->items[MIN(arguments->count, MOST_PARAMETERS)];
        argument->name = (Literal){LITERAL_END, "", 0};
        if (token.kind == LITERAL_NAME) {
            argument->name = token;
            token = literal_next(rest);
        }
        argument->first = token;
        argument->rest = *rest;
        const size_t plain = plain_list_length(token);
        const char *fault = plain > 0 ? NULL : literal_skip(rest, &token);
        rest->at = plain > 0 ? token.start + plain : rest->at;
        if (fault != NULL) {
            start_error(encoder, token.start);
            text_printf(encoder->message, "%s: ", fault);
            literal_show(token, encoder->message);
            return false;
        }
    }
    return true;
}

/* `a` and `A` may be two parameters, so the exact name wins over one in another letter case. */
static const Argument *find_argument(const Arguments *arguments, const char *name) {
    const Argument *found = NULL;
    for (size_t i = 0; i < MIN(arguments->count, MOST_PARAMETERS); i++) {
        const Literal label = arguments->items[i].name;
        if (label.length > 0 && same_name(label.start, label.length, name) &&
            (found == NULL || strncmp(label.start, name, label.length) == 0)) {
            found = &arguments->items[i];
        }
    }
    return found;
}

/* Whether the arguments have exactly the parameters' names, in any order. */
static bool names_match(const Callable *callable, const Arguments *arguments) {
    uint64_t used = 0;
    for (size_t i = 0; i < callable->parameter_count; i++) {
        const Argument *found = find_argument(arguments, callable->parameters[i].name);
        used |= found != NULL ? UINT64_C(1) << (found - arguments->items) : 0;
    }
    return callable->parameter_count == arguments->count &&
           (size_t)__builtin_popcountll(used) == arguments->count;
}

static bool has_role(const Classic *classic, size_t index, const char *roles) {
    return code_is_among(
        classic != NULL && index < classic->roles.count ? classic->roles.items[index] : "value",
        roles);
}

static const Callable *find_partner(const Entries *entries, const char *name) {
    for (const Callable *other = entries->items; other < entries->items + entries->count; other++) {
        if (is_wanted(NULL, other->name, name) && other->parameter_count == 1) {
            return other;
        }
    }
    return NULL;
}

static const Classic *find_classic(const Entries *entries, const Callable *callable,
                                   const Arguments *arguments) {
    const SiteSource *source = entries->source;
    const Literal last = arguments->items[MIN(arguments->count - 1, MOST_PARAMETERS)].name;
    for (const Classic *row = source->classics;
         row < source->classics + source->classic_count && arguments->count > 0; row++) {
        bool named = last.length > 0 && code_is_among(last.start, row->last_argument);
        for (size_t i = 0; i < row->functions.count; i++) {
            named |= is_wanted(NULL, callable->name, row->functions.items[i]);
        }
        size_t passed = 0;
        for (size_t i = 0; i < arguments->count; i++) {
            passed += has_role(row, i, "value node");
        }
        if (named && passed == callable->parameter_count &&
            (row->roles.count == 0 || row->roles.count == arguments->count) &&
            (*row->then == '\0' || find_partner(entries, row->then) != NULL)) {
            return row;
        }
    }
    return NULL;
}

static bool reject_value(const Encoder *encoder, const Callable *callable, size_t index) {
    const BadValue bad = encoder->values.bad;
    if (start_error(encoder, bad.token.start)) {
        Text *message = encoder->message;
        if (bad.fault != NULL) {
            text_printf(message, "%s: ", bad.fault);
        } else {
            text_printf(message, "expected %s, got ", type_describe(bad.expected));
        }
        literal_show(bad.token.kind == LITERAL_OPEN ? (Literal){LITERAL_WORD, "a list", 6}
                                                    : bad.token,
                     message);
        text_printf(message, ", for %s of ", callable->parameters[index].name);
        callable_show(callable, message);
    }
    return false;
}

static bool reject_call(const Encoder *encoder, const Callable *callable,
                        const Arguments *arguments) {
    if (!start_error(encoder, arguments->start)) {
        return false;
    }
    Text *message = encoder->message;
    const size_t count = callable->parameter_count;
    callable_show(callable, message);
    if (callable_is_usable(callable)) {
        text_printf(message, " takes %zu argument%s, but the input has %zu", count, plural(count),
                    arguments->count);
        if (arguments->count > count && count > 0 &&
            callable->parameters->type.element == ELEMENT_NODE) {
            text_put(message,
                     " (if the site builds the nodes from them, only the site can judge this)");
        }
        return false;
    }
    Parameter unknown = {"its result", callable->result};
    for (size_t i = count; i-- > 0;) {
        unknown = callable->parameters[i].type.element == ELEMENT_UNKNOWN ? callable->parameters[i]
                                                                          : unknown;
    }
    if (strings_contain(encoder->entries->source->site_only, unknown.type.name)) {
        text_printf(
            message,
            " needs the site's own type %s, which only the site has, so it cannot be judged here",
            unknown.type.name);
    } else {
        text_printf(message, " cannot be called here: no literal value stands for the type of %s",
                    unknown.name);
    }
    return false;
}

static bool value_fits(const Encoder *encoder, const Argument *given, Type type) {
    Text unused = {0};
    ValueWriter trying = encoder->values;
    trying.json = &unused;
    trying.unsent = (Text){0};
    Cursor rest = given->rest;
    const bool fits = value_write(&trying, &rest, given->first, type);
    text_free(&unused);
    return fits;
}

/* Without a declared type, nodes are known by their usual names, and by the fields that are used.
 * A name that starts with the shape's first one, as root2 does, needs no field.
 */
static Type guessed_type(const Encoder *encoder, const Parameter *parameter, const Argument *given,
                         bool is_node) {
    const SiteSource *source = encoder->entries->source;
    const Shape *earlier = encoder->values.shape;
    if (parameter->type.element != ELEMENT_ANY) {
        return parameter->type;
    }
    const bool is_list = given->first.kind == LITERAL_OPEN;
    if (earlier != NULL && !is_list) { /* it may be the value of one of the earlier nodes */
        const char *fields = keep_format("%s.val %s.left", parameter->name, parameter->name);
        if (is_node || outline_uses(&source->outline, fields)) {
            return (Type){ELEMENT_NODE, .name = earlier->class_name};
        }
    }
    Type best = parameter->type;
    size_t most = 0;
    for (const Shape *shape = source->shapes;
         shape < source->shapes + source->shape_count && is_list; shape++) {
        const Type type = {ELEMENT_NODE, .depth = same_string(parameter->name, "lists"),
                           .name = shape->class_name};
        const size_t weight =
            shape->mentions + (is_node || strncmp(shape->names, parameter->name,
                                                  code_word_length(shape->names)) == 0);
        if (weight > most && code_is_among(parameter->name, shape->names) &&
            value_fits(encoder, given, type)) {
            best = type;
            most = weight;
        }
    }
    return best;
}

/* Lets the linked list at `index` end in a node that a later argument names. */
static void set_tail(Encoder *encoder, const Classic *classic, const Arguments *arguments,
                     size_t index) {
    ValueWriter *values = &encoder->values;
    if (!has_role(classic, index + 1, "cycle join")) {
        return;
    }
    const int64_t place = strtoll(arguments->items[index + 1].first.start, NULL, 10);
    if (has_role(classic, index + 1, "cycle")) {
        values->tail = place >= 0 && place < INT_MAX ? (int64_t)values->node_count + place : -1;
        values->tail_from = SIZE_MAX;
    } else if (place >= 0 && (size_t)place < values->node_count) {
        values->tail = place;
        values->tail_from = strtoul(arguments->items[index + 2].first.start, NULL, 10);
    }
}

/* The first argument that a function can change in place; the count of them for the first node. */
static int changed_argument(const Callable *callable, const Classic *classic) {
    for (size_t i = 0; i < callable->parameter_count && !has_role(classic, 0, "nodes"); i++) {
        const Type type = callable->parameters[i].type;
        if (type.depth > 0 || strchr("osa", (int)type.element) != NULL) {
            return (int)i;
        }
    }
    return has_role(classic, 0, "nodes") ? (int)callable->parameter_count : -1;
}

static bool encode_call(Encoder *encoder, const Callable *callable, const Classic *classic,
                        const Arguments *arguments, int shown) {
    if (!callable_is_usable(callable) ||
        (classic == NULL && callable->parameter_count != arguments->count)) {
        return reject_call(encoder, callable, arguments);
    }
    ValueWriter *values = &encoder->values;
    const bool by_name = names_match(callable, arguments);
    text_printf(values->json, ",[%s,%d", callable->handle, shown);
    for (size_t i = 0, passed = 0; i < arguments->count; i++) {
        const Argument *given =
            by_name ? find_argument(arguments, callable->parameters[i].name) : &arguments->items[i];
        if (has_role(classic, i, "hidden") &&
            fits_integer(given->first, (Type){ELEMENT_SIGNED, .bits = 32})) {
            encoder->hidden = given->first;
        }
        if (!has_role(classic, i, "value node nodes")) {
            continue;
        }
        const Type type =
            guessed_type(encoder, &callable->parameters[passed], given,
                         has_role(classic, i, "node nodes") || has_role(classic, i + 1, "cycle"));
        Cursor rest = given->rest;
        set_tail(encoder, classic, arguments, i);
        if (has_role(classic, i, "nodes")) {
            values->bad = (BadValue){given->first, .fault = "expected nodes"};
            if (type.element != ELEMENT_NODE || given->first.kind != LITERAL_OPEN ||
                !nodes_write_table(values, site_shape(values->source, type.name), &rest,
                                   &values->unsent)) {
                return reject_value(encoder, callable, passed);
            }
            continue;
        }
        text_put_char(values->json, ',');
        if (!value_write(values, &rest, given->first, type)) {
            return reject_value(encoder, callable, passed);
        }
        passed++;
    }
    text_put_char(values->json, ']');
    return true;
}

/* Whether encode_call would succeed. Nothing is written. */
static bool arguments_fit(const Encoder *encoder, const Callable *callable,
                          const Arguments *arguments) {
    Encoder quiet = *encoder;
    quiet.message = NULL;
    quiet.values.unsent = (Text){0};
    const size_t before = encoder->values.json->length;
    const bool fits = encode_call(
        &quiet, callable, find_classic(encoder->entries, callable, arguments), arguments, -1);
    text_cut(encoder->values.json, before);
    text_free(&quiet.values.unsent);
    return fits;
}

/* ---- Choosing what to call. */

/* The constructor without parameters; or else any other; or else NULL. */
static const Callable *plainest_constructor(const Entries *entries, const char *owner) {
    const Callable *found = NULL;
    for (const Callable *other = entries->items;
         other < entries->items + entries->count && owner != NULL; other++) {
        if (other->constructs && same_string(other->owner, owner) &&
            (found == NULL || other->parameter_count == 0)) {
            found = other;
        }
    }
    return found;
}

/* The higher, the likelier it is what the site calls. A helper that merely fits ranks below a
 * function that does not, since calling it would turn a bad input into a wrong answer. */
enum {
    HELPER,
    HELPER_OF_SAME_COUNT,
    HELPER_THAT_FITS,
    FUNCTION,
    FUNCTION_OF_SAME_COUNT,
    HELPER_THAT_FITS_BY_NAME,
    FUNCTION_THAT_FITS,
    FUNCTION_OF_SAME_NAMES,
    FUNCTION_THAT_FITS_BY_NAME,
    CLASSIC, /* and one more for each parameter that the input names */
};

static int rank(const Encoder *encoder, const Callable *callable, const Arguments *arguments) {
    const bool same_names = arguments->count > 0 && names_match(callable, arguments);
    const bool fits = arguments_fit(encoder, callable, arguments);
    const bool same_count = callable->parameter_count == arguments->count;
    const Classic *classic = find_classic(encoder->entries, callable, arguments);
    const bool in_codec = classic != NULL && *classic->then != '\0' && callable->owner != NULL;
    if (fits && classic != NULL && (!callable->is_helper || in_codec)) {
        int named = 0;
        for (size_t i = 0; i < callable->parameter_count; i++) {
            named += find_argument(arguments, callable->parameters[i].name) != NULL;
        }
        return CLASSIC + named;
    }
    if (callable->is_helper && fits) {
        return same_names ? HELPER_THAT_FITS_BY_NAME : HELPER_THAT_FITS;
    }
    if (callable->is_helper) {
        return same_count ? HELPER_OF_SAME_COUNT : HELPER;
    }
    if (fits) {
        return same_names ? FUNCTION_THAT_FITS_BY_NAME : FUNCTION_THAT_FITS;
    }
    if (same_names) {
        return FUNCTION_OF_SAME_NAMES;
    }
    return same_count ? FUNCTION_OF_SAME_COUNT : FUNCTION;
}

static bool is_candidate(const Entries *entries, const Callable *callable) {
    const Callable *constructor = plainest_constructor(entries, callable->owner);
    return !callable->constructs && (constructor == NULL || constructor->parameter_count == 0);
}

/* NULL, with a message, if several are as likely. */
static const Callable *best_ranked(const Encoder *encoder, const Arguments *arguments) {
    const Entries *entries = encoder->entries;
    const Callable *best = NULL;
    int best_rank = -1;
    bool is_tied = false;
    Text names = {0};
    for (const Callable *own = entries->items; own < entries->items + entries->count; own++) {
        const int own_rank = is_candidate(entries, own) ? rank(encoder, own, arguments) : INT_MIN;
        if (own_rank < best_rank) {
            continue;
        }
        is_tied = own_rank == best_rank;
        if (is_tied) {
            text_put(&names, ", ");
        } else {
            best = own;
            best_rank = own_rank;
            text_cut(&names, 0);
        }
        callable_show(own, &names);
    }
    if (is_tied && callable_is_usable(best)) {
        start_error(encoder, arguments->start);
        text_printf(encoder->message,
                    "the input fits %s of %s; say which to call with the setting `function`, or "
                    "--function NAME",
                    arguments_fit(encoder, best, arguments) ? "each" : "none", names.data);
        best = NULL;
    }
    text_free(&names);
    return best;
}

static const Callable *pick_function(const Encoder *encoder, const Arguments *arguments) {
    const Entries *entries = encoder->entries;
    const Callable *best = NULL;
    size_t candidates = 0;
    for (size_t i = 0; i < entries->count; i++) {
        if (is_candidate(entries, &entries->items[i])) {
            best = &entries->items[i];
            candidates++;
        }
    }
    if (best == NULL) {
        start_error(encoder, arguments->start);
        text_printf(encoder->message,
                    "expected a list of calls, such as [\"%s\", ...], and then the list of their "
                    "arguments",
                    entries->items->owner);
        return NULL;
    }
    return candidates == 1 ? best : best_ranked(encoder, arguments);
}

/* An answer such as `2, nums = [1,2,_]` asks for a prefix, whatever the function is called. A bare
 * number asks only for the result. */
static bool wants_prefix(const Encoder *encoder, const Callable *function,
                         const Arguments *arguments) {
    Call *call = encoder->call;
    if (strchr("iunaw", (int)function->result.element) == NULL || function->result.depth > 0 ||
        function->parameter_count == 0 || arguments->count == 0 ||
        arguments->items->first.kind != LITERAL_OPEN ||
        function->parameters->type.element == ELEMENT_NODE) {
        return false;
    }
    const bool is_known = call->classic != NULL && starts_with(call->classic->result, "prefix");
    if (encoder->given.answer == NULL || read_file(encoder->given.answer, &call->answer) != NULL ||
        clean_text(&call->answer, "") != NULL) {
        return is_known;
    }
    Cursor answer = cursor_of(text_string(&call->answer), NULL);
    const LiteralKind first = literal_next(&answer).kind;
    return first == LITERAL_OPEN
               ? is_known
               : first == LITERAL_INTEGER && literal_next(&answer).kind == LITERAL_NAME;
}

static void add_step(Call *call, const Callable *step) {
    /* NOLINTNEXTLINE(bugprone-sizeof-expression): the items are pointers. */
    PUSH_OWNED(call->steps, call->step_count, step);
}

static Error classic_refusal(const Entries *entries, const Classic *classic,
                             const Callable *function) {
    const Outline *outline = &entries->source->outline;
    if (same_string(classic->result, "refused")) {
        return keep_format(
            "the site builds the arguments of %s by code of its own, so only it can judge this",
            function->name);
    }
    if (*classic->asks != '\0' && outline_defines(outline, classic->asks) &&
        outline_defines(outline, function->name)) {
        return keep_format(
            "the source has its own %s, which cannot know this case's %s; remove it, as "
            "the site and the judge supply one",
            classic->asks, classic->last_argument);
    }
    return NULL;
}

static bool encode_function(Encoder *encoder, const Arguments *arguments) {
    const Entries *entries = encoder->entries;
    Call *call = encoder->call;
    const Callable *function = call->function = pick_function(encoder, arguments);
    if (function == NULL) {
        return false;
    }
    const Classic *classic = call->classic = find_classic(entries, function, arguments);
    Error refusal = classic != NULL ? classic_refusal(entries, classic, function) : NULL;
    if (refusal != NULL) {
        start_error(encoder, arguments->start);
        text_put(encoder->message, refusal);
        return false;
    }
    const Callable *last =
        classic != NULL && *classic->then != '\0' ? find_partner(entries, classic->then) : function;
    for (const Callable *other = entries->items; other < entries->items + entries->count; other++) {
        call->is_ambiguous |= other != function && other != last && !other->is_helper &&
                              is_candidate(entries, other) &&
                              arguments_fit(encoder, other, arguments);
    }
    call->shows_prefix = wants_prefix(encoder, function, arguments);
    const bool may_be_void =
        last == function && strchr("vw", (int)function->result.element) != NULL;
    if (call->shows_prefix) {
        call->shown = 0;
    } else if (may_be_void) {
        call->shown = changed_argument(function, classic);
    }
    call->output_type = last->result;
    if (call->shown >= 0 && function->result.element == ELEMENT_VOID) {
        call->output_type =
            function->parameters[MIN((size_t)call->shown, function->parameter_count - 1)].type;
    }
    call->gives_double = call->output_type.element == ELEMENT_DOUBLE;
    const Callable *constructor = plainest_constructor(entries, function->owner);
    if (constructor != NULL) {
        text_printf(encoder->values.json, ",[%s,-1]", constructor->handle);
        add_step(call, constructor);
    }
    add_step(call, function);
    const bool fits = encode_call(encoder, function, classic, arguments, call->shown);
    if (last != function) {
        text_printf(encoder->values.json, ",[%s,-1,{}]", last->handle);
        add_step(call, last);
    }
    return fits;
}

/* The constructor of that name if `owner` is NULL, and else the method. Among overloads, one that
 * fits. */
static const Callable *find_member(const Encoder *encoder, const char *owner, Literal name,
                                   const Arguments *arguments) {
    const Callable *found = NULL;
    for (size_t i = 0; i < encoder->entries->count && name.kind == LITERAL_STRING; i++) {
        const Callable *callable = &encoder->entries->items[i];
        const bool is_member = owner == NULL ? callable->constructs
                                             : !callable->constructs && callable->owner != NULL &&
                                                   same_string(callable->owner, owner);
        if (is_member && same_name(name.start + 1, name.length - 2, callable->name) &&
            (found == NULL || !arguments_fit(encoder, found, arguments) ||
             (!starts_with(name.start + 1, found->name) &&
              starts_with(name.start + 1, callable->name)))) {
            found = callable;
        }
    }
    return found;
}

/* The class of that name; NULL if the source has none. */
static const char *find_class(const Entries *entries, Literal name) {
    for (size_t i = 0; i < entries->count && name.kind == LITERAL_STRING; i++) {
        const char *owner = entries->items[i].owner;
        if (owner != NULL && same_name(name.start + 1, name.length - 2, owner)) {
            return owner;
        }
    }
    return NULL;
}

static bool encode_list(Encoder *encoder, const char *owner, Cursor names, Cursor lists) {
    const Entries *entries = encoder->entries;
    Call *call = encoder->call;
    for (Arguments arguments;;) {
        const Literal name = literal_next(&names);
        const Literal open = literal_next(&lists);
        if (name.kind == LITERAL_CLOSE && open.kind == LITERAL_CLOSE) {
            return true;
        }
        if (name.kind == LITERAL_CLOSE || open.kind != LITERAL_OPEN) {
            start_error(encoder, open.start);
            text_put(encoder->message, "expected one list of arguments for each call");
            return false;
        }
        split_arguments(encoder, &lists, LITERAL_CLOSE, &arguments);
        const Callable *member =
            find_member(encoder, call->step_count > 0 ? owner : NULL, name, &arguments);
        if ((member == NULL || member->parameter_count == 0) && arguments.count == 1 &&
            arguments.items->first.kind == LITERAL_NULL) {
            arguments.count = 0; /* some pages write [null] for no argument */
        }
        add_step(call, member);
        if (member == NULL && call->step_count == 1 && arguments.count == 0) {
            continue;
        }
        if (member == NULL) {
            start_error(encoder, name.start);
            text_printf(encoder->message, "%s has no public %s ", owner,
                        call->step_count > 1 ? "method" : "constructor");
            literal_show(name, encoder->message);
        }
        if (member == NULL || !encode_call(encoder, member, NULL, &arguments, -1)) {
            return false;
        }
        call->gives_double |= member->result.element == ELEMENT_DOUBLE;
        call->is_random |=
            entries->uses_random && code_is_among(name.start + 1, entries->source->random_methods);
    }
}

bool input_is_list_of_calls(const char *input) {
    Cursor rest = cursor_of(input, NULL);
    Literal token = literal_next(&rest);
    if (token.kind != LITERAL_OPEN || (token = literal_next(&rest)).kind != LITERAL_STRING ||
        !isupper((unsigned char)token.start[1])) {
        return false;
    }
    while (token.kind == LITERAL_STRING) {
        token = literal_next(&rest);
    }
    Cursor lists = rest;
    return token.kind == LITERAL_CLOSE && literal_next(&lists).kind == LITERAL_OPEN &&
           literal_next(&lists).kind == LITERAL_OPEN && literal_is_one_value(rest);
}

bool call_encode(const Entries *entries, CallCase given, Call *call, Text *json, Text *message) {
    call_free(call);
    Encoder encoder = {
        entries, given, call, {entries->source, json, .tail = -1}, {LITERAL_INTEGER, "0", 1},
        message};
    const char *input = text_string(given.input);
    Cursor rest = cursor_between(input, input + given.input->length);
    Arguments arguments;
    if (!split_arguments(&encoder, &rest, LITERAL_END, &arguments)) {
        return false;
    }
    for (size_t i = 0; i < MIN(arguments.count, MOST_PARAMETERS); i++) {
        call->in_braces |= *arguments.items[i].first.start == '{';
    }
    const bool two_lists = arguments.count == 2 && arguments.items[0].first.kind == LITERAL_OPEN &&
                           arguments.items[1].first.kind == LITERAL_OPEN;
    Cursor names = two_lists ? arguments.items[0].rest : rest;
    const char *owner = find_class(entries, literal_next(&names));
    /* The hidden number is known only later, so it gets room enough for any. */
    const size_t hidden = json->length + 1;
    text_printf(json, "[%11s", "");
    const bool done = owner != NULL ? encode_list(&encoder, owner, arguments.items[0].rest,
                                                  arguments.items[1].rest)
                                    : encode_function(&encoder, &arguments);
    memcpy(json->data + hidden + 11 - encoder.hidden.length, encoder.hidden.start,
           encoder.hidden.length);
    text_put(json, "]\n");
    call->shape = encoder.values.shape;
    call->node_count = encoder.values.node_count;
    call->by_value = encoder.values.by_value;
    text_free(&encoder.values.unsent);
    return done;
}

void call_free(Call *call) {
    free(call->steps);
    text_free(&call->answer);
    *call = (Call){.shown = -1};
}

bool call_can_give(const Entries *entries, const Call *call, Cursor answer) {
    Type type = call->output_type;
    const Shape *shape =
        type.element == ELEMENT_NODE ? site_shape(entries->source, type.name) : call->shape;
    const bool is_text = (call->classic != NULL && *call->classic->found != '\0') ||
                         (shape != NULL && !same_string(shape->input, shape->output));
    if (call->shows_prefix || is_text) {
        return true;
    }
    if (!literal_is_one_value(answer)) {
        return false;
    }
    const Literal first = literal_next(&answer);
    if (call->function == NULL || type.element == ELEMENT_VOID) {
        return first.kind == (call->function == NULL ? LITERAL_OPEN : LITERAL_NULL);
    }
    if (type.element == ELEMENT_NODE && type.depth == 0 && first.kind == LITERAL_INTEGER) {
        return call->by_value;
    }
    /* A result that is too narrow for the answer is the solution's fault. */
    if (type.element == ELEMENT_SIGNED || type.element == ELEMENT_UNSIGNED) {
        type.element = ELEMENT_DOUBLE;
    } else if (type.element == ELEMENT_CHAR) {
        type.element = ELEMENT_STRING;
    }
    type.bits = 0;
    Text unused = {0};
    const bool possible =
        value_write(&(ValueWriter){entries->source, &unused, .tail = -1}, &answer, first, type);
    text_free(&unused);
    return possible;
}
