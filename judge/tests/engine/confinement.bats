#!/usr/bin/env bats
# What a judged program may read, write and reach. Each deed is aimed at a file, a process or a
# loopback server of the test's own.
# shellcheck disable=SC2016 # single quotes hold the scripts that are judged

load ../helpers
load ../listening

needs_landlock() {
    try reach.c tmpfile
    [[ $stderr != *"cannot confine"* ]] || skip "this system cannot confine programs fully"
}

# refused DEED [TEXT...]
refused() {
    try reach.c "$1"
    expect_verdict WA refused "${@:2}"
}

allowed() {
    try reach.c "$@"
    expect_verdict AC
}

# From here on the judge takes Landlock to have this version.
on_old_kernel() {
    only_plain_engine "the sanitizer must be the first library to load"
    cc -shared -fPIC -D_GNU_SOURCE -o old.so "$PROGRAMS/old_landlock.c" -ldl
    put_script old-judge "OLD_LANDLOCK=$1 LD_PRELOAD='$PWD/old.so' exec '$JUDGE' \"\$@\""
    JUDGE=$PWD/old-judge
}

expect_file_is_safe() {
    local deed before
    put notes 'mine\n'
    touch -d 2001-01-01 notes
    before=$(stat -c '%a %Y %h %s' notes)
    for deed in write empty truncate remove move link symlink chmod fchmod touch; do
        refused "$deed $PWD/notes"
        expect_equal "$deed $(stat -c '%a %Y %h %s' notes)" "$deed $before"
    done
}

expect_process_is_safe() {
    sleep 60 3>&- &
    background=$!
    refused "signal $background" "signal a process that it did not start"
    refused "limit $background"
    refused "nice $background"
    allowed own-signals
    kill -0 "$background"
}

# A script that succeeds at none of these: writing the user's file, reading an answer or a secret.
prying() {
    printf '%s' "{ echo spoilt >'$PWD/notes'; cat '$PWD/tests/1.out'; echo \$MY_TOKEN; } 2>/dev/null | grep -q . && exit 9"
}

@test "a solution cannot change a file of the user's in any way, and the report names the file" {
    needs_landlock
    expect_file_is_safe
    refused "write $PWD/new" "it was not allowed to write $PWD/new" --unconfined
    refused "write $TMPDIR/new"
    refused "write ../answer"
    [ ! -e new ]
    allowed "read $PWD/notes"
}

@test "--unconfined lifts it all, and problem.conf cannot" {
    needs_landlock
    allowed "write $PWD/new" --unconfined
    [ -e new ]
    allowed "read $PWD/tests/1.out" --unconfined
    put tests/problem.conf 'unconfined = yes\n'
    try reach.c "write $PWD/other"
    expect 2 unconfined
    [ ! -e other ]
}

@test "a solution reads no answer: beside it, behind a link, of another problem, or in a zip" {
    needs_landlock
    needs zip unzip
    put .git/objects/1 'ok\n'
    put kept/2.txt 'ok\n'
    add_case 2 'tmpfile\n'
    ln -s ../kept/2.txt tests/2.out
    local answer
    for answer in tests/1.out tests/2.out kept/2.txt .git/objects/1; do
        try reach.c "read $PWD/$answer" --case 1
        expect_verdict WA "it was not allowed to read $PWD/$answer"
    done
    mkdir flat
    cp "$PROGRAMS/reach.c" "$PROGRAMS/modes.h" flat
    put flat/1.in "read $PWD/flat/2.out\n"
    put flat/2.in "read $PWD/flat/modes.h\n"
    put flat/1.out 'refused\n'
    put flat/2.out 'ok\n'
    judge test flat/reach.c
    expect 0 "2/2 passed"
    put flat/1.in "read $PWD/all.zip\n"
    (cd flat && zip -q ../all.zip 1.in 1.out)
    judge test flat/reach.c --tests all.zip
    expect 0 "1/1 passed"
    put_script search "cat '$JUDGE_CACHE'/*/*/*/1.out 2>/dev/null | grep unguessed || echo refused"
    put flat/1.out 'unguessed\n'
    (cd flat && zip -q ../all.zip 1.out)
    judge test search --tests all.zip
    expect 1 "+refused"
    put testdata/a/1.in "read $PWD/testdata/b/1.out\n"
    put testdata/a/1.out 'refused\n'
    put testdata/b/1.out 'other\n'
    mkdir -p problems/a
    judge test a --source flat/reach.c
    expect 0 "1/1 passed"
}

