/* From a failing round to the one that is shown: a smaller one, or one that is less in doubt. */
#include "stress/internal.h"

enum {
    MOST_ATTEMPTS = 30000,
    /* Each of these takes the whole time limit. Counting them keeps the result repeatable. */
    MOST_TIMEOUTS = 12,
    LONG_INPUT = 4096,
    READABLE = 200, /* bytes */
};

typedef struct {
    const RoundPlan *programs;
    FailureOrigin origin;
    Round *best;       /* an ordinary run has shown its failure */
    Round unconfirmed; /* a smaller one, if it has an input */
    RunKind run;
    size_t attempts;
    size_t timeouts;
    int64_t started_us;
    int64_t deadline_us;
    int64_t last_try_us;
    bool announced;
    bool out_of_time;
} Shrinking;

static bool may_go_on(Shrinking *shrinking) {
    if (!shrinking->announced && clock_us() > shrinking->started_us + SECOND) {
        shrinking->announced = true;
        notice("found %s on %zu bytes of input; shrinking it for up to %s",
               verdict_name(shrinking->best->result.verdict), shrinking->best->input.length,
               rounded_time(shrinking->deadline_us - shrinking->started_us).text);
    }
    shrinking->out_of_time |= clock_us() + shrinking->last_try_us > shrinking->deadline_us;
    return !shrinking->out_of_time && shrinking->attempts < MOST_ATTEMPTS &&
           shrinking->timeouts < MOST_TIMEOUTS;
}

static const Round *smallest(const Shrinking *shrinking) {
    return shrinking->unconfirmed.input.length > 0 ? &shrinking->unconfirmed : shrinking->best;
}

/* A verdict is given up for a question only where the user asks to shrink a long case. */
static bool may_be_question(const Shrinking *shrinking) {
    const Round *round = smallest(shrinking);
    return round->doubt != NULL ||
           (shrinking->origin == GIVEN_BY_USER && round->input.length > READABLE);
}

/* Runs a round that has its input, and frees it. If it fails as the best does, it is kept. */
static bool try_round(Shrinking *shrinking, Round *tried, RunKind run) {
    const Round *best = shrinking->best;
    const int64_t started_us = clock_us();
    tried->run = run;
    tried->on_site = best->result.on_site;
    tried->with_sanitizers = best->sanitized;
    tried->brute = round_plan_runs_generator(shrinking->programs) ? BRUTE_REQUIRED : BRUTE_IF_QUICK;
    if (best->unanswered) {
        tried->brute = BRUTE_LEFT_OUT;
    }
    round_run(shrinking->programs, shrinking->programs->pool->workspaces, tried);
    shrinking->last_try_us = clock_us() - started_us;
    shrinking->attempts++;
    shrinking->timeouts += tried->result.verdict == TLE;
    const bool alike = round_failed(tried) && tried->result.verdict == best->result.verdict &&
                       tried->sanitized == best->sanitized &&
                       tried->unanswered == best->unanswered &&
                       (tried->doubt == NULL || may_be_question(shrinking));
    if (alike) {
        round_move(run == RUN_UNCONFIRMED ? &shrinking->unconfirmed : shrinking->best, tried);
    }
    round_free(tried);
    return alike;
}

static bool try_input(Shrinking *shrinking, const Text *input, bool is_trusted, RunKind run) {
    Round tried = {.request.size = input->length <= READABLE ? SMALL_SIZE : LARGEST_SIZE,
                   .is_trusted = is_trusted};
    text_add(&tried.input, input->data, input->length);
    return try_round(shrinking, &tried, run);
}

/* ---- Other inputs in its place. */

/* Without a validator, this is the only way to a smaller input. */
static void try_smaller_sizes(Shrinking *shrinking) {
    enum { SEEDS_A_SIZE = 24 };
    const RoundPlan *programs = shrinking->programs;
    const InputRequest first = shrinking->best->request;
    const int64_t end_us = (2 * shrinking->started_us + shrinking->deadline_us) / 3;
    for (int size = 1; size <= first.size; size += 1 + size / 3) {
        for (uint64_t i = 1; i <= SEEDS_A_SIZE && may_go_on(shrinking) && clock_us() < end_us;
             i++) {
            Round tried = {.request = {first.seed + i, .size = size}};
            round_generate(programs, programs->pool->workspaces, &tried);
            if (tried.input.length >= shrinking->best->input.length) {
                round_free(&tried);
            } else if (try_round(shrinking, &tried, RUN_CONFIRMED)) {
                return;
            }
        }
    }
}

