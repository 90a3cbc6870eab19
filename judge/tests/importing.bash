# What the suites of `judge import` share.
# shellcheck disable=SC2034 # the suites read it

PAGES=$ROOT/judge/tests/pages

# expect_samples INPUT ANSWER...: exactly these, byte for byte, in testdata/p.
expect_samples() {
    expect_equal "$(find testdata/p -type f | wc -l)" $#
    local number=0 stem
    while (($# > 0)); do
        printf -v stem 'testdata/p/sample-%02d' $((++number))
        printf '%b' "$1" | diff - "$stem.in"
        printf '%b' "$2" | diff - "$stem.out"
        shift 2
    done
}

expect_settings() {
    expect_equal "$(grep -v '^#' problems/p/problem.conf | paste -sd ';')" "$1"
}
