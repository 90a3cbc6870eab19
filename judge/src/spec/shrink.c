/* Makes an input smaller by its structure, one step at a time. */
#include "spec/internal.h"

enum {
    /* If a pass over all parts would copy more values than this, it ends at the first part that
       must stay. */
    MOST_COPIED_A_PASS = 500000,
    MOST_VALUES_LOWERED = 256,
    MOST_EXACT = 100000, /* the last digits of a larger value are not worth the tries */
    MOST_COPIED = 20000000,
};

typedef struct {
    Content best;
    Content candidate;
    Wide weight; /* of the best */
    HashSet tried;
    Oracle *oracle;
    void *context;
    size_t copied;
    bool progressed;
    bool stopped;
} Shrinker;

/* What shrinking lowers: the number of items first, and then how far values are from 0. */
static Wide weight_of(const Content *content, Hash *hash) {
    Wide items = 0;
    Wide distance = 0;
    for (size_t i = 0; i < content->spec->variable_count; i++) {
        const Variable *variable = &content->spec->variables[i];
        const size_t count = variable->role < ROLE_INDEX ? content->counts[variable->scope->id] : 0;
        for (size_t k = 0; k < count; k++) {
            distance += MIN(wide_magnitude(content->values[i][k]), (Wide)1 << 66);
            *hash = hash_wide(*hash, content->values[i][k]);
        }
        items += (Wide)count;
    }
    return items << 96 | distance;
}

static bool try_step(Shrinker *shrinker, Edit step) {
    Content *candidate = &shrinker->candidate;
    shrinker->copied += content_size(&shrinker->best) + 100;
    shrinker->stopped |= shrinker->copied > MOST_COPIED;
    if (shrinker->stopped || !content_edit(&shrinker->best, step, candidate)) {
        return false;
    }
    Hash hash = 0;
    const Wide weight = weight_of(candidate, &hash);
    OracleAnswer answer = DOES_NOT_FAIL;
    if (weight < shrinker->weight && hash_set_add(&shrinker->tried, hash) &&
        content_is_valid(candidate)) {
        Text text = {0};
        content_write(candidate, &text);
        answer = shrinker->oracle(shrinker->context, &text);
        text_free(&text);
    }
    shrinker->stopped = answer == GIVE_UP;
    if (answer == STILL_FAILS) {
        const Content old = shrinker->best;
        shrinker->best = *candidate;
        *candidate = old;
        shrinker->weight = weight;
        shrinker->progressed = true;
    }
    return answer == STILL_FAILS;
}

static size_t value_count(const Shrinker *shrinker, const Variable *variable) {
    return shrinker->stopped ? 0 : shrinker->best.counts[variable->scope->id];
}

static Wide value_of(const Shrinker *shrinker, const Variable *variable, size_t item) {
    return item < value_count(shrinker, variable) ? shrinker->best.values[variable->id][item]
                                                  : range_clamp(variable->range, 0);
}

/* Tries to remove each part of what the size counts, from the last to the first, and then again
 * with parts half as long. */
static void cut_size(Shrinker *shrinker, const Variable *size, size_t item) {
    for (Wide part = value_of(shrinker, size, item) - size->range.low; part > 0;
         part = part == 1 ? 0 : (part + 1) / 2) {
        Wide total = value_of(shrinker, size, item);
        const bool thorough =
            total / part * (Wide)(content_size(&shrinker->best) + 1000) <= MOST_COPIED_A_PASS;
        for (Wide end = total; end > 0 && total - part >= size->range.low;) {
            Edit step = {EDIT_CUT, size, item, 1, part, MAX(end - part, 0)};
            bool cut = try_step(shrinker, step);
            step.kind = EDIT_CUT_AND_RENUMBER;
            cut = cut || try_step(shrinker, step);
            total = value_of(shrinker, size, item);
            end = cut || thorough ? MIN(step.position, total) : 0;
        }
    }
}

/* Bisects for the smallest magnitude of one value at which the input still fails. */
static void lower_value(Shrinker *shrinker, const Variable *variable, size_t item) {
    Wide failing =
        wide_magnitude(value_of(shrinker, variable, item) - range_clamp(variable->range, 0));
    Wide passing = -1;
    for (int probe = 0; failing - passing > (failing > MOST_EXACT ? failing / 16 : 1) &&
                        item < value_count(shrinker, variable);
         probe++) {
        /* Most values can be tiny and some cannot move at all, so those cases are tried first. */
        Wide tried = (passing + failing) / 2;
        if (probe < 3) {
            tried = passing + 1;
        } else if (probe == 3 && failing > 8) {
            tried = failing - failing / 8;
        }
        if (try_step(shrinker, (Edit){EDIT_CLAMP, variable, item, 1, tried, 0})) {
            failing = tried;
        } else {
            passing = tried;
        }
    }
}

static void lower_together(Shrinker *shrinker, const Variable *variable) {
    static const Edit steps[] = {{EDIT_CLAMP, .amount = 0},
                                 {EDIT_RANK, .amount = 0},
                                 {EDIT_DIVIDE, .amount = 1000},
                                 {EDIT_DIVIDE, .amount = 2}};
    for (size_t i = 0; i < COUNT(steps); i++) {
        Edit step = steps[i];
        step.variable = variable;
        do {
            step.count = value_count(shrinker, variable);
        } while (step.count > 0 && try_step(shrinker, step));
    }
}

typedef enum { STAGE_SIZES, STAGE_TOGETHER, STAGE_VALUES } Stage;

static void shrink_variable(Shrinker *shrinker, const Variable *variable, Stage stage) {
    if (stage == STAGE_TOGETHER) {
        lower_together(shrinker, variable);
        return;
    }
    for (size_t i = 0; i < MIN(value_count(shrinker, variable), MOST_VALUES_LOWERED); i++) {
        if (stage == STAGE_SIZES && variable->is_size) {
            cut_size(shrinker, variable, i);
        } else if (stage == STAGE_VALUES && !variable->is_size) {
            lower_value(shrinker, variable, i);
        }
    }
}

static void run_stage(Shrinker *shrinker, Stage stage) {
    const Spec *spec = shrinker->best.spec;
    for (const Scope *scope = spec->scopes; scope < spec->scopes + spec->scope_count; scope++) {
        for (const Variable *const *at = scope->order; *at != NULL; at++) {
            if (is_editable(spec, *at)) {
                shrink_variable(shrinker, *at, stage);
            }
        }
    }
}

bool input_shrink(const Spec *spec, const Text *text, Oracle *oracle, void *context) {
    Shrinker shrinker = {
        .best = {.spec = spec}, .candidate = {.spec = spec}, .oracle = oracle, .context = context};
    InputError error = {0};
    const bool valid =
        content_scan(&shrinker.best, text, &error) && content_check(&shrinker.best, &error);
    Hash hash = 0;
    shrinker.weight = valid ? weight_of(&shrinker.best, &hash) : 0;
    /* Single values cost the most tries, so they wait until nothing else helps. */
    for (Stage stage = STAGE_SIZES; valid && stage <= STAGE_VALUES && !shrinker.stopped;) {
        shrinker.progressed = false;
        run_stage(&shrinker, stage);
        stage = shrinker.progressed ? STAGE_SIZES : (Stage)(stage + 1);
    }
    text_free(&error.reason);
    content_free(&shrinker.best);
    content_free(&shrinker.candidate);
    hash_set_free(&shrinker.tried);
    return valid;
}
