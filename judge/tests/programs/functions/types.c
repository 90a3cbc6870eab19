/* One function for each type; the names of a case's arguments pick it. It has includes and nodes of
 * its own, so that it can be linted; other tests go without. */
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

struct TreeNode {
    int val;
    struct TreeNode *left;
    struct TreeNode *right;
};

typedef struct ListNode {
    struct ListNode *next;
    int val;
} Link;

#define SWAP(type, a, b)                                                                           \
    do {                                                                                           \
        type was = (a);                                                                            \
        (a) = (b);                                                                                 \
        (b) = was;                                                                                 \
    } while (0)

int *swapped(int *v, int vSize, int *returnSize) {
    puts("debug");
    SWAP(int, v[0], v[1]);
    *returnSize = vSize;
    return v;
}

long long total(long long low, long long high) {
    return low + high;
}

double third(int x) {
    return x / 3.0;
}

bool negated(bool flag) {
    return !flag;
}

char *appended(const char *text, int index, char letter) {
    static char joined[32];
    snprintf(joined, sizeof joined, "%s%c", text + index, letter);
    return joined;
}

char **lastFirst(char **words, int wordsSize, int *returnSize) {
    SWAP(char *, words[0], words[wordsSize - 1]);
    *returnSize = wordsSize;
    return words;
}

int **upended(int **grid, int gridSize, int *gridColSize, int *returnSize,
              int **returnColumnSizes) {
    SWAP(int *, grid[0], grid[gridSize - 1]);
    SWAP(int, gridColSize[0], gridColSize[gridSize - 1]);
    *returnSize = gridSize;
    *returnColumnSizes = gridColSize;
    return grid;
}

void corners(char **board, int boardSize, const int *boardColSize) {
    SWAP(char, board[0][0], board[boardSize - 1][boardColSize[1] - 1]);
}

struct TreeNode *mirror(struct TreeNode *root) {
    if (root != NULL) {
        struct TreeNode *left = mirror(root->left);
        root->left = mirror(root->right);
        root->right = left;
    }
    return root;
}

struct TreeNode *leftOf(const struct TreeNode *tree, const struct TreeNode *p) {
    return tree != NULL ? p->left : NULL;
}

Link *reversed(Link *head) {
    Link *done = NULL;
    while (head != NULL) {
        SWAP(Link *, head->next, done);
        SWAP(Link *, head, done);
    }
    return done;
}

Link **tails(Link *lists[], int n, int *returnSize) {
    for (*returnSize = 0; *returnSize < n; ++*returnSize) {
        lists[*returnSize] = lists[*returnSize] != NULL ? lists[*returnSize]->next : NULL;
    }
    return lists;
}

void back(char *s, int sSize) {
    SWAP(char, s[0], s[sSize - 1]);
}

int crash(int boom) {
    static const volatile int few[1];
    return few[boom * 100000000L]; /* the crash */
}
