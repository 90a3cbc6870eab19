#!/usr/bin/env bats
# What users stored with release 9b260aa, and the scripts that they wrote against it, keep working.
# Nothing here or in stored/2/ may change. RELEASE=PATH runs it against that release's own judge.
# shellcheck disable=SC2016 # single quotes hold scripts

load ../helpers

JUDGE=${RELEASE:-$JUDGE}

open_stored() {
    cp -R "$ROOT/judge/tests/stored/2/." .
    export JUDGE_CONFIG=$PWD/config
}

# The keys of the last run's JSON must include these.
expect_fields() {
    local key
    for key; do expect "$status" "\"$key\": "; done
}

# The same for the YAML blocks of its TAP.
expect_tap_fields() {
    local key
    for key; do expect "$status" $'\n'"  $key: "; done
}

# The checks of the last run's JSON, as "CHECK=STATUS CHECK=STATUS".
checks() {
    sed -n 's/.*{"status": "\([a-z]*\)", "problem": "[^"]*", "check": "\([^"]*\)".*/\2=\1/p' <<<"$output" | paste -sd ' '
}

# expect_group NAME VERDICT SCORE MAXIMUM, in the last run's JSON.
expect_group() {
    expect "$status" "{\"name\": \"$1\", \"verdict\": \"$2\", \"score\": $3, \"max_score\": $4}"
}

@test "a stored problem set, with every new setting, opens whole" {
    open_stored
    judge list
    expect_equal "${lines[*]}" "mean multiple near nested order several sum"
    judge test mean multiple near nested order several --format json
    expect 2
    expect_equal "$(verdicts)" "braces=AC named=AC 1=AC 1=AC 1=AC 1=AC 1=AC 2=NC"
    put once.sh 'cat\n'
    judge test multiple --source once.sh --format json
    expect_verdict WA "5 will not do"
    judge new fresh
    expect_equal "$(cat problems/fresh/{solution.sh,README.md} | xargs)" "# fresh # fresh"
    cmp config/template/input.spec problems/fresh/input.spec
}

@test "cases in subfolders keep their names and order, and are no subtasks by themselves" {
    open_stored
    judge test sum --format json
    expect 0
    expect_equal "$(verdicts)" "large/deep/1=AC sample-01=AC small/2=AC small/10=AC"
    expect_no '"score"'
    expect_no '"groups"'
    judge test sum --case 'small/*' --case large/deep/1
    expect 0 "3/3 passed" "of 3 s"
    expect_no score
}

@test "the new keys and placeholders of languages.conf keep their effect" {
    open_stored
    put a.sh '# bash \xe9\necho "$BUILT_FOR $SIZES ${BASH_VERSION:+bash}"\n'
    judge run a.sh --memory-limit 64M </dev/null
    expect 0
    expect_equal "$output" "judge 16384,40960 bash"
    put headers/two.h '#define TWO 2\n'
    put b.c '#ifndef SECOND_RETRY\n#ifndef FIRST_RETRY\n#error one\n#else\n#error two\n#endif\n#endif\n#include <stdio.h>
#include <two.h>\nint main(void) { int spare; printf("%d %d %d\\n", MY_A, MY_B, TWO); }\n'
    judge run b.c -D A --define B=7 -I headers --include headers </dev/null
    expect 0 spare
    expect_equal "$output" "1 7 2"
    put c.sh '[ "$BUILT_FOR" = judge ] && awk "NR == 2" | tr " " + | { read -r sum; echo $(($sum)); }\n'
    judge test sum --source c.sh
    expect 0
    judge export sum --source c.sh --to kattis
    expect 1
}

@test "a stored function in Python is a brute force for one in C" {
    needs python3
    open_stored
    judge stress mean --runs 2 --format json
    expect 0 '"found": false, "rounds": 2'
    expect_no unchecked
    judge test mean --function largest --format json
    expect_verdict WA
}

