/* input.spec: mistakes in the file, invalid inputs, what is generated, and what shrinking leaves.
 */
#include "fixtures.h"
#include "spec/spec.h"

#include <stdlib.h>

static const Spec *parsed(const char *text) {
    const Spec *spec;
    Error error = spec_parse(text, "input.spec", &spec);
    if (error != NULL) {
        expect_text(text, error, NULL);
        exit(table_status());
    }
    return spec;
}

static const Spec *spec_named(const char *name) {
    return parsed(fixture(keep_format("specs/%s.spec", name)));
}

/* The input, or else the error. */
static const char *generated(const Spec *spec, uint64_t seed, int size) {
    Text input = {0};
    Error error = input_generate(spec, (InputRequest){.seed = seed, .size = size}, &input, NULL);
    return error != NULL ? error : text_keep(&input);
}

/* ---- Mistakes in the file, and bounds that nothing meets */

static const struct {
    const char *spec;
    const char *start; /* of the error */
    const char *part;
} mistakes[] = {
    {"N\n", "input.spec:1: expected the heading 'Input'", ""},
    {"Input\nN\nA[M]\n", "input.spec:3: M has not been named", ""},
    {"Input\nN\nConstraints\n1 <= N\n", "input.spec:2: N has no upper bound", ""},
    {"Input\nN\nConstraints\n\n1 <= N <= 5 5\n", "input.spec:5: expected", ""},
    {"Input\nN\nConstraints\n9 <= N <= 5\n", "input.spec:4: no input can meet", ""},
    {"Input\nA[5]\nConstraints\n1 <= A_i <= 4\nA is distinct\n", "input.spec:5: no input can meet",
     ""},
    {"Input\nA[5]\nConstraints\n1 <= A_i <= 9\nA is sortd\n", "input.spec:5:", "'sorted'"},
    {"Input\nA[5] B[5]\nConstraints\n1 <= A_i, B_i <= 9\nA_i != B_j\n",
     "input.spec:5:", "one position"},
    {"Input\nx y\nConstraints\n1 <= x, y <= 10^18\nx < y < x\n", "input.spec:5: found no input",
     ""},
    {"Input\nN\nA[N]\nConstraints\nN = 10^12\n0 <= A_i <= 1\n",
     "input.spec:", "more than 10000000 values"},
    {"Input\n  N\nConstraints\n  0 <= N <= 1,000,000\n", "input.spec:4:", "without commas"},
};

static void check_mistakes(void) {
    for (size_t i = 0; i < COUNT(mistakes); i++) {
        const Spec *spec;
        Error error = spec_parse(mistakes[i].spec, "input.spec", &spec);
        if (error == NULL) {
            error = generated(spec, 1, SMALL_SIZE);
        }
        expect_text(mistakes[i].spec, keep_format("%.*s", (int)strlen(mistakes[i].start), error),
                    mistakes[i].start);
        expect_part(mistakes[i].spec, error, mistakes[i].part);
    }
}

/* ---- Validating */

static const struct {
    const char *spec;
    const char *input;
    const char *reason; /* a part of it; NULL for a valid input */
} inputs[] = {
    {"list", "3 1\n5 0 7\n", "line 2, column 3: A = 0 breaks '1 <= A_i <= 10^9' (input.spec:7)"},
    {"list", "2 3\n1 1\n", "line 1, column 3: N = 2, K = 3 breaks"},
    {"list", "999999999999 1\n1\n", "line 1, column 1: N = 999999999999 breaks"},
    {"list", "3 1\n1 2\n",
     "line 2, column 4: expected a whole number for A, found the end of the line"},
    {"list", "1 1\n01\n", "found '01'"},
    {"list", "1 1\n1\n1\n", "line 3, column 1: expected the end of the input"},
    {"tree", "4\n0 0 0 18446744073709551615\n1 2\n2 3\n3 1\n", "cannot be reached"},
    {"tree", "2\n0 18446744073709551616\n1 2\n", "line 2, column 3"},
    {"parents", "3\n1 2\n1 3 3\n", "line 3, column 5: a repeat"},
    {"graph", "3 3\n1 2 1\n2 3 0.5\n1 2 7.125\n", "line 4, column 1: a repeated edge"},
    {"graph", "2 1\n1 2 0.499\n", "w = 0.499 breaks"},
    {"queries", "2 1\n4 4\n2 1 1\n", "line 2, column 3: a repeat"},
    {"queries", "2 3\n4 5\n1 2 L\n3 3\n2 1 1\n", "line 4, column 3: N = 2, x = 3 breaks"},
    {"queries", "1 1\n4\n5 1\n", "expected 1, 2, undo or 3, found '5'"},
    {"queries", "1 1\n4\nundo\n", "= 0 breaks 'count(kind, 2) >= 1'"},
    {"topcoder", "{3, 2}\n{\"A\"}\n9\n", "line 2, column 1: n = 2, |names| = 1 breaks"},
    {"topcoder", "{3, 2}\n{\"A\", \"B\"}\n4\n", "sum(heights) = 5"},
    {"topcoder", "\xef\xbb\xbf{ 3,2 } \r\n{\"A\",\r\n \"B\"}\r\n5", NULL},
};

