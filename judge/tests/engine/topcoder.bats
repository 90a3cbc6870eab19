#!/usr/bin/env bats
# A class is called, and exported, as TopCoder calls it.

load ../helpers

# problem [SIGNATURE INPUT ANSWER]: what a loose file is judged on.
problem() {
    put problem.conf "submit-to = topcoder\ntopcoder-method = ${1:-long Adder.total(int[] numbers)}\n"
    local numbers='{1, 2}'
    add_case 1 "${2:-$numbers}\n" "${3:-3}\n"
}

check() {
    judge test "$@" --format json
}

# refused FILE CAUSE: by test and by export.
refused() {
    check "$1"
    expect_verdict CE "$2"
    judge export "$1" --output -
    expect 1 "$2" "Nothing was exported"
}

VECTOR='#include <vector>\n'
TOTAL='long long total(std::vector<int> v) { return v[0] + v[1]; }'
IN_JAVA='long total(int[] v) { return v[0] + v[1]; }'
IN_PYTHON='class Adder:\n    def total(self, v):\n        return sum(v)\n'

@test "C++: a private or misnamed method, and a misnamed class, are CE with the cause" {
    needs c++
    problem
    put a.cpp "${VECTOR}class Adder { $TOTAL };\n"
    refused a.cpp "Adder.total is not public; TopCoder calls long Adder.total(int[] numbers)"
    put a.cpp "${VECTOR}struct Solution { $TOTAL };\n"
    refused a.cpp "there is no class Adder"
    put a.cpp "${VECTOR}struct Adder { ${TOTAL/total/Total} };\n"
    refused a.cpp "class Adder has no method total"
}

@test "C++: the types are the signature's, and the site can make an object" {
    ci_only c++
    problem
    put a.cpp "${VECTOR}struct Adder { ${TOTAL/long long/int} };\n"
    refused a.cpp "the result of total has another type than long"
    put a.cpp "${VECTOR}struct Adder { ${TOTAL/<int>/<unsigned>} };\n"
    refused a.cpp "parameter 1 of total has another type than int[]"
    put a.cpp "${VECTOR}class Adder { Adder() {} public: $TOTAL };\n"
    refused a.cpp "private"
    put a.cpp "${VECTOR}struct Base { $TOTAL };\nclass Adder : Base {};\n"
    refused a.cpp "class Adder has no method total"
    problem 'long Adder.total(long[] numbers)'
    put a.cpp "${VECTOR}struct Adder { ${TOTAL/<int>/<long>} };\n"
    refused a.cpp "another type than long[]"
    problem 'double Adder.total(int[] numbers)'
    put a.cpp "${VECTOR}struct Adder { ${TOTAL/long long/float} };\n"
    refused a.cpp "another type than double"
}

@test "C++ gets no header and no name that it does not ask for" {
    needs c++
    problem
    put a.cpp "struct Adder { $TOTAL };\n"
    refused a.cpp "vector"
    put a.cpp "${VECTOR}typedef long long L; int next, index; struct TreeNode;
struct Base { L total(const std::vector<int> &v) const { return v[next] + v[index + 1]; } };
class Adder : public Base {};\n"
    check a.cpp
    expect_verdict AC
}

@test "a plug-in's tests and main are neither judged nor exported, and lines keep their numbers" {
    needs c++
    problem
    put a.cpp "// BEGIN CUT HERE\n#include <Windows.h>\n// END CUT HERE\n${VECTOR}class Adder { public:
$TOTAL\n\t// CUT begin \r\nvoid run_test() { DWORD x; }\n// CUT end\n};
int main() { Adder().run_test(); }\n"
    judge export a.cpp --output -
    expect 0 "pick C++"
    expect_equal "$output" "$(printf '%b' "${VECTOR}class Adder { public:\n$TOTAL\n};")"
    echo 'int late = missing;' >>a.cpp
    check a.cpp
    expect_verdict CE "a.cpp:12:"
}

@test "the markers mean nothing on another site" {
    ci_only python3
    problem
    put a.py "# BEGIN CUT HERE\n$IN_PYTHON# END CUT HERE\n"
    check a.py --site atcoder
    expect_verdict AC
}

