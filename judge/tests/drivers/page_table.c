/* What is read from a problem's page: samples, settings, doubts and the statement. */
#include "fixtures.h"
#include "import/page/page.h"

/* What is NULL is not checked. */
typedef struct {
    const char *text;
    const char *file;       /* of pages/, in place of `text` */
    const char *samples;    /* each as "INPUT=>ANSWER|" */
    const char *settings;   /* with ';' between them */
    const char *remarks[2]; /* parts of the lines "unsure: LINE: TEXT" and "note: LINE: TEXT" */
    const char *no_remark;
    const char *readme[3]; /* parts of "# TITLE" and the statement */
    const char *not_in_readme[2];
    const char *statement; /* all of it */
    const char *title;
} Row;

#define SUM "2\n5 7\n=>12\n|"

/* Each gives the sample SUM, and no doubt. */
static const char *const forms[] = {
    "Add.\n\n```input1|2,3\n2\n5 7\n```\n\n```output1\n12\n```\n",
    "<h2>Sample Input</h2><pre>2\n5 7</pre><h2>Output for the Sample Input</h2><pre>12</pre>",
    "## Sample Input\n\n> 2\n> 5 7\n\n## Sample Output\n\n> 12\n\n***\n",
    "## Sample Input\n\n2\\\n5 7\n\n## Sample Output\n\n12\n",
    "## Example\n\n- Input:\n  ```\n  2\n  5 7\n  ```\n- Output:\n  ```\n  12\n  ```\n",
    "<h5>サンプル1</h5><h6>入力</h6><pre>2\n5 7</pre><h6>出力</h6><pre>12</pre>",
    "Sample Input\n2\n5 7\nSample "
    "Output\n12\n\nThe\u00a0sum\u00a0of\u00a0the\u00a0two\u00a0numbers\u00a0is\u00a0twelve.\n",
    "<script>var s = '<pre>9</pre>';</script><h3>Sample Input 1</h3><pre>2\n5 7</pre><h3>Sample "
    "Output 1</h3><pre>12</pre>",
    "<table><tr><th>Sample Input 1<th>Sample Output 1<tr><td><pre>2\n5 "
    "7\n</pre><td><pre>12\n</pre></table>",
    "<H3>Sample</H3><TABLE><TR><TH>исходные данные</TH><TH>результат</TH></TR><TR><TD><PRE>2\r\n5 "
    "7</PRE></TD><TD><PRE>12</PRE></TD></TR></TABLE>",
    "_input: standard_\n\n_output: standard_\n## Sample Input\n```\n2\n5 7\n```\n## Sample "
    "Output\n### Sample Output #01\n```\n12\n```",
    "<h1>Example</h1><p>Input:</p><pre>2\n5 7</pre><p>Output:</p><pre>12</pre>",
    "<p><strong>Sample Input "
    "0</strong></p><pre><code><span>2</span>\n5&nbsp;7</code></pre><p><b>Sample Output "
    "0</b></p><p>12</p>",
    "### Sample Input 1\n\n```\n2\n5 7\n```\n### Sample Output 1\n~~~text\n12\n~~~",
    "Add.\n\n```input1\n2\n5 7\n```\n\n```output1\n12\n```\nAs in:\n```output1\n5 + 7\n```",
    "##Example\n\n**Input:**\n\n    2\n    5 7\n\n**Output:**\n\n    12\n\n---\n",
    "## Examples\n\n| Input | Output |\n|---|---|\n| 2<br>5 7 | `12` |\n",
    "## Sum\n\nSample Input 1 | Sample Output 1\n---|---\n\n    2\n    5 7\n\n|\n\n    12\n",
    "Sample\u00a0Input:\u00a0\n2\n5\u00a07\n\u00a0\nSample Output\n\u200b\n12\u00a0\n",
    "Пример\n№\tINPUT.TXT\tOUTPUT.TXT\n1\t2\n5 7\t12\n",
    "SAMPLE INPUT (file a.in):\n\n2\n5 7\n\nOUTPUT FORMAT:\n\nOne line.\n\nSAMPLE "
    "OUTPUT:\n\n12\n\nOUTPUT DETAILS:\n",

    /* A piece of a Codeforces page: as it is sent, as an editor lays it out, and as text. */
    "<div class=\"sample-test\"><div class=\"input\"><div class=\"title\">Input<div "
    "class=\"input-output-copier\">Copy</div></div><pre>"
    "<div class=\"test-example-line\">2</div><div class=\"test-example-line\">5 7</div></pre></div>"
    "<div class=\"output\"><div class=\"title\">Output</div><pre>\n12\n</pre></div></div>",
    "<p>Add.</p><div>Input</div>\n<pre>\n  <div>2</div>\n  <div>5 7</div>\n  "
    "</pre><div>Output</div><pre>12</pre>",
    "inputCopy\n2\n5 7\noutputCopy\n12\n",
    "Input\n2\n5 7\nOutput\n12\n",
    "<p>Sample Input</p><p>Copy</p><pre>2\n5 7</pre><p>Output</p><p>Copy</p><pre>12</pre>",

    /* Behind the marks of a quotation. */
    "> Sample Input\n> ```\n> 2\n> 5 7\n> ```\n> Sample Output\n> ```\n> 12\n> ```\n",
    "Add.\n\nSample Input\n>```\n>2\n>5 7\n>```\n\nSample Output\n > > ```text\n > > 12\n > > "
    "```\n",
    "> ## Sample Input\n>\n> ```\n> 2\n> 5 7\n> ```\n>\n> ## Sample Output\n>\n> ```\n> 12\n> "
    "```\n",
    "> Sample Input\n> 2\n> 5 7\n>\n> Sample Output\n> 12\n",

    /* In the comments of a source. */
    "/*\n * Add.\n *\n * Sample Input\n * 2\n * 5 7\n *\n * Sample Output\n * 12\n */\n#include "
    "<stdio.h>\n// 3\n",
    "#include <stdio.h>\n/** Sample Input\n    2\n    5 7\n    Sample Output\n    12 */\nint n;\n",
    "/* Sample Input:\n2\n5 7\n*/\n\n/*\nSample Output:\n12\n*/\n",
    "//Example\n//Input:\n//2\n//5 7\n\n//Output:\n//12\nint n;\n\n// 3\n",
    "#!/usr/bin/python3\n# Sample Input\n# 2\n# 5 7\n#\n# Sample Output\n# 12\nprint(12)\n",
    "def main():\n    \"\"\"Add.\n\n    Sample Input\n    2\n    5 7\n    Sample Output\n    12\n  "
    "  \"\"\"\n",
    "/*\n * Sample Input\n * 2\n5 7\n *\u00a0Sample Output\n *\u00a012\n */\n",
    /* These are no sources. */
    "# Sample Input\n\n```\n2\n5 7\n```\n\n# Sample Output\n\n```\n12\n```\n",
    "<h3>Sample Input</h3><pre>2\n5 7</pre><h3>Sample Output</h3><pre>12</pre><script>\n// Input: "
    "1\n// Output: 2\n</script>",
};

