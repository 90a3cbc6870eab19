#include "run/runner.h"

#include "base/cleanup.h"
#include "base/error.h"
#include "base/files.h"
#include "base/parallel.h"
#include "base/paths.h"
#include "run/placement.h"
#include "run/protocol.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

struct Runner {
    int socket;
    const char *folder;
    size_t worker;
};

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

static _Noreturn void supervisor_lost(void) {
    fail("the process that runs the programs has ended unexpectedly");
}

static void receive(const Runner *runner, void *bytes, size_t size) {
    if (!packet_receive(runner->socket, bytes, size, NULL)) {
        supervisor_lost();
    }
}

static void start_runner(Runner *runner) {
    int sockets[2];
    if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, sockets) != 0) {
        fail("%s", system_error("open", "a local socket"));
    }
    pid_t pid = 0;
    placement_settle(runner->worker);
    cleanup_hold();
    const int error = spawn_supervisor(sockets[1], &pid);
    if (error == 0) {
        cleanup_add_process(pid);
    }
    cleanup_release();
    if (error != 0) {
        fail("cannot start /proc/self/exe to run programs: %s", strerror(error));
    }
    close(sockets[1]);
    runner->socket = sockets[0];

    Greeting greeting;
    receive(runner, &greeting, sizeof greeting);
    if (greeting.error_number != 0) {
        fail("JE: cannot make a scratch folder in %s: %s", temporary_folder(),
             strerror(greeting.error_number));
    }
    runner->folder = keep_string(greeting.folder);
}

Runner *runner_of(size_t worker) {
    static Runner runners[MOST_WORKERS];
    if (runners[worker].folder == NULL) {
        runners[worker].worker = worker;
        start_runner(&runners[worker]);
    }
    return &runners[worker];
}

const char *runner_folder(const Runner *runner) {
    return runner->folder;
}

static void send_request(const Runner *runner, const Run *run, bool has_partner, int accepting) {
    placement_settle(runner->worker); /* this may be a new thread with an old runner */
    Request request;
    memset(&request, 0, offsetof(Request, words));
    request.limits = run->limits;
    request.start = run->start;
    request.cores = *placement_all_cores();
    request.has_input = run->input != NO_FILE;
    request.has_output = run->output != NO_FILE;
    request.has_partner = has_partner;
    request.accepting_status = accepting;
    request.word_count = 1 + run->argv.count;
    size_t used = 0;
    for (size_t i = 0; i < request.word_count; i++) {
        const char *word = i == 0 ? run->folder : run->argv.items[i - 1];
        const size_t size = strlen(word) + 1;
        if (i == MOST_WORDS || size > sizeof request.words - used) {
            fail("the command that runs %s is too long", run->argv.items[0]);
        }
        memcpy(request.words + used, word, size);
        used += size;
    }
    const int files[] = {request.has_input ? run->input : run->output, run->output};
    const size_t file_count = (size_t)request.has_input + (size_t)request.has_output;
    if (!packet_send(runner->socket, &request, offsetof(Request, words) + used, files,
                     file_count)) {
        supervisor_lost();
    }
}

void runner_run(Runner *runner, const Run *run, Outcome *outcome) {
    send_request(runner, run, false, 0);
    receive(runner, outcome, sizeof *outcome);
}

void runner_converse(Runner *runner, const Run *solution, const Run *interactor,
                     int accepting_status, Dialogue *dialogue) {
    send_request(runner, solution, true, accepting_status);
    send_request(runner, interactor, false, 0);
    Ending ending;
    receive(runner, &dialogue->solution, sizeof dialogue->solution);
    receive(runner, &dialogue->interactor, sizeof dialogue->interactor);
    receive(runner, &ending, sizeof ending);
    dialogue->interactor_first = ending.interactor_first;
    dialogue->transcript = (Text){0};
    text_add(&dialogue->transcript, ending.transcript, ending.length);
}
