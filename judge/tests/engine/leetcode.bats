#!/usr/bin/env bats
# LeetCode's own rules: one process for all cases, its sanitizer, and the problems that it judges by
# code of its own. The answers are those of the site's examples, or are worked out by hand.
# shellcheck disable=SC2016 # single quotes hold scripts and sources

load ../helpers

call() {
    judge test "$1" --tests tests --format json "${@:2}"
}

add_sums() {
    add_case 1 'nums = [1,2]' '3'
    add_case 2 'nums = [4]' '4'
    add_case 3 'nums = [5,5]' '10'
}

# check_total SOURCE: it keeps its total from case to case.
check_total() {
    add_sums
    call "$1"
    expect_equal "$(verdicts)" "1=AC 2=WA 3=WA"
    expect 1 "expected 4, got 7" "all cases in one process"
}

TOTAL_IN_C='int total;\nint sum(int* nums, int numsSize) { while (numsSize--) total += *nums++; return total; }\n'
TOTAL_IN_PYTHON='class Solution:\n    seen = []\n    def sum(self, nums):\n        self.seen += nums\n        return sum(self.seen)\n'

@test "C: a global that keeps a total is WA from the second case on, also for that case alone" {
    put sum.c "$TOTAL_IN_C"
    check_total sum.c
    call sum.c --case 2
    expect_equal "$(verdicts)" "2=WA"
}

@test "TopCoder and other sites start afresh for each case" {
    slow_toolchain python3
    put sum.py "$TOTAL_IN_PYTHON"
    add_sums
    call sum.py
    expect_equal "$(verdicts)" "1=AC 2=WA 3=WA"
    put tests/problem.conf 'topcoder-method = int Solution.sum(int[] nums)\n'
    call sum.py
    expect_equal "$(verdicts)" "1=AC 2=AC 3=AC"
}

@test "Java: a static field keeps its value" {
    ci_only javac
    put sum.java 'class Solution { static int total; int sum(int[] nums) { for (int x : nums) total += x; return total; } }\n'
    check_total sum.java
}

@test "Go: a global keeps its value" {
    ci_only go
    put sum.go 'var total int\nfunc sum(nums []int) int {\n\tfor _, x := range nums {\n\t\ttotal += x\n\t}\n\treturn total\n}\n'
    check_total sum.go
}

@test "JavaScript: a global keeps its value" {
    ci_only node
    put sum.js 'let total = 0;\nvar sum = function(nums) { nums.forEach(x => total += x); return total; };\n'
    check_total sum.js
}

@test "stress finds a total that is kept" {
    put sum.c "$TOTAL_IN_C"
    put brute.c 'int slow(int* nums, int n) { return n > 0 ? *nums + slow(nums + 1, n - 1) : 0; }\n'
    put problem.conf 'url = https://leetcode.com/problems/sum/\n'
    put_script generate 'echo "nums = [$(($1 % 7 + 1)),3]"'
    judge stress sum.c --brute brute.c --generator generate --runs 20
    expect 1 "WA" "all cases in one process"
    [[ $output =~ force\):[[:space:]]+([0-9]+)[[:space:]]+output:[[:space:]]+([0-9]+) ]]
    ((BASH_REMATCH[1] < BASH_REMATCH[2]))
}

@test "C: a read past the end is RE with its line, on LeetCode alone" {
    put past.c 'int sum(int* nums, int numsSize) {\n    volatile int past = nums[numsSize];\n    int total = 0;\n    while (numsSize--) total += *nums++;\n    return total;\n}\n'
    add_sums
    put tests/problem.conf 'url = https://example.org/sum\n'
    call past.c
    expect_verdict AC
    rm tests/problem.conf
    call past.c
    expect_equal "$(verdicts)" "1=RE 2=RE 3=RE"
    expect 1 "AddressSanitizer finds" "past.c:2:" ": error: heap-buffer-overflow"
}

@test "a sanitizer that cannot start gives a warning, and no RE" {
    unconfined
    only_plain_engine "the sanitized engine would not start either"
    put sum.c 'int sum(int* nums, int n) { return n > 0 ? *nums + sum(nums + 1, n - 1) : 0; }\n'
    add_sums
    LD_PRELOAD=libm.so.6 call sum.c
    expect_equal "$(verdicts)" "1=AC 2=AC 3=AC"
    expect 0 "could not start"
}

@test "C++: nums[nums.size()] in a class Solution is RE with its line" {
    ci_only c++
    put past.cpp 'class Solution {\npublic:\n    int sum(vector<int>& nums) {\n        volatile int past = nums[nums.size()];\n        return accumulate(nums.begin(), nums.end(), 0);\n    }\n};\n'
    add_sums
    call past.cpp
    expect_verdict RE "past.cpp:4:" ": error: heap-buffer-overflow"
}