#define PASTED "Sample Input:\n1\nSample Output:\n4\n"
#define CASES "Sample Input\n1\nSample Output\n"
#define MEANS                                                                                      \
    "submit-to = topcoder;topcoder-method = double Means.mean(String[] words, long "               \
    "count);checker = float:1e-9"

static const Row rows[] = {
    {"This is an interactive problem.\nExample\nInput\n5\n>=\nOutput\n? 4\n", .samples = ""},
    {"```input1\n1\n```\n```input2\n2\n```\n```output1\n3\n```\n```output2\n4\n```\n",
     .samples = "1\n=>3\n|2\n=>4\n|"},
    {"## Sample Input\n\n\\-1\n\n## Sample Output\n\n\\-2\n", .samples = "-1\n=>-2\n|"},
    {"<h3>Sample Input</h3><pre>a&ntilde;o&#150;</pre><h3>Sample Output</h3><pre>1</pre>",
     .samples = "año–\n=>1\n|"},
    {"<p>A contester adds.</p><h3>Sample Input</h3><pre>1</pre><h3>Sample Output</h3><pre>1</pre>",
     .settings = ""},
    /* Sites in their own languages give their samples, limits and files. */
    {.file = "codeforces.html",
     .samples = "2\n\n5 7\n=>12\n|",
     .settings = "time-limit = 3 s;memory-limit = 64 MB;input-file = input.txt;output-file = "
                 "output.txt;checker = any-answer",
     .readme = {"# C. Сумма", "Сложите $n$ чисел.", "Число $n$, затем"}},
    {.file = "boj.txt", .samples = SUM, .settings = "time-limit = 2 s;memory-limit = 128 MB"},
    {.file = "luogu.md",
     .samples = SUM,
     .settings = "time-limit = 1.50 s;memory-limit = 125.00 MB"},
    {.file = "usaco.html",
     .samples = SUM,
     .settings = "input-file = herd.in;output-file = herd.out",
     .remarks = {"input-file = herd.in, as the page says"}},

    /* LeetCode in Markdown with HTML keeps its powers and tables, but not its solutions. */
    {.file = "leetcode.md",
     .samples =
         "nums = [1,2,3], name = \"a\"\n=>[1,\n3]\n|"
         "[\"Odd\", \"push\", \"push\", \"push\", \"get\"]\n[[], [1], [2], [4], []]\n=>[1]\n|",
     .settings = "checker = any-order",
     .readme = {"# 7. Odd Ones", "- `1 <= nums.length <= 10^5`", "| `a` | a \\| b |"},
     .not_in_readme = {"remainder", "difficulty"}},

    /* Each row of a table is a sample, even where its <tr> is missing. */
    {"<table><tr><th>input<th>output<tr><td><pre>1</pre><td><pre>2</pre></tr><td>3<td>4</tr></"
     "table>",
     .samples = "1\n=>2\n|3\n=>4\n|",
     .readme = {"## Sample Input 2\n\n```\n3\n```\n\n## Sample Output 2\n\n```\n4\n```"},
     .not_in_readme = {"input"}},

    /* A SPOJ sample keeps its empty lines, saved or pasted. */
    {"<h3>Example</h3><pre><b>Input:</b>\n1\n\n2\n\n<b>Output:</b>\nCase "
     "one\n\nyes\n\n</pre><p>Mind it.</p>",
     .samples = "1\n\n2\n=>Case one\n\nyes\n|"},
    {"Example\nInput:\n1\n\n2\n\nOutput:\nCase #1:\n\nyes\nSubmit solution!\nTime "
     "limit:\t0.1s-1.5s\n",
     .samples = "1\n\n2\n=>Case #1:\n\nyes\n|", .settings = "time-limit = 1.5 s",
     .remarks = {" 10: this is taken as part of the output"}},

    /* An empty line stays in an output only when the next label shows that more follows. */
    {"Examples\nInput\n1\nOutput\n2\n\n3\nInput\n4\nOutput\n5\n\n(2026)\n",
     .samples = "1\n=>2\n\n3\n|4\n=>5\n|",
     .remarks = {" 7: this is taken as part of the output", " 13: this is taken as page text"}},

    /* So it does between numbered cases, whatever they say, and before more data of the same sort.
     */
    {CASES "Case #1:\n4\n\nCase #2:\n5\n", .samples = "1\n=>Case #1:\n4\n\nCase #2:\n5\n|",
     .no_remark = "unsure"},
    {CASES "Set 09:\nThe frog is home at last.\n\nSet 10:\nThe frog is lost for good.\n\nSet 10: "
           "it has no way back.\n",
     .samples =
         "1\n=>Set 09:\nThe frog is home at last.\n\nSet 10:\nThe frog is lost for good.\n|"},
    {CASES "Game 1\nok\n\nGame 2\n\nGame 30 is lost.\n", .samples = "1\n=>Game 1\nok\n\nGame 2\n|"},
    {CASES "Scenario #1 4\n\nScenario #2 5\n", .samples = "1\n=>Scenario #1 4\n\nScenario #2 5\n|"},
    {CASES "Player 1 wins\n\nPlayer 2 has no move.\n", .samples = "1\n=>Player 1 wins\n|"},
    {CASES "4\n\n-0.5 7\n\nNO\n8\n\nThe sum is 4.\n\n9\n",
     .samples = "1\n=>4\n\n-0.5 7\n\nNO\n8\n|",
     .remarks = {" 6: this is taken as part of the output, although"}},
    {CASES "#.a\n\nb.#\n\nb+#\n", .samples = "1\n=>#.a\n\nb.#\n|",
     .remarks = {" 8: this is taken as page text"}},
    {CASES "4\n\n2 x 2\n", .samples = "1\n=>4\n|"},
    {CASES "a b\n\nOther Tasks\n", .samples = "1\n=>a b\n|"},

    /* A comment keeps the numbers of its lines, its grids and its limits. */
    {.file = "source.txt",
     .samples = "2\n5 7\n=>Case #1:\n5\n\nCase #2:\n7\n|",
     .readme = {"Add the numbers"},
     .not_in_readme = {"main", "include"}},
    {"int a;\n/*\n * Time limit: 3 s\n * Sample Input\n * *.*\n *  .\n * Sample Output\n * 4\n * "
     "Other Tasks\n */\n",
     .samples = "*.*\n .\n=>4\nOther Tasks\n|", .settings = "time-limit = 3 s",
     .remarks = {" 9: this is taken"}},
    {"/* Sample Input\n**\nSample Output\n*\n*/\n", .samples = "**\n=>*\n|"},
    {"/*\nSample Input\n*.\nSample Output\n*\n*/\n", .samples = "*.\n=>*\n|"},
    {"'''\nInput: n = 1\nOutput: 2'''\n", .samples = "n = 1\n=>2\n|"},
    {"// Examples\n// {1,\n//  2}\n// Returns: 3\nint n;\n", .samples = "{1,\n2}\n=>3\n|"},
    {"// Add.\nint n;\n// Input: 1\nint m;\n// Output: 2\n", .samples = ""},
    {"// Output: 2\n// Sample Input\n// 1\n// Sample Output\n// 3", .samples = "1\n=>3\n|"},
    {"// Note: so\n" CASES "// 2\n", .samples = "1\n=>// 2\n|"},
    {"Sample Input\n/*\nSample Output\n*/\n", .samples = "/*\n=>*/\n|"},
    {"# Sample Input\n\n# Sample Output\n```\nhi\n```\n", .samples = "=>hi\n|"},
    {"Input\nTwo numbers.\nOutput\nTheir sum.\n", .samples = ""},
    {"Memory limit: 1 MB\n" PASTED, .settings = "",
     .remarks = {"1: the memory limit cannot be read"}},

    /* Page text right below a pasted output is left out, or pointed at. */
    {PASTED "Introductory Problems\n...\nSums\n", .samples = "1\n=>4\n|"},
    {PASTED "f(1)+f(2)=4.\nSCORING:\n", .samples = "1\n=>4\n|",
     .remarks = {" 5: this is taken as page text"}},
    {PASTED "1+3=4.\n", .samples = "1\n=>4\n1+3=4.\n|",
     .remarks = {" 5: this is taken as part of the output"}},
    {PASTED "Other Tasks\n", .samples = "1\n=>4\nOther Tasks\n|",
     .remarks = {" 5: this is taken as part of the output"}},
    {PASTED "Mathematics\n", .samples = "1\n=>4\nMathematics\n|",
     .remarks = {" 5: this is taken as part of the output"}},
    {PASTED "a.b.\nYes\n", .samples = "1\n=>4\na.b.\nYes\n|", .no_remark = "unsure"},

    /* HackerRank's column of remarks is no input. */
    {"Sample Input\n\nSTDIN   Function\n-----   --------\n2       size n = 2\n5 7  →  a = [5, "
     "7]\nSample Output\n\n12\n",
     .samples = SUM, .remarks = {" 3: the column of remarks"}},

    /* TopCoder gives one signature in any view, and a double its tolerance. */
    {.file = "topcoder.txt",
     .samples = "{\"a\",\n\"b\"}\n2\n=>\"ab\"\n|{\"x\"}\n0\n=>\"\"\n|",
     .settings = "submit-to = topcoder;topcoder-method = String Joiner.join(String[] words, int "
                 "count);time-limit = 2.500 s;memory-limit = 128 MB"},
    {.file = "topcoder.html",
     .samples = "{\"a  b\",\n\"c\"}\n2\n=>2.5\n|",
     .settings = MEANS,
     .remarks = {"TopCoder's tolerance"}},
    {"Class: Means\nParameters: tuple (string), long integer\nReturns: float\nMethod signature: "
     "def mean(self, words, count):\nExamples\n{}\n1\nReturns: 0.0\n",
     .settings = MEANS},
    {"Class: M\nMethod signature: vector <double> f(vector<int> a)\nExamples\n{}\nReturns: {0.5}\n",
     .settings =
         "submit-to = topcoder;topcoder-method = double[] M.f(int[] a);checker = values:1e-9"},

    /* An example of TopCoder's that is not made of values is pointed at. */
    {"Examples\n{\"say \"hi\"\"}\nReturns: 1\n{\"a\"}\nReturns: \"a\"b\"\n{\"\\\"a\"}\nReturns: "
     "1\n",
     .remarks = {" 3: sample 1 cannot be read as values", " 5: sample 2 cannot"},
     .no_remark = "sample 3 cannot"},
};

