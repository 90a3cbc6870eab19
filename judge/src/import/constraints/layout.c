/* A layout grows line by line, and each step is tried on the samples. To depart from what the page
 * suggests has a cost, and cheaper layouts are tried first. */
#include "import/constraints/internal.h"

enum { HIGHEST_COST = 4, MOST_TRIALS = 1200, MOST_FITS = 4, DEEPEST_BLOCK = 3 };

typedef enum { AS_GROUPS, AS_TESTS } Repetition;

typedef struct Layout Layout;
struct Layout {
    const Layout *outer; /* as it was when the innermost open block began; NULL outside blocks */
    const char *heading; /* of that block */
    size_t block_end;    /* the item before which it must end, or 0 */
    size_t depth;
    const char *lines;   /* of that block, each after a newline */
    const char *lengths; /* claims that follow from the lines */
    const char *types;   /* what the samples cannot be read without */
    size_t next;         /* item */
    uint64_t counters;   /* the items that may count what follows */
    size_t line_start;   /* the first item of the last line */
    size_t offset;       /* in the first sample */
    int cost;
    bool guessed;
};

typedef struct {
    Inference *inference;
    int limit;
    size_t trials;
    size_t fits;
    size_t reached; /* the first item that the page's own layout does not get past */
    Fit best;
    int best_cost;
    bool done;
} LayoutSearch;

/* The lines of an open block stand for its first round. */
static const char *all_lines(const Layout *layout) {
    return keep_format("%s%s", layout->outer != NULL ? all_lines(layout->outer) : "Input",
                       layout->lines);
}

static Layout closed(const Layout *layout) {
    Layout outer = *layout->outer;
    outer.lines = keep_format("%s\n  %s%s", outer.lines, layout->heading,
                              replaced(layout->lines, "\n", "\n  "));
    outer.lengths = layout->lengths;
    outer.types = layout->types;
    outer.next = layout->next;
    outer.cost = layout->cost;
    outer.guessed = layout->guessed;
    return outer;
}

/* Whether every sample starts as the layout says, and with `whole` has nothing more. */
static bool reads_samples(LayoutSearch *search, Layout *layout, bool whole) {
    const Draft *draft = search->inference->draft;
    const void *mark = keep_mark();
    const Spec *spec;
    search->trials++;
    bool fine =
        spec_parse_unfinished(keep_format("%s\nConstraints%s", all_lines(layout), layout->types),
                              "", &spec) == NULL;
    for (size_t i = draft->sample_count; fine && i-- > 0;) {
        const char *input = draft->samples[i].input;
        layout->offset = layout_end(spec, &(Text){(char *)input, strlen(input), 0});
        fine = layout->offset != SIZE_MAX &&
               (!whole || input[layout->offset + strspn(input + layout->offset, " \r\n")] == '\0');
    }
    keep_release(mark);
    return fine;
}

static void put_layout(Inference *inference, const Layout *layout) {
    inference->layout = all_lines(layout);
    inference->lengths = split_lines(layout->lengths);
    inference->caution = layout->guessed ? "the layout is partly taken from the samples" : NULL;
}

static void finish_layout(LayoutSearch *search, Layout layout) {
    if (layout.cost == search->limit && reads_samples(search, &layout, true)) {
        put_layout(search->inference, &layout);
        const Fit fit = inference_fit(search->inference);
        const int cost = layout.cost + 2 * (int)fit.broken;
        if (fit.text != NULL && (search->best.text == NULL || cost < search->best_cost)) {
            search->best = fit;
            search->best_cost = cost;
        }
        search->done = ++search->fits == MOST_FITS || (fit.text != NULL && fit.broken == 0);
    }
}

typedef struct {
    const char *formula; /* NULL for none */
    int cost;
    bool guessed;
} Count;

typedef struct {
    Count *items;
    size_t count;
} Counts;

/* Adds what the values so far may give as a count, if that is within the limit. */
static void add_guesses(const LayoutSearch *search, const Layout *layout, int cost,
                        Counts *counts) {
    static const char *const forms[] = {"X", "X-1", "2*X", "X+1"};
    const bool several = (layout->counters & (layout->counters - 1)) != 0;
    for (size_t form = 0; form < COUNT(forms) && layout->cost + cost + (form > 0) <= search->limit;
         form++) {
        for (size_t i = 0; i < layout->next; i++) {
            if ((layout->counters >> i & 1) != 0) {
                const Count count = {replaced(forms[form], "X", search->inference->items[i].name),
                                     cost + (form > 0), several || form > 0 || cost > 1};
                PUSH(counts->items, counts->count, count);
            }
        }
    }
}

static const char *drawn_list(const char *name, const char *first, const char *last) {
    return keep_format(strpbrk(last, "+-*/^(") != NULL ? "%s_%s ... %s_{%s}" : "%s_%s ... %s_%s",
                       name, first, name, last);
}

static void extend(LayoutSearch *search, Layout layout);
static void extend_line(LayoutSearch *search, Layout layout, bool repeated, bool as_rows);

