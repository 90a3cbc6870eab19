/* Judges an output: {{part}} INPUT ANSWER FEEDBACK_DIR < OUTPUT, as Kattis calls it.
 * kit_output and kit_output_word read the solution's tokens, and kit_answer a right answer's. */
#include "kit.h"

static inline void accept_only_the_answer(void) {
    while (kit_has_token(stdin) || kit_has_token(kit_answer_file)) {
        if (strcmp(kit_scan_word(stdin), kit_answer_word()) != 0) {
            kit_fail("{{part}} is not written yet");
        }
    }
}

int main(int argc, char **argv) {
    kit_open(argc, argv);
    // {{read}}
    // Check the output here, as in: if (kit_output(1, N) % 2 != 0) kit_reject("it is odd");
    accept_only_the_answer();
    // {{end}}
    if (kit_has_token(stdin)) {
        kit_reject("the output goes on after the answer");
    }
    kit_accept();
}
