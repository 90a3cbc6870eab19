# What the suites share. Each test starts in an empty folder of its own.
# shellcheck disable=SC2034,SC2154 # the suites read these variables, and bats's run sets some

bats_require_minimum_version 1.5.0

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
JUDGE=$ROOT/build/${ENGINE:-judge}
PROGRAMS=$ROOT/judge/tests/programs
SANITIZE=(-g '-fsanitize=address,undefined' -fno-sanitize-recover=all)

setup() {
    local own=$BATS_TEST_TMPDIR
    mkdir "$own/work" "$own/tmp"
    cd "$own/work" || return
    export TMPDIR=$own/tmp JUDGE_CONFIG=$own/config JUDGE_STATE=$own/state JUDGE_CACHE=${JUDGE_CACHE:-$BATS_RUN_TMPDIR/cache}
    export ASAN_OPTIONS="exitcode=99:log_path='$own/sanitizer'"
    export UBSAN_OPTIONS=$ASAN_OPTIONS
    unset NO_COLOR MAKEFLAGS MAKELEVEL JUDGE_CACHE_SIZE
    background=
}

# Fails the test if any process of the engine left a sanitizer's report.
teardown() {
    if [[ -n $background ]]; then
        kill "$background" 2>/dev/null || true
        wait "$background" || true
    fi
    local report
    for report in "$BATS_TEST_TMPDIR"/sanitizer.*; do
        if grep -qsE 'ERROR|runtime error' "$report"; then
            cat "$report"
            return 1
        fi
    done
}

# Skips without these programs, except in CI, which has them all.
needs() {
    local tool
    for tool; do
        if ! command -v "$tool" >/dev/null; then
            [[ -z ${REQUIRE_TOOLS:-} ]] || complain "$tool is not installed" || return
            skip "$tool is not installed"
        fi
    done
}

only_plain_engine() {
    [[ ${ENGINE:-judge} == judge ]] || skip "$1"
}

# For a compiler or a runtime that is slow, and adds nothing when the engine is sanitized.
slow_toolchain() {
    only_plain_engine "a slow toolchain; it runs with the plain engine"
    needs "$@"
}

# For a test that is too slow for every run of the harness.
ci_only() {
    [[ -n ${REQUIRE_TOOLS:-} ]] || skip "slow; it runs with REQUIRE_TOOLS=1, as in CI"
    slow_toolchain "$@"
}

judge() {
    run --separate-stderr "$JUDGE" "$@"
}

# For the rest of a test whose programs report through a file or a variable of the test's.
unconfined() {
    put_script "$BATS_TEST_TMPDIR/judge" "command=\$1; shift; exec '$JUDGE' \"\$command\" --unconfined \"\$@\""
    JUDGE=$BATS_TEST_TMPDIR/judge
}

# on_terminal ARGUMENT...: the judge with a terminal for its streams, on which standard input is typed.
on_terminal() {
    needs script
    TERM=${TERMINAL:-dumb} run script -qec "$(printf '%q ' "$JUDGE" "$@")" /dev/null
    output=${output//$'\r'/} stderr=
}

# Starts the judge, with its output in $log and its id in $background.
judge_in_background() {
    log=$BATS_TEST_TMPDIR/log
    : >"$log"
    "$JUDGE" "$@" >"$log" 2>&1 3>&- &
    background=$!
}

# Waits for that judge, and sets $status and $output.
await_judge() {
    status=0
    wait "$background" || status=$?
    background=
    output=$(<"$log")
    stderr=
}

# Retries a command until it succeeds, for up to a minute.
eventually() {
    local deadline=$((SECONDS + 60))
    until "$@"; do
        ((SECONDS < deadline)) || complain "never came true: $*" "$(cat "${log:-/dev/null}")" || return
        sleep 0.02
    done
}

complain() {
    printf '%s\n' "$@" "status: ${status:-}" "stdout: ${output:-}" "stderr: ${stderr:-}" >&2
    return 1
}

# expect STATUS [TEXT...]: the last run's status, and texts that it printed on either stream.
expect() {
    [[ $status == "$1" ]] || complain "expected status $1" || return
    shift
    local text
    for text; do
        [[ $output${stderr:-} == *"$text"* ]] || complain "expected the text: $text" || return
    done
}

expect_no() {
    [[ $output${stderr:-} != *"$1"* ]] || complain "did not expect the text: $1"
}

expect_equal() {
    [[ $1 == "$2" ]] || complain "expected: $2" "but got: $1"
}

# expect_between NUMBER LEAST MOST, for the number's whole part.
expect_between() {
    ((${1%.*} >= $2 && ${1%.*} <= $3)) || complain "expected $1 to be from $2 to $3"
}

# The raw value of a field of the last run's JSON, where it stands last.
field() {
    local pattern=".*\"$1\": (\"((\\\\.|[^\"\\\\])*)\"|([^,}]*))"
    [[ $output =~ $pattern ]] || complain "no field $1" || return
    printf '%s\n' "${BASH_REMATCH[2]}${BASH_REMATCH[4]}"
}

# The cases of the last run's JSON, as "NAME=VERDICT NAME=VERDICT".
verdicts() {
    sed -n 's/^  {"name": "\(.*\)", "verdict": "\([A-Z]*\)", "cpu_ms.*/\1=\2/p' <<<"$output" | paste -sd ' '
}

# put PATH TEXT: writes the text, with its backslash escapes, making folders on the way.
put() {
    [[ $1 != */* ]] || mkdir -p -- "${1%/*}"
    printf '%b' "$2" >"$1"
}

# put_script PATH BODY: a shell script, which the judge takes as an executable.
put_script() {
    put "$1" '#!/bin/sh\n'
    printf '%s\n' "$2" >>"$1"
    chmod -- +x "$1"
}

# add_case NAME INPUT [ANSWER], in tests/.
add_case() {
    put "tests/$1.in" "$2"
    (($# < 3)) || put "tests/$1.out" "$3"
}

# try PROGRAM MODE [FLAG...]: judges one of programs/, which does what its input says, against the
# answer "ok", with 1 s, 64M and 8M of output.
try() {
    [[ -e $JUDGE_CONFIG/languages.conf ]] || put "$JUDGE_CONFIG/languages.conf" '[c]\ncheck-time = 0\n' # seek no cause
    add_case 1 "$2\n" 'ok\n'
    judge test "$PROGRAMS/$1" --tests tests --time-limit 1s --memory-limit 64M --output-limit 8M \
        --format json "${@:3}"
}

# expect_verdict VERDICT [TEXT...]: the verdict, the exit status that goes with it, and texts.
expect_verdict() {
    expect_equal "$(field verdict)" "$1" || return
    case $1 in
    AC) expect 0 "${@:2}" ;;
    JE | NC) expect 2 "${@:2}" ;;
    *) expect 1 "${@:2}" ;;
    esac
}

# Makes the working directory a problem set with a copy of one of ours.
copy_problem() {
    mkdir -p problems testdata
    cp -R "$ROOT/problems/$1" problems/
    cp -R "$ROOT/testdata/$1" testdata/
}

is_gone() {
    [[ ! -e /proc/$1 ]] || grep -q '^State:.*zombie' "/proc/$1/status"
}

is_empty_folder() {
    [[ -z $(ls -A "$1") ]]
}
