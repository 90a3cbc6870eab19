# shellcheck shell=bash disable=SC2016,SC2154 # run.sh sets the variables; other shells read the quotes

bench_stress() {
    local lines=$root/problems/lines part
    for part in brute solution; do
        cc -O2 "$lines/$part.c" -o "$part"
    done
    cc -O2 "$programs/boards.c" -o generate
    local rounds=("$judge" stress "$lines" --runs 1000 --size 10)
    local loop='for ((i = 1; i <= 1000; i++)); do
        ./generate $i 10 >in; ./solution <in >got; ./brute <in >wanted; diff got wanted || exit
    done'
    row "stress rounds a second" ">= 8" 0 5 /dev/null "${rounds[@]}" --generator "$programs/boards.c" \
        :: bash -c "$loop"
    row "the same from input.spec" ">= 15" 0 5 /dev/null "${rounds[@]}" :: bash -c "$loop"
    row "input.spec against generate.c" ">= 1" 0 5 /dev/null "${rounds[@]}" \
        :: "${rounds[@]}" --generator "$programs/boards.c"
}
