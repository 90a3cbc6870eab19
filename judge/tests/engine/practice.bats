#!/usr/bin/env bats
# run, add and answers, and naming a problem.
# shellcheck disable=SC2016 # single quotes hold the scripts that are run

load ../helpers

# make_problem NAME [SOLUTION]: a shell script, with one case of 4 and 8.
make_problem() {
    put "$JUDGE_CONFIG/languages.conf" '[shell]\nextensions = sh\nrun = sh {source}\n'
    put "problems/$1/solution.sh" "${2:-read -r n; echo \$((2 * n))}\n"
    put "testdata/$1/one.in" '4\r\n'
    put "testdata/$1/one.out" '8\n'
}

@test "run takes a pipe, a file or a case, and standard output is the program's alone" {
    make_problem twice 'read -r n; echo thinking >&2; echo $((2 * n))'
    judge run twice < <(echo 5)
    expect_equal "$status $output" "0 10"
    [[ $stderr == thinking$'\n'"judge: "*" of 2 s, "*" of 256 MiB" ]]
    judge run twice <testdata/twice/one.in
    expect_equal "$output" 8
    judge run twice --case one
    expect_equal "$output" 8
    judge run twice --case two
    expect 2 "no case matches 'two'"
}

@test "run cuts no output, appends where it is told to, and prints a named output file" {
    make_problem big 'head -c 300000 /dev/zero'
    echo kept >all
    "$JUDGE" run big --output-limit 1K </dev/null >>all
    expect_equal "$(wc -c <all)" 300005
    make_problem files 'cat a.in a.in >a.out'
    judge run files --input-file a.in --output-file a.out < <(echo 7)
    expect_equal "$status ${lines[*]}" "0 7 7"
}

@test "run and answers give the verdicts that test does" {
    add_case 1 'recurse\n'
    judge test "$PROGRAMS/memory.c" --tests tests --memory-limit 32M
    expect 1 MLE "on the stack"
    judge run "$PROGRAMS/memory.c" --memory-limit 32M <tests/1.in
    expect 1 "MLE: " "on the stack"
    rm tests/1.in
    add_case 2 'divide\n'
    judge answers --source "$PROGRAMS/crash.c" --tests tests
    expect 1 "no answer for 2: " "gets RE: " SIGFPE
}

@test "run has the exit statuses of test, and names a crash's line" {
    judge run "$PROGRAMS/crash.c" <<<exit-1
    expect 1 "RE: exit status 1"
    echo divide >input
    judge run "$PROGRAMS/crash.c" <input
    expect 1 SIGFPE "/* the division */"
    expect_equal "$output" ok
    judge run "$PROGRAMS/time.c" --time-limit 100ms <<<spin
    expect 1 "TLE: over the time limit"
    judge run "$PROGRAMS/memory.c" --memory-limit 32M <<<grow
    expect 1 MLE
    put my.c 'oops\n'
    judge run my.c </dev/null
    expect 1 "CE: " "my.c:1"
    judge run absent.c
    expect 2 "cannot read absent.c"
}

@test "waiting for a person to type is not TLE, but sleeping on a whole input is" {
    ci_only script
    make_problem twice
    on_terminal run twice --time-limit 100ms < <(sleep 1.2 && echo 21)
    expect 0 42
    make_problem asleep 'exec sleep 60'
    judge run asleep --case one --time-limit 100ms
    expect 1 "TLE: idle"
}

@test "a unique prefix names a problem, an ambiguous one lists its matches, and a folder needs no name" {
    local name
    for name in a-sum anagrams b-one b-two; do make_problem "$name"; done
    judge test A
    expect 0 "AC  a-sum"
    judge test an
    expect 0 "AC  anagrams"
    judge test b
    expect 2 "'b' could be any of: b-one, b-two"
    cd problems/b-two
    judge run --case one
    expect_equal "$output" 8
    judge test
    expect 0 "in 4 problems"
    cd ../../testdata/b-one
    judge test . -q
    expect 0 "AC  b-one"
    cd ../..
    judge run
    expect 2 "name one problem"
}

