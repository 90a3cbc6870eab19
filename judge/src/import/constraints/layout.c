/* Searches for a layout that reads every sample. It grows line by line, and each step is tried on
 * the samples. To depart from what the page suggests has a cost, and cheaper layouts come first. */
#include "import/constraints/internal.h"

enum { HIGHEST_COST = 4, MOST_TRIALS = 1200, MOST_FITS = 4, DEEPEST_BLOCK = 3, MOST_FIELDS = 12 };

typedef enum { AS_GROUPS, AS_TESTS } Repetition;

/* How far the page bears a layout out. */
typedef enum {
    STATED,
    LIKELY, /* it holds unless another reads the samples as well */
    GUESSED
} Support;

typedef struct Layout Layout;
struct Layout {
    const Layout *outer; /* as it was when the innermost open block began; NULL outside blocks */
    const char *heading; /* of that block */
    size_t block_end;    /* the item before which it must end, or 0 */
    size_t depth;
    const char *lines;   /* of that block, each after a newline */
    const char *lengths; /* claims that follow from the lines */
    const char *types;   /* what the samples cannot be read without */
    const char *free_text;
    size_t next;       /* item */
    uint64_t counters; /* the items that may count what follows */
    size_t offset;     /* of the next line of the first sample */
    int cost;
    Support support;
    bool departs;      /* it leaves out something that the page has */
    bool is_uncounted; /* then too many samples would fit it, so it may not depart */

    /* Of the last line: */
    size_t line_start; /* its first item */
    bool is_repeated;
    const Shape *shape; /* in the first sample */
    size_t column;      /* the values so far; past the shape's if their number is not known */
};

typedef struct {
    Inference *inference;
    const char *sentinel; /* NULL if the samples end in none */
    int limit;
    size_t trials;
    size_t fits;
    size_t reached; /* the first item that the page's own layout does not get past */
    Fit best;
    Layout best_layout;
    int best_cost;
    bool has_rival; /* as good as the best */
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
    outer.free_text = layout->free_text;
    outer.next = layout->next;
    outer.cost = layout->cost;
    outer.support = layout->support;
    outer.departs = layout->departs;
    outer.is_uncounted = layout->is_uncounted;
    return outer;
}

static Layout at_cost(Layout layout, int cost, Support support) {
    layout.cost += cost;
    layout.support = MAX(layout.support, support);
    return layout;
}

static Layout departing(Layout layout, int cost, Support support) {
    layout.departs = true;
    return at_cost(layout, cost, support);
}

static bool is_over(const LayoutSearch *search, const Layout *layout) {
    return (layout->departs && layout->is_uncounted) || layout->cost > search->limit ||
           search->done || search->trials > MOST_TRIALS;
}

/* Whether every sample starts as the layout says, and with `whole` has nothing more. */
static bool reads_samples(LayoutSearch *search, Layout *layout, bool whole) {
    const Draft *draft = search->inference->draft;
    const void *mark = keep_mark();
    const Spec *spec;
    search->trials++;
    const char *text = keep_format("%s\nConstraints%s", all_lines(layout), layout->types);
    bool fine = spec_parse_unfinished(text, "", &spec) == NULL;
    for (size_t i = draft->sample_count; fine && i-- > 0;) {
        const char *input = draft->samples[i].input;
        layout->offset = layout_end(spec, &(Text){(char *)input, strlen(input), 0});
        fine = layout->offset != SIZE_MAX &&
               (!whole || input[layout->offset + strspn(input + layout->offset, " \r\n")] == '\0');
    }
    keep_release(mark);
    return fine;
}

static Fit fit_layout(Inference *inference, const Layout *layout) {
    inference->layout = all_lines(layout);
    inference->lengths = split_lines(layout->lengths);
    inference->free_text = layout->free_text;
    inference->caution =
        layout->support == GUESSED ? "the layout is partly taken from the samples" : NULL;
    return inference_fit(inference);
}

