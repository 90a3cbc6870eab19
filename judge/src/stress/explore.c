/* Rounds run in batches of one kind of input. A batch is planned from what the earlier ones showed,
 * so the number of workers changes no input. The next is of the kind that has had least of its
 * share. */
#include "stress/internal.h"

#include <stdatomic.h>

typedef enum { TINY, MUTATED, EDGES, EVERY, MEDIUM, LARGE, KINDS } InputKind;

static const struct {
    int share;           /* of the time, in percent */
    int unchecked_share; /* where no answer is compared, the largest inputs show the most */
    int wait;            /* in percent of the time, as most bugs show on short inputs */
} input_kinds[KINDS] = {
    [TINY] = {17, 8, 0}, [MUTATED] = {20, 8, 0}, [EDGES] = {20, 14, 0},
    [EVERY] = {8, 5, 0}, [MEDIUM] = {17, 15, 6}, [LARGE] = {18, 50, 30},
};

enum { BATCH = 32, LARGE_BATCH = 2, DRAWS_A_ROUND = 16, LARGEST_MEDIUM = 64, FIRST_BATCHES = 12 };

typedef struct {
    Round rounds[BATCH]; /* planned, and not yet run */
    size_t count;
    uint64_t drawn;
    int64_t spent; /* microseconds; or where there is no time budget, an estimate of them */
    int64_t last_spent;
    int empty_batches;
} Queue;

typedef struct {
    RoundPlan *programs;
    Schedule schedule;
    int64_t started_us;
    Hints hints;

    Corpus *corpus;
    size_t next_case;
    Enumeration enumeration;
    HashSet seen;
    pthread_mutex_t seen_lock;
    int largest_answered; /* the sizes at which the brute force, the solution ... */
    int largest_passed;
    int largest_sanitized; /* ... and its sanitized build are still asked */
    Queue queues[KINDS];
    size_t batches;
    InputKind kind;          /* of the present batch */
    int64_t pause_us;        /* its rounds that have not started by then wait for the next */
    atomic_size_t failed_at; /* nor do those after a failure start */
    bool ended;
    StressResult result;
} Explorer;

typedef enum { NOT_STARTED, REPEATED, DONE } RoundState;

static bool is_new_input(Explorer *explorer, const Text *input) {
    const Hash digest = hash_bytes(HASH_START, input->data, input->length);
    pthread_mutex_lock(&explorer->seen_lock);
    const bool is_new = hash_set_add(&explorer->seen, digest);
    pthread_mutex_unlock(&explorer->seen_lock);
    return is_new;
}

/* ---- Planning a batch. */

static Round planned_round(const Explorer *explorer, uint64_t number, int size,
                           const Hints *hints) {
    const Schedule *schedule = &explorer->schedule;
    const InputRequest request = {
        schedule->first_seed + number, size, .hints = hints,
        .clock = schedule->budget_us != 0 && explorer->batches > 0 ? clock_us : NULL,
        .deadline =
            MIN(clock_us() + schedule->budget_us / 5, explorer->started_us + schedule->budget_us)};
    Round round = round_for(explorer->programs, request,
                            size <= explorer->largest_answered ? BRUTE_IF_QUICK : BRUTE_LEFT_OUT);
    round.with_sanitizers &= size <= explorer->largest_sanitized;
    return round;
}

/* The problem's next case that is short and valid; false when there is none. */
static bool take_own_case(Explorer *explorer, Text *input) {
    enum { MOST_CASES = 64, LONGEST_CASE = 16384 };
    const Cases cases = explorer->programs->problem->cases;
    bool taken = false;
    while (!taken && explorer->next_case < MIN(cases.count, MOST_CASES)) {
        const char *path = cases.items[explorer->next_case++].input;
        struct stat status;
        Text reason = {0};
        taken = stat(path, &status) == 0 && status.st_size <= LONGEST_CASE &&
                read_file(path, input) == NULL && clean_text(input, path) == NULL &&
                input_validate(explorer->programs->generator.spec, input, &reason);
        text_free(&reason);
        text_cut(input, taken ? input->length : 0);
    }
    if (taken) {
        corpus_add(explorer->corpus, input, &(Text){0}, true);
    }
    return taken;
}

