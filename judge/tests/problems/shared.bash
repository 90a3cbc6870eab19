# For the suites of our three problems.
# shellcheck disable=SC2154 # bats's run sets some variables

load ../helpers

FOLDER=$ROOT/problems/$PROBLEM
SOLUTION=$BATS_FILE_TMPDIR/solution

setup_file() {
    cc "${SANITIZE[@]}" "$FOLDER/solution.c" -o "$SOLUTION"
}

# answers INPUT ANSWER: it prints exactly that and a newline, and nothing on stderr.
answers() {
    put input "$1"
    "$SOLUTION" <input >got 2>errors
    echo "$2" | diff - got
    diff /dev/null errors
}

# refuses INPUT CAUSE: one line on stderr with the cause, status 1, and nothing on stdout.
refuses() {
    put input "$1"
    run --separate-stderr "$SOLUTION" <input
    expect 1 "$2"
    expect_equal "$output" ""
    expect_equal "${#stderr_lines[@]}" 1
}

compiles_everywhere() {
    needs gcc clang g++ clang++
    local compiler strict=(-O2 -pedantic -Wall -Wextra -Werror -c -o /dev/null)
    for compiler in gcc clang; do
        "$compiler" -std=c89 "${strict[@]}" "$@"
        "$compiler" -std=c17 "${strict[@]}" "$@"
        "$compiler" -std=c++98 -x c++ "${strict[@]}" "$@"
    done
}

# Runs the driver that holds the solution against the brute force, and expects this many cases.
agrees_exhaustively() {
    cc -O1 "${SANITIZE[@]}" -I"$ROOT/problems" "$BATS_TEST_DIRNAME/$PROBLEM.c" -o exhaustive
    run ./exhaustive
    expect 0
    expect_equal "$output" "$1 agree"
}

# describes_input INVALID...: input.spec takes what it generates, at both ends of SIZE, and none of
# these.
describes_input() {
    local size invalid
    copy_problem "$PROBLEM"
    for size in 1 100; do
        "$JUDGE" generate "$PROBLEM" --seed 5 --size "$size" >input
        judge add "$PROBLEM" --input input
        expect 0
    done
    for invalid; do
        put input "$invalid"
        judge add "$PROBLEM" --input input
        expect 1 "not valid: line "
    done
}
