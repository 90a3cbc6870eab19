#include "check/internal.h"

static bool values_equal(Literal answer, Literal output, Comparer comparer) {
    if (literal_order(answer, output) == 0) {
        return true;
    }
    const bool exact = answer.kind == LITERAL_INTEGER &&
                       (output.kind == LITERAL_INTEGER || comparer.exact_integers);
    return !exact && comparer.tolerance > 0 && literal_is_number(answer) &&
           literal_is_number(output) &&
           within_tolerance(strtod(answer.start, NULL), strtod(output.start, NULL),
                            comparer.tolerance);
}

static void show_token(Literal token, Text *message) {
    if (token.kind == LITERAL_OPEN) {
        text_put(message, "a list");
    } else if (token.kind == LITERAL_CLOSE) {
        text_put(message, "the end of the list");
    } else {
        literal_show(token, message);
    }
}

bool values_match(Cursor answer, Cursor output, Comparer comparer, FirstDifference *first,
                  Text *message) {
    enum { SHOWN_LEVELS = 8 };
    size_t indices[SHOWN_LEVELS + 1] = {0}; /* the last serves all deeper levels */
    size_t depth = 0;
    while (values_equal(first->answer = literal_next(&answer),
                        first->output = literal_next(&output), comparer)) {
        const LiteralKind kind = first->answer.kind;
        if (kind == LITERAL_END) {
            return true;
        }
        depth -= kind == LITERAL_CLOSE && depth > 0;
        if (kind == LITERAL_OPEN) {
            indices[MIN(depth, SHOWN_LEVELS)] = 0;
            depth++;
        } else if (depth > 0) {
            indices[MIN(depth - 1, SHOWN_LEVELS)]++;
        }
    }
    for (size_t level = 0; level < MIN(depth, SHOWN_LEVELS); level++) {
        text_printf(message, "%s[%zu]", level == 0 ? "at " : "", indices[level]);
    }
    text_printf(message, "%sexpected ", depth > 0 ? ": " : "");
    show_token(first->answer, message);
    text_put(message, ", got ");
    show_token(first->output, message);
    return false;
}

/* The tokens of one list. Lines are lists of words, within one outer list. */
typedef struct {
    Literal *items;
    size_t count;
} Tokens;

static void add_token(Tokens *tokens, Literal token) {
    PUSH_OWNED(tokens->items, tokens->count, token);
}

static void split_list(Cursor rest, size_t most, Tokens *tokens) {
    Literal token = literal_next(&rest);
    do {
        add_token(tokens, token);
    } while (tokens->count < most && (token = literal_next(&rest)).kind != LITERAL_END);
}

static void split_into_lines(Cursor rest, size_t most, Tokens *tokens) {
    add_token(tokens, (Literal){LITERAL_OPEN, rest.at, 0});
    bool open = false;
    for (const char *at = rest.at; at <= rest.end && tokens->count < most; at++) {
        const char *start = at;
        while (at < rest.end && *at != '\n' && !is_blank_byte(*at)) {
            at++;
        }
        if (at > start && !open) {
            add_token(tokens, (Literal){LITERAL_OPEN, start, 0});
            open = true;
        }
        if (at > start) {
            add_token(tokens, (Literal){LITERAL_WORD, start, (size_t)(at - start)});
        }
        if (open && (at == rest.end || *at == '\n')) {
            add_token(tokens, (Literal){LITERAL_CLOSE, at, 0});
            open = false;
        }
    }
    add_token(tokens, (Literal){LITERAL_CLOSE, rest.end, 0});
}

static size_t item_length(const Literal *item) {
    size_t length = 0;
    for (size_t depth = 0; length == 0 || depth > 0; length++) {
        depth += item[length].kind == LITERAL_OPEN;
        depth -= item[length].kind == LITERAL_CLOSE;
    }
    return length;
}

static int item_order(const void *left, const void *right) {
    const Literal *one = *(const Literal *const *)left;
    const Literal *other = *(const Literal *const *)right;
    for (size_t depth = 0;; one++, other++) {
        const int order = literal_order(*one, *other);
        depth += one->kind == LITERAL_OPEN;
        depth -= one->kind == LITERAL_CLOSE;
        if (order != 0 || depth == 0) {
            return order;
        }
    }
}