/* One with its input, unless that is empty. */
static Round draw_short(Explorer *explorer, InputKind kind, uint64_t number) {
    const RoundPlan *programs = explorer->programs;
    const Spec *spec = programs->generator.spec;
    const bool is_plain = kind == TINY && (number < SMALL_SIZE || number / SMALL_SIZE % 3 == 0);

    /* Each kind has seeds of its own. */
    Round round = planned_round(explorer, number + 1000000000U * (uint64_t)kind,
                                1 + (int)(number % SMALL_SIZE), is_plain ? NULL : &explorer->hints);
    round.request.large_values = kind == EDGES;
    const Text *parent = corpus_pick(explorer->corpus, round.request.seed);
    if (is_plain && programs->caveat == NULL) {
        round.brute = BRUTE_REQUIRED;
    }
    if (kind == EVERY) {
        input_enumerate(&explorer->enumeration, &round.input);
    } else if (kind == MUTATED && take_own_case(explorer, &round.input)) {
        return round;
    } else if (parent != NULL &&
               (kind == MUTATED || (kind == EDGES && number / SMALL_SIZE % 2 == 1))) {
        input_mutate(spec, parent, round.request, &round.input);
    } else {
        round_generate(programs, programs->pool->workspaces, &round);
    }
    return round;
}

/* Its input is made by the worker that runs it. */
static Round draw_long(Explorer *explorer, InputKind kind, uint64_t number) {
    static const int large_sizes[] = {100, 100, 82, 82, 100, 100, 100, 72, 100, 100, 91, 91};
    const int ceiling =
        MIN(explorer->largest_passed,
            kind == MEDIUM ? MIN(explorer->largest_answered, LARGEST_MEDIUM) : LARGEST_SIZE);
    const int size =
        kind == LARGE
            ? MIN(large_sizes[number % COUNT(large_sizes)], ceiling)
            : SMALL_SIZE + 1 + (int)(number * 5 / 3 % (uint64_t)MAX(ceiling - SMALL_SIZE, 1));
    Round round = planned_round(explorer, number + 1000000000U * (uint64_t)kind, size,
                                number % 4 == 0 ? NULL : &explorer->hints);
    if (kind == LARGE && number % 2 == 1 && number % 8 != 7) {
        const size_t corners = spec_corner_count(explorer->programs->generator.spec);
        round.request.corner = corners - number / 2 % corners;
    }
    if (kind == LARGE && number % 8 == 0) { /* long lists of uniform values make large sums */
        round.request.even = round.is_varied = true;
    }
    round.run = kind == LARGE && explorer->programs->generator.spec->scope_count > 1
                    ? RUN_PLAIN
                    : RUN_CONFIRMED;
    return round;
}

static size_t batch_size(const Explorer *explorer, InputKind kind) {
    const size_t rounds = explorer->schedule.rounds;
    const size_t usual = explorer->batches == 0 ? SMALL_SIZE
                         : kind == LARGE        ? LARGE_BATCH
                         : rounds != 0          ? MIN(MAX(rounds / 20, 1), BATCH)
                                                : BATCH;
    return rounds != 0 ? MIN(usual, rounds - explorer->result.rounds) : usual;
}

static void plan_batch(Explorer *explorer, InputKind kind) {
    Queue *queue = &explorer->queues[kind];
    const size_t wanted = batch_size(explorer, kind);
    for (size_t draws = 0;
         queue->count < wanted && draws < BATCH * DRAWS_A_ROUND &&
         clock_us() < explorer->pause_us && explorer->enumeration.state != ENUMERATED_ALL;
         draws++) {
        const uint64_t number = queue->drawn++;
        Round round =
            kind >= MEDIUM ? draw_long(explorer, kind, number) : draw_short(explorer, kind, number);
        if (kind >= MEDIUM || round.left_out != NULL ||
            (round.input.length > 0 && is_new_input(explorer, &round.input))) {
            queue->rounds[queue->count++] = round;
        } else {
            round_free(&round);
        }
    }
}

/* ---- Running it. */

