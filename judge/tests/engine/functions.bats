#!/usr/bin/env bats
# Solutions that are a class or a function. Builds are slow, so one source serves many cases: the
# names of a case's arguments pick its method. drivers/function_table.c has the inputs that do not fit.
# shellcheck disable=SC2016 # single quotes hold scripts and sources

load ../helpers

SOLUTIONS=$PROGRAMS/functions

call() {
    judge test "$1" --tests tests --format json "${@:2}"
}

# expect_all VERDICT COUNT
expect_all() {
    expect_equal "$(verdicts | tr ' ' '\n' | grep -c "=$1\$")" "$2"
    expect_equal "$(verdicts | wc -w)" "$2"
}

# What each of functions/types.* must pass. Each is there again with a wrong answer in wrong/.
add_typed_cases() {
    local name input answer wrong
    while IFS='|' read -r name input answer wrong; do
        add_case "$name" "$input\n" "$answer\n"
        put "wrong/$name.in" "$input\n"
        put "wrong/$name.out" "$wrong\n"
    done <<'END'
swapped|v = [1,2]|[2, 1]|[1,2]
braces|v = {7, -2147483648 }|{-2147483648, 7 }|{7}
wide|low = -9223372036854775808, high = 9223372036854775807|-1|0
by-name|high = 9007199254740993, low = 0|9007199254740993|9007199254740992
third|x = 1|0.33333|0.3333
whole|x = 3|1|1.001
flag|flag = true|false|true
letter|text = "é\\"\\\\x]", index = 0, letter = "["|"é\\"\\\\x]["|"é"
words|words = ["a,b","","\\n"]|["\\n","","a,b"]|["a,b","","\\n"]
grid|grid = [[1,2],[],[3]]|[[3],[],[1,2]]|[[3],[1,2]]
board|board = [["a","b"],["c","d"]]|[["d","b"],["c","a"]]|[["a","b"],["c","d"]]
mirror|root = [1,2,null,3]|[1,null,2,null,3]|[1,2,null,3]
no-tree|root = []|[]|[0]
node|tree = [5,3,8,1], p = 3|1|3
linked|head = [1,2,3]|[3,2,1]|[1,2,3]
lists|lists = [[1,2],[],[3]]|[[2],[],[]]|[[2],[]]
back|s = ["a","b"]|["b","a"]|["a","b"]
END
}

