/* The input.spec that is inferred from a page. */
#include "fixtures.h"
#include "import/constraints/constraints.h"
#include "import/page/page.h"
#include "spec/spec.h"

/* In AtCoder's Markdown. */
#define ONE_NUMBER(sample)                                                                         \
    "## Constraints\n\n- $1 \\leq N \\leq 5$\n\n## Input\n\n> $N$\n\n## Output\n\nPrint it.\n\n"   \
    "```input1\n" sample "```\n\n```output1\n1\n```\n"

#define TWO_ARRAYS(story, argument)                                                                \
    "Given two sorted arrays a and b" story ", return 0.\n\n"                                      \
    "Example 1:\nInput: a = [1,2], b = [3]" argument "\nOutput: 0\n\n"                             \
    "Constraints:\n1 <= a.length, b.length <= 9\n0 <= a[i], b[i] <= 9\n"

/* As Codeforces has it: the Input section is prose. */
#define PROSE(story, input, sample)                                                                \
    story "\n\n## Input\n\n" input "\n\n## Output\n\nPrint it.\n\n```input1\n" sample              \
          "```\n\n```output1\n1\n```\n"

#define LIST_OF_N "The first line contains $n$ ($1 \\le n \\le 9$). "

static const struct {
    const char *name;
    const char *file; /* of specs/pages/; or NULL, and the page is `text` */
    const char *text;
    const char *parts[10]; /* of the spec; none if there is to be no spec */
    const char *comments;  /* all that are on a line of their own; NULL for any */
} rows[] = {
    {"AtCoder: lists, a tree, a string and kinds of query; what cannot be kept is a comment",
     .file = "atcoder.html",
     .parts = {"A_1 ... A_N", "repeat N-1: u v", "repeat Q: one of", "A_i is increasing",
               "(u, v) is a tree on 1..N", "S consists of \".\", \"#\"", "|S| = N", "1 <= x <= N",
               "0 <= x2 <= 10^9"},
     .comments = "The answer is unique."},
    {"a copied page's flattened powers and subscripts are read, and shown as assumed",
     .file = "atcoder.txt",
     .parts = {"A_1 ... A_N", "1 <= N <= 2*10^5  # powers assumed; the page has 1 <= N <= 2*105",
               "1 <= A_i <= 10^9"},
     .comments = ""},
    {"LeetCode: arguments from the samples, tuples and order from the story",
     .file = "leetcode.txt",
     .parts = {"LeetCode input", "edges[] = [ui, vi]", "n = |nums|", "1 <= n <= 10^5",
               "-2^31 <= nums_i <= 2^31-1", "1 <= |s| <= 100", "(ui, vi) is a tree on 0..n-1",
               "nums is sorted"},
     .comments = ""},
    {"Codeforces: several tests, with a bound on their sum", .file = "codeforces.txt",
     .parts = {"tests t", "a_1 ... a_n", "repeat m: l r", "1 <= l < r <= n", "sum(n) <= 2*10^5"},
     .comments = ""},
    {"CSES: rows that one sentence announces and the next describes", .file = "cses.txt",
     .parts = {"x_1 ... x_n", "repeat m: a b", "1 <= a, b <= n"}, .comments = ""},
    {"TopCoder: names from the signature, and 105 is 105", .file = "topcoder.txt",
     .parts = {"TopCoder input", "1 <= |words_i| <= 20", "words consists of a-z",
               "|costs| = |words|", "0 <= costs_i <= 1000000", "1 <= count <= 105"},
     .comments = ""},
    {"a constraint that a sample breaks is a comment, and so is a bound taken from the samples",
     .text = ONE_NUMBER("7\n"), .parts = {"Input"},
     .comments = "1 <= N <= 5\nthe bounds of N are taken from the samples"},
    {"there is no spec when the samples have another layout", .text = ONE_NUMBER("1\n2\n")},
    {"Codeforces's header hides no layout, and a tree that only the prose names is kept",
     .text = "A. Paths\ntime limit per test\n1 second\ninput\nstandard input\noutput\nstandard "
             "output\n\n"
             "Count the leaves.\n\nInput\nThe first line contains one integer n (2 ≤ n ≤ 100).\n\n"
             "Each of the next n-1 lines contains two integers u and v (1 ≤ u, v ≤ n) — the edges "
             "of the tree.\n\n"
             "Output\nPrint the count.\n\nExample\nInput\n2\n1 2\nOutput\n2\n",
     .parts = {"repeat n-1: u v", "(u, v) is a tree on 1..n"}},
    {"both of two sorted arrays are sorted", .text = TWO_ARRAYS("", ""),
     .parts = {"a is sorted", "b is sorted"}},
    {"an order across rows stays as a comment",
     .text =
         TWO_ARRAYS(", and a grid which is sorted both row-wise and column-wise", ", grid = [[1]]"),
     .parts = {"# Given two sorted arrays"}},
    {"one value",
     .text = PROSE("Count.", "The input contains a single integer n (0 ≤ n ≤ 2000000000).", "7\n"),
     .parts = {"0 <= n <= 2000000000"}, .comments = ""},
    {"the number of tests, and a list of which only the ends are written",
     .text = PROSE(
         "Count.",
         "The first line contains the number of test cases $t$ ($1 \\le t \\le 10^4$).\n\nThe "
         "first line of each test case contains an integer $n$ ($1 \\le n \\le 200\\,000$).\n\nThe "
         "second line contains $n$ integers $a_1, \\ldots, a_n$ ($0 \\le a_i \\le n$).\n\nIt is "
         "guaranteed that the sum of $n$ over all test cases does not exceed $2 \\cdot 10^5$.",
         "2\n1\n0\n2\n1 2\n"),
     .parts = {"tests t\n    n\n    a_1 ... a_n", "1 <= n <= 200000", "sum(n) <= 2*10^5"},
     .comments = ""},
    {"a list as a copied page has it",
     .text = PROSE("Count.",
                   "The first line contains integer n (1 ≤ n ≤ 100). The next line contains n "
                   "integers a1, a2, ..., an (1 ≤ ai ≤ 100).",
                   "2\n5 6\n"),
     .parts = {"a_1 ... a_n", "1 <= a_i <= 100"}, .comments = ""},
    {"an alphabet of quoted brackets",
     .text = PROSE("Count.",
                   "The first line contains string s, consisting only of characters '(', ')' and "
                   "'?' (2 ≤ |s| ≤ 5000).",
                   "(?\n"),
     .parts = {"s consists of \"(\", \")\", \"?\"", "2 <= |s| <= 5000"}, .comments = ""},
    {"the samples tell that the values stand one below another",
     .text = PROSE("Count.", LIST_OF_N "Then follow $n$ integers $a_i$ ($1 \\le a_i \\le 5$).",
                   "2\n3\n4\n"),
     .parts = {"repeat n: a"}, .comments = ""},
    {"without any known word, the names and the samples give the layout",
     .text =
         PROSE("Contar.",
               "Primero $n$ ($1 \\le n \\le 9$). Luego $u_i$, $v_i$ ($1 \\le u_i, v_i \\le 5$).",
               "2\n1 2\n3 4\n"),
     .parts = {"repeat n: u v", "1 <= u_i, v_i <= 5", "# Primero n"}},
    {"i and j may be values of the input",
     .text = PROSE("Count.",
                   "The only line contains two integers $i$ and $j$ ($1 \\le i, j \\le 9$). It is "
                   "guaranteed that $i < j$.",
                   "2 5\n"),
     .parts = {"  i < j\n"}, .comments = ""},
    {"a name that is used twice",
     .text = PROSE("Count.",
                   "The first line contains $t$ ($1 \\le t \\le 5$) — the number of test cases. "
                   "Each test case is a string $t$ of lowercase letters ($1 \\le |t| \\le 9$).",
                   "1\nab\n"),
     .parts = {"1 <= t <= 5", "1 <= |t2| <= 9"}, .comments = ""},
    {"kinds of query in a list",
     .text = PROSE("Count.",
                   LIST_OF_N "Each of the next $n$ lines is a query:\n\n- $1$ $x$ ($1 \\le x \\le "
                             "7$) — add;\n- $2$ $l$ $r$ ($1 \\le l \\le r \\le 8$) — ask.",
                   "2\n1 3\n2 1 4\n"),
     .parts = {"repeat n: one of\n    1 x\n    2 l r", "1 <= l <= r <= 8"}, .comments = ""},
    {"a sentence that is only partly a remark is kept",
     .text = PROSE("Count.",
                   LIST_OF_N "The next line has $n$ integers $a_i$ ($1 \\le a_i \\le 5$). $a$ is "
                             "sorted but not necessarily distinct.",
                   "2\n3 4\n"),
     .parts = {"a is sorted"}, .comments = ""},
    {"a sentence that cannot be said is quoted",
     .text = PROSE("Count.",
                   LIST_OF_N "The next line has $p_2, \\ldots, p_n$ ($1 \\le p_i < i$). Each "
                             "vertex can have at most two children.",
                   "3\n1 1\n"),
     .parts = {"1 <= p_i < i"}, .comments = "Each vertex can have at most two children."},
    {"a bound under a condition is not applied to all",
     .text =
         PROSE("Count.",
               LIST_OF_N
               "The next line has an integer $k$ ($1 \\le k \\le 9$). If $n = 1$, then $k \\le 2$.",
               "1\n1\n"),
     .parts = {"1 <= k <= 9"}, .comments = "If n = 1, then k <= 2."},
    {"a promise in the story is quoted",
     .text = PROSE("It is guaranteed that a route exists.", LIST_OF_N, "1\n"),
     .parts = {"1 <= n <= 9"}, .comments = "It is guaranteed that a route exists."},
    {"USACO: the bounds are in the story",
     .text = "There are N cows (1≤N≤10^5).\n\nINPUT FORMAT (file a.in):\nThe first line contains "
             "N. Each of the next N lines contains an integer in the range 0…10^9.\n\nOUTPUT "
             "FORMAT (file a.out):\nPrint it.\n\nSAMPLE INPUT:\n2\n4\n10\nSAMPLE OUTPUT:\n3\n",
     .parts = {"repeat N: x", "1 <= N <= 10^5", "0 <= x <= 10^9"}, .comments = ""},
    {"values without a name",
     .text = PROSE("Count.",
                   LIST_OF_N "The second line contains $n-1$ numbers. Each number is distinct and "
                             "between 1 and $n$ (inclusive).",
                   "3\n3 1\n"),
     .parts = {"a is distinct", "1 <= a <= n"}, .comments = ""},
    {"Japanese",
     .text = "## 制約\n\n- $N$ は $1$ 以上 $100$ 以下の整数\n- $S$ は英小文字からなる長さ $N$ "
             "の文字列\n- 入力は全て整数\n\n## 入力\n\n> $N$\n> \n> $S$\n\n## "
             "出力\n\n出力せよ。\n\n```input1\n2\nab\n```\n\n```output1\n1\n```\n",
     .parts = {"1 <= N <= 100", "S consists of a-z", "|S| = N"}, .comments = ""},
    {"Chinese",
     .text = "给你一个数组。\n\n示例 1：\n\n输入：nums = [1,2,3]\n输出：6\n\n提示：\n\n- `1 <= "
             "nums.length <= 100`\n- `1 <= nums[i] <= 9`\n- `nums` 中的所有元素 互不相同\n",
     .parts = {"1 <= |nums| <= 100", "nums_i is distinct"}, .comments = ""},
    {"Russian",
     .text = "Посчитайте.\n\n## Входные данные\n\nВ первой строке дано целое число $n$ ($1 \\le n "
             "\\le 9$). Во второй строке даны $n$ целых чисел $a_i$ ($1 \\le a_i \\le 5$).\n\n## "
             "Выходные данные\n\nОтвет.\n\n```input1\n2\n3 4\n```\n\n```output1\n1\n```\n",
     .parts = {"a_1 ... a_n", "1 <= a_i <= 5"}, .comments = ""},
};

int main(void) {
    for (size_t i = 0; i < COUNT(rows); i++) {
        const char *name = rows[i].name;
        Draft draft = {.name = "p"};
        page_read(rows[i].file != NULL ? fixture(path_join("specs/pages", rows[i].file))
                                       : rows[i].text,
                  &draft);
        infer_spec(&draft);
        const char *text = draft.spec;
        if (text == NULL || rows[i].parts[0] == NULL) {
            expect_text(name, text, rows[i].parts[0]);
            continue;
        }
        for (const char *const *part = rows[i].parts; *part != NULL; part++) {
            expect_part(name, text, *part);
        }
        const Spec *spec;
        Error error = spec_parse(text, "input.spec", &spec);
        if (error == NULL) {
            Text input = {0};
            error = input_generate(spec, (InputRequest){1, .size = 30}, &input, NULL);
            text_free(&input);
        }
        expect_text(name, error, NULL);
        if (rows[i].comments != NULL) {
            Strings comments = spec_doubts(spec, DOUBT_UNENFORCED);
            strings_add_all(&comments, spec_doubts(spec, DOUBT_NARROWED));
            expect_text(name, joined(comments, "\n"), rows[i].comments);
        }
    }
    return table_status();
}
