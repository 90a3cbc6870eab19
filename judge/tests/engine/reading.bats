#!/usr/bin/env bats
# How much of a result is shown, hints beside it, and attempts side by side.
# shellcheck disable=SC2016 # single quotes hold the scripts that are judged

load ../helpers

# make_cases COUNT: each answer is its input.
make_cases() {
    local i
    for ((i = 1; i <= $1; i++)); do add_case "$i" "$i\n" "$i\n"; done
}

@test "--fail-fast stops at the first failure, and -q gives one line" {
    make_cases 5
    put_script solve 'tr 24 00'
    judge test solve --fail-fast --format json
    expect_equal "$status $(verdicts)" "1 1=AC 2=WA"
    judge test solve --fail-fast -q
    expect 1 "WA  solve  1/5 passed, 1 WA, 3 not run"
    expect_equal "${#lines[@]}" 1
    put my.c 'oops\n'
    judge test my.c -q
    expect_equal "$status $output" "1 CE  my.c  it does not compile"
}

@test "--full cuts nothing: not the input, the output, the diff or stderr" {
    add_case 1 "$(seq -f 'in%g' 60)\n$(printf 'x%.0s' {1..300})end\n" "$(seq 3000)\n"
    put_script solve 'seq -f "err%g" 9000 >&2; seq 3000 | sed "s/^1$/a/; s/^2500$/b/"'
    judge test solve
    expect_no in30
    judge test solve --full
    expect 1 in30 xend err4000 $'\n        1500\n' "-2500" "+b"
    expect_no "more lines"
}

@test "only on a terminal, and without --keep-going, does a problem stop after three timeouts" {
    make_cases 5
    put_script solve 'while :; do :; done'
    on_terminal test solve --time-limit 20ms </dev/null
    expect 1 "3 TLE, 2 not run" "stopped after 3 timeouts"
    on_terminal test solve --time-limit 20ms --keep-going </dev/null
    expect 1 "5 TLE"
    on_terminal test solve --time-limit 20ms --format tap </dev/null
    expect 1 "1..5"
    judge test solve --time-limit 20ms
    expect 1 "5 TLE"
}

@test "on a terminal the passing cases fold, so that a failure fits on a screen" {
    make_cases 40
    put_script solve 'sed "s/^3.$/0/"'
    on_terminal test solve </dev/null
    expect 1 'expected "30", got "0"' "AC  30 other cases" "30/40 passed"
    expect_between "${#lines[@]}" 10 23
    on_terminal test solve -v </dev/null
    expect_equal "$(grep -c '^  AC' <<<"$output")" 30
    judge test solve
    expect_equal "$(grep -c '^  AC' <<<"$output")" 30
}

@test "an AC that comes close to a limit says so" {
    try memory.c touch-30 --memory-limit 36M --format text
    expect 0 "% of the memory limit"
    try time.c half --time-limit 600ms --format text
    expect 0 "% of the time limit"
    expect_no "memory limit"
}

@test "warnings of real bugs show once after a build, and contest style gets none" {
    export JUDGE_CACHE=$PWD/cache
    add_case 1 '' ''
    put bugs.c '#include <stdio.h>\nint f(int n) { if (n) return 1; }
int main(int n, char **v) { int sum; if (n > 5) printf("%d %d", sum, (long long)f(n)); }\n'
    judge test bugs.c --format json
    expect_verdict AC "bugs.c:2:" -Wreturn-type "uninitialized]" -Wformat
    judge test bugs.c
    expect_no warning
    put style.c '#include <stdio.h>\nmain() { int n, unused; char c = 1, t[9] = {0}; scanf("%d", &n); while ((c = t[c] & 1 | t[0]) && n < sizeof t || c && 0); }\n'
    judge test style.c
    expect_equal "$status $stderr" "0 "
    put "$JUDGE_CONFIG/languages.conf" '[c]\nflags = -Werror\n'
    judge test bugs.c
    expect 0
}

@test "-D and -I reach the compiler, and the command that runs a case again" {
    put 'my lib/value.h' '#define VALUE (1 + MORE)\n'
    put my.c '#include <stdio.h>\n#include <value.h>\nint main(void) { printf("%d\\n", VALUE); }\n'
    add_case 1 '' '3\n'
    judge test my.c -I 'my lib' -D MORE=2
    expect 0
    judge run my.c '-Imy lib' -DMORE </dev/null
    expect_equal "$output" 2
    judge test my.c -I 'my lib' -D MORE=3
    run bash -c "$(sed -n 's/^ *run it again: //p' <<<"$output")"
    expect 1 'got "4"'
    judge test my.c -I absent
    expect 2 "no folder 'absent'"
}

@test "a sanitizer's report has the user's frames only" {
    try crash.c segfault --debug --full
    expect_verdict RE "#0 " "in main "
    expect_no libc
    expect_no _start
}

@test "several sources, or a folder of them, give one table, and an entry each in JSON" {
    put "$JUDGE_CONFIG/languages.conf" '[shell]\nextensions = sh\nrun = sh {source}\n'
    put problems/echo/solution.sh 'exit 1\n'
    make_cases 2
    mkdir testdata && mv tests testdata/echo
    put tries/right.sh 'cat\n'
    put tries/wrong.sh 'echo 1\n'
    judge test echo --source tries
    expect 1 "AC  tries/right.sh  2/2 passed" "WA  tries/wrong.sh  1/2 passed"
    expect_equal "$(head -3 <<<"$output" | sed -E 's/[0-9.]+ ms/T/g' | xargs)" "right.sh wrong.sh 1 AC T AC T 2 AC T WA T"
    judge test echo --source tries/wrong.sh --source tries/right.sh --format json
    expect 1 '"echo", "verdict": "WA", "source": "tries/wrong.sh"' '"AC", "source": "tries/right.sh"' \
        'test echo --source tries/wrong.sh --case 2'
    judge stress echo --source tries/wrong.sh --source tries/right.sh
    expect 2 "takes one --source"
}
