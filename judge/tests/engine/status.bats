#!/usr/bin/env bats
# status, the latest contest's letters, import --add, and what templates are filled with.

load ../helpers
load ../listening

ECHO='#include <stdio.h>\nint main(void) { puts("1"); }\n'

# contest NAME TITLE...: receives its problems, each with one case whose answer is 1.
contest() {
    start_listening --once
    local title
    for title in "${@:2}"; do
        post "$(problem "$title" "\"group\": \"$1\", \"batch\": {\"id\": \"$1\", \"size\": $(($# - 1))}")"
    done
    await_judge
}

standing() {
    judge status --format json "$1"
    expect 0 || return
    field status
}

@test "a problem is untouched, changed, failing and passing in turn, and the set stays clean" {
    contest Round 'A. One'
    judge test a
    expect_equal "$(standing a)" untouched
    put problems/a-one/solution.c 'int main(void) { return 3; }\n'
    expect_equal "$(standing a)" changed
    local files
    files=$(find . | sort)
    judge test a
    judge status
    expect 0 Round "failing RE" "just now" "of 2 s"
    put problems/a-one/solution.c "$ECHO"
    expect_equal "$(standing a)" changed
    judge test a
    judge status --format json
    expect 0 '"status": "passing"' '"verdict": "AC"' '"contest": "Round"' '"judged_at": "20'
    expect_equal "$(find . | sort)" "$files"
}

@test "a new case, a setting or a header changes it; another attempt, a flag or one case does not pass it" {
    contest Round 'A. One'
    put problems/a-one/one.h '#define ONE "1"\n'
    put problems/a-one/solution.c '#include <stdio.h>\n#include "one.h"\nint main(void) { puts(ONE); }\n'
    put other.c "$ECHO"
    judge test a --source other.c
    judge test a --time-limit 9s
    judge test a --case sample
    expect_equal "$(standing a)" changed
    local file
    for file in testdata/a-one/new.in problems/a-one/problem.conf problems/a-one/one.h; do
        judge test a
        expect_equal "$(standing a)" passing
        echo >>"$file"
        expect_equal "$(standing a)" changed
    done
}

@test "it shows a stress run only for the solution that was stressed" {
    contest Round 'A. One'
    put problems/a-one/solution.c "$ECHO"
    put problems/a-one/brute.c "$ECHO"
    put problems/a-one/input.spec 'Input\n n\nConstraints\n 1 <= n <= 3\n'
    judge stress a --runs 3
    judge status
    expect 0 stressed
    echo >>problems/a-one/solution.c
    judge status
    expect_no stressed
}

@test "a damaged or unwritable record changes no verdict" {
    contest Round 'A. One'
    put problems/a-one/solution.c "$ECHO"
    judge test a
    local file
    for file in "$JUDGE_STATE"/*; do
        printf '9 \0 junk\nend\n' >"$file"
    done
    expect_equal "$(standing a)" changed
    put file ''
    JUDGE_STATE=$PWD/file/state judge test a
    expect 0 "1/1 passed"
    expect_equal "$stderr" ""
}

@test "a letter means the latest contest's problem, and status puts that contest first" {
    contest Old 'A. Zebra' 'B. Only'
    contest New 'A. Apple'
    put problems/a-apple/solution.c "$ECHO"
    judge test a
    expect 0 "'a' is a-apple, of the latest contest: New"
    judge status
    expect_equal "$(awk '{print $1}' <<<"$output" | xargs)" "New a-apple Old a-zebra b-only"
    judge new a-third
    judge test a-
    expect 2 "could be any of"
}

@test "import --add brings the statement, the description and new cases, and replaces nothing" {
    contest Round 'A. One'
    put problems/a-one/solution.c "$ECHO"
    put page.md 'Count.\n\n## Input\n\nThe only line contains an integer n (1 ≤ n ≤ 5).\n\n## Output\n\nPrint it.\n\n'
    printf '%s\n' '## Sample Input 1' '' '    1' '' '## Sample Output 1' '' '    9' '' '## Sample Input 2' '' '    2' '' '## Sample Output 2' '' '    1' >>page.md
    judge stress a
    expect 2 "--add"
    judge import a-one page.md
    expect 2 "exists already" "--add"
    judge import a page.md --add
    expect 0 problems/a-one/README.md problems/a-one/input.spec testdata/a-one/sample-02.in
    expect_equal "$(head -n 1 problems/a-one/README.md)" "# A. One"
    grep -q Count problems/a-one/README.md
    expect_equal "$(cat testdata/a-one/* | xargs)" "1 1 2 1"
    put more/sample-01.in '3\n'
    put more/sample-01.out '1\n'
    judge import a more --add
    judge import a page.md --add
    expect 0 "has all of that already"
    judge test a
    expect 0 "3/3 passed"
    put more/sample-01.out '7\n'
    judge import a more --add
    expect 0 "has the same input and another answer"
    sed -i 's/^    [12]$/    5/' page.md
    judge import a page.md --add
    expect 2 "is it the right page"
}

@test "a title and an address stay comment text in a source, whatever they hold" {
    put "$JUDGE_CONFIG/template/solution.c" '/* {{title}} */\n// {{url}}\n// {{title}}\n'"$ECHO"
    start_listening --once
    post "$(problem 'A. x */ #error /* \\u000a ??/ \u005c' '"url": "https://example.org/1/A?q=\\"')"
    await_judge
    grep -qF 'https://example.org/1/A?q=' problems/a*/solution.c
    grep -qF '/* A. x ' problems/a*/solution.c
    judge test problems/a*/solution.c
    expect 0
    expect_equal "$(standing a)" untouched
}

