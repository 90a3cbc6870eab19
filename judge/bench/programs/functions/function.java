class Solution {
    public int[] doubled(int[] nums) {
        for (int i = 0; i < nums.length; i++) {
            nums[i] *= 2;
        }
        return nums;
    }
}
