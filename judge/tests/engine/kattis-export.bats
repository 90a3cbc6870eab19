#!/usr/bin/env bats
# export --to kattis.
# shellcheck disable=SC2016 # dollars for LaTeX

load ../helpers

TWICE='#include <stdio.h>\nint main(void) {\n int n;\n if (scanf("%d", &n) == 1) printf("%d\\n", 2 * n);\n}\n'

make_problem() {
    put problems/twice/problem.conf "$1"
    put problems/twice/README.md "${2:-# T\n}"
    put problems/twice/solution.c "$TWICE"
    put problems/twice/validate.c 'int main(int argc, char **argv) { return 0; }\n'
    put testdata/twice/sample-1.in '4\r\n'
    put testdata/twice/sample-1.out '8'
}

@test "a package has the required layout, a few distinct samples, and passes verify" {
    ci_only
    judge export "$ROOT/problems/rose-petals" --to kattis --output out/
    expect 0 out/rosepetals "run verifyproblem with -t 2"
    cd out/rosepetals
    expect_equal "$(find . -maxdepth 1 -mindepth 1 | LC_ALL=C sort | xargs)" \
        "./.timelimit ./data ./input_validators ./problem.yaml ./problem_statement ./submissions"
    expect_equal "$(echo data/* submissions/*)" "data/sample data/secret submissions/accepted submissions/wrong_answer"
    expect_equal "$(<.timelimit)" 2
    expect_equal "$(find data/sample -name '*.in' | wc -l)" 3
    expect_equal "$(sort data/*/*.in)" "$(sort -u "$ROOT"/testdata/rose-petals/*.in)"
    expect_equal "$(find data -name '*.ans' | sed 's/ans$/in/' | sort)" "$(find data -name '*.in' | sort)"
    expect_equal "$(find . -mindepth 2 -printf '%f\n' | grep -vE '^[a-zA-Z0-9_][a-zA-Z0-9_.-]*$')" ""
    expect_equal "$(grep -rl '#include "' .)" ""
    run cat problem.yaml problem_statement/problem.en.tex
    expect 0 'name: "RosePetals"' case_sensitive "memory: 64" '\problemname{RosePetals}' '\section*{Input}'
    cd ../..
    judge verify out/rosepetals
    expect 0 "0 failed, 0 lacking"
    judge export "$ROOT/problems/rose-petals" --to kattis --output out
    expect 2 "exists already"
}

@test "users' text stays text, mathematics stays mathematics, and samples alone give secret data" {
    make_problem 'title = 50% of "$x_1" & \\input{a}: #1 Ж\nchecker = float:1e-6\n' \
        '# T\n\nA `a_b{` **b^ $y$** <c> ~ [d](e) é ő ≤ $1 \\le a_i \\lt 10^{9}$, $5 to $10, \\$, $\\input{x}$ $a}$\n
$$\n\\sum_i a_i ≥ 0\n$$\n\n- \\end{document}\n\n```\n[x]  }\n%\n```\n\n<details>\nhint\n</details>\n\n## Idea\n\nspoiler\n'
    judge export twice --to kattis
    expect 0 build/submit/twice
    cd build/submit/twice
    expect_equal "$(cat data/secret/sample-1.in data/secret/sample-1.ans | od -An -c | xargs)" "4 n 8 n"
    run cat problem.yaml problem_statement/problem.en.tex
    expect 0 'name: "50% of \"$x_1\" & \\input{a}: #1 Ж"' "float_tolerance 1e-06" \
        '50\% of "\$x\_1" \& \textbackslash{}input\{a\}: \#1 Ж' 'é ő' '$1 \le a_i < 10^{9}$, \$5 to \$10, \$, \$\textbackslash{}input' \
        '\$a\}\$' '{} $y$}' '\[ \sum_i a_i \ge  0 \]'
    expect_no spoiler
    expect_no hint
    ci_only lualatex
    lualatex -halt-on-error -jobname statement \
        '\documentclass{article}\usepackage{amsmath}\newcommand\problemname[1]{\section*{#1}}\begin{document}\input{problem_statement/problem.en.tex}\end{document}'
}

@test "a solution that needs ONLINE_JUDGE or input.txt is refused, as Kattis has neither" {
    only_plain_engine "four builds; the smaller exports run sanitized"
    make_problem ''
    put problems/twice/solution.c "#ifdef ONLINE_JUDGE\n$TWICE#else\nint main(void) {}\n#endif\n"
    judge export twice --to kattis
    expect 1 "as Kattis would judge it" "submissions/accepted/solution.c gets WA" "Nothing was exported"
    put problems/twice/solution.c "${TWICE/int n;/int n; freopen(\"input.txt\", \"r\", stdin);}"
    judge export twice --to kattis
    expect 1 "submissions/accepted/solution.c gets WA"
    [[ ! -e build/submit/twice ]]
}

