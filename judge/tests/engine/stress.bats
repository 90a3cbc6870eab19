#!/usr/bin/env bats
# Finding and shrinking a failing input.
# shellcheck disable=SC2016 # single quotes hold the scripts that are run

load ../helpers

without_causes() {
    put "$JUDGE_CONFIG/languages.conf" '[c]\ncheck-time = 0\n'
}

# stress_wrong PROBLEM NAME [FLAG...]
stress_wrong() {
    without_causes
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
    expect_equal "$output" '{"found": false, "rounds": 50, "seed": 1, "compared": 50, "compared_size": 100, "site": "contester"}'
    judge stress "$ROOT/problems/lines" --time-budget 100ms
    expect 0 "no failure in"
}

@test "missing the vertical runs shrinks to a 4x4 board with four balls" {
    stress_wrong lines rows-only --size 60
    expect_verdict WA '"found": true' '"input": "4\n' '"expected": "8\n"' '"output": "0\n"'
    expect_equal "$(field input | tr -cd 01 | fold -w1 | sort | tr -d '\n')" 0000000000001111
}

@test "failing only on the value 2000 shrinks to a single card" {
    ci_only cc
    stress_wrong card-flipping 2000-out-of-range --size 30
    expect_verdict WA
    [[ $(field input) =~ ^fronts\ =\ \[(1|2000)\],\ backs\ =\ \[(1|2000)\]\\n$ ]]
}

@test "a seed gives the same result whatever -j is, and the printed command repeats it" {
    stress_wrong lines exactly-four --seed 77 -j 1
    local first=${output%%\"rerun*} input
    input=$(field input)
    stress_wrong lines exactly-four --seed 77 -j 4
    expect_equal "${output%%\"rerun*}" "$first"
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
    ci_only sleep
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

# forking NAME BODY: a C program. Each of its forked runs adds a line to the file `forks`.
forking() {
    put "$1" '#define _GNU_SOURCE\n#include <sched.h>\n#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n#include <unistd.h>
static int forked, born;\n__attribute__((constructor(101))) static void start(void) {
born = getpid(); forked = getenv("JUDGE_FORK_SERVER") != NULL;
if (forked) { FILE *log = fopen(getenv("FORKS"), "a"); fprintf(log, "%p %p\\n", (void *)&born, malloc(1)); fclose(log); } }\n'"$2"
    export FORKS=$PWD/forks
    unconfined
    put_script gen 'echo "$1"'
}

@test "forked rounds run static initialisers afresh, keep no state, and may use every core" {
    forking my.c 'int calls;\nint main(void) { int n; cpu_set_t cores; sched_getaffinity(0, sizeof cores, &cores); scanf("%d", &n);
if (born != getpid() || calls++ || CPU_COUNT(&cores) != atoi(getenv("CORES"))) remove(getenv("FORKS")); printf("%d\\n", n); }\n'
    CORES=$(nproc) judge stress --generator gen --brute "$PROGRAMS/copy.c" --source my.c --runs 100 -j 1
    expect 0 "no failure in 100 rounds"
    expect_equal "$(wc -l <forks)" 100
    [[ $(</proc/sys/kernel/randomize_va_space) == 2 ]] || return 0
    expect_between "$(cut -d' ' -f1 forks | sort -u | wc -l)" 2 100
    expect_between "$(cut -d' ' -f2 forks | sort -u | wc -l)" 90 100
}

@test "a failure that only a forked run shows is not reported" {
    forking my.c 'int main(void) { int n = 0; scanf("%d", &n); printf("%d\\n", n + forked); }\n'
    judge stress --generator gen --brute "$PROGRAMS/copy.c" --source my.c --runs 5
    expect 0 "no failure in 5 rounds"
    expect_equal "$(wc -l <forks)" 5
}

@test "forked rounds are held to the limits" {
    forking my.c 'int main(void) { int n = 0; scanf("%d", &n);
for (char *volatile all = malloc(99 << 20); all; all = 0) memset(all, 1, 99 << 20); printf("%d\\n", n); }\n'
    judge stress --generator gen --brute "$PROGRAMS/copy.c" --source my.c --memory-limit 32M --runs 1 --format json
    expect_verdict MLE
    [[ -s forks ]]
}

@test "a generator that seeds from an address varies as it does when run by hand" {
    [[ $(</proc/sys/kernel/randomize_va_space) == 2 ]] || skip "addresses are not random here"
    put gen.c '#include <stdio.h>\n#include <stdlib.h>\nint main(void) { srand((size_t)&puts >> 12); printf("%d\\n", rand() % 40); }\n'
    put my.c '#include <stdio.h>\nint main(void) { int n; scanf("%d", &n); printf("%d\\n", n == 7 ? 0 : n); }\n'
    judge stress --generator gen.c --brute "$PROGRAMS/copy.c" --source my.c --runs 900 --format json
    expect_verdict WA '"input": "7\n"'
}

