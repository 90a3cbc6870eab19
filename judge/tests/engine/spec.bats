#!/usr/bin/env bats
# input.spec: generating, validating and shrinking by it, stress without a brute force, and scale.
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

# spec_error SPEC TEXT...
spec_error() {
    put problems/p/input.spec "$1"
    judge generate p
    expect 2 "${@:2}"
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

@test "a seed and a size give the same input everywhere; size 100 is the largest, and size 1 tiny" {
    describe list
    judge generate p --seed 3 --size 4
    expect_equal "$output" $'5 2\n3 1 4 2 1'
    "$JUDGE" generate p --size 100 >largest
    expect_equal "$(awk 'NR == 1 { n = $1 } NR == 2 { print n, NF }' largest)" "200000 200000"
    judge generate p --size 1
    [[ $output =~ ^[12\ $'\n']+$ ]]
    describe tests
    "$JUDGE" generate p --size 100 --seed 2 >largest
    expect_equal "$(awk 'NR % 3 == 2 { sum += $1 } END { print sum }' largest)" 200000
}

@test "trees come as paths and as stars, and lists sorted, reversed and all equal" {
    only_plain_engine "it starts the judge many times"
    local seed
    describe tree
    for seed in {1..30}; do
        "$JUDGE" generate p --seed "$seed" --size 30 | awk 'NR == 1 { n = $1 }
            NR > 2 { for (i = 1; i <= 2; i++) if (++degree[$i] > most) most = degree[$i] }
            END { if (n > 9) print most == 2 ? "path" : most == n - 1 ? "star" : "other" }'
    done >shapes
    expect_equal "$(sort -u shapes | xargs)" "other path star"
    describe list
    for seed in {1..70}; do
        "$JUDGE" generate p --seed "$seed" --size 30 | awk 'NR == 2 && NF > 9 {
            for (i = 2; i <= NF; i++) { up += $i > $(i - 1); down += $i < $(i - 1) }
            print up && down ? "mixed" : up ? "sorted" : down ? "reversed" : "equal" }'
    done >orders
    expect_equal "$(sort -u orders | xargs)" "equal mixed reversed sorted"
}

@test "an invalid input gets its line, its column and the broken constraint" {
    describe list
    refuses '3 1\n5 0 7\n' "line 2, column 3: A = 0 breaks '1 <= A_i <= 10^9' (problems/p/input.spec:7)"
    refuses '2 3\n1 1\n' "line 1, column 3: N = 2, K = 3 breaks"
    refuses '999999999999 1\n1\n' "line 1, column 1: N = 999999999999 breaks"
    refuses '3 1\n1 2\n' "line 2, column 4: expected a whole number for A, found the end of the line"
    refuses '1 1\n01\n' "found '01'"
    refuses '1 1\n1\n1\n' "line 3, column 1: expected the end of the input"
    describe tree
    refuses '4\n0 0 0 18446744073709551615\n1 2\n2 3\n3 1\n' "cannot be reached"
    refuses '2\n0 18446744073709551616\n1 2\n' "line 2, column 3"
    describe parents
    refuses '3\n1 2\n1 3 3\n' "line 3, column 5: a repeat"
    describe graph
    refuses '3 3\n1 2 1\n2 3 0.5\n1 2 7.125\n' "line 4, column 1: a repeated edge"
    refuses '2 1\n1 2 0.499\n' "w = 0.499 breaks"
    describe queries
    refuses '2 1\n4 4\n2 1 1\n' "line 2, column 3: a repeat"
    refuses '2 3\n4 5\n1 2 L\n3 3\n2 1 1\n' "line 4, column 3: N = 2, x = 3 breaks"
    refuses '1 1\n4\n5 1\n' "expected 1, 2, undo or 3, found '5'"
    refuses '1 1\n4\nundo\n' "= 0 breaks 'count(kind, 2) >= 1'"
    describe topcoder
    refuses '{3, 2}\n{"A"}\n9\n' "line 2, column 1: n = 2, |names| = 1 breaks"
    refuses '{3, 2}\n{"A", "B"}\n4\n' "sum(heights) = 5"
    put input '\xef\xbb\xbf{ 3,2 } \r\n{"A",\r\n "B"}\r\n5'
    judge add p --input input
    expect 0
}

