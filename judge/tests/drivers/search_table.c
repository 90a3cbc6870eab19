/* Each kind of input finds the bug that it exists for, within a fixed number of rounds. */
#include "stress/internal.h"
#include "table.h"

enum { MOST_NUMBERS = 1000 };

typedef struct {
    const char *text;
    long long numbers[MOST_NUMBERS];
    size_t count;
} Input;

static bool is_smallest_pair(const Input *input) {
    return input->count == 3 && input->numbers[1] == 1 && input->numbers[2] == 1;
}

static bool is_one_list(const Input *input) {
    return same_string(input->text, "3\n3 1 4\n");
}

static bool is_below_power(const Input *input) {
    return input->numbers[0] == 999999999999999 || input->numbers[0] == 9999999999999999;
}

static bool is_constant(const Input *input) {
    return input->numbers[0] == 738291045;
}

static bool has_word_later(const Input *input) {
    return strstr(input->text + 1, "qwert") != NULL && !starts_with(input->text, "qwert");
}

static bool is_far_from_sample(const Input *input) {
    return strstr(input->text, "qwert") != NULL && strlen(input->text) > 25;
}

static bool has_long_equal_strings(const Input *input) {
    const size_t length = strcspn(input->text, "\n") + 1;
    return length > 128 && strncmp(input->text, input->text + length, length) == 0;
}

static bool has_large_mex(const Input *input) {
    bool has[MOST_NUMBERS] = {0};
    for (size_t i = 1; i < input->count; i++) {
        has[input->numbers[i]] = true;
    }
    return memchr(has, false, 40) == NULL;
}

static bool is_full(const Input *input) {
    size_t largest = 0;
    for (size_t i = 1; i < input->count; i++) {
        largest += input->numbers[i] == 1000000000;
    }
    return largest == 500;
}

static bool is_widest(const Input *input) {
    return input->numbers[0] == 1 && input->numbers[1] == 1000000000;
}

static bool is_long_and_uniform(const Input *input) {
    size_t rises = 0;
    size_t large = 0;
    for (size_t i = 2; i < input->count; i++) {
        rises += input->numbers[i] > input->numbers[i - 1];
        large += input->numbers[i] > 500000000;
    }
    return input->numbers[0] == 500 && rises > 220 && rises < 280 && large > 220 && large < 280;
}

#define LIST "n\n a[n]\nConstraints\n 1 <= n <= 500\n 1 <= a <= 10^9"
#define NUMBER "n\nConstraints\n 1 <= n <= 10^18"
#define WORD "S\nConstraints\n S consists of a-z\n 1 <= |S| <= 40"

static const struct {
    const char *bug;
    InputKind kind;
    const char *spec;
    bool (*shows)(const Input *input);
    uint64_t rounds;
} bugs[] = {
    {"two smallest values", TINY, LIST, is_smallest_pair, 100},
    {"one list of few", EVERY, "n\n a[n]\nConstraints\n 1 <= n <= 3\n 1 <= a <= 4", is_one_list,
     200},
    {"just below a power of ten", EDGES, NUMBER, is_below_power, 6000},
    {"a constant of the source", EDGES, NUMBER, is_constant, 800},
    {"a rare answer beside a sample", EDITED, WORD, has_word_later, 600},
    {"a rare answer many edits from a sample", EDITED, WORD, is_far_from_sample, 6000},
    {"two long equal strings", MEDIUM,
     "S\n T\nConstraints\n S, T consists of a-z\n 1 <= |S|, |T| <= 3000", has_long_equal_strings,
     500},
    {"consecutive values", MEDIUM, "n\n a[n]\nConstraints\n 1 <= n <= 900\n 0 <= a <= 900",
     has_large_mex, 500},
    {"every value at its largest", LARGE, LIST, is_full, 4},
    {"a small start with a large end", LARGE, "L R\nConstraints\n 1 <= L <= R <= 10^9", is_widest,
     16},
    {"a long list without a pattern", LARGE, LIST, is_long_and_uniform, 1},
};

static const Spec *spec_of(const char *text) {
    const Spec *spec = NULL;
    expect_text(text, spec_parse(keep_format("Input\n %s\n", text), "", &spec), NULL);
    return spec;
}

static void read_numbers(const Text *text, Input *input) {
    input->text = text_string(text);
    input->count = 0;
    const char *at = input->text;
    for (char *end; input->count < MOST_NUMBERS; at = end) {
        input->numbers[input->count] = strtoll(at, &end, 10);
        if (end == at) {
            return;
        }
        input->count++;
    }
}

/* The round in which it shows, or 0. The program's answer is whether the input has "qwert". */
static uint64_t search(size_t row, uint64_t seed) {
    const Spec *spec = spec_of(bugs[row].spec);
    OwnCase sample = {.input = {keep_string("qwertyuiop\n"), .length = 11}};
    const OwnCases cases = {&sample, bugs[row].kind == EDITED};
    InputSource source = {
        spec, {.first_seed = seed}, cases, corpus_create(), .enumeration = {.spec = spec}};
    hints_add(&source.hints, "if (n == 738291045) return 0;");
    uint64_t found = 0;
    for (uint64_t number = 0; number < bugs[row].rounds && found == 0; number++) {
        Round round = {.request = input_request(&source, bugs[row].kind, number, LARGEST_SIZE)};
        if (bugs[row].kind < MEDIUM) {
            input_draw(&source, bugs[row].kind, number, &round);
        } else {
            input_generate(spec, round.request, &round.input, NULL);
        }
        if (round.is_trusted != (number < cases.count)) {
            expect_text(bugs[row].bug, "another input is trusted", "only the sample is");
        }
        static Input input;
        read_numbers(&round.input, &input);
        text_put(&round.expected, strstr(input.text, "qwert") != NULL ? "Yes" : "No");
        if (round.input.length > 0) {
            corpus_add(source.corpus, &round.input, &round.expected);
            found = bugs[row].shows(&input) ? number + 1 : 0;
        }
        round_free(&round);
    }
    corpus_free(source.corpus);
    return found;
}

