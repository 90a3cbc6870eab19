#!/usr/bin/env bats
# What stress tries with an input.spec, how it keeps runtimes loaded, and what it says it did.
# shellcheck disable=SC2016 # single quotes hold the scripts that are run

load ../helpers

# problem LAYOUT CONSTRAINT...
problem() {
    put "$JUDGE_CONFIG/languages.conf" '[c]\ncheck-time = 0\n' # no search for a cause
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

@test "few legal inputs are all tried once, and a run says what it compared" {
    problem n '1 <= n <= 30' '# the bounds of n are taken from the samples'
    pair 'puts("No");' 'puts("No");'
    judge stress p --runs 5000 --format json
    expect 0 '"rounds": 30,' '"compared": 30' "of the answers were the same" "the bounds of n are taken from the samples"
    expect_no tried_all
    sed -i '/samples/d' problems/p/input.spec
    judge stress p --runs 5000
    expect 0 "every legal input was tried"
    rm problems/p/brute.c
    judge stress p --runs 5
    expect 0 "NC " "answers were not checked"
    expect_no "AC "
    put testdata/p/1.in '23\n'
    put testdata/p/1.out 'No\n'
    judge stress p --runs 5000
    expect 0 "NC " "in 30 rounds"
    put testdata/p/1.out 'Yes\n'
    judge stress p --runs 5000
    expect 1 "WA  p  round" "run it again"
    expect_no "(seed"
}

@test "where several answers are right, the shortest input with two different ones is shown" {
    problem n '1 <= n <= 30'
    pair 'printf("%d\n", n % 9 == 0 ? 0 : 1);' 'puts("1");'
    judge stress p --checker any-answer --runs 200
    expect 0 'NC  p' 'on "9" the solution prints "0", and the brute force "1"'
}

@test "a maze with one start and one goal, a pool of distinct values and many distinct strings are made" {
    ci_only cat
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

@test "--case shrinks a case that the user has" {
    problem 'n\n a[n]' '1 <= n <= 100' '1 <= a_i <= 100'
    pair 'int a, bad = 0; while (n--) { scanf("%d", &a); bad |= a == 42; } printf("%d\n", bad);' 'puts("0");'
    put testdata/p/long.in '6\n1 2 42 4 5 6\n'
    put testdata/p/fine.in '1\n1\n'
    judge stress p --case long --format json
    expect_verdict WA '"input": "1\n42\n"'
    expect_no remarks
    echo '  # some rule' >>problems/p/input.spec
    put testdata/p/longer.in "90\n$(seq -s ' ' 90)\n"
    judge stress p --case longer
    expect 1 "NC  p" "shrunk from" "before it was shrunk, the case got WA for sure"
    judge stress p --case fine
    expect 0
    rm problems/p/brute.c
    put testdata/p/fine.out '1\n'
    judge stress p --case fine --format json
    expect_verdict WA '"expected": "1\n"' "needs a brute force" "--case testdata/p/fine.in"
}

@test "input.spec tells the structure where programs are the generator and the validator" {
    problem 'n\n p[n]' '2 <= n <= 9' 'p is a permutation of 1..n'
    put_script gen 'echo 4; echo 3 1 4 2'
    put_script valid :
    put_script solve 'exit 1'
    judge stress p --source solve --generator gen --validator valid --format json
    expect_verdict RE
    [[ $(field input) == '2\n1 2\n' || $(field input) == '2\n2 1\n' ]]
}

@test "a constant of the source is tried, and the failure's command finds it again" {
    problem n '1 <= n <= 10^9'
    pair 'puts(n == 738291045 ? "0" : "1");' 'puts("1");'
    judge stress p --time-budget 60s --format json
    expect_verdict WA '"input": "738291045\n"'
    eval "run $(field rerun) --format json"
    expect_equal "$status $(field input)" '1 738291045\n'
}

@test "sanitizers run beside a brute force, and what they find hides no wrong answer" {
    only_plain_engine "it builds with sanitizers itself"
    problem n '1 <= n <= 50'
    pair 'static volatile int a[50], b[50]; for (int i = 1; i <= n; i++) a[i] = b[0]; puts("1");' 'puts("1");'
    judge stress p --runs 500 --format json
    expect_verdict RE '"input": "50\n"' '"output": "1\n"' "solution.c:5" "right by luck"
    put_script gen 'echo $(($2 == 100 ? 52 - $1 : 1))'
    put_script brute 'read -r n; echo $((n != 49))'
    judge stress p --generator gen --brute brute --size 100 --seed 2 --runs 2 --format json
    expect_verdict WA '"input": "49\n"' "round 1 had undefined behaviour too"
}

@test "a failure is a question only where its input rests on the guessed bound" {
    problem n '1 <= n <= 10^5  # powers assumed; the page has 1 <= n <= 105'
    put_script solve 'read -r n; exit $((n > 105))'
    judge scale p --source solve --format json
    expect 1 '{"verdict": "NC", "found": true, "suspected": "RE"' "is a guess"
    put 106.in '106\n'
    judge stress p --source solve --case 106.in
    expect 1 "NC  p" "perhaps RE" "the page has"
    put_script solve 'read -r n; echo 0; exit $((n > 104))'
    judge stress p --source solve --case 106.in --format json
    expect_verdict RE '"input": "105\n"'
}

@test "where several answers are right, a wrong optimum is WA, and without the page a question" {
    problem n '1 <= n <= 9'
    put problems/p/problem.conf 'checker = any-answer\n'
    put testdata/p/1.in '1\n'
    put testdata/p/1.out '1\n5\n'
    put_script brute 'cat; echo 6'
    c_program problems/p/solution.c 'printf("%c\n7\n", "0123456889"[getchar() - 48]);'
    judge stress p --brute brute --runs 50
    expect 1 "NC  p" "it starts with 8" "several right answers"
    put problems/p/README.md '## Output\n\nPrint the least cost, then any plan.\n'
    judge stress p --brute brute --runs 50 --format json
    expect_verdict WA '"input": "7\n"' "the best value is 7"
    judge export p --to file --output -
    expect 1 "the same wrong output"
    put testdata/p/1.out '2\n5\n'
    judge stress p --brute brute --runs 50
    expect 0 "check by hand"
    expect_no "drew on the calls"
}

@test "under a quoted rule, a failure on a sample is a verdict, and verify only asks about another" {
    problem n '1 <= n <= 1000' '# n is odd'
    pair 'printf("%d\n", n < 9);' 'puts("0");'
    put testdata/p/1.in '9\n'
    put testdata/p/1.out '0\n'
    judge verify p
    expect 0 "lacks stress: the solution perhaps gets WA"
    put testdata/p/2.in '7\n'
    judge stress p --format json
    expect_verdict WA '"input": "7\n"'
}

@test "a checker that needs its real answer files is not asked without them" {
    problem n '1 <= n <= 3'
    put testdata/p/1.in '1\n'
    put testdata/p/1.out 'yes\n'
    put_script check '[ "$(cat "$3")" = yes ]'
    put_script solve cat
    judge stress p --source solve --checker testlib:check
    expect 0 "answers were not checked"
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

@test "Python's rounds do not all have one order for a set of strings" {
    needs python3
    put_script gen 'echo "$1"'
    put_script brute 'echo same'
    put a.py 'import os\nprint(hash("a"), file=open(os.environ["HASHES"], "a"))\nprint("same")\n'
    unconfined
    HASHES=$PWD/hashes judge stress a.py --generator gen --brute brute --runs 64 -j 1
    expect 0
    expect_between "$(sort -u hashes | wc -l)" 5 8
}

@test "Java does not wait for a daemon thread, and runs a shutdown hook" {
    ci_only javac
    put_script gen 'echo "$1"'
    put_script brute 'echo 1'
    local start='public class Main { public static void main(String[] a) { boolean late = new java.util.Scanner(System.in).nextInt() == 3;
        Thread t = new Thread(() -> { try { Thread.sleep(late ? 300 : 0); } catch (Exception e) {} System.out.println(1); });' rest
    for rest in 'if (late) { t.setDaemon(true); t.start(); } else t.run();' \
        'System.out.println(1); if (late) Runtime.getRuntime().addShutdownHook(t);'; do
        put Main.java "$start $rest } }\n"
        judge stress Main.java --generator gen --brute brute --runs 3 --format json
        expect_verdict WA '"input": "3\n"'
    done
}

@test "Java gets fresh classes for each round, and may call System.exit" {
    ci_only javac python3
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
    judge stress p --source wrong.c
    expect 1 "it is not in A" || return
    judge stress p --runs 3
    expect 0 "the checker accepted every output" || return
    judge generate p --seed 3 --size 5
    expect 0 || return
    judge add p --input - <<<"$output"
    expect 0
}

@test "--part writes a checker, a generator and a brute force in C, and Kattis takes the checker" {
    parts c 'long long x = kit_output(1, 9), i = 0; while (A[i] != x) if (++i == N) kit_reject("it is not in A");'
    judge generate p --size 100
    expect_equal "${lines[0]}" 5
    cmp problems/kit.h "$ROOT/problems/kit.h"
    rm testdata/p/case-*
    put problems/p/README.md '# Any\n\nPrint any of the values.\n'
    judge export p --to kattis
    expect 0
}

@test "--part writes them in Python" {
    ci_only python3
    parts py 'if output() not in A: reject("it is not in A")'
}

@test "--part writes them in C++" {
    ci_only g++
    parts cpp 'if (!count(A.begin(), A.end(), output())) reject("it is not in A");'
}

@test "--part interactor talks to the solution" {
    ci_only python3
    problem N '1 <= N <= 9'
    c_program problems/p/solution.c 'int n; scanf("%d", &n); printf("%d\n", 2 * n);'
    put testdata/p/1.in '4\n'
    judge new p --part interactor --language py
    sed -i 's/^sys.exit(".*not written yet")/send(N)\nif receive() != [str(2 * N)]: reject("not twice")/' problems/p/interact.py
    judge test p
    expect 0 "1/1 passed"
}

@test "--part writes C for a solution in C, and leaves another kit.h alone" {
    problem N '1 <= N <= 9'
    c_program problems/p/solution.c 'int n; scanf("%d", &n); printf("%d\n", 2 * n);'
    put testdata/p/1.in '4\n'
    put problems/kit.h '#error mine\n'
    judge new p --part interactor
    sed -i 's/kit_fail(.*/printf("%lld\\n", N); kit_output(2 * N, 2 * N);/' problems/p/interact.c
    judge test p
    expect 0 "1/1 passed"
    expect_equal "$(<problems/kit.h)" "#error mine"
}
