# shellcheck shell=bash disable=SC2016,SC2154 # run.sh sets the variables; other shells read the quotes

bench_output() {
    cc -O2 "$programs/flood.c" -o flood
    mkdir right wrong
    : >right/1.in
    : >wrong/1.in
    ./flood >right/1.out
    { head -c -2 right/1.out && echo x; } >wrong/1.out
    sync -f .
    # The baseline removes its file, as the judge does; truncating an old one would be slower.
    local baseline=(sh -c './flood >big; cmp big "$0/1.out"; status=$?; rm big; exit $status')
    row "50 MB of output, right" "<= 1.5 16" 0 15 /dev/null \
        "$judge" test "$programs/flood.c" --tests right :: "${baseline[@]}" right
    row "50 MB, wrong in the last line" "<= 1.5 16" 1 15 /dev/null \
        "$judge" test "$programs/flood.c" --tests wrong :: "${baseline[@]}" wrong
}
