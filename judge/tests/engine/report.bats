#!/usr/bin/env bats
# What the judge prints, and its command line.

load ../helpers

make_set() {
    local name
    for name in alpha beta; do
        mkdir -p "problems/$name"
        ln -s "$PROGRAMS/copy.c" "problems/$name/solution.c"
        put "testdata/$name/one.in" '1\n' && put "testdata/$name/one.out" '1\n'
        put "testdata/$name/two.in" '2\n' && put "testdata/$name/two.out" '2\n'
    done
}

@test "all well: a line for each problem with its figures and limits, and a total" {
    make_set
    put problems/beta/problem.conf 'time-limit = 500ms\nmemory-limit = 65000K\n'
    cd testdata/alpha
    judge test
    expect 0
    expect_equal "${#lines[@]}" 3
    [[ ${lines[0]} =~ ^AC\ +alpha\ +2/2\ passed\ .*\ ms\ of\ 2\ s\ .*iB\ of\ 256\ MiB$ ]]
    [[ ${lines[1]} == *"of 500 ms"*"of 65000 KiB" ]]
    expect_equal "${lines[2]}" "total: 4/4 cases passed in 2 problems"
}

@test "one problem, or -v, gives a line for each case; --case picks among them" {
    make_set
    judge test alpha
    expect 0 "  AC  one" "  AC  two"
    judge test -v
    expect_equal "$(grep -c '^  AC' <<<"$output")" 4
    judge test alpha --case 't*'
    expect 0 "1/1 passed"
    judge test alpha --case three
    expect 2 "no case matches 'three'"
}

@test "a failure shows the input, the line and token, a diff, stderr and how to run it again" {
    put_script solve 'echo thinking >&2; seq 20 | sed "s/^15$/15 x/"'
    add_case big 'the input\n' "$(seq 20 | sed 's/^15$/15 y/')\n"
    judge test solve
    expect 1 'line 15, token 2: expected "y", got "x"' "the input" "--- expected" "+++ output" \
        "@@ -13,5 +13,5 @@" "-15 y" "+15 x" thinking "test solve --case big"
}

@test "the diff blames no line that is right, and has no header for an answer of one line" {
    add_case 1 'a\nb\nc\nd\ne\n\nf\n' 'a\nb\nc\nd\ne\n'
    put_script copy cat
    judge test copy --format json
    expect_equal "$(field diff)" '--- expected\n+++ output\n@@ -4,2 +4,4 @@\n d\n e\n+\n+f\n'
    add_case 1 '5\n' '6\n'
    judge test copy
    expect 1 $'(- expected, + output):\n        -6\n        +5\n'
    expect_no @@
}

@test "long text is cut, and the difference stays in view" {
    local long
    long=$(seq -s ' ' 5000)
    add_case 1 "$long\n$(seq 3000)\n" "${long/ 4000 / wanted }\n"
    judge test "$PROGRAMS/copy.c" --tests tests
    expect 1 'line 1, token 4000: expected "wanted", got "4000"' "3999 wanted 4001" "more bytes"
    expect_between "${#output}" 1 2500
}

@test "missing and extra output are told apart" {
    add_case 1 '1\n' '1\n2\n'
    add_case 2 '1\n2\n' '1\n'
    judge test "$PROGRAMS/copy.c" --tests tests
    expect 1 'expected "2", got the end of the output' 'expected the end of the output, got "2"'
}

@test "a problem's verdict is its first failing case's, and a broken problem stops no other" {
    make_set
    put testdata/alpha/one.out ' 1\n'
    put testdata/alpha/two.out '3\n'
    judge test --format json
    expect 1 '{"name": "alpha", "verdict": "PE"' '{"name": "beta", "verdict": "AC"'
    mkdir problems/empty
    judge test
    expect 2 "JE  empty" "AC  beta"
}

@test "control bytes and invalid UTF-8 are shown escaped" {
    add_case 1 'binary\n' 'ok\n'
    judge test "$PROGRAMS/output.c" --tests tests
    expect 1 WA '\x1b[31m\x00\xff\xc3"\\u009b#'
    expect_equal "$(grep -av 'run it again' <<<"$output" | LC_ALL=C tr -d ' -~\n')" ""
}

@test "JSON is one valid document with the documented fields, whatever was printed" {
    needs python3
    add_case $'odd "name"\t\xff' 'binary\n' 'ok\n'
    try output.c debug
    expect 1
    python3 -c '
import json, sys
problem, = json.loads(sys.stdin.buffer.read().decode("utf-8"))["problems"]
good, bad = problem["cases"]
assert list(good) == ["name", "verdict", "cpu_ms", "wall_ms", "memory_kib", "message"], good
assert (problem["verdict"], good["verdict"], bad["verdict"]) == ("WA", "AC", "WA")
assert bad["stderr"].startswith("\x1b[31m\0")' <<<"$output"
}

@test "TAP has a test for each case, and no name can pass for a directive" {
    add_case $'a # SKIP\nok 9' 'binary\n' 'ok\n'
    add_case b 'debug\n' 'ok\n'
    add_case c 'debug\n'
    judge test "$PROGRAMS/output.c" --tests tests --format tap
    expect 1 "  verdict: WA"
    expect_equal "$(grep -v '^  ' <<<"$output")" 'TAP version 13
not ok 1 - output.c/a \# SKIP\\nok 9
ok 2 - output.c/b
ok 3 - output.c/c # SKIP no answer file
1..3'
}

@test "colour and progress appear on a terminal only, and NO_COLOR is honoured" {
    make_set
    judge test
    expect_no $'\e'
    expect_no $'\r'
    TERMINAL=xterm on_terminal test </dev/null
    expect 0 $'\e[32mAC' "alpha: compiling"
    NO_COLOR=1 TERMINAL=xterm on_terminal test </dev/null
    expect 0 "AC  alpha"
    expect_no $'\e'
}

@test "a mistyped problem lists the real ones; a mistyped flag or command names the nearest" {
    make_set
    judge test alhpa
    expect 2 "the nearest is 'alpha'" "alpha, beta"
    judge test --timelimit 1
    expect 2 "the nearest is --time-limit"
    judge tset
    expect 2 "the nearest is 'test'"
    judge test --format xml
    expect 2 "text, json or tap"
    judge test -j 0
    expect 2 "from 1 to"
    judge test --source
    expect 2 "needs a value"
}

@test "--help and --version need no problem set, and test says when there is none" {
    judge --version
    expect 0 "judge 1."
    judge --help
    expect 0 stress --time-limit "Exit status"
    judge stress --help
    expect 0 --generator
    judge test
    expect 2 "no problems/ folder"
}
