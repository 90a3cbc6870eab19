#include <bits/stdc++.h>
using namespace std;

static vector<int> doubled(vector<int> &nums) {
    for (int &number : nums) {
        number *= 2;
    }
    return nums;
}

int main() {
    int count = 0;
    scanf("%d", &count);
    vector<int> nums(count);
    for (int &number : nums) {
        scanf("%d", &number);
    }
    for (int number : doubled(nums)) {
        printf("%d\n", number);
    }
}