@test "test keeps its flags, exit statuses and fields" {
    open_stored
    local wrong=problems/sum/wrong
    judge test sum --source $wrong --keep-going --full --format json
    expect 1 "\"name\": \"sum\", \"verdict\": \"RE\", \"source\": \"$wrong/crash.sh\"" \
        "\"name\": \"sum\", \"verdict\": \"WA\", \"source\": \"$wrong/first.sh\""
    expect_fields problems cases cpu_ms wall_ms memory_kib message input diff stderr rerun
    judge test sum --source problems/sum/brute.sh --source $wrong/first.sh -q
    expect 1 "4/4 passed" "1/4 passed"
    judge test sum --source $wrong/first.sh --fail-fast --format tap
    expect 1 "TAP version 13" "not ok 1 - sum/large/deep/1" "verdict: WA" "1..1"
    expect_tap_fields cpu_ms memory_kib message input diff rerun
    judge test several --quiet --format tap
    expect 2 "ok 2 - several/2 # SKIP"
    judge test several --case 2
    expect 2
    judge test nested --checker any-order
    expect 1
    judge test multiple --needs-answer yes --format json
    expect_verdict NC
    put broken.sh 'if\n'
    judge test sum --source broken.sh --format json
    expect_verdict CE '"cases": []'
    expect_fields message
}

@test "a loose file keeps the cases of other tools" {
    open_stored
    put loose/a.sh 'cat\n'
    put loose/in1.txt '1\n'
    put loose/ans1.txt '1\n'
    put loose/.cph/.a.sh_12ab.prob '{"tests": [{"input": "2", "output": "2"}]}'
    put loose/a.sh:tests '[{"test": "3", "correct_answers": ["3"]}]'
    put loose/testcases.txt 'input:\n[4]\noutput:\n[4]\n'
    judge test loose/a.sh --format json
    expect 0 '"name": "cph-1"' '"name": "olympic-1"' '"name": "leetgo-1"'
    expect_equal "$(verdicts | wc -w)" 4
}

@test "run, add and answers keep their flags, exit statuses and files" {
    open_stored
    judge run sum <<<$'2\n20 22'
    expect_equal "$status $output" "0 42"
    judge run sum --case small/2 --tests testdata/sum --time-limit 2s -j 1
    expect_equal "$status $output" "0 7"
    judge run sum --source problems/sum/wrong/crash.sh </dev/null
    expect 1 "giving up"

    judge add sum <<<$'1\n5\n--- answer\n5'
    expect_equal "$status $(cat testdata/sum/case-01.{in,out} | xargs)" "0 1 5 5"
    put input '2\n4 4\n'
    judge add sum --case pair --input input --answer - <<<8
    expect_equal "$status $(cat testdata/sum/pair.{in,out} | xargs)" "0 2 4 4 8"
    judge add sum --case pair --input input
    expect 2
    judge add sum --case zero --input - <<<$'1\n0'
    expect 1 "1 <= A_i <= 10^9"
    judge add sum --case zero --input - --force --tests testdata/sum <<<$'1\n0'
    expect 0

    judge answers sum
    expect_equal "$status $(<testdata/sum/zero.out)" "0 0"
    rm testdata/sum/small/2.out
    judge answers sum --source problems/sum/wrong/crash.sh
    expect 1
    judge answers sum --source problems/sum/solution.sh --tests testdata/sum -j 1
    expect_equal "$status $(<testdata/sum/small/2.out)" "0 7"
}

@test "generate keeps its flags" {
    open_stored
    judge generate sum --seed 3 --size 4
    expect_equal "$status ${lines[0]}" "0 $(wc -w <<<"${lines[1]}")"
    judge generate multiple --generator problems/sum/input.spec --seed 3 --size 4 --even
    expect_equal "${lines[0]} $(wc -w <<<"${lines[1]}")" "5 5"
    judge generate mean
    expect 0 "nums = ["
    judge generate sum --seed 2 --size 100
    expect_equal "${lines[0]}" 1000
    judge generate multiple --seed 7 --size 3
    expect_equal "$output" 3007
    judge generate multiple --seed 7 --size 3 --generator-args '{seed} {size}'
    expect_equal "$output" 7003
    judge generate order
    expect 2
}

