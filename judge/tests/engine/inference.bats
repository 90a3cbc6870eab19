#!/usr/bin/env bats
# import writes an input.spec from the page.
# shellcheck disable=SC2016 # dollars are TeX's

load ../helpers

# imports PAGE LINE...: the spec of one of specs/pages/ has these lines, and import shows it.
imports() {
    mkdir -p problems
    judge import p "$ROOT/judge/tests/specs/pages/$1"
    expect 0 problems/p/input.spec "${@:2}"
    local line
    for line in "${@:2}"; do
        grep -qF -- "$line" problems/p/input.spec
    done
    judge generate p --size 30
    expect 0
}

comments() {
    sed -n 's/^  # //p' problems/p/input.spec
}

# page CONSTRAINTS FORMAT SAMPLE, in AtCoder's Markdown.
page() {
    mkdir -p problems
    printf '## Constraints\n\n%s\n\n## Input\n\n%s\n\n## Output\n\nPrint it.\n\n```input1\n%b```\n\n```output1\n1\n```\n' \
        "$@" >page.md
    judge import p page.md
}

@test "AtCoder: lists, a tree, a string and kinds of query; what cannot be kept is a comment" {
    imports atcoder.html "A_1 ... A_N" "repeat N-1: u v" "repeat Q: one of" "A is increasing" \
        "(u, v) is a tree on 1..N" 'S consists of "." "#"' "|S| = N" "1 <= x <= N" "0 <= x2 <= 10^9"
    expect_equal "$(comments)" "The answer is unique."
}

@test "a copied page's flattened powers and subscripts are read, and shown as assumed" {
    imports atcoder.txt "A_1 ... A_N" "1 <= N <= 2*10^5  # powers assumed; the page has 1 <= N <= 2*105" \
        "1 <= A_i <= 10^9"
    expect_equal "$(comments)" ""
}

@test "LeetCode: arguments from the samples, tuples and order from the story" {
    imports leetcode.txt "LeetCode input" "edges[] = [ui, vi]" "n = |nums|" "1 <= n <= 10^5" \
        "-2^31 <= nums_i <= 2^31-1" "1 <= |s| <= 100" "(ui, vi) is a tree on 0..n-1" "nums is sorted"
    expect_equal "$(comments)" ""
}

@test "Codeforces: several tests, with a bound on their sum" {
    imports codeforces.txt "tests t" "a_1 ... a_n" "repeat m: l r" "1 <= l < r <= n" "sum(n) <= 2*10^5"
    expect_equal "$(comments)" ""
}

@test "CSES: rows that one sentence announces and the next describes" {
    imports cses.txt "x_1 ... x_n" "repeat m: a b" "1 <= a, b <= n"
    expect_equal "$(comments)" ""
}

@test "TopCoder: names from the signature, and 105 is 105" {
    imports topcoder.txt "TopCoder input" "1 <= |words_i| <= 20" "words_i consists of a-z" \
        "|costs| = |words|" "0 <= costs_i <= 1000000" "1 <= count <= 105"
    expect_equal "$(comments)" ""
}

@test "a constraint that a sample breaks is a comment, and so is a bound taken from the samples" {
    page '- $1 \leq N \leq 5$' '> $N$' '7\n'
    expect 0
    expect_equal "$(comments)" $'1 <= N <= 5\nthe bounds of N are taken from the samples'
}

@test "no spec is written when the samples have another layout, and none is overwritten" {
    page '- $1 \leq N \leq 5$' '> $N$' '1\n2\n'
    expect 0
    [[ ! -e problems/p/input.spec ]]
    rm -r testdata
    put problems/p/input.spec mine
    page '- $1 \leq N \leq 5$' '> $N$' '1\n'
    expect 0
    expect_equal "$(<problems/p/input.spec)" mine
}

@test "Codeforces's header hides no layout, and a tree that only the prose names is kept" {
    printf '%s\n' 'A. Paths' 'time limit per test' '1 second' input 'standard input' output 'standard output' '' \
        'Count the leaves.' '' Input 'The first line contains one integer n (2 ≤ n ≤ 100).' '' \
        'Each of the next n-1 lines contains two integers u and v (1 ≤ u, v ≤ n) — the edges of the tree.' '' \
        Output 'Print the count.' '' Example Input 2 '1 2' Output 2 >page.txt
    judge import p page.txt
    expect 0 "repeat n-1: u v" "(u, v) is a tree on 1..n"
}

@test "both of two sorted arrays are sorted, and an order across rows stays as a comment" {
    printf '%s\n' 'Given two sorted arrays a and b, and a grid which is sorted both row-wise and column-wise, return 0.' '' \
        'Example 1:' 'Input: a = [1,2], b = [3], grid = [[1]]' 'Output: 0' '' 'Constraints:' \
        '1 <= a.length, b.length <= 9' '0 <= a[i], b[i] <= 9' >both.txt
    judge import p both.txt
    expect 0 "# Given two sorted arrays"
    sed 's/, and a grid.*column-wise//; s/, grid = .*//' both.txt >two.txt
    judge import q two.txt
    expect 0 "a is sorted" "b is sorted"
}
