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
    {"Input\nN M\nConstraints\n0 <= N, M <= min(M,100,000)\n",
     "input.spec:4:", "could part two numbers"},
    {"Input\nx\nConstraints\nx has 1 decimal\n0 <= x <= 100.000\n",
     "input.spec:5:", "write 100000, or 100.0000"},
    {"Input\nx\nConstraints\nx has 3 decimals\n0 <= x <= 100,000\n",
     "input.spec:5:", "could be a decimal"},
    {"Input\nN M\nConstraints\n0 <= N <= 9\n0 <= M <= 1.125 * N\n",
     "input.spec:5:", "could be a decimal"},
    {"Input\nrepeat until END: a\n", "input.spec:2:", "'end' in lower case"},
    {"Input\nrepeat until end: a\nb\n", "input.spec:3:", "nothing can follow"},
    {"Input\nN\nrepeat N: repeat until end: a\n", "input.spec:3:", "outside any other"},
    {"Input\nrepeat until 0: a\nConstraints\na = 0\n", "input.spec:2: found no input",
     "'repeat until 0: a'"},
    {"Input\nrepeat 2: b a[2]\nConstraints\nb consists of a-z\n(b, a) is distinct\n",
     "input.spec:5:", "the same rows"},
    {"Input\nS_1 , ... , S_3\nConstraints\nS consists of a-z \" \"\n",
     "input.spec:2:", "may hold blanks"},
    {"Input\nA[]-k\n", "input.spec:2:", "other than -"},
    {"Input\nN\nrepeat until 0: repeat N: a\nConstraints\nN, a = 0\n",
     "input.spec:3: found no input", ""},
    {"Input\nA[] k\n", "input.spec:2:", "ends with its line"},
    {"Input\nS,k\nConstraints\nS consists of a-z \",\"\n", "input.spec:2:", "the ',' after S"},
    {"Input\nS k\nConstraints\nS consists of a-z \" \"\n", "input.spec:2:", "may hold blanks"},
    {"Input\nrepeat 2: A[2]\nConstraints\nA_{i,j} != A_{i+1,j}\n",
     "input.spec:4:", "only the last"},
    {"Input\nN\nConstraints\nN_i != N_{i+1}\n", "input.spec:4:", "values of one list"},
    {"Input\nA[3]\nConstraints\nsum(A_i - A_{i+1}) < 9\n", "input.spec:4:", "not neighbours"},
    {"Input\nc\nConstraints\nc is one of L, R\nc < R\n", "input.spec:5:", "= or != only"},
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

#define DIGITS "Constraints\n0 <= a, b <= 9\n"
#define LIST "Input\nN\nA_1 ... A_N\nConstraints\n1 <= N <= 9\n1 <= A_i <= 9\n"
#define WORD "Input\nS\nConstraints\n|S| <= 9\n"
#define BOUND "Input\nN\nConstraints\n0 <= N <= "

