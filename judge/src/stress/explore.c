/* The search. Rounds run in batches of one kind of input. A batch is planned from what the earlier
 * ones showed, so the number of workers changes no input. The next is of the kind that has had
 * least of its share of the time. */
#include "stress/internal.h"

enum { BATCH = 32, FIRST_BATCHES = 12 };

/* A run with sanitizers takes as long as twenty forked ones, so only some rounds get one. */
static const struct {
    int share;           /* of the time, in percent */
    int unchecked_share; /* where no answer is compared, the largest inputs show the most */
    int wait;            /* in percent of the time, as most bugs show on short inputs */
    size_t batch;
    uint64_t first_sanitized;  /* so many rounds get sanitizers ... */
    uint64_t sanitizer_period; /* ... and after them, one in so many */
} input_kinds[INPUT_KINDS] = {
    [TINY] = {17, 8, 0, BATCH, 0, 61},     [EDITED] = {20, 8, 0, BATCH, 0, 61},
    [EDGES] = {20, 14, 0, BATCH, 0, 31},   [EVERY] = {8, 5, 0, BATCH, 0, 61},
    [MEDIUM] = {17, 15, 6, BATCH, 0, 13},  [LARGE] = {18, 50, 30, 2, 32, 5},
    [SEEDED] = {100, 100, 0, 256, 0, 251},
};

typedef struct {
    Round *rounds; /* planned, and not yet run */
    size_t count;
    uint64_t drawn;
    int64_t spent; /* microseconds; or where there is no time budget, an estimate of them */
    int64_t last_spent;
    int empty_batches; /* since one last had a new input */
} Queue;

typedef struct {
    const RoundPlan *programs;
    Schedule schedule;
    int64_t started_us;
    InputSource source;
    HashSet run;     /* the inputs that have been run, apart for those with sanitizers */
    HashSet counted; /* the inputs in the tally */
    pthread_mutex_t run_lock;
    int largest_answered; /* the sizes at which the brute force, the solution ... */
    int largest_passed;
    int largest_sanitized; /* ... and its sanitized build are still asked */
    Queue queues[INPUT_KINDS];
    size_t batches;
    InputKind kind;   /* of the present batch */
    size_t taken;     /* of its rounds */
    int64_t pause_us; /* those that have not started by then wait for the next batch */
    bool ended;
    Tally tally;
} Explorer;

static Hash run_digest(const Round *round) {
    const Hash start = mix_bits(HASH_START + round->with_sanitizers);
    return hash_bytes(start, round->input.data, round->input.length);
}

/* ---- Planning a batch. */

static bool wants_sanitizers(const Explorer *explorer, InputKind kind, uint64_t number, int size) {
    if (!explorer->programs->sanitizes || explorer->tally.undefined != NULL ||
        size > explorer->largest_sanitized) {
        return false;
    }
    if (!round_plan_checks_answers(explorer->programs)) {
        return number % 2 == 0 || size > LARGEST_SIZE / 2;
    }
    if (kind == SEEDED && size == LARGEST_SIZE) {
        return true;
    }
    /* Most wrong answers show before that build could be made. */
    if (kind < MEDIUM && explorer->batches < FIRST_BATCHES) {
        return false;
    }
    return number < input_kinds[kind].first_sanitized ||
           (number + 1) % input_kinds[kind].sanitizer_period == 0;
}

/* A generator's author picks sizes that the brute force can take; where there is a spec, inputs
 * go to the limits. */
static BruteUse brute_use(const Explorer *explorer, InputRequest request) {
    const bool is_easy = request.size <= SMALL_SIZE && request.hints == NULL &&
                         explorer->programs->unenforced == NULL;
    const bool is_generated = explorer->source.spec == NULL;
    if (is_easy ||
        (is_generated && (explorer->programs->spec == NULL || request.size <= SMALL_SIZE))) {
        return BRUTE_REQUIRED;
    }
    return request.size <= explorer->largest_answered ? BRUTE_IF_QUICK : BRUTE_LEFT_OUT;
}

static Round plan_round(const Explorer *explorer, uint64_t number) {
    enum { LARGEST_ON_SITE = 50 };
    const InputKind kind = explorer->kind;
    const int64_t budget_us = explorer->schedule.budget_us;
    const int ceiling =
        MIN(explorer->largest_passed, kind == MEDIUM ? explorer->largest_answered : LARGEST_SIZE);
    InputRequest request = input_request(&explorer->source, kind, number, ceiling);
    if (budget_us != 0 && explorer->batches > 0) {
        const int64_t end_us = MIN(clock_us() + budget_us / 5, explorer->started_us + budget_us);
        request.clock = clock_us;
        request.deadline = MAX(end_us, explorer->pause_us);
    }
    /* A site's own way of running needs a process of its own. */
    const uint64_t site_period =
        explorer->programs->plan.solution.quick_start == START_FORKED ? 7 : 3;
    const bool is_huge = kind == LARGE && explorer->source.spec->scope_count > 1;
    return (Round){request, brute_use(explorer, request), is_huge ? RUN_PLAIN : RUN_CONFIRMED,
                   .with_sanitizers = wants_sanitizers(explorer, kind, number, request.size),
                   .on_site = request.seed % site_period == 1 && request.size <= LARGEST_ON_SITE};
}

