/* A deck whose values crowd together, often at a bound, with many cards alike on both sides. */
#include "../kit.h"

static void print_list(const char *name, const int *values, int count) {
    printf("%s = [", name);
    for (int i = 0; i < count; i++) {
        printf("%s%d", i > 0 ? ", " : "", values[i]);
    }
    putchar(']');
}

int main(int argc, char **argv) {
    static int fronts[1000];
    static int backs[1000];
    const int size = kit_start(argc, argv);
    const int cards = size <= 10 ? size : size * size / 10;
    const int spread = kit_chance(80) ? kit_random(1, cards + 1) : 2000;
    const int where = kit_random(0, 2);
    const int least = where == 0 ? 1 : where == 1 ? 2001 - spread : kit_random(1, 2001 - spread);
    const int alike = kit_random(0, 4) * 24;
    for (int i = 0; i < cards; i++) {
        fronts[i] = least + kit_random(0, spread - 1);
        backs[i] = kit_chance(alike) ? fronts[i] : least + kit_random(0, spread - 1);
    }
    print_list("fronts", fronts, cards);
    print_list(", backs", backs, cards);
    putchar('\n');
    return 0;
}
