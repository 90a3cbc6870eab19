#!/usr/bin/env bats
# What users stored with release 1.0, and the scripts that they wrote against it, keep working.
# Nothing here or in stored/1/ may change. RELEASE=PATH runs it against that release's own judge.

load ../helpers

JUDGE=${RELEASE:-$JUDGE}

open_stored() {
    cp -R "$ROOT/judge/tests/stored/1/." .
    export JUDGE_CONFIG=$PWD/config
}

# The keys of the last run's JSON must include these.
expect_fields() {
    local key
    for key; do expect "$status" "\"$key\": "; done
}

@test "a stored problem set, with every setting and every key of languages.conf, opens whole" {
    open_stored
    judge list
    expect_equal "${lines[*]}" "files guess twice"
    judge test --format json
    expect_equal "$(verdicts)" "1=AC 1=AC 01=AC sample-01=AC wide=AC"
    judge test twice
    expect 0 "3/3 passed" "of 1.5 s" "of 65000 KiB"
    judge test twice --source problems/twice/brute.sh
    expect 0 "of 4 s"
    judge verify twice
    expect 0 "0 failed, 0 lacking"
    judge new fresh
    expect_equal "$(<problems/fresh/solution.sh)" "# fresh"
}

@test "a stored generator may still include kit.h" {
    put gen.c '#include "kit.h"\nint main(int n, char **v) { printf("%d\\n", kit_scale(kit_start(n, v), 1, 9) * kit_random(1, 1)); }\n'
    cc -I "$ROOT/problems" gen.c -o gen
    expect_equal "$(./gen 1 100)" 9
}

@test "test and verify keep their flags, exit statuses and fields" {
    open_stored
    local wrong=(twice --source problems/twice/wrong/zero.sh)
    judge test "${wrong[@]}" --tests testdata/twice --case 'sample*' -v -j 1 --time-limit 2s --memory-limit 64M \
        --output-limit 1M --checker tokens --interactor none --debug --format json
    expect_verdict WA
    expect_fields problems name cases cpu_ms wall_ms memory_kib message input diff rerun
    judge test "${wrong[@]}" --format tap
    expect 1 "TAP version 13" "not ok 3 - twice/wide" "1..3"
    judge test twice --input-file a.in --output-file a.out --verbose --jobs 2
    expect 1
    judge test absent --format json
    expect 2
    expect_equal "$output" ""
    judge verify twice --format json
    expect 0 '"status": "ok", "problem": "twice", "check": "wrong/zero.sh"'
    expect_fields checks message
    expect_equal "$(grep -o '"check": "[a-z]*"' <<<"$output" | cut -d'"' -f4 | xargs)" "fixtures inputs answers solution stress"
}

@test "stress keeps its flags, exit statuses and fields" {
    open_stored
    judge stress twice --runs 3 --seed 5 --size 2 --time-budget 60s --format json
    expect 0
    expect_fields found rounds seed
    local at=problems/twice
    judge stress --source $at/wrong/zero.sh --brute $at/brute.sh --generator $at/generate.sh \
        --validator $at/validate.sh --save --format json
    expect_verdict WA '"found": true' '"saved": "testdata/twice/stress-01.in"'
    expect_fields rounds seed size input expected output stderr fault message rerun
}

@test "export, new, import and the other commands keep theirs; export needs no dividing line" {
    needs c++
    open_stored
    judge export twice
    expect 0
    expect_equal "${lines[0]} $(grep -c main build/submit/twice.c)" "build/submit/twice.c 0"
    judge export twice --to topcoder -o -
    expect 0 "class Twice"
    judge export twice --to contester --output mine.cpp --force
    expect 0 mine.cpp
    judge new other --language py
    expect 0 problems/other/solution.py
    judge import page - --language c <<<$'Sample Input\n4\nSample Output\n8'
    expect_equal "$status $(cat testdata/page/sample-01.{in,out} | xargs)" "0 4 8"
    judge listen --help
    expect 0 --port --once --language
    judge test --help
    expect 0 --watch
    judge --manual
    expect 0 ".TH JUDGE"
    run make -C "$ROOT" help
    expect_equal "$(grep -cE '^(all|judge|verify|stress|submit|new|test|bench|lint|install|uninstall|clean|help) ' <<<"$output")" 13
}
