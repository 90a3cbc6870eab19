#!/usr/bin/env bash
# make lint: format, strict warnings, clang-tidy, shellcheck, and the engine's layers.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

for tool in gcc clang clang-format clang-tidy shellcheck; do
    if ! command -v "$tool" >/dev/null; then
        echo "lint: $tool is missing; on Debian: apt-get install gcc clang clang-format clang-tidy shellcheck" >&2
        exit 2
    fi
done

strict=(-std=c11 -D_GNU_SOURCE -Ijudge/src -Ijudge/share -Iproblems -Wall -Wextra -Wpedantic -Wconversion -Wshadow
    -Wstrict-prototypes -Wwrite-strings -Wformat=2 -Wundef -Wvla -Werror)
# tests/stored/ holds users' files as they were saved.
ours() {
    find judge problems -path judge/tests/stored -prune -o \( "$@" \) -print | sort
}
mapfile -t formatted < <(ours -name '*.[ch]' -o -name '*.cpp')
mapfile -t sources < <(ours -name '*.c')
mapfile -t scripts < <(ours -name '*.sh' -o -name '*.bash')
mapfile -t suites < <(find judge -name '*.bats' | sort)

echo "clang-format"
clang-format --dry-run --Werror "${formatted[@]}"

echo "compiler warnings"
for compiler in gcc clang; do
    printf '%s\0' "${sources[@]}" | grep -zv '^judge/src/' |
        xargs -0 -n 16 -P "$(nproc)" "$compiler" "${strict[@]}" -fsyntax-only
    find judge/src -name '*.c' -print0 |
        xargs -0 -n 16 -P "$(nproc)" "$compiler" "${strict[@]}" -Wmissing-prototypes -fsyntax-only
done

echo "shellcheck"
shellcheck run_tests.sh .ci/run "${scripts[@]}"
# It cannot follow bats's `load`, and takes each test for a subshell that loses its variables.
shellcheck --exclude=SC2030,SC2031,SC2034,SC2154 "${suites[@]}"

echo "layers"
# A folder includes only those after it, and none of those that are joined to it by "+".
layers=(commands import+export prepare verify stress report trial problem spec function compile site run check markup format os base)
above=
for layer in "${layers[@]}"; do
    above+="${above:+|}${layer//+/|}"
    for folder in ${layer//+/ }; do
        if grep -rsnE "#include \"($above)/" "judge/src/$folder" | grep -v "#include \"$folder/"; then
            echo "lint: judge/src/$folder includes a part that is not below it" >&2
            exit 1
        fi
    done
done
if grep -rnE '\bexit\(' judge/src --exclude-dir=commands --exclude=memory.c; then
    echo "lint: only commands/ may end the judge; return an Error" >&2
    exit 1
fi
if grep -rnE '#include ".*/internal\.h"' judge/src | grep -vE '^judge/src/(.*)/[^/]*:[0-9]+:#include "\1/internal'; then
    echo "lint: a folder's internal.h is for that folder alone" >&2
    exit 1
fi

echo "clang-tidy"
printf '%s\0' "${sources[@]}" |
    xargs -0 -P "$(nproc)" -I{} clang-tidy --quiet {} -- -std=c11 -D_GNU_SOURCE -Ijudge/src -Ijudge/share -Iproblems 2>&1 |
    { grep -v ' warnings\? generated\.$' || true; }
