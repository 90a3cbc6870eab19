#!/usr/bin/env bats
# The five languages, the user's own, and finding the line behind a crash.

load ../helpers

# attempt FILE SOURCE [FLAG...], on one case whose answer is 5 and on any added before.
attempt() {
    put "$1" "$2"
    add_case 1 '2 3\n' '5\n'
    judge test "$1" --format json "${@:3}"
}

@test "C is optimised, with ONLINE_JUDGE and the maths library, and may define its own read" {
    attempt my.c '#include <math.h>\n#include <stdio.h>\n#if defined(ONLINE_JUDGE) && defined(__OPTIMIZE__)
int read(void) { int n; return scanf("%d", &n) == 1 ? n : 0; }
int main(void) { printf("%.0f\\n", cbrt(pow(read() + read(), 3))); }\n#endif\n'
    expect_verdict AC
}

@test "a newer compiler's defaults change no verdict" {
    put_script newer 'exec cc -std=c2x -funsigned-char -Werror=implicit-int -Werror=implicit-function-declaration \
        -Werror=int-conversion -Werror=incompatible-pointer-types -Werror=return-type "$@"'
    put "$JUDGE_CONFIG/languages.conf" "[c]\ncompiler = $PWD/newer\n"
    attempt my.c 'typedef int bool; enum { false, true }; char line[9], end = -1; int *p = 5; long *q = &p;
skip() { return; }\nmain() { gets(line); skip(); printf("%d\\n", 5 * (end < 0 && __STDC_VERSION__ == 201710)); }\n'
    expect_verdict AC
    attempt my.c 'main() { return x; }\n'
    expect_verdict CE undeclared
    expect_no permissive
}

@test "nor do those of a newer C++ compiler, whose containers have assertions at -O0" {
    ci_only c++
    put_script newer 'case "$*" in *NO_ASSERTIONS*) ;; *-O0*) set -- -D_GLIBCXX_ASSERTIONS "$@" ;; esac
exec c++ -std=gnu++2a "$@"'
    put "$JUDGE_CONFIG/languages.conf" "[cpp]\ncompiler = $PWD/newer\nprecompile =\n"
    add_case 1 'nums = [1,2]\n' '2\n'
    put my.cpp 'class Solution { public: int size(vector<int>& nums) { int requires = 0; return &nums[nums.size()] - &nums[requires]; } };\n'
    judge test my.cpp --tests tests --site leetcode --format json
    expect_verdict AC
    expect_no warning
}

@test "C++ that needs C++20 gets it, unless the user chose a standard" {
    needs c++
    local source='#include <cstdio>\nconsteval int five() { return 5; }\nint main() { std::printf("%d\\n", five() * ONLINE_JUDGE); }\n'
    attempt my.cpp "$source"
    expect_verdict AC
    put "$JUDGE_CONFIG/languages.conf" '[cpp]\nflags = -std=c++11 -DONLINE_JUDGE\n'
    attempt my.cpp "$source"
    expect_verdict CE consteval
}

@test "C that defines a function of the C library changes only its own calls" {
    attempt my.c '#include <stdio.h>\nunsigned long strlen(const char *s) { return 0; }
int main(void) { char t[9]; sprintf(t, "%d", getchar() - 45); puts(t); }\n'
    expect_verdict AC
}

@test "C++23 and C++17 alone are AC, with colour forced too, and a cached build still names the standard" {
    ci_only c++
    put "$JUDGE_CONFIG/languages.conf" '[cpp]\nflags = -fdiagnostics-color=always -pthread\n'
    for _ in fresh cached; do
        attempt new.cpp '#include <cstdio>\n#include <string>\nint main() { std::puts(std::string("a").contains("a") ? "5" : ""); }\n'
        expect_verdict AC "built with -std=gnu++2b"
    done
    attempt old.cpp '#include <cstdio>\n#include <thread>\nint main() { int concept = 2; std::thread([&] { concept += 3; }).join(); std::printf("%d\\n", concept); }\n'
    expect_verdict AC
    expect_no "built with"
}

@test "a typo in C++ builds no second precompiled header, and is told without colour codes" {
    needs c++
    export JUDGE_CACHE=$PWD/cache
    put "$JUDGE_CONFIG/languages.conf" '[cpp]\nprecompile = cassert\nflags = -fdiagnostics-color=always\n'
    attempt my.cpp '#include <cassert>\nint main() { return typo; }\n'
    expect_verdict CE "my.cpp:2:21: error"
    expect_equal "$(find cache -name '*.gch' | wc -l)" 1
}

@test "a crash inside a toolchain that is installed anywhere names the user's line" {
    put opt/include/c++/99/half.h 'static int half(int n) { return 10 / n; }\n'
    CPATH=$PWD/opt/include/c++/99 attempt my.c '#include <half.h>\n#include <stdio.h>\n#include <stdlib.h>\nint main(void) { if (half(getchar() - 50) || 1) abort(); }\n'
    expect_verdict RE '"fault": "my.c:4:1: error: '
}

