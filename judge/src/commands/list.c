#include "base/escape.h"
#include "commands/commands.h"
#include "os/terminal.h"
#include "problem/set.h"

Status command_list(const Options *options, Pool *pool) {
    (void)pool;
    (void)options;
    Strings names;
    fail_on(set_names(&names));
    Text out = {0};
    for (size_t i = 0; i < names.count; i++) {
        text_printf(&out, "%s\n", visible(names.items[i]));
    }
    print_text(&out);
    return STATUS_OK;
}
