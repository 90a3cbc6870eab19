#include "stress/internal.h"

/* ---- The parts of an input that can be dropped or lowered, guessed from its text alone. */

typedef struct {
    size_t start;
    size_t end;
} Span;

typedef enum {
    SERIES_LINES,
    SERIES_TOKENS,  /* tokens of one line with only blanks or commas between them */
    SERIES_LETTERS, /* the bytes of one word, such as a row of a grid */
} SeriesKind;

/* Items that follow one another. */
typedef struct {
    SeriesKind kind;
    size_t line;
    size_t first; /* index of its first line or token, or offset of its first byte */
    size_t count;
} Series;

typedef struct {
    Span span;
    size_t line;
    int64_t value;
} Number;

typedef struct {
    const Text *text;
    Span *lines; /* with their newlines */
    size_t line_count;
    Span *tokens;
    size_t token_count;
    Series *series; /* the lines come first */
    size_t series_count;
    Number *numbers; /* the integers */
    size_t number_count;
} Shape;

/* A set of cuts and new values. They may overlap; the one that starts first wins. */
typedef struct {
    Span span;
    bool has_value;
    int64_t value;
} Change;

typedef struct {
    Change *changes;
    size_t count;
} Edit;

static bool separates(char byte) {
    return isspace((unsigned char)byte) || (byte != '\0' && strchr(",=[]{}\"", byte) != NULL);
}

static void add_token(Shape *shape, Span token, size_t *list) {
    enum { LONGEST_NUMBER = 18 };
    const char *text = shape->text->data;
    const size_t line = shape->line_count;
    const size_t previous_end =
        shape->token_count > 0 ? shape->tokens[shape->token_count - 1].end : 0;
    if (*list != 0 && previous_end + strspn(text + previous_end, " \t,") == token.start) {
        shape->series[*list].count++;
    } else {
        *list = shape->series_count;
        PUSH_OWNED(shape->series, shape->series_count,
                   ((Series){SERIES_TOKENS, line, shape->token_count, 1}));
    }
    PUSH_OWNED(shape->tokens, shape->token_count, token);

    const char *digits = text + token.start + (text[token.start] == '-');
    const size_t digit_count = strspn(digits, "0123456789");
    const bool integer = digit_count > 0 && digit_count <= LONGEST_NUMBER &&
                         digits + digit_count == text + token.end &&
                         (*digits != '0' || digit_count == 1);
    if (integer) {
        PUSH_OWNED(shape->numbers, shape->number_count,
                   ((Number){token, line, strtoll(text + token.start, NULL, 10)}));
    }
    /* A number alone on its line may be a string of digits. */
    const bool alone =
        (token.start == 0 || text[token.start - 1] == '\n') && text[token.end] == '\n';
    if (token.end - token.start > 1 && (!integer || (alone && line > 0))) {
        PUSH_OWNED(shape->series, shape->series_count,
                   ((Series){SERIES_LETTERS, line, token.start, token.end - token.start}));
    }
}

/* The shape borrows the text. */
static Shape shape_of(const Text *text) {
    Shape shape = {.text = text};
    PUSH_OWNED(shape.series, shape.series_count, ((Series){.kind = SERIES_LINES}));
    size_t line_start = 0;
    size_t list = 0;
    for (size_t at = 0; at < text->length;) {
        const size_t start = at;
        while (at < text->length && !separates(text->data[at])) {
            at++;
        }
        if (at > start) {
            add_token(&shape, (Span){start, at}, &list);
        } else {
            at++;
        }
        if (text->data[at - 1] == '\n' || at == text->length) {
            PUSH_OWNED(shape.lines, shape.line_count, ((Span){line_start, at}));
            line_start = at;
        }
    }
    shape.series[0].count = shape.line_count;
    return shape;
}

static void shape_free(Shape *shape) {
    free(shape->lines);
    free(shape->tokens);
    free(shape->series);
    free(shape->numbers);
    *shape = (Shape){0};
}

