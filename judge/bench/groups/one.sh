# shellcheck shell=bash disable=SC2016,SC2154 # run.sh sets the variables; other shells read the quotes

bench_one() {
    row "one case, whole command" "<= 1.0" 0 200 /dev/null "$judge" test "$programs/sum.c" --tests 1 \
        :: bash -c 'timeout 2 ./sum <1/1.in >tmp && diff tmp 1/1.out'
    row "run, over the program alone" "+ 2" 0 300 1/1.in "$judge" run "$programs/sum.c" :: ./sum 2>/dev/null
}
