#!/usr/bin/env bats
# judge import of HTML, Markdown and each site's shape; the statement; what its wording says.
# shellcheck disable=SC2016 # the pages have dollars and backticks of their own

load ../helpers
load ../importing

SUM=('2\n5 7\n' '12\n')

import_file() {
    rm -rf problems testdata
    judge import p "$1"
}

# import_page TEXT, with its backslash escapes.
import_page() {
    put page "$1"
    import_file page
}

expect_readme() {
    run cat problems/p/README.md
    expect 0 "$@"
}

# wording SENTENCE ANSWER CHECKER [TEXT...]: the checker that is chosen, or "" for none.
wording() {
    import_page "<p>$1</p><h3>Sample Input</h3><pre>1</pre><h3>Sample Output</h3><pre>$2</pre>"
    expect 0 "${@:4}"
    expect_equal "$1 => $(sed -n 's/^checker = //p' problems/p/problem.conf)" "$1 => $3"
}

@test "each form of a page gives the same sample" {
    local page
    for page in \
        "<script>var s = '<pre>9</pre>';</script><h3>Sample Input 1</h3><pre>2\n5 7</pre><h3>Sample Output 1</h3><pre>12</pre>" \
        '<table><tr><th>Sample Input 1<th>Sample Output 1<tr><td><pre>2\n5 7\n</pre><td><pre>12\n</pre></table>' \
        '<H3>Sample</H3><TABLE><TR><TH>исходные данные</TH><TH>результат</TH></TR><TR><TD><PRE>2\r\n5 7</PRE></TD><TD><PRE>12</PRE></TD></TR></TABLE>' \
        '_input: standard_\n\n_output: standard_\n## Sample Input\n```\n2\n5 7\n```\n## Sample Output\n### Sample Output #01\n```\n12\n```' \
        '<h1>Example</h1><p>Input:</p><pre>2\n5 7</pre><p>Output:</p><pre>12</pre>' \
        '<p><strong>Sample Input 0</strong></p><pre><code><span>2</span>\n5&nbsp;7</code></pre><p><b>Sample Output 0</b></p><p>12</p>' \
        '### Sample Input 1\n\n```\n2\n5 7\n```\n### Sample Output 1\n~~~text\n12\n~~~' \
        'Add.\n\n```input1\n2\n5 7\n```\n\n```output1\n12\n```\nAs in:\n```output1\n5 + 7\n```' \
        '##Example\n\n**Input:**\n\n    2\n    5 7\n\n**Output:**\n\n    12\n\n---\n' \
        '## Examples\n\n| Input | Output |\n|---|---|\n| 2<br>5 7 | `12` |\n' \
        '## Sum\n\nSample Input 1 | Sample Output 1\n---|---\n\n    2\n    5 7\n\n|\n\n    12\n' \
        'Sample\xc2\xa0Input:\xc2\xa0\n2\n5\xc2\xa07\n\xc2\xa0\nSample Output\n\xe2\x80\x8b\n12\xc2\xa0\n' \
        'Пример\n№\tINPUT.TXT\tOUTPUT.TXT\n1\t2\n5 7\t12\n' \
        'SAMPLE INPUT (file a.in):\n\n2\n5 7\n\nOUTPUT FORMAT:\n\nOne line.\n\nSAMPLE OUTPUT:\n\n12\n\nOUTPUT DETAILS:\n'; do
        import_page "$page"
        expect 0 "1 sample"
        expect_no unsure
        expect_samples "${SUM[@]}"
    done
}

@test "every character of a verbatim block counts" {
    local data='\n  a\t \n\n\nSample Output 2\nNote\n# b −1\n'
    import_page "<h3>Sample Input 1</h3><pre>\n$data&lt;&amp;lt;&#x41;<xy></pre><h3>Sample Output 1</h3><pre></pre>"
    expect_samples "$data<&lt;A<xy>\n" ''
    import_page '````input1\n'"$data"'```\n&lt;<b>\n````\n```output1\nInput: 1\n\n```'
    expect_samples "$data"'```\n&lt;<b>\n' 'Input: 1\n\n'
}

