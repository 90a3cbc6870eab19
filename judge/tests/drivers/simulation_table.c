/* The search, the shrinking and scale, on programs and a clock that are only simulated. A verdict
 * alone cannot show that they spend their time well. */
#include "stress/internal.h"
#include "table.h"

#include <stdatomic.h>

/* An input is a count and that many values. A threshold of 0 is never reached. */
typedef struct {
    const char *bounds;
    long long wrong_value;    /* WA if the list has it ... */
    long long wrong_count;    /* ... or is this long */
    long long forked_count;   /* a run that is not confirmed also fails from this length on */
    long long slow_count;     /* TLE */
    long long hangs_below;    /* TLE on a shorter list */
    long long overflow_count; /* undefined behaviour that leaves the answer right */
    long long brute_count;    /* too much for the brute force */
    long long heavy_count;    /* too much for the sanitizers */
    long long sure_count;     /* a longer input rests on a guess */
    bool has_rule;            /* that is not enforced */
    bool has_no_brute;
    bool has_generator;
    bool is_quadratic;
    const char *sample;
    const char *source; /* a file */
    size_t workers;
} World;

typedef struct {
    size_t made; /* long inputs */
    size_t runs;
    size_t sanitized;
    size_t on_site;
    size_t plain;
    size_t required; /* of the brute force */
    size_t timeouts; /* of any program */
    size_t twice;
    size_t notices;
    size_t hurried;   /* its input had little time to be made */
    size_t unhurried; /* it had no deadline */
    int64_t spent_us[INPUT_KINDS];
    int64_t first_us[INPUT_KINDS];
    int64_t latest_us; /* the most time that an input had to be made */
    unsigned corners;  /* a bit for each */
    uint64_t seed_sum;
    Hash digest; /* of every run, in order */
    bool is_built;
} Log;

static World world;
static Log seen;
static HashSet inputs_run;
static RoundPlan simulated;
static _Atomic int64_t now_us;
static pthread_mutex_t world_lock = PTHREAD_MUTEX_INITIALIZER;

static int64_t simulated_clock(void) {
    return now_us;
}

static bool reaches(long long count, long long threshold) {
    return threshold != 0 && count >= threshold;
}

static void judge_simulated(Round *round, long long count) {
    const char *wrong = keep_format(" %lld ", world.wrong_value);
    const char *values = replaced(strchr(round->input.data, '\n'), "\n", " ");
    const bool is_wrong = strstr(values, wrong) != NULL || reaches(count, world.wrong_count) ||
                          (round->run == RUN_UNCONFIRMED && reaches(count, world.forked_count));
    Verdict *verdict = &round->result.verdict;
    *verdict = !round->answered ? NC : is_wrong ? WA : AC;
    round->result.cpu_us = 1000 + (world.is_quadratic ? count * count / 10 : count);
    if (reaches(count, world.slow_count) || count < world.hangs_below ||
        round->result.cpu_us > SECOND) {
        *verdict = TLE;
        round->result.cpu_us = round->result.wall_us = SECOND;
        seen.timeouts++;
    }
    now_us += round->result.cpu_us;
    if (round->with_sanitizers && !verdict_is_failure(*verdict)) {
        round->too_slow_for_sanitizers = reaches(count, world.heavy_count);
        round->sanitized = reaches(count, world.overflow_count);
        *verdict = round->sanitized ? RE : *verdict;
        seen.sanitized++;
        seen.timeouts += round->too_slow_for_sanitizers;
        now_us += 10 * MILLISECOND;
    }
    if (verdict_is_failure(*verdict) && !round->is_trusted) {
        const bool is_guessed = world.sure_count != 0 && count > world.sure_count;
        round->doubt = is_guessed ? "a guess" : simulated.unenforced;
    }
}