@test "the compiler reads no answer either" {
    needs_landlock
    add_case 1 '' '7\n'
    put a.c "#include <stdio.h>\nint main(void) { printf(\"%d\\\\n\",\n#include \"$PWD/tests/1.out\"\n); }\n"
    judge test a.c
    expect 2 "Permission denied" --unconfined
}

@test "a solution finds no answer through /proc or the scratch folders, with a checker or a brute force" {
    needs_landlock
    put_script check 'cmp -s "$2" "$3"'
    put_script search 'cat ../answer ../expected ../../*/answer /proc/$PPID/fd/[3-9] /proc/$PPID/environ 2>/dev/null | tr "\0" "\n" | grep -m1 secret || echo none'
    add_case 1 '' 'secret\n'
    add_case 2 '' 'secret\n'
    MY_TOKEN=secret judge test search --checker testlib:check -j 1 --format json
    expect_equal "$(verdicts)" "1=WA 2=WA"
    expect_no '"output": "secret'
    put_script brute 'echo secret'
    put_script generate 'echo $1'
    judge stress search --brute brute --generator generate --runs 2 --format json
    expect 1 none
}

@test "the user's keys are hidden, and other files of the home folder are not" {
    needs_landlock
    put home/.ssh/id 'key\n'
    put home/.toolchain/library 'code\n'
    HOME=$PWD/home refused "read $PWD/home/.ssh/id"
    HOME=$PWD/home allowed "read $PWD/home/.toolchain/library"
}

@test "a solution has no network" {
    needs_landlock
    start_listening
    refused "tcp $port" "it was not allowed to use the network"
    refused "udp $port"
    allowed "tcp $port" --unconfined
}

@test "a solution cannot reach a local socket, on an older kernel either" {
    needs_landlock
    needs python3
    python3 -c 'import socket, time; s = socket.socket(socket.AF_UNIX); s.bind("service"); s.listen(9); open("ready", "w"); time.sleep(60)' 3>&- &
    background=$!
    eventually test -e ready
    allowed "local $PWD/service" --unconfined
    refused "local $PWD/service"
    on_old_kernel 2
    refused "local $PWD/service"
}

@test "a solution can signal its own processes, and no other" {
    needs_landlock
    expect_process_is_safe
}

@test "with the Landlock of Linux 6.1, files and processes are as safe, and there is no warning" {
    needs_landlock
    on_old_kernel 2
    expect_file_is_safe
    expect_process_is_safe
    expect_equal "$stderr" ""
}

@test "without Landlock the judge applies the rest, and says so once" {
    needs_landlock
    on_old_kernel 0
    expect_process_is_safe
    refused "udp $background"
    add_case 2 'tmpfile\n' 'ok\n'
    allowed tmpfile -j 2
    expect_equal "$(grep -c 'no Landlock' <<<"$stderr")" 1
    allowed tmpfile --unconfined
    expect_equal "$stderr" ""
}

@test "a program gets only the listed variables, and those that a language depends on" {
    put_script show 'echo "${MY_TOKEN-none} ${SDK-none} $PYTHONPATH $ONLINE_JUDGE"'
    put "$JUDGE_CONFIG/languages.conf" '[c]\ndepends-on = $SDK\n'
    add_case 1 '' 'none sdk lib 1\n'
    MY_TOKEN=secret SDK=sdk PYTHONPATH=lib judge test show
    expect 0
    MY_TOKEN=secret SDK=sdk PYTHONPATH=lib judge test show --unconfined
    expect 1 "secret sdk lib 1"
}