/* A case keeps every rule, and an input that is a few edits from one is the likeliest to. */
static void try_near_cases(Shrinking *shrinking) {
    enum { MOST_EDITS = 600, MOST_SANITIZED = 60 };
    const OwnCases cases = shrinking->programs->cases;
    const size_t edits = shrinking->best->sanitized ? MOST_SANITIZED : MOST_EDITS;
    const int64_t end_us = (shrinking->started_us + shrinking->deadline_us) / 2;
    bool found = cases.count == 0;
    for (size_t i = 0; i < cases.count && !found && may_go_on(shrinking); i++) {
        found = try_input(shrinking, &cases.items[i].input, true, RUN_CONFIRMED);
    }
    for (size_t i = 0; i < edits && !found && may_go_on(shrinking) && clock_us() < end_us; i++) {
        const InputRequest request = {.seed = i, .size = SMALL_SIZE};
        Text input = {0};
        found = input_mutate(shrinking->programs->generator.spec,
                             &cases.items[i % cases.count].input, request, &input) &&
                try_input(shrinking, &input, false, RUN_CONFIRMED);
        text_free(&input);
    }
}

/* ---- Edits of the input. */

static OracleAnswer try_candidate(void *context, const Text *candidate) {
    Shrinking *shrinking = context;
    if (!may_go_on(shrinking)) {
        return GIVE_UP;
    }
    progress_show("shrinking: %zu bytes after %zu tries", candidate->length, shrinking->attempts);
    return try_input(shrinking, candidate, false, shrinking->run) ? STILL_FAILS : DOES_NOT_FAIL;
}

/* The smallest inputs are those that an unenforced rule most likely forbids. */
static OracleAnswer try_cautiously(void *context, const Text *candidate) {
    const Shrinking *shrinking = context;
    if (smallest(shrinking)->input.length <= READABLE || !may_be_question(shrinking)) {
        return GIVE_UP;
    }
    return candidate->length < READABLE / 8 ? DOES_NOT_FAIL : try_candidate(context, candidate);
}

/* Without a validator or a spec, an edited input might break the problem's rules and mislead. */
static void edit_clean_input(Shrinking *shrinking, const Text *input) {
    const RoundPlan *programs = shrinking->programs;
    /* Where a program is the validator, a spec still tells the input's structure. */
    const Spec *spec = programs->spec != NULL ? programs->spec : programs->generator.spec;
    if (spec == NULL && programs->problem->spec != NULL) {
        spec = spec_program(programs->problem->spec).spec;
    }
    if (spec == NULL && programs->plan.solution.entries != NULL &&
        input_is_list_of_calls(text_string(input))) {
        reduce(input, calls_reduce, try_candidate, shrinking);
        return;
    }
    Oracle *oracle = programs->unenforced != NULL ? try_cautiously : try_candidate;
    const bool fits_spec = spec != NULL && input_shrink(spec, input, oracle, shrinking);
    if (!fits_spec && programs->validator.path != NULL) {
        reduce(input, text_reduce, oracle, shrinking);
    }
}

static void edit_input(Shrinking *shrinking, RunKind run) {
    Text input = {0};
    text_add(&input, shrinking->best->input.data, shrinking->best->input.length);
    shrinking->run = run;
    if (clean_text(&input, "the input") == NULL) {
        edit_clean_input(shrinking, &input);
    }
    text_free(&input);
}

bool shrink(const RoundPlan *programs, Round *best, FailureOrigin origin, int64_t budget_us) {
    const bool is_slow = best->result.verdict == TLE;
    const bool by_spec = programs->generator.spec != NULL;
    /* A long input times out because it is long; a shorter one would only be nearer the limit. */
    if (by_spec && is_slow && best->input.length > LONG_INPUT) {
        return true;
    }
    const bool is_wrong = best->result.verdict == WA || best->result.verdict == PE;
    if (is_wrong && !round_plan_checks_answers(programs) && !programs->checks_alone) {
        notice("shrinking a wrong answer needs a brute force (--brute FILE)");
        return true;
    }
    Shrinking shrinking = {programs, origin, best, .started_us = clock_us(),
                           .deadline_us = clock_us() + budget_us};
    /* Another timeout takes as long as this one did, and as long again to be confirmed. */
    shrinking.last_try_us = is_slow ? 2 * best->result.wall_us : 0;
    if (origin == FOUND_BY_SEARCH && !by_spec) {
        try_smaller_sizes(&shrinking);
    } else if (origin == FOUND_BY_SEARCH && best->doubt != NULL && programs->unenforced != NULL) {
        try_near_cases(&shrinking);
    }
    edit_input(&shrinking, is_slow ? RUN_PLAIN : RUN_UNCONFIRMED);
    const Text *found = &shrinking.unconfirmed.input;
    const bool is_confirmed = found->length == 0 || try_input(&shrinking, found, false, RUN_PLAIN);
    round_free(&shrinking.unconfirmed);
    if (!is_confirmed) {
        edit_input(&shrinking, RUN_CONFIRMED);
    }
    return !shrinking.out_of_time;
}
