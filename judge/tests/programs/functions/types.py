"""One method for each type; the names of a case's arguments pick it."""


class Solution:
    def swapped(self, v: List[int]) -> List[int]:
        print("debug")
        return v[::-1]

    def total(self, low: int, high: int) -> int:
        return low + high

    def third(self, x: int) -> float:
        return x / 3

    def negated(self, flag: bool) -> bool:
        return not flag

    def appended(self, text: str, index: int, letter: str) -> str:
        return text[index:] + letter

    def lastFirst(self, words: list[str]) -> list[str]:
        return deque(reversed(words))

    def upended(self, grid: List[List[int]]) -> List[List[int]]:
        return grid[::-1]

    def corners(self, board: List[List[str]]) -> None:
        board[0][0], board[1][1] = board[1][1], board[0][0]

    def mirror(self, root: Optional[TreeNode]) -> Optional[TreeNode]:
        return root and TreeNode(root.val, self.mirror(root.right), self.mirror(root.left))

    def leftOf(self, tree: "TreeNode", p: "TreeNode") -> "TreeNode":
        return p.left

    def reverse(self, head):
        """
        :type head: Optional[ListNode]
        :rtype: Optional[ListNode]
        """
        done = None
        while head:
            done, head = ListNode(head.val, done), head.next
        return done

    def tails(self, lists: List[Optional[ListNode]]) -> List[Optional[ListNode]]:
        return [first and first.next for first in lists]

    def back(self, s: List[str]) -> None: s.reverse()

    def crash(self, boom: int) -> int:
        return [][boom]  # the crash
