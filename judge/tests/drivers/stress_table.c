/* The pure parts of stress/: growths, the delta debugger, the corpus, answers and the tally. */
#include "stress/internal.h"
#include "table.h"

static Text text_of(const char *string) {
    return (Text){keep_string(string), .length = strlen(string)};
}

static void expect_number(const char *row, size_t got, size_t expected) {
    expect_text(row, keep_format("%zu", got), keep_format("%zu", expected));
}

/* ---- The growth that scale names, for times that follow a known one. */

enum { START_UP_US = 1000, POINTS = 5 };

/* Each time is for the n above it, and leaves out the start-up. The last n is the largest input. */
static const struct {
    double n[POINTS];
    int64_t us[POINTS];
    const char *growth;
    const char *seconds; /* predicted for the largest input */
} growths[] = {
    {{1, 1e6, 1e8, 1e10, 1e12}, {0, 1000, 10000, 100000, 1000000}, "sqrt n", "1.0"},
    {{1, 1e3, 1e4, 1e5, 1e6}, {0, 1000, 10000, 100000, 1000000}, "n or n log n", "1.0"},
    {{1, 1e3, 1e4, 1e5, 1e6}, {0, 997, 13288, 166096, 1993157}, "n or n log n", "2.0"},
    {{1, 100, 1000, 2000, 4000}, {0, 100, 10000, 40000, 160000}, "n^2", "0.2"},
    {{1, 100, 200, 400, 800}, {0, 10000, 80000, 640000, 5120000}, "n^3", "5.1"},
    {{1, 14, 16, 18, 20}, {0, 16384, 65536, 262144, 1048576}, "2^n", "1.0"},
    /* A time of -1 is a TLE, which is left out of the fit. */
    {{1, 1000, 2000, 4000, 200000}, {0, 10000, 40000, 160000, -1}, "n^2", "400.0"},
    {{1, 1000, 10000, 100000, 200000}, {0, 1000, 10000, 100000, -1}, NULL, NULL},
    /* A double loop whose steps get slower. */
    {{1, 7000, 13000, 22000, 200000}, {0, 12000, 80000, 400000, -1}, "n^2", "33.1"},
    {{1, 10, 100, 1000, 10000}, {0, 0, 10, 100, 900}, NULL, NULL},
    {{1, 10, 100, 1000, 10000}, {0, 0, 0, 0, 50000}, NULL, NULL},
    {{1, 10, 100, 1000, 2000}, {0, 0, 0, 30000, 60000}, NULL, NULL},
    {{1, 10, 100, 1000, 3000}, {0, 0, 0, 30000, 90000}, "n or n log n", "0.1"},
    {{1, 1000, 2000, 4000, 8000}, {0, 10000, 900000, 20000, 800000}, NULL, NULL},
};

static void test_growths(void) {
    for (size_t i = 0; i < COUNT(growths); i++) {
        PlotPoint points[POINTS];
        for (size_t k = 0; k < POINTS; k++) {
            const bool timed_out = growths[i].us[k] < 0;
            points[k] = (PlotPoint){.n = growths[i].n[k],
                                    .cpu_us = START_UP_US + (timed_out ? SECOND : growths[i].us[k]),
                                    .verdict = timed_out ? TLE : AC};
        }
        Plot plot = {.points = points, .point_count = POINTS};
        growth_fit(&plot);
        const char *row = keep_format("growth %zu", i + 1);
        expect_text(row, plot.growth, growths[i].growth);
        if (plot.growth != NULL) {
            expect_text(row, keep_format("%.1f", plot.predicted_us / SECOND), growths[i].seconds);
        }
    }
}

/* ---- The delta debugger reaches known minima. A spec stands for the validator and the bug. */

#define LIST "n\n a[n]"
#define GRID "h w\n repeat h: s\nConstraints\n s consists of \".#\"\n |s| = w\n 1 <= h, w <= 20"

