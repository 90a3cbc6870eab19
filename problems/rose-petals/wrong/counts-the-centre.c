/* Verdict: WA. It counts the centre pip as a petal. */
#include <stdio.h>

int main(void) {
    int petals = 0;
    int face;
    for (int i = 0; i < 5 && scanf("%*c%d", &face) == 1; i++) {
        petals += face % 2 == 1 ? face : 0;
    }
    printf("%d\n", petals);
    return 0;
}
