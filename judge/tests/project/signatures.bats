#!/usr/bin/env bats
# Seeded random tests of the readers behind function solutions, under ASan and UBSan.

load ../helpers

setup_file() {
    MAKEFLAGS='' make -s -C "$ROOT" build/sanitized/functions_fuzz
}

fuzz() {
    run "$ROOT/build/sanitized/functions_fuzz" "$@"
    expect 0 "rounds passed"
}

@test "fuzz: literal values, as answers and as inputs" {
    put 1 '[[1,2],["a"],[0.5,null]]\n'
    put 2 'grid = {{1.5, -2e3}, {}}, word = "\\\\u00e9\\\\ud83d\\\\ude00\\\\n"\n'
    put 3 'root = [1,null,2,3], p = 3\n'
    put 4 '["Tally","add","free"]\n[[1],[[[1]],"a"],[[true,[None]]]]\n'
    fuzz values 1 2 3 4
    fuzz input 1 2 3 4
}

@test "fuzz: sources and signatures" {
    put method 'int[] Adder.total(String[] words, long n)'
    FUZZ_ROUNDS=${FUZZ_ROUNDS:-200} fuzz source method "$PROGRAMS"/functions/*
}