static const struct {
    const char *failing; /* the layout and the constraints of the inputs that fail */
    const char *needs;   /* a text that they must also have */
    const char *input;
    const char *minimum;
} reductions[] = {
    {LIST "\nConstraints\n 1 <= n <= 20\n 0 <= a <= 999", "250", "9\n3 9 8 250 4 7 1 5 6\n",
     "1\n250\n"},
    {LIST "\nConstraints\n 3 <= n <= 20\n 1 <= a <= 999", "", "5\n30 90 80 25 40\n", "3\n1 1 1\n"},
    {"n\nConstraints\n 1234567 <= n <= 10^18", "", "999999999999999999\n", "1234567\n"},
    {"n\nConstraints\n -999 <= n <= -37", "", "-900\n", "-37\n"},
    {"a b\nConstraints\n 7 <= a <= 99\n b = a", "", "90 90\n", "7 7\n"},
    {"k a_1 ... a_k\nConstraints\n 1 <= k <= 9\n 1 <= a <= 99", "42", "4 5 6 42 8\n", "1 42\n"},
    {"n\n a[n]\n b[n]\nConstraints\n 1 <= n <= 9\n 1 <= a, b <= 99", "42",
     "5\n2 3 4 5 6\n7 8 42 9 9\n", "1\n1\n42\n"},
    {"n\n a[n]\n m\n b[m]\nConstraints\n 1 <= n, m <= 9\n 1 <= a, b <= 99", "42",
     "3\n2 3 4\n3\n7 42 9\n", "1\n1\n1\n42\n"},
    {"n m\n repeat m: u v\nConstraints\n 1 <= n, m <= 9\n 1 <= u, v <= 99", "42",
     "7 5\n1 2\n3 4\n42 5\n6 7\n8 9\n", "1 1\n42 1\n"},
    {"t\n tests t\n  n\n  a[n]\nConstraints\n 1 <= t, n <= 9\n 1 <= a <= 99", "42",
     "3\n2\n5 6\n3\n7 42 9\n1\n8\n", "1\n1\n42\n"},
    {"a b c\n q\n repeat q: x y\nConstraints\n 9 <= a, b, c <= 9\n 1 <= q, x, y <= 99", "42",
     "9 9 9\n4\n5 5\n6 6\n7 42\n8 8\n", "9 9 9\n1\n1 42\n"},
    {"s\nConstraints\n s consists of a-z \"-\"\n 1 <= |s| <= 9", "-", "ab-\n", "-\n"},
    {"s t\nConstraints\n s consists of \"-0\"\n 1 <= |s| <= 9\n 0 <= t <= 9", "", "- 5\n", "- 0\n"},
    {"a\n t\n tests t\n  x\n  y\n  z\nConstraints\n a = 9\n 1 <= t <= 9\n x = 3\n y = 4\n 5 <= z "
     "<= 99",
     "42", "9\n2\n3\n4\n5\n3\n4\n42\n", "9\n1\n3\n4\n42\n"},
    {GRID, "#", "3 4\n....\n..#.\n....\n", "1 1\n#\n"},
    {GRID "\n h = w", "#", "4 4\n....\n#...\n....\n....\n", "1 1\n#\n"},
    {"n\n repeat n: a[n]\nConstraints\n 1 <= n <= 9\n 0 <= a <= 9", "7", "3\n1 2 7\n4 5 6\n1 8 9\n",
     "1\n7\n"},
    {"n\n s\nConstraints\n s consists of \"01\"\n |s| = n\n 1 <= n <= 20", "101", "8\n11110100\n",
     "3\n101\n"},
    {"s\nConstraints\n s consists of a-z\n 1 <= |s| <= 99", "bug", "adebuggerfindsit\n", "bug\n"},
};

typedef struct {
    const Spec *spec; /* NULL if any input will do */
    Strings needs;
    const char *last;
    size_t tries;
    size_t patience; /* it gives up at this try, unless that is 0 */
} Bug;

static OracleAnswer shows_bug(void *context, const Text *candidate) {
    Bug *bug = context;
    if (++bug->tries == bug->patience) {
        return GIVE_UP;
    }
    Text reason = {0};
    bool fails = bug->spec == NULL || input_validate(bug->spec, candidate, &reason);
    text_free(&reason);
    for (size_t i = 0; i < bug->needs.count; i++) {
        fails &= strstr(text_string(candidate), bug->needs.items[i]) != NULL;
    }
    bug->last = fails ? keep_string(text_string(candidate)) : bug->last;
    return fails ? STILL_FAILS : DOES_NOT_FAIL;
}

static Bug reduced(const char *input, ReducePass *pass, Bug bug) {
    const Text text = text_of(input);
    reduce(&text, pass, shows_bug, &bug);
    return bug;
}

