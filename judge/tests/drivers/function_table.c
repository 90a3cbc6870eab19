/* The calls that inputs stand for, and the stubs that signatures give. */
#include "function/internal.h"
#include "table.h"

#include <string.h>

/* What a driver says of these sources. */
#define SWAPPED "0 - swapped (v) [i32 [i32"
#define MIRROR "0 - mirror (root) TreeNode TreeNode"
#define TWO "0 - f (a) i32 i32\n1 - g (b) i32 i32"
#define TALLY "0 Tally - (start) v i32\n1 Tally add (x) v i32"
#define CYCLE "0 - hasCycle (head) b ListNode"
#define NO_HIDDEN "[          0,"
#define TEN "[[[[[[[[[["

static const struct {
    const char *description;
    const char *input;
    const char *expected; /* what the driver reads, or the start of the error */
} calls[] = {
    {SWAPPED, "v = [1, 2]", NO_HIDDEN "[0,-1,[1,2]]]\n"},
    {SWAPPED, "v = [0,-999999999]", NO_HIDDEN "[0,-1,[0,-999999999]]]\n"},
    {SWAPPED, "v = [-0,+1]", NO_HIDDEN "[0,-1,[0,1]]]\n"},
    {SWAPPED, "v = [1,007]", "in:1:8: this is not a value"},
    {SWAPPED, "v = [1,2147483648]", "in:1:8: expected a 32-bit integer"},
    {"0 - f (v) v [i8", "v = [1,200]", "in:1:8: expected an 8-bit integer"},
    {SWAPPED, "{7, -2147483648 }", NO_HIDDEN "[0,-1,[7,-2147483648]]]\n"},
    {SWAPPED, "v = [1,\n 2147483648]",
     "in:2:2: expected a 32-bit integer, got 2147483648, for v of swapped("},
    {SWAPPED, "v = [1,\"2\"]", "in:1:8: expected a 32-bit integer, got \"2\""},
    {SWAPPED, "v = [[1]]", "in:1:6: expected a 32-bit integer, got a list"},
    {SWAPPED, "v = [1], 2, 3, 4", "in:1:1: swapped(v) takes 1 argument, but the input has 4"},
    {SWAPPED, "v = [1,2", "in:1:5: this list is never closed"},
    {SWAPPED, "v = " TEN TEN TEN TEN TEN TEN TEN TEN TEN TEN "[",
     "in:1:105: lists are nested more than 100 deep"},
    {SWAPPED, "root = [1,null,null,2]", "in:1:11: expected a 32-bit integer, got null"},
    {MIRROR, "root = [1,null,2]",
     NO_HIDDEN "[0,-1,{\"node\":[0,\"TreeNode\",[1,2],\"left\",[-1,-1],\"right\",[1,-1]]}]]\n"},
    {MIRROR, "root = null", NO_HIDDEN "[0,-1,null]]\n"},
    {MIRROR, "root = [1,null,null,2]", "in:1:21: no node of the tree is left to be its parent"},
    {"0 - f (a,b) i32 b s", "b = 'x\"\\n', a = True",
     NO_HIDDEN "[0,-1,true,\"x\\u0022\\u000a\"]]\n"},
    {"0 - f (a) i32 b", "null", "in:1:1: expected a boolean, got null"},
    {TWO, "b = 1", NO_HIDDEN "[1,-1,1]]\n"},
    {TWO, "1", "in:1:1: the input fits each of f(a), g(b);"},
    {TWO, "[]", "in:1:1: the input fits none of f(a), g(b);"},
    {TALLY, "[\"Tally\",\"add\"]\n[[1],[2]]", NO_HIDDEN "[0,-1,1],[1,-1,2]]\n"},
    {TALLY, "1", "in:1:1: expected a list of calls, such as [\"Tally\", ...]"},
    {CYCLE, "head = [5,6], pos = 0",
     NO_HIDDEN "[0,-1,{\"node\":[0,\"ListNode\",[5,6],\"next\",[1,0]]}]]\n"},
    {CYCLE, "head = [5,6], pos = 2", "in:1:12: the list has no node for its tail to point to"},
    {"0 - splitCircularLinkedList (list) [ListNode ListNode", "nums = [1,5]",
     "in:1:1: the site builds the arguments of splitCircularLinkedList by code of its own"},
    {"0 - f (root1) a a", "[]", NO_HIDDEN "[0,-1,null]]\n"},
    {"0 - _ (x) a a\n1 Solution f (n) a a", "1", NO_HIDDEN "[1,-1,1]]\n"},
    {"0 - f (p) a a", "[]", NO_HIDDEN "[0,-1,[]]]\n"},
    {"0 - firstBadVersion (n) i32 i32", "n = 5, bad = 4", "[          4,[0,-1,5]]\n"},
};

