#!/usr/bin/env bats
# The solution that import starts with, where a page gives the signature.
# drivers/function_table.c has the stubs of each language.

load ../helpers

# starts_as LANGUAGE TEXT...: imports the file `page`; its solution holds the texts.
starts_as() {
    judge import "$1" page --language "$1"
    expect 0
    run cat "problems/$1/solution.$1"
    expect 0 "${@:2}"
    expect_no main
}

@test "a TopCoder page starts as its class" {
    cp "$ROOT/judge/tests/pages/topcoder.txt" page
    starts_as c "char* join(char** words, int wordsSize, int count) {"
    judge test problems/c/solution.c --format json
    expect_verdict WA
}

@test "a LeetCode page that was copied with its editor starts as that stub" {
    put page 'Pairs\nExample 1:\nInput: grid = [[1,2]], limit = 3\nOutput: [[1]]\nConstraints:\nCode\n1class Solution {
2public:\n3    vector<vector<int>> pairs(vector<vector<int>>& grid, long long limit) {\n4\n5    }\n6};\nSaved\n'
    starts_as c "int** pairs(int** grid, int gridSize, int* gridColSize, long long limit, int* returnSize, int** returnColumnSizes) {"
    judge test problems/c/solution.c --format json
    expect_verdict WA
}

@test "a saved page's class is found in its script, and someone's solution is left out" {
    printf '%s\n' '<html><body><p>Example 1:</p><pre><b>Input</b>' '["Tally","add"]' '[[1],[[2]]]' \
        '<b>Output</b>' '[null,3]</pre><script>{"code":"class Tally {\n    public Tally(int start) {}\n' \
        >page
    truncate -s -1 page
    printf '%s\n' '    public int add(List\u003cInteger\u003e all) { return spoiler(); }\n    int spoiler() {}\n}"}</script></body></html>' >>page
    starts_as java "public Tally(int start) {" "public int add(List<Integer> all) {"
    expect_no spoiler
    starts_as c "Tally* tallyCreate(int start) {" "int tallyAdd(Tally* obj, int* all, int allSize) {"
    judge test problems/c/solution.c --format json
    expect_verdict WA "expected 3, got 0"
}

@test "a page without a signature starts as a whole program" {
    judge import p "$ROOT/judge/tests/pages/leetcode.txt"
    grep -q main problems/p/solution.c
}
