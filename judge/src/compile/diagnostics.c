/* Reads a compiler's messages. */
#include "compile/internal.h"

static bool is_about_other_compiler(const char *line) {
    return strstr(line, "[-Wunknown-warning-option]") != NULL ||
           (starts_with(line, "cc1: warning: ") && strstr(line, "-fpermissive") != NULL);
}

const char *diagnostics_plain(const char *message) {
    Text plain = {0};
    while (*message != '\0') {
        if (starts_with(message, "\033[")) {
            message += 2 + strspn(message + 2, "0123456789;");
            message += *message != '\0';
        } else {
            text_put_char(&plain, *message++);
        }
    }
    Text kept = {0};
    for (const char *at = text_keep(&plain); *at != '\0'; at = next_line(at)) {
        const char *line = keep_bytes(at, (size_t)(next_line(at) - at));
        text_put(&kept, is_about_other_compiler(line) ? "" : line);
    }
    return text_keep(&kept);
}

Strings diagnostics_errors(const char *message) {
    const Strings lines = split_lines(message);
    Strings errors = {0};
    for (size_t i = 0; i < lines.count; i++) {
        if (lines.items[i][0] != ' ' && strstr(lines.items[i], "error") != NULL) {
            strings_add(&errors, lines.items[i]);
        }
    }
    return errors;
}

/* A flag also covers those whose names contain its own, as -Wmaybe-uninitialized does. A warning
 * without a flag is one that the compiler cannot be asked to leave out. */
static bool is_wanted_warning(const char *line, Strings files, const Language *language) {
    const char *words = strstr(line, ": warning: ");
    bool own = false;
    for (size_t i = 0; i < files.count && words != NULL; i++) {
        own |= starts_with(line, files.items[i]);
    }
    if (!own) {
        return false;
    }
    for (size_t i = 0; i < language->quiet_warnings.count; i++) {
        if (strstr(words, language->quiet_warnings.items[i]) != NULL) {
            return false;
        }
    }
    const Strings flags = language->warning_flags;
    const char *option = strstr(words, " [-W");
    bool asked = option == NULL;
    for (size_t i = 0; i < flags.count && !asked; i++) {
        asked = starts_with(flags.items[i], "-W") && strstr(option, flags.items[i] + 2) != NULL;
    }
    return asked;
}

static void add_with_quotation(Text *out, Strings lines, size_t index) {
    enum { QUOTED_LINES = 2 };
    size_t end = index + 1;
    while (end < MIN(lines.count, index + 1 + QUOTED_LINES) && lines.items[end][0] == ' ') {
        end++;
    }
    text_printf(out, "%s\n", joined((Strings){lines.items + index, end - index}, "\n"));
}

const char *diagnostics_warnings(const char *message, Strings files, const Language *language) {
    enum { MOST_SHOWN = 5 };
    const Strings lines = split_lines(message);
    Text shown = {0};
    for (size_t i = 0, count = 0; i < lines.count && count < MOST_SHOWN; i++) {
        if (is_wanted_warning(lines.items[i], files, language)) {
            count++;
            add_with_quotation(&shown, lines, i);
        }
    }
    /* GCC ends this sentence in a note, which is not shown. */
    return replaced(text_keep(&shown), " does not guard...",
                    " does not guard all that is indented below it");
}

const char *diagnostics_with(const char *message, const char *phrase) {
    const Strings lines = split_lines(message);
    Text found = {0};
    for (size_t i = 0; i < lines.count; i++) {
        if (strstr(lines.items[i], phrase) != NULL) {
            add_with_quotation(&found, lines, i);
        }
    }
    return text_keep(&found);
}

bool diagnostics_have_source_error(const char *message) {
    for (const char *at = message; (at = strstr(at, ": ")) != NULL; at++) {
        const char *number = at;
        while (number > message && isdigit((unsigned char)number[-1])) {
            number--;
        }
        if (number < at && number > message && number[-1] == ':' &&
            (starts_with(at, ": error") || starts_with(at, ": fatal error"))) {
            return true;
        }
    }
    return strstr(message, "error: aborting due to") != NULL &&
           strstr(message, "linking with") == NULL;
}

/* Whether `at` is in a line that only quotes the source. */
static bool is_quotation(const char *message, const char *at) {
    while (at > message && at[-1] != '\n') {
        at--;
    }
    return *at == ' ';
}

bool diagnostics_have_system_error(const char *message) {
    static const char *const phrases[] = {
        "No space left on device", "Disk quota exceeded",      "File size limit exceeded",
        ": File too large",        ": Permission denied",      "Input/output error",
        "cannot execute '",        ": Too many open files",    ": Resource temporarily unavailable",
        "Read-only file system",   "Killed signal terminated", "unrecognized command-line option",
        "rustup could not choose", "error: toolchain '",       "cannot execute ‘"};
    for (size_t i = 0; i < COUNT(phrases); i++) {
        for (const char *at = message; (at = strstr(at, phrases[i])) != NULL; at++) {
            if (!is_quotation(message, at)) {
                return true;
            }
        }
    }
    return false;
}
