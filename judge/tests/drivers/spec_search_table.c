/* The strength of the search for a failing input. A planted bug is written as a second input.spec:
 * it shows on those inputs that are valid by that one too. */
#include "spec/spec.h"
#include "table.h"

#define SPEC(layout, constraints) "Input\n" layout "\nConstraints\n" constraints "\n"

#define NUMBER SPEC("x", "1 <= x <= 10^18")
#define SIGNED SPEC("x", "-10^9 <= x <= 10^9")
#define PAIR SPEC("x y", "1 <= x, y <= 10^9")
#define SIX SPEC("A_1 ... A_6", "1 <= A_i <= 10^9")
#define LIST SPEC("N\nA_1 ... A_N", "1 <= N <= 1000\n-10^9 <= A_i <= 10^9")
#define WORD SPEC("S", "S consists of a-z\n1 <= |S| <= 100")
#define TREE SPEC("N\nrepeat N-1: u v", "2 <= N <= 50\n(u, v) is a tree on 1..N")
#define PARENTS SPEC("N\nP_2 ... P_N", "N = 8\nP is the parents of a tree on 1..N")
#define GRAPH                                                                                      \
    SPEC("N M\nrepeat M: u v", "2 <= N <= 9\n0 <= M <= 36\n(u, v) is a simple graph on 1..N")
#define TESTS                                                                                      \
    SPEC("T\ntests T\n  N\n  A_1 ... A_N", "1 <= T, N <= 1000\nsum(N) <= 1000\n1 <= A_i <= 99")

#define ON_NUMBER(rules) SPEC("x", rules)
#define ON_PAIR(rules) SPEC("x y", rules)
#define ON_SIX(rules) SPEC("a b c d e f", rules)
#define ON_LIST(rules) SPEC("N\nA_1 ... A_N", rules)
#define ON_WORD(rules) SPEC("S", "S consists of a-z\n" rules)
#define ON_PARENTS(rules) SPEC("N\nb c d e f g h", rules)
#define ON_GRAPH(rules) SPEC("N M\nrepeat M: u v", rules)
#define ON_TESTS(rules) SPEC("T\ntests T\n  N\n  A_1 ... A_N", rules)

static const char source[] = "if (x == 7654321 || s == \"needle\") return 3 << 20;";

static const Spec *parsed(const char *text) {
    const Spec *spec;
    Error error = spec_parse_unfinished(text, "input.spec", &spec);
    if (error != NULL) {
        expect_text(text, error, NULL);
        exit(table_status());
    }
    return spec;
}

static bool is_valid(const Spec *spec, const Text *input) {
    Text reason = {0};
    const bool valid = input_validate(spec, input, &reason);
    text_free(&reason);
    return valid;
}

static Text text_of(const char *string) {
    return (Text){keep_string(string), strlen(string), 0};
}

/* ---- Each kind of input finds the bug that it exists for. */

enum { ROUNDS = 1500, SMALL = 8, MIDDLE = 30 };

typedef struct {
    const char *spec;
    int size;
    bool large_values;
    const char *parent; /* if not NULL, the inputs are edits of it */
    struct {
        const char *spec;
        size_t least_hits; /* in ROUNDS; below what is usual by more than chance explains */
    } bugs[12];
} Hunt;

