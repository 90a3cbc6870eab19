#!/usr/bin/env bats
# A failure in C or C++ gets its likely cause, at the user's own line, after the verdict.

load ../helpers

# write_main FILE LINE...: a program whose main reads n. Its first LINE is line 3.
write_main() {
    printf '%s\n' '#include <stdio.h>' 'int main(void) { int n = 0; scanf("%d", &n);' "${@:2}" '}' >"$1"
    [[ -d tests ]] || add_case 1 '3\n' '1\n'
}

OVERFLOW='printf("%d\n", n * 1000000000);'

@test "the cause follows the verdict in text and TAP, and is a field of its case in JSON" {
    write_main a.c 'if (n = 4) n = 3;' "$OVERFLOW"
    add_case 2 '3\n' '1\n'
    judge test a.c --tests tests
    expect 1
    [[ $output == *'0/2 passed'*'a.c:3:5: warning: '*'cause of the WA on case 1:'*'a.c:4:1: error: signed integer overflow'* ]]
    expect_no 'on case 2'
    judge test a.c --tests tests --format tap
    expect 1 $'\n#        a.c:3:5: warning: ' $'\n#        a.c:4:1: error: '
    expect_equal "${lines[-1]}" 1..2
    judge test a.c --tests tests --format json
    expect 1
    [[ ${lines[1]} == *'"name": "1"'*'"fault": "a.c:4:1: error: '*'"warnings": "a.c:3:5: '*'"},' ]]
    [[ ${lines[2]} != *'"fault"'* ]]
}

@test "the checking build starts after the last verdict is out, and only where a cause is shown" {
    put_script spy "case \"\$*\" in *-fsanitize*) cp '$PWD/printed' '$PWD/seen'; exit 1 ;; esac; exec cc \"\$@\""
    put "$JUDGE_CONFIG/languages.conf" "[c]\ncompiler = $PWD/spy\n"
    mkdir -p problems/{a,b}
    write_main problems/a/solution.c "$OVERFLOW"
    put problems/b/solution.c 'int main(void) { return 0; }\n'
    put testdata/a/1.in '3\n' && put testdata/a/1.out '1\n'
    put testdata/b/1.in '' && put testdata/b/1.out ''
    unconfined
    : >printed
    judge test a --quiet
    judge verify a
    judge export a -o -
    expect 1
    [[ ! -e seen ]]
    "$JUDGE" test >printed || true
    grep -q '^total: 1/2' seen
}

@test "unset memory is named where it is declared and where it is first read" {
    write_main a.c 'int spare, seen[100000];' 'seen[0] = 0; n += seen[0];' 'seen[50000 + n]++;' 'printf("%d\n", seen[50003] + 1);'
    judge test a.c --tests tests
    expect 1 "a.c:3:12: error: 'seen' is used before it is set" 'a.c:5:1: note: it is first read here'
}

@test "where the compiler cannot fill locals, Clang suspects the line" {
    ci_only clang
    put "$JUDGE_CONFIG/languages.conf" '[c]\nfill-flags =\nclear-flags =\n'
    write_main a.c 'int seen[9];' 'if (seen[n] == 12345) puts("1");'
    judge test a.c --tests tests
    expect 1 'a.c:4:5: warning: a value may be used here before it is set'
}

@test "a wrong answer that no sanitizer explains gets no cause" {
    write_main a.c 'int spare[9], none[n - 3];' 'printf("%d\n", n);'
    judge test a.c --tests tests
    expect 1
    expect_no 'likely cause'
}

@test "a bad index gets one sentence, and the sanitizer's frames only with --full" {
    write_main a.c 'static char a[3]; char *volatile p = a;' 'printf("%d\n", p[n] * 2);'
    judge test a.c --tests tests
    expect 1 "a.c:4:1: error: global-buffer-overflow: it reads outside 'a'"
    expect_no '#0 0x'
    judge test a.c --tests tests --full
    expect 1 '#0 0x'
    judge run a.c --tests tests --case 1
    expect 0
    expect_no 'likely cause'
}

