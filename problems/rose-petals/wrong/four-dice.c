/* Verdict: WA. It stops one die short. */
#include <stdio.h>

int main(void) {
    int petals = 0;
    int face;
    for (int i = 0; i < 4 && scanf("%*c%d", &face) == 1; i++) {
        petals += face == 3 ? 2 : face == 5 ? 4 : 0;
    }
    printf("%d\n", petals);
    return 0;
}