static void run_planned(void *context, size_t worker, size_t index, void *result) {
    Explorer *explorer = context;
    Round *round = &explorer->queues[explorer->kind].rounds[index];
    Workspace *workspace = &explorer->programs->pool->workspaces[worker];
    RoundState *state = result;
    if (index > 0 &&
        (clock_us() > explorer->pause_us || index > atomic_load(&explorer->failed_at))) {
        return;
    }
    *state = DONE;
    if (explorer->kind >= MEDIUM) {
        round->request.deadline = MAX(round->request.deadline, explorer->pause_us);
        round_generate(explorer->programs, workspace, round);
        *state = round->left_out != NULL || is_new_input(explorer, &round->input) ? DONE : REPEATED;
    }
    if (*state == DONE) {
        round_run(explorer->programs, workspace, round);
    }
    if (round_failed(round) || (round->unanswered && round->brute != BRUTE_LEFT_OUT &&
                                explorer->schedule.budget_us != 0)) {
        size_t later = SIZE_MAX;
        atomic_compare_exchange_strong(&explorer->failed_at, &later, index);
    }
}

/* A slow run on a long input, or on huge values, says less than a wrong answer on a tiny one. */
static bool can_wait(const Explorer *explorer, const Round *round) {
    return round_failed(round) && explorer->kind != TINY && explorer->kind != EVERY &&
           (round->result.verdict == TLE || round->result.verdict == MLE);
}

static void lower_ceilings(Explorer *explorer, const Round *round) {
    const int lower = MAX(round->request.size - 1 - round->request.size / 8, SMALL_SIZE);
    if (round->unanswered && round->left_out == NULL && round->brute != BRUTE_LEFT_OUT) {
        explorer->largest_answered = MIN(explorer->largest_answered, lower);
    }
    if (round->too_slow_for_sanitizers) {
        explorer->largest_sanitized = MIN(explorer->largest_sanitized, lower);
    }
    if (can_wait(explorer, round)) {
        explorer->largest_passed = MIN(explorer->largest_passed, lower);
    }
}

static void take_done(Explorer *explorer, Round *round) {
    StressResult *so_far = &explorer->result;
    if (explorer->kind >= MEDIUM) {
        lower_ceilings(explorer, round);
    }
    if (round_is_valid(round) && !round_failed(round) && !round->unanswered) {
        corpus_add(explorer->corpus, &round->input,
                   round->expected.length > 0 ? &round->expected : &round->output, false);
    }
    if (!can_wait(explorer, round)) {
        explorer->ended = !search_take(explorer->programs, AC, round, so_far);
    } else if (so_far->found) {
        so_far->rounds++;
    } else {
        notice("round %zu gets %s; the search goes on for a wrong answer or a crash",
               so_far->rounds + 1, verdict_name(round->result.verdict));
        search_take(explorer->programs, AC, round, so_far);
    }
}

static bool take_planned(void *context, size_t worker, size_t index, void *result) {
    Explorer *explorer = context;
    Queue *queue = &explorer->queues[explorer->kind];
    Round *round = &queue->rounds[index];
    const RoundState state = *(RoundState *)result;
    (void)worker;
    if (state == NOT_STARTED) {
        queue->rounds[queue->count++] = *round;
        return true;
    }
    queue->last_spent += 1000 + (int64_t)round->input.length / 8;
    if (state == DONE && !explorer->ended) {
        queue->empty_batches *= round->left_out != NULL;
        progress_show("stress: round %zu, size %d, %s", explorer->result.rounds + 1,
                      round->request.size, rounded_time(clock_us() - explorer->started_us).text);
        take_done(explorer, round);
    }
    round_free(round);
    return true;
}

static void run_batch(Explorer *explorer, InputKind kind) {
    enum { SLICES = 25 };
    const int64_t budget_us = explorer->schedule.budget_us;
    const int64_t started_us = clock_us();
    Queue *queue = &explorer->queues[kind];
    explorer->kind = kind;
    explorer->pause_us =
        budget_us != 0 ? started_us + MAX(budget_us / SLICES, 20 * MILLISECOND) : INT64_MAX;
    atomic_store(&explorer->failed_at, SIZE_MAX);
    plan_batch(explorer, kind);
    const size_t count = MIN(queue->count, batch_size(explorer, kind));
    const size_t planned = queue->count;
    queue->count = 0;
    queue->last_spent = 0;
    queue->empty_batches++;
    parallel_run(&(Job){count, explorer->programs->pool->workers, sizeof(RoundState), explorer,
                        run_planned, .take = take_planned});
    for (size_t i = count; i < planned; i++) {
        queue->rounds[queue->count++] = queue->rounds[i];
    }
    for (size_t i = 0; kind >= MEDIUM && i < queue->count; i++) {
        queue->drawn--; /* it is planned again, under the new ceilings */
    }
    queue->count *= kind < MEDIUM;
    queue->last_spent = budget_us != 0 ? clock_us() - started_us : queue->last_spent + 1000;
    queue->spent += queue->last_spent;
    explorer->batches++;
}

