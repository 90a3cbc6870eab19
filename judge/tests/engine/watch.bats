#!/usr/bin/env bats
# --watch

load ../helpers

has_rounds() {
    (($(grep -c 'watching for changes' "$log") >= $1))
}

last_round() {
    eventually has_rounds "$1"
    output=$(awk '/judging again/ { text = "" } { text = text $0 "\n" } END { printf "%s", text }' "$log")
    status=0
}

@test "each save is judged again, by rename too, with the last failures first" {
    add_case 1 'a\n' 'a\n'
    add_case 2 'b\n' 'B\n'
    put_script solve 'cat'
    judge_in_background test solve --watch
    last_round 1
    expect 0 "1/2 passed"
    put_script .solve.swap 'tr b B'
    mv .solve.swap solve
    last_round 2
    expect 0 "2/2 passed"
    expect_equal "$(awk '/^  AC/ { print $2 }' <<<"$output" | xargs)" "2 1"
    kill -INT "$background"
    await_judge
    expect 130
    expect_no $'\e'
    is_empty_folder "$TMPDIR"
}

@test "headers, settings and new cases are watched too, and an error does not end the watch" {
    add_case 1 '' '2\n'
    put value.h '#define VALUE oops\n'
    put my.c '#include <stdio.h>\n#include "value.h"\nint main(void) { printf("%d\\n", VALUE); }\n'
    judge_in_background test my.c --watch
    last_round 1
    expect 0 "CE  my.c"
    put value.h '#define VALUE 2\n'
    eventually grep -q '1/1 passed' "$log"
    put problem.conf 'time-limit = never\n'
    eventually grep -q 'problem.conf:1' "$log"
    put problem.conf 'time-limit = 3s\n'
    eventually grep -q 'of 3 s' "$log"
    add_case 2 '' '2\n'
    eventually grep -q '2/2 passed' "$log"
}

@test "a save ends a round that is still running" {
    unconfined
    add_case 1 '' 'ok\n'
    put_script solve "echo \$\$ >'$BATS_TEST_TMPDIR/id'; exec sleep 60"
    judge_in_background test solve --watch --time-limit 60s
    eventually test -s "$BATS_TEST_TMPDIR/id"
    put_script .new 'echo ok'
    mv .new solve
    last_round 1
    expect 0 "1/1 passed"
    is_gone "$(<"$BATS_TEST_TMPDIR/id")"
}

@test "a terminal is cleared between rounds, and the search for a cause starts no round" {
    needs script
    add_case 1 '' '0\n'
    put a.c '#include <stdio.h>\nint main(void) {\nvolatile int n[999];\nprintf("%d\\n", n[500] + 1);\n}\n'
    log=$BATS_TEST_TMPDIR/log
    : >"$log"
    TERM=xterm script -qec "exec $(printf %q "$JUDGE") test a.c --watch" /dev/null >"$log" </dev/null 3>&- &
    background=$!
    last_round 1
    expect 0 "'n' is used before it is set"
    expect_no $'\e[2J'
    put .a.swap '#include <stdio.h>\nint main(void) { puts("0"); }\n'
    mv .a.swap a.c
    eventually grep -q '1/1 passed' "$log"
    expect_equal "$(grep -cF $'\e[H\e[2J' "$log")" 1
}