static size_t batch_size(const Explorer *explorer) {
    const size_t rounds = explorer->schedule.rounds;
    size_t size = input_kinds[explorer->kind].batch;
    if (explorer->batches == 0) {
        size = MIN(size, SMALL_SIZE);
    } else if (rounds != 0 && size == BATCH) { /* every kind gets a turn */
        size = MIN(size, MAX(rounds / 20, 1));
    }
    return rounds != 0 ? MIN(size, rounds - explorer->tally.rounds) : size;
}

/* A long input is made by the worker that runs it. */
static void plan_batch(Explorer *explorer) {
    enum { MOST_DRAWS = 16 * BATCH };
    const InputKind kind = explorer->kind;
    Queue *queue = &explorer->queues[kind];
    for (size_t draws = 0; queue->count < batch_size(explorer) && draws < MOST_DRAWS; draws++) {
        const uint64_t number = queue->drawn++;
        Round round = plan_round(explorer, number);
        if (kind < MEDIUM) {
            input_draw(&explorer->source, kind, number, &round);
        }
        if (round.is_trusted && !round_plan_checks_answers(explorer->programs)) {
            round.answer = explorer->source.cases.items[number].test->answer;
        }
        if (kind >= MEDIUM || round.left_out != NULL || round.answer != NULL ||
            (round.input.length > 0 && hash_set_add(&explorer->run, run_digest(&round)))) {
            queue->rounds[queue->count++] = round;
        } else {
            round_free(&round);
        }
        if (clock_us() > explorer->pause_us) {
            return;
        }
    }
}

/* The time of that build is not the search's. */
static void build_sanitized(Explorer *explorer) {
    const Queue *queue = &explorer->queues[explorer->kind];
    const int64_t before_us = clock_us();
    for (size_t i = 0; i < queue->count; i++) {
        if (queue->rounds[i].with_sanitizers) {
            plan_as(&explorer->programs->plan, AS_CHECKING, explorer->programs->pool->workspaces);
        }
    }
    const int64_t spent_us = clock_us() - before_us;
    explorer->started_us += spent_us;
    explorer->pause_us += spent_us;
}

/* ---- Running it. */

typedef struct {
    Round round;
    enum { NOT_STARTED, RUN_BEFORE, DONE } state;
} Attempt;

static void run_planned(void *context, size_t worker, size_t index, void *result) {
    Explorer *explorer = context;
    Workspace *workspace = &explorer->programs->pool->workspaces[worker];
    const Round *planned = &explorer->queues[explorer->kind].rounds[index];
    Attempt *attempt = result;
    Round *round = &attempt->round;
    if (index > 0 && clock_us() > explorer->pause_us) {
        return;
    }
    *attempt = (Attempt){*planned, DONE};
    round->input = (Text){0};
    if (explorer->kind < MEDIUM) {
        text_add(&round->input, text_string(&planned->input), planned->input.length);
    } else {
        round->request.deadline = MAX(round->request.deadline, explorer->pause_us);
        round_generate(explorer->programs, workspace, round);
    }
    if ((explorer->kind == MEDIUM || explorer->kind == LARGE) && round_is_valid(round)) {
        const Hash digest = run_digest(round);
        pthread_mutex_lock(&explorer->run_lock);
        attempt->state = hash_set_has(&explorer->run, digest) ? RUN_BEFORE : DONE;
        pthread_mutex_unlock(&explorer->run_lock);
    }
    if (attempt->state == DONE) {
        round_run(explorer->programs, workspace, round);
    }
}

static bool lower_ceiling(int *ceiling, int size) {
    const int lower = MAX(size - 1 - size / 8, SMALL_SIZE);
    const bool lowers = lower < *ceiling;
    *ceiling = MIN(*ceiling, lower);
    return lowers;
}

/* Whether the rounds that were planned after this one would be too large. */
static bool lower_ceilings(Explorer *explorer, const Round *round) {
    const int size = round->request.size;
    bool lowers = false;
    if (round->unanswered && round->left_out == NULL && round->brute != BRUTE_LEFT_OUT) {
        lowers |= lower_ceiling(&explorer->largest_answered, size);
    }
    if (round->too_slow_for_sanitizers) {
        lowers |= lower_ceiling(&explorer->largest_sanitized, size);
    }
    if (round_broke_limit(round)) {
        lowers |= lower_ceiling(&explorer->largest_passed, size);
    }
    return lowers;
}