# check_types SOURCE MARK [CASE...]: but for those cases, it passes every type, and its crash is shown as FILE, MARK and line.
check_types() {
    add_typed_cases
    local name
    for name in "${@:3}"; do
        rm "tests/$name".*
    done
    call "$1"
    expect_all AC $((19 - $#))
    judge test "$1" --tests wrong --case swapped
    expect 1 "debug" "use --checker any-order"
    rm -r tests
    add_case 1 'boom = 5' '1'
    judge test "$1" --tests tests
    expect 1 "RE" "$(basename "$1")$2$(grep -n 'the crash' "$1" | cut -d: -f1)"
    expect_no "Driver"
    expect_no "wrapped"
}

check_tally() {
    add_case 1 '["Tally","add","get"]\n[[1],[2],[]]\n' '[null,null,3]\n'
    add_case 2 '["Tally", "get", "add", "get"]\n[[5], [], [-5], []]\n' '[null, 5, null, 0]\n'
    add_case 3 '["Tally","get","add","get"]\n[[1],[],[1],[]]\n' '[null,2,null,1]\n'
    add_case 4 '["Tally","reset"]\n[[1],[]]\n' '[null,null]\n'
    add_case 5 '["Tally","add"]\n[[1]]\n' '[null,null]\n'
    call "$1" --checker any-order
    expect_equal "$(verdicts)" "1=AC 2=AC 3=WA 4=JE 5=JE"
    expect 2 'tests/4.in:1:10: Tally has no public method \"reset\"' "one list of arguments for each"
}

@test "C: every type, with the site's sizes" {
    check_types "$SOLUTIONS/types.c" :
    judge test "$SOLUTIONS/types.c" --tests wrong --format json
    expect_all WA 17
}

@test "C: a class of functions" {
    put tally.c 'typedef struct { int sum; } Tally;
Tally* tallyCreate(int start) { Tally* t = malloc(sizeof *t); t->sum = start; return t; }
void tallyAdd(Tally* obj, int x) { obj->sum += x; }
int tallyGet(Tally* obj) { return obj->sum; }
void tallyFree(Tally* obj) { free(obj); }\n'
    check_tally tally.c
}

@test "C++: every type" {
    ci_only c++
    check_types "$SOLUTIONS/types.cpp" :
}

@test "C++: a class, beside a helper class and a macro" {
    ci_only c++
    put tally.cpp '#define int long long
struct Sum { int value; int get() { return value; } };
class Tally {
    Sum sum;
  public:
    Tally(int start) : sum{start} {}
    void add(int x);
    int get() { return sum.get(); }
};
void Tally::add(int x) { sum.value += x; }\n'
    check_tally tally.cpp
}

@test "Java: every type" {
    ci_only javac
    check_types "$SOLUTIONS/types.java" :
}

@test "Java: a class in a package; a compile error shows the user's own line" {
    ci_only javac
    put tally.java 'package practice;\nclass Tally {\n private int sum;\n Tally(int start) { sum = start; }
 public void add(int x) { sum += x; }\n public int get() { return sum; }\n}\n'
    check_tally tally.java
    put bad.java 'class Solution { int f(int x) { return y; } }\n'
    call bad.java
    expect_verdict CE 'bad.java:1: error' '\nclass Solution {'
    expect_no "import"
}

@test "Python: every type" {
    slow_toolchain python3
    check_types "$SOLUTIONS/types.py" '", line '
}

@test "Python: a class; no hints; nodes of its own; tests of its own under __main__" {
    ci_only python3
    put tally.py 'class Tally:\n    def __init__(self, start):\n        self.sum = start
    def add(self, x):\n        self.sum += x\n    def get(self):\n        return self.sum\n'
    check_tally tally.py
    rm -r tests
    put bare.py 'class TreeNode:\n    def __init__(self, x):\n        self.val, self.left, self.right = x, None, None
class Solution:
    def leftmost(self, root):\n        return root.left
    def half(self, n):\n        return n / 2
    def endless(self, depth):\n        return self.endless(depth) + 1
    def clear(self, items, keep=0):\n        del items[keep:]
if __name__ == "__main__":\n    print(Solution().half(1))\n'
    add_case 1 'root = [1,2,3]' '[2]'
    add_case 2 'root = [1]' '[]'
    add_case 3 'n = 2000001' '1000000'
    add_case 4 'items = [1,"a"]' '[]'
    add_case 5 'items = [1,"a"], keep = 1' '[1]'
    add_case 6 'depth = 1' '1'
    call bare.py --time-limit 10s
    expect_equal "$(verdicts)" "1=AC 2=AC 3=WA 4=AC 5=AC 6=RE"
    expect 1 "RecursionError"
}

@test "Go: every type, and a class" {
    ci_only go
    check_types "$SOLUTIONS/types.go" :
    put tally.go 'type Tally struct{ sum int }\nfunc Constructor(start int) Tally { return Tally{start} }
func (t *Tally) Add(x int) { t.sum += x }\nfunc (t Tally) Get() int { return t.sum }\n'
    check_tally tally.go
}

@test "Go: the stand-in for the site's redblacktree keeps its keys in order" {
    ci_only go
    put tree.go 'func f(nums []int) (ans []int) {\n\ttree := redblacktree.New[int, bool]()
\tfor _, x := range nums {\n\t\ttree.Put(x, true)\n\t}\n\ttree.Remove(5)
\tfor it := tree.Iterator(); it.Next(); {\n\t\tans = append(ans, it.Key())\n\t}
\tlow, _ := tree.Floor(5)\n\thigh, _ := tree.Ceiling(5)\n\treturn append(ans, low.Key, high.Key, tree.Size())\n}\n'
    add_case 1 'nums = [5,9,1,7,3,9,4,8,2]' '[1,2,3,4,7,8,9,4,7,7]'
    call tree.go
    expect_verdict AC
}

@test "Rust: every type, and a class" {
    ci_only rustc
    check_types "$SOLUTIONS/types.rs" :
    put tally.rs 'struct Tally { sum: i32 }\nimpl Tally {\n fn new(start: i32) -> Self { Tally { sum: start } }
 fn add(&mut self, x: i32) { self.sum += x }\n fn get(&self) -> i32 { self.sum }\n}\n'
    check_tally tally.rs
}