/* Adds the next item in this form, and then ends the line or goes on with it. */
static void place_item(LayoutSearch *search, Layout layout, const char *form, int cost,
                       bool repeated) {
    const Inference *inference = search->inference;
    layout.lines = keep_format("%s %s", layout.lines, form);
    layout.cost += cost;
    const Item *next =
        ++layout.next < inference->item_count ? &inference->items[layout.next] : NULL;
    Layout ended = layout;
    ended.cost += next != NULL && next->beside;
    if (repeated) {
        ended.counters &= ((uint64_t)1 << layout.line_start) - 1;
    }
    if (ended.cost <= search->limit && !search->done && reads_samples(search, &ended, false)) {
        extend(search, ended);
    }
    if (next != NULL && layout.next != layout.block_end) {
        layout.cost += next->opens_line + (next->rows != NULL) + 2 * (next->block != NULL);
        extend_line(search, layout, repeated, false);
    }
}

/* With `as_rows` the item's values stand one below another, and the line is repeated for that. */
static void extend_line(LayoutSearch *search, Layout layout, bool repeated, bool as_rows) {
    const Item *item = &search->inference->items[layout.next];
    if (layout.cost > search->limit || search->done || search->trials > MOST_TRIALS ||
        item->name == NULL) {
        return;
    }
    if (item->last != NULL && !as_rows) {
        Layout letters = layout;
        letters.lengths = keep_format("%s|%s| = %s\n", layout.lengths, item->name,
                                      formula_count(item->first, item->last));
        place_item(search, letters, item->name, !item->glued, repeated);
        place_item(search, layout, drawn_list(item->name, item->first, item->last), item->glued,
                   repeated);
    }
    Layout single = layout;
    single.counters |=
        isalpha((unsigned char)*item->name) && !item->is_text ? (uint64_t)1 << layout.next : 0;
    place_item(search, single, item->name,
               item->last != NULL && !as_rows ? 2 - (item->is_text || repeated) : 0, repeated);
    if (item->is_text) {
        single.types = keep_format("%s\n%s consists of ' '-'~'", layout.types, item->name);
        place_item(search, single, item->name, 2, repeated);
    }
    Counts counts = {0};
    add_guesses(search, &layout, item->indexed && item->last == NULL ? 1 : 2, &counts);
    for (size_t i = 0; i < counts.count && isalpha((unsigned char)*item->name); i++) {
        Layout list = layout;
        list.guessed |= counts.items[i].guessed;
        place_item(search, list, drawn_list(item->name, "1", counts.items[i].formula),
                   counts.items[i].cost, repeated);
    }
}

static void open_block(LayoutSearch *search, const Layout *layout, Repetition kind, Count count,
                       size_t end) {
    Layout inner = *layout;
    inner.outer = layout;
    inner.heading = keep_format("%s %s", kind == AS_TESTS ? "tests" : "repeat", count.formula);
    inner.block_end = MIN(end, search->inference->item_count);
    inner.depth++;
    inner.lines = "";
    inner.cost += count.cost;
    inner.guessed |= count.guessed;
    for (size_t i = 0; i < layout->next && kind == AS_TESTS; i++) {
        inner.counters &= ~((uint64_t)1 << i);
    }
    if (inner.depth <= DEEPEST_BLOCK) {
        extend(search, inner);
    }
}

static void start_rows(LayoutSearch *search, Layout layout, Count rows, bool as_rows) {
    const Inference *inference = search->inference;
    layout.cost += rows.cost;
    layout.guessed |= rows.guessed;
    layout.line_start = layout.next;
    layout.lines = rows.formula != NULL
                       ? keep_format("%s\n  repeat %s:", layout.lines, rows.formula)
                       : keep_format("%s\n ", layout.lines);
    if (inference->items[layout.next].name != NULL) {
        extend_line(search, layout, rows.formula != NULL, as_rows);
        return;
    }
    layout.lines =
        keep_format("%s one of\n    %s", layout.lines, joined(inference->kinds, "\n    "));
    layout.next++;
    if (layout.cost <= search->limit && reads_samples(search, &layout, false)) {
        extend(search, layout);
    }
}

/* Tries the next item as a line of its own, as rows, and as the start of a block. `is_fresh` says
 * that a block has just been opened for it. */
static void start_item(LayoutSearch *search, const Layout *layout, bool is_fresh) {
    const Item *item = &search->inference->items[layout->next];
    const bool rows_are_block = item->rows != NULL && is_fresh &&
                                ends_with(layout->heading, keep_format(" %s", item->rows)) &&
                                layout->block_end != MAX(item->block_end, 1);
    const bool has_rows = item->rows != NULL && !rows_are_block;
    Counts counts = {0};
    if (has_rows) {
        PUSH(counts.items, counts.count, ((Count){.formula = item->rows}));
    }
    start_rows(search, *layout, has_rows ? counts.items[0] : (Count){0}, false);
    if (item->last != NULL) {
        start_rows(search, *layout, (Count){formula_count(item->first, item->last), 1, false},
                   true);
    }
    if (has_rows) {
        start_rows(search, *layout, (Count){NULL, 1, false}, false);
    }
    add_guesses(search, layout, item->indexed && !has_rows ? 1 : 2, &counts);
    for (size_t i = 0; i < counts.count; i++) {
        if (i >= has_rows) {
            counts.items[i].guessed |= item->last != NULL;
            start_rows(search, *layout, counts.items[i], false);
        }
        counts.items[i].cost++;
        if (!is_fresh || layout->depth == 1) {
            open_block(search, layout, AS_GROUPS, counts.items[i], 0);
        }
    }
}