/* One edited input in four comes from a sample. Here only a sample has long lists. */
static void test_parents(void) {
    enum { DRAWS = 400 };
    const Spec *spec = spec_of("n\n a[n]\nConstraints\n 1 <= n <= 500\n 1 <= a <= 9");
    OwnCase sample = {0};
    const Text earlier = {keep_string("1\n1\n"), .length = 4};
    input_generate(spec, (InputRequest){1, LARGEST_SIZE, .even = true}, &sample.input, NULL);
    InputSource source = {spec, .cases = {&sample, 1}, .corpus = corpus_create()};
    corpus_add(source.corpus, &earlier, &earlier);
    size_t long_ones = 0;
    for (uint64_t number = 0; number < DRAWS; number++) {
        Round round = {.request = input_request(&source, EDITED, number, LARGEST_SIZE)};
        input_draw(&source, EDITED, number, &round);
        long_ones += round.input.length > sample.input.length / 2;
        round_free(&round);
    }
    expect_text("edits of a sample",
                long_ones > DRAWS / 8 && long_ones < DRAWS / 3 ? "some" : "not", "some");
    corpus_free(source.corpus);
    text_free(&sample.input);
}

/* ---- The sizes of each kind. */

static const struct {
    InputKind kind;
    int ceiling;
    Schedule schedule;
    const char *sizes; /* of the first 200: the least, the median and the largest */
} size_rows[] = {
    {TINY, 100, {1, 0, 0, 0}, "1 5 10"},      {MEDIUM, 100, {1, 0, 0, 0}, "11 37 64"},
    {MEDIUM, 20, {1, 0, 0, 0}, "11 14 19"},   {MEDIUM, 10, {1, 0, 0, 0}, "11 11 11"},
    {LARGE, 100, {1, 0, 0, 0}, "72 100 100"}, {LARGE, 80, {1, 0, 0, 0}, "72 80 80"},
    {SEEDED, 100, {1, 0, 0, 0}, "1 10 100"},  {SEEDED, 100, {1, 2, 0, 0}, "1 1 100"},
    {SEEDED, 100, {1, 0, 0, 7}, "7 7 7"},
};

static int by_value(const void *left, const void *right) {
    return *(const int *)left - *(const int *)right;
}

static void test_sizes(void) {
    enum { DRAWS = 200 };
    for (size_t i = 0; i < COUNT(size_rows); i++) {
        const InputSource source = {spec_of(LIST), .schedule = size_rows[i].schedule};
        int sizes[DRAWS];
        for (uint64_t number = 0; number < DRAWS; number++) {
            sizes[number] =
                input_request(&source, size_rows[i].kind, number, size_rows[i].ceiling).size;
        }
        qsort(sizes, DRAWS, sizeof *sizes, by_value);
        expect_text(keep_format("sizes %zu", i + 1),
                    keep_format("%d %d %d", sizes[0], sizes[DRAWS / 2 - 1], sizes[DRAWS - 1]),
                    size_rows[i].sizes);
    }
}

/* ---- Inputs for hash tables: how many different values fall into bucket 0. */

static const struct {
    const char *constraints;
    size_t index;
    long long buckets;
    const char *collisions;
} colliding[] = {
    {"n = 6000\n 1 <= a <= 10^9", 0, 10273, "5137"},
    {"n = 6000\n 1 <= a <= 10^9", 1, 5087, "2544"},
    {"n = 6000\n 1 <= a <= 10^7", 0, 10273, "973"},
    {"n = 6000\n 1 <= a <= 10^6", 0, 5087, "196"},
    {"n = 6000\n 1 <= a <= 10^9\n a is distinct", 0, 10273, "few"},
};

static void test_collisions(void) {
    for (size_t i = 0; i < COUNT(colliding); i++) {
        const Spec *spec =
            spec_of(keep_format("n\n a[n]\nConstraints\n %s", colliding[i].constraints));
        Text input = {0};
        Text reason = {0};
        input_generate(spec, (InputRequest){1, LARGEST_SIZE, .even = true}, &input, NULL);
        input_collide(spec, colliding[i].index, &input);
        input_validate(spec, &input, &reason);
        expect_text(colliding[i].constraints, text_keep(&reason), "");
        HashSet multiples = {0};
        for (char *at = input.data; at[1] != '\0';) {
            const long long value = strtoll(at, &at, 10);
            if (value % colliding[i].buckets == 0) {
                hash_set_add(&multiples, mix_bits((uint64_t)value));
            }
        }
        expect_text(colliding[i].constraints,
                    multiples.count < 9 ? "few" : keep_format("%zu", multiples.count),
                    colliding[i].collisions);
        hash_set_free(&multiples);
        text_free(&input);
    }
}

int main(void) {
    for (size_t i = 0; i < COUNT(bugs); i++) {
        for (uint64_t seed = 1; seed < 30000; seed += 10000) {
            const uint64_t round = search(i, seed);
            expect_text(keep_format("%s, from seed %" PRIu64, bugs[i].bug, seed),
                        round > 0 ? "found" : "missed", "found");
        }
    }
    test_parents();
    test_sizes();
    test_collisions();
    return table_status();
}