static size_t list_items(const Literal *list, const Literal ***items) {
    size_t count = 0;
    for (const Literal *item = list + 1; item->kind != LITERAL_CLOSE; item += item_length(item)) {
        count++;
    }
    *items = memory_resize(NULL, count * sizeof(const Literal *));
    for (size_t i = 0; i < count; i++) {
        (*items)[i] = i == 0 ? list + 1 : (*items)[i - 1] + item_length((*items)[i - 1]);
    }
    return count;
}

/* Sorts the lists whose level, counted from this one's 0, is from `first` to `last`. */
static void sort_levels(Literal *list, int first, int last) {
    Literal *end = list + 1;
    for (; end->kind != LITERAL_CLOSE; end += item_length(end)) {
        if (end->kind == LITERAL_OPEN && last > 0) {
            sort_levels(end, first - 1, last - 1);
        }
    }
    if (first > 0) {
        return;
    }
    const size_t size = (size_t)(end + 1 - list) * sizeof *list;
    Literal *copy = memcpy(memory_resize(NULL, size), list, size);
    const Literal **items;
    const size_t count = list_items(copy, &items);
    qsort(items, count, sizeof(const Literal *), item_order);
    for (size_t i = 0, at = 1; i < count; at += item_length(items[i++])) {
        memcpy(list + at, items[i], item_length(items[i]) * sizeof *list);
    }
    free(copy);
    free(items);
}

static void show_item(const Literal *item, Text *message) {
    const char *from = item->start;
    const Literal *last = item + item_length(item) - 1;
    const Literal whole = {LITERAL_WORD, from, (size_t)(last->start + last->length - from)};
    if (item->length > 0) {
        literal_show(whole, message);
    } else { /* a line's opening token is empty */
        text_put(message, "line \"");
        literal_show(whole, message);
        text_put(message, "\"");
    }
}

/* Walks two sorted lists to the first item that only one of them has. */
static bool same_items(const Literal *answer, const Literal *output, Comparer comparer,
                       FirstDifference *first, Text *message) {
    for (answer++, output++; answer->kind != LITERAL_CLOSE || output->kind != LITERAL_CLOSE;) {
        const size_t length = answer->kind != LITERAL_CLOSE ? item_length(answer) : 1;
        size_t same = 0;
        while (same < length && values_equal(answer[same], output[same], comparer)) {
            same++;
        }
        if (same < length) {
            const bool missing =
                output->kind == LITERAL_CLOSE ||
                (answer->kind != LITERAL_CLOSE && item_order(&answer, &output) < 0);
            *first = (FirstDifference){*answer, *output};
            text_printf(message, "in any order, the output %s ",
                        missing ? "lacks" : "has an extra");
            if (missing && answer->length == 0) {
                text_put(message, "the ");
            }
            show_item(missing ? answer : output, message);
            return false;
        }
        answer += length;
        output += length;
    }
    return true;
}

/* ---- Pairing up items. Numbers that are equal within a tolerance may sort differently, so where
 * the sorted lists differ, a bipartite matching decides. */

typedef struct {
    Comparer comparer;
    int first_level; /* the lists of these levels may be in any order */
    int last_level;
    int64_t budget; /* of comparisons; below 0, the result is not known */
} Pairing;

/* The items of two lists of one length. */
typedef struct {
    Pairing *pairing;
    int level;
    size_t count;
    const Literal **answers;
    const Literal **outputs;
    size_t *partners; /* for each output, its answer's index plus 1; 0 for none */
    size_t *visited;  /* for each output, the search that last tried to move it, plus 1 */
} Matching;

static bool items_pair_up(Pairing *pairing, const Literal *answer, const Literal *output,
                          int level);