@test "the class around a C function is judged on the cases" {
    needs c++
    problem
    put a.c 'int total(int *v, int n) { return v[0] + v[n - 1]; }\n'
    judge export a.c --output -
    expect 0 "long long total(std::vector<int> numbers)"
    expect_no warning
    put a.c 'int total(int *v, int n) {\n#ifdef __cplusplus\nn = 1;\n#endif\nreturn v[0] + v[n - 1]; }\n'
    judge export a.c --output -
    expect 1 "the exported text gets WA"
    put a.c 'int total(long long *v, int n) { return v[0] + v[n - 1]; }\n'
    refused a.c "another type than int[]"
}

@test "a program whose cases have a layout of their own is exported with a warning" {
    ci_only c++
    problem 'int Adder.total(int[] numbers)' '2\n1 2'
    put a.c '#include <stdio.h>\nint total(int *v, int n) { return v[0] + v[n - 1]; }
int main(void) { int v[2]; return scanf("%*d %d %d", v, v + 1) != 2 || printf("%d\\n", total(v, 2)) < 0; }\n'
    judge export a.c --output -
    expect 0 "class Adder" "compiles, but was not run"
}

@test "a plain function in C++ is wrapped with its own types" {
    ci_only c++
    problem
    put a.cpp "$VECTOR$TOTAL\n"
    judge export a.cpp --output -
    expect 0 "return ::total(numbers);"
}

@test "Python gets tuples and the signature's numbers, and returns a tuple or a list" {
    needs python3
    problem 'String[] Kinds.of(double[] all)' '{1}' '{"tuple", "float"}'
    local names='type(all).__name__, type(all[0]).__name__' result
    for result in "($names)" "[$names]"; do
        put a.py "class Kinds:\n    def of(self, all: list):\n        return $result\n"
        check a.py
        expect_verdict AC
    done
    put a.py "class Kinds:\n    def of(self, all):\n        return iter([$names])\n"
    check a.py
    expect_verdict RE "which the site does not take"
}

@test "Python imports nothing by itself, also where only the signature tells the site" {
    needs python3
    problem
    sed -i /submit-to/d problem.conf
    put a.py "# CUT begin\nimport math\n# CUT end\n${IN_PYTHON/sum(v)/math.floor(sum(v))}"
    check a.py
    expect_verdict RE NameError "line 6"
    put a.py "${IN_PYTHON}if __name__ == '__main__':\n    v = input()\n\n# all\n    print(v)\nLAST = 1\n# CUT begin\nprint 1\n# CUT end\n"
    judge export a.py --output -
    expect 0 "class Adder" "LAST = 1" TopCoder
    expect_no print
}

@test "Python is held to the signature, whatever --function picks; a brute force is not" {
    ci_only python3
    problem
    put a.py "${IN_PYTHON/self, v/self, v, n}"
    refused a.py "the number of parameters of total is 2, not 1"
    put slow.py 'def total(v):\n    v.sort()\n    return math.floor(sum(v))\n'
    refused slow.py "there is no class Adder"
    put a.py "${IN_PYTHON/total/other}"
    check a.py --function other
    expect_verdict CE "has no method total"
    put a.py "${IN_PYTHON/total/other}    def total(self, v):\n        return 0\n"
    echo 'function = other' >>problem.conf
    judge export a.py --output -
    expect 1 "the exported text gets WA"
    put gen.py 'print("{1, 2}")\n'
    judge stress a.py --brute slow.py --generator gen.py --runs 2
    expect 0
}

@test "Java: the method is public, with the signature's types and its own imports" {
    ci_only javac
    problem
    put a.java "public class Adder { $IN_JAVA }\n"
    refused a.java "Adder.total is not public"
    put a.java "public class Adder { public ${IN_JAVA/int/Integer} }\n"
    refused a.java "another type than int[]"
    put a.java "public class Adder { List<Long> all; public $IN_JAVA }\n"
    refused a.java "cannot find symbol"
    put a.java "public class Adder { Adder(int n) {} public $IN_JAVA }\n"
    refused a.java "constructor"
    put a.java "public class Adder {\npublic $IN_JAVA\npublic static void main(String[] words) { check(); }
// CUT begin\nstatic void check() {}\n// CUT end\n}\n"
    judge export a.java --output -
    expect 0 "$IN_JAVA"
    expect_no check
}

@test "import starts a problem only in one of the site's languages" {
    judge import p "$ROOT/judge/tests/pages/topcoder.txt" --language js
    expect 2 "TopCoder does not take javascript" "c, cpp, java, python"
    [[ ! -e problems/p ]]
    judge import p "$ROOT/judge/tests/pages/topcoder.txt" --language py
    expect 0
    check problems/p/solution.py
    expect_verdict WA
}
