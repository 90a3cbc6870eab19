#!/usr/bin/env bats
# Polygon packages. The problem is to print one's input, and the checker speaks as testlib does.
# shellcheck disable=SC2016 # single quotes hold the packages' scripts

load ../helpers
load ../packages

CHECK='read -r got <"$2"; read -r wanted <"$3"
case $got in
"$wanted") exit 0 ;;
p*) echo "points ${got#p} so so" >&2; exit 7 ;;
c*) echo "partially correct (${got#c})" >&2; exit 0 ;;
esac
echo "wrong answer $got" >&2; exit 1'

solution() {
    printf '<solution tag="%s"><source path="solutions/%s"/></solution>' "$1" "$2"
}

# polygon TESTS [MORE OF THE TESTSET] [MORE ASSETS] [MORE SOLUTIONS]: test N has the input N.
polygon() {
    put "$JUDGE_CONFIG/languages.conf" '[shell]\nextensions = sh\nrun = sh {source}\n'
    put p/problem.xml "<?xml version=\"1.0\" encoding=\"utf-8\"?>
<problem><names><name language='russian' value='Эхо'/><name language='english' value='E&amp;&#x41;'/></names>
<judging input-file='' output-file=''><testset name='tests'><!-- limits -->
<time-limit>1500</time-limit><memory-limit>268435456</memory-limit>
<input-path-pattern>tests/%02d</input-path-pattern><answer-path-pattern>tests/%02d.a</answer-path-pattern>
<tests>$1</tests>${2:-}</testset></judging>
<files><executables><executable><source path='files/gen.sh'/></executable></executables></files>
<assets><checker><source path='files/check.sh'/></checker>${3:-}
<solutions>$(solution main main.sh)${4:-}</solutions></assets></problem>\n"
    put_script p/files/check.sh "$CHECK"
    put p/solutions/main.sh "$COPY\n"
    local number count
    count=$(grep -o '<test[ /]' <<<"$1" | wc -l)
    for ((number = 1; number <= count; number++)); do
        put "p/tests/0$number" "$number\r\n"
        put "p/tests/0$number.a" "$number\r\n"
    done
}

# printing NAME ANSWER...: a solution that prints the Nth of them on test N.
printing() {
    put "$1" "read -r n; set -- ${*:2}; shift \$((n - 1)); echo \$1\n"
}

@test "a package's limits and checker judge a source, also after import" {
    polygon '<test/><test/>'
    printing mine.sh 1 7
    judge test p --source mine.sh
    expect 1 "1/2 passed" "checker: wrong answer 7" "of 1.5 s" "of 256 MiB"
    put p/files/testlib.h ''
    judge import echo p
    expect 0 "title = E&A"
    expect_equal "$(echo problems/echo/checker/*)" "problems/echo/checker/check.sh problems/echo/checker/testlib.h"
    rm -r p
    judge test echo --source mine.sh
    expect 1 "1/2 passed" "checker: wrong answer 7" "of 1.5 s"
}

@test "verify runs the validators with each test's group, and holds solutions to their tags" {
    polygon '<test/><test group="g"/>' '' '<validators><validator><source path="files/v.sh"/></validator></validators>' \
        "$(solution wrong-answer a.sh)$(solution rejected b.sh)$(solution time-limit-exceeded-or-accepted main.sh)$(solution do-not-run c.sh)"
    put p/files/v.sh 'read -r n; case "$n $*" in "1 --testset tests" | "2 --testset tests --group g") ;; *) exit 3 ;; esac\n'
    printing p/solutions/a.sh 1 0
    put p/solutions/b.sh 'exit 1\n'
    put p/solutions/c.sh "touch '$PWD/ran'\n"
    judge verify p
    expect 0 "all 2 are valid" "solutions/a.sh: WA, as" "solutions/b.sh: RE, as" "c.sh: not run: its tag is 'do-not-run'"
    [[ ! -e ran ]]
    cp p/solutions/b.sh p/solutions/a.sh
    put p/tests/01 '3\n'
    judge verify p
    expect 1 "01 is not valid" "a.sh: it declares WA but gets RE"
}

@test "absent tests and answers are made once, in the cache, by the package's recipe" {
    unconfined
    polygon '<test method="manual"/><test cmd="gen 20 2" method="generated"/><test cmd="gen" from-file="2"/>'
    put p/files/gen.sh "echo run >>'$PWD/runs'; [ \$# = 0 ] || echo \$((\$1 + \$2)); echo 33 >2\n"
    rm p/tests/0[23]* p/tests/01.a
    put zero.sh 'echo 0\n'
    judge test p --source zero.sh --checker tokens
    expect 1 "making them in the cache" 'expected "1"' 'expected "22"' 'expected "33"'
    judge test p
    expect 0 "3/3 passed"
    expect_equal "$(wc -l <runs) $(ls p/tests)" "2 01"
    put p/solutions/main.sh 'exit 9\n'
    judge test p --source zero.sh
    expect 2 "test 01 is absent and cannot be made: the main solution p/solutions/main.sh gets RE"
    rm p/tests/01 p/files/gen.sh
    judge test p
    expect 2 "3 inputs are missing" "p/tests/01, p/tests/02 (no generator for 'gen 20 2')"
}

