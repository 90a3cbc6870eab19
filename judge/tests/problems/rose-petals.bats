#!/usr/bin/env bats

load shared

@test "rose-petals: no warning as C89, C17 or C++98, with gcc and clang" {
    compiles_everywhere "$FOLDER/solution.c"
}

@test "rose-petals: all 7,776 rolls agree with the brute force" {
    agrees_exhaustively 7776
}

@test "rose-petals: the three forms and sloppy files get the page's answer" {
    answers '{1, 2, 3, 2, 1}\n' 2
    answers '1 2 3 2 1' 2
    answers '[1,2,3,2,1]\n' 2
    answers '{4, 4, 5, 6, 5 }\n' 8
    answers '\xef\xbb\xbf\r\n {4,\t4 , 5, 6,\r\n5}  \r\n\r\n' 8
}

@test "rose-petals: input that it cannot read is refused with the cause" {
    local input
    for input in '' '{1, 2, 3' '{1, 2, 3, 2}' '1 2 three 2 1' '1 2 1.5 2 1' '1 2 '{-3,0,7,4294967299}' 2 1'; do
        refuses "$input" "five faces from 1 to 6"
    done
    refuses '{1, 2, 3, 2, 1' "closing bracket"
    refuses '1 2 3 2 1 6' "text after"
    refuses '{1, 2, 3, 2, 1} 4' "text after"
}

@test "rose-petals: input.spec takes its own inputs and no invalid one" {
    describes_input '{1, 2, 3, 2, 7}\n' '{1, 2, 3, 2}\n' '{1, 2, 3, 2, 01}\n'
}
