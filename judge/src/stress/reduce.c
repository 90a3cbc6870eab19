/* The parts of an input that can be removed or lowered, guessed from its text alone. */
#include "stress/internal.h"

typedef struct {
    size_t start;
    size_t end;
} Span;

typedef enum {
    SERIES_LINES,
    SERIES_TOKENS,  /* of one line, with only blanks or commas between them */
    SERIES_LETTERS, /* of one word, such as a row of a grid */
} SeriesKind;

/* Items that follow one another. */
typedef struct {
    SeriesKind kind;
    size_t line;
    size_t first; /* the index of its first line or token, or the offset of its first letter */
    size_t count;
} Series;

typedef struct {
    Span span;
    size_t line;
    int64_t value;
} Number;

typedef struct {
    Span *lines; /* with their newlines */
    size_t line_count;
    Span *tokens;
    size_t token_count;
    Series *series; /* the lines come first */
    size_t series_count;
    Number *numbers; /* the integers */
    size_t number_count;
} Shape;

static void add_series(Shape *shape, SeriesKind kind, size_t first, size_t count) {
    const Series series = {kind, shape->line_count, first, count};
    PUSH_OWNED(shape->series, shape->series_count, series);
}

static void add_word(Shape *shape, const char *text, Span word) {
    enum { LONGEST_NUMBER = 18 };
    const char *digits = text + word.start + (text[word.start] == '-');
    const size_t length = strspn(digits, "0123456789");
    const bool is_integer = length > 0 && length <= LONGEST_NUMBER &&
                            digits + length == text + word.end && (*digits != '0' || length == 1);
    if (is_integer) {
        const Number number = {word, shape->line_count, strtoll(text + word.start, NULL, 10)};
        PUSH_OWNED(shape->numbers, shape->number_count, number);
    }
    /* A number alone on its line may be a string of digits. */
    const bool is_alone = word.start > 0 && text[word.start - 1] == '\n' && text[word.end] == '\n';
    if (!is_integer || is_alone) {
        add_series(shape, SERIES_LETTERS, word.start, word.end - word.start);
    }
}

static void add_line(Shape *shape, const char *text, Span line) {
    size_t list = 0; /* the series that the next token continues, if not 0 */
    for (size_t at = line.start; at < line.end;) {
        const Span word = {at, at + strcspn(text + at, " \t\n,=[]{}\"")};
        if (word.end == at) {
            list = strchr(" \t,", text[at]) != NULL ? list : 0;
            at++;
            continue;
        }
        if (list == 0) {
            list = shape->series_count;
            add_series(shape, SERIES_TOKENS, shape->token_count, 0);
        }
        shape->series[list].count++;
        PUSH_OWNED(shape->tokens, shape->token_count, word);
        add_word(shape, text, word);
        at = word.end;
    }
    PUSH_OWNED(shape->lines, shape->line_count, line);
}

static Shape shape_of(const Text *text) {
    Shape shape = {0};
    add_series(&shape, SERIES_LINES, 0, 0);
    for (size_t start = 0; start < text->length;) {
        const size_t end = start + strcspn(text->data + start, "\n") + 1;
        add_line(&shape, text->data, (Span){start, MIN(end, text->length)});
        start = end;
    }
    shape.series[0].count = shape.line_count;
    return shape;
}

static void shape_free(Shape *shape) {
    free(shape->lines);
    free(shape->tokens);
    free(shape->series);
    free(shape->numbers);
}

/* What to cut to remove the items from `from` to before `to`, with their separators. */
static Span span_of_items(const Shape *shape, const Series *series, size_t from, size_t to) {
    const size_t first = series->first + from;
    const size_t last = series->first + to - 1;
    if (series->kind == SERIES_LETTERS) {
        return (Span){first, last + 1};
    }
    if (series->kind == SERIES_LINES) {
        return (Span){shape->lines[first].start, shape->lines[last].end};
    }
    const Span *tokens = shape->tokens;
    if (to < series->count) {
        return (Span){tokens[first].start, tokens[last + 1].start};
    }
    return (Span){from > 0 ? tokens[first - 1].end : tokens[first].start, tokens[last].end};
}

/* ---- Trying a set of changes. */

typedef struct {
    Span span;
    bool has_value; /* else the span is cut */
    int64_t value;
} Change;

typedef enum {
    REMOVE_ALONE,
    REMOVE_COLUMNS, /* from every later series of the same length: a table, or lists side by side */
    REMOVE_SQUARE,  /* the same, and as many of the table's rows */
} Removal;

