#!/usr/bin/env bats
# Seeded random tests of the readers of pages and of other tools' files, under ASan and UBSan.

load ../helpers

@test "fuzz: HTML, Markdown and text into samples and a statement" {
    FUZZ_ROUNDS=${FUZZ_ROUNDS:-2000} run "$ROOT/build/sanitized/pages_fuzz" markup "$ROOT"/judge/tests/pages/*.{html,md,txt}
    expect 0 "rounds passed"
}

@test "fuzz: other tools' lists of cases" {
    put olympic '[{"test": "1", "correct_answers": ["1", "2"]}, "2"]'
    put leetgo 'input:\n[1]\noutput:\n1\n\ninput:\n2\noutput:\n'
    run "$ROOT/build/sanitized/pages_fuzz" packs olympic leetgo "$ROOT/judge/tests/pages/companion.json"
    expect 0 "rounds passed"
}
