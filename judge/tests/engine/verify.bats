#!/usr/bin/env bats
# Each check of verify can fail. The problem is to print one's input, which is a number.
# shellcheck disable=SC2016 # single quotes hold the problem's scripts

load ../helpers

make_problem() {
    put "$JUDGE_CONFIG/languages.conf" '[shell]\nextensions = sh\nrun = sh {source}\n'
    mkdir -p problems/echo
    ln -s "$PROGRAMS/copy.c" problems/echo/solution.c
    ln -s "$PROGRAMS/copy.c" problems/echo/brute.c
    put problems/echo/problem.conf 'title = Echo\n'
    put problems/echo/README.md '# Echo\n'
    put problems/echo/validate.sh 'read -r n; case $n in *[!0-9]*) echo "not a number" >&2; exit 1;; esac\n'
    put problems/echo/wrong/zero.sh '# Verdict: WA\necho 0\n'
    put testdata/echo/one.in '1\n'
    put testdata/echo/one.out '1\n'
}

replace_solution() {
    rm problems/echo/solution.c
    put problems/echo/solution.sh "$1\n"
}

@test "a whole problem passes every check" {
    judge verify "$ROOT/problems/rose-petals" --format tap
    expect 0 "ok 5 - rose-petals/stress" "1..8"
    expect_no "not ok"
    expect_no SKIP
}

@test "the parts that a problem lacks are named" {
    make_problem
    rm -r problems/echo/{brute.c,validate.sh,wrong,README.md}
    judge verify
    expect 0 "lacks README.md" "no validator (validate.c)" "no brute force (brute.c)" \
        "no generator (generate.c)" "no wrong solutions" "5 lacking"
}

@test "an unpaired input or answer fails" {
    make_problem
    put testdata/echo/lone.in '2\n'
    put testdata/echo/stray.out '2\n'
    judge verify echo
    expect 1 "FAIL  fixtures" "lone.in is an input without an answer" "stray.out is an answer without an input"
}

@test "an invalid input fails" {
    make_problem
    put testdata/echo/word.in 'x\n'
    put testdata/echo/word.out 'x\n'
    judge verify echo --format json
    expect 1 '"failed", "problem": "echo", "check": "inputs"' "word is not valid, says validate.sh: not a number"
}

@test "a draft of an input.spec is checked against the inputs" {
    make_problem
    put problems/echo/input.spec.draft 'Input\n n\nConstraints\n 1 <= n <= 5\n'
    judge verify echo
    expect 0 "ok    input.spec.draft" "rename it"
    sed -i 's/1 <=/2 <=/' problems/echo/input.spec.draft
    judge verify echo
    expect 1 "FAIL  input.spec.draft" "one is not valid"
    echo ' 1 <= n <=' >>problems/echo/input.spec.draft
    judge verify echo
    expect 1 "input.spec.draft:5"
}

@test "an answer that the brute force disputes fails, even if the solution agrees with it" {
    make_problem
    replace_solution 'echo 2'
    put testdata/echo/one.out '2\n'
    judge verify echo
    expect 1 "FAIL  answers" "case one" "ok    solution"
}

@test "a solution that fails a fixture fails" {
    make_problem
    replace_solution 'exit 1'
    judge verify echo
    expect 1 "FAIL  solution" "gets RE" "ok    answers"
}

@test "a solution that passes the fixtures but not the stress run fails" {
    make_problem
    replace_solution 'echo 1'
    put problems/echo/generate.sh 'echo "$1"\n'
    judge verify echo
    expect 1 "ok    solution" "FAIL  stress: the solution gets WA with seed 2"
}

@test "a wrong solution that passes, gets another verdict or declares none fails" {
    make_problem
    put problems/echo/wrong/lucky.sh '# Verdict: WA\necho 1\n'
    put problems/echo/wrong/crash.sh '# Verdict: TLE\nexit 1\n'
    put problems/echo/wrong/silent.sh 'echo 0\n'
    judge verify echo
    expect 1 "lucky.sh: it declares WA but gets AC" "crash.sh: it declares TLE but gets RE" \
        "silent.sh: it declares no verdict" "ok    wrong/zero.sh"
}

@test "a helper that does not compile fails" {
    make_problem
    put problems/echo/generate.c 'oops\n'
    judge verify echo
    expect 1 "the generator problems/echo/generate.c does not compile"
}

@test "with named files, the brute force may still use standard input and output" {
    make_problem
    put problems/echo/problem.conf 'input-file = cow.in\noutput-file = cow.out\n'
    put problems/echo/input.spec 'Input\n n\nConstraints\n 1 <= n <= 3\n'
    replace_solution 'cp cow.in cow.out'
    judge verify echo
    expect 0 "ok    answers" "ok    stress"
}