#define INPUT "<h3>Sample Input 1</h3>\n"
#define OUTPUT "\n<h3>Sample Output 1</h3>\n"

#define FENCED "```input\n1\n```\n```output\n2\n```\n"
#define FENCED_SHOWN "## Sample Input\n\n```\n1\n```\n\n## Sample Output\n\n```\n2\n```\n"
#define EXAMPLE "Input: n = 1\nOutput: 2\nConstraints:\nSmall.\n\n"
#define STDIN_HEAD "Sample Input\nSTDIN     Function\n"
#define THEN_12 "Sample Output\n12\n"
#define TEN_WORDS "a1 b1 c1 d1 e1 f1 g1 h1 ii jj"

static const Row layouts[] = {
    /* Where a pasted output ends. */
    {CASES "4\nIt holds.\n", .samples = "1\n=>4\n|"},
    {CASES "4\nIt holds here\n", .samples = "1\n=>4\n|"},
    {CASES "he won\nhe won it all again\nhe won it all again and yet again now\n",
     .samples = "1\n=>he won\nhe won it all again\n|"},
    {CASES "4\n答えは四です\n", .samples = "1\n=>4\n|"},
    {CASES "4\nso 1 2 3 4 it\n", .samples = "1\n=>4\n|"},
    {CASES "4\na b c d\n", .samples = "1\n=>4\na b c d\n|"},
    {CASES "4\n2+2=f(2).\n", .samples = "1\n=>4\n|", .remarks = {" 5: this is taken as page text"}},
    {CASES "4\nx=-.\n", .samples = "1\n=>4\nx=-.\n|"},
    {CASES "ab\nx=4.\n", .samples = "1\n=>ab\nx=4.\n|"},
    {CASES "4\nProblems\n", .remarks = {" 5: this is taken as part of the output; if"}},
    {CASES "4\nPOssibles\nProblem\n", .no_remark = "unsure"},
    {CASES "Hint\n", .samples = "1\n=>Hint\n|"},
    {CASES "Note\n", .samples = "1\n=>|", .remarks = {" 3: this output is empty"}},
    {CASES "問題文\n", .samples = "1\n=>|"},
    {"## Sample Input\n1\n## Sample Output\n## So on\n", .samples = "1\n=>|"},
    {"## Sample Input\n1\n## Sample Output\n2\n## So\n", .samples = "1\n=>2\n|",
     .no_remark = "unsure"},
    {"Example\nInput:\n1\nOutput:\n2\n\n(3)\n", .samples = "1\n=>2\n\n(3)\n|",
     .remarks = {" 7: this is taken as part"}},
    {"Example\nInput\n1\nOutput\n2\n\n(3)\nNote\n", .samples = "1\n=>2\n\n(3)\n|"},
    {"Example\nInput:\n1\nOutput:\n2\n\nIt is the sum.\n", .samples = "1\n=>2\n|",
     .no_remark = "unsure"},
    {"Example\nInput:\n1\nOutput:\n[2]\n\n3\n", .samples = "1\n=>[2]\n|"},
    {"<p>Example<p>Input:<p>1<p>Output:<p>Case 1:<p>Case 2:", .samples = "1\n=>Case 1:\n|"},
    {"<table><tr><td>Sample Input<tr><td>1<tr><td>Sample Output<tr><td>2<tr><td>3</table>",
     .samples = "1\n=>2\n|", .remarks = {"taken as page text"}},
    {"Sample Input\n1\nCopy\nSample Output\n2\n", .samples = "1\n=>2\n|"},
    {"<p>Sample Input<p>1<p><img src=a><p>Sample Output<p>2", .samples = "1\n=>2\n|"},
    {"Input: 1\nOutput: 2\n3\n", .samples = "1\n=>2\n|",
     .remarks = {" 3: this is taken as page text"}},
    {"Input: 1\nOutput: 2\n3 is not it at all\nInput: 1\nOutput: 2\n\n3\n", .no_remark = "unsure"},
    {"Input: 1\nOutput: 2 Explanation: so\n", .samples = "1\n=>2\n|"},
    {"Input: a\n\nb = 1\nOutput: 2\n", .samples = "a\n\nb = 1\n=>2\n|"},
    {"<p>Input: a = 1,\nb = 2<p>c = 3<p>Output: 2", .samples = "a = 1, b = 2\nc = 3\n=>2\n|"},
    {"<p>Input: a = 1,<p>b = 2,\nc = 3<pre>d = 4</pre><p>Output: 2",
     .samples = "a = 1,\nb = 2, c = 3\nd = 4\n=>2\n|"},
    {"<p>Input: a = 1,<pre>&oops;</pre><p>Output: 2", .samples = ""},
    {"## Sample Input\n1\n\n2\n3\n## Sample Output\n4\n", .samples = "1\n\n2\n3\n=>4\n|"},
    {"## Sample Input\n1\n\n2\n## Sample Output\n4\n", .samples = "",
     .remarks = {"it has no fence"}},
    {"```input\n[−1]\n```\n```output\n−1\n```\n", .samples = "[−1]\n=>−1\n|"},
    {"<pre>Input:\n[−1]\nOutput:\n−1\n</pre>", .samples = "[-1]\n=>−1\n|"},

    /* Which labels belong to samples. */
    {"Add.\nInput: standard input\nOutput: a.out\nInput: stdin\nOutput: a.txt\nInput: "
     "a.in\nOutput: one line with the sum\n",
     .samples = ""},
    {"Add.\nInput: one two three\nOutput: 1\n", .samples = "one two three\n=>1\n|"},
    {"Add.\nInput 0\n1\nOutput 0\n2\n", .samples = "1\n=>2\n|"},
    {"Add.\nExample\nSo.\nInput\nA line with two numbers.\nOutput\nA line with their "
     "sum.\nExample\nInput\nthe frog is at home\nOutput\n2\n",
     .samples = "the frog is at home\n=>2\n|", .no_remark = "unsure"},
    {"Sample Input 0\n1\nSample Output 1\n2\n", .samples = ""},
    {"Sample Input 1\n1\nSample Output 0\n2\n", .samples = ""},
    {"Sample Input 1\n1\nSample Output\n2\nSample Input\n3\nSample Output 2\n4\n",
     .samples = "1\n=>2\n|3\n=>4\n|"},
    {"Sample Input 0\n1\nSample Input 1\n2\nSample Output 0\n3\nSample Output 1\n4\n",
     .samples = "1\n=>3\n|2\n=>4\n|"},
    {"Sample Input 1\n1\nSample Input 2\n2\nSample Output 2\n4\n", .samples = "2\n=>4\n|",
     .remarks = {" 1: an input without an output"}},
    {"Sample Input 1\n1\nSample Input 3\n2\nSample Output 3\n4\nSample Input\n",
     .samples = "2\n=>4\n|", .remarks = {" 1: an input without", " 7: an input without"}},
    {"<p>Sample Input<p>Sample Output<pre>1</pre><pre>2</pre>", .samples = "1\n=>2\n|"},
    {"<p>Sample Input<p>The first is this one:<pre>1</pre><p>Sample Output<pre>2</pre>",
     .samples = "1\n=>2\n|"},
    {"<p>Sample Input<p>Copy<pre>Input: 1</pre><p>Sample Output<pre>2</pre>",
     .samples = "Input: 1\n=>2\n|"},
    {"<p>Sample Input<pre>1\nSample Output\n2</pre>", .samples = "1\n=>2\n|"},
    {"<pre>Sample Input\n1</pre>\n<pre>\n\nSample Output\n2\nSample Output\n</pre>",
     .samples = "1\n=>2\n|", .remarks = {" 7: an output without"}},
    {FENCED "## Solution\n" FENCED, .samples = "1\n=>2\n|", .statement = FENCED_SHOWN},
    {"<div class=md>Hi</div><p>Sample Input<p>1<p>Sample Output<p>2", .samples = "1\n=>2\n|"},

    /* Tables, saved and pasted. */
    {"<table><tr><th>№<th>Input<th>Output<tr><td>1<td>5<td>6<tr><td>2<td><td>7<tr><td>3<td><td><tr>"
     "<th><th>Input<th>Output<tr><td><td>8<td>9</table>",
     .samples = "5\n=>6\n|=>7\n|8\n=>9\n|", .not_in_readme = {"\n1\n", "| Input"}},
    {"Input | Output\n---|---\n\n```\n1\n```\n|\n```\n2\n```\n", .samples = "1\n=>2\n|",
     .not_in_readme = {"|"}},
    {"Add.\n\nInput | Output\n---|---\n\n```\n1\n```\n", .samples = "",
     .remarks = {" 3: these labels have no sample"}},
    {"Add.\nInput\tOutput\n```\n1\n```\n```\n2\n```\n", .samples = "1\n=>2\n|"},
    {"Add.\nInput\tOutput\n", .remarks = {" 2: these labels have no sample"}},
    {"Add.\nInput\tOutput\n5\n6\n", .samples = "5\n=>6\n|", .no_remark = "unsure"},
    {"Add.\nInput\tOutput\n5\t\t6\n", .samples = "5\n=>6\n|"},
    {"Add.\nInput\tOutput\n5\t6\t7\n", .samples = ""},
    {"Add.\nInput\tOutput\n5\n", .samples = ""},
    {"#\tInput\tOutput\n1\t5\t6\n2\t7\n3\t8\n9\n3\t1\t2\n",
     .samples = "5\n=>6\n|7\n3\n=>8\n9\n|1\n=>2\n|", .no_remark = "unsure"},

    /* Remarks beside an input. */
    {STDIN_HEAD
     "1\tn\n2     n\n1 2 3 4 5 6 7 8\nabcdefghij\nabcdefghi n = 1\n          so\n" THEN_12,
     .samples = "1\n2\n1 2 3 4 5 6 7 8\nabcdefghij\nabcdefghi\n=>12\n|"},
    {STDIN_HEAD "-----\n--\n\n1\n" THEN_12, .samples = "--\n\n1\n=>12\n|"},
    {STDIN_HEAD "2    n\n" THEN_12, .samples = ""},
    {STDIN_HEAD "abcdefghijk = 1\n" THEN_12, .samples = ""},
    {STDIN_HEAD "abcdefghi the n\n" THEN_12, .samples = ""},
    {"Sample Input\nSTDIN\n1  n\n" THEN_12, .samples = "STDIN\n1  n\n=>12\n|"},

    /* Where the statement ends. */
    {"Submit\nAdd.\n" CASES "2\nLanguage\n" CASES "3\nNote\nSo.\nSubmit\nMenu\n",
     .readme = {"Submit  \nAdd.", "Language", "So."}, .not_in_readme = {"Menu"}},
    {EXAMPLE "int f(int n){\n", .not_in_readme = {"int f"}},
    {EXAMPLE "/**\n", .not_in_readme = {"/"}},
    {EXAMPLE "# Definition for a node\n", .not_in_readme = {"node"}},
    {EXAMPLE "class Tally:\n", .not_in_readme = {"Tally"}},
    {EXAMPLE "class of two\nSuch as:\n", .readme = {"class of two", "Such as:"}},
    {"Input: [1]\nOutput: 2\n\nint f() {\n", .not_in_readme = {"int f"}},
    {"Input: 1\nOutput: 2\n\nint f() {\n", .readme = {"int f"}},
    {"int f() {\n" EXAMPLE, .readme = {"int f"}},

    /* The title, and the statement as Markdown. */
    {"> # Sum\n>\n> ### Input\n> - a\n\n>b\n", .title = "Sum",
     .statement = "## Input\n\n- a\n\nb\n"},
    {"Add.\n\n> ### Input\n> a\n", .statement = "Add.\n\n## Input\n\n> a\n"},
    {"<p>H &times W&divide; 2, ?a&copy=1 &pi x", .statement = "H × W÷ 2, ?a&copy=1 &pi x\n"},
    {"This is an interactive problem.\n", .remarks = {"'judge new p --part interactor'"}},
    {"Home\nA. Sum\nTime limit: 1 s\n" FENCED, .title = "A. Sum", .not_in_readme = {"Home"}},
    {"### [Sum](https://example.org)\nAdd.\n" FENCED, .title = "Sum",
     .statement = "Add.\n\n" FENCED_SHOWN},
    {"#### Sum\n# Later\n" FENCED, .title = ""},
    {"Home\n## Sum\n" FENCED, .title = ""},
    {TEN_WORDS " kk ll\n# Sum\n" FENCED, .title = "Sum"},
    {TEN_WORDS " kk ll mm nn\n# Sum\n" FENCED, .title = ""},
    {"Example\n# Sum\n" FENCED, .title = ""},
    {"# Constraints\n" FENCED, .title = ""},
    {"<html><title>Sum</title><p>Let \\(n\\) be<br>*so*<ul><li>a<li>b</ul>", .title = "Sum",
     .statement = "Let $n$ be  \n\\*so\\*\n\n- a\n- b\n"},
    {"Let \\(n\\) be\n*so*\n\n```input0\n1\n```\n",
     .statement = "Let \\(n\\) be\n*so*\n\n## Sample Input 0\n\n```\n1\n```\n"},
    {"input\nConstraints:\n1 2\n3 4\nNote: a\n\nSo.\n",
     .statement = "input\n\n## Constraints:\n\n```\n1 2\n3 4\n```\n\nNote: a\n\nSo.\n"},
    {"Example\nInput\n1\n\nab cd\nOutput\n2\nNote\nSo.\n",
     .statement = "## Example\n\n**Input**\n\n```\n1\n\nab "
                  "cd\n```\n\n**Output**\n\n```\n2\n```\n\n## Note\n\nSo.\n"},
    {"<table><tr><td>a<td><td>c<tr><td>d|<tr><td><td>e</table><p>So.",
     .statement = "| a |  | c |\n|---|---|---|\n| d\\| |\n|  | e |\n\nSo.\n"},
    {"<table><tr><td>a<td>b</table>", .statement = "a\n\nb\n"},
    {"<table><tr><td>a<tr><td>b</table>", .statement = "a\n\nb\n"},
    {"<table><tr><td>a<td>b<p>c<tr><td>d<td>e</table>", .statement = "a\n\nb\n\nc\n\nd\n\ne\n"},
    {"<table><tr><td>-<td>b<tr><td><pre>c</pre></table><p>-",
     .statement = "b\n\n```\nc\n```\n\n\\-\n"},

    /* Limits and files. */
    {"Time limit (s): 2,5\nMemory limit: 64 MB\n",
     .settings = "time-limit = 2.5 s;memory-limit = 64 MB"},
    {"Time limit (all) 3 s\n", .settings = "time-limit = 3 s"},
    {"Time limit: 1000/1000 ms\nMemory limit: 64/32 MB\n",
     .settings = "time-limit = 1000 ms;memory-limit = 64 MB"},
    {"Time limit: 1,000,000 ms\n", .settings = ""},
    {"Add.\n\nTime limit: 2\n", .settings = "", .remarks = {" 3: the time limit cannot be read"}},
    {"The time limit is tight. 2 s go by.\n", .settings = ""},
    {"The time limit of the race for all the frogs: 2 s\n", .settings = ""},
    {CASES "2\nSubmit\nTime limit: none\n", .no_remark = "unsure"},
    {"Input file: a-b_1.in.\nOutput file: \"b.out\"\n",
     .settings = "input-file = a-b_1.in;output-file = b.out"},
    {"Input file: a.in or standard input\nOutput file: .out\nВвод a.in или консоль\nВывод a.c\n",
     .settings = ""},

    {"Time limit: 1000/3000 ms\n",
     .settings = "time-limit = 1000 ms;time-limit.java = 3000 ms;time-limit.python = 3000 ms"},
    {"Memory limit: 64/32 MB\n", .settings = "memory-limit = 64 MB"},
    {"Time limit of the race for a fog: 2 s\n", .settings = "time-limit = 2 s"},

    /* A sentence goes on over a line break, but not over an empty line, a label or a bullet. */
    {"So.\nPrint them\nin any order.\n" CASES "1 2\n", .settings = "checker = any-order:deep"},
    {"Print them\n\nin any order.\n" CASES "1 2\n", .settings = ""},
    {"Output\nin any order.\n" CASES "1 2\n", .settings = ""},
    {"Print them\n- in any order.\n" CASES "1 2\n", .settings = ""},

    /* Labels and headings. */
    {"Sample Input: 1\nSample Output: 2\n", .samples = "1\n=>2\n|"},
    {"Sample Input: 1\n5\nSample Output: 1\n6\n", .samples = "5\n=>6\n|"},
    {"Sample Input: 1\n5\nSample Output: 1\n", .samples = "1\n5\n=>1\n|"},
    {"Sample Input: 1\nSample Output: 1\nSo.\n", .samples = "1\n=>1\n|"},
    {"Sample Input: 1\n5\nSample Output: 2\nSo.\n", .samples = "1\n5\n=>2\n|"},
    {"- **Sample Input**\n1\n- **Sample Output**\n2\n", .samples = "1\n=>2\n|"},
    {CASES "2\nCopyright 2020\n", .samples = "1\n=>2\n|", .no_remark = "unsure"},
    {CASES "2\nTasked\n", .samples = "1\n=>2\nTasked\n|"},
    {"[English version](a)\nAdd.\n", .statement = "Add.\n"},
    {"<table><tr><td>a<td><pre>b</pre><tr><td>c<td>d</table>",
     .statement = "a\n\n```\nb\n```\n\nc\n\nd\n"},
    {"<table><tr><td>a<td>b<tr><td>c</table>", .statement = "| a | b |\n|---|---|\n| c |\n"},
    {"Sum\nTime limit: 1 s\n", .title = "Sum"},

    /* TopCoder's examples. */
    {"Class: A\nMethod signature: int f(int a, int b)\nExamples\n1\n2\nReturns:\n3\n",
     .samples = "1\n2\n=>3\n|", .no_remark = "unsure"},
    {"Class: A\nMethod signature: int f(int a)\nExamples\n1, 2\nReturns: 3\n",
     .remarks = {" 5: sample 1 cannot be read"}},
    {"Examples\n1\n2\nReturns: 3\n4\nReturns:\n", .samples = "1\n2\n=>3\n|",
     .no_remark = "cannot be read as values"},
    {"Examples\n1\nReturns:\n2\n3\nReturns: 4\n", .samples = "1\n=>2\n|3\n=>4\n|"},
    {"Examples\n007\nReturns: 3\n", .remarks = {" 3: sample 1 cannot be read"}},
    {"Class:\n\n- A\nMethod signature: int f(int a, long long[] "
     "b)\nExamples\n7\nSo.\n1\n\n{2,\n3}\nReturns:\n\n{4,\n5}\n6\nReturns: 7\n",
     .samples = "1\n{2,\n3}\n=>{4,\n5}\n|", .title = "A",
     .remarks = {" 17: this example's arguments"}},
    {"Examples\nSo.\nReturns: 1\n2}\nReturns: 1\n3\nReturns:\nSo.\n\"a\" is\n-4.5\nReturns: 5\n",
     .samples = "-4.5\n=>5\n|"},
};

