#include "stress/internal.h"

enum {
    SEEDS_A_SIZE = 24,
    MOST_ATTEMPTS = 30000,
    /* Each of these takes the whole time limit. Counting them keeps the result repeatable. */
    MOST_TIMEOUTS = 12,
    LONG_INPUT = 4096,
};

typedef struct {
    const RoundPlan *programs;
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

static void move_round(Round *to, Round *from) {
    round_free(to);
    *to = *from;
    *from = (Round){0};
}

static bool has_time(Shrinking *shrinking) {
    if (!shrinking->announced && clock_us() > shrinking->started_us + SECOND) {
        shrinking->announced = true;
        notice("found %s on %zu bytes of input; shrinking it for up to %s",
               verdict_name(shrinking->best->result.verdict), shrinking->best->input.length,
               rounded_time(shrinking->deadline_us - shrinking->started_us).text);
    }
    shrinking->out_of_time |= clock_us() + shrinking->last_try_us > shrinking->deadline_us;
    return !shrinking->out_of_time;
}

static void try_smaller_sizes(Shrinking *shrinking) {
    const InputRequest first = shrinking->best->request;
    /* Editing by a spec shrinks a large input faster than trying other large ones does. */
    const int largest = MIN(first.size, shrinking->programs->generator.spec != NULL ? 2 * SMALL_SIZE
                                                                                    : LARGEST_SIZE);
    const int64_t end_us =
        shrinking->started_us + (shrinking->deadline_us - shrinking->started_us) / 3;
    bool found = false;
    for (int size = 1; size <= largest && !found && has_time(shrinking) && clock_us() < end_us;
         size += 1 + size / 3) {
        const Schedule schedule = {first.seed + 1, SEEDS_A_SIZE, MAX(end_us - clock_us(), 1), size};
        StressResult other =
            search_seeds(shrinking->programs, schedule, shrinking->best->result.verdict);
        found = other.found;
        if (found && other.round.input.length < shrinking->best->input.length) {
            move_round(shrinking->best, &other.round);
        }
        round_free(&other.round);
    }
}

/* Whether the input fails as the best does; `round` is then filled. */
static bool fails_alike(Shrinking *shrinking, const Text *input, RunKind run, Round *round) {
    const int64_t started_us = clock_us();
    Round tried = {.run = run, .on_site = shrinking->best->result.on_site};
    tried.brute = shrinking->programs->generator.spec != NULL ? BRUTE_IF_QUICK : BRUTE_REQUIRED;
    text_add(&tried.input, input->data, input->length);
    round_run(shrinking->programs, shrinking->programs->pool->workspaces, &tried);
    shrinking->last_try_us = clock_us() - started_us;
    shrinking->timeouts += tried.result.verdict == TLE;
    const bool alike = round_is_valid(&tried) && !tried.unanswered &&
                       tried.result.verdict == shrinking->best->result.verdict;
    if (alike) {
        move_round(round, &tried);
    }
    round_free(&tried);
    return alike;
}

static OracleAnswer try_candidate(void *context, const Text *candidate) {
    Shrinking *shrinking = context;
    if (shrinking->attempts++ == MOST_ATTEMPTS || shrinking->timeouts >= MOST_TIMEOUTS ||
        !has_time(shrinking)) {
        return GIVE_UP;
    }
    progress_show("shrinking: %zu bytes after %zu tries", candidate->length, shrinking->attempts);
    return fails_alike(shrinking, candidate, shrinking->run,
                       shrinking->run == RUN_UNCONFIRMED ? &shrinking->unconfirmed
                                                         : shrinking->best)
               ? STILL_FAILS
               : DOES_NOT_FAIL;
}

/* Without a validator or a spec, an edited input might break the problem's rules and mislead. */
static void edit_input(Shrinking *shrinking) {
    const RoundPlan *programs = shrinking->programs;
    /* Where a program is the validator, a spec still tells the input's structure. */
    const Spec *spec = programs->spec != NULL ? programs->spec : programs->generator.spec;
    if (spec == NULL && programs->problem->spec != NULL) {
        spec = spec_program(programs->problem->spec).spec;
    }
    Text input = {0};
    text_add(&input, shrinking->best->input.data, shrinking->best->input.length);
    const bool is_clean = clean_text(&input, "the input") == NULL;
    if (is_clean && spec == NULL && programs->plan.solution.entries != NULL &&
        input_is_list_of_calls(text_string(&input))) {
        calls_shrink(&input, try_candidate, shrinking);
    } else if (is_clean &&
               (spec == NULL || !input_shrink(spec, &input, try_candidate, shrinking)) &&
               programs->validator.path != NULL) {
        reduce(&input, try_candidate, shrinking);
    }
    text_free(&input);
}

bool shrink(const RoundPlan *programs, Round *best, int64_t budget_us) {
    const Round first = *best;
    const bool is_slow = first.result.verdict == TLE;
    /* A long input times out because it is long; a shorter one would only be nearer the limit. */
    if (programs->generator.spec != NULL && is_slow && best->input.length > LONG_INPUT) {
        return true;
    }
    RoundPlan same_way = *programs;
    same_way.plan = first.sanitized ? programs->sanitized : programs->plan;
    same_way.brute = first.unanswered ? (Program){0} : programs->brute;
    same_way.sanitized = (Plan){0};
    Shrinking shrinking = {&same_way, best, .run = is_slow ? RUN_PLAIN : RUN_UNCONFIRMED,
                           .started_us = clock_us(), .deadline_us = clock_us() + budget_us};
    /* Another timeout takes as long as this one did, and as long again to be confirmed. */
    shrinking.last_try_us = is_slow ? 2 * first.result.wall_us : 0;
    if (!first.is_varied || first.input.length > LONG_INPUT) {
        try_smaller_sizes(&shrinking);
    }
    edit_input(&shrinking);
    if (shrinking.unconfirmed.input.length > 0 &&
        !fails_alike(&shrinking, &shrinking.unconfirmed.input, RUN_PLAIN, best)) {
        shrinking.run = RUN_CONFIRMED;
        edit_input(&shrinking);
    }
    round_free(&shrinking.unconfirmed);
    best->sanitized = first.sanitized;
    best->unanswered |= first.unanswered;
    return !shrinking.out_of_time;
}
