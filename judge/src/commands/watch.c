/* --watch. Each round is a child process, so that it reads everything afresh, may fail freely,
 * and can be ended when a save makes it pointless. */
#include "commands/commands.h"

#include <poll.h>
#include <signal.h>
#include <sys/inotify.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>

enum {
    SETTLE_MS = 30, /* a save may be several writes and renames */
    /* Some file systems send no events, as when a Windows editor saves under WSL. */
    RECHECK_MS = 500,
};

typedef struct {
    int events; /* inotify; it only says when to look */
    int notes;
    pid_t child;
    Text files;    /* records of a Hash and a path */
    Text failures; /* paths, each ended by a NUL */
    Text earlier_failures;
} Watcher;

static Strings strings_in(const Text *text) {
    Strings list = {0};
    for (size_t at = 0; at < text->length; at += strlen(text->data + at) + 1) {
        strings_add(&list, text->data + at);
    }
    return list;
}

static void start_round(Watcher *watcher, Options options, Status (*round)(const Options *)) {
    int sockets[2];
    if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, sockets) != 0) {
        fail("%s", system_error("open", "a local socket"));
    }
    cleanup_hold();
    watcher->child = fork();
    if (watcher->child > 0) {
        cleanup_add_process(watcher->child);
    }
    cleanup_release();
    if (watcher->child < 0) {
        fail("%s", system_error("start", "a round"));
    }
    if (watcher->child == 0) {
        prctl(PR_SET_PDEATHSIG, SIGTERM);
        cleanup_start(progress_clear);
        options.watch.list = &(Watchlist){sockets[1]};
        options.watch.first = strings_in(&watcher->earlier_failures);
        exit((int)round(&options));
    }
    close(sockets[1]);
    watcher->notes = sockets[0];
}

static void end_round(Watcher *watcher) {
    close(watcher->notes);
    watcher->notes = -1;
    cleanup_hold();
    waitpid(watcher->child, NULL, 0);
    cleanup_forget(watcher->child, NULL);
    cleanup_release();
    /* A round without failures, such as one that did not compile, leaves the order as it was. */
    if (watcher->failures.length > 0) {
        text_free(&watcher->earlier_failures);
        watcher->earlier_failures = watcher->failures;
        watcher->failures = (Text){0};
    }
}

/* Editors that save by rename replace the file, so it is its folder that is watched. */
static void watch_folder_of(const Watcher *watcher, char *path) {
    const uint32_t changes = IN_CLOSE_WRITE | IN_MOVE | IN_CREATE | IN_DELETE;
    char *slash = strrchr(path, '/');
    if (!path_is_folder(path) && slash != NULL) {
        slash[1] = '\0';
    }
    inotify_add_watch(watcher->events, path_is_folder(path) ? path : ".", changes);
}

/* False when the round has ended. */
static bool take_note(Watcher *watcher) {
    Note note;
    if (recv(watcher->notes, &note, sizeof note, 0) <= 0) {
        return false;
    }
    if (note.kind == NOTE_FAILURE) {
        text_add(&watcher->failures, note.text, strlen(note.text) + 1);
    } else {
        text_add(&watcher->files, (const char *)&note.state, sizeof note.state);
        text_add(&watcher->files, note.text, strlen(note.text) + 1);
        watch_folder_of(watcher, note.text);
    }
    return true;
}

static bool anything_changed(const Watcher *watcher) {
    for (size_t at = 0; at < watcher->files.length;) {
        Hash state;
        memcpy(&state, watcher->files.data + at, sizeof state);
        const char *path = watcher->files.data + at + sizeof state;
        if (watchlist_state(path) != state) {
            return true;
        }
        at += sizeof state + strlen(path) + 1;
    }
    return false;
}

static void wait_until_quiet(const Watcher *watcher) {
    enum { MOST_WAITS = 20 };
    char discarded[4096];
    struct pollfd event = {watcher->events, POLLIN, 0};
    for (int i = 0; i < MOST_WAITS && read(watcher->events, discarded, sizeof discarded) > 0; i++) {
        poll(&event, 1, SETTLE_MS);
    }
}

static void wait_for_change(Watcher *watcher) {
    for (;;) {
        struct pollfd ready[] = {{watcher->notes, POLLIN, 0}, {watcher->events, POLLIN, 0}};
        poll(ready, COUNT(ready), RECHECK_MS);
        if (ready[0].revents == 0) {
            wait_until_quiet(watcher);
            if (anything_changed(watcher)) {
                return;
            }
        } else if (!take_note(watcher)) {
            end_round(watcher);
            if (watcher->files.length == 0) { /* it failed before it read anything */
                exit(STATUS_TROUBLE);
            }
            notice("watching for changes; Ctrl-C stops");
        }
    }
}

/* What an earlier round printed would be taken for this one's. */
static void clear_terminal(void) {
    const char *kind = environment_value("TERM");
    if (output_is_terminal() && (kind == NULL || !same_string(kind, "dumb"))) {
        fputs("\033[H\033[2J", stdout);
    }
}

void watch(const Options *options, Status (*round)(const Options *)) {
    static Watcher watcher;
    watcher.events = inotify_init1(IN_NONBLOCK | IN_CLOEXEC);
    for (;;) {
        start_round(&watcher, *options, round);
        wait_for_change(&watcher);
        if (watcher.notes >= 0) {
            kill(watcher.child, SIGTERM);
            end_round(&watcher);
        }
        text_cut(&watcher.files, 0);
        clear_terminal();
        notice("a file changed; judging again");
    }
}
