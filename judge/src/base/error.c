#include "base/error.h"

#include "base/cleanup.h"
#include "base/escape.h"
#include "base/terminal.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

Error system_error(const char *action, const char *path) {
    return keep_format("cannot %s %s: %s", action, path, strerror(errno));
}

PRINTF_LIKE(1, 0) static void say(const char *pattern, va_list arguments) {
    cleanup_checkpoint();
    Text message = {0};
    Text shown = {0};
    text_vprintf(&message, pattern, arguments);
    escape_lines(&shown, message.data, message.length);
    text_trim_end(&shown);
    progress_clear();
    fflush(stdout);
    fprintf(stderr, "judge: %s\n", text_string(&shown));
    text_free(&message);
    text_free(&shown);
}

void notice(const char *pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    say(pattern, arguments);
    va_end(arguments);
}

void fail(const char *pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    say(pattern, arguments);
    va_end(arguments);
    exit(STATUS_TROUBLE);
}

void fail_on(Error error) {
    if (error != NULL) {
        fail("%s", error);
    }
}