static void test_reductions(void) {
    enum { MOST_TRIES = 150 };
    for (size_t i = 0; i < COUNT(reductions); i++) {
        Bug bug = {.needs = split_words(reductions[i].needs)};
        const char *row = reductions[i].input;
        expect_text(row,
                    spec_parse(keep_format("Input\n %s\n", reductions[i].failing), "", &bug.spec),
                    NULL);
        bug = reduced(row, text_reduce, bug);
        expect_text(row, bug.last, reductions[i].minimum);
        expect_number(row, MAX(bug.tries, MOST_TRIES), MOST_TRIES);
    }
    const char *list = "nums = [5,6,42,8], k = 30\n";
    expect_text(list, reduced(list, text_reduce, (Bug){.needs = split_words("[ 42 '], k ='")}).last,
                " = [42], k = 0\n");
    expect_number("giving up",
                  reduced(list, text_reduce, (Bug){.needs = {&list, 1}, .patience = 3}).tries, 3);
}

/* ---- Lists of calls. */

static const char stack_calls[] =
    "[\"Stack\",\"push\",\"push\",\"pop\",\"push\",\"top\",\"range\"]\n"
    "[[5],[10],[20],[],[30],[],[1,8]]\n";

static void test_calls(void) {
    expect_text("the constructor stays",
                reduced(stack_calls, calls_reduce, (Bug){.needs = split_words("20")}).last,
                "[\"Stack\",\"push\"]\n[[5],[20]]\n");
    expect_text("a pop keeps a push",
                reduced(stack_calls, calls_reduce, (Bug){.needs = split_words("pop")}).last,
                "[\"Stack\",\"push\",\"pop\"]\n[[5],[10],[]]\n");
    expect_text("a top after a pop keeps two",
                reduced(stack_calls, calls_reduce, (Bug){.needs = split_words("pop top")}).last,
                "[\"Stack\",\"push\",\"push\",\"pop\",\"top\"]\n[[5],[10],[20],[],[]]\n");
}

static const char *scratch;

static const char *written(const char *name, const char *text) {
    const char *path = path_join(scratch, name);
    expect_text(name, save_file(path, text, strlen(text), REPLACE_EXISTING), NULL);
    return path;
}

/* Follows a new list as a stack would. */
static void expect_sensible_calls(const Text *input, int size, HashSet *pushed) {
    const Strings lines = split_lines(input->data);
    const Strings names = split_words(replaced(replaced(lines.items[0] + 1, "]", ""), ",", " "));
    const Strings lists = split_words(replaced(lines.items[1] + 1, "],", "] "));
    bool is_sensible = names.count == lists.count && names.count <= 2 * (size_t)size + 2 &&
                       same_string(names.items[0], "Stack") && starts_with(lists.items[0], "[5]");
    size_t held = 0;
    for (size_t i = 1; is_sensible && i < names.count; i++) {
        char *end;
        const long first = strtol(lists.items[i] + 1, &end, 10);
        if (same_string(names.items[i], "push")) {
            hash_set_add(pushed, mix_bits((uint64_t)first));
            is_sensible = first >= 10 && first <= 30;
        } else if (same_string(names.items[i], "range")) {
            is_sensible = first < strtol(end + 1, NULL, 10);
        } else {
            is_sensible = held > 0;
        }
        held += first > 0;
        held -= same_string(names.items[i], "pop");
    }
    expect_number(input->data, is_sensible, true);
}

static void test_new_calls(void) {
    Case cases[] = {{.input = written("1.in", stack_calls)},
                    {.input = written("2.in", "[\"Stack\",\"range\"]\n[[5],[7,9]]\n")},
                    {.input = written("3.in", "1 2\n")}};
    expect_number("no list of calls", call_samples_read((Cases){cases + 2, .count = 1}) == NULL,
                  true);
    const CallSamples *samples = call_samples_read((Cases){cases, .count = 2});
    HashSet pushed = {0};
    bool has_pop = false;
    for (int size = 1; size <= 40; size++) {
        Text input = {0};
        calls_generate(samples, (InputRequest){1, .size = size}, &input);
        expect_sensible_calls(&input, size, &pushed);
        has_pop |= strstr(input.data, "pop") != NULL;
        text_free(&input);
    }
    expect_number("the values that are pushed", pushed.count, 21);
    expect_number("a pop is made", has_pop, true);
    Case falling = {.input = written("4.in", "[\"A\",\"f\"]\n[[],[9,1,\"x\",0]]\n")};
    Text input = {0};
    calls_generate(call_samples_read((Cases){&falling, .count = 1}), (InputRequest){1, .size = 0},
                   &input);
    expect_text("numbers that fall", text_keep(&input), "[\"A\",\"f\"]\n[[],[9,1,\"x\",0]]\n");
    hash_set_free(&pushed);
}