static void finish_layout(LayoutSearch *search, Layout layout) {
    if (layout.cost != search->limit || !reads_samples(search, &layout, true)) {
        return;
    }
    const Fit fit = fit_layout(search->inference, &layout);
    const int cost = layout.cost + 2 * (int)fit.broken;
    if (fit.text != NULL && (search->best.text == NULL || cost < search->best_cost)) {
        search->best = fit;
        search->best_layout = layout;
        search->best_cost = cost;
        search->has_rival = false;
    } else if (fit.text != NULL && cost == search->best_cost) {
        search->has_rival |= !same_string(fit.text, search->best.text);
    }
    const bool is_sound = fit.text != NULL && fit.broken == 0;
    search->done = ++search->fits == MOST_FITS || (is_sound && layout.support != LIKELY);
}

/* ---- Counts */

typedef struct {
    const char *formula; /* NULL for none */
    int cost;
    Support support;
    bool is_open_ended; /* the formula is "until" something */
} Count;

typedef struct {
    Count *items;
    size_t count;
} Counts;

static void add_count(Counts *counts, const char *formula, int cost, Support support) {
    PUSH(counts->items, counts->count, ((Count){formula, cost, support, false}));
}

/* Adds what the values so far may give as a count, if that is within the limit. */
static void add_guesses(const LayoutSearch *search, const Layout *layout, int cost,
                        Counts *counts) {
    static const char *const forms[] = {"X", "X-1", "2*X", "X+1"};
    const Inference *inference = search->inference;
    const bool is_borne_out = cost <= 1 || inference->draft->sample_count > 1;
    for (size_t form = 0; form < COUNT(forms); form++) {
        const int total = cost + (form > 0);
        for (size_t i = 0; i < layout->next && layout->cost + total <= search->limit; i++) {
            if ((layout->counters >> i & 1) != 0) {
                add_count(counts, replaced(forms[form], "X", inference->items[i].name), total,
                          form == 0 && is_borne_out ? LIKELY : GUESSED);
            }
        }
    }
}

static const char *rest_of_sample(const LayoutSearch *search, const Layout *layout) {
    return search->inference->draft->samples[0].input + layout->offset;
}

/* Adds the ways in which the page lets lines go on without a count. */
static void add_ends(const LayoutSearch *search, const Layout *layout, Counts *counts) {
    const Series *series = &search->inference->series;
    const bool is_outermost = layout->outer == NULL;
    if (series->has_sentinel && search->sentinel != NULL) {
        const Count count = {keep_format("until %s", search->sentinel), is_outermost ? 1 : 2,
                             STATED, true};
        PUSH(counts->items, counts->count, count);
    }
    if (is_outermost && (series->has_end_of_file || series->is_uncounted)) {
        const Count count = {"until end", series->has_end_of_file ? 1 : 2, LIKELY, true};
        PUSH(counts->items, counts->count, count);
    }
}

/* A board of a fixed size has as many lines as each has values or letters. */
static void add_board_size(const LayoutSearch *search, const Layout *layout, Counts *counts) {
    const Strings values = shape_of(rest_of_sample(search, layout), false).values;
    const size_t size = values.count == 1 ? strlen(values.items[0]) : values.count;
    if (size > 2 && layout->counters == 0) {
        add_count(counts, keep_format("%zu", size), 1, LIKELY);
    }
}

/* ---- The values of a line */

static const char *gap_at(const Layout *layout, size_t column) {
    const Shape *shape = layout->shape;
    return shape->has_signs && column > 0 && column < shape->values.count
               ? shape->gaps.items[column]
               : " ";
}

/* `last` is NULL for a list that goes on to the end of its line. */
static const char *drawn_list(const char *name, const char *first, const char *last,
                              const char *gap) {
    const char *start = keep_format("%s_%s%s...", name, first, gap);
    if (last == NULL) {
        return start;
    }
    return keep_format(strpbrk(last, "+-*/^(") != NULL ? "%s%s%s_{%s}" : "%s%s%s_%s", start, gap,
                       name, last);
}

static void extend(LayoutSearch *search, Layout layout);
static void extend_line(LayoutSearch *search, Layout layout, bool as_rows);

/* Adds the next item in this form, which has so many values or else SIZE_MAX, and then ends the
 * line or goes on with it. */
