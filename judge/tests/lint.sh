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

strict=(-std=c11 -D_GNU_SOURCE -Ijudge/src -Iproblems -Wall -Wextra -Wpedantic -Wconversion -Wshadow
    -Wstrict-prototypes -Wwrite-strings -Wformat=2 -Wundef -Wvla -Werror)
mapfile -t formatted < <(find judge problems -name '*.[ch]' -o -name '*.cpp' | sort)
mapfile -t sources < <(find judge problems -name '*.c' | sort)
mapfile -t scripts < <(find judge -name '*.sh' -o -name '*.bash' | sort)
mapfile -t suites < <(find judge -name '*.bats' | sort)

echo "clang-format"
clang-format --dry-run --Werror "${formatted[@]}"

echo "compiler warnings"
for compiler in gcc clang; do
    "$compiler" "${strict[@]}" -fsyntax-only "${sources[@]}"
    "$compiler" "${strict[@]}" -Wmissing-prototypes -fsyntax-only judge/src/*/*.c
done

echo "shellcheck"
shellcheck run_tests.sh .ci/run "${scripts[@]}"
# It cannot follow bats's `load`, and takes each test for a subshell that loses its variables.
shellcheck --exclude=SC2030,SC2031,SC2034,SC2154 "${suites[@]}"

echo "layers"
above=
for layer in commands import export stress trial problem compile run check report base; do
    if [[ -n $above ]] && grep -rnE "#include \"($above)/" "judge/src/$layer"; then
        echo "lint: judge/src/$layer includes a part above it" >&2
        exit 1
    fi
    above+="${above:+|}$layer"
done

echo "clang-tidy"
printf '%s\0' "${sources[@]}" |
    xargs -0 -P "$(nproc)" -I{} clang-tidy --quiet {} -- -std=c11 -D_GNU_SOURCE -Ijudge/src -Iproblems 2>&1 |
    { grep -v ' warnings\? generated\.$' || true; }
