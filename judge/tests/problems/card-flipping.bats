#!/usr/bin/env bats

load shared

@test "card-flipping: no warning as C89, C17 or C++98, with gcc and clang" {
    compiles_everywhere "$FOLDER/solution.c"
}

@test "card-flipping: all decks of up to four cards with values 1 to 4 agree with the brute force" {
    agrees_exhaustively 69904
}

@test "card-flipping: both forms and sloppy files get the page's answer" {
    answers 'fronts = [1, 2, 4, 4, 7], backs = [1, 3, 4, 1, 3]\n' 2
    answers '[1,2,4,4,7]\n[1,3,4,1,3]\n' 2
    answers '\xef\xbb\xbf\r\nfronts=[ 1,\t2,4,4,7 ] ,\r\nbacks  = [1,3,4,1,3]' 2
}

@test "card-flipping: the largest int is a value like any other" {
    answers '[1, 2147483647]\n[1, 1]\n' 2147483647
    answers '[2147483647]\n[2147483647]\n' 0
}

@test "card-flipping: a million cards are answered within the limits" {
    # Each card but the last has one number twice, so the answer is the last card's smaller side.
    mkdir tests
    seq -s, 2147483000 -2000 147487000 >doubled
    printf '[%s,2147483647]\n[%s,2147483646]\n' "$(<doubled)" "$(<doubled)" >tests/million.in
    expect_equal "$(tr -cd , <tests/million.in | wc -c)" 1999998
    echo 2147483646 >tests/million.out
    judge test "$FOLDER" --tests tests
    expect 0 "1/1 passed"
}

@test "card-flipping: input that it cannot read is refused with the cause" {
    refuses '' "two lists"
    refuses '[1, 2' "closing bracket"
    refuses '[1, 2]' "two lists"
    refuses '[1, 2]\n[1]' "same length"
    refuses '[1, two]\n[1, 2]' "whole number"
    refuses '[1.5]\n[1]' "whole number"
    refuses '[-1]\n[1]' positive
    refuses '[0]\n[1]' "from 1 to"
    refuses '[2147483648]\n[1]' "from 1 to 2147483647"
    refuses '[1]\n[2]\n[3]' "nothing after"
    refuses 'cards = [1]' "lists in brackets"
}

@test "card-flipping: input.spec takes its own inputs and no invalid one" {
    describes_input 'fronts = [2001], backs = [1]\n' 'fronts = [1, 2], backs = [1]\n' 'fronts = [], backs = []\n'
}