static void place_item(LayoutSearch *search, Layout layout, const char *form, size_t values) {
    const Inference *inference = search->inference;
    const Shape *shape = layout.shape;
    if (is_over(search, &layout)) {
        return;
    }
    const char *opening = layout.column == 0 ? shape->gaps.items[0] : "";
    layout.lines =
        keep_format("%s%s%s%s", layout.lines, gap_at(&layout, layout.column), opening, form);
    layout.column = values == SIZE_MAX ? shape->values.count + 1 : layout.column + values;
    const Item *next =
        ++layout.next < inference->item_count ? &inference->items[layout.next] : NULL;
    Layout ended = at_cost(layout, next != NULL && next->beside && !next->doubtful, STATED);
    ended.lines = keep_format("%s%s", ended.lines, shape->gaps.items[shape->values.count]);
    if (layout.is_repeated) {
        ended.counters &= ((uint64_t)1 << layout.line_start) - 1;
    }
    const bool leaves_signs = shape->has_signs && layout.column < shape->values.count;
    if (!leaves_signs && !is_over(search, &ended) && reads_samples(search, &ended, false)) {
        extend(search, ended);
    }
    if (next != NULL && layout.next != layout.block_end) {
        layout.cost += next->opens_line + (next->rows != NULL) + 2 * (next->block != NULL);
        extend_line(search, layout, false);
    }
}

/* The two digits of 09:30 stay two. */
static Layout with_padding(Layout layout, size_t column, const char *name) {
    const Shape *shape = layout.shape;
    if (!shape->has_signs || column >= shape->values.count) {
        return layout;
    }
    const char *value = shape->values.items[column];
    const bool is_of_time = same_string(shape->gaps.items[column], ":") ||
                            same_string(shape->gaps.items[column + 1], ":");
    if (is_digits(value) && strlen(value) == 2 && (is_of_time || *value == '0')) {
        layout.lengths = keep_format("%s%s is padded to 2 digits\n", layout.lengths, name);
    }
    return layout;
}

static void place_list(LayoutSearch *search, Layout layout, const char *first, const char *last) {
    const char *name = search->inference->items[layout.next].name;
    place_item(search, layout, drawn_list(name, first, last, gap_at(&layout, layout.column + 1)),
               SIZE_MAX);
}

/* The item stands for as many values as are left in the sample's line. */
static void place_fields(LayoutSearch *search, Layout layout, const Item *item) {
    const size_t width = layout.shape->values.count - layout.column;
    if ((item->is_number || width > MOST_FIELDS) && !layout.shape->has_signs) {
        place_list(search, layout, "1", keep_format("%zu", width));
        return;
    }
    const char *fields = item->name;
    layout = with_padding(layout, layout.column, item->name);
    for (size_t i = 1; i < width; i++) {
        const char *name = keep_format("%s%zu", item->name, i + 1);
        fields = keep_format("%s%s%s", fields, gap_at(&layout, layout.column + i), name);
        layout = with_padding(layout, layout.column + i, name);
    }
    place_item(search, layout, fields, width);
}

static bool is_in_samples(const LayoutSearch *search, const char *text) {
    const Draft *draft = search->inference->draft;
    bool found = false;
    for (size_t i = 0; i < draft->sample_count; i++) {
        found |= strstr(draft->samples[i].input, text) != NULL;
    }
    return found;
}

/* Any line could be read as text, so the page must speak of text or of blanks. */
static bool may_be_free_text(const LayoutSearch *search, const Layout *layout, const Item *item) {
    const Shape *shape = layout->shape;
    if (item->is_number || shape->is_numeric || shape->has_signs || layout->column > 0) {
        return false;
    }
    const PageSections *page = &search->inference->page;
    return (item->is_text || item->is_vague || shape->has_words_only) &&
           (sentences_have(page->input, "signs of text") ||
            sentences_have(page->constraints, "signs of text") ||
            (item->is_text && sentences_have(page->story, "signs of text")));
}