@test "listen precompiles the header, which -I and export then share" {
    ci_only g++
    export JUDGE_CACHE=$BATS_TEST_TMPDIR/cache
    start_listening --once --language cpp
    post "$(problem 'A. One')"
    await_judge
    expect 0 precompiling
    put lib/debug.h '#define ONE 1\n'
    put problems/a-one/solution.cpp '#include <bits/stdc++.h>\n#include "debug.h"\nint main() { std::cout << ONE << "\\n"; }\n'
    judge export a -I lib
    expect 0
    expect_no precompiling
}

# changes_status FILE...: an edit to each turns the passing problem p into a changed one.
changes_status() {
    local file
    put testdata/p/1.in '1\n'
    put testdata/p/1.out '1\n'
    for file; do
        judge test p
        expect_equal "$(standing p)" passing || return
        echo >>"$file"
        expect_equal "$file $(standing p)" "$file changed" || return
    done
}

@test "an edit to a Python module changes it, and one to another program does not" {
    needs python3
    put problems/p/solution.py 'import os, sys\nsys.path.append(os.path.join(os.path.dirname(__file__), "..", "..", "lib"))\nimport near\nprint(near.ONE)\n'
    put problems/p/near.py 'from pack import ONE\n'
    put lib/pack/__init__.py 'from .deep import ONE\n'
    put lib/pack/deep.py 'ONE = 1\n'
    put problems/p/brute.py 'print(1)\n'
    changes_status problems/p/near.py lib/pack/__init__.py lib/pack/deep.py
    put problems/p/input.spec 'Input\n n\nConstraints\n 1 <= n <= 3\n'
    judge test p
    judge stress p --runs 1
    echo >>problems/p/brute.py
    judge status
    expect 0 passing stressed
    echo >>problems/p/near.py
    judge status
    expect_no stressed
}

@test "an edit to a JavaScript module changes it, also far from the set" {
    needs node
    put "$BATS_TEST_TMPDIR/far/one.js" 'exports.one = 1;\n'
    put problems/p/near.js 'module.exports = require("../../../far/one");\n'
    put problems/p/solution.js 'console.log(require("./near").one);\n'
    changes_status problems/p/near.js "$BATS_TEST_TMPDIR/far/one.js"
}

@test "an edit to a Python grader changes it" {
    needs python3
    put problems/p/problem.conf 'grader = caller.py\n'
    put problems/p/caller.py 'import solution\nprint(solution.one())\n'
    put problems/p/solution.py 'def one():\n    return 1\n'
    changes_status problems/p/caller.py
}

@test "a pass that needed -D or -I leaves it failing" {
    put testdata/p/1.in '1\n'
    put testdata/p/1.out '1\n'
    put lib/local.h ''
    put problems/p/solution.c '#if defined LOCAL || __has_include("local.h")\n'"$ECHO"'#else\nint main(void) { return 3; }\n#endif\n'
    judge test p
    local flag
    for flag in -DLOCAL -Ilib; do
        judge test p "$flag"
        expect 0
        expect_equal "$(standing p)" failing
    done
}

@test "a failure that stress or scale found outlasts a run that finds nothing" {
    contest Round 'A. One'
    put problems/a-one/solution.c '#include <stdio.h>\nint main(void) { int n; return scanf("%d", &n) != 1 || n == 1000; }\n'
    put problems/a-one/input.spec 'Input\n n\nConstraints\n 1 <= n <= 1000\n'
    judge scale a
    judge status
    expect 0 "stress: RE"
    put problems/a-one/generate.c "$ECHO"
    judge stress a --runs 1
    expect 0 "gets RE on an input that scale found"
    judge status
    expect 0 "stress: RE"
}