static const struct {
    const char *description;
    const char *input;
    const char *line;     /* that the driver prints */
    const char *expected; /* the output, or the start of the message */
    const char *source;
} results[] = {
    {MIRROR, "[1]", "{\"left right\",[[0,1,-1,2],[2,7,-1,-1]]}\n", "[1,null,7]\n", ""},
    {MIRROR, "[1]", "{\"left right\",[[0,1,0,-1]]}\n", "the tree of the result has a cycle", ""},
    {MIRROR, "[1]", "null\n", "[]\n", ""},
    {MIRROR, "[1]", "[1]\n", "the result has a list where a TreeNode is declared", ""},
    {MIRROR, "[1]", "{\"next\",[[0,1,-1]]}\n", "the result is an object of another class", ""},
    {"0 - build (nums) a a", "[]", "null\n", "[]\n", "return TreeNode(1)"},
    {"0 - merge (lists) a a", "[]", "null\n", "[]\n", "a.next = b"},
    {"0 - find (nums) a a", "[]", "null\n", "null\n", "return nums"},
    {"0 - f (head) ListNode ListNode", "[1,2]", "{\"next\",[[0,1,1],[1,2,0]]}\n",
     "the linked list of the result has a cycle", ""},
    {"0 - f (n) [[i i", "1", "[[1.0]]\n", "the result has a float where an int is declared", ""},
    {"0 - cloneGraph (s) Node Node", "[[2],[1]]", "{\"neighbors\",[[0,1,[1]],[1,2,[0]]]}\n",
     "the result must be a copy", "void cloneGraph() {}"},
    {SWAPPED, "[1]", "[1.0]\n", "the result has a float where an int is declared", ""},
    {SWAPPED, "[1]", "", "it ended the program instead of returning", ""},
    {"0 - f (v) v [i32", "[1,2]", "null,[2,1]\n", "[2,1]\n", ""},
    {"0 - removeDuplicates (nums) i32 [i32", "[1,1,2]", "2,[1,2,2]\n", "2, nums = [1,2,_]\n", ""},
    {TALLY, "[\"Tally\",\"add\"]\n[[1],[2]]", "null,undefined\n", "[null,null]\n", ""},
};

/* The classes and functions of a source, each function with its parameters' names. */
static const struct {
    const char *driver;
    const char *source;
    const char *expected;
} outlines[] = {
    {"c", "void f(struct Node *root, int a[]) {}\nint g(void) { return '}'; }", "f(root a) g() "},
    {"cpp", "class A { A(int n) : s{n} {} map<int, int> f(pair<int, int> p, int q = 1); };",
     "A A.A(n) A.f(p q) "},
    {"java", "class A { @Test(x = 1) int f(List<int[]> v) { return 1; } }", "A A.f(v) "},
    {"python",
     "class A:\n    \"\"\"def no(): x\"\"\"\n    def f(self, a: Dict[int, int] = {}):\n        def "
     "g(): pass\n",
     "A A.f(a) "},
    {"go", "func (t *A) F(a, b int) string { return `}` }\nfunc g() {}", "A.F(a b) g() "},
    {"rust", "impl A { fn f(&self, s: &'static str) { let c = '}'; } /* /* } */ */ fn g() {} }",
     "A A.f(s) A.g() "},
    {"javascript", "var f = function(a) { return /[}']/.test(`}`); };\nfunction g(b) {}",
     "f(a) g(b) "},
};

#define LIST_NODE "struct ListNode {\n    int val;\n    struct ListNode *next;\n}"
#define FIRST "int first(struct ListNode* head) { return head->val; }\n"
#define PYTHON_FIRST                                                                               \
    "class Solution:\n    def first(self, head: ListNode) -> int:\n        return head.val\n"
#define OWN_NODE                                                                                   \
    "class ListNode:\n    def __lt__(self, other):\n        return self.val < other.val\n"
