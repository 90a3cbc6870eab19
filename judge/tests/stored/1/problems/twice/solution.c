#include <stdio.h>

int twice(int n) {
    return 2 * n;
}

int main(void) {
    printf("%d\n", twice(getchar() - '0'));
    return 0;
}
