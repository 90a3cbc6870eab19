/* One line: fronts = [...], backs = [...], two lists of 1 to 1000 values from 1 to 2000. */
#include "../kit.h"

static int read_list(const char *opening) {
    int count = 0;
    do {
        kit_text(count == 0 ? opening : ", ");
        kit_number(1, 2000);
        kit_require(++count <= 1000, "at most 1000 cards");
    } while (kit_peek() == ',');
    kit_text("]");
    return count;
}

int main(void) {
    const int cards = read_list("fronts = [");
    kit_require(read_list(", backs = [") == cards, "lists of the same length");
    kit_text("\n");
    kit_end();
    return 0;
}
