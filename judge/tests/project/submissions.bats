#!/usr/bin/env bats
# The exported text of our three problems, built and called as each real judge does.

load ../helpers

# export_to FILE PROBLEM: also checks that the text is clean ASCII.
export_to() {
    judge export "$ROOT/problems/$2" --output "$1"
    expect 0
    expect_equal "$(LC_ALL=C tr -d ' -~\n' <"$1")" ""
}

@test "TopCoder: the class answers every fixture, and has no input code" {
    needs c++
    export_to exported.cpp rose-petals
    expect_equal "$(grep -E 'main|stdio|getchar' exported.cpp)" ""
    cat exported.cpp - >driver.cpp <<'END'
#include <cstdio>
int main() {
    std::vector<int> dice(5);
    while (std::scanf(" {%d,%d,%d,%d,%d}", &dice[0], &dice[1], &dice[2], &dice[3], &dice[4]) == 5)
        std::printf("%d\n", RosePetals().getScore(dice));
}
END
    c++ -std=c++98 -pedantic -Wall -Wextra -Werror driver.cpp
    cat "$ROOT"/testdata/rose-petals/*.in | ./a.out | diff - <(cat "$ROOT"/testdata/rose-petals/*.out)
}

@test "LeetCode: the function answers every fixture twice in one process under ASan, and has no input code" {
    export_to exported.c card-flipping
    expect_equal "$(grep -E 'main|stdio|fread' exported.c)" ""
    cat exported.c - >driver.c <<'END'
#include "card-flipping/deck.h"
#include <string.h>
static int *exact_copy(const int *values, int count) {
    return memcpy(malloc(count * sizeof(int)), values, count * sizeof(int));
}
int main(void) {
    for (const Deck *deck; (deck = deck_read())->cards > 0;) {
        int *fronts = exact_copy(deck->fronts, deck->cards), *backs = exact_copy(deck->backs, deck->cards);
        printf("%d\n", flipgame(fronts, deck->cards, backs, deck->cards));
        free(fronts);
        free(backs);
    }
}
END
    cc "${SANITIZE[@]}" -Wall -Wextra -Werror -I"$ROOT/problems" driver.c
    local fixtures=$ROOT/testdata/card-flipping
    cat "$fixtures"/*.in "$fixtures"/*.in | ./a.out | diff - <(cat "$fixtures"/*.out "$fixtures"/*.out)
}

@test "Contester: the file answers every fixture as C++98 with ONLINE_JUDGE" {
    needs c++
    export_to exported.cpp lines
    c++ -std=c++98 -DONLINE_JUDGE -pedantic -Wall -Wextra -Werror exported.cpp
    local input
    for input in "$ROOT"/testdata/lines/*.in; do
        ./a.out <"$input" | diff - "${input%in}out"
    done
}

@test "Contester: the files build for Windows with MinGW, in every reading" {
    needs x86_64-w64-mingw32-g++
    local source
    for source in "$ROOT"/problems/lines/{solution.c,readings/*.c}; do
        judge export "$ROOT/problems/lines" --source "$source" --force --output exported.cpp
        expect 0
        x86_64-w64-mingw32-g++ -std=c++98 -DONLINE_JUDGE -pedantic -Wall -Wextra -Werror exported.cpp
    done
}

@test "Kattis: the validator gives 42 for each input and for no junk, and each submission earns its folder" {
    judge export "$ROOT/problems/lines" --to kattis --output lines
    expect 0
    cc -std=gnu17 lines/input_validators/validate.c -o validate
    local file
    for file in lines/data/*/*.in; do
        run ./validate <"$file"
        expect 42
    done
    for file in /dev/null "$JUDGE" lines/problem.yaml; do
        run ./validate <"$file"
        expect 43
    done
    judge test lines/submissions/accepted/solution.c --tests lines/data --checker tokens
    expect 0
    for file in lines/submissions/wrong_answer/*; do
        judge test "$file" --tests lines/data --checker tokens --format json
        expect 1 '.c", "verdict": "WA"'
    done
}