/* What the search may still find that would say more than this failure; or NULL. */
static const char *better_failure(const Explorer *explorer, const Round *round) {
    const InputKind kind = explorer->kind;
    if (round->sanitized && round_plan_checks_answers(explorer->programs)) {
        return "a wrong answer";
    }
    if (round_broke_limit(round) && kind != TINY && kind != EVERY && kind != SEEDED) {
        return "a wrong answer or a crash";
    }
    const bool could_be_sure = round->doubt != explorer->programs->unenforced;
    return round->doubt != NULL && could_be_sure ? "a failure that is beyond doubt" : NULL;
}

static void take_round(Explorer *explorer, Round *round) {
    Tally *tally = &explorer->tally;
    if (round_is_valid(round) && !round_failed(round) && !round->unanswered) {
        corpus_add(explorer->source.corpus, &round->input,
                   round->answered ? &round->expected : &round->output);
    }
    if (round->answer != NULL && !round_failed(round)) { /* a case that passes is no news */
        round->result.verdict = NC;
        round->answered = false;
    }
    tally_add(tally, explorer->programs, round);
    explorer->ended = tally->error != NULL;
    if (!tally->found || tally->failing_round != tally->rounds) {
        return;
    }
    const char *better = better_failure(explorer, &tally->round);
    explorer->ended = better == NULL;
    if (better != NULL) {
        notice("round %zu %s%s %s; the search goes on for %s", tally->rounds,
               tally->round.doubt != NULL ? "perhaps " : "",
               tally->round.sanitized ? "has" : "gets",
               tally->round.sanitized ? "undefined behaviour"
                                      : verdict_name(tally->round.result.verdict),
               better);
    }
}

/* An input that comes again, for the sanitizers, counts only if it then fails. */
static bool is_news(Explorer *explorer, const Round *round) {
    if (explorer->kind == SEEDED || !round_is_valid(round)) {
        return true;
    }
    pthread_mutex_lock(&explorer->run_lock);
    hash_set_add(&explorer->run, run_digest(round));
    pthread_mutex_unlock(&explorer->run_lock);
    const Hash digest = hash_bytes(HASH_START, round->input.data, round->input.length);
    return hash_set_add(&explorer->counted, digest) || round_failed(round);
}

static bool take_planned(void *context, size_t worker, size_t index, void *result) {
    Explorer *explorer = context;
    Queue *queue = &explorer->queues[explorer->kind];
    Attempt *attempt = result;
    Round *round = &attempt->round;
    (void)worker;
    if (attempt->state == NOT_STARTED) {
        return false;
    }
    explorer->taken = index + 1;
    queue->last_spent += MILLISECOND + (int64_t)round->input.length / 8;
    const bool must_plan_again = explorer->kind >= MEDIUM && lower_ceilings(explorer, round);
    if (attempt->state == DONE && is_news(explorer, round)) {
        queue->empty_batches = round->left_out == NULL ? 0 : queue->empty_batches;
        progress_show("stress: round %zu, size %d, %s", explorer->tally.rounds + 1,
                      round->request.size, rounded_time(clock_us() - explorer->started_us).text);
        take_round(explorer, round);
    }
    return !explorer->ended && !must_plan_again;
}

static void drop_rounds(Queue *queue, size_t count) {
    for (size_t i = 0; i < count; i++) {
        round_free(&queue->rounds[i]);
    }
    queue->count -= count;
    memmove(queue->rounds, queue->rounds + count, queue->count * sizeof(Round));
}

static void run_batch(Explorer *explorer) {
    enum { SLICES = 25 };
    const int64_t budget_us = explorer->schedule.budget_us;
    const int64_t slice_us = MAX(budget_us / SLICES, 20 * MILLISECOND);
    const int64_t elapsed_before_us = clock_us() - explorer->started_us;
    Queue *queue = &explorer->queues[explorer->kind];
    explorer->pause_us = budget_us != 0 ? clock_us() + slice_us : INT64_MAX / 2;
    plan_batch(explorer);
    build_sanitized(explorer);
    explorer->taken = 0;
    queue->last_spent = MILLISECOND;
    queue->empty_batches++;
    parallel_run(&(Job){MIN(queue->count, batch_size(explorer)), explorer->programs->pool->workers,
                        sizeof(Attempt), explorer, run_planned, take_planned, round_free});
    drop_rounds(queue, explorer->taken);
    if (explorer->kind >= MEDIUM) { /* the rest are planned again, under the new ceilings */
        queue->drawn -= queue->count;
        drop_rounds(queue, queue->count);
    }
    if (budget_us != 0) {
        queue->last_spent = clock_us() - explorer->started_us - elapsed_before_us;
    }
    queue->spent += queue->last_spent;
    explorer->batches++;
}

