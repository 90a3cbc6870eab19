# What the suites about packages share. Their programs are shell scripts, which need no build.
# shellcheck disable=SC2016,SC2154 # single quotes hold those scripts; bats's run sets $output

COPY='read -r n; echo "$n"'

# data NAME INPUT [ANSWER]: a case of the Kattis package p/. The answer is the input by default.
data() {
    put "p/data/$1.in" "$2\n"
    put "p/data/$1.ans" "${3:-$2}\n"
}

# kattis YAML: the package p/, which asks for its input to be printed, with a limit of 1 s.
kattis() {
    put "$JUDGE_CONFIG/languages.conf" '[shell]\nextensions = sh\nrun = sh {source}\n'
    put p/problem.yaml "$1"
    put p/.timelimit '1\n'
    data sample/1 1
    data secret/1 2
    submission accepted/copy.sh "$COPY"
}

submission() {
    put_script "p/submissions/$1" "$2"
}

# failing_on NAME INPUT COMMAND: a submission that runs the command on that input.
failing_on() {
    submission "$1" "read -r n; case \$n in $2) $3;; *) echo \"\$n\";; esac"
}

# The last run's scores, as "TOTAL/MAX GROUP=VERDICT:SCORE/MAX ...".
scores() {
    sed -n 's/^  {"name": "\(.*\)", "verdict": "\([A-Z]*\)", "score": \([^,]*\), "max_score": \([^}]*\)}.*/\1=\2:\3\/\4/p
            s/.*"score": \([^,]*\), "max_score": \([^,]*\), "groups".*/\1\/\2/p' <<<"$output" | paste -sd ' '
}

# expect_scores SOURCE SCORES: judges it on p/.
expect_scores() {
    judge test p --source "$1" --format json
    expect_equal "$(scores)" "$2"
}
