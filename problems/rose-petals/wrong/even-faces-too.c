/* Verdict: WA. It finds petals on faces that have no centre pip. */
#include <stdio.h>

int main(void) {
    int petals = 0;
    int face;
    for (int i = 0; i < 5 && scanf("%*c%d", &face) == 1; i++) {
        petals += face / 2 * 2;
    }
    printf("%d\n", petals);
    return 0;
}
