/* One line: {a, b, c, d, e}, each from 1 to 6. */
#include "../kit.h"

int main(void) {
    for (int i = 0; i < 5; i++) {
        kit_text(i == 0 ? "{" : ", ");
        kit_number(1, 6);
    }
    kit_text("}\n");
    kit_end();
    return 0;
}
