#!/usr/bin/env bats
# What holds for every problem. run_tests.sh runs this once for each, with PROBLEM set.

load helpers

# Builds the solution without the engine, and compares its output on each fixture with GNU diff.
diff_every_fixture() {
    local folder=$ROOT/problems/$PROBLEM input count=0
    [[ -f $folder/solution.c ]] || skip "the solution is not in C"
    if grep -qsE '^\s*(interactor|input-file|output-file|checker\s*=\s*(tok|noc|flo|tes|kat))' "$folder/problem.conf"; then
        skip "diff cannot judge this problem"
    fi
    cp "$folder/solution.c" .
    cc "$@" solution.c 2>/dev/null || cc "$@" solution.c -lm
    shopt -s globstar
    for input in "$ROOT/testdata/$PROBLEM"/**/*.in; do
        [[ -f ${input%.in}.out ]] || continue
        ASAN_OPTIONS=detect_leaks=0 timeout 60 ./a.out <"$input" >got
        diff -u --ignore-trailing-space "${input%.in}.out" got
        count=$((count + 1))
    done
    ((count > 0))
}

@test "$PROBLEM: the solution compiles, and matches every fixture within the limits" {
    judge test "$ROOT/problems/$PROBLEM"
    expect 0 passed
}

@test "$PROBLEM: built alone with plain cc, it matches every fixture under GNU diff" {
    diff_every_fixture
}

@test "$PROBLEM: it runs clean under ASan and UBSan" {
    diff_every_fixture "${SANITIZE[@]}"
}

@test "$PROBLEM: verify finds no fault in its fixtures, helpers or wrong solutions" {
    judge verify "$ROOT/problems/$PROBLEM"
    expect 0 " 0 failed"
}
