/* The protocol and the language numbers are those of the CPH-Submit extension and of CPH. */
#include "export/internal.h"

#include <sys/mman.h>

/* ---- The extension */

enum { POLL_WAIT_SECONDS = 8 }; /* it asks every three seconds */

/* The extension submits whatever it is given: on CSES, a language that it does not know as C++. */
#define NUMBERS_ON_CSES                                                                            \
    " 2 3 4 7 12 20 31 34 36 40 41 42 43 50 51 52 54 55 59 60 61 67 70 75 87 89 91 98 "

static const struct {
    const char *host;
    const char *path;    /* a part of a problem's */
    const char *numbers; /* of the languages that it can pick there; NULL for all */
} served_sites[] = {
    {"codeforces.com", "/problem/", NULL},
    {"codeforces.com", "/gymProblem/", NULL},
    {"cses.fi", "/task/", NUMBERS_ON_CSES},
    {"maang.in", "/", " 31 36 41 42 43 50 54 60 61 70 87 89 91 "},
};

/* A first number, and then pairs: a word of the build, and the number that it calls for. */
static const char *language_number(const Program *program) {
    const Strings words = program->language != NULL ? program->language->cph_submit : (Strings){0};
    const char *number = words.count > 0 ? words.items[0] : "";
    for (size_t i = 1; i + 1 < words.count; i += 2) {
        if (strings_contain(program->flags, words.items[i]) ||
            same_string(path_name(program->language->compiler.items[0]), words.items[i])) {
            number = words.items[i + 1];
        }
    }
    return is_digits(number) && *number != '0' ? number : NULL;
}

bool extension_serves(const char *url, const Program *program) {
    const char *number = language_number(program);
    if (url == NULL || number == NULL ||
        !(starts_with(url, "https://") || starts_with(url, "http://"))) {
        return false;
    }
    const char *host = strstr(url, "//") + 2;
    host += starts_with(host, "www.") ? strlen("www.") : 0;
    for (size_t i = 0; i < COUNT(served_sites); i++) {
        if (starts_with_any_case(host, keep_format("%s/", served_sites[i].host)) &&
            strstr(host, served_sites[i].path) != NULL) {
            return served_sites[i].numbers == NULL ||
                   strstr(served_sites[i].numbers, keep_format(" %s ", number)) != NULL;
        }
    }
    return false;
}

/* 1900A for .../1900/problem/A or .../problem/1900/A. Older versions of the extension type it in.
 */
static const char *problem_code(const char *url) {
    const Strings parts = split_words(
        replaced(replaced(keep_bytes(url, strcspn(url, "?#")), "/problem/", "/"), "/", " "));
    return parts.count > 2 && is_digits(parts.items[parts.count - 2])
               ? keep_format("%s%s", parts.items[parts.count - 2], parts.items[parts.count - 1])
               : "";
}

/* No page can add a header to a request for another site without a preflight, which is refused. A
 * page whose own name has been pointed at this machine can, and then the Host has that name. */
static Error answer_poll(void *context, const HttpRequest *request, const char **reply) {
    const char *mark = http_header(request->head, "cph-submit");
    const char *origin = http_header(request->head, "Origin");
    const char *host = http_header(request->head, "Host");
    const char *name =
        host != NULL ? keep_bytes(host, *host == '[' ? strcspn(host, "]") : strcspn(host, ":"))
                     : "";
    if (mark == NULL || !same_string(mark, "true") ||
        !starts_with(request->head.items[0], "GET /getSubmit ") ||
        (origin != NULL && same_string(origin, "null"))) {
        return "it is not the poll of CPH-Submit";
    }
    if (!strings_contain(split_words("localhost 127.0.0.1 [::1"), name) ||
        (host != NULL && strchr(host, ',') != NULL)) {
        return "its Host is not this machine";
    }
    *reply = context;
    return NULL;
}

Error extension_hand_over(const char *url, const Program *program, const char *text,
                          uint16_t port) {
    Text reply = {0};
    const char *const fields[][2] = {
        {"url", url}, {"problemName", problem_code(url)}, {"sourceCode", text}};
    text_printf(&reply, "{\"empty\": false, \"languageId\": %s", language_number(program));
    for (size_t i = 0; i < COUNT(fields); i++) {
        text_printf(&reply, ", \"%s\": ", fields[i][0]);
        escape_json(&reply, fields[i][1], strlen(fields[i][1]));
    }
    text_put_char(&reply, '}');
    const Receiver receiver = {"GET", text_keep(&reply), answer_poll,
                               .deadline_us = clock_us() + SECONDS(POLL_WAIT_SECONDS)};
    HttpServer server;
    if (!http_server_open(&server, port)) {
        return keep_format("cannot listen on port %u: %s. If CPH in VS Code or 'judge listen' has "
                           "that port, close it",
                           (unsigned)port, strerror(errno));
    }
    notice("waiting for CPH-Submit on 127.0.0.1:%u", (unsigned)server.port);
    return http_server_run(&server, &receiver)
               ? NULL
               : keep_format("CPH-Submit did not ask for the text within %d s. Is the browser "
                             "open, with that extension turned on?",
                             POLL_WAIT_SECONDS);
}

/* ---- The clipboard */

static bool copy_by_program(const char *text) {
    static const char *const commands[] = {"wl-copy", "xclip -selection clipboard",
                                           "xsel --input --clipboard", "clip.exe"};
    bool is_ascii = true;
    for (const char *at = text; *at != '\0'; at++) {
        is_ascii &= (unsigned char)*at < 0x80;
    }
    const int input = memfd_create("clipboard", MFD_CLOEXEC);
    bool copied = false;
    /* WSL's clip.exe reads other text in the console's code page. */
    for (size_t i = 0; i < COUNT(commands) - !is_ascii && !copied; i++) {
        copied = write_at(input, text, strlen(text), 0) && lseek(input, 0, SEEK_SET) == 0 &&
                 program_run(split_words(commands[i]), input) == 0;
    }
    close(input);
    return copied;
}

/* The escape sequence OSC 52, which also works over ssh. */
static void copy_by_terminal(const char *text) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    Text out = {0};
    text_put(&out, "\033]52;c;");
    for (size_t at = 0, length = strlen(text); at < length; at += 3) {
        unsigned char bytes[3] = {0};
        const size_t count = MIN(length - at, sizeof bytes);
        memcpy(bytes, text + at, count);
        const unsigned bits = (unsigned)bytes[0] << 16 | (unsigned)bytes[1] << 8 | bytes[2];
        for (size_t i = 0; i < 4; i++) {
            text_put_char(&out, (char)(i <= count ? digits[bits >> (18 - 6 * i) & 63] : '='));
        }
    }
    text_put_char(&out, '\a');
    print_text(&out);
}

Copied clipboard_copy(const char *text) {
    if (copy_by_program(text)) {
        return COPIED;
    }
    if (!output_is_terminal()) {
        return NOT_COPIED;
    }
    copy_by_terminal(text);
    return SENT_TO_TERMINAL;
}