/* ---- The record of a problem. */

static void test_history(void) {
    Case cases[] = {{.input = written("1.in", "1"), .answer = written("1.out", "1")},
                    {.input = written("2.in", "2")},
                    {.input = written("3.in", "3"), .answer = written("3.out", "3")}};
    Problem problem = {.folder = scratch, .cases = {cases, .count = COUNT(cases)}};
    problem.solution.path = written("a.c", "");
    problem.settings.checker.program.path = written("check.c", "");
    problem.settings.interactor.path = written("interact.c", "");
    const Strings files =
        split_words("a.c problem.conf check.c interact.c 1.in 1.out 2.in 3.in 3.out");
    for (size_t i = 0; i < files.count; i++) {
        const Hash before = history_hash_problem(&problem);
        written("notes", files.items[i]);
        expect_number("another file", history_hash_problem(&problem) == before, true);
        written(files.items[i], "changed");
        expect_number(files.items[i], history_hash_problem(&problem) == before, false);
    }
    setenv("JUDGE_STATE", scratch, 1);
    history_add(scratch, EVENT_JUDGED,
                (Event){0, 7, TLE, 8, 9, .files = {&problem.solution.path, 1}});
    Event event = history_find(scratch, EVENT_JUDGED);
    expect_text("an event",
                keep_format("%" PRIu64 " %s %" PRId64 " %" PRId64 " %zu %d", event.state,
                            verdict_name(event.verdict), event.cpu_us, event.limit_us,
                            event.files.count, event.files_changed),
                "7 TLE 8 9 1 0");
    written("a.c", "changed again");
    expect_number("a changed source", history_find(scratch, EVENT_JUDGED).files_changed, true);
    expect_number("another event", history_find(scratch, EVENT_STRESSED).when_us == 0, true);
}

/* ---- The corpus tells kinds of answer apart, and picks each as often as another. */

static const struct {
    const char *one;
    const char *other;
    bool is_same_kind;
} answer_kinds[] = {
    {"Yes", "No", false},       {"2", "3", false},        {"-1", "-2", false},
    {"12", "47", true},         {"12", "123", false},     {"12", "-7", false},
    {"-12", "123", false},      {"12345", "54321", true}, {"12345", "123456789", false},
    {"abc", "xyz", true},       {"abc", "123", false},    {"2 3", "4 9 5", true},
    {"2 3", "2 1", false},      {"2 3", "2 23", false},   {"0 5", "5 0 0", true},
    {"Yes\n5", "No\n5", false}, {"[2,3]", "9 8", true},   {"Impossible", "Infinitely", false},
};

static void test_corpus(void) {
    enum { COMMON = 50, PICKS = 4000 };
    const Text rare = text_of("rare");
    const Text common = text_of("common");
    for (size_t i = 0; i < COUNT(answer_kinds); i++) {
        const Text one = text_of(answer_kinds[i].one);
        const Text other = text_of(answer_kinds[i].other);
        Corpus *corpus = corpus_create();
        Rng rng = {i};
        expect_number("an empty corpus", corpus_pick(corpus, &rng) == NULL, true);
        corpus_add(corpus, &rare, &one);
        for (size_t k = 0; k < COMMON; k++) {
            corpus_add(corpus, &common, &other);
        }
        size_t rare_picks = 0;
        for (size_t k = 0; k < PICKS; k++) {
            rare_picks += same_string(corpus_pick(corpus, &rng)->data, "rare");
        }
        const size_t tenths = (rare_picks * 10 + PICKS / 2) / PICKS;
        expect_number(keep_format("%s and %s", one.data, other.data), tenths,
                      answer_kinds[i].is_same_kind ? 0 : 5);
        corpus_free(corpus);
    }
}

