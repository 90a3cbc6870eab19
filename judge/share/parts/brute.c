/* Answers in the simplest way that is surely right, however slow. */
#include "kit.h"

int main(void) {
    // {{read}}
    // Print the answer here.
    kit_fail("{{part}} is not written yet");
    // {{end}}
    return 0;
}
