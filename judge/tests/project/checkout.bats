#!/usr/bin/env bats
# The harness, the make targets and installation, in a copy of the checkout.
# shellcheck disable=SC2016 # a dollar sign in a name is the point

load ../helpers

# The copy has an awkward path and one problem. It keeps the built judge, to save time.
enter_copy() {
    local copy='my "check out" $x'\''s'
    mkdir -p "$copy/build"
    cp -a "$ROOT"/{Makefile,run_tests.sh,judge} "$copy"
    cp -a "$ROOT"/build/{judge,objects} "$copy/build"
    cd "$copy" || return
    put problems/echo/problem.conf 'submit-to = contester\n'
    cp "$PROGRAMS/copy.c" problems/echo/solution.c
    put testdata/echo/one.in '1\n'
    put testdata/echo/one.out '1\n'
}

# Runs the copy's harness from elsewhere, free of this run's own bats variables.
run_harness() {
    run env -i -C / PATH="${HARNESS_PATH:-$PATH}" TMPDIR="$TMPDIR" BATS="${BATS:-bats}" "$PWD/run_tests.sh" "$@"
}

@test "the harness finds a new problem by its folder, and passes it" {
    enter_copy
    run_harness echo
    expect 0 "ok 1 echo: the solution compiles"
    expect_equal "${lines[-1]}" "4 passed, 0 failed"
    run_harness ehco
    expect 2 "problems: echo"
}

@test "a broken solution turns the harness red" {
    enter_copy
    sed -i 's/putchar(byte)/putchar(byte + 1)/' problems/echo/solution.c
    run_harness echo
    expect 1
    expect_equal "${lines[-1]}" "0 passed, 4 failed"
}

@test "a corrupted .out turns the harness red" {
    enter_copy
    put testdata/echo/one.out '2\n'
    run_harness echo
    expect 1
    expect_equal "${lines[-1]}" "0 passed, 4 failed"
}

@test "the make targets pass their values on untouched" {
    enter_copy
    local attempt='-my $(shell touch hit) "it'\''s".c'
    cp "$PROGRAMS/copy.c" "./$attempt"
    P=ignored run make judge
    expect 0 "AC  echo"
    run make judge P=echo "SRC=$attempt" ARGS='--format tap'
    expect 0 "ok 1 - echo/one"
    [[ ! -e hit ]]
    run make verify P=echo
    expect 0 "ok    solution"
    run make stress P=echo
    expect 2 "no generator"
    run make new P=fresh
    expect 0 problems/fresh/solution.c
    run make help
    expect 0 submit bench
    needs c++
    run make submit P=echo
    expect 0 build/submit/echo.cpp
}

@test "installed from a clone that is then deleted, the judge works in an empty folder" {
    ci_only git man
    local prefix="$PWD/my prefix"
    mkdir origin empty
    cp -R "$ROOT"/{Makefile,judge} origin
    git -C origin init -q
    git -C origin add .
    git -C origin -c user.name=test -c user.email=test@example.org -c commit.gpgsign=false commit -qm copy
    git clone -q "file://$PWD/origin" clone
    make -C clone -j 2 install CFLAGS=-O0 PREFIX="$prefix"
    make -C clone install CFLAGS=-O0 DESTDIR="$PWD/stage" PREFIX=/usr
    [[ -x stage/usr/bin/judge ]]
    [[ -s stage/usr/share/doc/judge/languages.conf && -s stage/usr/share/doc/judge/sites.conf ]]
    make -C clone uninstall DESTDIR="$PWD/stage" PREFIX=/usr
    expect_equal "$(find stage -type f)" ""
    rm -rf origin clone
    cd empty
    PATH=$prefix/bin:$PATH
    JUDGE=$prefix/bin/judge
    judge import twice - <<<$'Sample Input\n4\nSample Output\n4'
    cp "$PROGRAMS/copy.c" problems/twice/solution.c
    judge test twice
    expect 0 "1/1 passed"

    MANWIDTH=200 run --separate-stderr man --warnings -l "$prefix/share/man/man1/judge.1"
    expect 0 "judge stress" --time-budget "leetcode-function"
    expect_equal "$stderr" ""

    local complete='. "$1"; shift; COMP_WORDS=(judge "$@"); COMP_CWORD=$#; _judge; echo "${COMPREPLY[*]}"'
    local script=$prefix/share/bash-completion/completions/judge
    expect_equal "$(bash -c "$complete" bash "$script" str)" stress
    expect_equal "$(bash -c "$complete" bash "$script" test tw)" twice
    expect_equal "$(bash -c "$complete" bash "$script" stress --gen)" "--generator --generator-args"
}
