#!/usr/bin/env bats
# input.spec in generate, add, stress and scale. drivers/spec_table.c has its own logic.
# shellcheck disable=SC2016 # single quotes hold the scripts that are run

load ../helpers

SPECS=$ROOT/judge/tests/specs

# describe NAME: makes the problem p, with one of specs/ as its input.spec.
describe() {
    mkdir -p problems/p testdata/p
    cp "$SPECS/$1.spec" problems/p/input.spec
}

# refuses INPUT TEXT...
refuses() {
    put input "$1"
    judge add p --input input
    expect 1 "${@:2}"
}

# shrinks AWK [FLAG...]: stresses a solution that is wrong exactly where the awk program prints.
shrinks() {
    put_script brute :
    put_script solve "exec awk '$1'"
    judge stress p --source solve --brute brute --format json "${@:2}"
    expect_verdict WA
}

# sum_program FILE TYPE LOOP: adds up the list of list.spec in that type, with LOOP run for each item.
sum_program() {
    put "$1" "#include <stdio.h>\nint main(void) {\n    int n, k, a;\n    $2 sum = 0;
    if (scanf(\"%d %d\", &n, &k) != 2) return 1;
    for (int i = 0; i < n && scanf(\"%d\", &a) == 1; i++) { $3
        sum += a;\n    }\n    printf(\"%lld\\\\n\", (long long)sum);\n}\n"
}

@test "generate passes on its seed and its size" {
    describe list
    judge generate p --seed 3 --size 4
    expect_equal "$output" $'4 1\n1 1 1 2'
    "$JUDGE" generate p --size 100 >largest
    expect_equal "$(awk 'NR == 1 { n = $1 } NR == 2 { print n, NF }' largest)" "200000 200000"
}

@test "an invalid input gets its line, its column and the broken constraint" {
    describe list
    refuses '3 1\n5 0 7\n' "line 2, column 3: A = 0 breaks '1 <= A_i <= 10^9' (problems/p/input.spec:7)"
    put input '\xef\xbb\xbf2  1 \r\n5 7'
    judge add p --input input
    expect 0
}

@test "a mistake in the file, or bounds that nothing meets, gets its line" {
    put commas.spec 'Input\n  N\nConstraints\n  0 <= N <= min(9,100,000)\n'
    judge generate "$PROGRAMS/copy.c" --generator commas.spec
    expect 2 "commas.spec:4" "without commas"
    put problems/p/input.spec 'Input\nx y\nConstraints\n1 <= x, y <= 10^18\nx < y < x\n'
    judge generate p
    expect 2 "input.spec:5: found no input"
}

@test "a generator or a validator beside it wins, and generator-args gives a generator its own" {
    describe list
    put "$JUDGE_CONFIG/languages.conf" '[shell]\nextensions = sh\nrun = sh {source}\n'
    put problems/p/generate.sh 'echo "$#: $*"\n'
    put problems/p/validate.sh 'echo mine >&2; exit 1\n'
    judge generate p --seed 4 --size 9
    expect_equal "$output" "2: 4 9"
    put problems/p/problem.conf 'generator-args = -n={size} "a b" {seed}\n'
    judge generate p --seed 4 --size 9
    expect_equal "$output" "3: -n=9 a b 4"
    refuses '1 1\n1\n' mine
    put problems/p/generate.sh 'echo 4 4; echo 5 6 7 8\n'
    put problems/p/validate.sh 'grep -q 7\n'
    shrinks 'NR == 1 { print "wrong" }'
    expect_equal "$(field input)" '1 1\n7\n'
}

@test "many tests shrink to the least that fails" {
    only_plain_engine "it takes many rounds; spec_table shrinks under the sanitizers"
    put problems/p/input.spec 'Input\nT\ntests T\n N\n A[N]\nConstraints\n1 <= T <= 1000\n1 <= N <= 9\n1 <= A_i <= 10^6\n'
    shrinks 'NR > 1 && NR % 2 && NF > 2 && $2 >= 5000 { print "wrong" }' --size 100
    expect_equal "$(field input)" '1\n3\n1 5000 1\n'
}

@test "a WA on an input of several tests names the failing one, and shows only it" {
    put problems/p/input.spec 'Input\nT\ntests T: x\nConstraints\n1 <= T, x <= 1000\n'
    put testdata/p/1.in '5\n101\n102\n103\n104\n105\n'
    put testdata/p/1.out '101\n102\n103\n0\n105\n'
    put_script solve 'tail -n +2'
    judge test p --source solve --format json
    expect_verdict WA "test 4 of 5" '"input": "104\n"'
    put testdata/p/1.out '101\n101\n102\n102\n103\n0\n104\n104\n105\n105\n'
    put_script solve 'sed "1d;p"'
    judge test p --source solve --format json
    expect_verdict WA "test 3 of 5" '"input": "103\n"'
}

@test "without a brute force, an overflow is found with its line, and the right sum survives" {
    describe list
    sum_program narrow.c int ''
    judge stress p --source narrow.c --runs 400 --format json
    expect_verdict RE "narrow.c:7:13: error: signed integer overflow"
    expect_between "$(field input | cut -d ' ' -f 1)" 3 4
    sum_program wide.c 'long long' ''
    judge stress p --source wide.c --runs 20
    expect 0 "no failure in 20 rounds" "answers were not checked" "undefined behaviour"
}

@test "a quadratic loop is TLE, and scale names its growth" {
    only_plain_engine "it waits for several time limits"
    describe list
    sum_program slow.c 'long long' 'for (volatile int j = 0; j < i; j++) {}'
    judge stress p --source slow.c --time-limit 200ms --runs 20 --format json
    expect_verdict TLE
    judge scale p --source slow.c --time-limit 500ms
    expect 1 "limit 500 ms" "> " "TLE p  about n^2: " " s at the largest input" "its input: cat "
}

@test "scale runs up to the largest input, and fails if that does" {
    describe topcoder
    put_script solve 'wc -c'
    judge scale p --source solve --format json
    expect 0 '{"verdict": "AC"' '"input_bytes": ' '"cpu_ms": ' '"memory_kib": '
    put_script solve '[ "$(wc -c)" -lt 2500 ]'
    judge scale p --source solve --format json
    expect 1 '{"verdict": "RE"'
    expect_equal "$(field verdict)" RE
}

@test "a brute force that is too slow for large inputs checks the small ones" {
    only_plain_engine "it waits for the brute force"
    describe topcoder
    put_script brute '[ "$(wc -c)" -lt 2000 ] || while :; do :; done'
    put_script solve :
    judge stress p --source solve --brute brute --runs 20 -j 1
    expect 0 "no failure in 20 rounds" "the brute force is too slow from size"
}

@test "a comment among the constraints is quoted beside a failure" {
    describe list
    echo '  # the answer is unique' >>problems/p/input.spec
    put_script brute :
    put_script solve 'echo wrong'
    judge stress p --source solve --brute brute
    expect 1 "may be illegal" "the answer is unique"
}

@test "needs-answer = no lets a checker judge alone, in test and stress; the default is NC" {
    describe list
    put_script problems/p/check '[ ! -s "$3" ] && [ "$(cat "$2")" -le 3 ]'
    put_script solve 'read -r n k; echo "$n"'
    put testdata/p/1.in '1 1\n1\n'
    put problems/p/problem.conf 'checker = testlib:check\n'
    judge test p --source solve --format json
    expect_verdict NC
    echo 'needs-answer = no' >>problems/p/problem.conf
    judge test p --source solve --format json
    expect_verdict AC
    judge stress p --source solve --format json
    expect_verdict WA '"input": "4 1\n1 1 1 1\n"'
}

@test "a round whose generator ignores its seed is kept, with a command that judges it" {
    local generator
    put_script brute 'echo right'
    put_script solve cat
    for generator in 'echo $$' 'date +%s'; do
        put_script gen "$generator"
        judge stress --generator gen --brute brute --source solve
        expect 1 "--case $TMPDIR/judge-failure-"
        run --separate-stderr bash -c "${output##*run it again: }"
        expect 1 WA right
    done
}

@test "a token that is missing at the end of a line is blamed on its own test" {
    put input.spec 'Input\n  T\n  tests T\n    N\nConstraints\n  1 <= T, N <= 9\n'
    put_script solve 'printf "1 1\n2\n3 3\n"'
    add_case 1 '3\n1\n2\n3\n' '1 1\n2 2\n3 3\n'
    judge test solve
    expect 1 "test 2 of 3"
}

@test "a WA among datasets without a count names the failing one" {
    put input.spec 'Input\n  tests until 0: N\nConstraints\n  1 <= N <= 9\n'
    put_script solve 'sed "\$d;p"'
    add_case 1 '1\n2\n3\n0\n' '1\n1\n2\n9\n3\n3\n'
    judge test solve
    expect 1 "test 2 of 3"
}

# reads_and_prints LANGUAGE LINE: LINE, as the body of the brute force, prints the last H and S, and
# the number of rows before the sentinel.
reads_and_prints() {
    describe text
    put problems/p/solution.c 'int main(void) {}\n'
    put testdata/p/1.in '{-1, 2}\nab c\n'"$(printf '01010101\\n%.0s' {1..8})"'0 1\n1 0\n0 0\n07:05\nx\n09:30\nto be, or\n'
    put testdata/p/1.out '9 to be, or 2\n'
    judge new p --part brute --language "$1"
    expect 0 || return
    sed -i -E "s/^( *).*is not written yet.*/\1$2/" "problems/p/brute.$1"
    judge test p --source "problems/p/brute.$1"
    expect 0 "1/1 passed" || return
    judge new p --part generator --language "$1"
    "$JUDGE" generate p --size 3 >input
    judge add p --input input
    expect 0
}

@test "the parts in C read and print signs, free text and rows without a count" {
    reads_and_prints c 'printf("%lld %s %lld\\n", H[1], S[1], row_count6);'
}

@test "so do those in Python and C++" {
    ci_only python3 c++
    reads_and_prints py 'print(H[-1], S[-1], len(a))'
    rm -r problems/p testdata/p
    reads_and_prints cpp 'cout << H.back() << " " << S.back() << " " << a.size() << endl;'
}