/* Each form, with an input that it accepts and one that it refuses. */
static const struct {
    const char *spec;
    const char *valid;
    const char *invalid;
    const char *reason; /* a part of it */
} forms[] = {
    {LIST "A is prime\n", "4\n2 3 5 7\n", "2\n3 9\n", "A = 9 breaks 'A is prime'"},
    /* 2^61 - 1 is prime; the other is 149491 * 747451 * 34233211, and passes for the bases up
       to 23. */
    {BOUND "2^62\nN is prime\n", "2305843009213693951\n", "3825123056546413051\n", "breaks"},
    {"Input\nS_1,...\nConstraints\nS consists of a-z \" \"\n|S_i| <= 3\n", "a b,c d \r\n", "a ,b\n",
     "column 2: expected no blank"},
    {"Input\na_1 - ...\nConstraints\n-9 <= a_i < 0\n", "-1 - -2\n", "-1 -2\n", "a blank after -"},
    {"Input\nb a[b];\n" DIGITS "b <= 1\n", "0 ;\n", "1 2 ;\n", "no blank"},
    {"Input\nrepeat until end: a b\n" DIGITS, "1 2\r\n0 0\r\n\r\n", "1 2\n3\n",
     "line 2, column 2: expected a whole"},
    {"Input\nrepeat until end: a b\n" DIGITS, "1 2", "\n", "breaks '1 <= the number of rows'"},
    {"Input\nrepeat until 0 0: a b\n" DIGITS, "0 1\n1 0\n 0  0 \r\n", "1 2\n",
     "expected the line 0 0, found the end of the input"},
    {"Input\nrepeat until 0 0: a b\n" DIGITS, "1 1\n0 0", "1 1\n0 0\n1 1\n0 0\n",
     "line 3, column 1: expected the end"},
    {"Input\nrepeat T until -1: a b\n" DIGITS "0 <= T <= 1\n", "-1\n", "1 1\n1 1\n-1\n",
     "T = 2 breaks"},
    {"Input\nrepeat until 0: x\nConstraints\nx has 2 decimals\n0 <= x <= 1\n", "0.05\n0.00\n",
     "0.5\n0.0\n0\n", "line 3"},
    {"Input\nrepeat until \"#\": a b\n" DIGITS, "1 1\n#\n", "1 1\n##\n", "found '##'"},
    {"Input\nrepeat until \"\": a\nb\n" DIGITS, "1\n2\n\n3\n", "1\n2\n3\n", "line 4"},
    {"Input\ntests until 0\n a\n repeat until 9: b\n" DIGITS, "1\n0\n9\n0\n", "1\n0\n0\n",
     "expected the line 9"},
    {"Input\na[]\nb\n" DIGITS "|a| <= 3\n", "1 2 3 \n4\n", "1 2 3 4\n5\n", "|a| = 4 breaks"},
    {"Input\na,b\n" DIGITS, "1,2\n", "1, 2\n", "column 3: expected no blank"},
    {"Input\n{a, b}\n" DIGITS, "{1, 2}\n", "{1,2}\n", "expected a blank after ,"},
    {"Input\n{a_1, ...} b\n" DIGITS, "{1, 2, 3} 4\n", "{1, 2 3} 4\n", "column 6"},
    {"Input\nb\n(a_1+a_2+...+a_b)\n" DIGITS, "3\n(1+2+3)\n", "3\n(1+2)\n", "expected +"},
    {"Input\na-b\nConstraints\n-9 <= a, b <= 9\n", "-1--2\n", "-1 -2\n", "no blank"},
    {"Input\na:b\n" DIGITS "a, b are padded to 2 digits\n", "00:07\n", "0:07\n",
     "the padding of a"},
    {"Input\na b\n" DIGITS "a is padded to 2 digits\n", "01 1\n", "001 1\n", "the padding of a"},
    {WORD "S consists of a-z \" \"\n", " to  be me \r\n", "to be or not\n", "|S| = 12 breaks"},
    {"Input\nrepeat 2: S\nConstraints\nS consists of 0-1\n|S| = 2\n", "01\n10\n", "01\n1\n",
     "line 2"},
    {LIST "A_i != A_{i+1}\n", "3\n1 2 1\n", "3\n1 2 2\n", "column 5: A = 2, the earlier A = 2"},
    {LIST "A[i] != A[i+2]\n", "3\n1 1 2\n", "3\n1 2 1\n", "column 5"},
    {LIST "A_i < A_{i+1}\n", "2\n1 2\n", "2\n2 2\n", "a repeat"},
    {LIST "A_{i-1} >= A_i\n", "3\n2 2 1\n", "2\n1 2\n", "out of order"},
    {LIST "|A_i - A_{i+1}| <= 1\n", "3\n9 8 9\n", "2\n1 3\n", "column 3"},
    {LIST "A_{i+1} = A_i + i\n", "3\n1 2 4\n", "3\n1 3 6\n", "column 3"},
    {LIST "if i = N then A_i = 1\n", "2\n5 1\n", "2\n1 5\n", "column 3"},
    {LIST "A_i = 1 or 5 <= A_i <= 6\n", "3\n1 5 6\n", "2\n1 7\n", "A = 7"},
    {LIST "A is not sorted\n", "3\n1 3 2\n", "3\n1 1 2\n", "this list breaks"},
    {LIST "A is not constant\n", "2\n1 2\n", "2\n2 2\n", "this list breaks"},
    {LIST "A is a permutation of 1..N\nA is not the identity\n", "2\n2 1\n", "2\n1 2\n",
     "'A is not the identity'"},
    {"Input\nrepeat 2: a b\n" DIGITS "b_i < a_{i+1}\n", "5 1\n2 0\n", "1 2\n2 3\n", "line 2"},
    {"Input\nrepeat 2: a[2] b\n" DIGITS "a is distinct as rows\n", "1 2 0\n2 1 0\n",
     "1 2 0\n1 2 5\n", "line 2, column 1: a repeat"},
    {"Input\na b\n" DIGITS "if a = 1 or a = 2 then b < 5\n", "3 5\n", "2 5\n",
     "a = 2, b = 5 breaks"},
    {"Input\na b\n" DIGITS "if 1 <= a <= 2 and b > 0 then b = 9\n", "1 0\n", "2 1\n", "breaks"},
    {"Input\nc a b\n" DIGITS "c is one of L, R\nif c = \"L\" then a < b\n", "R 2 1\n", "L 2 1\n",
     "c = L, a = 2"},
    {"Input\nrepeat 2: one of\n 1 x\n 2 x\nConstraints\nif kind = 1 then 1 <= x <= 5\nif kind = 2 "
     "then 6 <= x <= 9\n",
     "1 5\n2 6\n", "1 5\n2 5\n", "line 2"},
    {WORD "S consists of a-z\nS_i != S_{i+1}\n", "aba\n", "abb\n", "S = 'b'"},
    {WORD "S consists of 0-9\nS has no leading zero\n", "0\n", "01\n", "no leading zero"},
    {WORD "S consists of 0-9\nS has no leading zero\n", "100\n", "00\n", "no leading zero"},
    {BOUND "99\nN has exactly 1 decimal\n", "38.0\n", "38\n", "exactly the decimals"},
    {BOUND "100,000\n", "100000\n", "100001\n", "breaks"},
    {BOUND "100.000\n", "100000\n", "100001\n", "breaks"},
    {BOUND "2*1.000.000\n", "2000000\n", "2000001\n", "breaks"},
    {BOUND "100.000\nN has 3 decimals\n", "100\n", "100.001\n", "breaks"},
    {BOUND "1,000.5\nN has 1 decimal\n", "1000.5\n", "1000.6\n", "breaks"},
    {"Input\nx[]\nConstraints\nx has 3 decimals\n0 <= x <= 0.500\n|x| <= 1.000 - 998\n", "0.5 0\n",
     "0 0 0\n", "|x| = 3"},
};

