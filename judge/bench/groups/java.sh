# shellcheck shell=bash disable=SC2154 # run.sh sets the variables

bench_java() {
    command -v javac >/dev/null || return 0
    javac -d . "$programs/Garbage.java"
    row "Java that allocates a lot" "<= 1.2" 0 5 1/1.in \
        "$judge" test "$programs/Garbage.java" --tests 1 --time-limit 20s :: java Garbage
}