@test "a word that overwrites the stack is still traced to its array" {
    write_main a.c 'char s[10];' 'scanf("%s", s);'
    add_case 1 "3 $(printf 'x%.0s' {1..900})\n" '1\n'
    judge test a.c --tests tests
    expect 1 "error: stack-buffer-overflow: it writes outside 's'"
    expect_no 'names no line'
}

@test "a TLE names the loop, which has met the end of the input but reads no more" {
    write_main a.c 'while (getchar() != EOF) {}' 'for (volatile int i = 0; i < n; i += 0) {}'
    judge test a.c --tests tests --time-limit 50ms
    expect 1 'a.c:4:1: error: it was here when its time ran out'
}

@test "a loop that never sees the end of the input is told so, by run too" {
    write_main a.c 'int count = 0;' 'while (scanf("%d", &n))' 'count += n;' 'return count;'
    judge run a.c --tests tests --case 1 --time-limit 50ms
    expect 1 'a.c:4:1: error: it goes on reading here, after the end of the input'
}

@test "a bad index does not hide that the loop reads past the end of the input" {
    write_main a.c 'int a[2] = {0};' 'while (scanf("%d", &n))' 'a[0] += a[n - 1];' 'return a[0];'
    judge test a.c --tests tests --time-limit 50ms
    expect 1 'a.c:4:1: error: it goes on reading here' 'error: index 2 out of bounds'
}

@test "misleading indentation is shown in a source that is edited for Windows too" {
    write_main a.c 'long m = 0;' 'if (n)' '    m++;' '    m++;' 'printf("%ld\n", m);'
    judge test a.c --tests tests --site contester
    expect 1 'a.c:4:1: warning: ' 'does not guard all that is indented below it'
}

@test "a program that waits for its interactor is told where" {
    put_script interactor 'echo 3; head -n 1 >/dev/null'
    write_main a.c 'puts("?");' 'scanf("%d", &n);'
    judge test a.c --tests tests --interactor testlib:interactor --time-limit 50ms
    expect 1 'a.c:4:1: error: it waits here for input that does not come'
}

@test "a function gets its cause, and so does C++ that reads on with cin" {
    ci_only c++
    add_case 1 'n = 3\n' '1\n'
    put f.c 'int f(int n) {\nfor (volatile int i = 0; i < n; i += 0) {}\nreturn 1;\n}\n'
    judge test f.c --tests tests --time-limit 50ms
    expect 1 'f.c:2:1: error: it was here when its time ran out'
    add_case 1 '3\n' '1\n'
    put a.cpp '#include <iostream>\nint main() {\nint n = 1;\nwhile (n != 0)\nstd::cin >> n;\n}\n'
    judge test a.cpp --tests tests --time-limit 50ms
    expect 1 'a.cpp:5:1: error: it goes on reading here'
}

@test "each mistake that a warning points to is shown beside a failure: from the cache too, and if a linker refuses the speed flags" {
    put "$JUDGE_CONFIG/languages.conf" '[c]\ncheck-time = 0\nspeed-flags = --for-linker=--refused\n'
    write_main a.c 'char s[9] = "a"; if (n = 2) n++;' 'if (n & 1 == 0) n++;' 'if (s == "ab") n++;' 'if (n);' \
        'if (n && s[0] || s[1])' '    n++;' '    n++;'
    local round
    for round in fresh cached; do
        judge test a.c --tests tests
        expect 1
        expect_equal "$round $(grep -o 'a.c:[0-9]*' <<<"$output" | sort | paste -sd ' ')" "$round a.c:3 a.c:4 a.c:5 a.c:6 a.c:7"
    done
    put tests/1.out ''
    judge test a.c --tests tests
    expect 0
    expect_no warning
}
