class Solution {
  public:
    vector<int> doubled(vector<int> &nums) {
        for (int &number : nums) {
            number *= 2;
        }
        return nums;
    }
};