@test "Python that writes a scratch file past the output limit is OLE" {
    slow_toolchain python3
    attempt my.py 'with open("scratch", "w") as file:\n    file.write("x" * 3000000)\nprint(5)\n' --output-limit 1M
    expect_verdict OLE
}

@test "Python runs; a syntax error is CE, an exception RE and MemoryError MLE" {
    slow_toolchain python3
    add_case 2 '1 x\n' '5\n'
    add_case 3 '1 1000000000000000\n' '5\n'
    put helper.py 'def add(a, b):\n    return len(bytearray(a + b))\n'
    attempt my.py 'from helper import add\nprint(add(*map(int, input().split())))\n'
    expect_equal "$(verdicts)" "1=AC 2=RE 3=MLE"
    expect 1 ValueError
    [[ ! -e __pycache__ ]]
    attempt my.py 'print(\n'
    expect_verdict CE SyntaxError
}

@test "Java starts under 256M with any class and file name; garbage is free, but a full heap or stack is MLE" {
    ci_only javac java
    add_case garbage '0 0\n' '0\n'
    add_case heap '0 1\n' '1\n'
    add_case large '0 3\n' '3\n'
    add_case stack '0 2\n' '2\n'
    attempt 'my attempt.java' '\xef\xbb\xbfpackage a.b;\n// public class Decoy é\nclass Helper { static int down(int n) { return down(n + 1) + 1; } }
public final class Solver {
    static long[] kept;
    public static void main(String[] args) {
        java.util.Scanner in = new java.util.Scanner(System.in);
        int sum = in.nextInt() + in.nextInt();
        for (int i = 0; sum == 0 && i < 4000; i++) kept = new long[20000];
        if (sum == 1) kept = new long[100000000];
        if (sum == 2) Helper.down(0);
        if (sum == 3) kept = new long[26000000];
        System.out.println(sum);
    }
}\n' --time-limit 20s
    expect_equal "$(verdicts)" "1=AC garbage=AC heap=MLE large=AC stack=MLE"
}

@test "Rust runs; a panic is RE" {
    ci_only rustc
    add_case 2 'x\n' '5\n'
    attempt 'my attempt.rs' 'fn main() { let mut s = String::new(); std::io::stdin().read_line(&mut s).unwrap();
println!("{}", s.split_whitespace().map(|w| w.parse::<i64>().unwrap()).sum::<i64>()); }\n'
    expect_equal "$(verdicts)" "1=AC 2=RE"
    expect 1 panicked
}

@test "Rust of edition 2021 alone is AC, and of 2024 alone where the compiler knows it" {
    ci_only rustc
    attempt old.rs 'fn main() { let gen = 5; println!("{}", gen); }\n'
    expect_verdict AC
    attempt new.rs 'fn main() { if let Some(n) = Some(5) && n > 0 { println!("{}", n); } }\n'
    if rustc --edition 2024 --emit metadata new.rs; then
        expect_verdict AC "--edition=2024"
    else
        expect_verdict CE
    fi
}

@test "comments may be in any encoding; Java may have any package, and other methods named main" {
    ci_only python3 javac java
    attempt my.py "# don't \xef\xf0\xe8\xe2\xe5\xf2 'x'\nprint(5)\n"
    expect_verdict AC
    attempt my.java 'package my . record ;\n/* \xb2\xe2\xca\xd4 */ class Helper { void main() {} }
class Other { static void main(int n) {} }
class A { public static void main(String[] a) { System.out.println(5); } }\n' --time-limit 20s
    expect_verdict AC
}

@test "a first line that names PyPy picks it" {
    ci_only pypy3
    attempt my.py '#!/usr/bin/env pypy3\nimport sys\nprint(5 if sys.implementation.name == "pypy" else 0)\n' --time-limit 20s
    expect_verdict AC
}

@test "a section with its own extensions and run inherits a build only if it runs one" {
    put "$JUDGE_CONFIG/languages.conf" '[haskell]\nextensions = hs\nrun = sh {flags} {source}\n'
    attempt my.hs 'echo 5\n'
    expect_verdict AC
    put "$JUDGE_CONFIG/languages.conf" '[c]\nextensions = c h\nrun = env {program}\n'
    attempt my.c '#include <stdio.h>\nint main(void) { printf("%d\\n", 5 * ONLINE_JUDGE); }\n'
    expect_verdict AC
}

@test "a settings file adds a language, and a problem can give it more time" {
    put "$JUDGE_CONFIG/languages.conf" '[shell]\nextensions = sh\nrun = sh {source}\n'
    put problem.conf 'time-limit = 1s\ntime-limit.shell = 4s\n'
    attempt my.sh 'echo 5\n' --format text
    expect 0 "of 4 s"
}