/* Samples that cannot be had exactly. */
static const struct {
    const char *text;
    int line;
    const char *reason;
} refusals[] = {
    {INPUT "<pre>1</pre>" OUTPUT "<pre>2", 4, "its <pre> is never closed"},
    {INPUT "<pre>&oops;</pre>" OUTPUT "<pre>2</pre>", 2, "it has an unknown character"},
    {INPUT "<pre>1</pre><pre>1</pre>" OUTPUT "<pre>2</pre>", 2, "it is not one block"},
    {INPUT "<p>1\n1</p>" OUTPUT "<p>2</p>", 2, "its line breaks are not marked"},
    {INPUT "<pre>1</pre>" OUTPUT "<p>It is the sum of all.</p><pre>2</pre>", 4, "text stands"},
    {"```input1\n1\n```\n```output1\n2", 5, "its fence is never closed"},
    {"```input1\n1\n```\n```output2\n2\n```", 4, "its input and its output have different"},
    {"Sample Input 1\tSample Output 1\n2\n5 7\n12", 2, "the copied text does not show"},
    {"Sample Input\nSTDIN  Function\n5 7 9 11 13 the list\nSample Output\n12\n", 3,
     "its data and remarks run together"},
};

/* Clear wording chooses the checker. Unclear wording keeps the strict one, and names the other. */
static const struct {
    const char *sentence;
    const char *answer;  /* of the sample */
    const char *checker; /* NULL for none */
    const char *remark;  /* a part of one; NULL if there must be no doubt */
} wordings[] = {
    {"Answers within 10<sup>-5</sup> of the actual answer will be accepted.", "0.5", "float:1e-5",
     "1: checker = float:1e-5"},
    {"Any answer with an absolute or relative error below 0.0001 is accepted.", "2", "float:1e-4",
     ""},
    {"Print it with an absolute error of at most 1e-7.", "0.5", "float:1e-7", "names only one"},
    {"絶対誤差または相対誤差が 10⁻⁹ 以下であれば正解。", "0.5", "float:1e-9", ""},
    {"Print the divisors in any order, one per line.", "1\n2", "any-order", "allows any order"},
    {"If there is a tie, print them in any order.", "1 2", "any-order:deep", ""},
    {"If there are several answers, print any of them.", "1", "any-answer",
     "allows several answers"},
    {"You can print each letter in any case (upper or lower).", "YES", "nocase", ""},
    {"You can output \"Yes\" and \"No\" in any case (for example, \"yEs\").", "Yes", "nocase", ""},
    {"Return the groups in any order.", "[[1,2],[3]]", "any-order",
     "too, set checker = any-order:deep"},
    {"Return the words in any order.", "[\"[\",\"a\"]", "any-order", NULL},
    {"Print the largest score, making the moves in any order.", "1\n2", NULL,
     "set checker = any-order"},
    {"There are T test cases. Print the pairs in any order.", "1\n2", NULL,
     "set checker = any-order"},
    {"Print the cells in any order that keeps them sorted.", "1\n2", NULL,
     "set checker = any-order"},
    {"The integers in the lists may be returned in any order.", "[[1,2],[3]]", NULL,
     "both free the outer list"},
    {"You can return the indices in any order.", "[[1,2],[3]]", NULL, "any-order:deep"},
    {"A call may return its answer in any order.", "[null,[1,2]]", NULL, "set checker = any-order"},
    {"The numbers in each line may be printed in any order.", "1 2\n3", NULL,
     "set checker = any-order"},
    {"The order of the output does not matter.", "[[1,2],[3]]", NULL, "any-order:deep"},
    {"Return the root of any one of them.", "1", NULL, "set checker = any-answer"},
    {"If there are several, return the index of any of the peaks.", "1", NULL,
     "set checker = any-answer"},
    {"If it is possible, show one such order. Otherwise, print -1.", "1 2", "any-answer:-1", ""},
    {"Find a pair (A, B) that satisfies both conditions.", "1 2", NULL, "set checker = any-answer"},
    {"We will show one way to reach the goal.", "Yes", NULL, ""},
    {"Find a string that satisfies this, lexicographically first.", "ab", NULL, ""},
    {"Print Yes if she wins in any case.", "Yes", NULL, ""},
    {"Print it with a precision of six digits.", "0.5", NULL, "set checker = float:EPS"},
    {"The error of the scales is at most 0.01 grams.", "100", NULL, ""},
    {"The edges are given in any order. Print YES if any of them is a loop.", "1\n2", NULL, ""},
    {"Print it. Any order is fine.", "1\n2", NULL, NULL},
    {"Print it。Any order is fine.", "1\n2", NULL, NULL},
    {"Print 1, 2, ... in any order.", "1\n2", "any-order", NULL},
    {"Print any. So.", "1", "any-answer", NULL},
    {"The absolute error is at most 10-610-6.", "0.5", "float:1e-6", ""},
    {"The absolute error is at most 10^{-10}.", "0.5", "float:1e-10", ""},
    {"The absolute error is at most 10^-18.", "0.5", "float:1e-18", ""},
    {"The absolute error is at most 10^-19.", "0.5", NULL, "float:EPS"},
    {"The absolute error is at most 0.025.", "0.5", "float:0.025", ""},
    {"The absolute error is 1e-3. The absolute error is 1e-5. The absolute error is 1e-4.", "0.5",
     "float:1e-5", ""},
    {"The absolute error is not allowed to be 1e-3. The absolute error is 1e-2. The absolute error "
     "is exactly 1e-4.",
     "[0.5]", "values:1e-2", ""},
    {"Any answer within 1e-6 will be accepted.", "0.5", "float:1e-6", NULL},
    {"Print any of them. An absolute error of 1e-6 is allowed.", "0.5", "any-answer",
     "set checker = float:1e-6"},
    {"Print them in any order. 2 1 is also accepted.", "1\n2", "any-order", NULL},
    {"Print them in any order. You can print Yes in any case.", "a\nb", "any-order",
     "set checker = nocase"},
    {"Print any of them. Print -1 and 2. It is -1 if so.", "1", "any-answer", ""},
    {"Print any of them. If none, print -1. If lost, print \"Impossible\".", "Impossible",
     "any-answer:Impossible", ""},
    {"Print any of them. If none, print -1. If lost, print \"Impossible\".", "1", "any-answer:-1",
     ""},
    {"Print any of them. If none, print -1. If lost, print \"Impossible\".", "-1\nImpossible",
     "any-answer:-1", ""},
    {"Do not print any of them twice. This is not an interactive problem.", "1", NULL, ""},
};

