#!/usr/bin/env bats
# scale's choice of inputs, and its command for the one that fails. stress_table.c has the growths.
# shellcheck disable=SC2016 # single quotes hold the scripts that are run

load ../helpers

@test "scale tries patterned inputs of the largest size, and its command prints the failing one" {
    put input.spec 'Input\n  N\n  A_1 ... A_N\nConstraints\n  1 <= N <= 50\n  1 <= A_i <= 10^9\n'
    # Only a list that is in order, or has repeats, fails. An even one of 50 is neither.
    put_script solve 'read -r n; [ "$n" -lt 40 ] && exit; tr " " "\n" >list
        ! sort -nc list && ! sort -rnc list && [ "$(sort -u list | wc -l)" -gt 25 ]'
    judge generate solve --size 100 --even
    ./solve <<<"$output"
    judge scale solve
    expect 1 "RE  solve" "its input: "
    eval "${output##*its input: }" >failing
    run ! ./solve <failing
}

# grid SIDE: a description of a square of at most that many letters a side.
grid() {
    put input.spec "Input\n  H W\n  repeat H: S\nConstraints\n  1 <= H, W <= $1\n  S_i consists of \".#\"\n  |S_i| = W\n"
}

@test "scale tries a largest input that is more than generate prints" {
    ci_only cat
    grid 3300
    put_script solve 'read -r sides; [ "$sides" != "3300 3300" ]'
    judge scale solve
    expect 1 "RE  solve" "its input: cat "
    expect_equal "$(eval "${output##*its input: }" | head -n 1)" "3300 3300"
}

@test "scale says NC, with the size reached, where the largest input is out of reach" {
    ci_only cat
    grid 9000
    put_script solve 'exit 0'
    judge scale solve
    expect 2 "NC  solve" "not checked beyond n = 29" "allows more than could be generated"
    expect_no "within the limits"
}

@test "scale says NC for a generator that ignores its size, or stays far below the description" {
    put_script solve 'exit 0'
    put_script gen 'echo 1; echo $(($1 * $2 % 7 + 1))'
    judge scale --source solve --generator gen
    expect 2 "NC  solve" "not checked beyond n = 4" "ignores its size"
    put_script gen 'echo "$2"; seq -s " " "$2"'
    judge scale --source solve --generator gen
    expect 0 "the generator's largest input is within the limits"
    put input.spec 'Input\n  N\n  A_1 ... A_N\nConstraints\n  1 <= N <= 10000\n  1 <= A_i <= 100\n'
    judge scale --source solve --generator gen --format json
    expect 2 '{"verdict": "NC"' "allows far more than"
}

@test "export refuses a source until the input on which scale saw it fail passes" {
    put input.spec 'Input\n  N\nConstraints\n  1 <= N <= 1000\n'
    put a.c '#include <stdio.h>\nint main(void) { int n; return scanf("%d", &n) != 1 || n == 1000; }\n'
    judge scale a.c
    expect 1
    judge export a.c --output -
    expect 1 "gets RE on an input that scale found"
    sed -i 's/1000/1001/' a.c
    judge export a.c --output -
    expect 0 1001
}

@test "scale names the line of a crash" {
    put input.spec 'Input\n  N\nConstraints\n  1 <= N <= 1000\n'
    put a.c '#include <stdio.h>\nint main(void) { int n; scanf("%d", &n);\nreturn printf("%d", 700 / (1000 - n)) < 0; }\n'
    judge scale a.c
    expect 1 "n = value " "where it fails" "a.c:3:"
}

@test "scale makes the values of an unordered_set collide" {
    ci_only g++
    put input.spec 'Input\n  N\n  A_1 ... A_N\nConstraints\n  1 <= N <= 200000\n  1 <= A_i <= 10^9\n'
    put a.cpp '#include <cstdio>\n#include <unordered_set>\nint main() { std::unordered_set<int> all;
for (int a; scanf("%d", &a) == 1;) all.insert(a); }\n'
    judge scale a.cpp --time-limit 500ms
    expect 1 TLE
}