# check_classics EXTENSION: each row is a case, its answer, and a wrong answer.
check_classics() {
    local name input answer wrong source=$PROGRAMS/functions/classics.$1
    while IFS='|' read -r name input answer wrong; do
        add_case "$name" "$input\n" "$answer\n"
        put "wrong/$name.in" "$input\n"
        put "wrong/$name.out" "$wrong\n"
    done <<'END'
prefix|nums = [1,1,2]|2, nums = [1,2,_]|2, nums = [1,1,_]
any-order|nums = [0,1,2,2,3], val = 2|3, nums = [3,0,1,_,_]|3, nums = [3,0,2,_,_]
cycle|head = [3,2,0,-4], pos = 1|tail connects to node index 1|tail connects to node index 0
no-cycle|head = [1], pos = -1|no cycle|tail connects to node index 0
join|intersectVal = 8, listA = [4,1,8,4], listB = [5,6,1,8,4], skipA = 2, skipB = 3|Intersected at '8'|Intersected at '1'
version|n = 5, bad = 4|4|3
END
    call "$source"
    expect_equal "$(verdicts)" "any-order=AC cycle=AC join=AC no-cycle=AC prefix=AC version=AC"
    judge test "$source" --tests wrong --format json
    expect_equal "$(verdicts)" "any-order=WA cycle=WA join=WA no-cycle=WA prefix=WA version=WA"
}

@test "C: a prefix, a cycle, joined lists and isBadVersion" {
    check_classics c
}

@test "Python without hints: the same classics" {
    slow_toolchain python3
    check_classics py
}

@test "C: a graph's copy must be a copy" {
    add_case 1 'adjList = [[2,3],[1],[1]]' '[[2,3],[1],[1]]'
    add_case 2 'adjList = []' '[]'
    put copy.c 'struct Node* visit(struct Node* old, struct Node** made) {
    if (old == NULL || made[old->val] != NULL) return old != NULL ? made[old->val] : NULL;
    struct Node* node = made[old->val] = malloc(sizeof *node);
    *node = *old;
    node->neighbors = malloc(old->numNeighbors * sizeof node);
    for (int i = 0; i < old->numNeighbors; i++) node->neighbors[i] = visit(old->neighbors[i], made);
    return node;
}
struct Node* cloneGraph(struct Node* s) { struct Node* made[9] = {0}; return visit(s, made); }\n'
    call copy.c
    expect_verdict AC
    put same.c 'struct Node* cloneGraph(struct Node* s) { return s != NULL ? s->neighbors[0]->neighbors[0] : s; }\n'
    call same.c
    expect_equal "$(verdicts)" "1=WA 2=AC"
    expect 1 "must be a copy"
}

@test "Python without hints: the other kinds of Node, a node by its value, a codec and guess" {
    slow_toolchain python3
    check() {
        rm -rf tests
        put one.py "$1"
        add_case 1 "$2" "$3"
        call one.py
        expect_verdict AC
    }
    check 'class Solution:\n    def last(self, root):\n        return root.children[-1]\n' \
        'root = [1,null,2,3,null,4,null,5,6]' '[3,null,5,6]'
    check 'class Solution:\n    def connect(self, root):\n        root.left.next = root.right\n        return root\n' \
        'root = [1,2,3]' '[1,#,2,3,#]'
    check 'class Solution:\n    def copyRandomList(self, head):\n        b = Node(head.next.val)\n        b.random = Node(head.val, b)\n        return b.random\n' \
        'head = [[7,null],[9,0]]' '[[7,null],[9,0]]'
    check 'class Solution:\n    def distanceK(self, root, target, k):\n        return [{root.left: 6}[target] + k]\n' \
        'root = [3,5,1,6], target = 5, k = 1' '[7]'
    check 'class Codec:\n    def serialize(self, root):\n        return str(root.right.val)\n    def deserialize(self, data):\n        return TreeNode(1, None, TreeNode(int(data)))\n' \
        'root = [1,null,2]' '[1,null,2]'
    check 'class Solution:\n    def guessNumber(self, n):\n        return next(i for i in range(n + 1) if guess(i) == 0)\n' \
        'n = 10, pick = 6' '6'
}

@test "a source's own isBadVersion is named" {
    put mock.c 'bool isBadVersion(int v) { return v > 1; }\nint firstBadVersion(int n) { return isBadVersion(n) + 1; }\n'
    add_case 1 'n = 5, bad = 4' '4'
    call mock.c
    expect_verdict JE "has its own isBadVersion"
}

@test "stress makes lists of calls from the cases, and shrinks one" {
    ci_only python3
    local cache='class LRUCache:
    def __init__(self, capacity):\n        self.capacity, self.items = capacity, {}
    def get(self, key):\n        if key not in self.items:\n            return -1\n        REFRESH\n        return self.items[key]
    def put(self, key, value):\n        self.items.pop(key, 0)\n        self.items[key] = value
        if len(self.items) > self.capacity:\n            del self.items[next(iter(self.items))]\n'
    put right.py "${cache/REFRESH/self.items[key] = self.items.pop(key)}"
    put wrong.py "${cache/REFRESH/pass}"
    add_case 1 '["LRUCache","put","put","get","put","get"]\n[[2],[1,1],[2,2],[2],[3,3],[1]]' '[null,null,null,2,null,-1]'
    judge stress wrong.py --brute right.py --size 20 --runs 100
    expect 1 "WA" '["LRUCache","put","put","get","put","get"]' "may be illegal"
    judge stress right.py --brute right.py --runs 4
    expect 0 "drew on the calls"
}
