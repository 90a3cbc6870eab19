#include "os/os.h"
#include "run/internal.h"

#include <signal.h>
#include <spawn.h>
#include <sys/socket.h>

#define SUPERVISOR_LOST "the process that runs the programs has ended unexpectedly"

/* The supervisor is this same program, started afresh so that it holds none of our memory. */
static int spawn_supervisor(int socket, pid_t *pid) {
    const char *argv[] = {SUPERVISOR_NAME, temporary_folder(), NULL};
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, socket, SUPERVISOR_SOCKET);
    /* In a process group of its own, it is spared a SIGKILL aimed at the judge's group. */
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    const int error =
        posix_spawn(pid, "/proc/self/exe", &actions, &attributes, (char *const *)argv, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return error;
}

static Error receive(const Runner *runner, void *bytes, size_t size) {
    return packet_receive(runner->socket, bytes, size, NULL) ? NULL : SUPERVISOR_LOST;
}

Error runner_spawn(Runner *runner) {
    int sockets[2];
    if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, sockets) != 0) {
        return system_error("open", "a local socket");
    }
    pid_t pid = 0;
    cleanup_hold();
    errno = spawn_supervisor(sockets[1], &pid);
    Error error = errno != 0 ? system_error("start", "a process to run the programs") : NULL;
    if (error == NULL) {
        cleanup_add_process(pid);
        runner->pid = pid;
        runner->socket = sockets[0];
    } else {
        close(sockets[0]);
    }
    cleanup_release();
    close(sockets[1]);
    return error;
}

Error runner_start(Runner *runner) {
    if (runner->folder[0] != '\0') {
        return NULL;
    }
    if (runner->pid == 0) {
        TRY(runner_spawn(runner));
    }
    Handshake handshake;
    Error error = receive(runner, &handshake, sizeof handshake);
    if (error == NULL && handshake.error_number == 0) {
        placement_pin_thread(runner->worker);
        placement_pin_process(runner->pid);
        memcpy(runner->folder, handshake.folder, strlen(handshake.folder) + 1);
        return NULL;
    }
    close(runner->socket);
    runner->pid = 0;
    TRY(error);
    errno = handshake.error_number;
    return system_error("make a scratch folder in", temporary_folder());
}

static Error send_request(const Runner *runner, const Run *run, bool has_interactor,
                          int accepting) {
    placement_pin_thread(runner->worker); /* this may be a new thread with an old runner */
    Request request;
    memset(&request, 0, offsetof(Request, words));
    request.limits = run->limits;
    request.start = run->start;
    request.cores = *placement_all_cores();
    request.errors_direct = run->errors_direct;
    request.has_interactor = has_interactor;
    request.accepting_status = accepting;
    request.server_words = run->start == START_SERVED ? run->server.count : 0;
    const size_t replaced_words = request.server_words > 0 ? run->argv.count - run->arguments : 0;
    request.word_count = 1 + request.server_words + run->argv.count - replaced_words;
    size_t used = 0;
    for (size_t i = 0; i < request.word_count; i++) {
        const char *word = i == 0 ? run->folder
                           : i <= request.server_words
                               ? run->server.items[i - 1]
                               : run->argv.items[i - 1 - request.server_words + replaced_words];
        const size_t size = strlen(word) + 1;
        if (i == MOST_WORDS || size > sizeof request.words - used) {
            return keep_format("the command that runs %s is too long", run->argv.items[0]);
        }
        memcpy(request.words + used, word, size);
        used += size;
    }
    const int given[MOST_FILES] = {run->input, run->output,
                                   run->errors > 0 ? run->errors : NO_FILE};
    int files[MOST_FILES];
    size_t file_count = 0;
    for (size_t i = 0; i < MOST_FILES; i++) {
        request.has_file[i] = given[i] != NO_FILE;
        files[file_count] = given[i];
        file_count += request.has_file[i];
    }
    const size_t length = offsetof(Request, words) + used;
    return packet_send(runner->socket, &request, length, files, file_count) ? NULL
                                                                            : SUPERVISOR_LOST;
}

Error runner_run(Runner *runner, const Run *run, Outcome *outcome) {
    Run attempt = *run;
    if (run->start == START_SERVED) {
        attempt.limits.cpu_us /= 2; /* it is spared the runtime's start, which counts too */
        TRY(send_request(runner, &attempt, false, 0));
        TRY(receive(runner, outcome, sizeof *outcome));
        if (outcome_is_clean(outcome)) {
            return NULL;
        }
        attempt = *run;
        attempt.start = START_PLAIN;
    }
    TRY(send_request(runner, &attempt, false, 0));
    return receive(runner, outcome, sizeof *outcome);
}

Error runner_run_interactive(Runner *runner, const Run *solution, const Run *interactor,
                             int accepting_status, Dialogue *dialogue) {
    TRY(send_request(runner, solution, true, accepting_status));
    TRY(send_request(runner, interactor, false, 0));
    DialogueEnd end;
    TRY(receive(runner, &dialogue->solution, sizeof dialogue->solution));
    TRY(receive(runner, &dialogue->interactor, sizeof dialogue->interactor));
    TRY(receive(runner, &end, sizeof end));
    dialogue->interactor_first = end.interactor_first;
    dialogue->exchanges = end.exchanges;
    dialogue->transcript = (Text){0};
    text_add(&dialogue->transcript, end.transcript, end.length);
    return NULL;
}