static const Hunt hunts[] = {
    {NUMBER, SMALL,
     .bugs = {{ON_NUMBER("x <= 65"), ROUNDS}, {ON_NUMBER("x = 1"), 255}, {ON_NUMBER("x = 7"), 60}}},
    {NUMBER, SMALL, true,
     .bugs = {{ON_NUMBER("x = 10^18"), 30},
              {ON_NUMBER("x = 10^18 - 1"), 14},
              {ON_NUMBER("|x - 7654321| <= 2"), 18},
              {ON_NUMBER("|x - 3145728| <= 2"), 17},
              {ON_NUMBER("2^40 <= x\nx % 2^40 = 0\nx % 5^9 != 0"), 8},
              {ON_NUMBER("10^9 <= x < 10^18\n(x + 1) % 10^9 = 0"), 25},
              {ON_NUMBER("x > 9\n(x + 2) % 998244353 <= 4"), 3}}},
    {SIGNED, SMALL, true,
     .bugs = {{ON_NUMBER("x = -10^9"), 40},
              {ON_NUMBER("x = 0"), 30},
              {ON_NUMBER("|x + 7654321| <= 2"), 4}}},
    {PAIR, LARGEST_SIZE,
     .bugs = {{ON_PAIR("x = 10^9"), ROUNDS}, {ON_PAIR("y = 10^9"), 595}, {ON_PAIR("y < 9"), 180}}},
    {SPEC("x", "x has 2 decimals\n0 <= x <= 1000"), SMALL,
     .bugs = {{ON_NUMBER("x has 2 decimals\nx <= 0.05"), 520},
              {ON_NUMBER("x has 2 decimals\nx >= 1"), 195}}},
    {SIX, MIDDLE,
     .bugs = {{ON_SIX("1 < a = b = c = d = e = f < 10^9"), 180},
              {ON_SIX("1000 < a < b < c < d < e < f\nf - a > 5"), 1},
              {ON_SIX("a > b > c > d > e > f > 1000"), 1},
              {ON_SIX("a = f\nb = e\nc = d\na != b\nb != c\na != c"), 18},
              {ON_SIX("a = c = e\nb = d = f\na != b"), 2},
              {ON_SIX("a = d\nb = e\nc = f\na != b\nb != c\na != c"), 2},
              {ON_SIX("a = 1\nb = 2\nc = 3\nd = 4\ne = 5\nf = 6"), 70},
              {ON_SIX("min(a, b) = 1\nmax(c, d) = 10^9"), 5},
              {ON_SIX("10^9 - 100 < a, b, c, d, e, f\na != b"), 60},
              {ON_SIX("a, b, c, d, e, f <= 3\na != b"), 30},
              {ON_SIX(
                   "1000 < a, b, c < 10^9 - 1000\n|a - b| > 10^7\n|b - c| > 10^7\n|a - c| > 10^7"),
               90}}},
    {LIST, SMALL,
     .bugs = {{ON_LIST("N <= 9\n|A_i| <= 64"), ROUNDS},
              {ON_LIST("N = 1"), 110},
              {ON_LIST("N = 9"), 125},
              {ON_LIST("N > 3\nA_i < 0"), 65}}},
    {LIST, MIDDLE,
     .bugs = {{ON_LIST("20 <= N <= 40"), 885},
              {ON_LIST("N < 5"), 115},
              {ON_LIST("N > 9\nA_i = -10^9"), 15},
              {ON_LIST("sum(A) > 2^32"), 200}}},
    {WORD, MIDDLE,
     .bugs = {{ON_WORD("|S| > 9\ncount(S, \"a\") + count(S, \"b\") = |S|"), 90},
              {ON_WORD("count(S, \"e\") >= 3\ncount(S, \"n\") >= 1\ncount(S, \"d\") >= 2\ncount(S, "
                       "\"l\") >= 2"),
               115},
              {ON_WORD("count(S, \"z\") > 9"), 40}}},
    {PARENTS, MIDDLE,
     .bugs = {{ON_PARENTS("b = 1\nc = 2\nd = 3\ne = 4\nf = 5\ng = 6\nh = 7"), 65},
              {ON_PARENTS("b = c = d = e = f = g = h = 1"), 125},
              {ON_PARENTS("b = c = 1\nd = e = 2\nf = g = 3\nh = 4"), 65},
              {ON_PARENTS("b = c = 1\nd = e = 3\nf = g = 5\nh = 7"), 55},
              {ON_PARENTS("b = 1\nc = 2\nd = 3\ne = 4\nf = g = h = 5"), 55},
              {ON_PARENTS("b > 2"), 350}}},
    {GRAPH, MIDDLE,
     .bugs = {{ON_GRAPH("N > 2\nM = N(N-1)/2"), 60},
              {ON_GRAPH("M = 0"), 35},
              {ON_GRAPH("M > 9\nu < v"), 13},
              {ON_GRAPH("M > 9\nsum(u) > sum(v)"), 245}}},
    {TESTS, MIDDLE, .bugs = {{ON_TESTS("T > 15"), 915}, {ON_TESTS("T < 4\nN > 15"), 60}}},

    {PAIR, .parent = "50 7\n",
     .bugs = {{ON_PAIR("x = 49\ny = 7"), 30},
              {ON_PAIR("x = 50\ny = 9"), 15},
              {ON_PAIR("x = y = 7"), 45},
              {ON_PAIR("56 <= max(x, y) <= 58\nmin(x, y) = 7"), 1},
              {ON_PAIR("y = 49"), 10},
              {ON_PAIR("x = 100\ny = 14"), 6},
              {ON_PAIR("x = 53\ny = 10"), 1},
              {ON_PAIR("x + y < 10^5"), 1400}}},
    {PAIR, 0, true, "50 7\n",
     .bugs = {{ON_PAIR("x > 10^6\n7x = 50y"), 30},
              {ON_PAIR("y > 10^6\nx - y = 43"), 45},
              {ON_PAIR("x = 50\ny > 10^6"), 65},
              {ON_PAIR("x = 7654321"), 1}}},
    {SIX, .parent = "10 20 40 80 160 320\n",
     .bugs =
         {{ON_SIX("a = 320\nb = 160\nc = 80\nd = 40"), 18},
          {ON_SIX("a = 320\nb = 20\nf = 10"), 2},
          {ON_SIX("a = b = c = d = e = f"), 9},
          {ON_SIX("a + 2 = b + 1 = c\nd + 2 = e + 1 = f"), 1},
          {ON_SIX("max(max(a, b), max(max(c, d), max(e, f))) = 630"), 1},
          {ON_SIX("a = 10\nb = 20\nc = 40\nd = 80\nf = 320\n170 < e < 310\ne % 10 > 1\ne % 10 < 9"),
           1}}},
    {LIST, .parent = "4\n10 20 30 40\n",
     .bugs = {{ON_LIST("N = 3\nsum(A) = 90"), 5},
              {ON_LIST("N = 3\nsum(A) = 60"), 9},
              {ON_LIST("N = 5"), 135},
              {ON_LIST("N > 6"), 12},
              {ON_LIST("N = 1"), 8}}},
    {WORD, .parent = "abcabcabc\n",
     .bugs = {{ON_WORD("|S| = 6\ncount(S, \"e\") = 3"), 20},
              {ON_WORD("|S| = 9\ncount(S, \"e\") = 3\ncount(S, \"l\") = 1"), 7},
              {ON_WORD("count(S, \"d\") = 3\ncount(S, \"b\") = 3"), 9}}},
    {SPEC("N\nrepeat N: L R", "1 <= N <= 9\n1 <= L < R <= 99"), .parent = "2\n1 2\n30 40\n",
     .bugs = {{SPEC("N\na b\nc d", "a = 30\nb = 40\nc = 1\nd = 2"), 2},
              {SPEC("N\na b\nc d", "c > 39"), 65}}},
};

