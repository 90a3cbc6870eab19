#include <stdio.h>

int twice(int n);

int main(void) {
    int n = 0;
    return scanf("%d", &n) != 1 || printf("%d\n", twice(n)) < 0;
}