static void test_corpus_limits(void) {
    Corpus *corpus = corpus_create();
    Rng rng = {1};
    const Text too_long = text_of(keep_format("%2049d", 1));
    const Text longest = text_of(keep_format("%2048d", 1));
    corpus_add(corpus, &too_long, &too_long);
    expect_number("a long input is not kept", corpus_pick(corpus, &rng) == NULL, true);
    corpus_add(corpus, &longest, &longest);
    expect_number("a short one is", corpus_pick(corpus, &rng) == NULL, false);
    HashSet picked = {0};
    for (int i = 0; i < 200; i++) {
        const Text word = text_of(keep_format("Kind%d", i));
        corpus_add(corpus, &word, &word);
    }
    for (int i = 0; i < 5000; i++) {
        hash_set_add(&picked, hash_string(HASH_START, corpus_pick(corpus, &rng)->data));
    }
    expect_number("the kinds that are kept", picked.count, 128);
    hash_set_free(&picked);
    corpus_free(corpus);
}

/* ---- Several right answers. */

static const struct {
    const char *output_section;
    bool is_optimum;
} pages[] = {
    {"In the first line print a single integer $k$ — the minimum number of moves. Then the moves.",
     true},
    {"If it cannot be done, print -1. Otherwise output the maximum possible total cost.", true},
    {"The first line must contain $m$ ($0 \\le m \\le n$), the largest size of a team.", true},
    {"Print the length of the longest chain, and then the chain.", true},
    {"Print the longest chain, one value to a line.", false},
    {"Print the number of the largest value, and then the others.", false},
    {"Print two indices such that their sum is the minimum value.", false},
    {"Print the number of moves, which need not be the minimum number.", false},
    {"Print any plan. In the second line print the minimum cost.", false},
    {"Print an integer(we call it res), the least cost.", true},
    {"Print the least possible", false},
    {"Print any plan.", false},
};

#define BEST "## Output\nPrint the least cost, then a plan."
#define FREE "## Output\nPrint any plan."
#define GAME "Input \"UP\".\n## Output\nPrint \"`WIN`\" and any of \"L\", \"R\"; or \"No way\"."

/* A sample is its answer, then what the brute force and the solution print, with a bar between. */
static const struct {
    const char *page;
    const char *samples[2];
    const char *expected;
    const char *output;
    const char *finding;
} comparisons[] = {
    {BEST, {0}, "5\n1 2", "6\n2 1", "WRONG it starts with 6, and the best value is 5"},
    {BEST, {0}, "5\n1 2", "5\n2 1", ""},
    {BEST, {0}, "YES\n5 \r\n1 2", "YES\n4\n2 1", "WRONG it starts with 4, and the best value is 5"},
    {BEST, {0}, "5 1\n2", "6 2\n1", ""},
    {BEST, {0}, "5", "6", ""},
    {BEST, {"1\n7|1\n7|1\n7"}, "0", "6\n1", "WRONG it starts with 6, and the best value is 0"},
    {BEST, {"3\n7|4\n7|3\n7"}, "5\n1 2", "6\n2 1", ""},
    {BEST,
     {"3\n7|3\n7|4\n7"},
     "5\n1 2",
     "6\n2 1",
     "WRONG it starts with 6, and the best value is 5"},
    {FREE, {0}, "5\n1 2", "6\n2 1", "SUSPECT it starts with 6, and the brute force's is 5"},
    {FREE, {"3\n7|3\n7|4\n7"}, "5\n1 2", "6\n2", ""},
    {FREE, {0}, "1 2 3", "3 1", "SUSPECT it has 2 tokens, and the brute force's has 3"},
    {FREE, {0}, "1 2 3", "3 1 2", ""},
    {GAME,
     {0},
     "No way",
     "WIN\nL",
     "SUSPECT it does not start with \"No way\", as the brute force's does"},
    {GAME,
     {0},
     "WIN\nL",
     "No way",
     "SUSPECT it does not start with \"WIN\", as the brute force's does"},
    {GAME, {0}, "WIN\nL", " WIN R", ""},
    {GAME, {0}, "L", "R", ""},
    {GAME, {0}, "UP", "DOWN", ""},
    {GAME, {0}, "WI", "DOWN", ""},
    {GAME, {"WIN|WIN|win"}, "WIN\nL", "win\nR", ""},
    {BEST, {"3\n7|3\n7|3"}, "5\n1 2", "5", "SUSPECT it has 1 token, and the brute force's has 3"},
    {FREE, {0}, "1 2 3", "3 1 2 4", "SUSPECT it has 4 tokens, and the brute force's has 3"},
    {FREE, {"1 2|1 2 3|1 2"}, "1 2 3", "3 1", ""},
    {FREE, {"1 2|1 2|1 2 3"}, "1 2 3", "3 1", ""},
    {FREE,
     {"1\n7 8|1\n7 8|1\n7 8"},
     "2\n1 2 3 4",
     "2\n1 2",
     "SUSPECT it has 3 tokens, and the brute force's has 5"},
    {FREE,
     {"1\n7 8|1\n7 8|1\n7 8", "2\n1 2 3 4|1\n1 2|1\n1 2"},
     "2\n1 2 3 4",
     "3\n1 2 3 4 5",
     "WRONG it announces 3 items, and stops after 2"},
    {FREE, {"1\n7 8|1\n7 8|1\n7 8", "2\n1 2 3 4|1\n1 2|1\n1 2"}, "2\n1 2 3 4", "1\n1 2", ""},
    {FREE, {"1\n7 8|1\n7 8|1\n7 8", "2\n1 2 3 4|1\n1 2|1\n1 2"}, "2\n1 2", "3\n1 2", ""},
    {FREE, {"1\n7 8|1\n7 8|1\n7 8", "2\n1 2 3|1\n1 2|1\n1 2"}, "2\n1 2 3 4", "3\n1 2", ""},
};