@test "stress varies the first generated test, against the main solution" {
    polygon '<test/><test cmd="gen 20" method="generated"/>'
    put p/files/gen.sh 'echo $(($1 + $2))\n'
    failing_on ../../mine.sh 23 'echo 0'
    judge stress p --source mine.sh --seed 1 --runs 5
    expect 1 "wrong answer 0" "seed 3"
    judge scale p
    expect 2 "is given no {size}"
}

@test "an interactor's result goes to the checker, and is the answer that the main solution makes" {
    polygon '<test/>' '' '<interactor><source path="files/ask.sh"/></interactor>'
    put p/files/ask.sh 'cat "$1"; read -r reply; echo "r$reply" >"$2"\n'
    rm p/tests/01.a
    put mine.sh 'read -r n; echo 5\n'
    judge test p --source mine.sh
    expect 1 "wrong answer r5"
    judge verify p
    expect 0 "main.sh: AC"
}

@test "groups score by their policy and dependencies, and a checker may give part of the points" {
    polygon '<test group="a" points="10"/><test group="a" points="20"/><test group="b"/><test group="b"/><test group="c" points="20"/>' \
        '<groups><group name="a" points-policy="each-test"/><group name="b" points="50" points-policy="complete-group"/>
         <group name="c" points-policy="complete-group"><dependencies><dependency group="b"/></dependencies></group></groups>'
    printing mine.sh 1 0 3 4 5
    expect_scores mine.sh "80/100 a=WA:10/30 b=AC:50/50 c=AC:20/20"
    printing mine.sh 1 2 0 4 5
    expect_scores mine.sh "30/100 a=AC:30/30 b=WA:0/50 c=WA:0/20"
    judge test p --source mine.sh
    expect 1 "0 of 20, as it needs group b"
    printing mine.sh p10 c5 p40 p12.5 5
    expect_scores mine.sh "27.5/100 a=WA:15/30 b=WA:12.5/50 c=WA:0/20"
    expect_equal "$(verdicts)" "01=AC 02=WA 03=WA 04=WA 05=AC"
    sed -i 's/<judging /&treat-points-from-checker-as-percent="true" /' p/problem.xml
    printing mine.sh p50 p100 3 4 c0
    expect_scores mine.sh "75/100 a=WA:25/30 b=AC:50/50 c=WA:0/20"
}

@test "broken or unsupported XML is named with its line, and gets no verdict" {
    local edit message
    while IFS='|' read -r edit message; do
        polygon '<test/>'
        sed -i "$edit" p/problem.xml
        judge test p
        expect 2 "p/problem.xml:$message"
    done <<'END'
s,</time-limit>,</time>,|4: expected </time-limit>
s,1500,soon,|4: time-limit: 'soonms' is not a time
s,&amp;,\&,|2: an '&' that starts no known entity
s,name='tests',name=tests,|3: expected name="value"
s,<judging ,&run-count="2" ,|3: run-count: multi-pass problems are not supported
s,tests/%02d<,tests/%s<,|5: input-path-pattern: expected a pattern
s,files/check,../check,|8: checker: '../check.sh' is not a path within the package
s,files/check,files/gone,|8: checker: p/files/gone.sh cannot be run: the file is missing
END
}

@test "another testset is named as left out, and so are extra tags" {
    polygon '<test/>' "</testset><testset name='empty'></testset><testset name='pretests'><test-count>1</test-count>" '' \
        '<solution tag="accepted"><source path="solutions/main.sh"/><extra-tags><extra-tag group="1" tag="rejected"/></extra-tags></solution>'
    judge test p
    expect 0 "1/1 passed" "problem.xml:6: testset: 'pretests' is left out; only 'tests' is judged" "only the solution's own tag is checked"
    expect_no "'empty'"
}

@test "copies in two groups stay apart for a checker that asks for its group, which import refuses" {
    polygon '<test group="a" points="1"/><test group="b" points="1"/>'
    cp p/tests/01 p/tests/02
    cp p/tests/01.a p/tests/02.a
    put_script p/files/check.sh '[ $# = 3 ]'
    judge test p
    expect 0 "1/1 passed"
    put_script p/files/check.sh '[ "$4 $5 $6" = "--testset tests --group" ] || exit 0'
    judge test p
    expect 0 "2/2 passed"
    judge import x p
    expect 2 "check.sh asks for a test's group or testset"
}

@test "an older package's one validator is run, and an unknown asset is named" {
    polygon '<test/>' '' '<validator><source path="files/v.sh"/></validator><scorer><source path="files/s.sh"/></scorer>'
    put p/files/v.sh 'exit 3\n'
    sed -i "s|check.sh'|& type='sh.dash'|" p/problem.xml
    judge verify p
    expect 1 "01 is not valid, says v.sh" "scorer: this asset is not used"
    judge import x p
    expect 0 "the checker's type sh.dash is not imported"
}
