#!/usr/bin/env bats
# Built-in checkers, and checker programs.
# shellcheck disable=SC2016 # single quotes hold the checkers' scripts

load ../helpers

# The solution prints its input, so a case is an output and an answer.
check_with() {
    judge test "$PROGRAMS/copy.c" --tests tests --format json --checker "$1"
}

@test "lines, exact, tokens and nocase differ as documented" {
    add_case 1 'a b \n\n' 'a b\n'
    add_case 2 'a\nb\n' 'a b\n'
    add_case 3 'A b\n' 'a b\n'
    add_case 4 'a b\n' '\xef\xbb\xbfa b\r\n'
    add_case 5 'a b\n' 'a b'
    add_case 6 'ab\n' 'a b\n'
    check_with lines
    expect_equal "$(verdicts)" "1=AC 2=PE 3=WA 4=AC 5=AC 6=WA"
    check_with exact
    expect_equal "$(verdicts)" "1=PE 2=PE 3=WA 4=AC 5=AC 6=WA"
    check_with tokens
    expect_equal "$(verdicts)" "1=AC 2=AC 3=WA 4=AC 5=AC 6=WA"
    check_with nocase
    expect_equal "$(verdicts)" "1=AC 2=AC 3=AC 4=AC 5=AC 6=WA"
}

@test "float accepts an absolute or a relative error, and only between numbers" {
    add_case absolute '0.0000009 -0 x\n' '0 0.0 x\n'
    add_case boundary '1.000001\n' '1\n'
    add_case relative '1.0000009e9\n' '1000000000\n'
    add_case far '1.00001\n' '1\n'
    add_case hex '0x1\n' '1\n'
    add_case nan 'nan\n' '1\n'
    add_case overflow '1e999\n' '1e998\n'
    add_case suffix '1.0x\n' '1.0\n'
    check_with float:1e-6
    expect_equal "$(verdicts)" "absolute=AC boundary=AC far=WA hex=WA nan=WA overflow=WA relative=AC suffix=WA"
    check_with float:-1
    expect 2 "not a tolerance"
}

@test "a WA that differs only in case or rounding names the checker that would fit" {
    add_case 1 'yes\nno\n' 'YES\nNO\n'
    check_with lines
    expect_verdict WA "--checker nocase"
    add_case 1 '0.3333333\n' '0.333333333\n'
    check_with lines
    expect_verdict WA "--checker float:1e-6"
    add_case 1 'yes\n1\n' 'YES\n2\n'
    add_case 2 '1000000001\n' '1000000000\n'
    check_with lines
    expect_no "if the problem allows"
}

@test "a testlib checker gets input, output and answer, and its status and message count" {
    put_script check 'echo "saw $(cat "$1" "$2" "$3" | xargs)" >&2; exit "$(cat "$2")"'
    local status_code
    for status_code in 0 1 2 3 7; do add_case "$status_code" "$status_code\n" '\xef\xbb\xbfanswer\r\n'; done
    check_with testlib:check
    expect_equal "$(verdicts)" "0=AC 1=WA 2=PE 3=JE 7=JE"
    expect 2 "checker: saw 1 1 answer\"" "exit status 3"
}

@test "a Kattis checker reads the output, writes its message, and answers 42 or 43" {
    put_script check 'read -r got; echo "wanted $(cat "$2")" >"${3}judgemessage.txt"; exit "$got"'
    local status_code
    for status_code in 0 42 43; do add_case "$status_code" "$status_code\n" "a$status_code\n"; done
    check_with kattis:check
    expect_equal "$(verdicts)" "0=JE 42=AC 43=WA"
    expect 2 "checker: wanted a43\"" "42 for AC"
}

@test "a checker given as source is built, relative to problem.conf" {
    add_case 1 'a\n' 'b\n'
    put tests/check.c 'int main(void) { return 42; }\n'
    put tests/problem.conf 'checker = kattis:check.c\n'
    judge test "$PROGRAMS/copy.c" --tests tests
    expect 0 "1/1 passed"
}

@test "a checker that crashes, does not compile or is missing is never blamed on the solution" {
    add_case 1 'a\n' 'a\n'
    put_script check 'kill -SEGV $$'
    check_with testlib:check
    expect_verdict JE "the checker failed" SIGSEGV
    put check.c 'not C\n'
    check_with testlib:check.c
    expect_verdict JE "the checker check.c does not compile"
    check_with testlib:absent.cpp
    expect 2 "no file 'absent.cpp'"
}

