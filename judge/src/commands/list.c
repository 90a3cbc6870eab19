#include "base/escape.h"
#include "base/terminal.h"
#include "commands/commands.h"
#include "problem/problem.h"

Status command_list(const Options *options) {
    (void)options;
    const Strings names = problem_names();
    Text out = {0};
    for (size_t i = 0; i < names.count; i++) {
        text_printf(&out, "%s\n", visible(names.items[i]));
    }
    print_text(&out);
    return STATUS_OK;
}
