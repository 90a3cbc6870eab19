#!/usr/bin/env bats
# Kattis and ICPC packages: limits, validators, submissions, import and zips.
# shellcheck disable=SC2016 # single quotes hold the packages' scripts

load ../helpers
load ../packages

EVEN='read -r n; [ $((n % 2)) = 0 ] && exit 42; echo "$n is odd" >"$3/judgemessage.txt"; exit 43'

even_package() {
    kattis 'validation: custom\n'
    put_script p/output_validators/even.sh "$EVEN"
    data sample/1 1 2
    submission accepted/copy.sh 'echo 8'
}

@test "the default validator's tolerance holds in the package, and again after import" {
    kattis 'name: Third\nvalidator_flags: float_tolerance 1e-3\nlimits:\n  memory: 300\n'
    data sample/1 1 0.3333
    data secret/1 2 0.3333
    put near.sh 'echo 0.333333333\n'
    put far.sh 'echo 0.335\n'
    judge test p --source near.sh
    expect 0 "2/2 passed" "of 1 s" "of 300 MiB"
    judge import third p
    expect 0 "checker = icpc:float_tolerance 1e-3" "title = Third"
    judge test third --source near.sh
    expect 0 "2/2 passed" "of 1 s" "of 300 MiB"
    judge test third --source far.sh
    expect 1 "2 WA"
}

@test "the default validator follows each of its flags, which a group may add to" {
    kattis ''
    rm -r p/data
    local name flags answer printed verdict wanted=()
    while IFS='|' read -r name flags answer printed verdict; do
        data "secret/$name/1" "$printed" "$answer"
        put "p/data/secret/$name/testdata.yaml" "output_validator_flags: $flags\n"
        wanted+=("secret/$name/1=$verdict")
    done <<'END'
a||Yes 1|yES\n  1|AC
b||1.0|1|WA
c|case_sensitive|Yes|yes|WA
d|space_change_sensitive|a  b|A  b|AC
e|space_change_sensitive|a b|a  b|WA
f|float_absolute_tolerance 0.5|1000|1000.5|AC
g|float_absolute_tolerance 0.5|1000|1001|WA
h|float_relative_tolerance 0.01|1000 x|1.009e3 X|AC
i|float_relative_tolerance 0.01|0.001|0.002|WA
j|float_tolerance 0.01|0.001 1000|0.002 1001|AC
k|float_tolerance 1|1|nan|WA
l|float_tolerance 1|1|1 1|WA
END
    put cat.sh 'cat\n'
    judge test p --source cat.sh --format json
    expect_equal "$(verdicts)" "${wanted[*]}"
    judge test p --source cat.sh --checker tokens --case secret/a/1
    expect 1 "1 WA"
    judge import x p
    expect 2 "with other flags"
}

@test "a custom validator decides, and verify fails once an accepted submission is wrong" {
    even_package
    judge test p/submissions/accepted/copy.sh
    expect 0 "2/2 passed"
    judge verify p
    expect 0 "submissions/accepted/copy.sh: AC, as declared"
    submission accepted/seven.sh 'echo 7'
    judge verify p --format json
    expect 1 '"failed", "problem": "p", "check": "submissions/accepted/seven.sh"' "7 is odd"
}

@test "--tests inside a package uses its checker, or says that it does not" {
    even_package
    put mine.sh 'echo 8\n'
    judge test mine.sh --tests p/data
    expect 0 "2/2 passed"
    judge test mine.sh --tests p/data/secret
    expect 0 "1/1 passed"
    put problems/own/solution.sh 'echo 8\n'
    judge test own --tests p/data
    expect 1 "by its own checker and limits, not by those of the package p"
}

@test "Kattis's extension py3 is Python" {
    needs python3
    kattis 'validation: custom\n'
    put p/output_validators/v.py3 'exit(42 if input() == "any" else 43)\n'
    put mine.sh 'echo any\n'
    judge test p --source mine.sh
    expect 0 "2/2 passed"
}