typedef struct {
    Reduction *reduction;
    Shape shape;
    Change *changes;
    size_t change_count;
    size_t index; /* of the series or the number that is being worked on */
    Removal removal;
    bool with_equals; /* later numbers of the same value are lowered too */
} Reducer;

static void add_cut(Reducer *reducer, const Series *series, size_t from, size_t to) {
    const Change cut = {.span = span_of_items(&reducer->shape, series, from, to)};
    PUSH_OWNED(reducer->changes, reducer->change_count, cut);
}

static void add_value(Reducer *reducer, const Number *number, int64_t value) {
    const Change change = {number->span, true, value};
    PUSH_OWNED(reducer->changes, reducer->change_count, change);
}

static int by_start_then_longest(const void *left, const void *right) {
    const Span a = ((const Change *)left)->span;
    const Span b = ((const Change *)right)->span;
    if (a.start != b.start) {
        return a.start < b.start ? -1 : 1;
    }
    return (a.end < b.end) - (a.end > b.end);
}

/* Of changes that overlap, the one that starts first wins. */
static bool try_changes(Reducer *reducer) {
    const Text *text = &reducer->reduction->text;
    qsort(reducer->changes, reducer->change_count, sizeof(Change), by_start_then_longest);
    Text candidate = {0};
    size_t at = 0;
    for (size_t i = 0; i < reducer->change_count; i++) {
        const Change *change = &reducer->changes[i];
        if (change->span.start >= at) {
            text_add(&candidate, text->data + at, change->span.start - at);
        }
        if (change->span.start >= at && change->has_value) {
            text_printf(&candidate, "%" PRId64, change->value);
        }
        at = MAX(at, change->span.end);
    }
    text_add(&candidate, text->data + at, text->length - at);
    reducer->change_count = 0;
    if (!reduction_try(reducer->reduction, &candidate)) {
        return false;
    }
    shape_free(&reducer->shape);
    reducer->shape = shape_of(text);
    return true;
}

/* ---- The items of a series, with the number that counts them. */

enum { MOST_COUNTERS = 4 };

typedef struct {
    const Number *items[MOST_COUNTERS];
    size_t count;
} Counters;

static bool may_count(const Shape *shape, const Series *series, const Number *number, size_t to) {
    const int64_t count = (int64_t)series->count;
    if (series->kind == SERIES_LINES) {
        const bool is_header = number < shape->numbers + MOST_COUNTERS / 2;
        const bool reaches = (int64_t)(to - number->line) <= number->value + 2;
        const bool starts_line = number->span.start == shape->lines[number->line].start;
        return number->value <= count && (is_header || (starts_line && reaches));
    }
    const size_t start = span_of_items(shape, series, 0, 1).start;
    const bool leads = series->kind == SERIES_TOKENS && number->span.start == start;
    return number->span.start <= start && number->value == count - leads;
}

/* Of the numbers before the items that may count them: the first few, and the nearest. */
static Counters find_counters(const Shape *shape, const Series *series, size_t from, size_t to) {
    const size_t start = span_of_items(shape, series, from, to).start;
    Counters counters = {0};
    for (size_t i = 0; i < shape->number_count && shape->numbers[i].span.end <= start; i++) {
        if (may_count(shape, series, &shape->numbers[i], to)) {
            counters.count -= counters.count == MOST_COUNTERS;
            counters.items[counters.count++] = &shape->numbers[i];
        }
    }
    return counters;
}

static bool are_similar(const Series *one, const Series *other) {
    return one->kind == other->kind && one->count == other->count;
}

/* A square loses the rows from `row` on. */
static bool try_cuts(Reducer *reducer, size_t from, size_t to, size_t row) {
    const Shape *shape = &reducer->shape;
    const Series *series = &shape->series[reducer->index];
    const size_t end = reducer->removal == REMOVE_ALONE ? reducer->index + 1 : shape->series_count;
    for (size_t i = reducer->index; i < end; i++) {
        if (are_similar(&shape->series[i], series)) {
            add_cut(reducer, &shape->series[i], from, to);
        }
    }
    if (reducer->removal == REMOVE_SQUARE) {
        add_cut(reducer, shape->series, series->line + row, series->line + row + to - from);
    }
    return try_changes(reducer);
}