/* ---- Sharing the time. */

static bool has_more(const Explorer *explorer, InputKind kind) {
    enum { MOST_EMPTY = 4 };
    const Queue *queue = &explorer->queues[kind];
    const int64_t budget_us = explorer->schedule.budget_us;
    const bool fits = budget_us == 0 || kind < MEDIUM ||
                      clock_us() + queue->last_spent / 2 < explorer->started_us + budget_us;
    return queue->count > 0 ||
           (fits && explorer->enumeration.state != ENUMERATED_ALL &&
            (kind == EVERY ? explorer->enumeration.state == ENUMERATING
                           : queue->empty_batches < MOST_EMPTY * (kind == LARGE ? BATCH : 1)));
}

/* KINDS when none has any input left. */
static InputKind next_kind(const Explorer *explorer) {
    const Schedule *schedule = &explorer->schedule;
    const bool checks = round_plan_checks_answers(explorer->programs);
    /* The first batches take turns whatever they cost, so that an early failure is always the same.
     */
    const bool is_early = schedule->rounds == 0 && checks && explorer->batches < FIRST_BATCHES &&
                          clock_us() - explorer->started_us < schedule->budget_us / 5;
    if (is_early && has_more(explorer, (InputKind)(explorer->batches % MEDIUM))) {
        return (InputKind)(explorer->batches % MEDIUM);
    }
    InputKind next = KINDS;
    int64_t earliest = INT64_MAX;
    for (InputKind kind = TINY; kind < KINDS; kind++) {
        const int64_t due = explorer->queues[kind].spent * 100 /
                            (checks ? input_kinds[kind].share : input_kinds[kind].unchecked_share);
        const int64_t wait = checks ? schedule->budget_us * input_kinds[kind].wait / 100 : 0;
        if (has_more(explorer, kind) && MAX(due, wait) < earliest) {
            earliest = MAX(due, wait);
            next = kind;
        }
    }
    return next;
}

static bool is_spent(const Explorer *explorer) {
    const Schedule *schedule = &explorer->schedule;
    return (schedule->rounds != 0 && explorer->result.rounds >= schedule->rounds) ||
           (schedule->budget_us != 0 && explorer->batches > 0 &&
            clock_us() - explorer->started_us >= schedule->budget_us);
}

StressResult search_kinds(RoundPlan *programs, Schedule schedule) {
    Explorer *explorer = keep(sizeof *explorer);
    *explorer = (Explorer){programs,
                           schedule,
                           clock_us(),
                           .corpus = corpus_create(),
                           .enumeration = {.spec = programs->generator.spec},
                           .seen_lock = PTHREAD_MUTEX_INITIALIZER,
                           .largest_answered = LARGEST_SIZE,
                           .largest_passed = LARGEST_SIZE,
                           .largest_sanitized = LARGEST_SIZE};
    const Program *const sources[] = {&programs->plan.solution, &programs->brute};
    for (size_t i = 0; i < COUNT(sources); i++) {
        const char *text;
        if (sources[i]->language != NULL && read_clean_string(sources[i]->path, &text) == NULL) {
            hints_add(&explorer->hints, text);
        }
    }
    StressResult *result = &explorer->result;
    for (InputKind kind; !explorer->ended && !is_spent(explorer);) {
        if ((kind = next_kind(explorer)) == KINDS) {
            result->tried_all = explorer->enumeration.state == ENUMERATED_ALL;
            break;
        }
        if (result->unchecked > 0) {
            round_plan_add_sanitizers(programs);
        }
        run_batch(explorer, kind);
    }
    for (InputKind kind = TINY; kind < KINDS; kind++) {
        for (size_t i = 0; i < explorer->queues[kind].count; i++) {
            round_free(&explorer->queues[kind].rounds[i]);
        }
    }
    corpus_free(explorer->corpus);
    hash_set_free(&explorer->seen);
    return *result;
}