static void check_inputs(void) {
    for (size_t i = 0; i < COUNT(inputs); i++) {
        const Text input = {keep_string(inputs[i].input), strlen(inputs[i].input), 0};
        Text reason = {0};
        const bool valid = input_validate(spec_named(inputs[i].spec), &input, &reason);
        const char *got = valid ? NULL : text_keep(&reason);
        if (inputs[i].reason == NULL) {
            expect_text(inputs[i].input, got, NULL);
        } else {
            expect_part(inputs[i].input, got, inputs[i].reason);
        }
    }
}

/* ---- Doubts */

#define TWO_VALUES "Input\nN M\nConstraints\n1 <= M <= 9\n"

static const struct {
    const char *spec;
    DoubtKind kind; /* of its only doubt */
    const char *input;
    const char *guess; /* a part of the one that the input rests on, or NULL */
} doubts[] = {
    {TWO_VALUES "1 <= N <= 9 # a remark\n# N is prime\n", DOUBT_UNENFORCED, "4 1\n", NULL},
    {TWO_VALUES "1 <= N <= 9\n# the bounds of N are taken from the samples\n", DOUBT_NARROWED,
     "9 1\n", NULL},
    {TWO_VALUES "1 <= N <= 10^5  # powers assumed; the page has 105\n", DOUBT_GUESSED, "105 1\n",
     NULL},
    {TWO_VALUES "1 <= N <= 10^5  # powers assumed; the page has 105\n", DOUBT_GUESSED, "106 1\n",
     "1 <= N <= 10^5 (powers assumed"},
    {TWO_VALUES "1 <= N <= 9 # guessed; certain if N = M\n", DOUBT_GUESSED, "3 3\n", NULL},
    {TWO_VALUES "1 <= N <= 9 # guessed; certain if N = M\n", DOUBT_GUESSED, "3 4\n", "N = M"},
    {TWO_VALUES "1 <= N <= 9 # guessed\n", DOUBT_GUESSED, "1 1\n", "guessed"},
    {TWO_VALUES "1 <= N <= 9\n# the layout is partly taken from the samples\n", DOUBT_GUESSED,
     "1 1\n", "the layout"},
};

static Text text_of(const char *string) {
    return (Text){keep_string(string), strlen(string), 0};
}

static void check_doubts(void) {
    for (size_t i = 0; i < COUNT(doubts); i++) {
        const Spec *spec = parsed(doubts[i].spec);
        expect_text(
            doubts[i].spec,
            keep_format("%zu of %zu", spec_doubts(spec, doubts[i].kind).count, spec->doubt_count),
            "1 of 1");
        const Text input = text_of(doubts[i].input);
        const Doubt *guess = input_guess(spec, &input);
        expect_part(doubts[i].spec, guess != NULL ? guess->text : "none",
                    doubts[i].guess != NULL ? doubts[i].guess : "none");
    }
    const Spec *both = parsed("Input\nN M\nConstraints\n1 <= N <= 10^5 # powers assumed\n1 <= M <= "
                              "10^9 # powers assumed\n");
    const Text input = text_of("5 110\n");
    expect_part("the guess that is exceeded is named", input_guess(both, &input)->text, "M <=");
}

/* ---- Generating */

/* An input's whole numbers; the decimals of one are left out. */
typedef struct {
    long long *at;
    size_t count;
} Numbers;

static Numbers numbers_of(const char *text) {
    Numbers numbers = {keep((strlen(text) + 1) * sizeof(long long)), 0};
    while (*(text += strspn(text, " \n")) != '\0') {
        const size_t length = strcspn(text, " \n");
        char word[32] = "";
        memcpy(word, text, MIN(length, sizeof word - 1));
        numbers.at[numbers.count++] = strtoll(word, NULL, 10);
        text += length;
    }
    return numbers;
}

/* Of an input of tree.spec: N, then N weights, then the edges. */
static long long largest_degree(Numbers tree) {
    const size_t nodes = (size_t)tree.at[0];
    long long *degrees = keep((nodes + 1) * sizeof *degrees);
    long long largest = 0;
    for (size_t i = 1 + nodes; i < tree.count; i++) {
        degrees[tree.at[i]]++;
        largest = MAX(largest, degrees[tree.at[i]]);
    }
    return largest;
}

static const char *tree_shape(Numbers tree) {
    if (largest_degree(tree) == 2) {
        return "path";
    }
    return largest_degree(tree) == tree.at[0] - 1 ? "star" : "other";
}