/* Tries the shapes that the page does not give: several values, a list, or text with blanks. */
static void guess_item(LayoutSearch *search, Layout layout, const Item *item) {
    const Shape *shape = layout.shape;
    const size_t width = shape->values.count - MIN(layout.column, shape->values.count);
    const bool is_open = item->is_vague || (item->indexed && item->last == NULL);
    const bool ends_line = layout.next + 1 == search->inference->item_count || !item[1].beside;
    const bool is_prose =
        width > (item->is_vague ? 2U : 1U) && shape->has_words_only && !layout.is_repeated;
    const bool may_be_fields =
        width > 1 && ends_line && item->last == NULL && (!item->is_text || item->unnamed);
    const Layout fields =
        item->is_vague ? at_cost(layout, 1 + (width > 3), LIKELY) : departing(layout, 2, GUESSED);
    if (may_be_fields && width == 2 && !is_prose) {
        place_fields(search, fields, item);
    }
    Counts counts = {0};
    add_guesses(search, &layout, is_open ? 1 : 2, &counts);
    for (size_t i = 0; i < counts.count; i++) {
        const Count count = counts.items[i];
        place_list(search,
                   at_cost(layout, count.cost, item->last != NULL ? GUESSED : count.support), "1",
                   count.formula);
    }
    if (may_be_fields && width > 2 && !is_prose) {
        place_fields(search, fields, item);
    }
    if (may_be_free_text(search, &layout, item)) {
        Layout text = at_cost(layout, is_prose ? 1 : 2, STATED);
        text.types = keep_format("%s\n%s consists of ' '-'~'", layout.types, item->name);
        text.free_text = item->name;
        place_item(search, text, item->name, SIZE_MAX);
    }
    if (ends_line && *shape->gaps.items[0] == '{') {
        Layout set = layout;
        if (is_in_samples(search, "{}")) {
            set.lengths = keep_format("%s0 <= |%s|\n", set.lengths, item->name);
        }
        place_list(search, set, "1", NULL);
    } else if (is_open && ends_line && width > 1 && shape->is_numeric && !layout.is_repeated &&
               layout.outer == NULL) {
        place_list(search, departing(layout, 3, GUESSED), "1", NULL);
    }
}

/* With `as_rows` the item's values stand one below another, and the line is repeated for that. */
static void extend_line(LayoutSearch *search, Layout layout, bool as_rows) {
    const Item *item = &search->inference->items[layout.next];
    if (is_over(search, &layout)) {
        return;
    }
    const bool is_list = item->last != NULL && !as_rows;
    if (is_list) {
        Layout letters = at_cost(layout, !item->glued, STATED);
        letters.lengths = keep_format("%s|%s| = %s\n", layout.lengths, item->name,
                                      formula_count(item->first, item->last));
        place_item(search, letters, item->name, 1);
        place_list(search, at_cost(layout, item->glued, STATED), item->first, item->last);
    }
    const bool is_name = isalpha((unsigned char)*item->name) != 0;
    Layout single = with_padding(layout, layout.column, item->name);
    single.counters |= is_name && !item->is_text ? (uint64_t)1 << layout.next : 0;
    if (is_list) {
        single = departing(single, 2 - (item->is_text || layout.is_repeated), STATED);
    }
    place_item(search, single, item->name, 1);
    if (is_name) {
        guess_item(search, layout, item);
    }
}

/* ---- Lines and blocks */

static void open_block(LayoutSearch *search, const Layout *layout, Repetition kind, Count count,
                       size_t end) {
    Layout inner = at_cost(*layout, count.cost, count.support);
    inner.is_uncounted |= count.is_open_ended;
    inner.outer = layout;
    inner.heading = keep_format("%s %s", kind == AS_TESTS ? "tests" : "repeat", count.formula);
    inner.block_end = MIN(end, search->inference->item_count);
    inner.depth++;
    inner.lines = "";
    inner.counters = kind == AS_TESTS ? 0 : inner.counters;
    if (inner.depth <= DEEPEST_BLOCK) {
        extend(search, inner);
    }
}