@test "a saved AtCoder page gives its English half as Markdown, with its limits and tolerance" {
    import_file "$PAGES/atcoder.html"
    expect 0 "atcoder.html:16: checker = float:1e-6, since the statement allows an error"
    expect_samples '2\n5 7\n' '6.0\n'
    expect_settings "time-limit = 3 sec;memory-limit = 1024 MiB;checker = float:1e-6"
    expect_readme '# B - Mean & More' $'## Problem Statement\n\nPrint the mean of $N$ numbers, or `-1`.' \
        $'- $1 \\leq N \\leq 100$\n- A_{i+1} < 10^9' $'## Sample Input 1\n\n```\n2\n5 7\n```'
    expect_no 平均
    expect_no Terms
    expect_no Copy
}

@test "sites in their own languages give their samples, limits and files" {
    import_file "$PAGES/codeforces.html"
    expect_samples '2\n\n5 7\n' '12\n'
    expect_settings "time-limit = 3 s;memory-limit = 64 MB;input-file = input.txt;output-file = output.txt;checker = any-answer"
    expect_readme '# C. Сумма' 'Сложите $n$ чисел.' 'Число $n$, затем'
    iconv -f UTF-8 -t CP1251 "$PAGES/acmp.html" >page
    import_file page
    expect_samples "${SUM[@]}" '' 'ноль\n'
    expect_settings "time-limit = 1 s;memory-limit = 16 MB"
    import_file "$PAGES/boj.txt"
    expect_samples "${SUM[@]}"
    expect_settings "time-limit = 2 s;memory-limit = 128 MB"
    import_file "$PAGES/luogu.md"
    expect_samples "${SUM[@]}"
    expect_settings "time-limit = 1.50 s;memory-limit = 125.00 MB"
    import_file "$PAGES/usaco.html"
    expect 0 "input-file = herd.in, as the page says"
    expect_samples "${SUM[@]}"
    expect_settings "input-file = herd.in;output-file = herd.out"
}

@test "a LeetCode page in Markdown with HTML keeps its powers and tables, but not its solutions" {
    import_file "$PAGES/leetcode.md"
    expect_samples 'nums = [1,2,3], name = "a"\n' '[1,\n3]\n' \
        '["Odd", "push", "push", "push", "get"]\n[[], [1], [2], [4], []]\n' '[1]\n'
    expect_settings "checker = any-order"
    expect_readme '# 7. Odd Ones' '- `1 <= nums.length <= 10^5`' '| `a` | a \| b |'
    expect_no remainder
    expect_no difficulty
}

@test "each row of a table is a sample, even where its <tr> is missing" {
    import_page '<table><tr><th>input<th>output<tr><td><pre>1</pre><td><pre>2</pre></tr><td>3<td>4</tr></table>'
    expect_samples '1\n' '2\n' '3\n' '4\n'
    expect_readme $'## Sample Input 2\n\n```\n3\n```\n\n## Sample Output 2\n\n```\n4\n```'
    stderr='' expect_no input
}

@test "a SPOJ sample keeps its empty lines, saved or pasted" {
    import_page '<h3>Example</h3><pre><b>Input:</b>\n1\n\n2\n\n<b>Output:</b>\nCase one\n\nyes\n\n</pre><p>Mind it.</p>'
    expect_samples '1\n\n2\n' 'Case one\n\nyes\n'
    import_page 'Example\nInput:\n1\n\n2\n\nOutput:\nCase #1:\n\nyes\nSubmit solution!\nTime limit:\t0.1s-1.5s\n'
    expect 0 "page:10: this is taken as part of the output"
    expect_samples '1\n\n2\n' 'Case #1:\n\nyes\n'
    expect_settings "time-limit = 1.5 s"
}

@test "page text right below a pasted output is left out, or pointed at" {
    local line sample='Sample Input:\n1\nSample Output:\n4\n'
    import_page "${sample}Introductory Problems\n...\nSums\n"
    expect_samples '1\n' '4\n'
    import_page "${sample}f(1)+f(2)=4.\nSCORING:\n"
    expect 0 "page:5: this is taken as page text"
    expect_samples '1\n' '4\n'
    for line in '1+3=4.' 'Other Tasks' Mathematics; do
        import_page "$sample$line\n"
        expect 0 "page:5: this is taken as part of the output"
    done
    import_page "${sample}a.b.\nYes\n"
    expect_no unsure
    expect_samples '1\n' '4\na.b.\nYes\n'
}