static void check_hunt(const Hunt *hunt, const Hints *hints) {
    const Spec *spec = parsed(hunt->spec);
    const Text parent = text_of(hunt->parent != NULL ? hunt->parent : "");
    const Spec *bugs[COUNT(hunt->bugs)];
    size_t hits[COUNT(hunt->bugs)] = {0};
    size_t count = 0;
    for (; count < COUNT(bugs) && hunt->bugs[count].spec != NULL; count++) {
        bugs[count] = parsed(hunt->bugs[count].spec);
    }
    size_t valid = 0;
    Text input = {0};
    for (uint64_t seed = 1; seed <= ROUNDS; seed++) {
        const InputRequest request = {seed, hunt->size, .hints = hints,
                                      .large_values = hunt->large_values};
        text_cut(&input, 0);
        if (hunt->parent != NULL) {
            input_mutate(spec, &parent, request, &input);
        } else {
            input_generate(spec, request, &input, NULL);
        }
        valid += is_valid(spec, &input);
        for (size_t i = 0; i < count; i++) {
            hits[i] += is_valid(bugs[i], &input);
        }
    }
    text_free(&input);
    expect_text(hunt->spec, keep_format("%zu valid", valid), keep_format("%d valid", ROUNDS));
    for (size_t i = 0; i < count; i++) {
        const size_t least = hunt->bugs[i].least_hits;
        expect_text(hunt->bugs[i].spec, keep_format("%zu hits", MIN(hits[i], least)),
                    keep_format("%zu hits", least));
    }
}

static void check_corners(void) {
    const Spec *spec = parsed(SPEC("x y z", "2 <= x, y, z <= 100"));
    Text all = {0};
    for (size_t corner = 1; corner <= spec_corner_count(spec); corner++) {
        input_generate(spec, (InputRequest){1, MIDDLE, .corner = corner}, &all, NULL);
    }
    expect_text("the corners", text_keep(&all),
                "2 100 100\n100 2 100\n100 100 2\n100 2 2\n2 100 2\n2 2 100\n97 97 97\n");
}