static void start_rows(LayoutSearch *search, Layout layout, Count rows, bool as_rows) {
    const Inference *inference = search->inference;
    const Item *item = &inference->items[layout.next];
    layout = at_cost(layout, rows.cost, rows.support);
    layout.is_uncounted |= rows.is_open_ended;
    if (is_over(search, &layout)) {
        return;
    }
    layout.line_start = layout.next;
    layout.is_repeated = rows.formula != NULL;
    layout.column = 0;
    layout.lines = layout.is_repeated ? keep_format("%s\n  repeat %s:", layout.lines, rows.formula)
                                      : keep_format("%s\n ", layout.lines);
    if (item->of_kinds) {
        Layout kinds = layout;
        kinds.lines =
            keep_format("%s one of\n    %s", layout.lines, joined(inference->kinds, "\n    "));
        kinds.next++;
        if (reads_samples(search, &kinds, false)) {
            extend(search, kinds);
        }
        layout = departing(layout, 1, GUESSED);
    }
    const Shape spaced = shape_of(rest_of_sample(search, &layout), false);
    const Shape punctuated = shape_of(rest_of_sample(search, &layout), true);
    const bool has_signs = punctuated.has_signs && punctuated.values.count > 1;
    /* 12:30 is two numbers rather than one word. */
    const bool has_neighbour = layout.next + 1 < inference->item_count && item[1].beside;
    const bool is_one_value =
        item->is_text || !(item->is_vague || item->unnamed || has_neighbour || item->last != NULL);
    const bool is_set = strchr(punctuated.gaps.items[0], '{') != NULL;
    const bool signs_matter = has_signs && (is_set || (punctuated.is_numeric && !is_one_value));
    layout.shape = &spaced;
    extend_line(search, signs_matter ? departing(layout, 2, GUESSED) : layout, as_rows);
    if (has_signs) {
        layout.shape = &punctuated;
        extend_line(search, at_cost(layout, !signs_matter, STATED), as_rows);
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
        add_count(&counts, item->rows, 0, STATED);
    }
    start_rows(search, *layout, has_rows ? counts.items[0] : (Count){0}, false);
    if (item->last != NULL) {
        start_rows(search, *layout, (Count){formula_count(item->first, item->last), .cost = 1},
                   true);
    }
    if (has_rows) {
        start_rows(search, departing(*layout, 1, STATED), (Count){0}, false);
    }
    const bool is_open = (item->indexed || item->is_vague) && !has_rows;
    add_guesses(search, layout, is_open ? 1 : 2, &counts);
    add_ends(search, layout, &counts);
    if (is_open && item->unnamed) {
        add_board_size(search, layout, &counts);
    }
    for (size_t i = 0; i < counts.count; i++) {
        Count count = counts.items[i];
        if (i >= has_rows) {
            const bool overrules = !count.is_open_ended && (has_rows || item->last != NULL);
            count.support = overrules ? GUESSED : count.support;
            start_rows(search, *layout, count, false);
        }
        count.cost++;
        if (!is_fresh || layout->depth == 1) {
            open_block(search, layout, AS_GROUPS, count, 0);
        }
    }
}

/* Goes on from the end of a line in every way that is within the limit. */
static void extend(LayoutSearch *search, Layout layout) {
    const Inference *inference = search->inference;
    if (is_over(search, &layout)) {
        return;
    }
    search->reached = layout.cost == 0 ? MAX(search->reached, layout.next) : search->reached;
    const char *rest = rest_of_sample(search, &layout);
    if (rest[strspn(rest, " ")] == '\n' && rest[strspn(rest, " \n")] != '\0') {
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
        if (layout.outer == NULL && *layout.lines != '\0') {
            finish_layout(search, layout);
        }
        return;
    }
    const Item *item = &inference->items[layout.next];
    if (item->block != NULL &&
        !(is_fresh && ends_with(layout.heading, keep_format(" %s", item->block)))) {
        open_block(search, &layout,
                   item->opens_tests && layout.outer == NULL ? AS_TESTS : AS_GROUPS,
                   (Count){.formula = item->block}, item->block_end);
        layout.cost += 2;
    }
    start_item(search, &layout, is_fresh);
    /* A lone first number may count tests, whatever the page calls it. */
    if (item->block == NULL && layout.next == 1 && layout.outer == NULL && layout.counters == 1) {
        const Count tests = {inference->items[0].name, .cost = !inference->series.is_counted};
        open_block(search, &layout, AS_TESTS, tests, SIZE_MAX);
    }
    layout.next++; /* the item may not be in the input at all */
    if (item->doubtful || item->unnamed) {
        layout.departs |= item->rows != NULL;
        extend(search, at_cost(layout, !item->doubtful, STATED));
    } else {
        extend(search, departing(layout, 2, GUESSED));
    }
}