static void test_answers(void) {
    for (size_t i = 0; i < COUNT(pages); i++) {
        const char *page =
            keep_format("Print the least cost.\n## Output\n%s", pages[i].output_section);
        expect_number(page, answer_rules_of(page).lead_is_optimum, pages[i].is_optimum);
    }
    for (size_t i = 0; i < COUNT(comparisons); i++) {
        AnswerRules rules = answer_rules_of(comparisons[i].page);
        for (size_t k = 0; k < 2 && comparisons[i].samples[k] != NULL; k++) {
            Cursor sample = cursor_of(comparisons[i].samples[k], NULL);
            Text texts[3];
            for (size_t t = 0; t < COUNT(texts); t++) {
                texts[t] = text_of(cursor_take_until(&sample, "|"));
                cursor_take(&sample, "|");
            }
            answer_rules_learn(&rules, &texts[0], &texts[1], &texts[2]);
        }
        static const char *const names[] = {"", "SUSPECT ", "WRONG "};
        const Text expected = text_of(comparisons[i].expected);
        const Text output = text_of(comparisons[i].output);
        Text message = {0};
        const AnswerFinding finding = answer_compare(&rules, &expected, &output, &message);
        expect_text(keep_format("comparison %zu", i + 1),
                    keep_format("%s%s", names[finding], text_keep(&message)),
                    comparisons[i].finding);
    }
}

/* ---- The tally. */

/* A verdict, "UB" for what only sanitizers show, or "slow" or "out"; then "?" for a doubt. */
static Round round_of(const char *word, const char *input, int size) {
    Round round = {.request.size = size, .answered = true};
    text_put(&round.input, input);
    text_put(&round.expected, "No\n");
    text_put(&round.output, "Yes\n");
    round.sanitized = starts_with(word, "UB");
    round.unanswered = same_string(word, "slow");
    round.answered = !round.unanswered;
    round.left_out = same_string(word, "out") ? "it was refused" : NULL;
    round.doubt = ends_with(word, "?") ? "a rule" : NULL;
    round.result.verdict = round.sanitized ? RE : NC;
    for (Verdict verdict = AC; verdict < NC; verdict++) {
        round.result.verdict =
            starts_with(word, verdict_name(verdict)) ? verdict : round.result.verdict;
    }
    return round;
}

/* The inputs get shorter, and their sizes go 30, 29, 28. */
static Tally tally_of(const char *rounds, const RoundPlan *programs) {
    Tally tally = {0};
    const Strings words = split_words(rounds);
    for (size_t i = 0; i < words.count; i++) {
        Round round = round_of(words.items[i], &"abc"[i % 3], 30 - (int)(i % 3));
        tally_add(&tally, programs, &round);
        round_free(&round);
    }
    round_free(&tally.round);
    return tally;
}