/* What to cut to drop `count` items from `from` on, with their separators. */
static Span shape_items(const Shape *shape, const Series *series, size_t from, size_t count) {
    const size_t first = series->first + from;
    const size_t last = first + count - 1;
    if (series->kind == SERIES_LETTERS) {
        return (Span){first, last + 1};
    }
    if (series->kind == SERIES_LINES) {
        return (Span){shape->lines[first].start, shape->lines[last].end};
    }
    const Span *tokens = shape->tokens;
    if (from + count < series->count) {
        return (Span){tokens[first].start, tokens[last + 1].start};
    }
    return (Span){from > 0 ? tokens[first - 1].end : tokens[first].start, tokens[last].end};
}

static void edit_cut(Edit *edit, Span span) {
    PUSH_OWNED(edit->changes, edit->count, ((Change){.span = span}));
}

static void edit_set(Edit *edit, const Number *number, int64_t value) {
    PUSH_OWNED(edit->changes, edit->count, ((Change){number->span, true, value}));
}

static int by_start_then_longest(const void *left, const void *right) {
    const Span a = ((const Change *)left)->span;
    const Span b = ((const Change *)right)->span;
    return a.start != b.start ? (a.start > b.start) - (a.start < b.start)
                              : (a.end < b.end) - (a.end > b.end);
}

/* Appends the edited text to `out`, and frees the edit. */
static void edit_apply(Edit *edit, const Text *text, Text *out) {
    if (edit->count > 1) {
        qsort(edit->changes, edit->count, sizeof *edit->changes, by_start_then_longest);
    }
    size_t at = 0;
    for (size_t i = 0; i < edit->count; i++) {
        const Change *change = &edit->changes[i];
        if (change->span.start >= at) {
            text_add(out, text->data + at, change->span.start - at);
            if (change->has_value) {
                text_printf(out, "%" PRId64, change->value);
            }
        }
        at = MAX(at, change->span.end);
    }
    text_add(out, text_string(text) + at, text->length - at);
    free(edit->changes);
    *edit = (Edit){0};
}

/* ---- The search for edits that keep the failure. */

enum { MEMO_SIZE = 1 << 16, MOST_COUNTERS = 4, HEADER_NUMBERS = 8, ALL_PAIRS_UP_TO = 30 };

typedef struct {
    Text *text;
    Shape shape;
    Oracle *oracle;
    void *context;
    bool gave_up;
    size_t accepted;
    Hash *tried; /* candidates that were turned down, by the low bits of their hash */
} Reducer;

/* A run of items to drop from one series, or from all that look like it. */
typedef struct {
    size_t series;
    size_t from;
    size_t count;
    bool with_similar; /* as in a table's columns, or two lists that run side by side */
    bool with_rows;    /* also drop as many of those series' lines, as a square needs */
    size_t first_row;
} Drop;

static bool try_edit(Reducer *reducer, Edit *edit) {
    Text candidate = {0};
    edit_apply(edit, reducer->text, &candidate);
    const Hash hash = hash_bytes(HASH_START, candidate.data, candidate.length);
    Hash *slot = &reducer->tried[hash % MEMO_SIZE];
    const OracleAnswer answer = reducer->gave_up || *slot == hash
                                    ? DOES_NOT_FAIL
                                    : reducer->oracle(reducer->context, &candidate);
    reducer->gave_up |= answer == GIVE_UP;
    if (answer != STILL_FAILS) {
        *slot = hash;
        text_free(&candidate);
        return false;
    }
    shape_free(&reducer->shape);
    text_free(reducer->text);
    *reducer->text = candidate;
    reducer->shape = shape_of(reducer->text);
    reducer->accepted++;
    return true;
}

static bool are_similar(const Series *a, const Series *b) {
    return a->kind == b->kind && a->count == b->count;
}

static size_t count_similar(const Shape *shape, size_t from, size_t to, const Series *series) {
    size_t similar = 0;
    for (size_t i = from; i < to; i++) {
        similar += are_similar(&shape->series[i], series);
    }
    return similar;
}

static Edit edit_for(const Shape *shape, Drop drop) {
    const Series *series = &shape->series[drop.series];
    Edit edit = {0};
    edit_cut(&edit, shape_items(shape, series, drop.from, drop.count));
    for (size_t i = drop.series + 1; i < shape->series_count && drop.with_similar; i++) {
        if (are_similar(&shape->series[i], series)) {
            edit_cut(&edit, shape_items(shape, &shape->series[i], drop.from, drop.count));
        }
    }
    if (drop.with_rows) {
        edit_cut(&edit,
                 shape_items(shape, &shape->series[0], series->line + drop.first_row, drop.count));
    }
    return edit;
}

