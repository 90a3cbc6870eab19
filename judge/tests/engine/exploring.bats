#!/usr/bin/env bats
# What stress tries with an input.spec, how it keeps runtimes loaded, and what it says it did.

load ../helpers

# problem LAYOUT CONSTRAINT...
problem() {
    mkdir -p problems/p testdata/p
    {
        printf 'Input\n%b\nConstraints\n' "$1"
        printf '  %s\n' "${@:2}"
    } >problems/p/input.spec
}

# c_program PATH BODY
c_program() {
    mkdir -p "$(dirname "$1")"
    printf '#include <math.h>\n#include <stdio.h>\n#include <string.h>\nint main(void) {\n%s\n}\n' "$2" >"$1"
}

# pair SOLUTION BRUTE: two C programs that have read a number n.
pair() {
    c_program problems/p/solution.c "long long n; scanf(\"%lld\", &n); $1"
    c_program problems/p/brute.c "long long n; scanf(\"%lld\", &n); $2"
}

@test "a fault just below a large power of ten is found, and its command finds it again" {
    problem n '1 <= n <= 10^18'
    pair 'printf("%d\n", (int)log10((double)n) + 1);' 'char s[32]; printf("%d\n", sprintf(s, "%lld", n));'
    judge stress p --runs 3000 --format json
    expect_verdict WA
    [[ $(field input) == 999999999999* ]]
    local input
    input=$(field input)
    eval "run $(field rerun) --format json"
    expect_equal "$status $(field input)" "1 $input"
}

@test "a constant of the source is tried" {
    problem n '1 <= n <= 10^9'
    pair 'puts(n == 738291045 ? "0" : "1");' 'puts("1");'
    judge stress p --runs 3000 --format json
    expect_verdict WA '"input": "738291045\n"'
}

@test "a rare answer is reached from the samples" {
    problem S 'S consists of a-z' '1 <= |S| <= 30'
    put testdata/p/1.in 'qwertyuiop\n'
    put testdata/p/1.out 'Yes\n'
    c_program problems/p/brute.c 'char s[40], w[] = {113, 119, 101, 114, 116, 0}; scanf("%s", s); puts(strstr(s, w) ? "Yes" : "No");'
    c_program problems/p/solution.c 'char s[40], w[] = {113, 119, 101, 114, 116, 0}; scanf("%s", s); puts(strstr(s, w) == s ? "Yes" : "No");'
    judge stress p --runs 3000 --format json
    expect_verdict WA '"expected": "Yes\n"'
}

@test "few legal inputs are all tried once, and a run says what it compared" {
    problem n '1 <= n <= 30' '# the bounds of n are taken from the samples'
    pair 'puts("No");' 'puts("No");'
    judge stress p --time-budget 60s --format json
    expect 0 '"compared": 30' '"tried_all": true' "of the answers were the same" "the bounds of n are taken from the samples"
    rm problems/p/brute.c
    judge stress p --runs 5
    expect 0 "NC " "answers were not checked"
    expect_no "AC "
}

@test "an overflow that only the largest size has is found" {
    only_plain_engine "it makes large inputs"
    problem 'n\n a[n]' '1 <= n <= 2*10^5' '1 <= a_i <= 10^9'
    c_program problems/p/solution.c 'int n, pairs = 0, a; scanf("%d", &n); for (int i = 0; i < n; i++) { scanf("%d", &a); pairs += i / 3; } printf("%d\n", pairs);'
    judge stress p --runs 60 --time-budget 20s --format json
    expect_verdict RE "signed integer overflow"
}

@test "long inputs whose strings are all the same, or whose values are consecutive, are tried" {
    only_plain_engine "it makes large inputs"
    problem 'S\n T' 'S, T consists of a-z' '1 <= |S|, |T| <= 3000'
    c_program problems/p/solution.c 'char s[3001], t[3001]; scanf("%s %s", s, t); printf("%d\n", strlen(s) * 2 > 255 && !strcmp(s, t));'
    c_program problems/p/brute.c 'puts("0");'
    judge stress p --runs 1500 --format json
    expect_verdict WA
    problem 'n\n a[n]' '1 <= n <= 300' '0 <= a_i <= 300'
    pair 'int a, mex = 0, has[302] = {0}; while (n--) { scanf("%d", &a); has[a] = 1; } while (has[mex]) mex++; printf("%d\n", mex / 256);' 'puts("0");'
    judge stress p --runs 3000 --format json
    expect_verdict WA
}

@test "where several answers are right, the shortest input with two different ones is shown" {
    problem n '1 <= n <= 30'
    pair 'printf("%d\n", n % 9 == 0 ? 0 : 1);' 'puts("1");'
    judge stress p --checker any-answer --runs 200
    expect 0 'NC  p' 'on "9" the solution prints "0", and the brute force "1"'
}

@test "a slow round does not hide a wrong answer" {
    problem n '1 <= n <= 10^9'
    pair 'while (n > 100000000) { volatile int spin = 0; (void)spin; } printf("%d\n", n == 9973);' 'puts("0");'
    judge stress p --time-limit 20ms --runs 600 --format json
    expect_verdict WA '"input": "9973\n"'
}

