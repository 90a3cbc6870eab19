#!/usr/bin/env bats
# run --gdb, -v --full, editors, and messages that say what to do next.

load ../helpers

crashing() {
    put 'my a.c' '#include <stdio.h>\nint main(void) {\n    volatile int n, a[3] = {0};\n    scanf("%d", (int *)&n);\n    printf("%d\\n", a[n]);\n}\n'
    add_case big '100000000\n' '0\n'
}

@test "a failure names the gdb command, which stops at the crash with the case as input" {
    ci_only gdb
    crashing
    judge test 'my a.c'
    expect 1 "run 'my a.c' --case big --gdb"
    judge run 'my a.c' --case big --gdb <<<'print n'
    expect 0 SIGABRT "my a.c:5" "= 100000000"
}

@test "gdb stops in a function that has no main" {
    ci_only gdb
    put f.c 'int pick(int n) {\n    return 10 / n;\n}\n'
    add_case zero 'n = 0\n' '1\n'
    judge run f.c --case zero --gdb </dev/null
    expect 0 "pick (n=0)" "f.c:2"
}

@test "--gdb says why it cannot serve" {
    needs python3
    put a.py 'print(1)\n'
    judge run a.py --gdb </dev/null
    expect 2 "no debug build"
}

@test "JSON gives the path of what was built" {
    put a.c '#include <stdio.h>\nint main(void) { puts("7"); }\n'
    add_case 1 '' '7\n'
    judge test a.c --format json
    expect_equal "$("$(field program)")" 7
}

@test "-v --full shows the stderr of a passing case, and a whole dialogue with its exchanges" {
    put_script a 'echo traced >&2; echo 1'
    add_case 1 '' '1\n'
    judge test ./a --tests tests -v
    expect_no traced
    judge test ./a --tests tests -v --full
    expect 0 traced
    expect_no "run it again"
    # shellcheck disable=SC2016 # the scripts' own variables
    put_script ask 'for i in $(seq 40); do echo "question $i"; read -r _; done'
    # shellcheck disable=SC2016
    put_script tell 'while read -r _ i; do echo "reply $i"; done; exit 42'
    judge test ./ask --tests tests --interactor kattis:tell -v --full
    expect 0 "dialogue of 40 exchanges" $'> question 1\n' "< reply 40"
}

@test "Vim's :make jumps to a compile error and to a crash, with the manual's set-up" {
    ci_only vim python3 g++
    crashing
    mv 'my a.c' a.c
    put b.c 'int main(void) {\n    return x;\n}\n'
    put c.py 'n = 1\nif n:\n    print(n // 0)\n'
    put d.cpp '#include <string>\nint main() {\n    return std::string() == 1;\n}\n'
    put e.py 'x = 1\nif x = 2:\n    pass\n'
    put f.c '#include <assert.h>\nint main(int n, char **v) {\n    assert(n == 2);\n}\n'
    # shellcheck disable=SC2016 # Markdown's fences
    sed -n '/^```vim/,/^```$/{/^```/!p}' "$ROOT/judge/docs/debugging.md" >vimrc
    mkdir bin
    ln -s "$JUDGE" bin/judge
    local place
    for place in a.c:5:21 b.c:2:12 c.py:3:5 d.cpp:3:26 e.py:2:1 f.c:3:5; do
        PATH=$PWD/bin:$PATH timeout 120 vim -u vimrc -i NONE -N -es "${place%%:*}" -c 'silent make' \
            -c 'call writefile([expand("%:t") . ":" . line(".") . ":" . col(".")], "place")' -c 'qa!' </dev/null >/dev/null || true
        expect_equal "$(<place)" "$place"
    done
}

@test "a flag or a key is suggested only when it is near" {
    judge stress --count 3
    expect 2 "has no option --count"
    expect_no nearest
    judge test --timelimit 3
    expect 2 "the nearest is --time-limit"
    put problems/p/problem.conf 'colour = red\n'
    judge test p
    expect 2 "unknown key 'colour'" time-limit
    expect_no nearest
}

@test "a missing interactor or checker is met with the command that starts one" {
    put problems/p/README.md 'This is an interactive problem.\n'
    put problems/p/solution.c '#include <stdio.h>\nint main(void) { puts("2"); }\n'
    judge test p
    expect 2 "judge new p --part interactor"
    put testdata/p/1.in '1\n'
    put testdata/p/1.out '1\n'
    judge test p --checker any-answer
    expect 2 "no case was checked" "--part checker"
}

@test "gdb and its program end with the judge, on SIGTERM and when it is killed outright" {
    ci_only gdb
    put a.c '#include <stdio.h>\n#include <unistd.h>\nint main(void) {\n    dprintf(1, "ids %d %d\\n", getpid(), getppid());\n    sleep(60);\n}\n'
    add_case 1 ''
    local signal program debugger
    for signal in TERM:143 KILL:137; do
        judge_in_background run a.c --case 1 --gdb
        eventually grep -q '^ids' "$log"
        read -r _ program debugger < <(grep '^ids' "$log")
        kill "-${signal%:*}" "$background"
        await_judge
        expect "${signal#*:}"
        eventually is_gone "$debugger"
        eventually is_gone "$program"
    done
}
