#include "stress/shrink.h"

#include "os/clock.h"
#include "os/encoding.h"
#include "os/terminal.h"
#include "stress/reduce.h"

enum {
    SEEDS_A_SIZE = 24,
    MOST_ATTEMPTS = 30000,
    /* Each of these takes the whole time limit. Counting them keeps the result repeatable. */
    MOST_TIMEOUTS = 12,
    PATIENCE_SECONDS = 90,
};

typedef struct {
    const RoundPlan *programs;
    Round *best;
    Verdict verdict;
    size_t attempts;
    size_t timeouts;
    int64_t deadline_us;
    bool out_of_time;
} Shrinking;

static void keep_round(Shrinking *shrinking, Round *round) {
    round_free(shrinking->best);
    *shrinking->best = *round;
    *round = (Round){0};
}

static bool has_time(Shrinking *shrinking) {
    shrinking->out_of_time |= clock_us() > shrinking->deadline_us;
    return !shrinking->out_of_time;
}

static void try_smaller_sizes(Shrinking *shrinking, const Discovery *first) {
    bool found = false;
    for (int size = 1; size <= first->size && !found && has_time(shrinking); size += 1 + size / 3) {
        const Schedule schedule = {.first_seed = first->seed + 1,
                                   .rounds = SEEDS_A_SIZE,
                                   .size = size,
                                   .budget_us = SECONDS(PATIENCE_SECONDS) / 3,

                                   .wanted = shrinking->verdict};
        Discovery other = rounds_run(shrinking->programs, schedule);
        shrinking->out_of_time |= !other.found && other.rounds < SEEDS_A_SIZE;
        found = other.found;
        if (found && other.round.input.length < shrinking->best->input.length) {
            keep_round(shrinking, &other.round);
        }
        round_free(&other.round);
    }
}

static Answer try_candidate(void *context, const Text *candidate) {
    Shrinking *shrinking = context;
    if (shrinking->attempts++ == MOST_ATTEMPTS || shrinking->timeouts == MOST_TIMEOUTS ||
        !has_time(shrinking)) {
        return GIVE_UP;
    }
    progress_show("shrinking: %zu bytes after %zu tries", shrinking->best->input.length,
                  shrinking->attempts);
    Round round = {0};
    round_try_input(shrinking->programs, shrinking->programs->pool->workspaces, candidate, &round);
    const Verdict verdict = round_is_valid(&round) ? round.trial.result.verdict : JE;
    shrinking->timeouts += verdict == TLE;
    if (verdict == shrinking->verdict) {
        keep_round(shrinking, &round);
    }
    round_free(&round);
    return verdict == shrinking->verdict ? STILL_FAILS : NO_GOOD;
}

bool shrink(const RoundPlan *programs, Discovery *discovery) {
    Shrinking shrinking = {.programs = programs,
                           .best = &discovery->round,
                           .verdict = discovery->round.trial.result.verdict,
                           .deadline_us = clock_us() + SECONDS(PATIENCE_SECONDS)};
    try_smaller_sizes(&shrinking, discovery);
    /* Without a validator an edited input might break the problem's rules and mislead. */
    if (programs->validator.path != NULL) {
        Text input = {0};
        text_add(&input, discovery->round.input.data, discovery->round.input.length);
        if (clean_text(&input, "the input") == NULL) {
            reduce(&input, try_candidate, &shrinking);
        }
        text_free(&input);
    }
    return !shrinking.out_of_time;
}