@test "a validator may be a folder with a build script, gets its flags, and is kept by import" {
    kattis 'validation: custom\nvalidator_flags: lenient "two words"\n'
    put p/output_validators/v/build '#!/bin/sh\ncp body run\n'
    put p/output_validators/v/body '#!/bin/sh\n[ "$4/$5" = "lenient/two words" ] && exit 42; exit 1\n'
    put mine.sh 'echo anything\n'
    judge test p --source mine.sh
    expect 0 "2/2 passed"
    expect_equal "$(echo p/output_validators/v/*)" "p/output_validators/v/body p/output_validators/v/build"
    judge import kept p
    rm -r p
    judge test kept --source mine.sh
    expect 0 "2/2 passed"
}

@test "a submission may be a folder of sources, and a change to any of them is seen" {
    kattis ''
    put p/submissions/accepted/two/main.c 'void copy(void);\nint main(void) { copy(); }\n'
    put p/submissions/accepted/two/copy.c '#include <stdio.h>\nvoid copy(void) { putchar(getchar()); }\n'
    judge test p/submissions/accepted/two
    expect 0 "2/2 passed"
    sed -i 's/getchar()/55/' p/submissions/accepted/two/copy.c
    judge test p/submissions/accepted/two/main.c
    expect 1 "2 WA"
}

@test "an interactive package of 2025-09 is judged with its constants, also after import" {
    kattis 'problem_format_version: 2025-09\ntype: [pass-fail, interactive]\nconstants: {step: 5}\n'
    put_script p/output_validator/ask.sh 'read -r n <"$1"; echo "$n"; read -r m; [ "$m" = $((n + {{step}})) ] && exit 42; exit 43'
    submission accepted/copy.sh 'read -r n; echo $((n + {{step}}))'
    submission wrong_answer/same.sh "$COPY"
    judge verify p
    expect 0 "copy.sh: AC, as declared" "same.sh: WA, as declared"
    judge import ask p
    put mine.sh 'read -r n; echo $((n + 5))\n'
    judge test ask --source mine.sh
    expect 0 "2/2 passed"
}

@test "a time limit comes from any of its three places, and they must agree" {
    kattis 'problem_format_version: 2025-09\nlimits: {time_limit: 1.5, output: 1}\n'
    judge test p
    expect 2 "p/.timelimit:1: p/problem.yaml gives another time limit, 1.5 s"
    rm p/.timelimit
    judge test p
    expect 0 "of 1.5 s" "of 2 GiB"
    put p/problem.yaml ''
    put p/domjudge-problem.ini "name = 'A'\r\ntimelimit='2.5'\r\n"
    judge test p
    expect 0 "of 2.5 s"
}

@test "a missing time limit is derived once from the accepted submissions, unless a flag gives it" {
    unconfined
    kattis 'problem_format_version: 2025-09\nlimits:\n  time_resolution: 7\n'
    rm p/.timelimit
    submission accepted/copy.sh "echo run >>'$PWD/runs'; $COPY"
    put mine.sh "$COPY\n"
    judge test p --source mine.sh --time-limit 3
    expect 0 "of 3 s"
    [[ ! -e runs ]]
    judge test p --source mine.sh
    expect 0 "time limit: 7 s, derived" "submissions/accepted/copy.sh takes" "times 2" "of 7 s"
    judge test p --source mine.sh
    expect 0 "time limit: 7 s, derived"
    expect_equal "$(wc -l <runs)" 2
    rm -r p/submissions
    judge test p --source mine.sh
    expect 0 "10 s is assumed"
}

