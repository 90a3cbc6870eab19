#!/usr/bin/env bats

load shared

@test "lines: no warning as C89, C17 or C++98, with gcc and clang, in any reading" {
    local file
    for file in "$FOLDER/solution.c" "$FOLDER"/readings/*.c; do
        compiles_everywhere "$file"
    done
}

@test "lines: all 65,536 4x4 boards of one colour agree with the brute force" {
    agrees_exhaustively 65536
}

@test "lines: the other readings give 16 and 8 on the cross, and fail only crossing fixtures" {
    local reading
    for reading in each-run:16 scan-order:8; do
        judge test "$FOLDER/readings/${reading%:*}.c" --case crossing-plus
        expect 1 "expected \"14\", got \"${reading#*:}\""
        judge test "$FOLDER/readings/${reading%:*}.c" --format json
        expect_equal "$(verdicts | tr ' ' '\n' | grep -v '=AC$' | grep -vc '^crossing-')" 0
        expect 1 '"sample-01", "verdict": "AC"'
    done
}

@test "lines: connected groups would give 58 on the sample" {
    judge test "$FOLDER/wrong/connected-groups.c" --case sample-01
    expect 1 'expected "52", got "58"'
}

@test "lines: sloppy files, and boards a little outside the bounds, are answered" {
    answers '\xef\xbb\xbf4\r\n\r\n0\t1 0 0 \r\n1 1 1 1\r\n 0 1 0 0\r\n0 1  0 0' 14
    answers '1\n9\n' 0
    answers "100 $(printf '9 %.0s' {1..10000})" 20000
}

@test "lines: input that it cannot read is refused with the cause" {
    refuses ' \n' "a size"
    refuses '2\n1 1 1' "n rows of n"
    refuses '1\nred' colours
    refuses '1\n1.5' "text after"
    refuses '-4' "size from 1"
    refuses '0' "size from 1"
    refuses '4294967300' "size from 1"
    refuses '1\n10' "from 0 to 9"
    refuses '1\n1 1' "text after"
}

@test "lines: input.spec takes its own inputs and no invalid one" {
    local row='0 0 0 0\n'
    describes_input '3\n0 0 0\n0 0 0\n0 0 0\n' "4\n$row$row${row}0 0 0 8\n" "4\n$row$row$row" "4 $row$row$row$row"
}