/* What `add` makes of a text. */
static const char *const examples[][2] = {
    {"Input: nums = [1,2]\nOutput: 3\n", "nums = [1,2]\n=>3\n|"},
    {"\nExample 1:\n\nINPUT: nums = [1,2]\noutput: 3\nExplanation: 1 + 2.\nSo.\n",
     "nums = [1,2]\n=>3\n|"},
    {"**Input:** nums = [1,2]\n\n**Output:** 3\n", "nums = [1,2]\n=>3\n|"},
    {"> Input:\n> ```\n> 1\n> ```\n> Expected Output:\n> ```\n> 2\n> ```\n", "1\n=>2\n|"},
    {"Input\nthe quick brown fox jumps\nOutput\n5\n\nIt has five words in "
     "all.\nsubmit\nCopyright\nNote\nSo.\n",
     "the quick brown fox jumps\n=>5\n\nIt has five words in all.\nsubmit\nCopyright\n|"},
    {"Input\n1\nOutput\n2\nConstraints\n3\n", "1\n=>2\n|"},
    {"Input\tOutput\n1\t2\n", "1\n=>2\n|"},
    {"2\nInput: 1\nOutput: 3\n", ""},
    {"Input: 1\n", ""},
};

static const char *samples_of(const Draft *draft) {
    Text text = {0};
    for (size_t i = 0; i < draft->sample_count; i++) {
        text_printf(&text, "%s=>%s|", draft->samples[i].input, draft->samples[i].answer);
    }
    return text_keep(&text);
}

