#!/usr/bin/env bats
# What users stored with release 6a0bcff keeps opening. That release wrote stored/3/, and nothing there
# may change. RELEASE=PATH runs this against that release's own judge.
# shellcheck disable=SC2016 # single quotes hold scripts

load ../helpers

JUDGE=${RELEASE:-$JUDGE}

# FNV-1a of a string and its NUL, as the record names a problem's folder.
folder_hash() {
    local hash=0xCBF29CE484222325 byte
    for byte in $(printf '%s\0' "$1" | od -An -v -tu1); do hash=$(((hash ^ byte) * 0x100000001B3)); done
    printf '%016x' "$hash"
}

# The record goes by paths. So it is stored under the problems' names, with SET for the set's folder.
open_stored() {
    cp -R "$ROOT/judge/tests/stored/3/." .
    export JUDGE_CONFIG=$PWD/config
    mkdir "$JUDGE_STATE"
    local set file name text
    set=$(pwd -P)
    for file in state/*; do
        name=${file#state/} text=$(<"$file")
        printf '%s\n' "${text//SET/"$set"}" >"$JUDGE_STATE/$(folder_hash "$set/problems/${name%.*}").${name#*.}"
    done
}

@test "the record of status opens whole" {
    open_stored
    judge status fresh --format json
    expect 0 '"status": "untouched"'
    judge status parts --format json # its cases were copied, so they count as changed
    expect 0 '"status": "changed", "contest": "Autumn round", "verdict": "WA", "judged_at": "2027-01-01T03:58:12Z"' \
        '"limit_ms": 3000.0, "stressed": "WA"'
    judge status graded --format json
    expect 0 '"verdict": "AC"' '"cpu_ms": 1.0'
}

@test "stored subtasks, a language's time limit, a grader and a saved failure keep their effect" {
    open_stored
    judge test parts graded --format json
    expect 1 '"score": 30, "max_score": 100'
    expect_equal "$(verdicts)" "large/case-01=WA small/case-01=AC stress-01=WA case-01=AC"
    judge test parts --source problems/parts/brute.sh
    expect 0 "3/3 passed" "of 3 s" "100 of 100"
}

@test "an imported problem keeps its limits, its bounds and its quoted rule" {
    open_stored
    judge test largest
    expect 0 "of 1 s" "of 64 MiB"
    judge add largest --input - <<<$'1\n1001\nab'
    expect 1 "1 <= a_i <= 1000"
    put first.sh 'awk "NR == 2 { print \\$1 }"\n'
    rm -r testdata/largest
    judge stress largest --source first.sh --brute problems/largest/solution.sh --format json
    expect 1 '"found": true' "come from a fair die"
}

@test "the new keys of languages.conf keep their effect" {
    open_stored
    put a_test.sh '# bash\necho "${BASH_VERSION:+bash} ${0##*/}"\n'
    judge run a_test.sh </dev/null
    expect 0 "bash "
    expect_no a_test.sh
    put a.hs 'echo script\n'
    judge run a.hs </dev/null
    expect_equal "$status $output" "0 script"
}
