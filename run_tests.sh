#!/usr/bin/env bash
# The test harness.
#   ./run_tests.sh            every problem, then every suite of judge/tests
#   ./run_tests.sh NAME...    only these problems, or these suites (such as verdicts)
# The engine's suites run again under sanitizers if they are named, or with REQUIRE_TOOLS=1, as in CI.
# BATS names the bats to use.
set -euo pipefail
cd -- "$(dirname -- "${BASH_SOURCE[0]}")"

pinned_bats=bats@1.13.0

find_bats() {
    local own=$PWD/build/bats/node_modules/bats/bin/bats
    if [[ -z ${BATS:-} && ! -x $own ]] && ! command -v bats >/dev/null; then
        echo "bats is missing; setting it up" >&2
        if ((EUID == 0)) && command -v apt-get >/dev/null; then
            { apt-get update -qq && apt-get install -y -qq bats; } >&2 || true
        fi
        if ! command -v bats >/dev/null && command -v npm >/dev/null; then
            npm install --silent --no-save --ignore-scripts --prefix build/bats "$pinned_bats" >&2 || true
        fi
    fi
    BATS=${BATS:-$(command -v bats || echo "$own")}
    if ! command -v "$BATS" >/dev/null; then
        echo "bats could not be set up. This command installs it: sudo apt-get install bats" >&2
        exit 2
    fi
}

# Each job is three words: a heading, a setting for its environment, and a bats file.
jobs=()
targets=(build/judge)
name_count=$#

add_problem() {
    jobs+=("problem $1" "PROBLEM=$1" judge/tests/problem.bats)
    if [[ -f judge/tests/problems/$1.bats ]]; then
        jobs+=("problem $1, its own tests" "PROBLEM=$1" "judge/tests/problems/$1.bats")
    fi
}

add_suite() {
    if [[ -f judge/tests/engine/$1.bats ]]; then
        jobs+=("$1" "ENGINE=judge" "judge/tests/engine/$1.bats")
        if ((name_count > 0)) || [[ -n ${REQUIRE_TOOLS:-} ]]; then
            jobs+=("$1, under ASan and UBSan" "ENGINE=sanitized/judge" "judge/tests/engine/$1.bats")
            targets+=(build/sanitized/judge)
        fi
    else
        jobs+=("$1" "ENGINE=judge" "judge/tests/project/$1.bats")
        if [[ $1 == *parsers || $1 == tables ]]; then
            local driver
            for driver in judge/tests/drivers/*.c; do targets+=("build/sanitized/$(basename "$driver" .c)"); done
        fi
    fi
}

shopt -s nullglob
problems=(problems/*/)
problems=("${problems[@]%/}")
problems=("${problems[@]##*/}")
suites=(judge/tests/engine/*.bats judge/tests/project/*.bats)
suites=("${suites[@]##*/}")
suites=("${suites[@]%.bats}")

if (($# == 0)); then
    for name in "${problems[@]}"; do add_problem "$name"; done
    for name in "${suites[@]}"; do add_suite "$name"; done
fi
for name; do
    name=${name%/}
    if [[ -n $name && -d problems/${name##*/} ]]; then
        add_problem "${name##*/}"
    elif [[ -f judge/tests/engine/$name.bats || -f judge/tests/project/$name.bats ]]; then
        add_suite "$name"
    else
        printf '%s\n' "nothing is called '$name'." "problems: ${problems[*]}" "suites: ${suites[*]}" >&2
        exit 2
    fi
done

find_bats
cores=$(nproc)
MAKEFLAGS='' make --silent --no-print-directory -j "$cores" "${targets[@]}"

logs=$(mktemp -d)
trap 'rm -rf "$logs"' EXIT
export BATS logs HARNESS_PATH=$PATH JUDGE_CACHE=$logs/cache JUDGE_STATE=$logs/state

# A python3 that is a script, as pyenv's is, takes longer to start than most tests take to run.
if python=$(python3 -c 'import sys; print(sys.executable)' 2>/dev/null) && [[ -x $python ]]; then
    mkdir "$logs/bin"
    ln -s "$python" "$logs/bin/python3"
    PATH=$logs/bin:$PATH
fi

run_job() {
    local log
    log=$(mktemp "$logs/log.XXXXXX")
    echo "# $1" >"$log"
    if ! env "$2" "$BATS" --tap "$3" >>"$log" 2>&1 </dev/null && ! grep -q '^not ok' "$log"; then
        echo "not ok - bats itself failed on $3" >>"$log"
    fi
    cat "$log"
}
export -f run_job

# Many tests wait for a limit to pass, so more jobs than cores finish sooner.
printf '%s\0' "${jobs[@]}" | xargs -0 -n 3 -P "$((cores + 1))" bash -c 'run_job "$@"' run_job

awk '/^ok .* # skip/ { skipped++; next }
     /^ok / { passed++ }
     /^not ok / { failed++; print "FAILED:" substr($0, 7) }
     END {
         if (skipped) print skipped " skipped, each with its reason above"
         printf "%d passed, %d failed\n", passed, failed
         exit failed > 0 || passed == 0
     }' "$logs"/log.*