static const char *const hinted[][2] = {
    {"1_000 1'000'001 2e3 5E2 10**4 2 ** 5 1<<6 1LL << 7", "1000 1000001 2000 500 10000 32 64 128"},
    {"a77 0 1 2 3 3 4*5 9 e 8", "3 4 5 9 8"},
    {"'ab' \"c d\" \"\" 'ab' \"open\n'x'", "ab c d x"},
};

static void check_hints(const char *text, const char *expected) {
    Hints hints = {0};
    hints_add(&hints, text);
    Strings found = {0};
    for (size_t i = 0; i < hints.number_count; i++) {
        strings_add(&found, keep_format("%lld", (long long)hints.numbers[i]));
    }
    strings_add_all(&found, hints.words);
    expect_text(text, joined(found, " "), expected);
}

/* ---- Enumeration gives each legal input exactly once. */

static const struct {
    const char *spec;
    size_t count; /* by a formula; 0 where there are too many */
} enumerations[] = {
    {SPEC("x", "-20 <= x <= 30"), 51},
    {SPEC("x", "-9 <= x <= -3"), 7},
    {SPEC("l r", "1 <= l <= r <= 12"), 12 * 13 / 2},
    {SPEC("a b", "0 <= a, b <= 9\na != b\n(a + b) % 2 = 0"), 2 * 5 * 4},
    {SPEC("N\nA_1 ... A_N", "0 <= N <= 3\n5 <= A_i <= 7"), 1 + 3 + 9 + 27},
    {SPEC("S", "S consists of a-c\n1 <= |S| <= 4"), 3 + 9 + 27 + 81},
    {SPEC("N\nP_1 ... P_N", "1 <= N <= 4\nP is a permutation of 1..N"), 1 + 2 + 6 + 24},
    {SPEC("N\nP_2 ... P_N", "N = 4\nP is the parents of a tree on 1..N"), 4 * 4},
    {SPEC("repeat 2: one of\n  1 x\n  2", "1 <= x <= 3"), 4 * 4},
    {SPEC("repeat T until 0 0: a b", "T <= 2\n0 <= a, b <= 1"), 3 + 3 * 3},
    {SPEC("A_1 ... A_4", "1 <= A_i <= 3\nA_i != A_{i+1}"), 3 * 2 * 2 * 2},
    {SPEC("a b c", "1 <= a, b, c <= 4\na <= b + c\nb + 1 <= a"), 3 * 4 + 2 * 3 + 2},
    {SPEC("A_1 ... A_30", "0 <= A_i <= 1"), 0},
};

static void check_enumeration(const char *text, size_t count) {
    Enumeration enumeration = {.spec = parsed(text)};
    HashSet seen = {0};
    size_t faults = 0;
    for (Text input = {0}; input_enumerate(&enumeration, &input); text_free(&input)) {
        faults += !is_valid(enumeration.spec, &input) ||
                  !hash_set_add(&seen, hash_string(HASH_START, input.data));
    }
    const size_t found = enumeration.state == ENUMERATED_ALL ? seen.count : 0;
    expect_text(text, keep_format("%zu, %zu invalid or repeated", found, faults),
                keep_format("%zu, 0 invalid or repeated", count));
    hash_set_free(&seen);
}

/* ---- Shrinking reaches the known minimum. */

typedef struct {
    const char *spec;
    const char *bug;
    const char *start;
    const char *least;
    size_t most_tries; /* half as many again as is usual */
} Minimum;

