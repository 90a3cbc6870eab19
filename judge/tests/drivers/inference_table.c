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

#define CONTESTER(input, sample)                                                                   \
    "Garden\n\nQuestion: Count.\n\nInput specification\n" input                                    \
    "\n\nOutput specification\nShow it.\n\nSample Input I\n" sample "Sample Output I\n5\n"

#define LIST_OF_N "The first line contains $n$ ($1 \\le n \\le 9$). "

static const struct {
    const char *name;
    const char *file; /* of specs/pages/; or NULL, and the page is `text` */
    const char *text;
    const char *parts[10]; /* of the spec; none if there is to be no spec */
    const char *comments;  /* all that are on a line of their own; NULL for any */
    const char *absent;    /* from the spec; may be NULL */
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
    {"values that differ across two lists are not made distinct in one alone",
     .text =
         PROSE("",
               LIST_OF_N
               "Then follow $n$ integers that are the sizes of Ann's hats.\n\n"
               "The third line contains $m$ ($1 \\le m \\le 9$). Then follow $m$ integers that are "
               "the sizes of Bob's hats.\n\nAll hat sizes are different.",
               "2\n1 2\n1\n3\n"),
     .parts = {"# All hat sizes are different."}, .absent = "is distinct"},
    {"more points than the rows hold are not made distinct in the rows alone",
     .text = PROSE("",
                   "The first line contains $n$, $p$, $q$ ($1 \\le n, p, q \\le 9$). Each of the "
                   "next $n$ lines contains "
                   "$x_i$ and $y_i$ ($1 \\le x_i, y_i \\le 9$), the coordinates of a tree. It is "
                   "guaranteed that all "
                   "$n + 1$ points are distinct.",
                   "2 1 1\n2 2\n3 3\n"),
     .parts = {"# It is guaranteed that all n + 1 points"}, .absent = "is distinct"},
    {"a pair that may come in either order is quoted",
     .text = PROSE(
         "",
         LIST_OF_N
         "Each of the next $n$ lines contains two friends $a_i$ and $b_i$ "
         "($1 \\le a_i, b_i \\le 5$, $a_i \\ne b_i$). Each pair of friends is listed exactly once.",
         "2\n1 5\n3 4\n"),
     .parts = {"(a, b) is distinct"}, .comments = "Each pair of friends is listed exactly once."},
    {"a string with an alphabet for each place is in doubt",
     .text =
         PROSE("",
               "The line contains a string $s$. The string $s$ consists of exactly two characters. "
               "A shape is one of `O`, `X`, `T`. A colour is one of `r`, `g`, `b`.",
               "Xg\n"),
     .parts = {"# s may have a form"}},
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
     .parts = {"1 <= k <= 9", "if n = 1 then k <= 2"}, .comments = ""},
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
    {"Contester: a name in parentheses, and a board of values without a name",
     .text = CONTESTER("In the beginning you will be given an integer (n) the side of the garden "
                       "where 2 ≤ n ≤ 25. Then in the following n lines, you will be given n "
                       "integers which are between 0 and 7.",
                       "2\n1 2\n3 4\n"),
     .parts =
         {"Input\n  n\n  repeat n: a_1 ... a_n\n\nConstraints\n  2 <= n <= 25\n  0 <= a <= 7\n"},
     .comments = ""},
    {"Contester: two names with one bound, and rows of letters",
     .text =
         CONTESTER("You will be given two numbers (n and m) where 2 ≤ (n and m) ≤ 60. Then, in the "
                   "following n lines you will be given m chars which are either '.' or '*'.",
                   "2 3\n..*\n*..\n"),
     .parts = {"n m\n  repeat n: s", "2 <= n, m <= 60", "|s| = m", "s consists of \".\", \"*\""},
     .comments = ""},
    {"Contester: one record to a line",
     .text =
         CONTESTER("There is an integer (n) in the first line, where n is between 1 and 500. Each "
                   "of the following n lines contains a name (a string of at most 15 chars "
                   "containing only English letters) and an integer grade between 0 and 100.",
                   "2\nAnn 50\nBob 70\n"),
     .parts = {"repeat n: s x", "1 <= n <= 500", "|s| <= 15", "0 <= x <= 100"}, .comments = ""},
    {"a line of free text",
     .text = CONTESTER("You will be given a string not longer than 250 chars. The string contains "
                       "only lowercase English letters and spaces.",
                       "the cat sat\n"),
     .parts = {"Input\n  s\n", "s consists of a-z ' '", "|s| <= 250"}, .comments = ""},
    {"a board of a fixed size",
     .text = CONTESTER(
         "You will be given an 8 by 8 board. Each cell is either '.' or 'Q'.",
         "...Q....\n...Q....\n...Q....\n...Q....\n...Q....\n...Q....\n...Q....\n...Q....\n"),
     .parts = {"repeat 8: a", "|a| = 8", "a consists of \".Q\""}, .comments = ""},
    {"rows to the end of the file",
     .text = CONTESTER("Each line of the input has two integers a and b (0 ≤ a, b ≤ 1000). Read "
                       "until the end of the file.",
                       "1 2\n3 4\n"),
     .parts = {"repeat until end: a b"}, .comments = ""},
    {"rows up to a sentinel, which is no value",
     .text = CONTESTER("You will be given a sequence of positive integers ending with 0. The "
                       "numbers are not greater than 300.",
                       "4\n9\n0\n"),
     .parts = {"repeat until 0: x", "x >= 1", "x <= 300"}, .comments = ""},
    {"datasets in a picture, with their sentinel and their number",
     .text = PROSE("Count.",
                   "The input consists of at most 30 datasets, each in this format.\n\n```\nw "
                   "h\nd_11 ... d_1w\n. . .\nd_h1 ... d_hw\n```\n\nw and h are positive and at "
                   "most 8. Each d_ij is between 0 and 4. A line with two zeros indicates the end "
                   "of the input. It should not be processed.",
                   "2 1\n1 2\n1 2\n3\n4\n0 0\n"),
     .parts = {"tests T until 0 0\n    w h\n    repeat h: d_1 ... d_w", "T <= 30", "w, h <= 8",
               "0 <= d_ij <= 4"},
     .comments = ""},
    {"the number of datasets is not in the picture",
     .text = PROSE("Count.",
                   "The first line gives the number of datasets. Each dataset looks like "
                   "this.\n\n```\na b\n```\n\n## Constraints\n\n- 1 ≤ a, b ≤ 9",
                   "2\n1 2\n3 4\n"),
     .parts = {"T\n  tests T\n    a b"}},
    {"one dataset is not taken for a series",
     .text = PROSE("Count.", "Each dataset is one line with $a$ and $b$ ($1 \\le a, b \\le 9$).",
                   "1 2\n"),
     .parts = {"Input\n  a b\n"}, .comments = ""},
    {"lines of numbers are not passed off as a series of single values",
     .text = PROSE(
         "Count.",
         "The input consists of several datasets. Each dataset has an integer $n$ ($1 \\le n \\le "
         "9$). The next $n$ lines contain an integer $a_i$ each. The input ends with a zero.",
         "7\n3\n4\n0\n"),
     .parts = {NULL}},
    {"a time of day",
     .text = PROSE(
         "Count.",
         "The only line has the time in the form \"hh:mm\" ($0 \\le hh < 24$, $0 \\le mm < 60$).",
         "09:30\n"),
     .parts = {"  hh:mm\n", "hh is padded to 2 digits", "0 <= mm < 60"}, .comments = ""},
    {"a set in braces",
     .text = PROSE("Count.", "The only line contains a set of lowercase letters, such as {a, b}.",
                   "{a, b, d}\n"),
     .parts = {"{s_1, ...}", "s consists of a-z"}},
    {"a length that is no value of the input",
     .text = PROSE(
         "Count.",
         "The line contains characters without spaces $s_1s_2...s_n$ ($1 \\le n \\le 10^6$), "
         "containing only characters \"*\" and \"?\". If $s_i$ equals \"*\", the cell is not free.",
         "*?\n"),
     .parts = {"Input\n  s\n", "1 <= |s| <= 10^6"}, .comments = ""},
    {"a name that comes after its list",
     .text = PROSE("Count.",
                   "The first line contains $n$ ($1 \\le n \\le 9$). The next line has $n$ "
                   "integers, the $i$-th of them is $c_i$ ($1 \\le c_i \\le n$).",
                   "2\n1 1\n"),
     .parts = {"c_1 ... c_n", "1 <= c_i <= n"}, .comments = ""},
    {"a noun stands for the value that it explained",
     .text = PROSE(
         "Count.",
         "The first line contains $n$ ($1 \\le n \\le 9$). Each of the next $n$ lines has $x_i$, "
         "$p_i$ ($1 \\le x_i \\le 99$) — the position and the price of a shop. It is guaranteed "
         "that the positions of the shops are distinct. All prices are between 2 and 50.",
         "2\n1 7\n4 8\n"),
     .parts = {"  x is distinct", "2 <= p <= 50"}, .comments = ""},
    {"a noun that explained nothing leaves its sentence quoted",
     .text =
         PROSE("Count.",
               "The first line contains $n$ ($1 \\le n \\le 9$). The next line has $n$ integers "
               "$a_i$ ($1 \\le a_i \\le 5$). It is guaranteed that all colours are distinct.",
               "2\n1 2\n"),
     .parts = {"a_1 ... a_n"}, .comments = "It is guaranteed that all colours are distinct.",
     .absent = "is distinct"},
    {"what only explains a value is not quoted",
     .text = PROSE("You can assume that the builders cannot fly.",
                   "The first line contains $n$ ($1 \\le n \\le 9$). The next line has $n$ "
                   "integers $a_i$ ($0 \\le a_i \\le 5$) — the correct heights. If $a_i = 0$, "
                   "there is no tower. Some towers may have no roof.",
                   "2\n0 2\n"),
     .parts = {"a_1 ... a_n"}, .comments = ""},
    {"a rule that is said twice needs one reading",
     .text = PROSE("Count.",
                   "The first line contains $n$ ($1 \\le n \\le 9$). The next line has $n$ "
                   "integers $t_i$ ($1 \\le t_i \\le 50$). It is guaranteed that nobody is "
                   "overtaken, that is, $t_i < t_{i+1}$.",
                   "2\n1 2\n"),
     .parts = {"t_i is increasing"}, .comments = ""},
    {"but that does not excuse a clause before it",
     .text = PROSE("Count.",
                   "The first line contains $n$ ($1 \\le n \\le 9$). The next line has $n$ "
                   "integers $t_i$ ($1 \\le t_i \\le 50$). It is guaranteed that a winner exists "
                   "and nobody is overtaken, that is, $t_i < t_{i+1}$.",
                   "2\n1 2\n"),
     .parts = {"# It is guaranteed that a winner"}},
    {"rules between neighbours, and for one position",
     .text = PROSE("Count.",
                   "The first line contains $n$ ($1 \\le n \\le 9$). The next line has $a_1, "
                   "\\ldots, a_n$ ($0 \\le a_i \\le 5$, $a_i \\ne a_{i+1}$, $a_1 = 0$).",
                   "2\n0 2\n"),
     .parts = {"a_i != a_{i+1}", "if i = 1 then a_i = 0"}, .comments = ""},
    {"a number too long for any integer type",
     .text = PROSE("Count.", "The line has an integer $n$ ($1 \\le n < 10^{500}$).", "12\n"),
     .parts = {"n consists of 0-9", "1 <= |n| <= 500", "n has no leading zero",
               "if i = 1 then n_i != \"0\""},
     .comments = ""},
    {"a tree has one node more than its rows",
     .text =
         PROSE("Count.",
               "The first line has $n$ and $k$ ($1 \\le n, k \\le 9$). Each of the next $nk-1$ "
               "lines has $u_i$ and $v_i$ ($1 \\le u_i, v_i \\le nk$). The given graph is a tree.",
               "1 2\n1 2\n"),
     .parts = {"(u, v) is a tree on 1..n*k"}, .comments = ""},
    {"one decimal place",
     .text = PROSE("Count.",
                   "The line has $x$ ($30 \\le x \\le 50$). $x$ is given to one decimal place.",
                   "37.5\n"),
     .parts = {"x has 1 decimal"}, .comments = ""},
    {"an alphabet that the page does not name is not widened",
     .text = PROSE("Count.",
                   "The first line contains $n$ ($1 \\le n \\le 9$). The next line has a string "
                   "$s$ of length $n$.",
                   "3\nABA\n"),
     .parts = {"s consists of \"AB\""}, .comments = "what s is made of is taken from the samples"},
    {"a string that may have a form raises a doubt",
     .text = PROSE("Count.", "The line contains an expression $e$.", "12+3\n"),
     .parts = {"# e may have a form"}},
    {"a value without a range stays below the count",
     .text = PROSE("Count.",
                   "The first line contains $n$ ($1 \\le n \\le 9$). Each of the next $n$ lines "
                   "has an integer $p$.",
                   "3\n1\n3\n2\n"),
     .parts = {"  p <= n\n"}},
    {"a count that two values could give is a guess",
     .text = PROSE("Count.",
                   "The first line has $n$ and $m$ ($1 \\le n, m \\le 9$). The next line has the "
                   "integers $a_i$ ($1 \\le a_i \\le 5$).",
                   "2 2\n1 2\n"),
     .parts = {"# the layout is partly taken"}},
    {"a count that only one value can give is none",
     .text = PROSE("Count.",
                   "The first line has $n$ and $m$ ($1 \\le n, m \\le 9$). The next line has the "
                   "integers $a_i$ ($1 \\le a_i \\le 5$).",
                   "3 2\n1 2\n"),
     .parts = {"a_1 ... a_m"}, .comments = "", .absent = "partly"},
    {"an order that the sentence goes on to change is not enforced",
     .text = TWO_ARRAYS(", rotated at an unknown pivot", ""),
     .parts = {"# Given two sorted arrays"}, .absent = "is sorted"},
    {"the line may be named between a noun and its names",
     .text = PROSE("Count.",
                   "The input contains two positive integers in the first line: $n$ and $m$ ($1 "
                   "\\le n, m \\le 1,500$).",
                   "4 5\n"),
     .parts = {"Input\n  n m\n\nConstraints\n  1 <= n, m <= 1500\n"}, .comments = ""},
    {"a formula overrules a word",
     .text = PROSE("Count.", "The line has a positive integer $v$ ($0 \\le v \\le 9$).", "4\n"),
     .parts = {"0 <= v <= 9"}, .comments = "", .absent = "v >= 1"},
    {"a number with a length is a string of digits",
     .text = PROSE("Count.", "The line has a positive integer $a$. Its length does not exceed 500.",
                   "41\n"),
     .parts = {"a consists of 0-9", "|a| <= 500", "if i = 1 then a_i != \"0\""}, .comments = ""},
    {"a prime", .text = PROSE("Count.", LIST_OF_N "It is guaranteed that $n$ is prime.", "5\n"),
     .parts = {"n is prime"}, .comments = ""},
    {"two values in the samples do not make a range",
     .text = PROSE("Count.", LIST_OF_N "The next line has $n$ integers $w_i$, the weights.",
                   "5\n50 100 50 50 100\n"),
     .parts = {"w = 50 or w = 100"}},
    {"digits that are only 0 and 1 stay so",
     .text = PROSE("Count.", LIST_OF_N "The next line has $n$ digits.", "8\n01101001\n"),
     .parts = {"s consists of \"01\""}},
    {"a line in the same format as another has rules that were not read",
     .text = PROSE("Count.",
                   LIST_OF_N "The next line has $n$ distinct integers $a_i$ ($1 \\le a_i \\le n$). "
                             "The last line has a list in the same format.",
                   "3\n1 2 3\n3 1 2\n"),
     .parts = {"# The last line has"}},
    {"a length holds although the sentence goes on with an or",
     .text = PROSE("Count.",
                   LIST_OF_N "The next line has a string of $n+2$ characters, each either open or "
                             "shut, that is \"a\" or \"b\".",
                   "1\naba\n"),
     .parts = {"|s| = n+2"}},
    {"a picture of one row, among sentences",
     .text = PROSE("Count.",
                   "The first line contains $n$ ($1 \\le n \\le 9$). Each of the next $n$ lines "
                   "has this form.\n\n```\nid left right\n```",
                   "2\n0 1 2\n1 0 0\n"),
     .parts = {"  n\n  repeat n: id left right"}},
    {"a picture with remarks, ordinals and a block for its rows",
     .text = PROSE("Count.",
                   "```\nq (the number of queries)\n1st query\n2nd query\n:\nqth query\n```\n\nA "
                   "query looks like this.\n\n```\nx y\n```",
                   "2\n1 2\n3 4\n"),
     .parts = {"  q\n  repeat q\n    x y"}},
    {"a picture with sizes in bars, and rows from 0",
     .text = PROSE("Count.",
                   "```\n|V| |E|\ns_0 t_0\n.\n.\ns_{|E|-1} t_{|E|-1}\n```\n\n$1 \\le |V| \\le 9$, "
                   "$1 \\le |E| \\le 7$.",
                   "3 2\n0 1\n1 2\n"),
     .parts = {"V E\n  repeat E: s t", "1 <= E <= 7", "t < V"}},
    {"a picture with two subscripts run together",
     .text = PROSE("Count.", "```\nN\nx_11 x_12\nx_21 x_22\n...\nx_N1 x_N2\n```", "1\n1 2\n"),
     .parts = {"repeat N: x_1 x_2"}},
    {"commands that are words",
     .text = PROSE("Count.",
                   "The first line contains $n$ ($1 \\le n \\le 9$). The next $n$ lines have "
                   "operations given as push $k$ or pop.",
                   "2\npush 4\npop\n"),
     .parts = {"one of\n    \"push\" k\n    \"pop\""}},
    {"values with commas between them",
     .text = PROSE("Count.",
                   "The input is a sequence of pairs of integers $d$ and $t$ ($1 \\le d, t \\le "
                   "9$) which ends with \"0,0\".",
                   "5,6\n7,8\n0,0\n"),
     .parts = {"repeat until 0,0: d,t"}, .comments = ""},
    {"a line of which the page gives no shape has the samples' fields",
     .text = PROSE("Count.",
                   "The first line contains $n$ ($1 \\le n \\le 9$). The next $n$ lines describe "
                   "the players.",
                   "2\nann 5\nbob 7\n"),
     .parts = {"repeat n: x x2", "x is one of \"ann\", \"bob\"", "5 <= x2 <= 7"}},
    {"only the limits of the smallest subtask hold for all",
     .text = PROSE(
         "Count.",
         "The line has an integer $n$.\n\nThe limits for scoring 30 points are these: $1 \\le n "
         "\\le 5$.\n\nThe limits for scoring 100 points are these: $1 \\le n \\le 50$.",
         "3\n"),
     .parts = {"1 <= n <= 5\n", "# narrower than the page"}},
    {"the edges are the rows that can be a tree",
     .text = PROSE("Count.",
                   "The first line contains $n$ ($1 \\le n \\le 9$). The next $n$ lines have $a_i$ "
                   "and $b_i$ ($1 \\le a_i, b_i \\le 9$). The next $n-1$ lines have $u_i$ and "
                   "$v_i$ ($1 \\le u_i, v_i \\le n$). The given graph is a tree.",
                   "2\n1 2\n3 4\n1 2\n"),
     .parts = {"(u, v) is a tree on 1..n"}, .comments = ""},
    {"no pair is there twice, in either order",
     .text = PROSE("Count.",
                   "The first line has $n$ and $m$ ($2 \\le n \\le 9$, $1 \\le m \\le 9$). The "
                   "next $m$ lines have $u_i$ and $v_i$ ($1 \\le u_i, v_i \\le n$). It is "
                   "guaranteed that $(u_i, v_i) \\ne (v_j, u_j)$.",
                   "2 1\n1 2\n"),
     .parts = {"is a simple graph on 1..n"}, .comments = ""},
    {"a bound for one kind of row",
     .text =
         PROSE("Count.",
               "The first line contains $n$ ($1 \\le n \\le 9$). The next $n$ lines have $t_i$ and "
               "$x_i$ ($1 \\le t_i \\le 2$, $0 \\le x_i \\le 9$). If $t_i = 1$, then $x_i \\le 3$.",
               "2\n1 2\n2 8\n"),
     .parts = {"if t_i = 1 then x_i <= 3"}, .comments = ""},
    {"a total is a sum, not a bound on each value",
     .text = PROSE("Count.",
                   "The first line contains $n$ ($1 \\le n \\le 9$). The next line has $n$ "
                   "integers $c_i$ ($1 \\le c_i \\le 50$), the number of balls in a box. The total "
                   "number of balls does not exceed 60.",
                   "2\n4 5\n"),
     .parts = {"sum(c_i) <= 60"}, .comments = ""},
    {"all numbers are those that no formula bounds",
     .text = PROSE("Count.",
                   "The first line contains $n$ ($1 \\le n \\le 9$). The next line has two "
                   "integers $a$ and $b$. All numbers in the input are from 0 to 70.",
                   "2\n4 5\n"),
     .parts = {"0 <= a, b <= 70"}, .comments = ""},
    {"two points that differ",
     .text = PROSE("Count.",
                   "The line has $r_1$, $c_1$, $r_2$, $c_2$ ($1 \\le r_1, c_1, r_2, c_2 \\le 8$). "
                   "It is guaranteed that the two pawns are in different cells.",
                   "1 2 1 3\n"),
     .parts = {"r_1 != r_2 or c_1 != c_2"}, .comments = ""},
    {"a first line of which nothing is named",
     .text = PROSE("Count.",
                   "The first line of the input contains the motto. The second line contains an "
                   "integer $k$ ($0 \\le k \\le 25$).",
                   "ONWARD\n5\n"),
     .parts = {"Input\n  x\n  k\n"}},
    {"a last line that is data is no sentinel",
     .text = PROSE("Count.",
                   "The input consists of several datasets. Each dataset is a word $w$ of at most "
                   "9 lowercase letters.",
                   "ab\ncd\n"),
     .parts = {"tests until end\n    w\n"}, .comments = ""},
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

/* Each case is "==== NAME", a page, "---- " with what is written for it, and that text. */
static void check_whole_specs(void) {
    const char *at = strstr(fixture("specs/pages/cases.txt"), "==== ");
    expect_text("cases.txt", at != NULL ? "a case" : NULL, "a case");
    while (at != NULL) {
        const char *page = strchr(at, '\n') + 1;
        const char *name = keep_bytes(at, (size_t)(page - at) - 1);
        const char *expected = strstr(page, "---- ");
        at = strstr(expected, "==== ");
        Draft draft = {.name = "p"};
        page_read(keep_bytes(page, (size_t)(expected - page)), &draft);
        infer_spec(&draft);
        const char *got = "---- none\n";
        if (draft.spec != NULL) {
            got = keep_format("---- input.spec\n%s", draft.spec);
        } else if (draft.spec_draft != NULL) {
            got = keep_format("---- draft\n%s", draft.spec_draft);
        }
        expect_text(name, got,
                    at != NULL ? keep_bytes(expected, (size_t)(at - expected)) : expected);
    }
}

int main(void) {
    check_whole_specs();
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
        if (rows[i].absent != NULL) {
            expect_no_part(name, text, rows[i].absent);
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