@test "programs that use files which the problem does not name get that hint, and never pass" {
    loose 'echo "$1"' 'cat cow.in >cow.out; true' 'cat cow.in >cow.out; true' --runs 3
    expect 2 "the file cow.out" "input-file and output-file"
    put reads.c '#include <stdio.h>\nint main(void) { int n = 0; freopen("cow.in", "r", stdin); scanf("%d", &n); printf("%d\\n", n); }\n'
    judge stress --generator gen --brute reads.c --source reads.c --runs 3
    expect 2 "the file cow.in"
    add_case 1 '1\n' '1\n'
    local source
    for source in solve reads.c; do
        judge test "$source"
        expect 1 "input-file and output-file"
    done
}

@test "a debug build's slowness is never the solution's TLE" {
    ci_only cc
    put slow.c '#include <stdio.h>\nint main(void) {\n#ifndef __OPTIMIZE__\nfor (;;) {}\n#endif\nputs("1");\n}\n'
    put_script one 'echo 1'
    judge stress --source slow.c --brute one --generator one --debug --time-limit 100ms --runs 1
    expect 0 "no failure in 1 round" "1 round ran without sanitizers"
    add_case 1 '1\n' '2\n'
    judge test slow.c --debug --time-limit 100ms --format json
    expect_verdict WA "judged without sanitizers: the debug build is too slow"
}

# wrong_on NUMBER...: a.c prints its input, except for these.
wrong_on() {
    put a.c "#include <stdio.h>\nint main(void) { int n; scanf(\"%d\", &n); printf(\"%d\\\\n\", $(printf 'n == %d ? 0 : ' "$@") n); }\n"
}

# stress_on NUMBER [FLAG...]: one round of a.c against ./brute, with this input.
stress_on() {
    without_causes
    put_script gen "echo $1"
    [[ -e brute ]] || put_script brute cat
    judge stress --source a.c --generator gen --brute brute --runs 1 "${@:2}"
}

@test "export refuses a source until each input that stress found passes, unless it is forced" {
    wrong_on 5 6
    stress_on 5
    stress_on 6
    stress_on 7
    expect 0
    judge export a.c --output -
    expect 1 "a.c gets WA on an input that stress found" "Nothing was exported"
    judge export a.c --output - --force
    expect 0 "warning: a.c gets WA" scanf
    wrong_on 5
    judge export a.c --output -
    expect 1 "gets WA"
    wrong_on 8
    judge export a.c --output -
    expect 0 scanf
    wrong_on 6
    judge export a.c --output -
    expect 1 "gets WA"
}

@test "a failure stops no export once the brute force is put right, or the file is another problem's" {
    wrong_on 9
    put_script brute 'echo 0'
    stress_on 5
    judge export a.c --output -
    expect 1 "gets WA"
    put_script brute cat
    judge export a.c --output -
    expect 0
    add_case 1 '1\n' '1\n'
    stress_on 9
    echo >>a.c
    judge export a.c --output -
    expect 1 "gets WA"
    add_case 1 '2\n' '2\n'
    judge export a.c --output -
    expect 0
}

@test "a failure on an input that may be illegal is a question, and stops no export" {
    wrong_on 2
    put_script brute cat
    put input.spec 'Input\n  n\nConstraints\n  1 <= n <= 2\n  # n is odd\n'
    judge stress a.c --brute brute --save
    expect 1 "NC  a.c" "perhaps WA" "check by eye" "n is odd" "not saved"
    [[ ! -e tests ]]
    judge export a.c --output -
    expect 0
    judge stress a.c --brute brute --save --force --tests forced --format json
    expect 1 '"found": true' '"verdict": "NC", "suspected": "WA"' '"saved": "forced/stress-01.in"'
    sed -i '/odd/d' input.spec
    judge stress a.c --brute brute
    judge export a.c --output -
    expect 1 "gets WA"
    sed -i 's/<= 2/<= 1/' input.spec
    judge export a.c --output -
    expect 0
}

@test "a failure that only sanitizers show stops an export too" {
    only_plain_engine "it builds with sanitizers itself"
    put a.c '#include <stdio.h>\nint main(void) { int n; scanf("%d", &n); printf("%d\\n", n * n); }\n'
    put_script gen 'echo 100000'
    judge stress --source a.c --generator gen --runs 1
    expect 1 "undefined behaviour"
    judge export a.c --output -
    expect 1 "gets RE" "with sanitizers" "a.c:2:" overflow
}

@test "on a full disk --save leaves neither the input nor its answer" {
    unshare -rm true 2>/dev/null || skip "no private mounts here"
    put_script gen 'seq 30000'
    put_script brute 'echo 1'
    put_script solve 'echo 2'
    mkdir small
    run unshare -rm sh -c 'mount -t tmpfs -o size=64k none small && "$@"; echo "status $?, left: [$(ls -A small)]"' sh \
        "$JUDGE" stress --generator gen --brute brute --source solve --tests small --runs 1 --save
    expect 0 "No space left" "status 2, left: []"
}
