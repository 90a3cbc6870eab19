#!/usr/bin/env bats
# What stress, scale and verify say when a case, a helper or the description keeps them from their job.
# shellcheck disable=SC2016 # single quotes hold the scripts that are run

load ../helpers

# problem SOLUTION BRUTE CONSTRAINT...: two shell scripts that have read a number n.
problem() {
    put "$JUDGE_CONFIG/languages.conf" '[shell]\nextensions = sh\ncompile = sh -n {source}\nrun = sh {source}\n'
    put problems/p/solution.sh "read -r n; $1\n"
    [[ -z $2 ]] || put problems/p/brute.sh "read -r n; $2\n"
    put problems/p/input.spec "Input\n  n\nConstraints\n$(printf '  %s\\n' "${@:3}")"
    put testdata/p/1.in '1\n'
    put testdata/p/1.out '1\n'
}

@test "--case refuses an input that the description forbids, and a solution that does not compile is CE" {
    problem 'echo 1' 'echo "$n"' '1 <= n <= 9'
    put large.in '10\n'
    judge stress p --case large.in
    expect 2 "large.in is not valid, so it cannot be shrunk" "1 <= n <= 9"
    put broken.sh 'if\n'
    judge stress p --case 1 --source broken.sh
    expect 1 "CE "
    judge scale p --source broken.sh
    expect 1 "CE "
}

@test "a case with an answer is judged by it although the search has made its input before" {
    problem 'echo 1' '' '1 <= n <= 2'
    put testdata/p/2.in '2\n'
    put testdata/p/2.out '2\n'
    judge stress p --runs 50 --format json
    expect_verdict WA '"input": "2\n"'
}

@test "under a quoted rule, a brute force that fails only costs its round" {
    problem 'echo "$n"' '[ $((n % 2)) = 1 ] && echo "$n"' '1 <= n <= 6' '# n is odd'
    judge stress p --runs 50
    expect 0 "3 answers" "left out"
    put problems/p/brute.sh 'exit 3\n'
    rm testdata/p/1.*
    judge stress p --runs 50
    expect 2 "brute force" "status 3"
    sed -i '/odd/d' problems/p/input.spec
    judge stress p --runs 50
    expect 2 "brute force" "no fault of the solution"
}

@test "a checker that cannot decide stops the run, and blames nobody" {
    problem 'echo "$n"' 'echo "$n"' '1 <= n <= 6'
    put problems/p/check.sh 'echo confused >&2; exit 3\n'
    judge stress p --runs 5 --checker testlib:problems/p/check.sh
    expect 2 confused "no fault of the solution"
}

@test "verify says what keeps its rounds from proving anything" {
    problem 'echo "$n"' '' '1 <= n <= 6'
    judge verify p
    expect 0 "there is no brute force"
    put problems/p/brute.sh 'read -r n; [ "$n" = 1 ] && echo 1\n'
    judge verify p --format json
    expect 1 '"status": "failed", "problem": "p", "check": "stress"'
    put problems/p/brute.sh 'read -r n; echo 1\n'
    judge verify p --checker any-answer
    expect 0 "no round fails, but"
    put problems/p/generate.sh 'echo 1\n'
    judge verify p --format json
    expect 1 '"status": "failed", "problem": "p", "check": "stress"' "same input"
    rm problems/p/generate.sh
    put problems/p/solution.sh 'if\n'
    judge verify p
    expect 1 "the solution or the validator does not compile"
}

@test "scale says why it cannot vouch for the largest input" {
    problem 'echo "$n"' '' '1 <= n <= 10^5 # powers assumed; the page has 105'
    judge scale p
    expect 2 "NC " "only guesses a bound"
    put problems/p/generate.sh 'echo "$1"000000\n'
    judge scale p --generator-args '{size}'
    expect 2 "the validator refuses the input of size"
    judge scale p --generator-args '{seed}'
    expect 2 "{size}"
}
