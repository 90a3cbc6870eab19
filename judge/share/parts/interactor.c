/* Talks to the solution: {{part}} INPUT ANSWER FEEDBACK_DIR, as Kattis calls it.
 * The solution never sees the case's input, which is read here. */
#include "kit.h"

int main(int argc, char **argv) {
    kit_open(argc, argv);
    // {{read}}
    // Talk to the solution here, with printf, kit_output, kit_output_word and kit_reject.
    kit_fail("{{part}} is not written yet");
    // {{end}}
    kit_accept();
}
