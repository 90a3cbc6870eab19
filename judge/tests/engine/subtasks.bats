#!/usr/bin/env bats
# group.NAME = POINTS: subtasks in a problem of the set. The problem is to print one's input.
# shellcheck disable=SC2016 # single quotes hold the problem's scripts

load ../helpers
load ../packages

# fixture NAME NUMBER
fixture() {
    put "testdata/p/$1.in" "$2\n"
    put "testdata/p/$1.out" "$2\n"
}

# fails_on PATH NUMBER [VERDICT]
fails_on() {
    put "$1" "# Verdict: ${3:-WA}\nread -r n; [ \"\$n\" = $2 ] || echo \"\$n\"\n"
}

make_problem() {
    put "$JUDGE_CONFIG/languages.conf" '[shell]\nextensions = sh\nrun = sh {source}\n'
    put problems/p/problem.conf 'group.small = 30\ngroup.large = 70\n'
    put problems/p/solution.sh "$COPY\n"
    fixture sample-1 1
    fixture small/01 2
    fixture small/02 3
    fixture large/01 4
}

@test "a group is won whole or not at all, and a case outside the groups decides only the verdict" {
    make_problem
    judge test p
    expect 0 "group small  AC   30 of 30" "group large  AC   70 of 70" "100 of 100"
    expect_equal "$stderr" ""
    fails_on a.sh 3
    expect_scores a.sh "70/100 small=WA:0/30 large=AC:70/70"
    expect 1
    fails_on b.sh 1
    expect_scores b.sh "100/100 small=AC:30/30 large=AC:70/70"
    expect 1 '"name": "p", "verdict": "WA"'
    judge test p --case small
    expect 0 "2/2 passed"
    expect_no score
}

@test "a copy of a case in another group runs once, and counts in both" {
    make_problem
    fixture large/02 3
    fails_on a.sh 3
    expect_scores a.sh "0/100 small=WA:0/30 large=WA:0/70"
    judge test p
    expect 0 "4/4 passed"
}

@test "a group's folder may be in another letter case, and its key as editors save it" {
    make_problem
    put problems/p/problem.conf '\xEF\xBB\xBFgroup.Small/ = 12.5\r\n\r\ngroup.large=70\r\n'
    expect_scores problems/p/solution.sh "82.5/82.5 Small=AC:12.5/12.5 large=AC:70/70"
}

@test "a bad group is refused with its line" {
    make_problem
    local row
    for row in "group.small = many|not a number of points" "group.small = -3|not a number of points" \
        "group. = 3|folder of cases" "group.../up = 3|folder of cases" "group = 3|the nearest is 'group.NAME'"; do
        put problems/p/problem.conf "title = P\n${row%|*}\n"
        judge test p
        expect 2 "problems/p/problem.conf:2: " "${row#*|}"
    done
    put problems/p/problem.conf 'group.small = 1\ngroup.SMALL = 2\n'
    judge test p
    expect 2 "problem.conf:2: group.SMALL: group.small names the same folder"
}

@test "a group without cases, a folder without a group and a case without an answer are named" {
    make_problem
    put problems/p/problem.conf 'group.small = 30\ngroup.lrge = 70\n'
    judge test p
    expect 0 "group.lrge has no cases; they belong in testdata/p/lrge/" \
        "testdata/p/large/ earns no points" "30 of 100"
    judge verify p
    expect 1 "FAIL  fixtures: group.lrge has no cases"
    make_problem
    put testdata/p/mine.in '9\n'
    judge test p
    expect 0 "100 of 100"
    put testdata/p/small/03.in '9\n'
    judge test p
    expect 0 "small/03.in has no answer, so there is no score"
    expect_no " of 100"
}

@test "cases that the user brings need not have the groups" {
    make_problem
    add_case 1 '5\n' '5\n'
    judge test p --tests tests
    expect 0 "1/1 passed"
    expect_equal "$stderr" ""
    expect_no score
}

