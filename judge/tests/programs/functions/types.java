/** One method for each type; the names of a case's arguments pick it. */
class Solution {
    public int[] swapped(int[] v) {
        System.out.println("debug");
        return new int[] {v[1], v[0]};
    }

    public long total(long low, final long high) { return low + high; }

    public double third(int x) { return x / 3.0; }

    public boolean negated(boolean flag) { return !flag; }

    public String appended(String text, int index, char letter) { return text.substring(index) + letter; }

    public List<String> lastFirst(String words[]) {
        List<String> list = Arrays.asList(words);
        Collections.reverse(list);
        return list;
    }

    @SuppressWarnings("unused")
    public List<List<Integer>> upended(List<List<Integer>> grid) {
        Collections.reverse(grid);
        return grid;
    }

    public void corners(char[][] board) {
        Pair<Character, Character> both = new Pair<>(board[0][0], board[1][1]);
        board[0][0] = both.getValue();
        board[1][1] = both.getKey();
    }

    public TreeNode mirror(TreeNode root) {
        return root == null ? null : new TreeNode(root.val, mirror(root.right), mirror(root.left));
    }

    public TreeNode leftOf(TreeNode tree, TreeNode p) { return p.left; }

    public ListNode reverse(ListNode head) { return reverse(head, null); }

    private ListNode reverse(ListNode head, ListNode done) {
        return head == null ? done : reverse(head.next, new ListNode(head.val, done));
    }

    public ListNode[] tails(ListNode[] lists) {
        return Stream.of(lists).map(first -> first == null ? null : first.next).toArray(ListNode[]::new);
    }

    public void back(char[] s) {
        char first = s[0];
        s[0] = s[1];
        s[1] = first;
    }

    public int crash(int boom) {
        return (new int[1])[boom]; // the crash
    }
}
