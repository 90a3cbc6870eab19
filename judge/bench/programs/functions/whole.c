#include <stdio.h>

int main(void) {
    static int nums[1000000];
    int count = 0;
    /* NOLINTBEGIN(cert-err34-c): the baseline is what people write */
    if (scanf("%d", &count) != 1) {
        return 1;
    }
    for (int i = 0; i < count && scanf("%d", &nums[i]) == 1; i++) {
        nums[i] *= 2;
    }
    /* NOLINTEND(cert-err34-c) */
    for (int i = 0; i < count; i++) {
        printf("%d\n", nums[i]);
    }
    return 0;
}
