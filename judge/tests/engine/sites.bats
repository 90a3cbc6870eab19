#!/usr/bin/env bats
# A problem is judged by its site's row of sites.conf.
# shellcheck disable=SC2016 # single quotes hold the scripts that are judged

load ../helpers

ECHO='int n = 0; if (scanf("%d", &n) == 1) printf("%d\\n", n);'

# echoing FIRST-LINES: a.c, which does that and then prints the number that it reads.
echoing() {
    put a.c "#include <stdio.h>\nint main(void) {\n$1\n$ECHO\n}\n"
    add_case 1 '7\n' '7\n'
}

expect_site() {
    put problem.conf "$1"
    judge test a.c --format json "${@:3}"
    expect 0
    [[ $2 != none ]] || expect_no '"site"' || return
    [[ $2 == none ]] || expect_equal "$(field site)" "$2"
}

@test "the site comes from site, else submit-to, else url, and the report names it" {
    echoing ''
    local url='url = https://atcoder.jp/contests/abc1/tasks/a\n'
    expect_site '' none
    expect_site 'url = https://example.org/codeforces.com/1\n' none
    expect_site "$url" atcoder
    expect_site 'url = M1.Codeforces.com:443/contest/1/problem/A\n' codeforces
    expect_site 'url = http://www.cses.fi/problemset/task/1\n' cses
    expect_site "${url}submit-to = file\n" atcoder
    expect_site "${url}submit-to = contester\n" contester
    expect_site "${url}submit-to = contester\nsite = Kattis\n" kattis
    expect_site "$url" none --site none
    put input.spec 'Input\n  N\nConstraints\n  1 <= N <= 3\n'
    local command
    for command in test stress scale; do
        judge "$command" a.c
        expect 0 "as on AtCoder"
    done
    judge run a.c --case 1
    expect 0 "as on AtCoder"
    judge test a.c --site nowhere
    expect 2 "no site is called 'nowhere'" codeforces
}

@test "input.txt and output.txt fail where the site has only the standard streams" {
    echoing 'freopen("input.txt", "r", stdin); freopen("output.txt", "w", stdout);'
    judge test a.c
    expect 0
    judge test a.c --site codeforces
    expect 1 "Codeforces has only standard input and output"
    judge export a.c --site atcoder -o -
    expect 1 "AtCoder has only standard input and output" "Nothing was exported"
    judge test a.c --site contester
    expect 1 "Contester reads only standard output"
    judge test a.c --site codeforces --input-file input.txt --output-file output.txt
    expect 0
    echoing 'freopen("input.txt", "r", stdin);'
    judge test a.c --site contester
    expect 0
    judge test a.c --site atcoder
    expect 1 "AtCoder has no input.txt"
}

@test "Kattis and CSES define no ONLINE_JUDGE, as a macro or as a variable" {
    echoing '#ifndef ONLINE_JUDGE\nfreopen("input.txt", "r", stdin); freopen("output.txt", "w", stdout);\n#endif'
    put_script variable 'echo "${ONLINE_JUDGE:-7}"'
    judge test a.c --site codeforces
    expect 0
    judge test variable --site atcoder
    expect 1
    local site
    for site in kattis cses; do
        judge test a.c --site "$site"
        expect 1 "does not define ONLINE_JUDGE"
        judge test variable --site "$site"
        expect 0
    done
}

@test "a brute force may use the files that the site lacks" {
    echoing 'freopen("input.txt", "r", stdin); freopen("output.txt", "w", stdout);'
    put input.spec 'Input\n  N\nConstraints\n  1 <= N <= 3\n'
    judge stress "$PROGRAMS/copy.c" --brute a.c --generator input.spec --site cses
    expect 0 "no failure"
}

@test "a site's checker holds unless the problem sets one" {
    put_script a 'printf "1\nyes\n"'
    add_case 1 '' '1 yes\n'
    judge test a
    expect 1 PE
    local site
    for site in codeforces atcoder kattis cses; do
        judge test a --site "$site"
        expect 0
    done
    judge test a --site cses --checker lines
    expect 1 PE
    add_case 1 '' '1 YES\n'
    judge test a --site kattis
    expect 0
    judge test a --site cses
    expect 1 WA
}

