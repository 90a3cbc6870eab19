class Solution:
    def doubled(self, nums: List[int]) -> List[int]:
        return [2 * number for number in nums]
