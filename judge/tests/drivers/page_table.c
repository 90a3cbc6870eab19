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
    {"int a;\n/*\n * Time limit: 3 s\n * Sample Input\n * *.*\n *  .\n * Sample Output\n * 4\n * "
     "Other Tasks\n */\n",
     .samples = "*.*\n .\n=>4\nOther Tasks\n|", .settings = "time-limit = 3 s",
     .remarks = {" 9: this is taken"}},
    {"/* Sample Input\n**\nSample Output\n*\n*/\n", .samples = "**\n=>*\n|"},
    {"/*\nSample Input\n*.\nSample Output\n*\n*/\n", .samples = "*.\n=>*\n|"},
    {"'''\nInput: n = 1\nOutput: 2'''\n", .samples = "n = 1\n=>2\n|"},
    {"// Examples\n// {1,\n//  2}\n// Returns: 3\nint n;\n", .samples = "{1,\n2}\n=>3\n|"},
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
    Draft draft = {.title = ""};
    const char *remarks = remarks_of(page_read(text_keep(&text), &draft));
    const char *readme = keep_format("# %s\n\n%s", draft.title, draft.statement);
    if (row.samples != NULL) {
        expect_text(name, samples_of(&draft), row.samples);
    }
    if (row.settings != NULL) {
        expect_text(name, settings_of(&draft), row.settings);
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
    for (size_t i = 0; i < COUNT(forms); i++) {
        check_page((Row){forms[i], .samples = SUM, .no_remark = "unsure"});
    }
    for (size_t i = 0; i < COUNT(rows); i++) {
        check_page(rows[i]);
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