static const Minimum minima[] = {
    {NUMBER, ON_NUMBER("x >= 12345"), "987654321987\n", "12345\n", 61},
    {SIGNED, ON_NUMBER("x <= -777"), "-100000\n", "-777\n", 40},
    {SIGNED, ON_NUMBER("x != 0"), "999\n", "1\n", 15},
    {PAIR, ON_PAIR("x - y >= 10"), "5000 300\n", "11 1\n", 31},
    {SIX, ON_SIX("a < c < b\nd = e = b\nf = a"), "700 9000 811 9000 9000 700\n", "1 3 2 3 3 1\n",
     15},
    {LIST, ON_LIST("count(A, 7) = 1\ncount(A, -5) = 1"), "9\n4 7 99 3 8 6 -5 1000 2\n", "2\n7 -5\n",
     43},
    {LIST, ON_LIST("N >= 5"), "8\n4 7 99 3 8 6 -5 1000\n", "5\n0 0 0 0 0\n", 30},
    {WORD, ON_WORD("count(S, \"z\") = 2\n|S| > 2"), "thezebrasizzq\n", "azz\n", 45},
    {TESTS, ON_TESTS("sum(count(A, 77)) >= 1"), "3\n2\n50 50\n3\n40 77 60\n2\n1 99\n", "1\n1\n77\n",
     25},
    {TREE, SPEC("N\nrepeat N-1: u v", "count(u, 1) + count(v, 1) >= 3"),
     "8\n1 2\n2 3\n3 4\n1 5\n5 6\n7 1\n7 8\n", "4\n1 2\n1 3\n4 1\n", 12},
    {TREE, SPEC("N\nrepeat N-1: u v", "count(u, 1) + count(v, 1) >= 3"),
     "9\n2 1\n3 2\n4 3\n5 1\n6 5\n1 7\n8 7\n9 8\n", "4\n2 1\n3 1\n1 4\n", 15},
    {SPEC("repeat until 0 0: a b", "0 <= a, b <= 99"),
     SPEC("repeat until 0 0: a b", "sum(b) >= 60"), "5 1\n7 80\n9 2\n0 0\n", "0 60\n0 0\n", 40},
    {GRAPH, ON_GRAPH("M >= N"), "6 7\n1 2\n2 3\n3 4\n4 5\n5 6\n6 4\n1 6\n", "3 3\n1 2\n2 3\n1 3\n",
     13},
    {SPEC("N\nP_1 ... P_N", "1 <= N <= 9\nP is a permutation of 1..N"),
     SPEC("N\nP_1 ... P_N", "P_i != i"), "6\n4 6 5 1 3 2\n", "2\n2 1\n", 7},
    {SPEC("N K\nA_1 ... A_N", "1 <= K <= N <= 9\n0 <= A_i <= 9"),
     SPEC("N K\nA_1 ... A_N", "count(A, 9) = 1\nK > 1"), "7 6\n1 2 3 4 5 9 7\n", "2 2\n9 0\n", 39},
    {SPEC("H W\nrepeat H: S", "1 <= H, W <= 9\nS consists of \".#\"\n|S| = W"),
     SPEC("H W\nrepeat H: S", "S consists of \".#\"\ncount(S, \"#\") = 2\nH > 1"),
     "3 4\n..#.\n....\n..#.\n", "2 1\n#\n#\n", 15},
    {SPEC("Q\nrepeat Q: one of\n  1 x\n  2 y", "1 <= Q <= 9\n1 <= x, y <= 99"),
     SPEC("Q\nrepeat Q: k z", "count(k, 2) >= 1\nsum(z) >= 40"), "4\n1 5\n2 70\n1 9\n1 3\n",
     "1\n2 40\n", 27},
};

typedef struct {
    const Spec *spec;
    const Spec *bug;
    const char *least;
    size_t tries;
} Shrinking;

static OracleAnswer shows_bug(void *context, const Text *candidate) {
    Shrinking *shrinking = context;
    shrinking->tries += is_valid(shrinking->spec, candidate) ? 1 : ROUNDS;
    if (!is_valid(shrinking->bug, candidate)) {
        return DOES_NOT_FAIL;
    }
    shrinking->least = keep_string(text_string(candidate));
    return STILL_FAILS;
}

static void check_minimum(const Minimum *row) {
    Shrinking shrinking = {parsed(row->spec), parsed(row->bug), row->start, 0};
    const Text start = text_of(row->start);
    input_shrink(shrinking.spec, &start, shows_bug, &shrinking);
    expect_text(row->bug, shrinking.least, row->least);
    expect_text(row->bug, keep_format("%zu tries", MAX(shrinking.tries, row->most_tries)),
                keep_format("%zu tries", row->most_tries));
}

int main(void) {
    Hints hints = {0};
    hints_add(&hints, source);
    for (size_t i = 0; i < COUNT(hunts); i++) {
        check_hunt(&hunts[i], &hints);
    }
    check_corners();
    for (size_t i = 0; i < COUNT(hinted); i++) {
        check_hints(hinted[i][0], hinted[i][1]);
    }
    for (size_t i = 0; i < COUNT(enumerations); i++) {
        check_enumeration(enumerations[i].spec, enumerations[i].count);
    }
    for (size_t i = 0; i < COUNT(minima); i++) {
        check_minimum(&minima[i]);
    }
    return table_status();
}
