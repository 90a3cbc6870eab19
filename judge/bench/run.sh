#!/usr/bin/env bash
# make bench [ARGS='GROUP...']: each row against its baseline, in turn, in one run.
# The groups are: cases one output stress edit solutions.
# shellcheck disable=SC2016 # the commands in single quotes are for the shells that are timed
set -euo pipefail
export LC_ALL=C

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
programs=$root/judge/bench/programs
judge=$root/build/judge
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
export JUDGE_CACHE=$work/cache JUDGE_CONFIG=$work/no-config

# row LABEL TARGET STATUS TURNS INPUT OURS... :: BASELINE...
# TARGET is "<= RATIO" of the time or ">= RATIO" of the speed, then perhaps a bound in MiB.
# Both commands must exit with STATUS.
row() {
    local label=$1 target=$2 status=$3
    shift 3
    ./race "$@" | awk -v label="$label" -v target="$target" -v status="$status" '{
        if ($7 != status || $8 != status) {
            print label ": exit statuses " $7 " and " $8 ", not " status
            exit 1
        }
        split(target, t, " ")
        speed = t[1] == ">="
        ratio = speed ? 1 / $1 : $1
        met = (speed ? ratio >= t[2] : ratio <= t[2]) && (t[3] == "" || $6 / 1024 < t[3])
        printf "%-30s %6.2fx %5.2f-%-5.2f %2s %-4s %-6s %9.2f %9.2f%s\n", label, ratio,
            speed ? 1 / $3 : $2, speed ? 1 / $2 : $3, t[1], t[2], met ? "met" : "MISSED", $4, $5,
            t[3] == "" ? "" : sprintf("  %.1f of %d MiB", $6 / 1024, t[3])
    }'
}

make_cases() {
    local i
    mkdir -p "$1"
    for ((i = 1; i <= $1; i++)); do
        echo "$i 7" >"$1/$i.in"
        echo "$((i + 7))" >"$1/$i.out"
    done
}

bench_cases() {
    make_cases 1000
    make_cases 10000
    sync -f .
    local ours=("$judge" test "$programs/sum.c" --tests)
    row "1,000 cases, -j 1" "<= 1.0" 0 15 /dev/null "${ours[@]}" 1000 -j 1 :: ./loop ./sum 1000 1000
    row "1,000 cases, -j 2" "<= 0.6" 0 15 /dev/null "${ours[@]}" 1000 -j 2 :: ./loop ./sum 1000 1000
    row "10,000 against 1,000, -j 1" "<= 11 16" 0 5 /dev/null "${ours[@]}" 10000 -j 1 :: "${ours[@]}" 1000 -j 1
}

bench_one() {
    row "one case, whole command" "<= 1.0" 0 200 /dev/null "$judge" test "$programs/sum.c" --tests 1 \
        :: bash -c 'timeout 2 ./sum <1/1.in >tmp && diff tmp 1/1.out'
}

bench_output() {
    cc -O2 "$programs/flood.c" -o flood
    mkdir right wrong
    : >right/1.in
    : >wrong/1.in
    ./flood >right/1.out
    { head -c -2 right/1.out && echo x; } >wrong/1.out
    sync -f .
    # The baseline removes its file, as the judge does; truncating an old one would be slower.
    local baseline=(sh -c './flood >big; cmp big "$0/1.out"; status=$?; rm big; exit $status')
    row "50 MB of output, right" "<= 1.5 16" 0 15 /dev/null \
        "$judge" test "$programs/flood.c" --tests right :: "${baseline[@]}" right
    row "50 MB, wrong in the last line" "<= 1.5 16" 1 15 /dev/null \
        "$judge" test "$programs/flood.c" --tests wrong :: "${baseline[@]}" wrong
}

bench_stress() {
    local lines=$root/problems/lines part
    for part in generate brute solution; do
        cc -O2 "$lines/$part.c" -o "$part"
    done
    row "stress rounds a second" ">= 8" 0 5 /dev/null "$judge" stress --runs 1000 --size 10 \
        --source "$lines/solution.c" --brute "$lines/brute.c" --generator "$lines/generate.c" \
        :: bash -c 'for ((i = 1; i <= 1000; i++)); do
            ./generate $i 10 >in; ./solution <in >got; ./brute <in >wanted; diff got wanted || exit
        done'
}

bench_edit() {
    cp "$programs/sum.cpp" edited.cpp
    "$judge" test edited.cpp --tests 1 >/dev/null 2>&1 # builds the precompiled header, once
    row "edit, then verdict, C++" ">= 3.5" 0 9 /dev/null \
        bash -c 'echo "// edit" >>edited.cpp; "$0" test edited.cpp --tests 1' "$judge" \
        :: bash -c 'echo "// edit" >>edited.cpp; g++ -O2 edited.cpp -o edited && ./edited <1/1.in'
}

bench_solutions() {
    local folder name largest input
    cc -O2 "$programs/empty.c" -o empty
    for folder in "$root"/problems/*/; do
        name=$(basename "$folder")
        [[ -f $folder/solution.c ]] || continue
        cc -O2 "$folder/solution.c" -o solution
        largest=/dev/null
        for input in "$root/testdata/$name"/*.in; do
            if (($(wc -c <"$input") >= $(wc -c <"$largest"))); then
                largest=$input
            fi
        done
        row "$name, largest case" "<= 1.2" 0 2000 "$largest" ./solution :: ./empty
    done
}

cc -O2 -D_GNU_SOURCE "$root/judge/bench/race.c" -o race
cc -O2 -D_GNU_SOURCE "$root/judge/bench/loop.c" -o loop
cc -O2 "$programs/sum.c" -o sum
make_cases 1

echo "$(sed -n 's/^model name\s*: //p' /proc/cpuinfo | head -1), $(nproc) cores, $(cc --version | head -1)"
printf '%-30s %7s %-11s %-14s %9s %9s\n' work median quartiles target "ours, ms" "base, ms"
(($# > 0)) || set -- cases one output stress edit solutions
for group; do
    if ! declare -F "bench_$group" >/dev/null; then
        echo "bench: no group '$group'; there are cases, one, output, stress, edit and solutions" >&2
        exit 2
    fi
    "bench_$group"
done
