#!/usr/bin/env bats
# The files for the real judges. project/submissions.bats calls them as those judges do.

load ../helpers

# A problem whose answer is twice its input, with the given lines of problem.conf.
make_problem() {
    put problems/twice/problem.conf "$1"
    put problems/twice/solution.c '#include <stdio.h>\n\nstatic int add(int a, int b) { return a + b; }
int twice(int n) { return add(n, n); }\n
/* Reads one number. */\nstatic int input(void) { int n; return scanf("%d", &n) == 1 ? n : 0; }\n
int main(void) { printf("%d\\n", twice(input())); return 0; }\n'
    put testdata/twice/sample-1.in '4\r\n'
    put testdata/twice/sample-1.out '8'
}

@test "export writes the problem's own judge's file, and says where and which language" {
    make_problem 'submit-to = leetcode\nleetcode-function = int twice(int n)\n'
    judge export twice
    expect 0 "pick C "
    expect_equal "${lines[0]}" build/submit/twice.c
    judge export twice --output -
    expect_equal "$output" "$(<build/submit/twice.c)"
}

@test "without a marker line, main goes, with the functions that only it used" {
    make_problem 'leetcode-function = int twice(int n)\n'
    judge export twice --to leetcode --output -
    expect 0 "int add(" "int twice("
    expect_no main
    expect_no scanf
    expect_no "Reads one"
}

@test "a failing solution is refused unless forced" {
    make_problem 'submit-to = leetcode\nleetcode-function = int twice(int n)\n'
    put testdata/twice/sample-1.out '9\n'
    judge export twice
    expect 1 "gets WA" --force
    [[ ! -e build ]]
    judge export twice --force
    expect 0 "warning"
    [[ -s build/submit/twice.c ]]
}

@test "with no judge named it writes the whole file; a target that does not fit gets a clear error" {
    make_problem ''
    judge export twice
    expect 0 "build/submit/twice.c" "Submit this file"
    judge export twice --to topcoder
    expect 2 "does not fit TopCoder" topcoder-method
    judge export twice --to leetcode
    expect 2 "does not fit LeetCode"
    judge export twice --to kattis
    expect 2 "does not fit Kattis" validator
    put my.py 'print(8)\n'
    judge export twice --to contester --source my.py
    expect 2 "only these are exported to Contester: c, cpp"
    make_problem 'leetcode-function = int thrice(int n)\ntopcoder-method = twice(n)\n'
    judge export twice --to leetcode
    expect 2 "no function thrice"
    judge export twice --to topcoder
    expect 2 "is not like"
}

@test "exported text that the judge could not compile is refused" {
    needs c++
    make_problem 'leetcode-function = int twice(int *numbers, int size)\n'
    judge export twice --to leetcode
    expect 1 "the exported text gets CE"
    sed -i 's/int n;/int n; void nested(void) {}/' problems/twice/solution.c
    judge export twice --to contester
    expect 1 "solution.c:7: Contester takes C++"
}

@test "an attempt is bundled with each local header once, as plain ASCII" {
    needs c++
    make_problem ''
    put lib/two.h '\xef\xbb\xbf#pragma once\r\nenum { TWO = 2 }; // два\r\n'
    put lib/times.h '#include "two.h" /* a comment\nof two lines */\nstatic int times(int n) { return TWO * n; }'
    put my.cpp '#include "stdio.h"\n#include "lib/times.h"\n  #  include "lib/../lib/two.h"\n/*\n#include "lib/times.h"\n*/
int main() { printf("%d\\n", times(sizeof "é" + 1)); }\n'
    judge export twice --to contester --source my.cpp --output -
    expect 0 '#include "stdio.h"' '"\303\251"'
    expect_no "pragma"
    expect_equal "$(grep -c 'TWO = 2' <<<"$output") $(grep -c 'int times' <<<"$output")" "1 1"
    expect_equal "$(LC_ALL=C tr -d ' -~\n' <<<"$output")" ""
}