static void simulated_run(const RoundPlan *programs, Workspace *workspace, Round *round) {
    (void)workspace;
    if (!round_is_valid(round)) {
        return;
    }
    pthread_mutex_lock(&world_lock);
    const int64_t started_us = now_us;
    const long long count = strtoll(round->input.data, NULL, 10);
    if (programs->brute.path != NULL) {
        const bool is_slow = round->brute != BRUTE_LEFT_OUT && reaches(count, world.brute_count);
        round->unanswered = is_slow || round->brute == BRUTE_LEFT_OUT;
        round->answered = !round->unanswered;
        seen.timeouts += is_slow;
    }
    judge_simulated(round, count);
    const size_t kind = round->request.seed / 1000000000;
    seen.first_us[kind] = seen.spent_us[kind] == 0 ? started_us : seen.first_us[kind];
    seen.spent_us[kind] += now_us - started_us;
    seen.runs++;
    const uint8_t way[] = {round->with_sanitizers, round->on_site, (uint8_t)round->brute,
                           (uint8_t)round->run};
    seen.digest = hash_string(hash_bytes(seen.digest, way, sizeof way), round->input.data);
    seen.hurried +=
        round->request.clock != NULL && round->request.deadline < started_us + SECOND / 4;
    seen.latest_us = MAX(seen.latest_us, round->request.deadline - started_us);
    seen.corners |= 1U << round->request.corner;
    seen.unhurried += round->request.clock == NULL;
    seen.seed_sum += round->request.seed;
    seen.on_site += round->on_site;
    seen.plain += round->run == RUN_PLAIN;
    seen.required += round->brute == BRUTE_REQUIRED;
    seen.twice += !hash_set_add(
        &inputs_run, hash_string(mix_bits(1U + round->with_sanitizers), round->input.data));
    pthread_mutex_unlock(&world_lock);
}

static void simulated_generate(const RoundPlan *programs, Workspace *workspace, Round *round) {
    (void)workspace;
    round->left_out =
        input_generate(programs->spec, round->request, &round->input, &round->measure);
    round->is_trusted = world.has_generator;
    pthread_mutex_lock(&world_lock);
    seen.made++;
    pthread_mutex_unlock(&world_lock);
}

static void build_simulated(void) {
    now_us += seen.is_built ? 0 : SECONDS(100);
    seen.is_built = true;
}

#define clock_us simulated_clock
#define round_run simulated_run
#define round_generate simulated_generate
#define round_explain(programs, round) (void)0
#define plan_as(...) build_simulated()
#define round_plan_build(programs, ...) (*(programs) = simulated, (void)pool, NULL)
#define plan_limits(plan) ((Limits){.cpu_us = SECOND})
#define notice(...) (keep_format(__VA_ARGS__), seen.notices++)
#define explore simulated_explore
#define shrink simulated_shrink
#define scale_measure simulated_scale
/* NOLINTBEGIN(bugprone-suspicious-include) */
#include "stress/explore.c"
#include "stress/scale.c"
#include "stress/shrink.c"
/* NOLINTEND(bugprone-suspicious-include) */