@test "add puts a case in a group, and answers completes it" {
    make_problem
    judge add p --case small/03 <<<7
    expect 0 testdata/p/small/03.in
    judge add p --case large/ <<<7
    expect 0 testdata/p/large/case-01.in
    judge answers p --source problems/p/solution.sh
    expect_equal "$status $(cat testdata/p/{small/03,large/case-01}.out | xargs)" "0 7 7"
    fails_on a.sh 7
    expect_scores a.sh "0/100 small=WA:0/30 large=WA:0/70"
    local name
    for name in ../up small//04 small/.04 /tmp/04 in/04; do
        judge add p --case "$name" <<<8
        expect 2 "cannot name a case"
    done
    judge add p --case small/03 <<<8
    expect 2 "exists already"
    put loose/1.in '1\n'
    fails_on loose/a.sh 1
    judge add loose/a.sh --case small/01 <<<8
    expect 2 "would not be found"
}

@test "verify holds a wrong solution to its verdict, and tells its score" {
    make_problem
    fails_on problems/p/wrong/large.sh 4
    fails_on problems/p/wrong/sample.sh 1
    fails_on problems/p/wrong/slow.sh 2 TLE
    judge verify p
    expect 1 "ok    wrong/large.sh: WA with a score of 30 of 100, as declared" "ok    wrong/sample.sh: WA" \
        "FAIL  wrong/slow.sh: it declares TLE but gets WA with a score of 70 of 100"
}

@test "the Kattis export is scored as the problem is" {
    make_problem
    put problems/p/README.md '# P\n\n## Scoring\n\nThirty points for small numbers.\n'
    put problems/p/validate.c 'int main(void) { return 0; }\n'
    fixture extra 5
    fails_on problems/p/wrong/large.sh 4
    put problems/p/wrong/silent.sh '# Verdict: WA\n'
    rm testdata/p/extra.out
    judge export p --to kattis --output out/
    expect 0 "left out: testdata/p/extra.in"
    expect_equal "$(cd out/p && echo data/*/ data/secret/*/*.in submissions/*/*)" \
        "data/sample/ data/secret/ data/secret/large/01.in data/secret/small/01.in data/secret/small/02.in\
 submissions/accepted/solution.sh submissions/partially_accepted/large.sh submissions/wrong_answer/silent.sh"
    grep -q 'Thirty points' out/p/problem_statement/problem.en.tex
    judge verify out/p
    expect 0 "0 failed, 0 lacking" "large.sh: WA with a score of 30 of 100" "AC with a score of 100 of 100"
}

@test "import keeps the groups that are won whole, with what they need, and names the others" {
    kattis 'problem_format_version: 2025-09\ntype: scoring\n'
    rm p/data/secret/1.*
    data secret/a/1 2
    data secret/b/1 3
    data secret/c/1 4
    data secret/c/2 5
    put p/data/secret/a/test_group.yaml 'max_score: 20\n'
    put p/data/secret/b/test_group.yaml 'max_score: 30\nrequire_pass: [secret/a, sample]\n'
    put p/data/secret/c/test_group.yaml 'max_score: 50\nscore_aggregation: sum\n'
    mv p package
    judge import p package --language sh
    expect 0 "group.secret/a = 20" "group.secret/b = 30" "the points of secret/c are not imported"
    fails_on a.sh 2
    expect_scores a.sh "0/50 secret/a=WA:0/20 secret/b=WA:0/30"
    fails_on a.sh 1
    expect_scores a.sh "20/50 secret/a=AC:20/20 secret/b=WA:0/30"
    fails_on a.sh 5
    expect_scores a.sh "50/50 secret/a=AC:20/20 secret/b=AC:30/30"
    expect 1 "secret/c/ earns no points"
}

@test "import leaves out a group in which the validator may give part of the points" {
    kattis 'problem_format_version: 2025-09\ntype: scoring\n'
    rm p/data/secret/1.*
    data secret/a/1 2
    put p/data/secret/a/test_group.yaml 'max_score: 100\nscore_aggregation: min\n'
    put_script p/output_validator/check.sh 'echo 0.5 >"$3/score_multiplier.txt"; exit 42'
    judge import q p
    expect 0 "the points of secret/a are not imported"
    expect_no group.secret
}

@test "add warns of a name that misses a subtask, and does not double the ending" {
    make_problem
    judge add p --case smal/09.in --input testdata/p/small/01.in
    expect 0 "testdata/p/smal/09.in" "--case small/ adds to that one"
    expect_no ".in.in"
    judge add p --case large --input testdata/p/small/01.in
    expect 0 "--case large/ adds to that one"
    judge add p --case large/ --input testdata/p/small/01.in
    expect 0 "large/case-01.in"
    expect_no "adds to that one"
}
