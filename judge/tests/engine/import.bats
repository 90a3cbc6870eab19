#!/usr/bin/env bats
# judge new and judge import.

load ../helpers
load ../importing

@test "new makes a problem that compiles, and overwrites nothing" {
    judge new p
    expect 0 problems/p/solution.c
    put testdata/p/1.in '' && put testdata/p/1.out ''
    judge test problems/p/solution.c
    expect 0 "1/1 passed"
    expect_equal "$(<problems/p/README.md)" "# p"
    echo mine >problems/p/solution.c
    judge new p
    expect 2 "exists already"
    expect_equal "$(<problems/p/solution.c)" mine
}

@test "new takes a language, and the user's template" {
    judge new q --language py
    expect_equal "$(echo problems/q/solution.*)" problems/q/solution.py
    put "$JUDGE_CONFIG/template/solution.cpp" '// {{name}}\n'
    put "$JUDGE_CONFIG/template/brute.py" ''
    put "$JUDGE_CONFIG/template/notes/todo.txt" 'think\n'
    judge new p
    expect 0
    expect_equal "$(cat problems/p/solution.* problems/p/notes/todo.txt | xargs)" "// p think"
}

@test "an untouched template is not judged or exported, and hides no solution" {
    judge new p
    judge new q
    put testdata/p/1.in '1\n' && put testdata/p/1.out '1\n'
    expect_equal "$(grep -c . problems/p/problem.conf)" 1
    judge test p
    expect 2 "NC  p  problems/p/solution.c is still the untouched template"
    judge export p --force
    expect 2 "untouched template"
    put "$JUDGE_CONFIG/languages.conf" '[shell]\nextensions = sh\nrun = sh {source}\n'
    put problems/p/solution.sh 'cat\n'
    rm -r "$JUDGE_STATE"
    judge test --format tap
    expect 0 "ok 1 - p/1" "ok 2 - q # SKIP"
    expect_equal "$stderr" ""
    echo 'int n;' >>problems/p/solution.c
    judge test p
    expect 1 "solution.c is used, not solution.sh"
}

@test "an unsafe name or an unknown language leaves nothing behind" {
    local name
    for name in ../up .hidden a/b $'new\nline' ''; do
        judge new "$name"
        expect 2 "cannot name a problem"
    done
    judge new p --language cobol
    expect 2 "no language"
    is_empty_folder .
}

@test "a Contester page gives its sample and limits, without the footer" {
    judge import p "$PAGES/contester.txt"
    expect 0 "1 sample" 'sample-01  2\n1 2\n3 4  =>  3\n7'
    expect_samples '2\n1 2\n3 4\n' '3\n7\n'
    expect_settings "submit-to = contester;time-limit = 2000 ms;time-limit.java = 4000 ms;time-limit.python = 4000 ms;memory-limit = 65000 Kb"
}

@test "a LeetCode page gives its labelled examples, and says what it left out" {
    judge import p - <"$PAGES/leetcode.txt"
    expect 0 "standard input:18: an output without an input"
    expect_samples 'nums = [1, 5, 6]\n' '4\n' 'nums = [2, 2]\n' '0\n' 'nums = [9,\n 1]\n' '8\n'
}

@test "a Codeforces page gives its examples, not its format sections or notes" {
    sed 's/$/\r/' "$PAGES/codeforces.txt" | iconv -t UTF-16 >page.txt
    judge import p page.txt
    expect 0
    expect_samples '2\n8\n5\n' 'YES\nNO\n' '1\n2\n' 'YES\n'
    expect_settings "submit-to = codeforces;time-limit = 1 second;memory-limit = 256 megabytes"
}

@test "an AtCoder page gives its samples without their explanations, and says where it is unsure" {
    judge import p "$PAGES/atcoder.txt"
    expect 0 "unsure: $PAGES/atcoder.txt:27"
    expect_samples '21\n' '42\n' '0\n' '0\n'
    expect_settings "time-limit = 2 sec;memory-limit = 1024 MiB"
}