@test "a missing compiler is named, with exit status 2" {
    put "$JUDGE_CONFIG/languages.conf" '[rust]\ncompiler = no-such-rustc\n'
    attempt my.rs ''
    expect_verdict JE "'no-such-rustc' is needed for rust"
}

@test "a fault in languages.conf names its line" {
    put "$JUDGE_CONFIG/languages.conf" '[c]\nflag = -O1\n'
    attempt my.c ''
    expect 2 "languages.conf:2: unknown key 'flag'; the nearest is 'flags'"
    put "$JUDGE_CONFIG/languages.conf" '[go]\nextensions = go\nrun = go run {file}\n'
    attempt my.c ''
    expect 2 "languages.conf:3: unknown placeholder {file}"
    put "$JUDGE_CONFIG/languages.conf" '[nim]\nextensions = nim\n'
    attempt my.c ''
    expect 2 "needs both"
}

@test "the right answer and then a crash is RE, with the signal's usual cause and the faulting line" {
    local line
    line=$(grep -n 'the null pointer' "$PROGRAMS/crash.c")
    put "$JUDGE_CONFIG/languages.conf" '' # causes are looked for
    try crash.c segfault
    expect_verdict RE SIGSEGV "bad pointer" "crash.c:${line%%:*}:" ": error: " "/* the null pointer */"
    try crash.c divide
    expect_verdict RE SIGFPE "modulo by zero" "division by zero" "/* the division */"
    try crash.c abort
    expect_verdict RE SIGABRT assertion "/* the abort */"
}

@test "--debug finds an overrun that an ordinary run survives, under relaxed limits" {
    try crash.c overrun
    expect_verdict AC
    try crash.c overrun --debug
    expect_verdict RE "out of bounds" "/* the index */"
    try memory.c touch-100-briefly --debug
    expect_verdict AC
}

@test "--debug checks C++ containers" {
    ci_only c++
    attempt my.cpp '#include <vector>\nint main() {\n    std::vector<int> v(3);\n    v.pop_back();\n    return v[2];\n}\n' --debug
    expect_verdict RE "my.cpp:5:" ": error: " "return v[2];"
}

# A Kattis package in p/, whose one answer is 5.
start_package() {
    put p/problem.yaml '' && put p/.timelimit '20\n'
    put p/data/secret/1.in '2 3\n' && put p/data/secret/1.ans '5\n'
}

@test "a package's variant picks the compiler and the flags, and what cannot be had is named once" {
    start_package
    # shellcheck disable=SC2016 # the scripts read the variables
    put p/submissions/accepted/a.sh 'echo "$VALUE"\n'
    cp p/submissions/accepted/{a,b}.sh
    local row='[shell]\nextensions = sh\ncompiler = env\nflags = -- VALUE=5\nrun = {compiler} {flags} sh {source}\n'
    put "$JUDGE_CONFIG/languages.conf" "${row}variant.kat* = env VALUE=6\n"
    judge verify p
    expect 1 WA
    put "$JUDGE_CONFIG/languages.conf" "${row}variant.kattis = no-such-shell\n"
    judge verify p
    expect 0
    expect_equal "$(grep -c 'no-such-shell, which is not installed' <<<"$stderr")" 1
}

@test "C++ in a Kattis package is C++23, or the usual standard with a notice; neither affects other builds" {
    ci_only c++
    start_package
    put p/submissions/accepted/new.cpp '#include <cstdio>\nint main() { std::puts(__cplusplus > 202002 ? "5" : ""); }\n'
    put p/submissions/accepted/old.cpp '#include <cstdio>\nint main() { int concept = 5; std::printf("%d", concept); }\n'
    judge verify p
    expect 0 "old.cpp does not build with -std=gnu++2b"
    expect_no "new.cpp does not"
    cp p/submissions/accepted/new.cpp my.cpp
    judge test p my.cpp
    expect 0
    add_case 1 '' '5\n'
    judge test my.cpp
    expect 1 WA
}

@test "Python in a Kattis package is PyPy, unless it imports what only CPython has; a validator is CPython" {
    ci_only python3 pypy3
    start_package
    put p/submissions/accepted/quick.py 'try:\n    import absent\nexcept ImportError:\n    import sys
print(5 if sys.implementation.name == "pypy" else 0)\n'
    put p/submissions/accepted/two/main.py 'import part\nprint(5)\n'
    put p/submissions/accepted/two/part.py 'import _tracemalloc\n'
    put p/input_validators/v.py 'import sys\nsys.exit(42 if sys.implementation.name == "cpython" else 43)\n'
    judge verify p
    expect 0 "two does not build with pypy3" "No module named '_tracemalloc'"
}
