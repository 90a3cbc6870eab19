#include "stress/search.h"

#include "base/escape.h"
#include "base/hash.h"
#include "base/parallel.h"
#include "base/terminal.h"
#include "base/units.h"

#include <inttypes.h>

typedef struct {
    const Rig *rig;
    Search search;
    int64_t started_us;
    Hash last_input;
    Discovery discovery;
} Hunt;

/* Each sweep spends its first half on sizes 1 to 10, where failures are easy to read. */
static int size_of_round(const Search *search, size_t index) {
    enum { SWEEP = 200, SMALL = 10 };
    if (search->size != 0) {
        return search->size;
    }
    const size_t length = search->rounds > 1 ? MIN(search->rounds, SWEEP) : SWEEP;
    const int step = (int)(index % length * (SWEEP - 1) / (length - 1));
    return step < SWEEP / 2 ? 1 + step * SMALL / (SWEEP / 2)
                            : SMALL + (step + 1 - SWEEP / 2) * (LARGEST_SIZE - SMALL) / (SWEEP / 2);
}

static void play_round(void *context, size_t worker, size_t index, void *result) {
    const Hunt *hunt = context;
    Round *round = result;
    rig_try_seed(hunt->rig, workspace_of(worker), hunt->search.first_seed + index,
                 size_of_round(&hunt->search, index), round);
    round->digest = hash_bytes(HASH_START, round->input.data, round->input.length);
    if (round_is_valid(round) && round->trial.result.verdict == AC) {
        text_free(&round->input); /* a passed round may wait long for its turn */
    }
}

static Error describe_trouble(const Hunt *hunt, const Round *round) {
    enum { SHOWN = 400 };
    const Discovery *at = &hunt->discovery;
    Text message = {0};
    if (round->refused) {
        text_printf(&message, "the validator %s refuses what the generator %s printed: %s",
                    hunt->rig->validator.path, hunt->rig->generator.path,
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
    Hunt *hunt = context;
    Round *round = result;
    const Search *search = &hunt->search;
    Discovery *discovery = &hunt->discovery;
    (void)worker;
    discovery->rounds = index + 1;
    discovery->seed = search->first_seed + index;
    discovery->size = size_of_round(search, index);
    const bool played = round_is_valid(round);
    const Verdict verdict = round->trial.result.verdict;
    if (!played && search->wanted == AC) {
        discovery->error = describe_trouble(hunt, round);
        return false;
    }
    if (played &&
        (search->wanted == AC ? verdict_is_failure(verdict) : verdict == search->wanted)) {
        discovery->found = true;
        discovery->round = *round;
        *round = (Round){0};
        return false;
    }
    const Hash input = round->digest;
    discovery->repeats += index > 0 && input == hunt->last_input;
    hunt->last_input = input;
    const int64_t elapsed_us = clock_us() - hunt->started_us;
    progress_show("%s: round %zu, size %d, %s", search->wanted == AC ? "stress" : "shrinking",
                  index + 1, discovery->size, rounded_time(elapsed_us).text);
    return search->budget_us == 0 || elapsed_us < search->budget_us;
}

Discovery search_run(const Rig *rig, Search search) {
    Hunt hunt = {.rig = rig, .search = search, .started_us = clock_us()};
    parallel_run(&(Job){search.rounds != 0 ? search.rounds : SIZE_MAX, search.workers,
                        sizeof(Round), &hunt, play_round, take_round, round_free});
    return hunt.discovery;
}

const char *discovery_monotony(const Rig *rig, const Discovery *discovery) {
    /* A generator seeded by the clock changes once a second, which is hardly better than never. */
    if (discovery->repeats == 0 || discovery->repeats * 20 < (discovery->rounds - 1) * 19) {
        return NULL;
    }
    return keep_format(
        "the generator %s printed the same input in %s %zu rounds; it should seed its "
        "random numbers from its first argument",
        rig->generator.path, discovery->repeats + 1 == discovery->rounds ? "all" : "nearly all",
        discovery->rounds);
}
