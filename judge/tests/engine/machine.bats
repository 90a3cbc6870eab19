#!/usr/bin/env bats
# The user's shell and account decide no verdict, and a large set needs no more of them.
# shellcheck disable=SC2016 # single quotes hold the scripts that are judged

load ../helpers

# limited 'ULIMIT OPTIONS' JUDGE-ARGUMENT...
limited() {
    only_plain_engine "sanitizers need more than these limits"
    run --separate-stderr bash -c "ulimit $1"' && exec "$@"' bash "$JUDGE" "${@:2}"
}

@test "a hard address-space limit below the memory limit is JE, but only for a program that hits it" {
    add_case 1 '200\n' '200\n'
    add_case 2 '1\n' '1\n'
    add_case 3 '1\n' '2\n'
    put my.c '#include <stdio.h>\n#include <stdlib.h>\nint main(void) { size_t n; scanf("%zu", &n);
volatile char *all = malloc(n << 20); all[0] = 1; printf("%zu\\n", n); }\n'
    judge test my.c --format json
    expect_equal "$(verdicts)" "1=AC 2=AC 3=WA"
    limited '-v 150000' test my.c --format json
    expect_equal "$(verdicts)" "1=JE 2=AC 3=WA"
    expect 2 'ulimit -v'
    limited '-S -v 150000' test my.c --format json
    expect_equal "$(verdicts)" "1=AC 2=AC 3=WA"
}

@test "a compiler that the shell's limit stops is JE, and a typo is still CE" {
    add_case 1 '' ''
    put my.c 'int main(void) { return 0; }\n'
    limited '-v 20000' test my.c --format json
    expect_verdict JE 'ulimit -v'
    put my.c 'int main(void) { return typo; }\n'
    limited '-v 150000' test my.c --format json
    expect_verdict CE typo
}

@test "a virtual machine that cannot reserve its addresses is JE, however high the limit" {
    ci_only javac java
    add_case 1 '' ''
    put my.java 'class Main { public static void main(String[] a) {} }\n'
    limited '-v 1000000' test my.java --format json
    expect_verdict JE 'ulimit -v'
    judge test my.java --time-limit 20s
    expect 0
    limited '-v 1000000' test my.java --format json
    expect_verdict JE 'ulimit -v'
}

@test "a hard CPU limit below the time limit is JE" {
    try time.c brief
    add_case 1 'spin\n' 'ok\n'
    limited '-t 1' test "$PROGRAMS/time.c" --tests tests --time-limit 10s --format json
    expect_verdict JE 'ulimit -t'
}

@test "a process that cannot be started under a low limit is JE, in a solution and in a compiler" {
    # Root is exempt from the limit, and others share theirs, so these scripts only act the failure.
    put_script refused 'echo "cc: fatal error: vfork: Resource temporarily unavailable" >&2; exit 1'
    add_case 1 '' ''
    limited '-u 1000' test refused --format json
    expect_verdict JE 'ulimit -u'
    put "$JUDGE_CONFIG/languages.conf" "[c]\ncompiler = '$PWD/refused'\n"
    limited '-u 1000' test "$PROGRAMS/copy.c" --tests tests --format json
    expect_verdict JE 'ulimit -u'
}

@test "60 problems with a build each fit in 48 descriptors" {
    put "$JUDGE_CONFIG/languages.conf" '[shell]\nextensions = sh\ncompile = cp {source} {program}\nrun = sh {program}\n'
    local i
    for i in {1..60}; do
        put "problems/p$i/solution.sh" "echo $i\n"
        put "testdata/p$i/1.in" ''
        put "testdata/p$i/1.out" "$i\n"
    done
    limited '-n 48' test -j 2
    expect 0 "60/60 cases passed"
}

@test "the memory limit holds for a user in 2,000 groups" {
    needs setpriv
    local groups
    groups=$(seq -s, 1000001 1002000)
    setpriv --groups "$groups" true 2>/dev/null || skip "only root may choose its groups"
    add_case 1 'child-memory\n' 'ok\n'
    run setpriv --groups "$groups" "$JUDGE" test "$PROGRAMS/family.c" --tests tests --memory-limit 64M --format json
    expect_verdict MLE
}

@test "variables that tune a runtime do not reach the program, but its search path does" {
    put_script inspect 'env | grep -E "^(PYTHON|_JAVA_OPTIONS|MALLOC_)"'
    add_case 1 '' 'PYTHONPATH=mine\n'
    PYTHONUNBUFFERED=1 PYTHONPATH=mine _JAVA_OPTIONS=-Xmx1m MALLOC_PERTURB_=7 judge test inspect
    expect 0
}

@test "programs and compilers get one locale, whatever the user's is" {
    put_script inspect 'env | grep -E "^(LANG|LC_)"'
    add_case 1 '' 'LANG=C.UTF-8\n'
    LANG=de_DE.UTF-8 LANGUAGE=de LC_NUMERIC=C LC_ALL=POSIX judge test inspect
    expect 0
}

@test "a bad problem.conf is that problem's JE, and JSON is whole after any trouble" {
    needs python3
    local name
    for name in bad good; do
        put "problems/$name/solution.c" "#include \"$PROGRAMS/copy.c\"\n"
        put "testdata/$name/1.in" '1\n' && put "testdata/$name/1.out" '1\n'
    done
    put problems/bad/problem.conf 'time-limit = soon\n'
    judge test
    expect 2 "JE  bad   problems/bad/problem.conf:1" "AC  good"
    judge verify
    expect 2 "JE    problem.conf" "ok    solution"
    local command
    for command in test verify "stress good --generator problems/good/solution.c --brute problems/good/solution.c"; do
        # shellcheck disable=SC2086 # the command has several words
        TMPDIR=$PWD/absent judge $command --format json
        expect 2 "cannot make a scratch folder"
        echo "$output" >>documents
    done
    put "$JUDGE_CONFIG/languages.conf" 'nonsense\n'
    judge test good --format json
    expect_verdict JE languages.conf:1
    python3 -c 'import json, sys
text = sys.stdin.read()
for _ in range(3):
    text = text[json.JSONDecoder().raw_decode(text)[1]:].strip()
assert not text' <documents
}
