#include "trial/rounds.h"

#include "base/escape.h"
#include "base/hash.h"
#include "os/clock.h"
#include "os/parallel.h"
#include "os/terminal.h"

#include <inttypes.h>

typedef struct {
    const RoundPlan *programs;
    Schedule schedule;
    int64_t started_us;
    Hash last_input;
    Discovery discovery;
} RoundsState;

/* Each sweep spends its first half on sizes 1 to 10, where failures are easy to read. */
static int size_of_round(const Schedule *schedule, size_t index) {
    enum { SWEEP = 200, SMALL = 10 };
    if (schedule->size != 0) {
        return schedule->size;
    }
    const size_t length = schedule->rounds > 1 ? MIN(schedule->rounds, SWEEP) : SWEEP;
    const int step = (int)(index % length * (SWEEP - 1) / (length - 1));
    return step < SWEEP / 2 ? 1 + step * SMALL / (SWEEP / 2)
                            : SMALL + (step + 1 - SWEEP / 2) * (LARGEST_SIZE - SMALL) / (SWEEP / 2);
}

static void play_round(void *context, size_t worker, size_t index, void *result) {
    const RoundsState *state = context;
    Round *round = result;
    round_try_seed(state->programs, &state->programs->pool->workspaces[worker],
                   state->schedule.first_seed + index, size_of_round(&state->schedule, index),
                   round);
    round->digest = hash_bytes(HASH_START, round->input.data, round->input.length);
    if (round_is_valid(round) && round->trial.result.verdict == AC) {
        text_free(&round->input); /* a passed round may wait long for its turn */
    }
}

static Error describe_trouble(const RoundsState *state, const Round *round) {
    enum { SHOWN = 400 };
    const Discovery *at = &state->discovery;
    Text message = {0};
    if (round->refused) {
        text_printf(&message, "the validator %s refuses what the generator %s printed: %s",
                    state->programs->validator.path, state->programs->generator.path,
                    text_string(&round->trial.result.message));
    } else {
        text_put(&message, round->error);
    }
    text_printf(&message,
                "\nThat is no fault of the solution. It happened with seed %" PRIu64
                " and size %d%s\n",
                at->seed, at->size, round->input.length > 0 ? ", on this input:" : ".");
    escape_lines(&message, round->input.data, MIN(round->input.length, SHOWN));
    text_put(&message, round->input.length > SHOWN ? "..." : "");
    return text_keep(&message);
}

static bool take_round(void *context, size_t worker, size_t index, void *result) {
    RoundsState *state = context;
    Round *round = result;
    const Schedule *schedule = &state->schedule;
    Discovery *discovery = &state->discovery;
    (void)worker;
    discovery->rounds = index + 1;
    discovery->seed = schedule->first_seed + index;
    discovery->size = size_of_round(schedule, index);
    const bool played = round_is_valid(round);
    const Verdict verdict = round->trial.result.verdict;
    if (!played && schedule->wanted == AC) {
        discovery->error = describe_trouble(state, round);
        return false;
    }
    if (played &&
        (schedule->wanted == AC ? verdict_is_failure(verdict) : verdict == schedule->wanted)) {
        discovery->found = true;
        discovery->round = *round;
        *round = (Round){0};
        return false;
    }
    const Hash input = round->digest;
    discovery->repeats += index > 0 && input == state->last_input;
    state->last_input = input;
    const int64_t elapsed_us = clock_us() - state->started_us;
    progress_show("%s: round %zu, size %d, %s", schedule->wanted == AC ? "stress" : "shrinking",
                  index + 1, discovery->size, rounded_time(elapsed_us).text);
    return schedule->budget_us == 0 || elapsed_us < schedule->budget_us;
}

Discovery rounds_run(const RoundPlan *programs, Schedule schedule) {
    RoundsState state = {.programs = programs, .schedule = schedule, .started_us = clock_us()};
    parallel_run(&(Job){schedule.rounds != 0 ? schedule.rounds : SIZE_MAX, programs->pool->workers,
                        sizeof(Round), &state, play_round, take_round, round_free});
    return state.discovery;
}

const char *discovery_monotony(const RoundPlan *programs, const Discovery *discovery) {
    /* A generator seeded by the clock changes once a second, which is hardly better than never. */
    if (discovery->repeats == 0 || discovery->repeats * 20 < (discovery->rounds - 1) * 19) {
        return NULL;
    }
    return keep_format(
        "the generator %s printed the same input in %s %zu rounds; it should seed its "
        "random numbers from its first argument",
        programs->generator.path,
        discovery->repeats + 1 == discovery->rounds ? "all" : "nearly all", discovery->rounds);
}
