#!/usr/bin/env bats
# Seeded random tests of the comparers and parsers, under ASan and UBSan.

load ../helpers

fuzz() {
    run "$ROOT/build/sanitized/fuzz" "$@"
    expect 0 "rounds passed"
}

@test "the comparers agree with GNU diff on random pairs" {
    LC_ALL=C run "$ROOT/build/sanitized/compare_property"
    expect 0 "300 pairs agree"
}

@test "fuzz: pasted pages" {
    fuzz page "$ROOT"/judge/tests/pages/*.txt
}

@test "fuzz: JSON and Competitive Companion's problems" {
    fuzz companion "$ROOT/judge/tests/pages/companion.json"
}

@test "fuzz: HTTP heads" {
    put request 'POST / HTTP/1.1\r\nOrigin: null\r\nContent-Type: application/json\r\nContent-Length: 2\r\n\r\n{}'
    fuzz http request
}

@test "fuzz: settings, limits and signatures" {
    fuzz conf "$ROOT"/problems/{lines,rose-petals}/problem.conf "$ROOT/judge/share/languages.conf"
}

@test "fuzz: encodings" {
    iconv -t UTF-16 "$ROOT/judge/tests/pages/contester.txt" >wide
    fuzz encoding wide "$ROOT/judge/tests/pages/contester.txt"
}

@test "fuzz: C and Java sources" {
    fuzz source "$ROOT/problems/lines/solution.c" "$PROGRAMS/family.c" "$ROOT/judge/share/template/solution.java"
}

@test "fuzz: the lists of a build's inputs" {
    cc -M "$PROGRAMS/copy.c" >list
    fuzz lists list
}

@test "fuzz: Markdown statements" {
    fuzz markdown "$ROOT"/problems/{lines,card-flipping}/README.md
}

@test "fuzz: the shrinker's reading of inputs" {
    fuzz shrinker "$ROOT"/testdata/{lines,card-flipping,rose-petals}/sample-01.in
}