/* The numbers that may announce the dropped items: the nearest before them, then the header's. */
static size_t find_counters(const Shape *shape, Drop drop, const Number **counters) {
    const Series *series = &shape->series[drop.series];
    const size_t start = shape_items(shape, series, drop.from, drop.count).start;
    size_t before = 0;
    while (before < shape->number_count && shape->numbers[before].span.end <= start) {
        before++;
    }
    size_t found = 0;
    if (series->kind == SERIES_LINES) { /* a count of lines must cover the dropped ones */
        for (size_t i = 0; i < before && found < MOST_COUNTERS; i++) {
            const Number *number = &shape->numbers[i];
            const bool short_line =
                i + 2 >= shape->number_count || shape->numbers[i + 2].line != number->line;
            const bool reaches =
                (int64_t)(drop.from + drop.count - number->line) <= number->value + 2 &&
                number->value <= (int64_t)series->count;
            if (number->value > 0 && (i < HEADER_NUMBERS / 2 || (short_line && reaches))) {
                counters[found++] = number;
            }
        }
        return found;
    }
    for (size_t i = before; i-- > 0 && found < MOST_COUNTERS;) {
        const Number *number = &shape->numbers[i];
        const bool leads = series->kind == SERIES_TOKENS &&
                           number->span.start == shape->tokens[series->first].start;
        const bool outside = number->span.end <= shape_items(shape, series, 0, 1).start;
        if (leads ? number->value == (int64_t)series->count - 1
                  : outside && number->value == (int64_t)series->count) {
            counters[found++] = number;
        }
    }
    return found;
}

static bool try_drop(Reducer *reducer, Drop drop) {
    const Shape *shape = &reducer->shape;
    const Number *counters[MOST_COUNTERS];
    const size_t counter_count = find_counters(shape, drop, counters);
    const bool lines = shape->series[drop.series].kind == SERIES_LINES;
    for (size_t i = 0; i < counter_count; i++) {
        /* Several lines may be one item, as when each test of many takes two. */
        const int64_t steps[] = {(int64_t)drop.count, 1};
        for (size_t s = 0; s < (lines && drop.count > 1 ? 2U : 1U); s++) {
            if (counters[i]->value >= steps[s]) {
                Edit edit = edit_for(shape, drop);
                edit_set(&edit, counters[i], counters[i]->value - steps[s]);
                if (try_edit(reducer, &edit)) {
                    return true;
                }
            }
        }
    }
    Edit edit = edit_for(shape, drop);
    if (counter_count > 1) { /* "n n" before a square, or a count before each of two lists */
        Edit both = edit_for(shape, drop);
        for (size_t i = 0; i < counter_count; i++) {
            edit_set(&both, counters[i], counters[i]->value - (int64_t)drop.count);
        }
        if (try_edit(reducer, &both)) {
            free(edit.changes);
            return true;
        }
    }
    return try_edit(reducer, &edit);
}

/* Tries the columns of `drop` with each choice of rows, or just a few while the square is large. */
static bool try_square_drop(Reducer *reducer, Drop drop) {
    const size_t side = reducer->shape.series[drop.series].count;
    const size_t last = side - drop.count;
    for (drop.first_row = 0; drop.first_row <= last; drop.first_row++) {
        const bool aligned =
            drop.first_row % drop.count == 0 && side <= ALL_PAIRS_UP_TO * drop.count;
        if ((aligned || drop.first_row == last || drop.first_row == drop.from) &&
            try_drop(reducer, drop)) {
            return true;
        }
    }
    return false;
}

static bool is_square(const Shape *shape, size_t index) {
    const Series *series = &shape->series[index];
    return series->kind != SERIES_LINES && series->line + series->count <= shape->line_count &&
           count_similar(shape, index, shape->series_count, series) >= series->count;
}

