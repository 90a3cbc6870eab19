# shellcheck shell=bash disable=SC2016,SC2154 # run.sh sets the variables; other shells read the quotes

bench_edit() {
    cp "$programs/sum.cpp" edited.cpp
    "$judge" test edited.cpp --tests 1 >/dev/null 2>&1 # builds the precompiled header, once
    row "edit, then verdict, C++" ">= 3.5" 0 9 /dev/null \
        bash -c 'echo "// edit" >>edited.cpp; "$0" test edited.cpp --tests 1' "$judge" \
        :: bash -c 'echo "// edit" >>edited.cpp; g++ -O2 edited.cpp -o edited && ./edited <1/1.in'
    bench_edit_with_library
}

# The library has AtCoder Library's size, and like it is mostly templates that go unused.
bench_edit_with_library() {
    local i
    mkdir -p include/library
    for ((i = 0; i < 20; i++)); do
        sed "s/PART/part$i/g" "$programs/library.hpp" >"include/library/$i.hpp"
        echo "#include \"library/$i.hpp\"" >>include/library/all
    done
    sed '1,/^#include/s|^#include.*|&\n#include <library/all>|' "$programs/sum.cpp" >user.cpp
    "$judge" test user.cpp --tests 1 -I include >/dev/null 2>&1
    row "the same, with a library" ">= 4" 0 9 /dev/null \
        bash -c 'echo "// edit" >>user.cpp; "$0" test user.cpp --tests 1 -I include' "$judge" \
        :: bash -c 'echo "// edit" >>user.cpp; g++ -O2 -Iinclude user.cpp -o user && ./user <1/1.in'
}