@test "verify holds each submission to its folder or its comment, and skips what it cannot run" {
    kattis ''
    put p/.timelimit 0.2
    failing_on wrong_answer/a.sh 2 'echo 0'
    failing_on run_time_error/b.sh 2 'exit 3'
    failing_on time_limit_exceeded/c.sh 2 'while :; do :; done'
    submission run_time_error/late.sh 'read -r n; echo 0; [ "$n" = 1 ]'
    submission other/d.sh '# @EXPECTED_RESULTS@: TIMELIMIT, WRONG-ANSWER'
    submission other/silent.sh "$COPY"
    put p/submissions/other/f.c '/* @EXPECTED_RESULTS@: COMPILER-ERROR */\nint copy(int n) { return n; }\n'
    put p/submissions/accepted/e.lisp '(quit)\n'
    put p/submissions/accepted/old.py '#!/usr/bin/env python2\nprint 1\n'
    judge verify p
    expect 0 "a.sh: WA, as" "b.sh: RE, as" "c.sh: TLE, as" "late.sh: WA, as" "d.sh: WA, as" "f.c: CE, as declared" \
        "silent.sh: not run: it declares no verdict" "e.lisp: not run: no language has the extension .lisp" \
        "old.py: not run: it is in Python 2" "declared    got    score   slowest  submission"
    [[ $output =~ ok\ +TLE\ +TLE\ +-\ +[0-9.]+\ ms\ +p/submissions/time_limit_exceeded/c.sh ]]
    rm -r p/submissions/time_limit_exceeded
    submission wrong_answer/right.sh "$COPY"
    failing_on wrong_answer/crash.sh 2 'exit 3'
    judge verify p
    expect 1 "right.sh: it declares WA but gets AC: no case is WA" "crash.sh: it declares WA but gets RE"
}

@test "2025-09 holds every case to the folder, and submissions.yaml adds and changes claims" {
    kattis 'problem_format_version: 2025-09\n'
    submission wrong_answer/both.sh 'read -r n; echo 0; [ "$n" = 1 ]'
    failing_on mixed/a.sh 2 'echo 0'
    put p/submissions/submissions.yaml 'mixed/{a,b}.sh:\n  sample: {permitted: [AC]}\n  secret/*:\n    required: [WA]\n    message: expected "2"\n'
    judge verify p
    expect 1 "both.sh: WA, as declared, but case secret/1 gets RE, where each case must get AC or WA" "ok    submissions/mixed/a.sh"
    put p/submissions/submissions.yaml 'wrong_answer:\n  permitted: [WA, RTE]\nmixed/*:\n  sample:\n    required: [WA]\n'
    judge verify p
    expect 1 "ok    submissions/wrong_answer/both.sh" "no case of sample is WA"
}

@test "every input goes to every validator with its group's flags, and only 42 means valid" {
    kattis ''
    put_script p/input_validators/most.sh 'read -r n; [ "$n" -le "$1" ] && exit 42; echo "$n is over $1" >&2; exit 43'
    put p/input_validators/shape.ctd 'INT(1,9) NEWLINE\n'
    put p/data/testdata.yaml 'input_validator_flags: 5\n'
    judge verify p
    expect 0 "inputs: all 2 are valid" "lacks shape.ctd: this input validator is not run"
    put p/data/secret/testdata.yaml 'input_validator_flags: 1\n'
    put_script p/input_format_validators/zero.sh 'exit 0'
    judge verify p
    expect 1 "secret/1 is not valid, says most.sh: 2 is over 1" "only 42 means valid"
    expect_no "sample/1 is not valid, says most.sh"
}