#define NODE "struct Node {\n    int val;\n    struct Node *next, *random;\n};\n"
#define USES_NODE "int f(int n) { struct Node a; a.next = a.random = 0; return n; }\n"
#define TAKES_NODE "struct Node* f(struct Node* a) { return a->next->random; }\n"

/* A driver, a source, and what is pasted at LeetCode. */
static const char *const pastes[][3] = {
    {"c", "// mine\n" LIST_NODE ";\n\n" FIRST, "// mine\n" FIRST},
    {"c", "typedef " LIST_NODE " Link;\n" FIRST "\n// tests\nint main(void) {}\n",
     "typedef struct ListNode Link;\n" FIRST},
    {"c", NODE USES_NODE, NODE USES_NODE},
    {"c", NODE TAKES_NODE, TAKES_NODE},
    {"c", "#include \"leetgo.h\"\n// @lc code=begin\n" FIRST "// @lc code=end\nint g(void) {}\n",
     FIRST},
    {"python",
     "import dataclasses\n@dataclasses.dataclass\nclass ListNode:\n    val: int\n    next: None = "
     "None\n\n" PYTHON_FIRST,
     "import dataclasses\n" PYTHON_FIRST},
    {"python", OWN_NODE PYTHON_FIRST "print(Solution().first(None))\n", OWN_NODE PYTHON_FIRST},
    {"java",
     "public class Scratch {\n    public static void main(String[] a) {}\n    class Solution "
     "{}\n}\n",
     "class Solution {}\n"},
    {"go", "package main\n\nimport \"fmt\"\n\nfunc f() {}\n\nfunc main() { fmt.Println() }\n",
     "func f() {}\n"},
};

#define TOPCODER "String Joiner.join(String[] words, int count)"
#define LEETCODE                                                                                   \
    "Code\n1class Solution {\n2public:\n"                                                          \
    "3    vector<vector<int>> pairs(vector<vector<int>>& grid, long long limit) {\n4\n5    "       \
    "}\n6};\nSaved\n"
#define PAIRS "grid = [[1,2]], limit = 3"

static const struct {
    const char *page; /* or TopCoder's method, without a sample */
    const char *sample;
    const char *extension;
    const char *parts[3]; /* of the stub */
} stubs[] = {
    {TOPCODER,
     NULL,
     "cpp",
     {"#include <vector>", "class Joiner {", "string join(vector<string> words, int count) {"}},
    {TOPCODER,
     NULL,
     "java",
     {"public class Joiner {", "public String join(String[] words, int count) {"}},
    {TOPCODER, NULL, "py", {"class Joiner:", "def join(self, words, count):"}},
    {TOPCODER, NULL, "c", {"char* join(char** words, int wordsSize, int count) {"}},
    {LEETCODE,
     PAIRS,
     "cpp",
     {"vector<vector<int>> pairs(vector<vector<int>>& grid, long long limit) {"}},
    {LEETCODE,
     PAIRS,
     "java",
     {"class Solution {", "public int[][] pairs(int[][] grid, long limit) {"}},
    {LEETCODE,
     PAIRS,
     "py",
     {"def pairs(self, grid: List[List[int]], limit: int) -> List[List[int]]:"}},
    {LEETCODE,
     PAIRS,
     "c",
     {"int** pairs(int** grid, int gridSize, int* gridColSize, long long limit, "
      "int* returnSize, int** returnColumnSizes) {"}},
    {LEETCODE, PAIRS, "go", {"func pairs(grid [][]int, limit int64) [][]int {"}},
    {LEETCODE,
     PAIRS,
     "rs",
     {"impl Solution {", "pub fn pairs(grid: Vec<Vec<i32>>, limit: i64) -> Vec<Vec<i32>> {"}},
    {LEETCODE,
     PAIRS,
     "js",
     {" * @param {number[][]} grid\n", "var pairs = function(grid, limit) {"}},
    {LEETCODE, PAIRS, "ts", {"function pairs(grid: number[][], limit: number): number[][] {"}},
    {"impl Solution {\n    pub fn max_depth(root: Option<Rc<RefCell<TreeNode>>>) -> i32 {\n    "
     "}\n}",
     "root = [1]",
     "cpp",
     {"int maxDepth(TreeNode* root) {"}},
    {"func twoSum(nums []int, target int) []int {\n}",
     "nums = [1], target = 2",
     "rs",
     {"pub fn two_sum(nums: Vec<i32>, target: i32) -> Vec<i32> {"}},
    {"/**\n * @param {number[]} nums\n * @param {string} word\n * @return {boolean}\n */\nvar has "
     "= function(nums, word) {\n};",
     "nums = [1], word = \"a\"",
     "js",
     {"@param {string} word", "@return {boolean}", "var has = function(nums, word) {"}},
    {"int removeDuplicates(int* nums, int numsSize) {\n}",
     "nums = [1]",
     "rs",
     {"pub fn remove_duplicates(nums: &mut Vec<i32>) -> i32 {"}},
    {"int firstBadVersion(int n) {\n}",
     "n = 5, bad = 4",
     "java",
     {"class Solution extends VersionControl {"}},
    {"class Solution {\npublic:&nbsp;int f(vector&lt;int&gt;&amp; v) {}\n};",
     "v = [1]",
     "cpp",
     {"int f(vector<int>& v) {"}},
};