@test "a pasted stub is no part of the statement" {
    local stub
    for stub in 'class Solution {\npublic:\n    int twice(int n) {\n\n    }\n};' \
        'class Solution:\n    def twice(self, n: int) -> int:' 'int twice(int n) {\n\n}'; do
        import_page "Example 1:\nInput: n = 1\nOutput: 2\nConstraints:\n1 <= n <= 9\n\n$stub\n"
        expect_equal "$(tail -n 1 problems/p/README.md)" '1 <= n <= 9'
        grep -q twice problems/p/solution.*
    done
}

@test "a TopCoder example that is not made of values is pointed at" {
    import_page 'Examples\n{"say "hi""}\nReturns: 1\n{"a"}\nReturns: "a"b"\n{"\\"a"}\nReturns: 1\n'
    expect 0 "page:3: sample 1 cannot be read as values" "page:5: sample 2 cannot"
    expect_no "sample 3 cannot"
}

@test "HackerRank's column of remarks is no input" {
    import_page 'Sample Input\n\nSTDIN   Function\n-----   --------\n2       size n = 2\n5 7  →  a = [5, 7]\nSample Output\n\n12\n'
    expect 0 "page:3: the column of remarks"
    expect_samples "${SUM[@]}"
    import_page 'Sample Input\nSTDIN  Function\n5 7 9 11 13 the list\nSample Output\n12\n'
    expect 2 "page:3: this sample is left out: its data and remarks run together"
}

@test "a TopCoder page gives one signature in any view, and a double its tolerance" {
    local settings="submit-to = topcoder;topcoder-method = double Means.mean(String[] words, long count);checker = float:1e-9"
    import_file "$PAGES/topcoder.html"
    expect 0 "TopCoder's tolerance"
    expect_samples '{"a  b",\n"c"}\n2\n' '2.5\n'
    expect_settings "$settings"
    import_page 'Class: Means\nParameters: tuple (string), long integer\nReturns: float\nMethod signature: def mean(self, words, count):\nExamples\n{}\n1\nReturns: 0.0\n'
    expect_settings "$settings"
    import_page 'Class: M\nMethod signature: vector <double> f(vector<int> a)\nExamples\n{}\nReturns: {0.5}\n'
    expect_settings "submit-to = topcoder;topcoder-method = double[] M.f(int[] a);checker = values:1e-9"
}

@test "a sample that cannot be had exactly is refused with its line" {
    local row input='<h3>Sample Input 1</h3>\n' output='\n<h3>Sample Output 1</h3>\n'
    for row in \
        "$input<pre>1</pre>$output<pre>2|4: this sample is left out: its <pre> is never closed" \
        "$input<pre>&oops;</pre>$output<pre>2</pre>|2: this sample is left out: it has an unknown character" \
        "$input<pre>1</pre><pre>1</pre>$output<pre>2</pre>|2: this sample is left out: it is not one block" \
        "$input<p>1\n1</p>$output<p>2</p>|2: this sample is left out: its line breaks are not marked" \
        "$input<pre>1</pre>$output<p>It is the sum of all.</p><pre>2</pre>|4: this sample is left out: text stands" \
        '```input1\n1\n```\n```output1\n2|5: this sample is left out: its fence is never closed' \
        '```input1\n1\n```\n```output2\n2\n```|4: this sample is left out: its input and its output have different' \
        'Sample Input 1\tSample Output 1\n2\n5 7\n12|2: this sample is left out: the copied text does not show'; do
        import_page "${row%|*}"
        expect 2 "page:${row#*|}" "nothing was written"
        [[ ! -e problems ]]
    done
    import_page 'Sum\n\xcf\xf0\xe8\xec\xe5\xf0\n'
    expect 2 "page:2: this is not UTF-8"
}

@test "clear wording chooses the checker, and says so" {
    wording 'Answers within 10<sup>-5</sup> of the actual answer will be accepted.' 0.5 float:1e-5 "page:1: checker = float:1e-5"
    wording 'Any answer with an absolute or relative error below 0.0001 is accepted.' 2 float:1e-4
    wording 'Print it with an absolute error of at most 1e-7.' 0.5 float:1e-7 "names only one"
    wording '絶対誤差または相対誤差が 10⁻⁹ 以下であれば正解。' 0.5 float:1e-9
    wording 'Print the divisors in any order, one per line.' '1\n2' any-order "allows any order"
    wording 'If there is a tie, print them in any order.' '1 2' any-order:deep
    wording 'If there are several answers, print any of them.' 1 any-answer "allows several answers"
    wording 'You can print each letter in any case (upper or lower).' YES nocase
    wording 'You can output "Yes" and "No" in any case (for example, "yEs").' Yes nocase
    wording 'Return the groups in any order.' '[[1,2],[3]]' any-order "too, set checker = any-order:deep"
    wording 'Return the words in any order.' '["[","a"]' any-order
    expect_no unsure
}