static const struct {
    const char *rounds;
    size_t shown;
} rankings[] = {
    {"AC NC out slow", 0}, {"AC WA RE", 2},   {"UB TLE", 2},       {"TLE UB MLE", 1},
    {"MLE RE", 2},         {"WA? UB WA?", 2}, {"UB? TLE? WA?", 3}, {"WA? WA?", 1},
};

static const struct {
    const char *rounds;
    const char *coverage;
} coverages[] = {
    {"AC AC AC", "3 up to 30, 3 bytes; 0 (null); "},
    {"slow AC slow",
     "1 up to 29, 2 bytes; 2 answers were not checked in 2 of them: the brute force is "
     "too slow from size 28 on; "},
    {"AC NC NC NC",
     "1 up to 30, 3 bytes; 3 answers were not checked in 3 of them: they differ from the "
     "brute force's, and may be right as well; a checker would tell (judge new NAME --part "
     "checker); "
     "check by hand: on \"c\" the solution prints \"Yes\", and the brute force \"No\""},
    {"out out AC",
     "1 up to 28, 1 bytes; 0 (null); 2 rounds were left out; the first, as it was refused"},
    {"AC AC AC AC AC AC AC AC AC AC AC AC AC AC AC AC AC AC AC",
     "19 up to 30, 3 bytes; 0 (null); "},
    {"AC AC AC AC AC AC AC AC AC AC AC AC AC AC AC AC AC AC AC AC",
     "20 up to 30, 3 bytes; 0 (null); 20 of the answers were the same, \"No\", so little else was "
     "tested"},
};

static void test_tally(void) {
    const RoundPlan programs = {.brute.path = "brute.c"};
    for (size_t i = 0; i < COUNT(rankings); i++) {
        const Tally tally = tally_of(rankings[i].rounds, &programs);
        expect_number(rankings[i].rounds, tally.failing_round, rankings[i].shown);
        expect_number(rankings[i].rounds, tally.undefined != NULL,
                      strstr(rankings[i].rounds, "UB") != NULL);
    }
    for (size_t i = 0; i < COUNT(coverages); i++) {
        const Tally tally = tally_of(coverages[i].rounds, &programs);
        Counterexample example = {0};
        tally_describe(&tally, &programs, &example);
        expect_text(coverages[i].rounds,
                    keep_format("%zu up to %d, %zu bytes; %zu %s; %s", example.compared,
                                example.compared_size, example.compared_bytes, example.unchecked,
                                example.why_unchecked != NULL ? example.why_unchecked : "(null)",
                                joined(example.remarks, "; ")),
                    coverages[i].coverage);
    }
}

/* A generator whose input is that of the round before, so many times in 101 rounds. */
static const char *complaint_about(size_t repeats, const char *arguments) {
    const Problem problem = {.settings.generator_args = split_words(arguments)};
    const RoundPlan programs = {&problem, .generator.path = "gen"};
    return tally_complaint(&(Tally){.rounds = 101, .repeats = repeats}, &programs);
}

static size_t remarks_on(size_t same_answers) {
    const Tally tally = {.compared = 100, .answers = {{1, same_answers, "No"}}};
    Counterexample example = {0};
    tally_describe(&tally, &(RoundPlan){0}, &example);
    return example.remarks.count;
}

static void test_complaints(void) {
    expect_number("94 equal answers of 100", remarks_on(94), 0);
    expect_number("95", remarks_on(95), 1);
    expect_text("few repeats", complaint_about(94, "{seed}"), NULL);
    expect_text("many", complaint_about(95, "{seed} {size}"),
                "the generator gen printed the same input in nearly all 101 rounds; it should seed "
                "its random numbers from its first argument");
    expect_text("all", complaint_about(100, ""),
                "the generator gen printed the same input in all 101 rounds; it should seed its "
                "random numbers from its arguments, ''");
}

int main(void) {
    scratch = mkdtemp(keep_string(path_join(temporary_folder(), "stress-table-XXXXXX")));
    test_new_calls();
    test_history();
    remove_tree(scratch);
    test_growths();
    test_reductions();
    test_calls();
    test_corpus();
    test_corpus_limits();
    test_complaints();
    test_answers();
    test_tally();
    return table_status();
}
