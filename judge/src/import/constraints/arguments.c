/* Lists a function's arguments, and their shapes, from its samples. */
#include "import/constraints/internal.h"

enum { MOST_ARGUMENTS = 16, DEEPEST = 4, WIDEST_TUPLE = 6 };

/* What the samples show of an argument. */
typedef struct {
    const char *name;
    size_t depth;
    size_t width;  /* of its innermost lists; SIZE_MAX if they differ */
    unsigned seen; /* a bit for each LiteralKind */
} Observed;

static Cursor literals_of(const Sample *sample) {
    return cursor_between(sample->input, sample->input + strlen(sample->input));
}

static bool observe(Observed *argument, Cursor *rest, Literal token) {
    size_t width = 0;
    bool innermost = false;
    for (size_t depth = 0;; token = literal_next(rest)) {
        argument->seen |= 1U << token.kind;
        if (token.kind == LITERAL_OPEN) {
            argument->depth = MAX(argument->depth, depth + 1);
            depth++;
            width = 0;
            innermost = true;
        } else if (token.kind == LITERAL_CLOSE && depth > 0) {
            if (innermost && width > 0) {
                argument->width =
                    argument->width == 0 || argument->width == width ? width : SIZE_MAX;
            }
            innermost = false;
            depth--;
        } else if (token.kind < LITERAL_NULL || token.kind > LITERAL_STRING) {
            return false;
        } else {
            width++;
        }
        if (depth == 0) {
            return argument->depth <= DEEPEST;
        }
    }
}

static void name_by_signature(const char *signature, Observed *arguments, size_t count) {
    const char *at = strchr(signature, '(');
    for (size_t i = 0; i < count && at != NULL && *at != '\0'; i++) {
        const char *end = at = at + 1 + strcspn(at + 1, ",)");
        while (isalnum((unsigned char)at[-1]) || at[-1] == '_') {
            at--;
        }
        arguments[i].name = keep_bytes(at, (size_t)(end - at));
        at = end;
    }
}

static size_t observe_all(const Draft *draft, Observed *arguments) {
    size_t count = 0;
    for (size_t i = 0; i < draft->sample_count; i++) {
        Cursor rest = literals_of(&draft->samples[i]);
        size_t position = 0;
        for (Literal token; (token = literal_next(&rest)).kind != LITERAL_END; position++) {
            if (position == MOST_ARGUMENTS) {
                return 0;
            }
            if (token.kind == LITERAL_NAME) {
                arguments[position].name = keep_bytes(token.start, token.length);
                token = literal_next(&rest);
            }
            if (!observe(&arguments[position], &rest, token)) {
                return 0;
            }
        }
        count = MAX(count, position);
    }
    const char *signature = draft_fact(draft, "topcoder-method");
    if (signature != NULL) {
        name_by_signature(signature, arguments, count);
    }
    return count;
}

static Sentences sentences_of(const Inference *inference) {
    Sentences all = {0};
    const Sentences parts[] = {inference->page.constraints, inference->page.story};
    for (size_t part = 0; part < COUNT(parts); part++) {
        for (size_t i = 0; i < parts[part].count; i++) {
            PUSH(all.items, all.count, parts[part].items[i]);
        }
    }
    return all;
}

/* The page's names for the parts of the argument's tuples, as in edges[i]=[u[i],v[i]]. */
static Strings named_parts(const Inference *inference, const Observed *argument) {
    const Sentences sentences = sentences_of(inference);
    for (size_t i = 0; i < sentences.count; i++) {
        for (const Atom *atom = sentences.items[i].atoms; atom->kind != ATOM_END; atom++) {
            const char *at = atom->text;
            const Mention list = mention_read(&at);
            if (same_string(list.stem, argument->name) &&
                list.subscripts.count + 1 == argument->depth &&
                (starts_with(at, "=[") || starts_with(at, "=("))) {
                const Strings parts = formula_split(keep_bytes(at + 2, strlen(at) - 3), ",", NULL);
                bool fine = parts.count == argument->width;
                for (size_t k = 0; k < parts.count; k++) {
                    fine &= mention_whole(parts.items[k], &(Mention){0});
                }
                if (fine) {
                    return parts;
                }
            }
        }
    }
    return (Strings){0};
}