/* Goes on from the end of a line in every way that is within the limit. */
static void extend(LayoutSearch *search, Layout layout) {
    const Inference *inference = search->inference;
    if (layout.cost > search->limit || search->done || search->trials > MOST_TRIALS) {
        return;
    }
    search->reached = layout.cost == 0 ? MAX(search->reached, layout.next) : search->reached;
    const char *rest = inference->draft->samples[0].input + layout.offset;
    if (*rest == '\n' && rest[strspn(rest, "\n")] != '\0') {
        Layout spaced = layout;
        spaced.lines = keep_format("%s\n  \"\"", layout.lines);
        if (reads_samples(search, &spaced, false)) {
            extend(search, spaced);
        }
    }
    const bool is_fresh = layout.outer != NULL && layout.outer->next == layout.next;
    if (layout.outer != NULL && !is_fresh && layout.next >= layout.block_end) {
        Layout outer = closed(&layout);
        if (reads_samples(search, &outer, false)) {
            extend(search, outer);
        }
    }
    if (layout.next == inference->item_count ||
        (layout.block_end > 0 && layout.next >= layout.block_end)) {
        if (layout.outer == NULL) {
            finish_layout(search, layout);
        }
        return;
    }
    const Item *item = &inference->items[layout.next];
    if (item->block != NULL && !is_fresh) {
        open_block(search, &layout,
                   item->opens_tests && layout.outer == NULL ? AS_TESTS : AS_GROUPS,
                   (Count){.formula = item->block}, item->block_end);
        layout.cost += 2;
    }
    start_item(search, &layout, is_fresh);
    /* A lone first number may count tests, whatever the page calls it. */
    if (item->block == NULL && layout.next == 1 && layout.outer == NULL && layout.counters == 1) {
        open_block(search, &layout, AS_TESTS, (Count){inference->items[0].name, 1, false},
                   SIZE_MAX);
    }
    layout.next++; /* the item may not be in the input at all */
    layout.cost += item->doubtful ? 0 : item->unnamed ? 1 : 2;
    layout.guessed |= !item->doubtful && !item->unnamed;
    extend(search, layout);
}

/* The layout as the page suggests it, for a person to put right. */
static const char *suggested(const Inference *inference) {
    Text text = {0};
    size_t block_end = 0;
    text_put(&text, "Input");
    for (size_t i = 0; i < inference->item_count; i++) {
        const Item *item = &inference->items[i];
        if (item->block != NULL && i >= block_end) {
            text_printf(&text, "\n  %s %s", item->opens_tests ? "tests" : "repeat", item->block);
            block_end = item->block_end;
        }
        const char *indent = i < block_end ? "\n    " : "\n  ";
        text_put(&text, item->opens_line || item->rows != NULL || item->block != NULL || i == 0
                            ? indent
                            : " ");
        text_put(&text, item->rows != NULL ? keep_format("repeat %s: ", item->rows) : "");
        if (item->name == NULL) {
            text_printf(&text, "one of%s  %s", indent,
                        joined(inference->kinds, keep_format("%s  ", indent)));
        } else {
            text_put(&text, item->last != NULL && !item->glued
                                ? drawn_list(item->name, item->first, item->last)
                                : item->name);
        }
    }
    return text_keep(&text);
}

Fit layout_search(Inference *inference) {
    LayoutSearch search = {.inference = inference};
    for (; search.limit <= HIGHEST_COST && !search.done && inference->item_count > 0 &&
           (search.best.text == NULL || search.limit < search.best_cost);
         search.limit++) {
        extend(&search, (Layout){.lines = "", .lengths = "", .types = ""});
    }
    if (search.best.text == NULL) {
        const Item *item =
            search.reached < inference->item_count ? &inference->items[search.reached] : NULL;
        inference->layout = suggested(inference);
        inference->lengths = (Strings){0};
        inference->caution =
            inference->item_count == 0 ? "no value of the input was found in the page's words"
            : search.fits > 0
                ? "the samples have this layout, but no input was found that meets the constraints"
            : item == NULL ? "the samples do not end where this layout does"
                           : keep_format("the samples do not fit the line with %s%s%s",
                                         item->name != NULL ? item->name : "the queries",
                                         item->sentence != NULL ? ", of which the page says: " : "",
                                         item->sentence != NULL ? item->sentence : "");
    }
    return search.best;
}
