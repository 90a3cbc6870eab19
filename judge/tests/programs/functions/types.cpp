// One method for each type; the names of a case's arguments pick it.
typedef long long ll;

struct ListNode {
    long val;
    ListNode *next;
    ListNode(long value, ListNode *rest = nullptr) : val(value), next(rest) {
    }
};

class Solution {
    using Row = vector<int>;

  public:
    vector<int> swapped(vector<int> &v) {
        cout << "debug" << endl;
        return {v[1], v[0]};
    }
    ll total(ll low, const int64_t high) {
        return low + high;
    }
    double third(int x) {
        return x / 3.0;
    }
    bool negated(bool flag) {
        return !flag;
    }
    string appended(const std::string &text, size_t index, char letter) {
        return text.substr(index) + letter;
    }
    vector<string> lastFirst(vector<string> words) {
        return {words.rbegin(), words.rend()};
    }
    vector<Row> upended(vector<Row> &grid) {
        return {grid.rbegin(), grid.rend()};
    }
    void corners(vector<vector<char>> &board) {
        swap(board[0][0], board[1][1]);
    }
    TreeNode *mirror(TreeNode *root) {
        auto copy = [&](this auto &&self, TreeNode *node) {
            if (node == nullptr) {
                return node;
            }
            return new TreeNode(node->val, self(node->right), self(node->left));
        };
        return copy(root);
    }
    TreeNode *leftOf(TreeNode *tree, TreeNode *p) {
        return p->left;
    }
    ListNode *reversed(ListNode *head, ListNode *done = nullptr) {
        return head ? reversed(head->next, new ListNode(head->val, done)) : done;
    }
    vector<ListNode *> tails(vector<ListNode *> &lists) {
        for (ListNode *&first : lists) {
            first = first ? first->next : nullptr;
        }
        return lists;
    }
    void back(vector<char> &s) {
        swap(s[0], s[1]);
    }
    int crash(int boom) {
        return *reinterpret_cast<volatile int *>(boom * 8L); // the crash
    }
};

#ifdef LOCAL
int main() {
    Solution().third(1);
}
#endif
