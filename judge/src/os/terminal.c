#include "os/os.h"

#include <pthread.h>
#include <signal.h>
#include <spawn.h>
#include <stdatomic.h>
#include <sys/wait.h>

enum { PROGRESS_INTERVAL_US = 100 * MILLISECOND, PROGRESS_WIDTH = 72 };

static pthread_once_t detected = PTHREAD_ONCE_INIT;
static bool use_colour;
static bool use_progress;
static atomic_bool progress_visible;
static atomic_int output_error;

static void detect(void) {
    const char *term = getenv("TERM");
    const bool capable = isatty(STDOUT_FILENO) && (term == NULL || !same_string(term, "dumb"));
    use_colour = capable && environment_value("NO_COLOR") == NULL;
    use_progress = capable && isatty(STDERR_FILENO);
}

void paint(Text *text, Colour colour, const char *string) {
    static const int codes[] = {[BOLD] = 1, [DIM] = 2, [RED] = 31, [GREEN] = 32, [YELLOW] = 33};
    pthread_once(&detected, detect);
    if (use_colour && colour != PLAIN) {
        text_printf(text, "\033[%dm%s\033[0m", codes[colour], string);
    } else {
        text_put(text, string);
    }
}

bool output_is_terminal(void) {
    return isatty(STDOUT_FILENO);
}

Error terminal_cut_error(int fd, const char *text) {
    enum { LONGEST_LINE = 4095 };
    for (size_t line = 1; *text != '\0'; line++) {
        const size_t length = strcspn(text, "\n");
        if (length >= LONGEST_LINE && isatty(fd)) {
            return keep_format("the terminal cut line %zu at %d bytes; use a file or a pipe", line,
                               LONGEST_LINE);
        }
        text += length + (text[length] == '\n');
    }
    return NULL;
}

void print_text(Text *text) {
    cleanup_checkpoint();
    if (text->length > 0) {
        progress_clear();
        if (fwrite(text->data, 1, text->length, stdout) != text->length) {
            output_error = errno;
        }
    }
    text_free(text);
}

void print_line(const char *line) {
    Text text = {0};
    text_printf(&text, "%s\n", visible(line));
    print_text(&text);
}

void print_flush(void) {
    if (fflush(stdout) != 0) {
        output_error = errno;
    }
}

int print_failure(void) {
    return output_error;
}

void notice(const char *pattern, ...) {
    cleanup_checkpoint();
    Text message = {0};
    Text shown = {0};
    va_list arguments;
    va_start(arguments, pattern);
    text_vprintf(&message, pattern, arguments);
    va_end(arguments);
    escape_lines(&shown, message.data, message.length);
    text_trim_end(&shown);
    progress_clear();
    print_flush();
    fprintf(stderr, "judge: %s\n", text_string(&shown));
    text_free(&message);
    text_free(&shown);
}

void progress_show(const char *pattern, ...) {
    static _Atomic int64_t last_drawn;
    pthread_once(&detected, detect);
    if (!use_progress || clock_us() - last_drawn < PROGRESS_INTERVAL_US) {
        return;
    }
    last_drawn = clock_us();
    Text message = {0};
    Text shown = {0};
    va_list arguments;
    va_start(arguments, pattern);
    text_vprintf(&message, pattern, arguments);
    va_end(arguments);
    escape_line(&shown, message.data, MIN(message.length, PROGRESS_WIDTH));
    fprintf(stderr, "\r%-*s\r", PROGRESS_WIDTH, text_string(&shown));
    progress_visible = true;
    text_free(&message);
    text_free(&shown);
}

void progress_clear(void) {
    if (atomic_exchange(&progress_visible, false)) {
        fprintf(stderr, "\r%*s\r", PROGRESS_WIDTH, "");
    }
}

Strings editor_command(void) {
    const char *command = environment_value("VISUAL");
    command = command != NULL ? command : environment_value("EDITOR");
    return split_words(command != NULL ? command : "");
}

int program_run(Strings argv, int input) {
    sigset_t none;
    sigemptyset(&none);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    if (input != STDIN_FILENO) {
        posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
        posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
        posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO);
    }
    pid_t pid = 0;
    const int failure = posix_spawnp(&pid, argv.items[0], &actions, &attributes,
                                     (char *const *)argv.items, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    int status = 0;
    errno = failure;
    return failure == 0 && waitpid(pid, &status, 0) == pid ? status : -1;
}

Error editor_open(Strings command, const char *path) {
    strings_add(&command, path);
    const int status = program_run(command, STDIN_FILENO);
    if (status < 0) {
        return system_error("start the editor", command.items[0]);
    }
    return status == 0 ? NULL : keep_format("the editor %s ended with an error", command.items[0]);
}

void notice_once(const char *message) {
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    static Text said;
    const char *line = keep_format("%s\n", message);
    pthread_mutex_lock(&lock);
    if (strstr(text_string(&said), line) == NULL) {
        text_put(&said, line);
        notice("%s", message);
    }
    pthread_mutex_unlock(&lock);
}