@test "unclear wording keeps the strict checker, and mentions the other" {
    wording 'Print the largest score, making the moves in any order.' '1\n2' '' "set checker = any-order"
    wording 'There are T test cases. Print the pairs in any order.' '1\n2' '' "set checker = any-order"
    wording 'Print the cells in any order that keeps them sorted.' '1\n2' '' "set checker = any-order"
    wording 'The integers in the lists may be returned in any order.' '[[1,2],[3]]' '' "both free the outer list"
    wording 'You can return the indices in any order.' '[[1,2],[3]]' '' "any-order:deep"
    wording 'A call may return its answer in any order.' '[null,[1,2]]' '' "set checker = any-order"
    wording 'The numbers in each line may be printed in any order.' '1 2\n3' '' "set checker = any-order"
    wording 'The order of the output does not matter.' '[[1,2],[3]]' '' "any-order:deep"
    wording 'Return the root of any one of them.' 1 '' "set checker = any-answer"
    wording 'If there are several, return the index of any of the peaks.' 1 '' "set checker = any-answer"
    wording 'Print Yes if she wins in any case.' Yes ''
    wording 'Print it with a precision of six digits.' 0.5 '' "set checker = float:EPS"
    wording 'The error of the scales is at most 0.01 grams.' 100 ''
    wording 'The edges are given in any order. Print YES if any of them is a loop.' '1\n2' ''
    wording 'Do not print any of them twice. This is not an interactive problem.' 1 ''
}

@test "an interactive problem's dialogue stays in its README" {
    import_page '<p>This is an interactive problem.</p><h3>Sample Input</h3><pre>1</pre><h3>Sample Output</h3><pre>? 5</pre>'
    expect 0 "page:1: it is interactive, and needs an interactor"
    is_empty_folder testdata/p
    expect_readme '? 5'
}

@test "a README has no empty section, and gains the statement only while it is bare" {
    judge new p
    put page '# Sum\n## Story\n## Task\nAdd.\n## Example\n### Input\n```\n1\n```\n### Output\n```\n2\n```\n## Notes\n'
    judge import p page
    expect_equal "$(grep . problems/p/README.md | paste -sd ' ')" \
        '# Sum ## Task Add. ## Example **Input** ``` 1 ``` **Output** ``` 2 ```'
    rm -r testdata/p && echo mine >problems/p/README.md
    judge import p page
    expect 0 "README.md has text already"
    expect_equal "$(<problems/p/README.md)" mine
}

@test "a page's text stays text in the README and on the terminal" {
    import_page '<h1>&lt;b&gt;T\e[2J</h1><p>&lt;script&gt;go()&lt;/script&gt; [a](javascript:go()) {{name}} 2*3*4</p><p># no</p>
<h3>Sample Input</h3><pre>```\e]0;x\a</pre><h3>Sample Output</h3><pre>1</pre>'
    expect 0 '```\x1b]0;x\x07'
    expect_samples '```\e]0;x\a\n' '1\n'
    expect_readme '# &lt;b>T\x1b' '&lt;script>go()&lt;/script> [a]\(javascript:go()) {{name}} 2\*3\*4' '\# no' $'````\n```\\x1b'
    expect_no $'\e'
    import_page 'Is `<i>` or <object data=x> $a<b$ <script>go()</script>[ok](https://example.org)\n```input\n1\n```\n```output\n1\n```'
    expect_readme 'Is `<i>` or &lt;object data=x> $a<b$ [ok](https://example.org)'
}

@test "elements nest to any depth, and a page over the stated size is refused" {
    { printf '<div><table><tr><td><ul><li><sup>%.0s' {1..20000} && cat "$PAGES/usaco.html"; } >page
    import_file page
    expect_samples "${SUM[@]}"
    printf 'Sample Input\n%s\nSample Output\n1\n' {0..10000} >page
    import_file page
    expect 2 "over 10000 samples"
    truncate -s 17M page
    import_file page
    expect 2 "over 16 MiB"
}