@test "scale keeps its flags, exit statuses and fields" {
    open_stored
    judge scale sum --seed 1 --generator problems/sum/input.spec --format json
    expect 0 '{"verdict": "AC"' '{"n": 1001, '
    expect_fields points input_bytes cpu_ms memory_kib
    judge scale sum --source problems/sum/wrong/crash.sh --format json
    expect 1 '{"verdict": "NC"' "the sum is never 13"
    expect_fields message caveat points
    judge scale sum --source problems/sum/wrong/crash.sh --format tap
    expect 1 "TAP version 13" "not ok 1 - sum/scale" "suspected: \"RE\"" "1..1"
    expect_tap_fields message
}

@test "stress from input.spec keeps its shrunk input and its fields" {
    open_stored
    local wrong=(sum --source problems/sum/wrong/first.sh)
    sed -i '/never 13/d' problems/sum/input.spec
    judge stress "${wrong[@]}" --format tap
    expect 1 "TAP version 13" "not ok 1 - sum/stress" "verdict: WA" "1..1"
    expect_tap_fields rounds seed input expected output message rerun
    judge stress "${wrong[@]}" --save --format json
    expect_verdict WA '"found": true, "rounds": ' '"input": "2\n1 1\n"' \
        '"expected": "2\n"' '"output": "1\n"' '"saved": "testdata/sum/stress-01.in"'
    expect_fields stderr fault message rerun
    run bash -c "$(field rerun)"
    expect 1 WA
    judge stress multiple --runs 3 --format tap
    expect 0 "ok 1 - multiple/stress" "rounds: 3" "seed: 1"
    rm problems/sum/brute.sh
    judge stress "${wrong[@]}" --runs 3 --format json
    expect 0 '"found": false' '"unchecked": 3'
    expect_fields note
}

@test "verify keeps the checks of a problem of the set" {
    open_stored
    judge verify sum --format json
    expect 0
    expect_equal "$(checks)" "fixtures=ok inputs=ok answers=ok solution=ok stress=ok wrong/crash.sh=ok wrong/first.sh=ok"
    judge verify order --format json
    expect 0
    expect_equal "$(checks)" \
        "README.md=lacking fixtures=ok inputs=lacking answers=lacking solution=ok stress=lacking wrong=lacking"
    put problems/order/wrong/right.sh '# Verdict: WA\ncat\n'
    judge verify order --format json
    expect 1 '"status": "failed", "problem": "order", "check": "wrong/right.sh"'
    judge verify order --format tap
    expect 1 "TAP version 13" "ok 1 - order/README.md # SKIP" "ok 2 - order/fixtures" "not ok 7 - order/wrong/right.sh" "1..7"
}

@test "a scored Kattis package keeps its limits, scores and checks" {
    open_stored
    judge test packages/kattis
    expect 0 "4/4 passed" "of 3 s" "of 128 MiB" "100 of 100"
    judge test packages/kattis/submissions/partially_accepted/digit.sh --format json
    expect 1 '"score": 30, "max_score": 100, "groups": ['
    expect_equal "$(verdicts)" "sample/1=AC secret/large/1=AC secret/large/2=WA secret/small/1=AC"
    expect_group secret/large WA 0 70
    expect_group secret/small AC 30 30
    judge verify packages/kattis --format json
    expect 0 '"problem": "kattis"' '"score": 30, "max_score": 100'
    expect_equal "$(checks)" "fixtures=ok inputs=ok time limit=ok submissions/accepted/copy.sh=ok \
submissions/partially_accepted/digit.sh=ok submissions/wrong_answer/zero.sh=ok"
    expect_fields message verdict cpu_ms groups
    put packages/kattis/data/secret/small/1.in '10\n'
    judge verify packages/kattis --format tap
    expect 1 "not ok 2 - kattis/inputs" "not ok 4 - kattis/submissions/accepted/copy.sh"
}