static bool speaks_of_datasets(const Inference *inference) {
    for (size_t i = 0; i < inference->demand_count; i++) {
        const Claims claims = inference->demands[i].claims;
        for (size_t k = 0; k < claims.count; k++) {
            if (strstr(claims.items[k].alternatives.items[0], "DATASETS") != NULL) {
                return true;
            }
        }
    }
    return false;
}

/* Where the page describes one dataset of several, tries how they may be told apart. */
static void start_input(LayoutSearch *search) {
    const Inference *inference = search->inference;
    const Series *series = &inference->series;
    Layout start = {.lines = "", .lengths = "", .types = ""};
    const bool has_tests = inference->item_count > 1 && inference->items[1].opens_tests;
    if (!series->has_datasets || has_tests) {
        extend(search, start);
        return;
    }
    const bool has_end = series->has_sentinel || series->has_end_of_file;
    const char *until =
        speaks_of_datasets(inference) ? keep_format("%s until", series->count) : "until";
    if (search->sentinel != NULL) {
        const int cost = series->has_end_of_file || (series->is_counted && !has_end) ? 2 : 0;
        const Count count = {keep_format("%s %s", until, search->sentinel), cost, STATED, true};
        open_block(search, &start, AS_TESTS, count, SIZE_MAX);
    }
    const bool may_be_whole = series->is_counted || (!series->is_uncounted && !has_end);
    if (may_be_whole) {
        extend(search, start);
    }
    Layout counted = start;
    counted.lines = keep_format("\n  %s", series->count);
    if (reads_samples(search, &counted, false)) {
        const Count count = {series->count, .cost = has_end && !series->is_counted ? 2 : 0};
        open_block(search, &counted, AS_TESTS, count, SIZE_MAX);
    }
    const bool ends_otherwise =
        !series->has_end_of_file && (series->is_counted || series->has_sentinel);
    const Count to_end = {keep_format("%s end", until), ends_otherwise ? 3 : 0,
                          ends_otherwise ? GUESSED : STATED, true};
    open_block(search, &start, AS_TESTS, to_end, SIZE_MAX);
    if (!may_be_whole && !has_end) {
        extend(search, at_cost(start, 1, STATED));
    }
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
        const bool opens_line =
            item->opens_line || item->rows != NULL || item->block != NULL || i == 0;
        text_put(&text, opens_line ? indent : " ");
        text_put(&text, item->rows != NULL ? keep_format("repeat %s: ", item->rows) : "");
        if (item->of_kinds) {
            text_printf(&text, "one of%s  %s", indent,
                        joined(inference->kinds, keep_format("%s  ", indent)));
        } else if (item->last != NULL && !item->glued) {
            text_put(&text, drawn_list(item->name, item->first, item->last, " "));
        } else {
            text_put(&text, item->name);
        }
    }
    return text_keep(&text);
}

static const char *why_none_fits(const LayoutSearch *search) {
    const Inference *inference = search->inference;
    if (inference->item_count == 0) {
        return "no value of the input was found in the page's words";
    }
    if (search->fits > 0) {
        return "the samples have this layout, but no input was found that meets the constraints";
    }
    if (search->reached == inference->item_count) {
        return "the samples do not end where this layout does";
    }
    const Item *item = &inference->items[search->reached];
    const char *where = keep_format("the samples do not fit the line with %s",
                                    item->of_kinds ? "the queries" : item->name);
    return item->sentence != NULL
               ? keep_format("%s, of which the page says: %s", where, item->sentence)
               : where;
}

Fit layout_search(Inference *inference) {
    LayoutSearch search = {inference, series_sentinel(inference), .limit = 0};
    for (; search.limit <= HIGHEST_COST && !search.done && inference->item_count > 0;
         search.limit++) {
        if (search.best.text != NULL && search.limit >= search.best_cost) {
            break;
        }
        start_input(&search);
    }
    if (search.best.text == NULL) {
        inference->layout = suggested(inference);
        inference->lengths = (Strings){0};
        inference->caution = why_none_fits(&search);
    } else if (search.has_rival && search.best_layout.support == LIKELY) {
        search.best_layout.support = GUESSED;
        return fit_layout(inference, &search.best_layout);
    }
    return search.best;
}