@test "a testlib checker's partial result is never AC, whatever its number" {
    put_script check 'echo "partially correct ($(cat "$2")) almost" >&2; exit "$(cat "$2")"'
    add_case 0 '0\n' '0\n'
    add_case 50 '50\n' '50\n'
    check_with testlib:check
    expect_equal "$(verdicts)" "0=WA 50=WA"
    expect 1 "partially correct (0)"
}

@test "a checker's long message keeps its end, where the reason is" {
    put_script check '{ seq 5000; echo "the reason"; } >"$3/judgemessage.txt"; exit 43'
    add_case 1 '' ''
    check_with kattis:check
    expect_verdict WA 'checker: 1\n2\n' '5000\nthe reason'
}

@test "values ignores spacing and the kind of bracket, but not nesting, types or digits" {
    add_case 1 '[2,1]\n' '\xef\xbb\xbf[2, 1]\r\n'
    add_case 2 '["a","b"]' '{"a",\n "b" }\n'
    add_case 3 "['\\\\u00e9', True, None, 2, -0]" '["é",true,null,2.0,0]'
    add_case 4 '[[1],[2]]' '[1,2]'
    add_case 5 '"1"' '1'
    add_case 6 '"a b"' '"a  b"'
    add_case 7 '9007199254740993' '9007199254740992'
    add_case 8 '007' '7'
    add_case 9 '' '[]'
    check_with values
    expect_equal "$(verdicts)" "1=AC 2=AC 3=AC 4=WA 5=WA 6=WA 7=WA 8=WA 9=WA"
    rm -r tests
    add_case 1 '[[1,2],[0.333333,1.0000001]]' '[[1,2],[0.33333,1]]'
    add_case 2 '[1000001]' '[1000000]'
    add_case 3 '[[1],[5,0.4]]' '[[1],[5,0.5]]'
    check_with values:1e-5
    expect_equal "$(verdicts)" "1=AC 2=WA 3=WA"
    expect 1 "at [1][1]: expected 0.5, got 0.4"
}

@test "any-order frees the outer list or the lines, and deep what is within them" {
    add_case 1 '[[3], [1,2]]' '{{1,2},{3}}'
    add_case 2 '[[3],[2,1]]' '[[1,2],[3]]'
    add_case 3 '[1,1,2]' '[1,2,2]'
    add_case 4 'c\na  b\n' 'a b\r\nc'
    add_case 5 'c\nb a\n' 'a b\nc\n'
    add_case 6 'a\nb c\n' 'a b\nc\n'
    add_case 7 '[1,2' '[2,1]'
    add_case 8 '[[1,3],[2]]' '[[1,2],[3]]'
    check_with any-order
    expect_equal "$(verdicts)" "1=AC 2=WA 3=WA 4=AC 5=WA 6=WA 7=WA 8=WA"
    expect 1 "the output has an extra 1" "the output lacks [1,2]" "--checker any-order:deep"
    check_with any-order:deep
    expect_equal "$(verdicts)" "1=AC 2=AC 3=WA 4=AC 5=AC 6=WA 7=WA 8=WA"
}

@test "any-answer accepts the answer file's own, and shows any other as NC" {
    add_case 1 '[1,2]' '[1, 2]\n'
    add_case 2 'a  b\n' 'a b\n'
    add_case 3 'a,b\n' 'a b\n'
    check_with any-answer
    expect_equal "$(verdicts)" "1=AC 2=AC 3=NC"
    judge test "$PROGRAMS/copy.c" --tests tests --checker any-answer --case 3
    expect 2 "several right answers" "-a b" "+a,b"
}

@test "a WA that differs only in order or spelling names the checker that would fit" {
    add_case 1 'b\na\n' 'a\nb\n'
    check_with lines
    expect_verdict WA "only the order differs" "--checker any-order)"
    add_case 1 '[1,2]\n' '[1, 2]\n'
    check_with lines
    expect_verdict WA "--checker values"
    add_case 1 '[[2,1]]\n' '[[1,2]]\n'
    check_with values
    expect_verdict WA "--checker any-order:deep"
}
