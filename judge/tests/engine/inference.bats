#!/usr/bin/env bats
# import writes an input.spec from the page. drivers/inference_table.c has what is inferred.
# shellcheck disable=SC2016 # dollars are TeX's

load ../helpers

# page CONSTRAINTS FORMAT SAMPLE, in AtCoder's Markdown.
page() {
    mkdir -p problems
    printf '## Constraints\n\n%s\n\n## Input\n\n%s\n\n## Output\n\nPrint it.\n\n```input1\n%b```\n\n```output1\n1\n```\n' \
        "$@" >page.md
    judge import p page.md
}

@test "import writes the spec and shows it, and generate reads it" {
    mkdir problems
    judge import p "$ROOT/judge/tests/specs/pages/atcoder.html"
    expect 0 problems/p/input.spec "(u, v) is a tree on 1..N" "# The answer is unique."
    grep -qxF "  (u, v) is a tree on 1..N" problems/p/input.spec
    judge generate p --size 30
    expect 0
}

@test "only a draft is written when the samples have another layout, and none is overwritten" {
    page '- $1 \leq N \leq 5$' '> $N$' '1\n2\n'
    expect 0 "rename it to input.spec" "the samples do not end where this layout does" "1 <= N <= 5"
    [[ ! -e problems/p/input.spec ]]
    grep -qxF "  1 <= N <= 5" problems/p/input.spec.draft
    judge stress p
    expect 2 "input.spec.draft is a start"
    rm -r testdata
    put problems/p/input.spec mine
    page '- $1 \leq N \leq 5$' '> $N$' '1\n'
    expect 0
    expect_equal "$(<problems/p/input.spec)" mine
}