static Entries described(const char *description, const char *text) {
    SiteSource *source = keep(sizeof *source);
    *source = site_source(driver_named("c"), text);
    Entries entries = {source, .driver = source->outline.driver};
    entries_read(&entries, description, (WantedFunction){0});
    return entries;
}

static CallCase case_of(const char *input) {
    Text *text = keep(sizeof *text);
    *text = (Text){keep_string(input), strlen(input), 0};
    return (CallCase){"in", text, NULL};
}

static void check_calls(void) {
    for (size_t i = 0; i < COUNT(calls); i++) {
        const Entries entries = described(calls[i].description, "");
        Call call = {0};
        Text json = {0};
        Text message = {0};
        const bool fits = call_encode(&entries, case_of(calls[i].input), &call, &json, &message);
        text_cut(&message, strlen(calls[i].expected));
        expect_text(calls[i].input, text_string(fits ? &json : &message), calls[i].expected);
        call_free(&call);
        text_free(&json);
        text_free(&message);
    }
}

static void check_results(void) {
    for (size_t i = 0; i < COUNT(results); i++) {
        const Entries entries = described(results[i].description, results[i].source);
        Call call = {0};
        Text output = {0};
        Text message = {0};
        call_encode(&entries, case_of(results[i].input), &call, &output, &message);
        text_cut(&output, 0);
        const Verdict verdict =
            call_output(&entries, &call, case_of(results[i].line).input, &output, &message);
        text_cut(&message, strlen(results[i].expected));
        expect_text(results[i].line, text_string(verdict == AC ? &output : &message),
                    results[i].expected);
        call_free(&call);
        text_free(&output);
        text_free(&message);
    }
}

static void check_outlines(void) {
    for (size_t i = 0; i < COUNT(outlines); i++) {
        const Outline outline = outline_read(driver_named(outlines[i].driver), outlines[i].source);
        Text found = {0};
        for (const Definition *own = outline.items; own < outline.items + outline.count; own++) {
            Strings names = {0};
            for (size_t p = 0; p < own->parameter_count; p++) {
                strings_add(&names, own->parameters[p].items[0]);
            }
            if (own->owner != NULL) {
                text_printf(&found, "%s.", own->owner);
            }
            text_printf(&found, own->is_class ? "%s %s" : "%s(%s) ", own->name, joined(names, " "));
        }
        expect_text(outlines[i].source, text_keep(&found), outlines[i].expected);
    }
}

static void check_stubs(void) {
    for (size_t i = 0; i < COUNT(stubs); i++) {
        const char *extension = stubs[i].extension;
        const Signature signature =
            stubs[i].sample != NULL ? signature_in_page(stubs[i].page, stubs[i].sample, extension)
                                    : signature_of_topcoder(stubs[i].page);
        const char *stub = stub_text(signature, extension);
        for (size_t p = 0; p < COUNT(stubs[i].parts) && stubs[i].parts[p] != NULL; p++) {
            const char *part = stubs[i].parts[p];
            const bool right =
                stub != NULL && strstr(stub, part) != NULL && strstr(stub, "main") == NULL;
            expect_text(stubs[i].page, right ? part : stub, part);
        }
    }
}

int main(void) {
    check_calls();
    check_results();
    check_outlines();
    check_stubs();
    for (size_t i = 0; i < COUNT(pastes); i++) {
        expect_text(pastes[i][1], leetcode_text(driver_named(pastes[i][0]), pastes[i][1]),
                    pastes[i][2]);
    }
    return table_status();
}
