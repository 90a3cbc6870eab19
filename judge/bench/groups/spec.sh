# shellcheck shell=bash disable=SC2154 # run.sh sets the variables

bench_spec() {
    local problem=spec/problems/million
    mkdir -p "$problem" spec/testdata/million
    printf 'Input\nN\nA_1 ... A_N\nConstraints\n1 <= N <= 10^6\n1 <= A_i <= 10^9\n' >"$problem/input.spec"
    cc -O2 "$programs/million.c" -o million
    row "10^6 numbers generated" "<= 1.0" 0 15 /dev/null \
        "$judge" generate "$problem" --size 100 --even :: ./million

    # The Kattis export holds the judge's validator as a program that does nothing else.
    echo 'int main(void) { return 0; }' >"$problem/solution.c"
    echo '# Million' >"$problem/README.md"
    printf '1\n1\n' >spec/testdata/million/1.in
    : >spec/testdata/million/1.out
    "$judge" export "$problem" --to kattis --output spec/million >/dev/null 2>&1
    cc -O2 spec/million/input_validators/validate.c -o validate
    ./million >million.in
    row "10^6 numbers validated" "<= 1.0" 42 15 million.in ./validate :: ./million check
}
