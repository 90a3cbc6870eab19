#!/usr/bin/env bats
# Seeded mutations of what packages hold, under ASan and UBSan.
# shellcheck disable=SC2016 # dollars for LaTeX

load ../helpers
load ../packages

fuzz() {
    run "$ROOT/build/sanitized/package_fuzz" "$@"
    expect 0 "rounds passed"
}

# fuzz_file PATH TEXT: the YAML or XML reader, then the loader with the text in that place.
fuzz_file() {
    put sample "$2"
    fuzz "${1##*.}" sample
    FUZZ_FILE=$1 FUZZ_ROUNDS=${FUZZ_ROUNDS:-150} fuzz loader sample
    cp sample "$1"
}

@test "fuzz: the YAML files of a Kattis package" {
    kattis ''
    data secret/a/1 3
    data secret/a/2 4
    data secret/b/1 3
    fuzz_file p/problem.yaml '---\nname:\n  en: "A\\u00e9 \\\n b"\n  sv: |\n    x\n\n    y\ntype: scoring # c\nlimits: {memory: 5, output: 1}\nkeywords:\n- '"'a''b'"'\n- k: [1,\n   2]\nvalidator_flags: float_tolerance\n  1e-3\n'
    fuzz_file p/data/secret/testdata.yaml 'on_reject: break\nrange: 0 100\naccept_score: 5\ngrader_flags: min first_error\ninput_validator_flags: n=1\n'
    fuzz_file p/submissions/submissions.yaml 'accepted/{a,copy}.*:\n  score: [1, 2]\n  secret/a:\n    required: [WA, TLE]\n    message: x\n'
    rm -r p/data/secret/{testdata.yaml,1.*}
    put p/problem.yaml 'problem_format_version: 2025-09\ntype: scoring\nconstants: {n: 1}\n'
    put p/data/secret/a/test_group.yaml 'max_score: 40\n'
    fuzz_file p/data/secret/b/test_group.yaml 'max_score: 60\nscore_aggregation: sum\nrequire_pass: [secret/a]\ninput_validator_args:\n  v: ["{{n}}"]\n'
}

@test "fuzz: a Polygon package's XML" {
    put p/tests/1 ''
    put p/tests/2 ''
    fuzz_file p/problem.xml '<?xml version="1.0"?><!-- c --><problem><names><name value="&lt;&#65;"/></names>\n<judging><testset name="tests">
<time-limit>1000</time-limit><memory-limit><![CDATA[9000000]]></memory-limit><input-path-pattern>tests/%d</input-path-pattern>
<tests><test group="a" points="1"/><test group="b" cmd="g 1"/></tests><groups><group name="b" points="2" points-policy="complete-group">
<dependencies><dependency group="a"/></dependencies></group></groups></testset></judging>
<assets><solutions><solution tag="rejected"><source path="s.c"/></solution></solutions></assets></problem>\n'
}

@test "deep nesting is refused" {
    put p/problem.yaml "a: $(printf '[%.0s' {1..5000})"
    judge test p
    expect 2 "problem.yaml:1: nested more than 32 deep"
    put q/problem.xml "$(printf '<a>%.0s' {1..5000})"
    judge test q
    expect 2 "problem.xml:1: nested more than 32 deep"
}

@test "fuzz: mathematics in statements" {
    put sample 'A $\\frac{a}{b} \\le 10^{9}$ **$x$** \\input $\\input{y}$ 5%\n$$\n\\begin{cases} 1 & \\{ \\end{cases}\n$$\n'
    fuzz math sample
}