/* Kuhn's augmenting path. Both lists are sorted, so it looks at the nearest outputs first. */
static bool find_partner(const Matching *matching, size_t answer, size_t search, int depth) {
    enum { DEEPEST_PATH = 1000 };
    Pairing *pairing = matching->pairing;
    pairing->budget = depth > DEEPEST_PATH ? -1 : pairing->budget;
    for (int displaces = 0; displaces < 2; displaces++) {
        for (size_t step = 0; step < 2 * matching->count && pairing->budget-- >= 0; step++) {
            const size_t i = step % 2 == 0 ? answer + step / 2 : answer - 1 - step / 2;
            if (i >= matching->count || (matching->partners[i] != 0) != displaces ||
                matching->visited[i] == search + 1 ||
                !items_pair_up(pairing, matching->answers[answer], matching->outputs[i],
                               matching->level + 1)) {
                continue;
            }
            matching->visited[i] = search + 1;
            if (!displaces ||
                find_partner(matching, matching->partners[i] - 1, search, depth + 1)) {
                matching->partners[i] = answer + 1;
                return true;
            }
        }
    }
    return false;
}

static bool items_pair_up(Pairing *pairing, const Literal *answer, const Literal *output,
                          int level) {
    if (answer->kind != LITERAL_OPEN || output->kind != LITERAL_OPEN) {
        return values_equal(*answer, *output, pairing->comparer);
    }
    Matching matching = {pairing, .level = level};
    matching.count = list_items(answer, &matching.answers);
    const size_t outputs = list_items(output, &matching.outputs);
    const size_t size = 2 * matching.count * sizeof(size_t);
    matching.partners = memset(memory_resize(NULL, size), 0, size);
    matching.visited = matching.partners + matching.count;
    pairing->budget -= (int64_t)(matching.count + outputs);
    const bool any_order = level >= pairing->first_level && level <= pairing->last_level;
    bool paired = matching.count == outputs;
    for (size_t i = 0; i < matching.count && paired; i++) {
        paired = any_order
                     ? find_partner(&matching, i, i, 0)
                     : items_pair_up(pairing, matching.answers[i], matching.outputs[i], level + 1);
    }
    free(matching.answers);
    free(matching.outputs);
    free(matching.partners);
    return paired;
}

static bool has_decimal(Tokens tokens) {
    for (size_t i = 0; i < tokens.count; i++) {
        if (tokens.items[i].kind == LITERAL_DECIMAL) {
            return true;
        }
    }
    return false;
}

static Verdict compare_in_any_order(Tokens wanted, Tokens got, Comparer comparer,
                                    FirstDifference *first, Text *message) {
    const int level = comparer.call_results ? 1 : 0;
    Pairing pairing = {comparer, level, comparer.deep ? DEEPEST_LITERAL : level,
                       .budget = 10000000 + 20 * (int64_t)wanted.count};
    sort_levels(wanted.items, level, pairing.last_level);
    sort_levels(got.items, level, pairing.last_level);
    const size_t before = message->length;
    if (same_items(wanted.items, got.items, comparer, first, message)) {
        return AC;
    }
    if (comparer.tolerance == 0 || !(has_decimal(wanted) || has_decimal(got))) {
        return WA;
    }
    const bool paired = items_pair_up(&pairing, wanted.items, got.items, 0);
    if (!paired && pairing.budget >= 0) {
        return WA;
    }
    text_cut(message, before);
    if (!paired) {
        text_put(
            message,
            "not checked: too many items are within the tolerance of one another to pair them up");
    }
    return paired ? AC : NC;
}

static bool is_one_list(Cursor text) {
    return literal_is_one_value(text) && literal_next(&text).kind == LITERAL_OPEN;
}

Verdict values_match_any_order(Cursor answer, Cursor output, Comparer comparer,
                               FirstDifference *first, Text *message) {
    enum { SURPLUS = 100000 }; /* of tokens: an endless output must not fill the memory */
    const bool is_list = is_one_list(answer);
    if (is_list ? !is_one_list(output) : comparer.one_value) {
        return values_match(answer, output, comparer, first, message) ? AC : WA;
    }
    Tokens wanted = {0};
    Tokens got = {0};
    void (*const split)(Cursor, size_t, Tokens *) = is_list ? split_list : split_into_lines;
    split(answer, SIZE_MAX, &wanted);
    split(output, wanted.count + SURPLUS, &got);
    Verdict verdict = WA;
    if (got.count < wanted.count + SURPLUS) {
        verdict = compare_in_any_order(wanted, got, comparer, first, message);
    } else {
        *first = (FirstDifference){literal_next(&answer), literal_next(&output)};
        text_put(message, "the output has far more items than the answer");
    }
    free(wanted.items);
    free(got.items);
    return verdict;
}