@test "a mistake in the file, or bounds that nothing meets, gets its line" {
    spec_error 'N\n' "input.spec:1: expected the heading 'Input'"
    spec_error 'Input\nN\nA[M]\n' "input.spec:3: M has not been named"
    spec_error 'Input\nN\nConstraints\n1 <= N\n' "input.spec:2: N has no upper bound"
    spec_error 'Input\nN\nConstraints\n\n1 <= N <= 5 5\n' "input.spec:5: expected"
    spec_error 'Input\nN\nConstraints\n9 <= N <= 5\n' "input.spec:4: no input can meet"
    spec_error 'Input\nA[5]\nConstraints\n1 <= A_i <= 4\nA is distinct\n' "input.spec:5: no input can meet"
    spec_error 'Input\nA[5]\nConstraints\n1 <= A_i <= 9\nA is sortd\n' "input.spec:5:" "'sorted'"
    spec_error 'Input\nA[5] B[5]\nConstraints\n1 <= A_i, B_i <= 9\nA_i != B_j\n' "input.spec:5:" "one position"
    spec_error 'Input\nx y\nConstraints\n1 <= x, y <= 10^18\nx < y < x\n' "input.spec:5: found no input"
    spec_error 'Input\nN\nA[N]\nConstraints\nN = 10^12\n0 <= A_i <= 1\n' "more than 10000000 values"
    put problems/p/input.spec '\xef\xbb\xbfINPUT:\r\n\r\n\tN\r\nconstraints\r\n7 ≤ N ≤ 2×3+1 # seven'
    judge generate p
    expect_equal "$output" 7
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

@test "a tree, a parent array, a graph and many tests shrink to the least that fails" {
    only_plain_engine "it takes many rounds; spec_property shrinks under the sanitizers"
    describe tree
    shrinks 'NR > 2 && (++degree[$1] == 4 || ++degree[$2] == 4) { print "wrong"; exit }' --size 55
    [[ $(field input) == '5\n0 0 0 0 0\n'* ]]
    describe parents
    shrinks 'NR == 2 { for (i = 1; i <= NF; i++) if ((depth[i + 1] = depth[$i] + 1) == 30) print "deep" }' --size 45
    [[ $(field input) == '31\n1 2 3 '* ]]
    describe graph
    shrinks 'NR == 1 && $1 >= 25 && $2 >= $1 { print "a cycle" }' --size 70
    [[ $(field input) == '25 25\n'* ]]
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
    expect_verdict RE "narrow.c:7: signed integer overflow" '"input": "3 1\n'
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
    expect 1 "limit 500 ms" "> " "TLE p  about n^2: " " s at the largest input" "generate problems/p"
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
    shrinks 'NR == 1 { print "wrong" }'
    expect_verdict WA '"caveat": "the input may be illegal' "the answer is unique"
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
        expect 1 "ignores its seed" "kept as $TMPDIR/judge-failure-"
        run --separate-stderr bash -c "${output##*run it again: }"
        expect 1 WA right
    done
}

@test "a number with thousands commas is refused, not read as several" {
    put commas.spec 'Input\n  N\nConstraints\n  0 <= N <= 1,000,000\n'
    judge generate "$PROGRAMS/copy.c" --generator commas.spec
    expect 2 "commas.spec:4" "without commas"
}

@test "a token that is missing at the end of a line is blamed on its own test" {
    put input.spec 'Input\n  T\n  tests T\n    N\nConstraints\n  1 <= T, N <= 9\n'
    put_script solve 'printf "1 1\n2\n3 3\n"'
    add_case 1 '3\n1\n2\n3\n' '1 1\n2 2\n3 3\n'
    judge test solve
    expect 1 "test 2 of 3"
}
