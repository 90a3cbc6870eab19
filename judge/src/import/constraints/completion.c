/* Takes from the samples the bounds that the page does not give, so that inputs can be generated.
 */
#include "import/constraints/fitting.h"

enum { MOST_INDEX = 100 };

/* The values without a range that may be positions in something. */
typedef struct {
    const Variable *items[MOST_VARIABLES];
    size_t count;
    bool start_at_zero;
} Positions;

/* The values that the samples give a variable. */
static Range sampled(const Fitting *fitting, const Variable *variable) {
    Range range = {UNBOUNDED, -UNBOUNDED};
    for (size_t i = 0; i < fitting->samples; i++) {
        Content content = fitting_sample(fitting, i);
        for (size_t k = 0; k < content.counts[variable->scope->id]; k++) {
            const Wide value = content.values[variable->id][k];
            range = (Range){MIN(range.low, value), MAX(range.high, value)};
        }
        content_free(&content);
    }
    return range_is_empty(range) ? range_point(1) : range;
}

/* Whether the samples have the two ends of the range several times, and nothing between them. */
static bool has_only_ends(const Fitting *fitting, const Variable *variable, Range range) {
    enum { SEVERAL = 5 };
    size_t ends = 0;
    size_t all = 0;
    for (size_t i = 0; i < fitting->samples; i++) {
        Content content = fitting_sample(fitting, i);
        for (size_t k = 0; k < content.counts[variable->scope->id]; k++, all++) {
            const Wide value = content.values[variable->id][k];
            ends += value == range.low || value == range.high;
        }
        content_free(&content);
    }
    return ends == all && all >= SEVERAL && range.high - range.low > 1;
}

static const char *written(const Variable *variable, Wide value) {
    Text text = {0};
    wide_put(&text, value, variable->decimals);
    return text_keep(&text);
}

/* A clock that counts the generator's work, so that a page gives the same result on any machine. */
static int64_t count_work(void) {
    static int64_t work;
    return ++work;
}

static bool generates(const Spec *spec) {
    enum { MOST_WORK = 100 };
    static const int sizes[] = {1, 2, 5, 20};
    bool fine = true;
    for (size_t i = 0; fine && i < COUNT(sizes); i++) {
        Text input = {0};
        const InputRequest request = {i, sizes[i], .clock = count_work,
                                      .deadline = count_work() + MOST_WORK};
        fine = input_generate(spec, request, &input, NULL) == NULL;
        text_free(&input);
    }
    return fine;
}

static bool may_give_length(const Variable *number, const Variable *length) {
    const bool is_in_sight = (number->scope->inside & length->bit) != 0;
    const bool is_bounded = number->range.high < UNBOUNDED / 4;
    return number->role == ROLE_GIVEN && is_in_sight && is_bounded && number->range.high > 1;
}

/* A string without a bound on its length may be as long as a number before it says. */
static bool finds_length(Fitting *fitting, const Variable *length) {
    if (length->letters == NULL || fitting->inference->dialect->of_function ||
        sampled(fitting, length).high == 1) {
        return false;
    }
    const Variable *variables = fitting->spec->variables;
    for (size_t id = length->id; id-- > 0;) {
        if (!may_give_length(&variables[id], length)) {
            continue;
        }
        static const char *const forms[] = {"X", "X-1", "2*X"};
        for (size_t form = 0; form < COUNT(forms); form++) {
            const char *count = replaced(forms[form], "X", variables[id].name);
            candidate_add(fitting, only(keep_format("%s = %s", length->name, count)), FROM_SAMPLES);
            const char *misread;
            if ((form == 0 || fitting->samples > 1) && fitting_passes(fitting, &misread)) {
                return true;
            }
            fitting->count--;
        }
    }
    fitting_parses(fitting);
    return false;
}

/* A value of which the page gives no range may number one of n things. So it stays below each
 * count that it is below in the samples. */
static void keep_below_counts(Fitting *fitting, const Variable *value, bool starts_at_zero) {
    const Variable *variables = value - value->id;

    for (const Variable *count = variables; count < value; count++) {
        const bool is_outer =
            count->scope->depth < value->scope->depth && (count->scope->inside & value->bit) != 0;
        if (!is_outer || count->role != ROLE_GIVEN || count->decimals > 0 ||
            count->words.count > 0) {
            continue;
        }
        Strings lines =
            starts_at_zero ? only(keep_format("%s < %s", value->name, count->name)) : (Strings){0};
        strings_add(&lines, keep_format("%s <= %s", value->name, count->name));
        Candidate *candidate = candidate_add(fitting, lines, FROM_SAMPLES);
        const char *misread;
        while (candidate->standing == KEPT &&
               !(fitting_passes(fitting, &misread) && generates(fitting->spec))) {
            candidate_choose(candidate, candidate->chosen + 1);
        }
        if (candidate->standing == KEPT) {
            return;
        }
    }
}