static bool has_seen(const Observed *argument, LiteralKind kind) {
    return (argument->seen >> kind & 1) != 0;
}

static const char *draw_argument(Inference *inference, const Observed *argument, size_t index,
                                 bool tuples) {
    const bool may_be_tuple = argument->depth - 1 < 2 && argument->width - 2 < WIDEST_TUPLE - 1 &&
                              !has_seen(argument, LITERAL_NULL);
    const Strings named = may_be_tuple ? named_parts(inference, argument) : (Strings){0};
    const bool unnamed = may_be_tuple && tuples && !has_seen(argument, LITERAL_STRING) &&
                         (argument->depth == 2 || argument->width == 2);
    Strings parts = {0};
    for (size_t i = 0; (named.count > 0 || unnamed) && i < argument->width; i++) {
        Symbol part = {0};
        mention_whole(named.count > 0 ? named.items[i] : keep_format("%s[%zu]", argument->name, i),
                      &part.mention);
        strings_add(&parts, names_declare(inference, part));
        inference->symbols[inference->symbol_count - 1].mention.stem =
            named.count > 0 ? part.mention.stem : "";
    }
    Symbol *symbol = &inference->symbols[index];
    symbol->parts = parts;
    symbol->dimensions = argument->depth - (parts.count > 0);
    if (has_seen(argument, LITERAL_TRUE) || has_seen(argument, LITERAL_FALSE)) {
        strings_add(&inference->lengths, keep_format("%s is one of false, true", argument->name));
    }
    return keep_format("%s%.*s%s", argument->name, 2 * (int)symbol->dimensions, "[][][][]",
                       parts.count > 0 ? keep_format(" = [%s]", joined(parts, ", ")) : "");
}

static bool has_word_of(const char *text, const char *list) {
    const Strings words = formula_split(table_value("input", "words", list), "|", NULL);
    for (size_t i = 0; i < words.count; i++) {
        if (*words.items[i] != '\0' && strcasestr(text, words.items[i]) != NULL) {
            return true;
        }
    }
    return false;
}

static void mark_nodes(Inference *inference, const Observed *argument, Symbol *symbol) {
    const char *statement = inference->draft->statement;
    const bool has_null = has_seen(argument, LITERAL_NULL);
    symbol->of_nodes =
        argument->depth == 1 && has_word_of(statement, "node") &&
        !has_seen(argument, LITERAL_STRING) &&
        (has_null || has_word_of(keep_format(" %s ", argument->name), "names of nodes"));
    if (symbol->of_nodes && (has_null || !has_word_of(statement, "linked list") ||
                             strcasestr(argument->name, "root") != NULL)) {
        strings_add(&inference->lengths, keep_format("%s is a binary tree", argument->name));
    }
}

Strings argument_names(const Draft *draft) {
    Observed arguments[MOST_ARGUMENTS] = {0};
    const size_t count = observe_all(draft, arguments);
    Strings names = {0};
    for (size_t i = 0; i < count; i++) {
        if (arguments[i].name == NULL || !isalpha((unsigned char)*arguments[i].name)) {
            return (Strings){0};
        }
        strings_add(&names, arguments[i].name);
    }
    return names;
}

void layout_from_arguments(Inference *inference, bool tuples) {
    Observed arguments[MOST_ARGUMENTS] = {0};
    const size_t count = observe_all(inference->draft, arguments);
    for (size_t i = 0; i < count; i++) {
        arguments[i].name = inference->dialect->names.items[i];
        Symbol symbol = {.name = arguments[i].name};
        mention_whole(spans_text(notation_read(arguments[i].name, true)), &symbol.mention);
        mark_nodes(inference, &arguments[i], &symbol);
        names_declare(inference, symbol);
    }
    inference->layout = draft_fact(inference->draft, "topcoder-method") != NULL ? "TopCoder input"
                                                                                : "LeetCode input";
    for (size_t i = 0; i < count; i++) {
        inference->layout = keep_format("%s\n  %s", inference->layout,
                                        draw_argument(inference, &arguments[i], i, tuples));
    }
}
