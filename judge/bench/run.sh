#!/usr/bin/env bash
# make bench [ARGS='GROUP...']: each row against its baseline, in turn, in one run.
# Each groups/NAME.sh defines bench_NAME, which runs in a folder that holds the one case 1/1.in.
set -euo pipefail
export LC_ALL=C

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
programs=$root/judge/bench/programs
# shellcheck disable=SC2034 # for the groups
judge=$root/build/judge
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
export JUDGE_CACHE=$work/cache JUDGE_CONFIG=$work/no-config JUDGE_STATE=$work/state

# row LABEL TARGET STATUS TURNS INPUT OURS... :: BASELINE...
# TARGET is "<= RATIO" of the time or ">= RATIO" of the speed, then perhaps a bound in MiB;
# or "+ MS", the most that ours may take longer.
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
        if (t[1] == "+") met = $4 - $5 <= t[2]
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

cc -O2 -D_GNU_SOURCE "$root/judge/bench/race.c" -o race
cc -O2 -D_GNU_SOURCE "$root/judge/bench/loop.c" -o loop
cc -O2 "$programs/sum.c" -o sum
make_cases 1

echo "$(sed -n 's/^model name\s*: //p' /proc/cpuinfo | head -1), $(nproc) cores, $(cc --version | head -1)"
printf '%-30s %7s %-11s %-14s %9s %9s\n' work median quartiles target "ours, ms" "base, ms"
groups=("$root"/judge/bench/groups/*.sh)
groups=("${groups[@]##*/}")
groups=("${groups[@]%.sh}")
(($# > 0)) || set -- "${groups[@]}"
for group; do
    if [[ ! -f $root/judge/bench/groups/$group.sh ]]; then
        echo "bench: no group '$group'; there are: ${groups[*]}" >&2
        exit 2
    fi
    # shellcheck source=/dev/null
    source "$root/judge/bench/groups/$group.sh"
    "bench_$group"
done
