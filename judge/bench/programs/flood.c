/* Prints 50 MB in lines of ten bytes, as fast as it can, so that the judge's share shows. */
#include <stdio.h>
#include <string.h>

int main(void) {
    static char block[100000];
    for (size_t at = 0; at < sizeof block; at += 10) {
        char line[16];
        snprintf(line, sizeof line, "%4zu %4zu\n", at / 10, at * 7 % 9973);
        memcpy(block + at, line, 10);
    }
    for (int i = 0; i < 500; i++) {
        fwrite(block, 1, sizeof block, stdout);
    }
    return 0;
}