deep_recursion() {
    put a.c '#include <stdio.h>\nstatic int down(int n) { volatile char room[80] = {0}; return n > 0 ? down(n - 1) + 1 + room[n % 80] : 0; }
int main(void) { int n = 0; if (scanf("%d", &n) == 1) printf("%d\\n", down(n)); }\n'
    add_case 1 '2000\n' '2000\n'
    add_case 2 '100000\n' '100000\n'
}

@test "Contester's stack has 1 MiB, unless the school's runs on Linux" {
    needs g++
    deep_recursion
    judge test a.c --site contester --format json
    expect_equal "$(verdicts)" "1=AC 2=RE"
    judge export a.c --to contester -o -
    expect 1 "overflows the stack, which has 1 MiB on Contester"
    judge run a.c --site contester < <(cat tests/2.in)
    expect 1 "or it overflows the stack, which has 1 MiB on Contester"
    judge test a.c --site codeforces
    expect 0
    put "$JUDGE_CONFIG/sites.conf" '[contester]\nsystem = linux\n'
    judge test a.c --site contester
    expect 0
}

@test "Java has 64 MiB of stack on Codeforces and Kattis" {
    ci_only javac
    put A.java 'public class A { static long down(long n, long a, long b, long c) { return n == 0 ? 0 : 1 + down(n - 1, b, c, a) + a - a * 1; }
public static void main(String[] given) { System.out.println(down(6000000, 1, 2, 3)); } }\n'
    add_case 1 '' '6000000\n'
    local limits=(--memory-limit 1G --time-limit 20s) site
    judge test A.java "${limits[@]}"
    expect 0
    for site in codeforces kattis; do
        judge test A.java "${limits[@]}" --site "$site"
        expect 1 "RE" "the stack, which has 64 MiB"
    done
}

@test "C++ is built in the site's standard, or in the user's own where the site offers several" {
    ci_only g++
    put a.cpp '#include <cstdio>\nint main() { std::printf("%d\\n", int(__cplusplus / 100 % 100)); }\n'
    expect_standard() {
        add_case 1 '' "$2\n"
        judge test a.cpp --site "$1"
        expect 0
    }
    expect_standard topcoder 11
    expect_standard codeforces 17
    put "$JUDGE_CONFIG/languages.conf" '[cpp]\nflags = -O2 -std=c++20\n'
    expect_standard codeforces 20
    expect_standard topcoder 11
}

@test "a school's own row, as Windows saves it, and its faults" {
    echoing '#ifndef SCHOOL\nreturn 3;\n#endif'
    put "$JUDGE_CONFIG/sites.conf" '\xef\xbb\xbf[School]\r\nlike = CSES\r\n\r\nhosts = https://Judge.School.example, b.example\r\nC.Stack = 8 MB\r\nmacros = SCHOOL\r\nsystem = Linux\r\n'
    add_case 1 '7\n' '\n7\n'
    expect_site 'url = https://judge.school.example/p/1\n' School
    judge export a.c --to school -o -
    expect 0 "ifndef SCHOOL"
    local fault
    for fault in "system = dos|is not one of" "stack = big|is not a size" "c.stak = 1M|the nearest is 'stack'" "like = b|no row above" \
        "c++.stack = 1M|'c++' is not one of: c cpp" "languages = C, c++|'c++' is not" "macros = -DX|not the name of a macro"; do
        put "$JUDGE_CONFIG/sites.conf" "[a]\n${fault%|*}\n"
        judge test a.c
        expect 2 "sites.conf:2: " "${fault#*|}"
    done
    put "$JUDGE_CONFIG/sites.conf" '[contestor]\nsystem = linux\n'
    judge test a.c
    expect 2 "sites.conf:2: no site is called 'contestor'; the nearest is 'contester'"
}

@test "the built-in rows pass the checks that a user's get" {
    echoing ''
    mkdir -p "$JUDGE_CONFIG"
    cp "$ROOT/judge/share/sites.conf" "$JUDGE_CONFIG"
    judge test a.c
    expect 0
}

@test "kattis-flags in a stored languages.conf still apply, and sites.conf wins over them" {
    echoing '#ifndef STORED\nreturn 3;\n#endif'
    put "$JUDGE_CONFIG/languages.conf" '[c]\nkattis-flags = -O1 -DSTORED\nsite-flags =\n'
    judge test a.c --site kattis
    expect 0
    put "$JUDGE_CONFIG/sites.conf" '[kattis]\nc.flags = -O1\n'
    judge test a.c --site kattis
    expect 1
}
