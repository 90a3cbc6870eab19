# shellcheck shell=bash disable=SC2016,SC2154 # run.sh sets the variables; other shells read the quotes

# make_package NAME CASES SUBMISSIONS: all are accepted, so that neither side can stop early.
make_package() {
    local i
    mkdir -p "$1"/{data/secret,output_validators,submissions/accepted}
    echo 'validation: custom' >"$1/problem.yaml"
    cp "$programs/same_number.c" "$1/output_validators/"
    for ((i = 1; i <= $2; i++)); do
        echo "$i 7" >"$1/data/secret/$i.in"
        echo "$((i + 7))" >"$1/data/secret/$i.ans"
    done
    for ((i = 1; i <= $3; i++)); do
        { cat "$programs/sum.c" && echo "/* $i */"; } >"$1/submissions/accepted/$i.c"
    done
}

bench_packages() {
    make_package contest 200 10
    make_package small 200 2
    make_package large 2000 2
    sync -f .
    row "verify a package, cold" "<= 0.5" 0 5 /dev/null \
        bash -c 'rm -rf cold; JUDGE_CACHE=cold exec "$0" verify contest' "$judge" \
        :: bash -c 'cc -O2 contest/output_validators/*.c -o check
            for source in contest/submissions/accepted/*; do
                cc -O2 "$source" -o submission
                for input in contest/data/secret/*.in; do
                    timeout 2 ./submission <"$input" >got || exit
                    ./check "$input" "${input%.in}.ans" ./ <got
                    (($? == 42)) || exit
                done
            done'
    row "2,000 against 200, verify" "<= 11 16" 0 5 /dev/null "$judge" verify large :: "$judge" verify small
}