@test "add makes a case from files, a pipe or the editor, and overwrites nothing" {
    make_problem twice
    put in '1\r\n' && put out '2'
    judge add twice --input in --answer out
    expect 0 testdata/twice/case-01.in
    judge add twice --case piped <<<$'3\n--- answer\n6'
    expect 0 testdata/twice/piped.in
    put_script edit 'sed -i -e "1s/.*/$1/" -e "\$a10" "$2"'
    VISUAL='' EDITOR="$PWD/edit 5" judge add twice </dev/null
    expect 0 testdata/twice/case-02.in
    expect_equal "$(cat testdata/twice/{case-01,piped,case-02}.{in,out} | paste -sd ' ')" "1 2 3 6 5 10"
    judge add twice --case one --input in
    expect 2 "exists already"
    judge add twice --case ../up --input in
    expect 2 "cannot name a case"
    VISUAL='' EDITOR=true judge add twice </dev/null
    expect 2 "the input is empty"
    judge test twice
    expect 0 "4/4 passed"
    is_empty_folder "$TMPDIR"
}

@test "add takes a paste in two parts" {
    ci_only script
    make_problem twice
    VISUAL='' EDITOR='' on_terminal add twice <<<$'6\n\00412\n\004'
    expect_equal "$status $(cat testdata/twice/case-01.{in,out} | xargs)" "0 6 12"
}

@test "add keeps the text of a case that the validator refuses" {
    make_problem twice
    put problems/twice/validate.sh 'grep -qx "[0-9]" || { echo "not a digit" >&2; exit 1; }\n'
    judge add twice <<<77
    expect 1 "not a digit" --force
    judge add twice --force --input "${stderr##* }"
    expect_equal "$status $(<testdata/twice/case-01.in)" "0 77"
}

@test "answers fills only the missing files, and a program that fails leaves none" {
    make_problem twice 'echo unproven'
    put testdata/twice/two.in '2\n'
    put testdata/twice/deep/input3.txt '3\n'
    put testdata/twice/zero.in '0\n'
    judge answers twice
    expect 2 "no brute force"
    put problems/twice/brute.sh 'read -r n; echo $((n + n + 100)); [ "$n" != 0 ]\n'
    judge answers twice
    expect 1 testdata/twice/two.out "no answer for zero" "exit status 1"
    expect_equal "$(cat testdata/twice/{one,two,deep/3}.out | xargs)" "8 104 106"
    [[ ! -e testdata/twice/zero.out ]]
    put other.sh 'echo 0\n'
    judge answers twice --source other.sh
    expect_equal "$status $output" "0 testdata/twice/zero.out"
    judge test twice --source problems/twice/brute.sh --format json
    expect_equal "$(verdicts)" "deep/3=AC one=WA two=AC zero=RE"
}

@test "loose files keep their added cases apart, and get answers only from a program that is named" {
    local name
    for name in c c1 brute; do put "$name.c" "#include \"$PROGRAMS/copy.c\"\n"; done
    add_case 1 'all\n' 'all\n'
    judge add c.c <<<mine
    judge add c1.c <<<theirs
    judge answers c.c
    expect 2 "--source FILE"
    judge answers c.c --source brute.c
    expect_equal "$status $output" "0 tests/c-01.out"
    judge test c.c --format json
    expect_equal "$(verdicts)" "1=AC c-01=AC"
}

@test "under run, input.txt is the pipe too, and another file gets a hint" {
    judge run "$PROGRAMS/copy.c" -D FROM=input.txt -D TO=output.txt < <(echo 7)
    expect_equal "$status $output" "0 7"
    judge run "$PROGRAMS/copy.c" -D TO=sum.out < <(echo 7)
    expect 0 "it wrote sum.out" output-file
}

@test "a pasted line that the terminal has cut is refused" {
    make_problem twice
    on_terminal add twice --input - < <(printf '%05000d\n\004' 1)
    expect 2 "cut line 1"
    expect_equal "$(echo testdata/twice/*.in)" testdata/twice/one.in
}

@test "add takes a page's example as an input and its answer" {
    put_script my 'cat'
    add_case 1 '1\n' '1\n'
    judge add my --case e < <(printf '\xef\xbb\xbfExample 1:\r\nInput: nums = [1,2]\r\nOutput: 3\r\n')
    expect 0 "read as an example"
    expect_equal "$(cat tests/e.in - tests/e.out <<<and)" $'nums = [1,2]\nand\n3'
    judge add my --case whole --input - <<<$'Input: 1\nOutput: 3'
    expect_equal "$(<tests/whole.in)" $'Input: 1\nOutput: 3'
    judge add my --case data <<<$'2\nInput: 1\nOutput: 3'
    expect_equal "$(<tests/data.in)" $'2\nInput: 1\nOutput: 3'
    judge add my <<<$'Input: 1\nOutput: 3\nInput: 2\nOutput: 4'
    expect 2 "several examples"
}
