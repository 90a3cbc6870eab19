#!/usr/bin/env bats
# A cached program is reused, and never stale.
# shellcheck disable=SC2016 # single quotes hold the compiler's wrapper

load ../helpers

# A program that prints VALUE, built by a wrapper that counts its calls.
start_project() {
    put main.c '#include <stdio.h>\n#include "value.h"\nint main(void) { printf("%d\\n", VALUE); }\n'
    put_script bin/cc "echo >>'$PWD/calls'; exec '$(command -v cc)' \"\$@\""
    PATH=$PWD/bin:$PATH
}

expect_value() {
    add_case 1 '' "$1\n"
    judge test main.c
    expect 0
}

@test "an unchanged program starts no compiler, even after a touch" {
    start_project
    put value.h '#define VALUE 1\n'
    expect_value 1
    rm calls
    touch main.c value.h
    expect_value 1
    [[ ! -e calls ]]
}

@test "a changed source or header is rebuilt, even with the same size and time" {
    start_project
    put value.h '#include "deep dir/$more#.h"\n'
    put 'deep dir/$more#.h' '#define VALUE 1\n'
    expect_value 1
    cp -p 'deep dir/$more#.h' stamp
    put 'deep dir/$more#.h' '#define VALUE 2\n'
    touch -r stamp 'deep dir/$more#.h'
    expect_value 2
    sed -i 's/VALUE)/VALUE + 1)/' main.c
    expect_value 3
}

@test "a changed search path, or a new header that hides another, is noticed" {
    start_project
    put first/value.h '#define VALUE 1\n'
    put second/value.h '#define VALUE 2\n'
    CPATH=$PWD/first expect_value 1
    CPATH=$PWD/second expect_value 2
    put value.h '#define VALUE 3\n'
    CPATH=$PWD/second expect_value 3
}

@test "changed flags and a changed compiler are noticed" {
    start_project
    put value.h '#ifndef VALUE\n#define VALUE 1\n#endif\n'
    expect_value 1
    sed -i 's/"$@"/-DVALUE=2 "$@"/' bin/cc
    expect_value 2
    put "$JUDGE_CONFIG/languages.conf" '[c]\nflags = -UVALUE -DVALUE=3\n'
    expect_value 3
}

@test "a toolchain that refuses the speed flags still builds" {
    start_project
    put value.h '#define VALUE 1\n'
    sed -i '2s/^/case "$*" in *--dependency-file*) echo "ld: unknown option" >\&2; exit 1;; esac; /' bin/cc
    expect_value 1
}

@test "the cache keeps within its size, and touches nothing else" {
    export JUDGE_CACHE=$PWD/cache JUDGE_CACHE_SIZE=1K
    put cache/notes.txt 'mine\n'
    start_project
    local value
    for value in 1 2 3; do
        put value.h "#define VALUE $value\n"
        echo "/* $value */" >>main.c
        expect_value "$value"
    done
    expect_equal "$(find cache -name program | wc -l)" 1
    [[ -f cache/notes.txt ]]
}

@test "a program that went missing from the cache is built again" {
    export JUDGE_CACHE=$PWD/cache
    start_project
    put value.h '#define VALUE 1\n'
    expect_value 1
    find cache -name program -delete
    expect_value 1
}

@test "a header is precompiled once, and only for a source that includes it first" {
    needs c++
    # A small header stands in for <bits/stdc++.h>, which takes many seconds.
    export JUDGE_CACHE=$PWD/cache
    put "$JUDGE_CONFIG/languages.conf" '[cpp]\nprecompile = cassert\n'
    local rest='extern "C" int puts(const char *);\nint main() { int n = 0; assert(++n); puts(n ? "on" : "off"); }\n'
    add_case 1 '' 'on\n'
    put main.cpp "// first\n#include <cassert>\n$rest"
    judge test main.cpp
    expect 0 "precompiling <cassert>"
    put main.cpp "#include <cassert>\n$rest"
    judge test main.cpp
    expect 0
    expect_no precompiling
    add_case 1 '' 'off\n'
    put main.cpp "#define NDEBUG\n#include <cassert>\n$rest"
    judge test main.cpp
    expect 0
}

@test "a large library after the first header is precompiled with it, unless it is what is being edited" {
    slow_toolchain c++
    export JUDGE_CACHE=$PWD/cache
    put "$JUDGE_CONFIG/languages.conf" '[cpp]\nprecompile = cstdio\n'
    put_library() { printf '#pragma once\n/*%30000s*/\nenum { VALUE = %d };\n' '' "$1" >library.h; }
    put_source() { put main.cpp "#include <cstdio>\nusing namespace std;\n#include \"library.h\"\nint main() { printf(\"%d\", VALUE + $1); }\n"; }
    put_library 1 && put_source 0 && add_case 1 '' 1
    judge test main.cpp
    expect 0 'precompiling <cstdio>, "library.h"'
    put_source 1 && add_case 1 '' 2
    judge test main.cpp
    expect_equal "$status $stderr" "0 "
    put_library 5 && add_case 1 '' 6
    judge test main.cpp
    expect_equal "$status $stderr" "0 "
}