static const char *settings_of(const Draft *draft) {
    Strings lines = {0};
    for (size_t i = 0; i < draft->fact_count; i++) {
        strings_add(&lines, keep_format("%s = %s", draft->facts[i].key, draft->facts[i].value));
    }
    return joined(lines, ";");
}

static const char *remarks_of(Page page) {
    Text text = {0};
    for (size_t i = 0; i < page.doubts.count; i++) {
        text_printf(&text, "unsure: %s\n", page.doubts.items[i]);
    }
    for (size_t i = 0; i < page.notes.count; i++) {
        text_printf(&text, "note: %s\n", page.notes.items[i]);
    }
    return text_keep(&text);
}

static Draft check_page(Row row) {
    const char *name = row.file != NULL ? row.file : row.text;
    Text text = {0};
    text_put(&text, row.file != NULL ? fixture(path_join("pages", row.file)) : row.text);
    expect_text(name, clean_text(&text, "page"), NULL);
    Draft draft = {.name = "p", .title = ""};
    const char *remarks = remarks_of(page_read(text_keep(&text), &draft));
    const char *readme = keep_format("# %s\n\n%s", draft.title, draft.statement);
    if (row.samples != NULL) {
        expect_text(name, samples_of(&draft), row.samples);
    }
    if (row.settings != NULL) {
        expect_text(name, settings_of(&draft), row.settings);
    }
    if (row.statement != NULL) {
        expect_text(name, draft.statement, row.statement);
    }
    if (row.title != NULL) {
        expect_text(name, draft.title, row.title);
    }
    for (size_t i = 0; i < COUNT(row.remarks) && row.remarks[i] != NULL; i++) {
        expect_part(name, remarks, row.remarks[i]);
    }
    if (row.no_remark != NULL) {
        expect_no_part(name, remarks, row.no_remark);
    }
    for (size_t i = 0; i < COUNT(row.readme) && row.readme[i] != NULL; i++) {
        expect_part(name, readme, row.readme[i]);
    }
    for (size_t i = 0; i < COUNT(row.not_in_readme) && row.not_in_readme[i] != NULL; i++) {
        expect_no_part(name, readme, row.not_in_readme[i]);
    }
    return draft;
}