@test "64 unnumbered TopCoder examples, some repeated or explained, all arrive" {
    local input
    {
        printf '%s\n' Definition '- Returns:' '- int' Examples
        for input in "$ROOT"/testdata/rose-petals/sample-*.in; do
            printf '%s\nReturns: %s\nThat makes 2 + 2.\n' "$(<"$input")" "$(<"${input%in}out")"
        done
    } >page.txt
    judge import p page.txt
    expect 0 "64 samples"
    diff <(cat testdata/p/*) <(cat "$ROOT"/testdata/rose-petals/sample-*)
}

@test "a page without samples, or that is not text, writes nothing" {
    judge import p - <<<$'Input\nTwo numbers.\nOutput\nTheir sum.'
    expect 2 "no samples found"
    judge import p "$JUDGE"
    expect 2
    judge import p absent.txt
    expect 2 "cannot read absent.txt"
    is_empty_folder .
}

@test "a folder's tests are taken under any naming" {
    put old/I.1 '1\r\n' && put old/O.1 '2\r\n'
    put old/group/01 '3\n' && put old/group/01.a '4\n'
    judge import p old
    expect 0 "2 cases"
    expect_equal "$(cat testdata/p/{1.in,1.out,group/01.in,group/01.out} | xargs)" "1 2 3 4"
}

@test "--add brings a checker's file, and keeps one that is there" {
    judge new p
    put .cph/.a.c_00.prob '{"customCheckerPath": "/gone/check.py", "tests": [{"input": "1", "output": "2"}]}'
    put check.py 'first\n'
    judge import p . --add
    expect 0 problems/p/checker/check.py
    put check.py 'second\n'
    judge import p . --add
    expect 0 "has all of that already"
    expect_equal "$(<problems/p/checker/check.py)" first
}

@test "an import that fails half-way leaves no problem" {
    put old/1.in '1\n'
    ln -s nowhere old/1.out
    judge import p old
    expect 2 "cannot read old/1.out"
    is_empty_folder problems
    is_empty_folder testdata
}

@test "import fills in a problem that has no tests, keeping its files, and refuses one that has" {
    judge new p
    echo mine >problems/p/solution.c
    echo 'time-limit = 5s' >problems/p/problem.conf
    judge import p "$PAGES/atcoder.txt"
    expect 0 "sets time-limit already"
    expect_equal "$(<problems/p/solution.c)" mine
    expect_settings "time-limit = 5s;memory-limit = 1024 MiB"
    judge import p "$PAGES/codeforces.txt"
    expect 2 "exists already"
    expect_samples '21\n' '42\n' '0\n' '0\n'
}

# leaves_nothing ARGUMENT...: where no file may pass 4 KiB, the command fails and changes nothing.
leaves_nothing() {
    local before
    before=$(find . -type f -exec cksum {} + -o -print | sort)
    run bash -c 'ulimit -f 4 && exec "$@"' bash "$JUDGE" "$@"
    expect 2 "File too large" || return
    expect_equal "$(find . -type f -exec cksum {} + -o -print | sort)" "$before"
}

@test "files that belong together are written all or none" {
    judge new p
    put page.md 'Count.\n\n## Sample Input 1\n\n    1\n\n## Sample Output 1\n\n    1\n'
    put more/1.in '1\n'
    put more/1.out '1\n'
    put more/sub/2.out '1\n'
    seq 3000 >more/sub/2.in
    leaves_nothing add p --case sub/big --input more/sub/2.in --answer more/1.out
    leaves_nothing import p more --add
    seq -f '# %g' 1000 >>problems/p/problem.conf
    leaves_nothing new p --part checker --language py
    put page.md "time limit per test: 3 seconds\n\n$(<page.md)\n"
    leaves_nothing import p page.md
    leaves_nothing import p page.md --add
}

@test "imports at once store each case once, and a repeated one adds nothing" {
    judge new p
    put testdata/p/1.in '7\n'
    mkdir more
    local i others=()
    for i in {1..300}; do
        echo "$i" >"more/$i.in"
        echo "$i" >"more/$i.out"
    done
    for i in 1 2 3; do
        "$JUDGE" import p more --add >/dev/null 2>&1 3>&- &
        others+=($!)
    done
    for i in "${others[@]}"; do
        wait "$i"
    done
    expect_equal "$(find testdata/p -type f | wc -l)" 601
    expect_equal "$(cat testdata/p/1.in testdata/p/1-added-01.in | xargs)" "7 1"
    judge import p more --add
    expect 0 "has all of that already"
}