@test "a wrong solution that would not earn its folder on Kattis is left out" {
    make_problem 'time-limit = 100ms\n'
    put "$JUDGE_CONFIG/languages.conf" '[shell]\nextensions = sh\nrun = sh {source}\n'
    put problems/twice/wrong/sleeps.sh '# Verdict: TLE\nexec sleep 5\n'
    put problems/twice/wrong/spins.sh '# Verdict: TLE\nwhile :; do :; done\n'
    put problems/twice/wrong/peeks.sh '# Verdict: WA\n[ -e input.txt ] || echo 8\n'
    judge export twice --to kattis
    expect 0 "sleeps.sh, as it waits rather than works" "peeks.sh, as it gets AC"
    cd build/submit/twice/submissions
    expect_equal "$(echo ./*/ ./*/*)" "./accepted/ ./time_limit_exceeded/ ./accepted/solution.c ./time_limit_exceeded/spins.sh"
}

@test "the README's title names the problem, and a large source raises the limit on code" {
    make_problem '' '# Pairs\n'
    printf '/*%140000s*/\n' '' >>problems/twice/solution.c
    judge export twice --to kattis
    expect 0 "raised from 128 KiB to 137 KiB"
    run cat build/submit/twice/{problem.yaml,problem_statement/problem.en.tex}
    expect 0 'name: "Pairs"' '\problemname{Pairs}' "code: 137"
}

@test "an invalid input is refused, and a language that problemtools lacks is named" {
    make_problem ''
    put "$JUDGE_CONFIG/languages.conf" '[shell]\nextensions = sh\nrun = sh {source}\n'
    put my.sh 'echo 8\n'
    judge export twice --to kattis --source my.sh
    expect 0 "verifyproblem will refuse the package, as problemtools has no language for my.sh"
    put problems/twice/validate.c 'int main(void) { return 1; }\n'
    judge export twice --to kattis
    expect 2 "data/sample/sample-1.in is not valid"
}

# A checker that accepts 8, and ends with the given status on any other output.
put_checker() {
    put problems/twice/check.c "#include <stdio.h>\nint main(void) { int n; return scanf(\"%d\", &n) == 1 && n == 8 ? 42 : $1; }\n"
}

@test "a sample without an answer is secret, and the checker must accept answers and survive junk" {
    only_plain_engine "many builds; the smaller exports run sanitized"
    make_problem 'checker = kattis:check.c\nneeds-answer = no\n'
    put_checker 43
    put testdata/twice/sample-2.in '04\n'
    judge export twice --to kattis
    expect 0 "sample-2.in has no answer to show"
    expect_equal "$(cd build/submit/twice/data && echo ./*/*.in)" "./sample/sample-1.in ./secret/sample-2.in"
    put_checker 1
    judge export twice --to kattis
    expect 2 "must exit with 42 or 43 on any output"
    put_checker 43
    put testdata/twice/sample-1.out '9\n'
    judge export twice --to kattis
    expect 2 "does not accept data/sample/sample-1.ans"
}

@test "Python has its modules in the package, and no ONLINE_JUDGE there" {
    slow_toolchain python3
    make_problem 'memory-limit = 1G\n'
    put lib/other.py 'EIGHT = 8\n'
    put my.py 'from other import EIGHT\nprint(EIGHT)\n'
    PYTHONPATH=$PWD/lib judge export twice --to kattis --source my.py
    expect 0
    grep -q 'EIGHT = 8' build/submit/twice/submissions/accepted/my.py
    put my.py 'import os\nprint(8 if "ONLINE_JUDGE" in os.environ else 0)\n'
    judge export twice --to kattis --source my.py
    expect 1 "submissions/accepted/my.py gets WA"
}

@test "Pascal gets the extension that Kattis knows" {
    ci_only fpc
    make_problem ''
    put my.pp 'begin writeln(8) end.\n'
    judge export twice --to kattis --source my.pp
    expect 0
    cmp my.pp build/submit/twice/submissions/accepted/my.pas
}

@test "a checker's argument that validator_flags would split is refused" {
    make_problem "checker = kattis:check.c\nchecker-args = 'two words'\n"
    put problems/twice/check.c 'int main(void) { return 42; }\n'
    judge export twice --to kattis
    expect 2 "validator_flags cannot hold"
}
