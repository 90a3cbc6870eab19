/* Five dice. Small sizes leave most of them at 1; some rolls repeat one face. */
#include "../kit.h"

int main(int argc, char **argv) {
    const int rolled = kit_start(argc, argv);
    const int repeated = kit_chance(20) ? kit_random(1, 6) : 0;
    const int first = kit_random(0, 4);
    for (int i = 0; i < 5; i++) {
        const int face = (i + first) % 5 >= rolled ? 1
                         : repeated != 0           ? repeated
                                                   : kit_random(1, 6);
        printf("%s%d", i == 0 ? "{" : ", ", face);
    }
    puts("}");
    return 0;
}