/* ---- Sharing the time. */

static bool has_more(const Explorer *explorer, InputKind kind) {
    enum { MOST_EMPTY = 4, MOST_EMPTY_LARGE = 128, MOST_FOR_SANITIZERS = 12 };
    const Queue *queue = &explorer->queues[kind];
    const int64_t budget_us = explorer->schedule.budget_us;
    const int64_t end_us = explorer->started_us + budget_us;
    if (queue->count > 0) {
        return true;
    }
    if (budget_us != 0 && kind >= MEDIUM && clock_us() + queue->last_spent / 2 >= end_us) {
        return false;
    }
    if (explorer->source.enumeration.state == ENUMERATED_ALL) {
        return kind == LARGE && queue->empty_batches < MOST_FOR_SANITIZERS &&
               wants_sanitizers(explorer, kind, 0, SMALL_SIZE);
    }
    if (kind == EVERY) {
        return explorer->source.enumeration.state == ENUMERATING;
    }
    return queue->empty_batches < (kind == LARGE ? MOST_EMPTY_LARGE : MOST_EMPTY);
}

/* INPUT_KINDS when none has any input left. */
static InputKind next_kind(const Explorer *explorer) {
    const Schedule *schedule = &explorer->schedule;
    if (explorer->source.spec == NULL || schedule->size != 0) {
        return SEEDED;
    }
    const bool checks = round_plan_checks_answers(explorer->programs);
    /* The first batches take turns whatever they cost, so an early failure is always the same. */
    const InputKind in_turn = (InputKind)(explorer->batches % MEDIUM);
    if (schedule->rounds == 0 && checks && explorer->batches < FIRST_BATCHES &&
        clock_us() - explorer->started_us < schedule->budget_us / 5 &&
        has_more(explorer, in_turn)) {
        return in_turn;
    }
    InputKind next = INPUT_KINDS;
    int64_t earliest = INT64_MAX;
    for (InputKind kind = TINY; kind < SEEDED; kind++) {
        const int share = checks ? input_kinds[kind].share : input_kinds[kind].unchecked_share;
        const int64_t wait = checks ? schedule->budget_us * input_kinds[kind].wait / 100 : 0;
        const int64_t due = MAX(explorer->queues[kind].spent * 100 / share, wait);
        if (due < earliest && has_more(explorer, kind)) {
            earliest = due;
            next = kind;
        }
    }
    return next;
}

static bool is_spent(const Explorer *explorer) {
    const Schedule *schedule = &explorer->schedule;
    return (schedule->rounds != 0 && explorer->tally.rounds >= schedule->rounds) ||
           (schedule->budget_us != 0 && explorer->batches > 0 &&
            clock_us() - explorer->started_us >= schedule->budget_us);
}

static InputSource input_source(const RoundPlan *programs, Schedule schedule) {
    const Spec *spec = programs->generator.spec;
    InputSource source = {spec, schedule, programs->cases, corpus_create(),
                          .enumeration = {.spec = spec}};
    const Program *const hinting[] = {&programs->plan.solution, &programs->brute};
    for (size_t i = 0; i < COUNT(hinting); i++) {
        const char *text;
        if (hinting[i]->language != NULL && read_clean_string(hinting[i]->path, &text) == NULL) {
            hints_add(&source.hints, text);
        }
    }
    return source;
}

Tally explore(const RoundPlan *programs, Schedule schedule) {
    Explorer *explorer = keep(sizeof *explorer);
    explorer->programs = programs;
    explorer->schedule = schedule;
    explorer->source = input_source(programs, schedule);
    explorer->largest_answered = LARGEST_SIZE;
    explorer->largest_passed = LARGEST_SIZE;
    explorer->largest_sanitized = LARGEST_SIZE;
    pthread_mutex_init(&explorer->run_lock, NULL);
    for (InputKind kind = TINY; kind < INPUT_KINDS; kind++) {
        explorer->queues[kind].rounds = keep(input_kinds[kind].batch * sizeof(Round));
    }
    explorer->started_us = clock_us();
    while (!explorer->ended && !is_spent(explorer)) {
        explorer->kind = next_kind(explorer);
        if (explorer->kind == INPUT_KINDS) {
            break;
        }
        run_batch(explorer);
    }
    explorer->tally.tried_all = explorer->source.enumeration.state == ENUMERATED_ALL;
    for (InputKind kind = TINY; kind < INPUT_KINDS; kind++) {
        explorer->tally.tried_all &= explorer->queues[kind].count == 0;
        drop_rounds(&explorer->queues[kind], explorer->queues[kind].count);
    }
    explorer->tally.tried_all &= !explorer->tally.found;
    corpus_free(explorer->source.corpus);
    hash_set_free(&explorer->run);
    hash_set_free(&explorer->counted);
    return explorer->tally;
}