/* Gives what lacks a bound the samples' range.
 */
static bool assume_bounds(Fitting *fitting, Positions *positions) {
    for (Strings bounded = {0}; fitting_parses(fitting);) {
        const Variable *open = spec_unbounded(fitting->spec);
        if (open == NULL || strings_contain(bounded, open->name)) {
            return open == NULL;
        }
        strings_add(&bounded, open->name);
        if (finds_length(fitting, open)) {
            continue;
        }
        Range range = sampled(fitting, open);
        if (open->role == ROLE_GIVEN && !open->is_size && open->decimals == 0 &&
            open->range.high < UNBOUNDED / 4) {
            range.low =
                MIN(range.low,
                    1); /* a page that gives only the upper bound thinks of natural numbers */
        }
        positions->start_at_zero |= open->role == ROLE_GIVEN && range.low == 0;
        const bool is_small =
            range.low >= 0 && range.high > 1 && range.high < MOST_INDEX && open->decimals == 0;
        if (is_small && open->role == ROLE_GIVEN && open->range.high > UNBOUNDED / 4) {
            positions->items[positions->count++] = open;
        }
        const bool lacks_low = open->range.low < -UNBOUNDED / 4 || open->role == ROLE_LENGTH;
        const bool lacks_high = open->range.high > UNBOUNDED / 4;
        const char *low = written(open, range.low);
        const char *high = written(open, range.high);
        const char *line = lacks_low ? keep_format("%s <= %s", low, open->name) : open->name;
        candidate_add(fitting, only(lacks_high ? keep_format("%s <= %s", line, high) : line),
                      FROM_SAMPLES);
        if (lacks_low && lacks_high && open->role == ROLE_GIVEN && !open->is_size &&
            has_only_ends(fitting, open, range)) {
            candidate_add(
                fitting, only(keep_format("%s = %s or %s = %s", open->name, low, open->name, high)),
                FROM_SAMPLES);
        }
        strings_add(&fitting->assumed,
                    keep_format("the bounds of %s are taken from the samples", open->name));
    }
    return false;
}

static bool may_be_zero(const Fitting *fitting, const Variable *count) {
    for (size_t i = 0; i < fitting->count; i++) {
        const char *line = candidate_line(&fitting->candidates[i]);
        const bool allows_zero =
            line != NULL && (strstr(line, " <= ") != NULL || ends_with(line, ">= 0"));
        const Strings names =
            allows_zero ? formula_split(replaced(line, " ", ""), "<>=,", NULL) : (Strings){0};
        const bool is_bounded_below =
            names.count > 0 &&
            (ends_with(line, ">= 0") || strncmp(line, count->name, strlen(count->name)) != 0);
        if (is_bounded_below && (strings_contain(names, count->name) ||
                                 strings_contain(names, keep_format("%s_i", count->name)))) {
            return true;
        }
    }
    return sampled(fitting, count).low == 0;
}

/* A count starts at 1, unless the page gives it a lower bound or a sample has 0. */
static void start_counts_at_one(Fitting *fitting) {
    const Spec *spec = fitting->spec;
    for (const Variable *at = spec->variables; at < spec->variables + spec->variable_count; at++) {
        if (at->role == ROLE_GIVEN && at->is_size && at->range.low <= 0 &&
            !may_be_zero(fitting, at)) {
            candidate_add(fitting, only(keep_format("1 <= %s", at->name)), FROM_SAMPLES);
        }
    }
}

/* Drops the last of the first `count` candidates that is kept and gives no type. */
static void drop_last_rule(Fitting *fitting, size_t count) {
    for (size_t i = count; i-- > 0;) {
        Candidate *candidate = &fitting->candidates[i];
        if (candidate->standing == KEPT && !gives_type(candidate_line(candidate))) {
            candidate->standing = DROPPED;
            return;
        }
    }
}

/* If no input can be found for it, its last lines go, one by one. */
bool fitting_complete(Fitting *fitting) {
    enum { MOST_DROPPED = 3 };
    if (!fitting->inference->dialect->of_function && fitting_parses(fitting)) {
        start_counts_at_one(fitting);
    }
    const Fitting before = *fitting;
    for (size_t dropped = 0; dropped <= MOST_DROPPED; dropped++) {
        fitting->count = before.count;
        fitting->assumed.count = before.assumed.count;
        Positions positions = {0};
        if (assume_bounds(fitting, &positions) && generates(fitting->spec)) {
            for (size_t i = 0; i < positions.count && !fitting->inference->dialect->of_function;
                 i++) {
                keep_below_counts(fitting, positions.items[i], positions.start_at_zero);
            }
            return true;
        }
        drop_last_rule(fitting, before.count);
    }
    return false;
}
