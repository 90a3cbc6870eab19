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
    unconfined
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
    put main.cpp "// joined \\\\ \n#include <cassert>\n#ifndef assert\n#define assert(x)\n#endif\n$rest"
    judge test main.cpp
    expect 0
}

@test "a header of the user's is never precompiled, and no header is forced on a second source" {
    ci_only c++
    put "$JUDGE_CONFIG/languages.conf" '[cpp]\nprecompile = cstdio\n'
    printf '#pragma once\n/*%30000s*/\n#pragma pack(1)\n' '' >library.h
    local edit rest='struct S { char c; int n; };\nint main() { printf("%d", (int)sizeof(S)); }\n'
    add_case 1 '' 5
    for edit in first second; do
        put main.cpp "#include <cstdio>\n#include \"library.h\"\n$rest// $edit\n"
        judge test main.cpp
        expect 0
    done
    put own/cstdio '#pragma once\n#include <stdio.h>\n#pragma pack(1)\n'
    put main.cpp "#include <cstdio>\n$rest"
    judge test main.cpp -I own
    expect 0
    put two/main.cpp '#include <cstdio>\nint five();\nint main() { printf("%d", five()); }\n'
    put two/other.cpp 'static int puts = 5;\nint five() { return puts; }\n'
    put p/problem.yaml '' && put p/data/secret/1.in '' && put p/data/secret/1.ans '5\n'
    mkdir -p p/submissions/accepted && mv two p/submissions/accepted
    judge verify p
    expect 0
}

@test "a new header in a subfolder of an earlier search folder is noticed, however it is included" {
    put main.c '#include <stdio.h>\n#include <lib/x.h>\n#define NAME <lib/deep/y.h>\n#include NAME
#if __has_include(<lib/z.h>)\n#define Z 100\n#else\n#define Z 0\n#endif
int main(void) { printf("%d\\n", X + Y + Z); }\n'
    put b/lib/x.h '#define X 1\n' && put b/lib/deep/y.h '#define Y 10\n' && mkdir -p a/lib/deep
    expect_sum() { add_case 1 '' "$1\n" && judge test main.c -I a -I b && expect 0; }
    expect_sum 11
    put a/lib/x.h '#define X 2\n' && expect_sum 12
    put a/lib/deep/y.h '#define Y 20\n' && expect_sum 22
    put b/lib/z.h '' && expect_sum 122
    rm b/lib/z.h && expect_sum 22
}

@test "a language that lists no inputs is built every time, unless it is known to read one file" {
    unconfined
    put_script glue 'echo >>"${0%/*}/calls"; cat "$1" "${0%/*}/part" >"$2"'
    local row="[glued]\nextensions = glued\ncompiler = $PWD/glue\ncompile = {compiler} {source} {program}\nrun = sh {program}\n"
    put "$JUDGE_CONFIG/languages.conf" "$row"
    expect_part() { put part "echo $1\n" && add_case 1 '' "$1\n" && judge test main.glued && expect 0; }
    put main.glued ': uses part\n'
    expect_part 1
    expect_part 2
    put "$JUDGE_CONFIG/languages.conf" "${row}self-contained = yes\ninclude-words = uses\n"
    expect_part 3
    expect_part 4
    put main.glued '' && rm calls
    expect_part 5
    expect_part 5
    expect_equal "$(wc -l <calls)" 1
}