#define FEW "1 <= n <= 30\n a = 1"
#define BUDGET(seconds) ((Schedule){.first_seed = 1, .budget_us = SECONDS(seconds)})
#define RUNS(count) ((Schedule){.first_seed = 1, .rounds = (count)})
#define EXPECT(condition)                                                                          \
    expect_text(keep_format("line %d", __LINE__), (condition) ? #condition : "not so", #condition)

static void enter(World new_world) {
    static Workspace workspaces[4];
    static Pool pool = {.workspaces = workspaces};
    static Problem problem;
    static OwnCase sample;
    world = new_world;
    seen = (Log){0};
    now_us = 0;
    hash_set_free(&inputs_run);
    inputs_run = (HashSet){0};
    pool.workers = MAX(world.workers, 1);
    const char *bounds = world.bounds != NULL ? world.bounds : "1 <= n <= 1000\n 1 <= a <= 10^6";
    const Spec *spec;
    expect_text(bounds,
                spec_parse(keep_format("Input\n n\n a[n]\nConstraints\n %s\n", bounds), "s", &spec),
                NULL);
    simulated = (RoundPlan){&problem, &pool, .sanitizes = true, .spec = spec};
    simulated.generator = (Program){.path = "g", .spec = world.has_generator ? NULL : spec};
    simulated.brute.path = world.has_no_brute ? NULL : "b";
    simulated.plan.solution.path = world.source;
    simulated.plan.solution.language = world.source != NULL ? language_named("cpp") : NULL;
    simulated.unenforced = world.has_rule ? "a rule" : NULL;
    if (world.sample != NULL) {
        sample.input = (Text){keep_string(world.sample), .length = strlen(world.sample)};
        simulated.cases = (OwnCases){&sample, 1};
    }
}

/* Only the failing round's verdict and marks last. */
static Tally searched(World new_world, Schedule schedule) {
    enter(new_world);
    Tally tally = explore(&simulated, schedule);
    round_free(&tally.round);
    now_us -= seen.is_built ? SECONDS(100) : 0;
    return tally;
}

static bool is_about(int64_t got, int64_t expected) {
    return got * 4 >= expected * 3 && got * 3 <= expected * 4;
}

static bool has_share(InputKind kind, int percent) {
    return is_about(seen.spent_us[kind], now_us * percent / 100);
}

static void test_sharing_time(void) {
    Tally tally = searched((World){0}, BUDGET(5));
    EXPECT(!tally.found && !tally.tried_all && seen.notices == 0);
    EXPECT(now_us >= SECONDS(5) && now_us < SECONDS(5) + 250 * MILLISECOND);
    EXPECT(has_share(TINY, 17) && has_share(EDITED, 20) && has_share(EDGES, 20));
    EXPECT(has_share(MEDIUM, 17) && has_share(LARGE, 18));
    EXPECT(seen.first_us[EVERY] < 100 * MILLISECOND);
    EXPECT(seen.first_us[MEDIUM] > 300 * MILLISECOND);
    EXPECT(seen.first_us[LARGE] > SECONDS(101) && seen.first_us[LARGE] < SECONDS(102));
    EXPECT(seen.twice < seen.runs / 100 && tally.rounds > seen.runs * 97 / 100);
    EXPECT(seen.sanitized > seen.runs / 50 && seen.sanitized < seen.runs / 12);
    EXPECT(seen.on_site > seen.runs / 5 && seen.on_site < seen.runs / 3);
    EXPECT(seen.hurried < seen.runs / 8 && seen.unhurried > 5 && seen.unhurried <= SMALL_SIZE);
    EXPECT(seen.latest_us > SECOND / 2 && seen.latest_us <= SECOND && has_share(EVERY, 8));
    EXPECT(seen.plain > 0 && seen.plain < seen.runs / 8);
    EXPECT(seen.required > seen.runs / 50 && seen.required < seen.runs / 8);
    searched((World){.has_no_brute = true}, BUDGET(5));
    EXPECT(has_share(LARGE, 50) && seen.first_us[LARGE] < SECONDS(101));
    EXPECT(seen.sanitized > seen.runs / 2 && seen.sanitized < seen.runs);
    searched((World){.has_rule = true}, RUNS(100));
    EXPECT(seen.required == 0);
}

static void test_counting_rounds(void) {
    EXPECT(searched((World){0}, RUNS(1)).rounds == 1 && seen.runs == 1 && !seen.is_built);
    EXPECT(searched((World){0}, RUNS(45)).rounds == 45 && seen.spent_us[LARGE] > 0);
    const World mixed = {.overflow_count = 100, .brute_count = 200, .slow_count = 700};
    World parallel = mixed;
    parallel.workers = 4;
    const Tally alone = searched(mixed, RUNS(300));
    const Tally together = searched(parallel, RUNS(300));
    EXPECT(alone.last_input == together.last_input && alone.compared == together.compared);
    Tally tally = searched((World){.bounds = FEW}, RUNS(5000));
    EXPECT(tally.rounds == 30 && tally.tried_all && seen.runs < 70);
    tally = searched((World){.bounds = FEW}, BUDGET(60));
    EXPECT(tally.rounds == 30 && tally.tried_all && now_us < SECOND);
    EXPECT(!searched((World){.bounds = FEW}, RUNS(12)).tried_all);
    /* One input, which is too long to be enumerated: each kind gives up in its turn. */
    tally = searched((World){.bounds = "n = 70\n 1 <= a <= 2\n a is sorted\n sum(a) <= 70"},
                     RUNS(5000));
    EXPECT(tally.rounds == 1 && !tally.tried_all && seen.made > 300 && seen.made < 500);
    /* Seeds follow one another, across the pauses between batches. */
    tally = searched((World){.has_generator = true}, BUDGET(1));
    EXPECT(tally.rounds > 500 && seen.seed_sum == tally.rounds * (tally.rounds + 1) / 2);
    EXPECT(is_about((int64_t)seen.required, (int64_t)seen.runs / 2) && seen.sanitized > 1 &&
           seen.sanitized < 10);
    tally = searched((World){.bounds = FEW}, (Schedule){1, 100, .size = 3});
    EXPECT(tally.rounds == 100 && tally.compared_size == 3 && !seen.is_built);
}

static void test_ceilings(void) {
    Tally tally = searched((World){.brute_count = 60}, RUNS(1000));
    EXPECT(seen.timeouts > 0 && seen.timeouts < 8 && tally.unchecked > 20);
    EXPECT(tally.compared_size > 35 && tally.slow_size > 35);
    searched((World){.heavy_count = 100}, RUNS(1000));
    EXPECT(seen.timeouts > 0 && seen.timeouts < 8);
    tally = searched((World){.slow_count = 100}, RUNS(1000));
    EXPECT(tally.round.result.verdict == TLE && tally.rounds == 1000);
    EXPECT(seen.timeouts < 8 && seen.notices == 1);
}

static void test_going_on(void) {
    Tally tally = searched((World){.wrong_count = 2}, BUDGET(5));
    EXPECT(tally.round.result.verdict == WA && seen.runs == tally.failing_round && !seen.is_built);
    EXPECT(searched((World){.slow_count = 1}, BUDGET(5)).rounds == 1);
    EXPECT(searched((World){.slow_count = 1, .has_generator = true}, BUDGET(5)).rounds == 1);
    tally = searched((World){.overflow_count = 1, .wrong_count = 900}, BUDGET(5));
    EXPECT(tally.round.result.verdict == WA && tally.undefined != NULL && seen.sanitized < 4);
    EXPECT(searched((World){.overflow_count = 1, .has_no_brute = true}, BUDGET(5)).rounds == 1);
    tally = searched((World){.bounds = FEW, .overflow_count = 30}, BUDGET(5));
    EXPECT(tally.round.sanitized && !tally.tried_all);
    EXPECT(searched((World){.overflow_count = 1000}, BUDGET(5)).round.sanitized);
    EXPECT(searched((World){.wrong_count = 1, .has_rule = true}, BUDGET(5)).rounds == 1);
    tally = searched((World){.wrong_count = 4, .sure_count = 3}, RUNS(200));
    EXPECT(tally.round.doubt != NULL && tally.rounds == 200);
    tally = searched((World){.wrong_count = 4, .wrong_value = 999999, .sure_count = 3}, BUDGET(5));
    EXPECT(tally.round.doubt == NULL && tally.found && seen.notices == 1);
}

/* ---- Shrinking. */

static const char *list_of(int count) {
    Text text = {0};
    text_printf(&text, "%d\n", count);
    for (int i = 0; i < count; i++) {
        text_printf(&text, "%d%c", 40 + i, i + 1 < count ? ' ' : '\n');
    }
    return text_keep(&text);
}

typedef struct {
    const char *input;
    long long count;
    bool is_question;
    bool in_time;
} Shrunk;

typedef enum { MADE, GIVEN } Origin;

static Shrunk shrunk(World new_world, int count, Origin origin, int64_t budget_us) {
    enter(new_world);
    Round round = {{1, .size = LARGEST_SIZE},
                   BRUTE_IF_QUICK,
                   .with_sanitizers = true,
                   .is_trusted = origin == GIVEN || world.has_generator};
    text_put(&round.input, list_of(count));
    round_run(&simulated, NULL, &round);
    const bool in_time =
        shrink(&simulated, &round, origin == GIVEN ? GIVEN_BY_USER : FOUND_BY_SEARCH, budget_us);
    const Shrunk result = {keep_string(round.input.data), strtoll(round.input.data, NULL, 10),
                           round.doubt != NULL, in_time};
    round_free(&round);
    return result;
}

static void test_shrinking(void) {
    const int64_t plenty = SECONDS(1000);
    Shrunk got = shrunk((World){.wrong_value = 77}, 500, MADE, plenty);
    EXPECT(same_string(got.input, "1\n77\n") && got.in_time && seen.plain == 1 &&
           seen.notices == 0);
    EXPECT(!shrunk((World){.wrong_value = 77}, 500, MADE, 3 * MILLISECOND).in_time);
    EXPECT(shrunk((World){.wrong_count = 5, .forked_count = 1}, 50, MADE, plenty).count == 5);
    EXPECT(shrunk((World){.overflow_count = 7}, 50, MADE, plenty).count == 7);
    EXPECT(shrunk((World){.overflow_count = 7, .brute_count = 1}, 50, MADE, plenty).count == 7);
    EXPECT(shrunk((World){.slow_count = 5, .wrong_count = 1}, 50, MADE, plenty).count == 5);
    EXPECT(seen.notices == 1);
    shrunk((World){.wrong_count = 1, .hangs_below = 400}, 400, MADE, plenty);
    EXPECT(seen.timeouts == MOST_TIMEOUTS);
    EXPECT(shrunk((World){.slow_count = 5}, 50, MADE, SECOND).count == 50 && seen.runs == 1);
    EXPECT(shrunk((World){.bounds = "1 <= n <= 2000\n 1 <= a <= 9999", .slow_count = 5}, 1500, MADE,
                  plenty)
               .count == 1500);
    got = shrunk((World){.wrong_count = 3, .has_generator = true, .has_rule = true}, 50, MADE,
                 plenty);
    EXPECT(got.count < 10 && !got.is_question);
    /* A guess is left behind. A rule keeps the input from its corner, and near a sample. */
    got = shrunk((World){.wrong_count = 3, .sure_count = 9}, 50, MADE, plenty);
    EXPECT(got.count == 3 && !got.is_question);
    EXPECT(shrunk((World){.wrong_count = 1, .has_rule = true}, 20, MADE, plenty).count == 20);
    got = shrunk((World){.wrong_count = 1, .has_rule = true}, 500, MADE, plenty);
    EXPECT(got.count > 4 && got.count < 70 && got.is_question);
    World near = {.wrong_count = 4, .has_rule = true, .sample = "4\n701 802 903 604\n"};
    got = shrunk(near, 20, MADE, plenty);
    EXPECT(same_string(got.input, near.sample) && !got.is_question);
    near.wrong_count = 5;
    got = shrunk(near, 20, MADE, plenty);
    EXPECT(got.count < 20 && got.is_question);
    got = shrunk(near, 20, GIVEN, plenty);
    EXPECT(got.count == 20 && !got.is_question);
    got = shrunk(near, 500, GIVEN, plenty);
    EXPECT(got.count < 70 && got.is_question);
    EXPECT(shrunk((World){.wrong_count = 3,
                          .has_generator = true,
                          .has_rule = true,
                          .bounds = "500 <= n <= 1000\n 1000 <= a <= 9999"},
                  500, MADE, plenty)
               .count == 500);
}

/* ---- scale. */

static Plot scaled(World new_world) {
    static Problem problem;
    new_world.has_no_brute = true;
    enter(new_world);
    problem.settings = settings_default();
    Plot plot = {0};
    EXPECT(scale_measure(&(Jury){.problem = &problem}, NULL, 1, &plot) == NULL);
    const bool has_input = plot.input.length > 0;
    EXPECT(has_input == plot.found);
    text_free(&plot.input);
    return plot;
}

static void test_scale(void) {
    const char *wide = "1 <= n <= 20000\n 1 <= a <= 9";
    Plot plot = scaled((World){.bounds = wide});
    EXPECT(plot.verdict == AC && !plot.found && plot.points[plot.point_count - 1].n == 20001);
    EXPECT(same_string(plot.growth, "n or n log n") && seen.runs == 14 + 6 + 3);
    EXPECT(seen.corners == 15 && same_string(plot.unit, "n = values"));
    plot = scaled((World){.bounds = wide, .is_quadratic = true});
    EXPECT(plot.verdict == TLE && same_string(plot.growth, "n^2") && seen.timeouts == 1);
    plot = scaled((World){.bounds = wide, .slow_count = 100, .has_rule = true});
    EXPECT(plot.verdict == NC && plot.found && plot.suspected == TLE && seen.timeouts == 2);
    EXPECT(scaled((World){.bounds = wide, .slow_count = 100, .sure_count = 50}).verdict == NC);
    EXPECT(scaled((World){.bounds = wide, .slow_count = 100, .sure_count = 5000}).verdict == TLE);
    EXPECT(scaled((World){.bounds = wide, .has_generator = true}).verdict == AC);
    EXPECT(scaled((World){.bounds = "n = 5\n 1 <= a <= 9", .has_generator = true}).verdict == NC);
    plot =
        scaled((World){.bounds = "1 <= n <= 5\n 1 <= a <= 9\n # the bounds are from the samples"});
    EXPECT(plot.verdict == NC && !plot.found && plot.caveat != NULL && plot.point_count <= 5);
    EXPECT(starts_with(plot.message, "not checked beyond n = 6, in "));
}

static size_t scale_runs_of(const char *code) {
    char *path = keep_string(path_join(temporary_folder(), "simulation-XXXXXX"));
    EXPECT(write_and_close(mkstemp(path), code, strlen(code)));
    scaled((World){.source = path});
    unlink(path);
    return seen.runs;
}

static void test_hash_tables(void) {
    EXPECT(languages_load() == NULL);
    const size_t usual = scale_runs_of("set<int> all; // no unordered_set");
    EXPECT(scale_runs_of("unordered_set<int> all;") == usual + COLLIDING_INPUTS);
}

/* The same rounds run on every machine. A change to the search or the generator changes these. */
static void expect_digest(const char *row, const char *digest) {
    expect_text(row, keep_format("%08" PRIx64, seen.digest >> 32), digest);
}

static void test_repeatability(void) {
    searched((World){0}, RUNS(700));
    expect_digest("a right program", "c840e0ec");
    searched((World){.brute_count = 60, .heavy_count = 300, .slow_count = 900}, RUNS(200));
    expect_digest("slow programs", "46a43bc2");
    searched((World){.has_no_brute = true}, RUNS(100));
    expect_digest("no brute force", "61357236");
    searched((World){.has_generator = true}, RUNS(300));
    expect_digest("a generator", "86f82458");
    searched((World){0}, BUDGET(1));
    expect_digest("a time budget", "6e14d8cb");
    shrunk((World){.wrong_count = 9, .has_generator = true}, 50, MADE, SECONDS(1000));
    expect_digest("shrinking", "c1b3bc48");
}

int main(void) {
    test_sharing_time();
    test_counting_rounds();
    test_ceilings();
    test_going_on();
    test_shrinking();
    test_scale();
    test_repeatability();
    test_hash_tables();
    hash_set_free(&inputs_run);
    return table_status();
}
