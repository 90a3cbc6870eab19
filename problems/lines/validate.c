/* n from 4 to 25, then n lines of n numbers from 0 to 7. */
#include "../kit.h"

int main(void) {
    const int n = kit_number(4, 25);
    kit_text("\n");
    for (int i = 0; i < n * n; i++) {
        kit_number(0, 7);
        kit_text(i % n == n - 1 ? "\n" : " ");
    }
    kit_end();
    return 0;
}