/* Of an input of list.spec: N, K, then the list. */
static const char *list_order(Numbers list) {
    static const char *const names[2][2] = {{"equal", "reversed"}, {"sorted", "mixed"}};
    bool rises = false;
    bool falls = false;
    for (size_t i = 3; i < list.count; i++) {
        rises |= list.at[i] > list.at[i - 1];
        falls |= list.at[i] < list.at[i - 1];
    }
    return names[rises][falls];
}

/* Each of the kinds comes up among the seeds' inputs with an N over 9. */
static void expect_kinds(const char *name, uint64_t seeds, const char *(*kind_of)(Numbers),
                         const char *kinds) {
    const Spec *spec = spec_named(name);
    Strings found = {0};
    for (uint64_t seed = 1; seed <= seeds; seed++) {
        const Numbers input = numbers_of(generated(spec, seed, 30));
        if (input.at[0] > 9) {
            strings_add(&found, kind_of(input));
        }
    }
    const Strings wanted = split_words(kinds);
    for (size_t i = 0; i < wanted.count; i++) {
        expect_part(name, joined(found, " "), wanted.items[i]);
    }
}

static void check_generated(void) {
    const Spec *list = spec_named("list");
    expect_text("seed 3, size 4", generated(list, 3, 4), "4 1\n1 1 1 2\n");
    const char *tiny = generated(list, 1, 1);
    expect_text("size 1 has only ones and twos", tiny + strspn(tiny, "12 \n"), "");
    const Numbers largest = numbers_of(generated(list, 1, LARGEST_SIZE));
    expect_text("size 100 has the largest N",
                keep_format("%lld %zu", largest.at[0], largest.count - 2), "200000 200000");

    const Strings lines = split_lines(generated(spec_named("tests"), 2, LARGEST_SIZE));
    long long sum = 0;
    for (size_t i = 1; i < lines.count; i += 3) {
        sum += strtoll(lines.items[i], NULL, 10);
    }
    expect_text("size 100 has the largest sum(N)", keep_format("%lld", sum), "200000");

    expect_text(
        "a file in any case, with a mark, CRLF, typeset signs and a comment",
        generated(parsed("\xef\xbb\xbfINPUT:\r\n\r\n\tN\r\nconstraints\r\n7 ≤ N ≤ 2×3+1 # seven"),
                  1, SMALL_SIZE),
        "7\n");
    expect_kinds("tree", 30, tree_shape, "other path star");
    expect_kinds("list", 70, list_order, "equal mixed reversed sorted");
}

/* ---- Shrinking */

static bool has_degree_4(Numbers tree) {
    return largest_degree(tree) >= 4;
}

/* Of an input of parents.spec: N, then the parents of the nodes from 2 on. */
static bool has_depth_30(Numbers parents) {
    const size_t nodes = (size_t)parents.at[0];
    int *depths = keep((nodes + 1) * sizeof *depths);
    for (size_t node = 2; node <= nodes; node++) {
        depths[node] = depths[parents.at[node - 1]] + 1;
        if (depths[node] == 30) {
            return true;
        }
    }
    return false;
}

static bool has_cycle_on_25(Numbers graph) {
    return graph.at[0] >= 25 && graph.at[1] >= graph.at[0];
}

typedef struct {
    const char *spec;
    int size;
    bool (*fails)(Numbers input);
    const char *start; /* of the least input that fails */
} ShrinkRow;

static const ShrinkRow shrink_rows[] = {
    {"tree", 55, has_degree_4, "5\n0 0 0 0 0\n"},
    {"parents", 45, has_depth_30, "31\n1 2 3 "},
    {"graph", 70, has_cycle_on_25, "25 25\n"},
};

typedef struct {
    const ShrinkRow *row;
    const char *least;
} Shrinking;

static OracleAnswer ask_row(void *context, const Text *candidate) {
    Shrinking *shrinking = context;
    if (!shrinking->row->fails(numbers_of(text_string(candidate)))) {
        return DOES_NOT_FAIL;
    }
    shrinking->least = keep_string(text_string(candidate));
    return STILL_FAILS;
}

static void check_shrinking(const ShrinkRow *row) {
    const Spec *spec = spec_named(row->spec);
    Shrinking shrinking = {row, ""};
    for (uint64_t seed = 1; seed <= 100 && *shrinking.least == '\0'; seed++) {
        const char *first = generated(spec, seed, row->size);
        const Text input = {keep_string(first), strlen(first), 0};
        if (ask_row(&shrinking, &input) == STILL_FAILS) {
            input_shrink(spec, &input, ask_row, &shrinking);
        }
    }
    expect_text(row->spec, keep_format("%.*s", (int)strlen(row->start), shrinking.least),
                row->start);
}

int main(void) {
    check_mistakes();
    check_inputs();
    check_doubts();
    check_generated();
    for (size_t i = 0; i < COUNT(shrink_rows); i++) {
        check_shrinking(&shrink_rows[i]);
    }
    return table_status();
}
