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
    only_plain_engine "many builds and cases; the smaller exports run sanitized"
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