@test "a user's file is not replaced unasked, and the solution never" {
    make_problem 'submit-to = leetcode\nleetcode-function = int twice(int n)\n'
    put mine.c 'precious\n'
    judge export twice --output mine.c
    expect 2 "exists already"
    expect_equal "$(<mine.c)" precious
    judge export twice --output mine.c --force
    expect 0
    grep -q twice mine.c
    judge export twice --output problems/twice/solution.c --force
    expect 2 "part of the solution"
    grep -q main problems/twice/solution.c
}

@test "TopCoder's strings and arrays reach the C function, and come back" {
    ci_only c++
    put problems/pick/problem.conf 'topcoder-method = String[] Picker.pick(String[] words, String last, long count)\n'
    put problems/pick/solution.c 'char **pick(char **words, int size, char *last, long long count, int *returnSize) {
words[size - 1] = last; *returnSize = (int)count; return words; }\n'
    judge export pick --to topcoder --force --output picker.cpp
    expect 0
    echo 'int main() { std::vector<std::string> got = Picker().pick(std::vector<std::string>(2, "a"), "z", 2);
return !(got.size() == 2 && got[0] == "a" && got[1] == "z"); }' >>picker.cpp
    c++ -std=c++98 picker.cpp
    ./a.out
}

@test "raw and wide literals mean the same in plain ASCII" {
    ci_only c++
    add_case 1 '' 'é\\n"??/\né 233 2 2 \\é\n'
    put my.cpp '#include <stdio.h>\nint main() { printf("%s %d %d %d %s\\n", R"x(é\\n"??/\né)x", (int)L\x27é\x27,
(int)sizeof U"é" / 4, (int)sizeof uR"(é)" / 2, "\\\\é"); }\n'
    judge export my.cpp --to contester --output -
    expect 0 '"\303\251\\n\"\?\?/\n\303\251"'
    expect_equal "$(LC_ALL=C tr -d ' -~\n' <<<"$output")" ""
}

@test "no site's form has a header for local builds, and each has those that it needs" {
    needs c++
    make_problem 'leetcode-function = int twice(int n)\ntopcoder-method = int Two.twice(int n)\n'
    put problems/twice/debug.h '/* SECRET */\n'
    put problems/twice/two.h 'enum { NEEDED };\n'
    local includes='#ifdef LOCAL\n#include "debug.h"\n#endif\n#include "two.h"' site
    sed -i "1i $includes" problems/twice/solution.c
    put problems/twice/bare.c "$includes\nint twice(int n) { return 2 * n; }\n"
    for site in leetcode topcoder contester; do
        judge export twice --to "$site" --output -
        expect 0 NEEDED
        expect_no SECRET
    done
    judge export twice --to leetcode --source problems/twice/bare.c --output -
    expect 0 NEEDED
    expect_no SECRET
}

@test "a function whose answer depends on the user's macro is refused" {
    make_problem 'submit-to = leetcode\nleetcode-function = int twice(int n)\n'
    sed -i -e '1i #ifndef MORE\n#define MORE 1\n#endif' -e 's/a + b/a + b + MORE/' problems/twice/solution.c
    judge export twice -D MORE=0
    expect 1 "the exported text gets WA" "solution.c:1 uses MORE"
}

@test "a Kattis package has the headers that are read without ONLINE_JUDGE and without LOCAL" {
    only_plain_engine "several builds"
    copy_problem lines
    put problems/lines/debug.h '/* SECRET */\n'
    put problems/lines/two.h 'enum { NEEDED };\n'
    rm -rf problems/lines/wrong
    sed -i '1i #ifdef LOCAL\n#include "debug.h"\n#elif !defined ONLINE_JUDGE\n#include "two.h"\n#endif' problems/lines/solution.c
    judge export lines --to kattis
    expect 0
    run cat build/submit/lines/submissions/accepted/solution.c
    expect 0 NEEDED
    expect_no SECRET
}