int main(void) {
    expect_text("languages", languages_load(), NULL);
    for (size_t i = 0; i < COUNT(forms); i++) {
        check_page((Row){forms[i], .samples = SUM, .no_remark = "unsure"});
    }
    for (size_t i = 0; i < COUNT(rows); i++) {
        check_page(rows[i]);
    }
    for (size_t i = 0; i < COUNT(layouts); i++) {
        check_page(layouts[i]);
    }
    for (size_t i = 0; i < COUNT(refusals); i++) {
        const char *doubt = keep_format("unsure: %d: this sample is left out: %s", refusals[i].line,
                                        refusals[i].reason);
        check_page((Row){refusals[i].text, .samples = "", .remarks = {doubt}});
    }
    for (size_t i = 0; i < COUNT(wordings); i++) {
        const char *text = keep_format(
            "<p>%s</p><h3>Sample Input</h3><pre>1</pre><h3>Sample Output</h3><pre>%s</pre>",
            wordings[i].sentence, wordings[i].answer);
        const Draft draft =
            check_page((Row){text, .samples = keep_format("1\n=>%s\n|", wordings[i].answer),
                             .remarks = {wordings[i].remark},
                             .no_remark = wordings[i].remark == NULL ? "unsure" : NULL});
        expect_text(wordings[i].sentence, draft_fact(&draft, "checker"), wordings[i].checker);
    }
    for (size_t i = 0; i < COUNT(examples); i++) {
        Draft draft = {0};
        page_read_examples(examples[i][0], &draft);
        expect_text(examples[i][0], samples_of(&draft), examples[i][1]);
    }
    return table_status();
}
