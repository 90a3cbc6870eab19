#!/usr/bin/env bats
# export and submit stop a program that passes only by luck, and no other.

load ../helpers

# write_main FILE LINE...: a program whose main reads n. Its first LINE is line 4.
write_main() {
    printf '%s\n' '#include <stdio.h>' '#include <stdlib.h>' \
        'int main(void) { int n; if (scanf("%d", &n) != 1) return 1;' "${@:2}" '}' >"$1"
    [[ -d tests ]] || add_case 1 '3\n' '1\n'
}

export_main() {
    write_main my.c "$@"
    judge export my.c --tests tests -o -
}

expect_warnings() {
    expect_equal "$(grep -cE '^judge: warning: (my\.c:|memory faults)' <<<"$stderr")" "$1"
}

configure() {
    put "$JUDGE_CONFIG/languages.conf" "$1\n"
}

OVERRUN='int *a = malloc(n * sizeof *a); ((volatile int *)a)[n] = 1; puts("1");'
HASH='int h = n; for (int i = 0; i < 20; i++) h = h * 131 + 7; fprintf(stderr, "%d", h);'
UNSET=('int spare, seen[100000], other[n];' 'for (int i = 0; i < n; i++) seen[50000 + i]++;'
    'printf("%d\n", seen[50001]);')

@test "a write past a block stops export and submit at its line, unless they are forced" {
    export_main "$OVERRUN"
    expect 1 'passes case 1 only by luck' 'my.c:4:1: error: heap-buffer-overflow' "4 | $OVERRUN"
    expect_equal "$output" ''
    judge submit my.c --tests tests --clipboard
    expect 1 'my.c:4:1: error: ' 'Nothing was handed over'
    judge export my.c --tests tests -o - --force
    expect 0 'int main' 'warning: my.c passes case 1 only by luck'
}

@test "an unset local is named among others, and --debug sees it" {
    export_main "${UNSET[@]}"
    expect 1 'depends on unset memory' "my.c:4:12: error: 'seen' is used before it is set" '4 | int spare'
    export JUDGE_CACHE=$BATS_TEST_TMPDIR/a=b
    judge test my.c --tests tests --debug --format json
    expect_verdict WA '-16843009'
}

@test "an unset VLA is found where the output has no answer to compare with" {
    add_case 1 '100000\n'
    export_main 'int spare[n], seen[n]; register int i;' 'printf("%d\n", ++seen[n / 2]);'
    expect 1 "my.c:4:15: error: 'seen' is used before it is set"
}

@test "the far end of a block that realloc has grown is unset too" {
    export_main 'volatile int *spare = malloc(400000), *a = calloc(n, sizeof *a);' \
        'a = realloc((void *)a, 400000);' 'printf("%d\n", ++a[90000]);'
    expect 1 'my.c:5:1: error: memory from this allocation is used before it is set'
}

@test "an overflow gets one line, hides no later fault, and is still RE with --debug" {
    export_main "$HASH" 'puts("1");'
    expect 0 'int main' 'warning: my.c:4:' 'signed integer overflow'
    expect_warnings 1
    judge test my.c --tests tests --debug --format json
    expect_verdict RE 'signed integer overflow'
    configure '[c]\ndebug-flags = -g -O0 -fsanitize=undefined,address -fno-sanitize-recover=all'
    export_main "$HASH" "$OVERRUN"
    expect 1 'my.c:5:1: error: heap-buffer-overflow'
}

@test "an address past the end and an empty VLA are no faults" {
    export_main 'int a[3], b[3][2], none[n - 3], *volatile before = &a[n - 4];' 'printf("%d\n", &a[n] - a == 3 && b[n] != none);'
    expect 0 'int main'
}

@test "an output that differs for another reason is not blamed on unset memory" {
    export_main '#ifdef __OPTIMIZE__' 'n = 1;' '#endif' 'printf("%d\n", n);'
    expect 0 'ruled out on only 0 of 1 cases'
    expect_warnings 1
    rm tests/1.out
    export_main 'FILE *id = fopen("/proc/self/stat", "r");' 'if (fscanf(id, "%d", &n)) printf("%d\n", n);'
    expect 0 'int main'
    expect_warnings 0
}

@test "a slow checking run is no verdict, and leaves time for the other cases" {
    local slow=('#ifndef __OPTIMIZE__' 'while (n == 2) {}' '#endif')
    add_case 1 '2\n' '1\n'
    add_case 2 '3\n' '1\n'
    export_main "${slow[@]}" 'puts("1");'
    expect 0 'ruled out on only 1 of 2 cases'
    export_main "${slow[@]}" "$OVERRUN"
    expect 1 'passes case 2 only by luck'
}

@test "a compiler that cannot fill locals still finds faults, and one without sanitizers stops nothing" {
    configure '[c]\nfill-flags = -fno-such-flag'
    export_main "$OVERRUN"
    expect 1 'heap-buffer-overflow'
    configure '[c]\ndebug-flags = -lno-such-library'
    judge export my.c --tests tests -o -
    expect 0 'memory faults were not looked for'
    expect_warnings 1
    configure '[c]\ncheck-time = 0'
    judge export my.c --tests tests -o -
    expect 0 'int main'
    configure '[c]\ncheck-time = soon'
    judge export my.c --tests tests -o -
    expect 2 'check-time must be a time'
}

@test "C++ may take the address past a vector and mix up delete, but not read unset memory of new" {
    ci_only c++
    add_case 1 '3\n' '1\n'
    put my.cpp '#include <cstdio>\n#include <vector>\nint main() {\nint n; scanf("%d", &n);
std::vector<int> v(n); int *volatile end = &v[v.size()];
volatile int *a = new int[100000];\nprintf("%d\\n", n == 3 ? 1 : ++a[90000]);\ndelete a;\n}\n'
    judge export my.cpp --tests tests -o -
    expect 0 'warning: my.cpp:8:1: alloc-dealloc-mismatch'
    add_case 2 '4\n' '1\n'
    judge export my.cpp --tests tests -o -
    expect 1 'my.cpp:6:1: error: memory from this allocation'
}

@test "a function is checked too" {
    add_case 1 'n = 3\n' '1\n'
    put my.c 'int count(int n) {\nint seen[100000];\nfor (int i = 0; i < n; i++) seen[50000 + i]++;\nreturn seen[50001];\n}\n'
    judge export my.c --tests tests --site topcoder --to file -o -
    expect 1 "my.c:2:5: error: 'seen' is used before it is set"
}

@test "an interactive program is checked too" {
    put_script interactor 'echo 3; head -n 1 | grep -qx 1'
    write_main my.c "${UNSET[@]}"
    rm tests/1.out
    judge export my.c --tests tests --interactor testlib:interactor -o -
    expect 1 "my.c:4:12: error: 'seen' is used before it is set"
}

@test "a maximum that starts unset is found, though a negative pattern passes for zero there" {
    export_main 'int spare, best[100000], *zeros = calloc(400000, 4);' \
        'if (n > best[n * 1000]) best[n * 1000] = n;' 'printf("%d\n", best[3000] / 3 + zeros[n]);'
    expect 1 "my.c:4:12: error: 'best' is used before it is set"
    export_main 'volatile int *count = malloc(400000);' 'printf("%d\n", count[n * 1000] <= 0);'
    expect 1 'my.c:4:1: error: memory from this allocation is used before it is set'
    export_main 'int spare[9], *small = calloc(9, 4), *large = calloc(400000, 4);' \
        'printf("%d\n", 1 + small[n] + large[n]);'
    expect 0
}