@test "what is broken or not supported is named, with its place, and gets no verdict" {
    kattis ''
    local yaml message
    while IFS='|' read -r yaml message; do
        put p/problem.yaml "$yaml"
        judge test p
        expect 2 "p/problem.yaml:$message"
        expect_no passed
    done <<'END'
name: x\ntype: multi-pass\n|2: type: multi-pass problems are not supported
type: [submit-answer]\n|1: type: submit-answer problems are not supported
problem_format_version: 2031-01\n|1: problem_format_version: '2031-01' is not one of
name: x\nauthor: "y\n|2: this quote is never closed
limits:\n    memory: 5\n  output: 1\n|3: this line's indentation
limits:\n\tmemory: 5\n|2: a tab
limits:\n  memory: lots\n|2: memory: 'lots' is not a size
keywords: [a, b\nname: x\n|1: this '[' is not closed
name: &a x\n|1: YAML's anchors
name: x\nvalidation custom\n|2: expected 'key: value'
Validation: custom\n|1: unknown key 'Validation'
validator_flags: float_tolerence 1\n|1: validator_flags: the default validator has no flag
END
    put p/problem.yaml 'validation: custom\n'
    judge test p
    expect 2 "but has none"
    put p/problem.yaml ''
    put p/static_validator/check.py ''
    judge verify p
    expect 2 "check.py: static validators are not supported"
}

@test "YAML is read as people write and save it" {
    kattis '\xef\xbb\xbf%YAML 1.1\r\n---\r\n# a comment\r\n\r\nname:\r\n  en: >-\r\n    Two\r\n    lines # kept\r\n"source": '"'It''s"' #1'"'"' # dropped\r\nkeywords:\r\n- a: b\r\n  c: [d,\r\n    e]\r\nauthor: A,\r\n  B\r\nlimits: { memory: 77 }\r\ndifficulty: 3\r\n...\r\n'
    judge import x p
    expect 0 'title = "Two lines # kept"' "origin = It's #1" "memory-limit = 77 MiB" "problem.yaml:17: unknown key 'difficulty'"
}

@test "a contest is any folder of packages, and one broken package does not stop the rest" {
    kattis ''
    mkdir -p contest/day1 contest/problems
    cp -R p contest/day1/a
    cp -R p contest/problems/b
    put contest/c/problem.yaml '['
    judge verify contest
    expect 2 "contest/c/problem.yaml:1" "day1/a/submissions/accepted/copy.sh" "problems/b/submissions/accepted/copy.sh" "in 3 problems"
    judge test contest/problems/b
    expect 0 "2/2 passed"
    cd p
    judge verify .
    expect 0 "p/submissions/accepted/copy.sh"
}

@test "a package's path wins over a prefix, and another tool's problem.yaml makes no package" {
    kattis ''
    put problems/pq/solution.sh 'echo 0\n'
    judge test p
    expect 0 "2/2 passed"
    put other/problem.yaml 'level: ['
    put other/a.sh "$COPY\n"
    put other/tests/1.in '1\n'
    put other/tests/1.out '1\n'
    judge test other/a.sh
    expect 0 "1/1 passed"
    judge test other/a.sh --tests other/tests
    expect 0 "1/1 passed"
}

@test "stress takes a package's accepted submission and validator, and never writes in it" {
    kattis ''
    put_script p/input_validators/most.sh 'read -r n; [ "$n" -le "$1" ] && exit 42; exit 43'
    put p/data/secret/testdata.yaml 'input_validator_flags: 50\n'
    put generate.sh 'echo "$1"\n'
    failing_on ../../mine.sh 3 'echo 0'
    judge stress p --source mine.sh --generator generate.sh --seed 1 --runs 5
    expect 1 'expected "3", got "0"'
    judge stress p --source mine.sh --generator generate.sh --seed 51 --runs 1
    expect 2 validator
    judge stress p --source mine.sh --generator generate.sh --runs 5 --save
    expect 2 "is a package, and is only read"
}

@test "a zip stands for a package, a contest or bare tests" {
    needs zip unzip
    even_package
    ln -s ../sample/1.in p/data/secret/2.in
    ln -s 1.ans p/data/secret/2.ans
    put mine.sh 'echo 8\n'
    (cd p && zip -qry '../flat [1].zip' .)
    judge test 'flat [1].zip' --source mine.sh
    expect 0 "3/3 passed"
    mkdir contest
    zip -qr contest/wrapped.zip p
    judge verify contest
    expect 0 "wrapped/submissions/accepted/copy.sh"
    put bare/1.in '8\n'
    put bare/1.out '8\n'
    put __MACOSX/bare/._1.in ''
    zip -qr tests.zip bare __MACOSX
    judge test mine.sh --tests tests.zip --format json
    expect_equal "$(verdicts)" 1=AC
    judge import bare tests.zip
    expect_equal "$(echo testdata/bare/*)" "testdata/bare/1.in testdata/bare/1.out"
    judge test tests.zip
    expect 2 "holds no package"
}

# patch_zip FILE OLD NEW: replaces bytes, as many as there were.
patch_zip() {
    LC_ALL=C sed -i "s,$2,$3,g" "$1"
}

@test "a zip that leads outside its folder, is too large or is damaged is refused" {
    needs zip unzip
    put_script mine.sh 'echo 8'
    put xx/xx/out.in 'abc'
    zip -qD0 climbs.zip xx/xx/out.in
    cp climbs.zip absolute.zip
    cp climbs.zip huge.zip
    cp climbs.zip damaged.zip
    patch_zip climbs.zip xx/xx/out ../../out
    patch_zip absolute.zip xx/xx/out /x/xx/out
    ln -s ../../../.. xx/link
    zip -qy link.zip xx/link
    local name
    for name in climbs absolute link; do
        judge test mine.sh --tests $name.zip
        expect 2 "leads outside its folder"
    done
    put xx/more.in 'abc'
    zip -q0 huge.zip xx/more.in
    patch_zip huge.zip '\x03\x00\x00\x00\x03\x00\x00\x00' '\x03\x00\x00\x00\x00\x00\x00\xf0'
    judge test mine.sh --tests huge.zip
    expect 2 "more than 4 GiB"
    patch_zip damaged.zip abc abd
    put text.zip 'no archive'
    zip -qP secret locked.zip xx/more.in
    for name in damaged text locked; do
        judge test mine.sh --tests $name.zip
        expect 2 "$name.zip: it is damaged, encrypted or no zip archive"
    done
    run env PATH=/nowhere "$JUDGE" test mine.sh --tests text.zip
    expect 2 "'unzip' is needed"
}

@test "2025-09 derives the limit from wrong answers too, and verify holds all to that limit" {
    kattis 'problem_format_version: 2025-09\nlimits:\n  time_resolution: 0.05\n'
    rm -r p/.timelimit p/data/sample
    put p/submissions/wrong_answer/slow.c '#include <time.h>\nint main(void) { while (clock() < CLOCKS_PER_SEC / 4) {} }\n'
    judge verify p
    expect 0 "wrong_answer/slow.c takes"
    data sample/1 1
    put p/submissions/submissions.yaml 'wrong_answer:\n  use_for_time_limit: false\n  sample: {permitted: [AC]}\n'
    judge verify p
    expect 1 "accepted/copy.sh takes" "slow.c: it declares WA but gets TLE"
}

@test "verify names what a package lacks or misplaces" {
    kattis ''
    failing_on partially_accepted/a.sh 2 'echo 0'
    put p/submissions/submissions.yaml 'accepted/*: {}\naccepted/cpy.sh: {}\n'
    judge verify p
    expect 1 "only for problems of the type scoring" "submissions.yaml:2: accepted/cpy.sh: no submission matches"
    expect_no "submissions.yaml:1"
    rm -r p/data/secret p/submissions/accepted
    judge verify p
    expect 1 "data/secret has no cases" "lacks submissions: not checked: there is no accepted one"
}

@test "space_change_sensitive forgives an answer's missing final newline, and no other" {
    kattis 'validator_flags: space_change_sensitive\n'
    put p/data/sample/1.ans 1
    judge test p
    expect 0 "2/2 passed"
    put more.sh "$COPY; echo\n"
    judge test p --source more.sh
    expect 1 "2 WA"
}

@test "nothing is written into a package by default, and no advice says to" {
    kattis ''
    local before
    before=$(cd p && find . | sort)
    judge stress p
    expect 2 "no generator: give --generator FILE"
    cd p/submissions/accepted
    judge export copy.sh
    expect 2 "is only read; give --output"
    judge export copy.sh --output -
    expect 0 "$COPY"
    cd ../..
    judge new foo
    expect 2 "is only read"
    judge import bar .
    expect 2 "is only read"
    expect_equal "$(find . | sort)" "$before"
}

@test "--checker-args wins over a package's flags for its validator" {
    kattis 'validation: custom\nvalidator_flags: own\n'
    put_script p/output_validators/check.sh 'echo "flags: $4" >"$3/judgemessage.txt"; exit 43'
    judge test p
    expect 1 "flags: own"
    judge test p --checker-args mine
    expect 1 "flags: mine" "--checker-args mine --case"
}

@test "only programs count in output_validators/" {
    kattis 'validation: custom\n'
    put_script p/output_validators/v/check.sh 'exit 43'
    put p/output_validators/validate.ctd.template 'EOF\n'
    mkdir p/output_validator
    judge test p
    expect 1 "2 WA" "validate.ctd.template is left out: no language has the extension .template"
    put_script p/output_validators/w.sh 'exit 42'
    judge test p
    expect 2 "holds several programs"
    rm -r p/output_validators/{v,w.sh}
    judge test p
    expect 2 "validate.ctd.template cannot be run"
}

@test "cases and settings that are not read are named" {
    kattis ''
    data secrets/1 3
    data 4 4
    put p/data/secret/2.IN '5\n'
    put p/data/secret/3.in.gz ''
    put p/data/secret/testdata.yml 'output_validator_flags: case_sensitive\n'
    put p/data/sample/1.in.statement ''
    put p/data/gen.py ''
    put p/problem.yml 'validation: custom\n'
    mkdir p/input_validator
    judge verify p
    expect 1 "p/data/secrets is not judged" "p/data/4.in is not judged" "p/data/secret/2.IN is not judged" \
        "3.in.gz is not judged" "the settings in p/data/secret/testdata.yml are not read" \
        "p/problem.yml is not read; the format calls it problem.yaml" "p/input_validator is not read"
    expect_no statement
    expect_no gen.py
    judge test p
    expect 0 "2/2 passed" "p/data/secrets is not judged"
}

@test "a package whose data was never generated says so" {
    kattis ''
    rm -r p/data/secret
    put p/generators/generators.yaml 'data: {}\n'
    judge test p
    expect 0 "the data was never generated from p/generators/generators.yaml"
    judge verify p
    expect 1 "never generated"
    rm -r p/data/sample
    judge test p
    expect 2 "no test cases" "never generated"
}

@test "data that is only partly generated, and a hidden case, are named" {
    kattis ''
    put p/generators/generators.yaml 'data:\n  secret:\n    data:\n      - a: gen 1\n      - big:\n          data:\n            b: gen 2\n            c: gen 3\n'
    put p/data/secret/.9.in '9\n'
    put p/data/secret/._1.in ''
    judge test p
    expect 0 "lists 3 secret cases, and the data has 1" "secret/.9.in is hidden"
    expect_no "._1"
}

@test "verify tries the output validator on the samples' answers, and on valid and invalid outputs" {
    kattis 'problem_format_version: 2025-09\n'
    put_script p/output_validator/v.sh 'read -r n <"$1"; read -r m; [ "$m" = "$n" ] && exit 42; echo "not $n" >&2; exit 43'
    data sample/1 1 '1\r'
    data invalid_output/a 1
    put p/data/invalid_output/a.out '2\n'
    data valid_output/b 1
    put p/data/valid_output/b.out '1\n'
    judge verify p
    expect 0 "outputs: 3 of 3 judged as declared" "2 cases, all paired"
    data sample/1 1 7
    put p/data/invalid_output/a.out '1\n'
    judge verify p
    expect 1 "sample/1.ans should be accepted as an output, but gets WA: checker: not 1" \
        "invalid_output/a.out should be rejected as an output, but gets AC"
    rm -r p/data/invalid_output
    put p/data/sample/1.out '1\n'
    judge verify p
    expect 0 "outputs: 2 of 2"
}

@test "some validator must refuse each file of invalid_input/" {
    kattis ''
    put_script p/input_validators/any.sh 'exit 42'
    put_script p/input_validators/most.sh 'read -r n; [ "$n" -le 5 ] && exit 42; exit 43'
    put p/data/invalid_input/large.in '6\n'
    judge verify p
    expect 0 "invalid inputs: 1 of 1 refused"
    put p/data/invalid_input/crlf.in '5\r\n'
    judge verify p
    expect 0 "crlf.in is not checked: validators get a copy with clean line endings"
    put p/data/invalid_input/fine.in '5\n'
    judge verify p
    expect 1 "fine.in should be invalid, but no validator refuses it"
    put p/input_validators/shape.ctd ''
    judge verify p
    expect 0 "fine.in is not checked: shape.ctd cannot be run"
}

@test "validator flags with a name choose the one validator, and keep their flags" {
    kattis ''
    put_script p/input_validators/never.sh 'exit 43'
    put_script p/input_validators/picked.sh '[ "$1" = 9 ] && exit 42; exit 43'
    put p/data/testdata.yaml 'input_validator_flags: {name: picked, flags: 9}\noutput_validator_flags: {flags: float_tolerance 0.5}\n'
    submission accepted/near.sh 'read -r n; echo "$n.1"'
    judge verify p
    expect 0 "all 2 are valid" "near.sh: AC"
    put p/data/testdata.yaml 'input_validator_flags: {name: pickd, flags: 9}\n'
    judge verify p
    expect 1 "testdata.yaml:1: input_validator_flags: no input validator is called 'pickd'"
}

@test "constants are filled in before a group's settings are parsed" {
    kattis 'problem_format_version: 2025-09\nconstants: {n: 7}\n'
    put_script p/input_validators/v.sh '[ "$*" = "--max 7" ] && exit 42; exit 43'
    put p/data/test_group.yaml 'input_validator_args: [--max, {{n}}]\n'
    judge verify p
    expect 0 "all 2 are valid"
    put p/data/test_group.yaml 'input_validator_args: [--max, {{m}}]\n'
    judge verify p
    expect 2 "test_group.yaml:1"
}

@test "@EXPECTED_RESULTS@ is read as BAPCtools reads it, and what does not count is named" {
    kattis ''
    submission mixed/a.sh 'exit 1 # @EXPECTED_RESULTS@: ACCEPTED, RUNTIME_ERROR'
    submission mixed/b/run "$COPY # @EXPECTED_RESULTS@: CORRECT, SLOW"
    submission rejected/c.sh "$COPY # @EXPECTED_RESULTS@: CORRECT, TIMELIMIT"
    submission accepted/d.sh "$COPY # @EXPECTED_RESULTS@: WRONG-ANSWER"
    put p/submissions/submissions.yaml 'accepted:\n  permited: [WA]\n'
    judge verify p
    expect 0 "a.sh: RE, as declared" "mixed/b: AC, as declared" "c.sh: AC, as declared" "d.sh: AC, as declared" \
        "b/run:2: 'SLOW' is not a verdict" "d.sh:2: @EXPECTED_RESULTS@ does not count in accepted/" \
        "submissions.yaml:2: unknown key 'permited'"
}

@test "a program's sources may lie in subfolders" {
    kattis ''
    put p/submissions/accepted/two/main.c 'void copy(void);\nint main(void) { copy(); }\n'
    put p/submissions/accepted/two/lib/copy.c '#include <stdio.h>\nvoid copy(void) { putchar(getchar()); }\n'
    put p/submissions/accepted/two/tools/main.sh 'exit 1\n'
    put p/submissions/accepted/deep/src/a.sh "$COPY\n"
    judge verify p
    expect 0 "accepted/two: AC" "accepted/deep: AC"
    judge test p/submissions/accepted/two/lib/copy.c
    expect 0 "2/2 passed"
}

@test "DOMjudge's special programs are named, unless the package or a flag has them" {
    kattis ''
    put p/domjudge-problem.ini "special_compare = 'float'\r\nspecial_run = run\r\nmemlimit = 5\r\n"
    judge test p
    expect 2 "domjudge-problem.ini:1: special_compare: 'float' is a program on a DOMjudge server" "--checker"
    judge test p --checker tokens
    expect 0 "2/2 passed" "domjudge-problem.ini:3: unknown key 'memlimit'"
    put p/problem.yaml 'validation: custom\n'
    put_script p/output_validators/v.sh '[ "$4" = loose ] && exit 42; exit 43'
    put p/domjudge-problem.ini 'special_compare = v\nspecial_compare_args = loose\n'
    judge test p
    expect 0 "2/2 passed"
    put p/domjudge-problem.ini 'Special_Run = talk\n'
    judge test p
    expect 2 "special_run: 'talk' is a program" "--interactor"
}

@test "a draft's map under validation makes a problem interactive" {
    kattis 'problem_format_version: 2023-07-draft\nvalidation: {interactive: true}\n'
    put_script p/output_validator/ask.sh 'echo 9; read -r m; [ "$m" = 9 ] && exit 42; exit 43'
    judge test p
    expect 0 "2/2 passed"
}
