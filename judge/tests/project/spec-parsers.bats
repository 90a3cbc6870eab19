#!/usr/bin/env bats
# Seeded random tests of input.spec, under ASan and UBSan.

load ../helpers

@test "whatever is generated or shrunk validates" {
    run "$ROOT/build/sanitized/spec_property" 16 "$ROOT"/judge/tests/specs/*.spec "$ROOT"/problems/*/input.spec
    expect 0 "specs hold"
}

@test "whatever is generated at the largest size validates" {
    ci_only
    run "$ROOT/build/sanitized/spec_property" 80 "$ROOT"/judge/tests/specs/*.spec
    expect 0 "specs hold"
}

@test "fuzz: input.spec, and inputs against it" {
    run "$ROOT/build/sanitized/spec_fuzz" spec "$ROOT"/judge/tests/specs/*.spec
    expect 0 "rounds passed"
}

@test "fuzz: inferring a spec from a page" {
    FUZZ_ROUNDS=${FUZZ_ROUNDS:-30} run "$ROOT/build/sanitized/spec_fuzz" page "$ROOT"/judge/tests/specs/pages/*
    expect 0 "rounds passed"
}