@test "a Polygon package keeps its generated tests, points and checks" {
    open_stored
    local digit=(packages/polygon --source packages/polygon/solutions/digit.sh)
    judge test "${digit[@]}" --format json
    expect 1 '"score": 40, "max_score": 100' "checker: wrong answer 5"
    expect_equal "$(verdicts)" "01=AC 02=WA"
    expect_group 1 AC 40 40
    expect_group 2 WA 0 60
    expect_fields output
    judge test "${digit[@]}" --format tap
    expect 1 "not ok 2 - " "# group 2 " "# score " "40 of 100" "1..2"
    judge stress "${digit[@]}" --format json
    expect_verdict WA '"input": "10\n"'
    judge verify packages/polygon --format json
    expect_equal "$(checks)" "fixtures=ok inputs=ok time limit=ok solutions/copy.sh=ok solutions/digit.sh=ok"
    judge verify packages
    expect 0 "11 checks passed, 0 failed, 0 lacking in 2 problems"
}

@test "export keeps its files, and its Kattis package opens again" {
    open_stored
    judge export sum
    expect_equal "$status ${lines[0]}" "0 build/submit/sum.sh"
    cmp problems/sum/solution.sh build/submit/sum.sh
    judge export mean -o -
    expect_equal "$status $output" "0 $(<problems/mean/solution.c)"
    judge export sum --source problems/sum/wrong/first.sh --to file --output mine.sh
    expect 1
    judge export sum --source problems/sum/wrong/first.sh --to file --output mine.sh --force
    expect 0 mine.sh
    judge export sum --to kattis
    expect_equal "$status ${lines[0]}" "0 build/submit/sum"
    expect_equal "$(cd build/submit/sum && find . -type f ! -name '*.ans' -printf '%P\n' | LC_ALL=C sort | xargs)" \
        ".timelimit data/sample/sample-01.in data/secret/large_deep_1.in data/secret/small_10.in data/secret/small_2.in \
input_validators/validate.c problem.yaml problem_statement/problem.en.tex submissions/accepted/solution.sh \
submissions/run_time_error/crash.sh submissions/wrong_answer/first.sh"
    judge verify build/submit/sum
    expect 0 "6 checks passed, 0 failed"
}

@test "import keeps what it takes from a package, a folder and a page" {
    open_stored
    judge import from-kattis packages/kattis --language sh
    expect 0 "title = Echo" "checker = icpc"
    judge import from-polygon packages/polygon
    expect 0 "checker = testlib:checker/check.sh"
    mv packages/polygon/solutions/digit.sh .
    rm -r packages config/template
    judge test from-kattis --source digit.sh
    expect 1 "3/4 passed" "of 3 s" "of 128 MiB"
    judge test from-polygon --source digit.sh
    expect 1 "1/2 passed" "checker: wrong answer 5" "of 2.5 s" "of 64 MiB"
    judge import from-folder testdata/sum
    judge test from-folder --source problems/sum/solution.sh
    expect 0 "4/4 passed"
    put page.md 'Time Limit: 2 sec / Memory Limit: 1024 MB\n\n### Constraints\n\n- $1 \\leq N \\leq 100$\n
### Input\n\n```\n$N$\n```\n\n### Output\n\nPrint Yes in any case (upper or lower).\n
### Sample Input 1\n\n```\n4\n```\n\n### Sample Output 1\n\n```\nYes\n```\n'
    judge import from-page page.md
    expect 0 "memory-limit = 1024 MB" "checker = nocase" problems/from-page/input.spec "1 <= N <= 100"
    expect_equal "$(cat testdata/from-page/sample-01.{in,out} | xargs)" "4 Yes"
    judge import from-page page.md
    expect 2
}

@test "the make targets keep their variables" {
    # The judge is replaced by echo, so that the test shows its arguments and builds nothing.
    local flags=(-C "$ROOT" -o all JUDGE=echo)
    run make "${flags[@]}" judge verify stress new P=a SRC=my.c ARGS='-j 1'
    expect 0 {test,verify,stress,new}" --source my.c -j 1 -- a"
    run make "${flags[@]}" submit P=a TO=kattis
    expect 0 "export --to kattis -- a"
    run make -C "$ROOT" help
    expect 0 PREFIX= DESTDIR= ARGS=
}