@test "JavaScript: every type but 64-bit integers, a class, and the site's queues" {
    ci_only node
    check_types "$SOLUTIONS/types.js" : wide by-name
    put tally.js 'var Tally = function(start) { this.sum = start; };
Tally.prototype.add = function(x) { this.sum += x; };\nTally.prototype.get = function() { return this.sum; };\n'
    check_tally tally.js
    rm -r tests
    add_case 1 'nums = [3,9,1,7,5,8,2]' '[9,8,7,5,3,2,1]'
    put heap.js 'function sorted(nums) { const queue = MaxPriorityQueue.fromArray(nums); return nums.map(() => queue.dequeue()); }\n'
    call heap.js
    expect_verdict AC
}

@test "TypeScript: every type but 64-bit integers" {
    ci_only tsc node
    check_types "$SOLUTIONS/types.ts" : wide by-name
}

@test "TypeScript: a class; a whole program with a module; a type error is CE" {
    ci_only tsc node
    put tally.ts 'class Tally {\n constructor(private sum: number) {}\n add(x: number): void { this.sum += x; }\n get(): number { return this.sum; }\n}\n'
    check_tally tally.ts
    rm -r tests
    add_case 1 '4' '8\n'
    put twice.ts 'export const twice = (x: number) => 2 * x;\n'
    put whole.ts 'import * as fs from "fs";\nimport { twice } from "./twice";\nconsole.log(twice(Number(fs.readFileSync(0, "utf8"))));\n'
    call whole.ts
    expect_verdict AC
    put typo.ts 'function f(x: number): number {\n    return "" + x;\n}\n'
    call typo.ts
    expect_verdict CE "typo.ts:2:5: error"
}

@test "a function in a language that has no driver is JE" {
    add_case 1 'x = 1' '1'
    put Solution.kt 'class Solution {\n    fun f(x: Int): Int = x\n}\n'
    call Solution.kt
    expect_verdict JE "no driver to call one in kotlin"
}

