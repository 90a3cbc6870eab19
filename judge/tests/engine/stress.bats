#!/usr/bin/env bats
# Finding and shrinking a failing input.
# shellcheck disable=SC2016 # single quotes hold the scripts that are run

load ../helpers

# stress_wrong PROBLEM NAME [FLAG...]
stress_wrong() {
    judge stress "$ROOT/problems/$1" --source "$ROOT/problems/$1/wrong/$2.c" --format json "${@:3}"
}

# loose GENERATOR BRUTE SOLUTION [FLAG...], all three as shell scripts.
loose() {
    put_script gen "$1"
    put_script brute "$2"
    put_script solve "$3"
    judge stress --generator gen --brute brute --source solve "${@:4}"
}

@test "a right solution survives its rounds, or its time budget" {
    judge stress "$ROOT/problems/lines" --runs 50 --format json
    expect 0
    expect_equal "$output" '{"found": false, "rounds": 50, "seed": 1}'
    judge stress "$ROOT/problems/lines" --time-budget 100ms
    expect 0 "no failure in"
}

@test "missing the vertical runs shrinks to a 4x4 board with four balls, from any size" {
    local size
    for size in 1 100; do
        stress_wrong lines rows-only --size "$size"
        expect_verdict WA '"found": true' '"input": "4\n' '"expected": "8\n"' '"output": "0\n"'
        expect_equal "$(field input | tr -cd 01 | fold -w1 | sort | tr -d '\n')" 0000000000001111
    done
}

@test "failing only on the value 2000 shrinks to a single card" {
    stress_wrong card-flipping 2000-out-of-range --size 30
    expect_verdict WA
    [[ $(field input) =~ ^fronts\ =\ \[(1|2000)\],\ backs\ =\ \[(1|2000)\]\\n$ ]]
}

@test "a seed gives the same result whatever -j is, and the printed command repeats it" {
    stress_wrong lines exactly-four --seed 77 -j 1
    local first=$output input
    input=$(field input)
    stress_wrong lines exactly-four --seed 77 -j 4
    expect_equal "$output" "$first"
    run --separate-stderr bash -c "$(field rerun | sed 's/\\\(.\)/\1/g') --format json"
    expect_verdict WA '"rounds": 1,'
    expect_equal "$(field input)" "$input"
}

@test "items are dropped with the count that announces them, and numbers are lowered" {
    put_script validate 'awk "NR == 1 { n = \$1; bad = NF != 1 } NR == 2 { bad += NF != n } END { exit bad || NR != 2 || n < 1 }"'
    loose 'echo 6; echo 3 9 250 4 7 1' 'echo fine' 'grep -qE "[0-9]{3}" && exit 4; echo fine' --validator validate --format json
    expect_verdict RE
    expect_equal "$(field input)" '1\n100\n'
}

@test "lines, and the letters of a grid, are dropped with their counts too" {
    put_script validate 'awk "NR == 1 { h = \$1; w = \$2; bad = NF != 2 } NR > 1 { bad += length != w } END { exit bad || NR != h + 1 || !h || !w }"'
    loose 'printf "3 4\n....\n..#.\n....\n"' 'echo fine' 'grep -q "#" || echo fine' --validator validate --format json
    expect_verdict WA
    expect_equal "$(field input)" '1 1\n#\n'
}

@test "loose files work, with a generator that reads only its seed; any failure ends the run" {
    loose 'echo "$1"' 'cat' 'read -r n; [ "$n" != 5 ] || while :; do :; done; echo "$n"' --time-limit 100ms --format json
    expect_verdict TLE '"rounds": 5, "seed": 5' '"input": "5\n"' '"expected": "5\n"'
}

@test "a checker program decides the rounds" {
    put_script check '[ "$(cat "$2")" -le "$(cat "$3")" ]'
    loose 'echo "$1"' 'echo 3' 'cat' --checker testlib:check --format json
    expect_verdict WA '"input": "4\n"'
}

@test "--save adds a fixture with the brute force's answer, and overwrites nothing" {
    put tests/stress-01.in 'mine\n'
    loose 'echo 3' 'echo right' 'echo wrong' --save
    expect 1 "saved as tests/stress-02.in" input: expected right wrong "run it again"
    expect_equal "$(cat tests/stress-01.in tests/stress-02.in tests/stress-02.out | xargs)" "mine 3 right"
    loose 'echo 3' 'echo right' 'echo wrong' --save
    expect_equal "$(echo tests/*)" "tests/stress-01.in tests/stress-02.in tests/stress-02.out"
}

@test "a failing generator or brute force, or a refused input, is named and not blamed on the solution" {
    loose 'echo oops >&2; exit 1' cat cat
    expect 2 "the generator gen failed" oops "seed 1"
    loose 'echo 1' 'kill -SEGV $$' cat
    expect 2 "the brute force brute failed" SIGSEGV
    put_script validate 'echo "too small" >&2; exit 1'
    loose 'echo 1' cat cat --validator validate
    expect 2 "the validator validate refuses" "too small"
    judge stress --source solve --brute brute
    expect 2 "no generator"
}

@test "a brute force that hangs is named as too slow" {
    only_plain_engine "it waits for several seconds"
    loose 'echo 1' 'exec sleep 60' cat --time-limit 100ms
    expect 2 "the brute force brute is too slow"
}

@test "a generator that always prints the same input gets a warning" {
    loose 'echo 1' cat cat --runs 5
    expect 0 "printed the same input in all 5 rounds"
    loose 'echo "$1"' cat cat --runs 5
    expect_no warning
}

@test "a solution that does not compile is CE" {
    put my.c 'oops\n'
    judge stress "$ROOT/problems/lines" --source my.c
    expect 1 "CE  lines" "my.c:1"
}

@test "forked rounds run static initialisers afresh, and keep no state" {
    put gen.c '#include <stdio.h>\n#include <unistd.h>\nstatic int seed;
__attribute__((constructor(101))) static void start(void) { seed = getpid(); }\nint main(void) { printf("%d\\n", seed); }\n'
    put my.c '#include <stdio.h>\nint calls;\nint read(void) { int n; return scanf("%d", &n) == 1 ? n : 0; }
int main(void) { printf("%d\\n", read() + calls++); }\n'
    judge stress --generator gen.c --brute "$PROGRAMS/copy.c" --source my.c --runs 20 -j 1
    expect 0 "no failure in 20 rounds"
    expect_no warning
}

@test "a failure that only a forked run shows is not reported" {
    put_script gen 'echo "$1"'
    put my.c '#include <stdio.h>\n#include <stdlib.h>
int main(void) { int n = 0; if (!getenv("JUDGE_FORK_SERVER") && scanf("%d", &n) != 1) return 1; printf("%d\\n", n); }\n'
    judge stress --generator gen --brute "$PROGRAMS/copy.c" --source my.c --runs 5
    expect 0 "no failure in 5 rounds"
}

@test "forked rounds are held to the limits" {
    put_script gen 'echo grow'
    put_script brute 'echo ok'
    judge stress --generator gen --brute brute --source "$PROGRAMS/memory.c" --memory-limit 32M --format json
    expect_verdict MLE
}