static Text text_of(const char *string) {
    return (Text){keep_string(string), strlen(string), 0};
}

/* NULL for a valid input. */
static const char *refusal(const Spec *spec, const char *string) {
    const Text input = text_of(string);
    Text reason = {0};
    return input_validate(spec, &input, &reason) ? NULL : text_keep(&reason);
}

static void check_forms(void) {
    for (size_t i = 0; i < COUNT(forms); i++) {
        const Spec *spec = parsed(forms[i].spec);
        expect_text(forms[i].spec, refusal(spec, forms[i].valid), NULL);
        expect_part(forms[i].spec, refusal(spec, forms[i].invalid), forms[i].reason);
        const char *wrong = NULL;
        for (int size = 1; size <= LARGEST_SIZE && wrong == NULL; size += 11) {
            const char *input = generated(spec, (uint64_t)size, size);
            wrong = refusal(spec, input) != NULL ? input : NULL;
        }
        expect_text(forms[i].spec, wrong, NULL);
    }
}

static void check_inputs(void) {
    for (size_t i = 0; i < COUNT(inputs); i++) {
        const char *got = refusal(spec_named(inputs[i].spec), inputs[i].input);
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
    {"Input\nrepeat until end: a b\n" DIGITS, DOUBT_GUESSED, "1 1\n2 2\n", NULL},
    {"Input\na[] }b\n" DIGITS, DOUBT_GUESSED, "1 2 3 4 5 6 7 8 9 0 }1\n", NULL},
    {"Input\na[] }b\n" DIGITS, DOUBT_GUESSED, "1 2 3 4 5 6 7 8 9 0 1 }1\n", "|a| may be over 10"},
    {TWO_VALUES "1 <= N <= 9\n# narrower than the page: a subtask\n", DOUBT_NARROWED, "9 1\n",
     NULL},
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

#define LONG_LIST "Input\nN\nA_1 ... A_N\nConstraints\n1 <= N <= 3000\n"

/* Rules that hardly any random list keeps must not make the largest input shorter. */
static void check_long_lists(void) {
    static const char *const specs[] = {
        LONG_LIST "1 <= A_i <= 2\nA_i != A_{i+1}\n",
        LONG_LIST "1 <= A_i <= 10^9\n|A_i - A_{i+1}| = 1000\n",
        LONG_LIST "1 <= A_i <= 3000\nA_i < A_{i+1}\n",
        LONG_LIST "1 <= A_i <= 9000\nA_{i+1} - A_i >= 3\n",
        LONG_LIST "1 <= A_i <= 9000\nA_{i+1} + 3 <= A_i\n",
        LONG_LIST "1 <= A_i <= 10^12\nA is prime\n",
        LONG_LIST "1 <= A_i <= 2\nA is sorted\nA is not constant\n",
        "Input\nN\nrepeat N: l r\nConstraints\n1 <= N <= 3000\n1 <= l < r <= 6500\nr_i < l_{i+1}\n",
    };
    for (size_t i = 0; i < COUNT(specs); i++) {
        const Spec *spec = parsed(specs[i]);
        for (uint64_t seed = 1; seed <= 5; seed++) {
            expect_text(specs[i], keep_format("%.5s", generated(spec, seed, LARGEST_SIZE)),
                        "3000\n");
        }
    }
    const Strings rows =
        split_lines(generated(parsed("Input\nrepeat until end: a b\n" DIGITS), 1, LARGEST_SIZE));
    expect_text("rows without a bound", keep_format("%zu", rows.count), "100");
}

static void check_primes(void) {
    Text primes = {0};
    const Spec *spec = parsed(LONG_LIST "1 <= A_i <= 10^12\nA is prime\n");
    input_generate(spec, (InputRequest){1, .size = 50, .even = true}, &primes, NULL);
    expect_text("primes come from the whole range", strstr(text_keep(&primes), " 2 "), NULL);
}

static void check_small_texts(void) {
    const Spec *spec = parsed(WORD "|S| = 9\nS consists of \"!\"-\"~\" \" \"\n");
    size_t with_blanks = 0;
    for (uint64_t seed = 1; seed <= 50; seed++) {
        with_blanks += strchr(generated(spec, seed, 2), ' ') != NULL;
    }
    expect_text("small texts often have blanks", with_blanks >= 10 ? "often" : "seldom", "often");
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

/* An input fails if it has an 8 and, later, a 9. */
static OracleAnswer keeps_8_then_9(void *context, const Text *candidate) {
    const char *eight = strchr(text_string(candidate), '8');
    if (eight == NULL || strchr(eight, '9') == NULL) {
        return DOES_NOT_FAIL;
    }
    *(const char **)context = keep_string(text_string(candidate));
    return STILL_FAILS;
}

static void check_shrinking_under_rules(void) {
    static const char *const rows[][3] = {
        {"Input\nrepeat until 0 0: a b\n" DIGITS, "1 2\n3 8\n4 5\n9 6\n7 7\n0 0\n",
         "0 8\n9 0\n0 0\n"},
        {"Input\ntests until end\n a\n b[]\n" DIGITS, "1\n2 3\n4\n5 8 6 9 7\n2\n2\n", "0\n8 9\n"},
        {"Input\n{a_1, ...}\nb\n" DIGITS, "{1, 8, 2, 3}\n9\n", "{8}\n9\n"},
        {WORD "S consists of a-z \" 89\"\n", "xy 8 z 9k\n", "89\n"},
        {WORD "S consists of 0-9\nS has no leading zero\n|S| >= 3\nif i = 1 then S_i != 8\n",
         "70080090\n", "189\n"},
        {LIST "|A_i - A_{i+1}| <= 1\n", "7\n5 6 7 8 9 8 7\n", "2\n8 9\n"},
        {LIST "A is not sorted\n", "6\n5 6 4 8 7 9\n", "3\n8 1 9\n"},
    };
    for (size_t i = 0; i < COUNT(rows); i++) {
        const Text input = text_of(rows[i][1]);
        const char *least = rows[i][1];
        input_shrink(parsed(rows[i][0]), &input, keeps_8_then_9, &least);
        expect_text(rows[i][0], least, rows[i][2]);
    }
}

int main(void) {
    check_shrinking_under_rules();
    check_mistakes();
    check_inputs();
    check_forms();
    check_doubts();
    check_generated();
    check_long_lists();
    check_primes();
    check_small_texts();
    for (size_t i = 0; i < COUNT(shrink_rows); i++) {
        check_shrinking(&shrink_rows[i]);
    }
    return table_status();
}
