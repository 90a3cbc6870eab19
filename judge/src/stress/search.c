#include "stress/internal.h"

#include <stdatomic.h>

/* ---- What the rounds add up to. */

static Error describe_helper_failure(const RoundPlan *programs, const Round *round) {
    enum { SHOWN = 400 };
    Text message = {0};
    if (round->refusal != NULL) {
        text_printf(&message, "the validator %s refuses what the generator %s printed: %s",
                    programs->validator.path, programs->generator.path, round->refusal);
    } else {
        text_put(&message, round->error != NULL ? round->error : round->left_out);
    }
    text_put(&message, "\nThat is no fault of the solution. It happened");
    if (!round->is_varied) {
        text_printf(&message, " with seed %" PRIu64 " and size %d%s", round->request.seed,
                    round->request.size, round->input.length > 0 ? "," : ".");
    }
    text_put(&message, round->input.length > 0 ? " on this input:\n"
                       : round->is_varied      ? " in making an input.\n"
                                               : "\n");
    escape_lines(&message, round->input.data, MIN(round->input.length, SHOWN));
    if (round->input.length > SHOWN) {
        text_put(&message, "...\n");
    }
    if (round->input.length > 0 && programs->caveat != NULL) {
        text_put(&message, programs->caveat);
    }
    return text_keep(&message);
}

static const char *start_of(const Text *text) {
    enum { SHOWN = 40 };
    return keep_format("%s%s", trimmed(keep_bytes(text_string(text), MIN(text->length, SHOWN))),
                       text->length > SHOWN ? "..." : "");
}

/* Where several answers are right, only the user can tell whether these two are. */
static void note_difference(StressResult *so_far, const Round *round) {
    if (so_far->difference == NULL || round->input.length < so_far->difference_bytes) {
        so_far->difference_bytes = round->input.length;
        so_far->difference = keep_format(
            "check by hand: on \"%s\" the solution prints \"%s\", and the brute force \"%s\"",
            visible(start_of(&round->input)), visible(start_of(&round->output)),
            visible(start_of(&round->expected)));
    }
}

static void tally_answer(StressResult *so_far, const Round *round) {
    so_far->compared++;
    so_far->compared_size = MAX(so_far->compared_size, round->request.size);
    so_far->compared_bytes = MAX(so_far->compared_bytes, round->input.length);
    const Text *answer = round->expected.length > 0 ? &round->expected : &round->output;
    const Hash digest = hash_bytes(HASH_START, answer->data, answer->length);
    for (size_t i = 0; i < MOST_TALLIED; i++) {
        if (so_far->answers[i].count == 0) {
            so_far->answers[i].digest = digest;
            so_far->answers[i].start = start_of(answer);
        }
        if (so_far->answers[i].digest == digest) {
            so_far->answers[i].count++;
            return;
        }
    }
}

bool search_take(const RoundPlan *programs, Verdict wanted, Round *round, StressResult *so_far) {
    const Verdict verdict = round->result.verdict;
    so_far->rounds++;
    if (round->left_out != NULL && so_far->left_out++ == 0) {
        so_far->why_left_out = describe_helper_failure(programs, round);
    }
    if (round->left_out == NULL && !round_is_valid(round) && wanted == AC) {
        so_far->error = describe_helper_failure(programs, round);
        return false;
    }
    if (!round_is_valid(round)) {
        return true;
    }
    if (wanted == AC ? verdict_is_failure(verdict) : verdict == wanted) {
        round_free(&so_far->round);
        so_far->found = true;
        so_far->failing_round = so_far->rounds;
        so_far->round = *round;
        *round = (Round){0};
        return false;
    }
    if (verdict == AC) {
        tally_answer(so_far, round);
    } else if (verdict == NC && round->expected.length > 0) {
        note_difference(so_far, round);
    }
    so_far->unchecked += verdict == NC;
    so_far->without_sanitizers +=
        round->result.without_sanitizers || round->too_slow_for_sanitizers;
    if (round->brute_failure != NULL && so_far->brute_failure == NULL) {
        so_far->brute_failure = round->brute_failure;
    } else if (round->unanswered && round->brute_failure == NULL &&
               (so_far->slow_size == 0 || round->request.size < so_far->slow_size)) {
        so_far->slow_size = round->request.size;
    }
    return true;
}

/* ---- Rounds by their seeds. */

typedef struct {
    const RoundPlan *programs;
    Schedule schedule;
    Verdict wanted;
    int64_t started_us;
    Hash last_input;
    atomic_bool brute_is_slow;
    StressResult result;
} Search;

/* Each sweep spends its first half on sizes 1 to 10, where failures are easy to read. */
static int size_of_round(const Schedule *schedule, size_t index) {
    enum { SWEEP = 200 };
    if (schedule->size != 0) {
        return schedule->size;
    }
    const size_t length = schedule->rounds > 1 ? MIN(schedule->rounds, SWEEP) : SWEEP;
    const int step = (int)(index % length * (SWEEP - 1) / (length - 1));
    return step < SWEEP / 2
               ? 1 + step * SMALL_SIZE / (SWEEP / 2)
               : SMALL_SIZE + (step + 1 - SWEEP / 2) * (LARGEST_SIZE - SMALL_SIZE) / (SWEEP / 2);
}

static void run_seed(void *context, size_t worker, size_t index, void *result) {
    Search *search = context;
    const RoundPlan *programs = search->programs;
    const Schedule *schedule = &search->schedule;
    Round *round = result;
    const InputRequest request = {schedule->first_seed + index, size_of_round(schedule, index),
                                  .clock = schedule->budget_us != 0 && index > 0 ? clock_us : NULL,
                                  .deadline = search->started_us + schedule->budget_us};
    /* A generator's author picks sizes that the brute force can take; a spec goes to the limits. */
    BruteUse use = BRUTE_REQUIRED;
    if (programs->generator.spec != NULL && request.size > SMALL_SIZE) {
        use = atomic_load(&search->brute_is_slow) ? BRUTE_LEFT_OUT : BRUTE_IF_QUICK;
    }
    *round = round_for(programs, request, use);
    round_generate(programs, &programs->pool->workspaces[worker], round);
    round_run(programs, &programs->pool->workspaces[worker], round);
    if (round->unanswered && round->brute_failure == NULL) {
        atomic_store(&search->brute_is_slow, true);
    }
}

static bool take_seed(void *context, size_t worker, size_t index, void *result) {
    Search *search = context;
    Round *round = result;
    (void)worker;
    const Hash input = hash_bytes(HASH_START, round->input.data, round->input.length);
    search->result.repeats += index > 0 && input == search->last_input;
    search->last_input = input;
    const int64_t elapsed_us = clock_us() - search->started_us;
    progress_show("%s: round %zu, size %d, %s", search->wanted == AC ? "stress" : "shrinking",
                  index + 1, round->request.size, rounded_time(elapsed_us).text);
    return search_take(search->programs, search->wanted, round, &search->result) &&
           (search->schedule.budget_us == 0 || elapsed_us < search->schedule.budget_us);
}

StressResult search_seeds(const RoundPlan *programs, Schedule schedule, Verdict wanted) {
    Search search = {programs, schedule, wanted, .started_us = clock_us()};
    parallel_run(&(Job){schedule.rounds != 0 ? schedule.rounds : SIZE_MAX, programs->pool->workers,
                        sizeof(Round), &search, run_seed, take_seed, round_free});
    return search.result;
}
