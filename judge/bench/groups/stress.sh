# shellcheck shell=bash disable=SC2016,SC2154 # run.sh sets the variables; other shells read the quotes

bench_stress() {
    local lines=$root/problems/lines part
    for part in generate brute solution; do
        cc -O2 "$lines/$part.c" -o "$part"
    done
    row "stress rounds a second" ">= 8" 0 5 /dev/null "$judge" stress --runs 1000 --size 10 \
        --source "$lines/solution.c" --brute "$lines/brute.c" --generator "$lines/generate.c" \
        :: bash -c 'for ((i = 1; i <= 1000; i++)); do
            ./generate $i 10 >in; ./solution <in >got; ./brute <in >wanted; diff got wanted || exit
        done'
}