/* Halves, then quarters, and so on down to single items. */
static void drop_from_series(Reducer *reducer, Drop drop) {
    const Shape *shape = &reducer->shape;
    const Series original = shape->series[drop.series];
    for (drop.count = (original.count + 1) / 2; drop.count > 0;
         drop.count = drop.count == 3 ? 2 : drop.count / 2) {
        for (size_t from = 0; !reducer->gave_up && drop.series < shape->series_count;) {
            const Series *series = &shape->series[drop.series];
            if (series->kind != original.kind || from >= series->count ||
                drop.count > series->count || (drop.with_rows && !is_square(shape, drop.series))) {
                break;
            }
            drop.from = MIN(from, series->count - drop.count);
            const bool short_block = series->kind == SERIES_LINES && drop.count <= 3;
            if (!(drop.with_rows ? try_square_drop(reducer, drop) : try_drop(reducer, drop))) {
                from += short_block ? 1 : drop.count;
            }
        }
    }
}

static void drop_items(Reducer *reducer) {
    const Shape *shape = &reducer->shape;
    /* Whole columns go first: they are what shrinks a table, and tables have most of the bytes. */
    for (size_t i = 1; i < shape->series_count && !reducer->gave_up; i++) {
        const Series *series = &shape->series[i];
        if (series->count > 1 &&
            count_similar(shape, i > HEADER_NUMBERS ? i - HEADER_NUMBERS : 1, i, series) == 0 &&
            count_similar(shape, i, shape->series_count, series) > 1) {
            if (is_square(shape, i)) {
                drop_from_series(reducer,
                                 (Drop){.series = i, .with_similar = true, .with_rows = true});
            }
            if (i < shape->series_count) {
                drop_from_series(reducer, (Drop){.series = i, .with_similar = true});
            }
        }
    }
    for (size_t i = 0; i < shape->series_count && !reducer->gave_up; i++) {
        if (shape->series[i].count > 1) {
            drop_from_series(reducer, (Drop){.series = i});
        }
    }
}

static int64_t magnitude(int64_t value) {
    return value < 0 ? -value : value;
}

/* Sets the numbers in a range to `value`: those that equal `*only`, or all larger ones. */
static bool try_lower(Reducer *reducer, size_t from, size_t to, const int64_t *only,
                      int64_t value) {
    const Shape *shape = &reducer->shape;
    Edit edit = {0};
    for (size_t i = from; i < MIN(to, shape->number_count); i++) {
        const Number *number = &shape->numbers[i];
        if (magnitude(number->value) > magnitude(value) &&
            (only == NULL || number->value == *only)) {
            edit_set(&edit, number, value);
        }
    }
    return edit.count > 0 && try_edit(reducer, &edit);
}

/* Lowers one number, or with it the later ones of the same value, as far as it goes. */
static void lower_one(Reducer *reducer, size_t index, size_t to) {
    int64_t value = reducer->shape.numbers[index].value;
    const int64_t sign = value < 0 ? -1 : 1;
    for (int64_t small = 0; small <= 2; small++) {
        if (try_lower(reducer, index, to, &value, sign * small)) {
            return;
        }
    }
    /* Most numbers that are needed are needed exactly; one step down shows that cheaply. */
    if (!try_lower(reducer, index, to, &value, value - sign) &&
        !try_lower(reducer, index, to, &value, value / 2)) {
        return;
    }
    value = reducer->shape.numbers[index].value;
    for (int64_t step = magnitude(value) / 2; step > 0 && !reducer->gave_up; step /= 2) {
        while (step < magnitude(value) &&
               try_lower(reducer, index, to, &value, value - sign * step)) {
            value -= sign * step;
        }
    }
}

static void lower_numbers(Reducer *reducer) {
    const size_t count = reducer->shape.number_count;
    for (size_t width = (count + 1) / 2; width > 1; width /= 2) {
        for (size_t from = 0; from < count && !reducer->gave_up; from += width) {
            if (!try_lower(reducer, from, from + width, NULL, 0)) {
                try_lower(reducer, from, from + width, NULL, 1);
            }
        }
    }
    for (size_t i = 0; i < count && !reducer->gave_up; i++) {
        lower_one(reducer, i, i + 1);
        lower_one(reducer, i, count);
    }
}

void reduce(Text *text, Oracle *oracle, void *context) {
    Reducer reducer = {.text = text, .shape = shape_of(text), .oracle = oracle, .context = context};
    reducer.tried = keep(MEMO_SIZE * sizeof *reducer.tried);
    for (size_t before = SIZE_MAX; reducer.accepted != before && !reducer.gave_up;) {
        before = reducer.accepted;
        drop_items(&reducer);
        lower_numbers(&reducer);
    }
    shape_free(&reducer.shape);
}
