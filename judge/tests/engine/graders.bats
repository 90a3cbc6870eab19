#!/usr/bin/env bats
# Solutions that are built together with a problem's grader.

load ../helpers

HEADER='int twice(int x);\n'
GRADER='#include <stdio.h>\n#include "task.h"\nint main(void) { int x; scanf("%d", &x); printf("got %d", twice(x)); }\n'
RIGHT='#include "task.h"\nint twice(int x) { return 2 * x; }\n'

put_task() {
    put "$1/task.h" "$HEADER"
    put "$1/grader.c" "$GRADER"
    add_case 1 '4' 'got 8'
}

@test "a grader beside a source without main is built with it, and again after a change" {
    put_task .
    put task.c "$RIGHT"
    judge test task.c --format json
    expect_verdict AC
    put grader.c "${GRADER/got/has}"
    judge test task.c --format json
    expect_verdict WA "has"
    put grader.c "#include \"word.h\"\n${GRADER/\"got/WORD \"}"
    put word.h '#define WORD "got"\n'
    judge test task.c --format json
    expect_verdict AC
    put word.h '#define WORD "had"\n'
    judge test task.c --format json
    expect_verdict WA "had"
}

@test "a main of the source's own wins, unless it is under a condition" {
    put_task .
    put whole.c '#include <stdio.h>\nint main(void) { puts("got 8"); }\n'
    judge test whole.c
    expect 0 "judged without"
    put local.c "$RIGHT#ifdef LOCAL\nint main(void) {}\n#endif\n"
    judge test local.c
    expect 0
    judge test grader.c
    expect 2 "is the grader"
}

@test "--grader brings its folder's headers; export hands in the solution alone" {
    put_task given
    put task.c "$RIGHT"
    judge test task.c --grader given/grader.c
    expect 0
    judge export task.c --grader given/grader.c --output -
    expect 0 "return 2 * x"
    expect_no "main"
    put task.py 'def twice(x):\n    return 2 * x\n'
    judge test task.py --grader given/grader.c
    expect 2 "needs a grader in python"
    judge test task.c --grader absent.c
    expect 2 "there is no file"
}

@test "stress builds the brute force with the grader too" {
    put_task .
    put brute.c "$RIGHT"
    put task.c 'int twice(int x) { return x == 5 ? 0 : 2 * x; }\n'
    put input.spec 'Input\n  x\nConstraints\n  1 <= x <= 5\n'
    judge stress task.c --brute brute.c --runs 100
    expect 1 "WA" "got 10"
}

@test "Python: the grader imports the solution" {
    slow_toolchain python3
    add_case 1 '4' 'got 8'
    put grader.py 'import task\nprint("got", task.twice(int(input())))\n'
    put task.py 'def twice(x):\n    return 2 * x\n'
    judge export task.py --output -
    expect 0 "return 2 * x"
    expect_no "import"
    put brute.py 'def twice(x):\n    return x + x + (x == 3)\n'
    put_script three 'echo 3'
    judge stress task.py --brute brute.py --generator three --runs 1
    expect 1 "got 7" "got 6"
}

@test "Java: the grader's class starts the program" {
    ci_only javac
    add_case 1 '4' 'got 8'
    put grader.java 'public class grader { public static void main(String[] a) { System.out.print("got " + task.twice(new java.util.Scanner(System.in).nextInt())); } }\n'
    put mine.java 'public class task { static int twice(int x) { return 2 * x; } }\n'
    judge test mine.java
    expect 0
}

@test "a Kattis package's include/ goes with each submission of its language" {
    put p/problem.yaml 'name: Twice\nlimits:\n  time_limit: 2\n'
    put p/data/secret/1.in '4\n'
    put p/data/secret/1.ans 'got 8\n'
    put p/include/c/task.h "$HEADER"
    put p/include/c/stub.c "$GRADER"
    put p/include/default/task.h '#error for other languages\n'
    put task.c "$RIGHT"
    judge test p --source task.c
    expect 0
}

@test "a Polygon resource for the solution is its grader" {
    put p/problem.xml '<problem><judging><testset name="tests"><time-limit>2000</time-limit><memory-limit>268435456</memory-limit>
<input-path-pattern>tests/%02d</input-path-pattern><answer-path-pattern>tests/%02d.a</answer-path-pattern>
<tests><test method="manual"/></tests></testset></judging><files><resources>
<file path="files/grader.c"><assets><asset name="solution"/></assets></file>
<file path="files/task.h"><assets><asset name="solution"/></assets></file></resources></files></problem>\n'
    put p/tests/01 '4\n'
    put p/tests/01.a 'got 8\n'
    put_task p/files
    put task.c "$RIGHT"
    judge test p --source task.c
    expect 0
}