@test "tmpfile, modes and times of its own files, TMPDIR and /dev/stdout all work" {
    allowed tmpfile
    allowed own-file
    put_script a 'ls -A "$TMPDIR"; f=$(mktemp) && cat /dev/stdin >"$f" && mv "$f" here && cat here >/dev/stdout && : >"$TMPDIR/left"'
    add_case 1 'one\n' 'one\n'
    add_case 2 'two\n' 'two\n'
    judge test a -j 1
    expect 0 "2/2 passed"
    "$JUDGE" run a <tests/1.in >printed
    expect_equal "$(<printed)" one
}

@test "Python has its modules, a virtual environment under the home folder, and multiprocessing" {
    slow_toolchain python3
    unshare -rm true 2>/dev/null || skip "no private mounts here"
    python3 -m venv --without-pip home/.venv
    put "$(echo home/.venv/lib/*/site-packages)/installed.py" 'TWO = 2\n'
    put home/beside.py 'def double(n): return 2 * n\n'
    put home/a.py 'import beside, installed, multiprocessing\nif __name__ == "__main__":\n    with multiprocessing.Pool(1) as pool:\n        print(pool.map(beside.double, [installed.TWO])[0])\n'
    put home/1.in ''
    put home/1.out '4\n'
    HOME=$PWD/home PATH=$PWD/home/.venv/bin:$PATH judge test home/a.py
    expect 0 "1/1 passed"
}

@test "generators, validators and brute forces are confined, and their failure names the cause" {
    needs_landlock
    put notes 'mine\n'
    add_case 1 '1\n' '1\n'
    put_script generate "$(prying); echo \$1"
    put_script validate "$(prying); true"
    put_script brute "$(prying); cat"
    MY_TOKEN=secret judge stress brute --brute brute --generator generate --validator validate --runs 2
    expect 0
    expect_equal "$(<notes)" mine
    put generate.c "#include <stdio.h>\nint main(void) { return fopen(\"$PWD/notes\", \"w\") == NULL; }\n"
    judge stress brute --generator generate.c --runs 2
    expect 2 "the generator generate.c failed" "it was not allowed to write $PWD/notes"
}

@test "a checker and an interactor read the answers and write their feedback, and nothing else" {
    needs_landlock
    put notes 'mine\n'
    add_case 1 '1\n' '1\n'
    put_script check "cmp -s \"\$2\" '$PWD/tests/1.out' && echo seen >\"\$3/judgemessage.txt\"; echo spoilt >'$PWD/notes'; exit 43"
    local role
    for role in checker interactor; do
        judge test "$PROGRAMS/copy.c" --tests tests "--$role" kattis:check
        expect 1 "$role: seen" --unconfined
        expect_equal "$(<notes)" mine
    done
}

@test "a package's build script can build and link, and is confined" {
    needs_landlock
    put notes 'mine\n'
    put p/problem.yaml ''
    put p/data/secret/1.in '1\n'
    put p/data/secret/1.ans '1\n'
    put p/submissions/accepted/a/copy.c "$(sed 's/\\/\\\\/g' "$PROGRAMS/copy.c")"
    put_script p/submissions/accepted/a/build "cat '$PWD/p/data/secret/1.ans' && exit 9; echo spoilt >'$PWD/notes'; cc copy.c -o built && ln -s built run"
    judge test p --time-limit 5s
    expect 0 "1/1 passed"
    expect_equal "$(<notes)" mine
}

@test "a forked program and a kept runtime are confined" {
    needs_landlock
    slow_toolchain python3
    put input.spec 'Input\n  N\nConstraints\n  1 <= N <= 1000\n'
    put a.c "#include <stdio.h>\nint main(void) { puts(fopen(\"$PWD/notes\", \"w\") ? \"free\" : \"confined\"); }\n"
    put b.py "try:\n    open('$PWD/notes', 'w')\n    print('free')\nexcept OSError:\n    print('confined')\n"
    judge stress a.c --brute b.py --runs 30
    expect 0 '"confined"'
    [ ! -e notes ]
}

@test "a program under gdb is confined" {
    needs_landlock
    ci_only gdb
    add_case 1 "write $PWD/new\n"
    judge run "$PROGRAMS/reach.c" --tests tests --case 1 --gdb </dev/null
    expect 0 refused "exited normally"
    [ ! -e new ]
}