@test "C++ as people keep it: macros, conditions, string_view, and a scratch main" {
    ci_only c++
    put kept.cpp '#ifdef LOCAL\ntypedef int Big;\n#else\ntypedef long long Big;\n#endif
class Solution {\npublic:\n#if 0\n    int wide(int big) { return 0; }\n#endif
    Big wide(Big big) { bool knows = true; return big + knows; }
#define int long long\n    int wider(int huge) { return huge + 1; }\n#undef int
    int length(string_view text) {
        auto count = [&] (this auto&& count, size_t at) -> int { return at < text.size() ? 1 + count(at + 1) : 0; };
        return count(0);\n    }
    vector<int> narrow(vector<int>& small) {\n#define int long long\n        return small;\n    }\n};\n#undef int
int main() { cout << Solution().wide(1); }\n'
    add_case 1 'big = 5000000000' '5000000001'
    add_case 2 'huge = 5000000000' '5000000001'
    add_case 3 'text = "abc"' '3'
    add_case 4 'small = [1,-2]' '[1,-2]'
    call kept.cpp
    expect_all AC 4
}

@test "Java as people keep it: an inner class, a scratch main, and JavaFX's Pair" {
    ci_only javac
    put Scratch.java 'import javafx.util.Pair;\npublic class Scratch {
    public static void main(String[] a) { System.out.println(new Scratch().new Solution().f(1)); }
    class Solution {\n        public int f(int x) { return new Pair<>(x, 0).getKey() + 1; }\n    }\n}\n'
    add_case 1 'x = 4' '5'
    call Scratch.java
    expect_verdict AC
    judge export Scratch.java --to leetcode --output -
    expect 0 "class Solution {"
    expect_no "Scratch {"
}

@test "only the text between an editor's markers is judged" {
    put mine.c '#include "leetgo.h"\n// @lc code=begin\nint f(int x) { return x + 1; }\n// @lc code=end\nint main(void) { LeetCodeIO(); }\n'
    add_case 1 'x = 4' '5'
    call mine.c
    expect_verdict AC
}

@test "--function wins over a main" {
    put both.c '#include <stdio.h>\nint f(int x) { return x + 1; }\nint main(void) { int x; scanf("%d", &x); printf("no"); }\n'
    add_case 1 '4' '5'
    call both.c
    expect_verdict WA
    call both.c --function f
    expect_verdict AC
}

@test "Python: a brute force and answers call the method, and not the test below it" {
    slow_toolchain python3
    put mine.py 'class Solution:\n    def f(self, nums):\n        return sum(nums)\nprint(Solution().f([1,2]))\nassert Solution().f([]) == 1\n'
    put tests/1.in 'nums = [4,5]\n'
    judge answers --source mine.py
    expect_equal "$(<tests/1.out)" 9
    put_script generate 'echo "nums = [$1,3]"'
    put right.c 'int f(int* nums, int n) { return nums[0] + nums[1]; }\n'
    judge stress right.c --brute mine.py --generator generate --runs 3
    expect 0
    judge export mine.py --to leetcode --output -
    expect 0 "return sum(nums)"
    expect_no "print"
}

@test "Python: a loop that prints while it loads stays; unittest.main and an older class go" {
    slow_toolchain python3
    put mine.py 'import unittest\nsquares = []\nfor i in range(5):\n    print(i)\n    squares.append(i * i)
class Solution:\n    def f(self, n):\n        return 0\nclass Solution:\n    def f(self, n):\n        return squares[n]\nunittest.main()\n'
    add_case 1 'n = 3' '9'
    call mine.py
    expect_verdict AC
}

@test "JavaScript: tests below the function are neither run nor exported" {
    ci_only node
    put mine.js 'let calls = 0;\nfunction f(n) { return n + calls++; }\nconsole.log(f(1));\nmodule.exports = { f };\n'
    add_case 1 'n = 3' '3'
    judge export mine.js --output -
    expect 0 "function f"
    expect_no "console"
    expect_no "module"
}

@test "Go and Rust are exported without main, and without what only it needed" {
    ci_only go rustc
    add_case 1 'n = 3' '4'
    put mine.go 'package main\n\nimport "fmt"\n\nfunc f(n int) int { return n + 1 }\n\nfunc main() { fmt.Println(f(1)) }\n'
    judge export mine.go --output -
    expect_equal "$output" 'func f(n int) int { return n + 1 }'
    put mine.rs 'struct Solution;\nimpl Solution { pub fn f(n: i32) -> i32 { n + 1 } }\nfn main() { Solution::f(1); }\n'
    judge export mine.rs --to leetcode --output -
    expect_equal "$output" 'impl Solution { pub fn f(n: i32) -> i32 { n + 1 } }'
}

@test "a macro that a function defines does not change its own types" {
    put mine.c 'int last(int* v, int n) {\n#define int long long\n    int found = v[n - 1];\n    return found;\n}\n'
    add_case 1 '[1,2,3]' '3'
    call mine.c
    expect_verdict AC
}

@test "an input that does not fit is JE, with its file, place and the expected type" {
    add_case range 'v = [1,\n 2147483648]' '0'
    call "$SOLUTIONS/types.c" --function swapped
    expect_verdict JE "tests/range.in:2:2: expected a 32-bit integer, got 2147483648, for v of swapped("
}

@test "a doubt about the function lists the candidates; a helper is no candidate" {
    put two.c 'int twice(int a) { return 2 * a; }\nint square(int a) { return a * a; }
int fourfold(int a) { return twice(twice(a)); }\n'
    add_case 1 '3' '9'
    call two.c
    expect_verdict JE "each of square(a), fourfold(a);" "--function NAME"
    call two.c --function square
    expect_verdict AC
    call two.c --function cube
    expect_verdict JE "two.c has no function cube"
}

@test "what only the site has is JE, never WA or CE" {
    add_case 1 'nums = [1,1,2]' '[2]'
    put api.c 'int first(int n) { return knows(n, 0); }\n'
    call api.c
    expect_verdict JE "needs the site's own function knows"
    put node.c 'struct Node* copy(struct Node* node) { return node->next; }\n'
    call node.c
    expect_verdict JE "needs the site's own type Node"
    put prefix.c 'int keep(int* nums, int numsSize) { return 2; }\n'
    call prefix.c
    expect_verdict JE "tests/1.out does not hold a 32-bit integer"
}

@test "a compile error names the user's file and line, and never the driver" {
    add_case 1 '1' '1'
    put typo.c '\nint f(int x) {\n    return y;\n}\n'
    call typo.c
    expect_verdict CE '"typo.c: In function' '\ntypo.c:3:12: error'
    put open.c 'int f(int x) {\n    return x;\n'
    call open.c
    expect_verdict CE 'open.c:2:'
    expect_no "judge_"
}

@test "a whole program is judged as one, wherever its main is" {
    add_case 1 '3' '3\n'
    put main.h '#include <stdio.h>\nint f(int);\nint main(void) { printf("%d", f(3)); }\n'
    put included.c '#include "main.h"\nint f(int x) { return x == 3 ? 3 : 0; }\n'
    add_case 2 'no value' '3\n'
    call included.c
    expect_all AC 2
    put lost.c '#include <stdio.h>\nint f(int x) { scanf("%d", &x); return x; }\n'
    call lost.c
    expect_verdict CE "main"
}

@test "a program that reads through a header is a whole one, even if its input has brackets" {
    put io.h '#include <stdio.h>\nstatic int next(void) { return getchar(); }\n'
    put depth.c '#include "io.h"\nint step(int c) { return (c == 91) - (c == 93); }
int main(void) { int depth = 0; for (int c; (c = next()) > 0;) depth += step(c); printf("%d", depth); }\n'
    add_case 1 '[[]' '1'
    call depth.c
    expect_verdict AC
}

@test "a Python program that contains a class Solution is a whole program" {
    slow_toolchain python3
    put whole.py 'class Solution:\n    def f(self, x):\n        return x\nprint(Solution().f(input()), "!")\n'
    add_case 1 'a b' 'a b !\n'
    call whole.py
    expect_verdict AC
}

@test "TopCoder's spelling brings TopCoder's tolerance" {
    put mean.c 'double mean(int* a, int n) { return (a[0] + a[1] + a[2]) / 3.0; }\n'
    add_case 1 '{0, 0, 1}' '0.3333333333333333'
    add_case 2 '{0, 0, 1}' '0.33333'
    add_case 3 '[0, 0, 1]' '0.33333'
    call mean.c
    expect_equal "$(verdicts)" "1=AC 2=WA 3=AC"
    call mean.c --checker values:1e-3
    expect_all AC 3
}

@test "what export writes for rose-petals and card-flipping passes their fixtures" {
    ci_only c++
    copy_problem rose-petals
    copy_problem card-flipping
    judge export rose-petals --output rose.cpp
    judge export card-flipping --output cards.c
    judge test rose-petals --source rose.cpp --format json
    expect_verdict AC
    judge test card-flipping --source cards.c --format json
    expect_verdict AC
}

@test "export gives a function back without the nodes that LeetCode defines" {
    put problems/p/problem.conf 'submit-to = leetcode\nleetcode-function = int first(struct ListNode* head)\n'
    put testdata/p/1.in 'head = [4,5]\n'
    put testdata/p/1.out '4\n'
    local node='struct ListNode {\n    int val;\n    struct ListNode *next;\n}'
    local function='int first(struct ListNode* head) { return head->val; }'
    put problems/p/solution.c "// mine\n$node;\n\n$function\n"
    judge export p --output -
    expect 0
    expect_equal "$output" "// mine"$'\n'"$function"
    cp problems/p/solution.c loose.c
    judge export loose.c --tests testdata/p --output -
    expect_equal "$output" "// mine"$'\n'"$function"
}

@test "stress takes functions as the solution and as the brute force" {
    put_script generate 'echo "v = [$(($1 % 7)),3]"'
    put brute.c 'int slow(int* v, int n) { return v[0] > v[1] ? v[0] : v[1]; }\n'
    put mine.c 'int most(int* v, int vSize) { return v[0] == 5 ? 0 : v[0] > 3 ? v[0] : 3; }\n'
    judge stress mine.c --brute brute.c --generator generate --runs 50
    expect 1 "WA" "v = [5," "expected 5, got 0"
}

@test "a function that only its parameters' names set apart is named, even for AC" {
    put two.c 'int real(int a) { return 0; }\nint brute(int n) { return n; }\n'
    add_case 1 'n = 3' '3'
    call two.c
    expect_verdict AC "called brute(n), one of several that fit"
}

@test "Python may keep a test that prints, and may not give a float for an int" {
    slow_toolchain python3
    put half.py 'class Solution:\n    def half(self, v: List[int]) -> int:\n        return v[0] // 2 if v[0] else v[0] / 2\nprint(Solution().half([4]))\n'
    add_case 1 '[8]' '4'
    add_case 2 '[0]' '0'
    call half.py
    expect_equal "$(verdicts)" "1=AC 2=RE"
    expect 1 "a float where an int is declared"
}

@test "a class whose results are random is NC where they differ, not WA" {
    put dice.c 'typedef struct { int n; } Solution;\nSolution* solutionCreate(int n) { return calloc(1, sizeof(Solution)); }
int solutionPick(Solution* self) { return 2 + rand() % 5; }\n'
    add_case 1 '["Solution","pick"]\n[[6],[]]' '[null,1]'
    call dice.c
    expect_verdict NC
}