/* With each counter lowered in turn, then with all of them, as for "n n", and then with none. */
static bool try_with_counters(Reducer *reducer, size_t from, size_t to, size_t row) {
    const Series *series = &reducer->shape.series[reducer->index];
    const Counters counters = find_counters(&reducer->shape, series, from, to);
    const int64_t removed = (int64_t)(to - from);
    for (size_t i = 0; i < 2 * counters.count; i++) {
        /* Several lines may be one item, as when each test of many takes two. */
        const int64_t step = i >= counters.count && series->kind == SERIES_LINES ? 1 : removed;
        const Number *counter = counters.items[i % counters.count];
        add_value(reducer, counter, counter->value - step);
        if (try_cuts(reducer, from, to, row)) {
            return true;
        }
    }
    for (size_t i = 0; i < counters.count; i++) {
        add_value(reducer, counters.items[i], counters.items[i]->value - removed);
    }
    if (counters.count > 0 && try_cuts(reducer, from, to, row)) {
        return true;
    }
    return try_cuts(reducer, from, to, row);
}

static size_t count_items(void *context) {
    const Reducer *reducer = context;
    if (reducer->index >= reducer->shape.series_count) {
        return 0;
    }
    const Series *series = &reducer->shape.series[reducer->index];
    const bool has_rows = series->line + series->count <= reducer->shape.line_count;
    return series->count > 1 && (has_rows || reducer->removal != REMOVE_SQUARE) ? series->count : 0;
}

static bool try_without_items(void *context, size_t from, size_t to) {
    Reducer *reducer = context;
    const size_t last_rows = count_items(reducer) - (to - from);
    return try_with_counters(reducer, from, to, from) ||
           (reducer->removal == REMOVE_SQUARE && (try_with_counters(reducer, from, to, last_rows) ||
                                                  try_with_counters(reducer, from, to, 0)));
}

/* Whether a similar series follows this one closely, and none comes closely before it. */
static bool starts_table(const Shape *shape, size_t index) {
    enum { CLOSE = 8 };
    const size_t end = MIN(index + CLOSE, shape->series_count);
    for (size_t i = index > CLOSE ? index - CLOSE : 0; i < end; i++) {
        if (i != index && are_similar(&shape->series[i], &shape->series[index])) {
            return i > index;
        }
    }
    return false;
}

static void remove_items(Reducer *reducer, Removal removal) {
    reducer->removal = removal;
    for (reducer->index = 0; reducer->index < reducer->shape.series_count; reducer->index++) {
        if (removal == REMOVE_ALONE || starts_table(&reducer->shape, reducer->index)) {
            delta_debug(reducer->reduction,
                        (Parts){reducer, count_items, try_without_items, false});
        }
    }
}

/* ---- Numbers: a run of them becomes 0 or 1, and one of them loses some of its units. */

static size_t count_numbers(void *context) {
    return ((const Reducer *)context)->shape.number_count;
}

static bool try_flat_numbers(void *context, size_t from, size_t to) {
    Reducer *reducer = context;
    for (int64_t value = 0; value <= 1; value++) {
        for (size_t i = from; i < to; i++) {
            if (llabs(reducer->shape.numbers[i].value) > value) {
                add_value(reducer, &reducer->shape.numbers[i], value);
            }
        }
        if (reducer->change_count > 0 && try_changes(reducer)) {
            return true;
        }
    }
    return false;
}

static size_t count_units(void *context) {
    const Reducer *reducer = context;
    return (size_t)llabs(reducer->shape.numbers[reducer->index].value);
}

static bool try_without_units(void *context, size_t from, size_t to) {
    Reducer *reducer = context;
    const Number *numbers = reducer->shape.numbers;
    const int64_t value = numbers[reducer->index].value;
    const int64_t units = (int64_t)(to - from);
    const size_t end = reducer->with_equals ? reducer->shape.number_count : reducer->index + 1;
    for (size_t i = reducer->index; i < end; i++) {
        if (numbers[i].value == value) {
            add_value(reducer, &numbers[i], value < 0 ? value + units : value - units);
        }
    }
    return try_changes(reducer);
}

static void lower_each(Reducer *reducer, bool with_equals) {
    reducer->with_equals = with_equals;
    for (reducer->index = 0; reducer->index < reducer->shape.number_count; reducer->index++) {
        delta_debug(reducer->reduction, (Parts){reducer, count_units, try_without_units, true});
    }
}

void text_reduce(Reduction *reduction) {
    Reducer reducer = {reduction, .shape = shape_of(&reduction->text)};
    /* Whole columns go first: they are what shrinks a table, and tables have most of the bytes. */
    remove_items(&reducer, REMOVE_SQUARE);
    remove_items(&reducer, REMOVE_COLUMNS);
    remove_items(&reducer, REMOVE_ALONE);
    delta_debug(reduction, (Parts){&reducer, count_numbers, try_flat_numbers, false});
    lower_each(&reducer, false);
    lower_each(&reducer, true);
    shape_free(&reducer.shape);
    free(reducer.changes);
}
