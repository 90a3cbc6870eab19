# shellcheck shell=bash disable=SC2154 # run.sh sets the variables

bench_spec() {
    mkdir -p spec/problems/million spec/testdata/million
    printf 'Input\nN\nA_1 ... A_N\nConstraints\n1 <= N <= 10^6\n1 <= A_i <= 10^9\n' \
        >spec/problems/million/input.spec
    cc -O2 "$programs/million.c" -o million
    ./million >million.in
    row "10^6 numbers generated" "<= 1.0" 0 15 /dev/null \
        "$judge" generate spec/problems/million --size 100 --even :: ./million
    # add reads, validates, and from the second turn on finds that it has the case already.
    row "10^6 numbers validated" "<= 1.0" 0 15 million.in \
        "$judge" add spec/problems/million --input million.in :: ./million check
}
