int *doubled(int *nums, int numsSize, int *returnSize) {
    for (*returnSize = 0; *returnSize < numsSize; ++*returnSize) {
        nums[*returnSize] *= 2;
    }
    return nums;
}
