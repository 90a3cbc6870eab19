/* Prints one input: {{part}} SEED SIZE. The size runs from 1 (tiny) to 100. */
#include "kit.h"

int main(int argc, char **argv) {
    kit_start(argc, argv);
    // {{read}}
    // Each value keeps to its bounds. Constraints on whole lists are yours to meet.
    // {{end}}
    return 0;
}