@test "a maze with one start and one goal, a pool of distinct values and many distinct strings are made" {
    only_plain_engine "the sanitized engine needs half a minute for the strings"
    local size
    problem 'H W\n repeat H: R' '1 <= H, W <= 50' 'R consists of ".#SG"' '|R| = W' 'count(R, "S") = 1' 'count(R, "G") = 1'
    for size in 1 5 100; do
        judge generate p --size "$size"
        expect_equal "$status $(tr -cd SG <<<"$output" | wc -c)" "0 2"
    done
    problem 'n\n a[n]\n b[n]' '1 ≤ n ≤ 10²' '1 \le a_i, b_i \le 2**8' 'a, b are distinct together'
    judge generate p --size 100
    expect_equal "$(tail -n 2 <<<"$output" | xargs -n 1 | sort -u | wc -l)" 200
    problem 'n\n repeat n: s' '1 <= n <= 20000' 's consists of a-z' '1 <= |s| <= 4' 's is distinct'
    for seed in 1 2 3 4 5 6; do
        judge generate p --size 100 --seed "$seed"
        expect_equal "$status $(sort -u <<<"$output" | wc -l)" "0 $((lines[0] + 1))"
        expect_between "${lines[0]}" 15000 20000
    done
    problem n '1 <= n <= 100.000'
    judge generate p --size 100
    expect_equal "$output" 100000
}

@test "scale tries a small start with a large end" {
    problem 'L R' '1 <= L <= R <= 10^9'
    c_program problems/p/solution.c 'long l, r; volatile long sum = 0; scanf("%ld %ld", &l, &r); for (; l <= r; l++) sum += l % 7; printf("%ld\n", sum);'
    judge scale p --time-limit 100ms
    expect 1 TLE
}

@test "--case shrinks a case that the user has" {
    problem 'n\n a[n]' '1 <= n <= 100' '1 <= a_i <= 100'
    pair 'int a, bad = 0; while (n--) { scanf("%d", &a); bad |= a == 42; } printf("%d\n", bad);' 'puts("0");'
    put testdata/p/long.in '6\n1 2 42 4 5 6\n'
    put testdata/p/fine.in '1\n1\n'
    judge stress p --case long --format json
    expect_verdict WA '"input": "1\n42\n"'
    judge stress p --case fine
    expect 0
}

@test "Python starts each round afresh, and one that cannot be served is run as usual" {
    needs python3
    problem n '1 <= n <= 40'
    put problems/p/brute.py 'print(int(input()))\n'
    put problems/p/solution.py 'import sys, math\nmath.runs = getattr(math, "runs", 0) + 1\nprint(int(sys.stdin.buffer.read()) * math.runs)\n'
    judge stress p --runs 60
    expect 0 "no failure"
    put problems/p/solution.py 'import os\nn = int(open(0).read())\nos.write(1, b"%d" % (n + (n == 17)))\nos._exit(0)\n'
    judge stress p --runs 200 --format json
    expect_verdict WA '"input": "17\n"'
}

@test "Java gets fresh classes for each round, and may call System.exit" {
    slow_toolchain javac python3
    problem n '1 <= n <= 40'
    put problems/p/brute.py 'print(int(input()))\n'
    put problems/p/solution.java 'public class Main { static int runs; public static void main(String[] a) {
        int n = new java.util.Scanner(System.in).nextInt(); System.out.println(n * ++runs + (n == 17 ? 1 : 0)); if (n == 3) System.exit(0); } }\n'
    judge stress p --runs 200 --format json
    expect_verdict WA '"input": "17\n"'
}

@test "any-answer:WORD fails giving up where there is an answer, and the reverse" {
    put_script echo 'cat'
    add_case both '-1\n' '-1\n'
    add_case finds '1 2\n' '-1\n'
    add_case gives-up '-1\n' '1 2\n'
    add_case other '2 1\n' '1 2\n'
    add_case says-no 'No\n' 'Yes\n1 2\n'
    judge test ./echo --tests tests --checker any-answer:-1 --format json
    expect_equal "$(verdicts)" "both=AC finds=WA gives-up=WA other=NC says-no=WA"
}

# parts LANGUAGE CHECK: CHECK replaces the checker's line that is to be written.
parts() {
    problem 'N\n A[N]' '2 <= N <= 5' '1 <= A_i <= 9'
    c_program problems/p/solution.c 'int n, a; scanf("%d", &n); while (n--) scanf("%d", &a); printf("%d\n", a);'
    put testdata/p/1.in '2\n3 4\n'
    put testdata/p/1.out '3\n'
    local part
    for part in checker generator brute; do
        judge new p --part "$part" --language "$1"
        expect 0 || return
    done
    judge new p --part checker --language "$1"
    expect 2 "exists already" || return
    judge test p
    expect 2 "is not written yet" || return
    sed -i -E "s/^( *)(accept_only_the_answer\(\);|if list\(printed\).*)/\1$2/" "problems/p/check.$1"
    judge test p
    expect 0 "1/1 passed" || return
    c_program wrong.c 'puts("5");'
    judge test p --source wrong.c
    expect 1 "it is not in A" || return
    rm "problems/p/brute.$1"
    judge generate p --seed 3 --size 5
    expect 0 || return
    judge add p --input - <<<"$output"
    expect 0
}

@test "--part writes a checker, a generator and a brute force in Python, and Kattis takes the checker" {
    needs python3
    parts py 'if output() not in A: reject("it is not in A")'
    rm testdata/p/case-*
    put problems/p/README.md '# Any\n\nPrint any of the values.\n'
    judge export p --to kattis
    expect 0
}

@test "--part writes them in C++" {
    ci_only g++
    parts cpp 'if (!count(A.begin(), A.end(), output())) reject("it is not in A");'
}

@test "--part interactor talks to the solution" {
    needs python3
    problem N '1 <= N <= 9'
    c_program problems/p/solution.c 'int n; scanf("%d", &n); printf("%d\n", 2 * n);'
    put testdata/p/1.in '4\n'
    judge new p --part interactor --language py
    sed -i 's/^sys.exit(".*not written yet")/send(N)\nif receive() != [str(2 * N)]: reject("not twice")/' problems/p/interact.py
    judge test p
    expect 0 "1/1 passed"
}
