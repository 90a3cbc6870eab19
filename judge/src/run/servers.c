/* Programs and runtimes that stay loaded for the rounds of a stress run. */
#include "run/internal.h"

#include "servers/fork_protocol.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MOST_SERVERS = 4, TIMEOUT_SECONDS = 5, FREE_LOSSES = 4 };

/* Runs share their server's addresses, from which programs seed hashes and random numbers. So a
 * server is replaced after so many. A runtime says how many when it is ready. */
enum { MOST_FORKED = 64 };

typedef struct {
    Hash key; /* of its command, its limits and its confinement */
    size_t runs;
    size_t runs_left; /* until it is replaced */
    size_t losses;    /* starts that were no such replacement */
    bool refuses;     /* it did not start, and is not tried again */
    pid_t pid;        /* or 0 */
    int socket;
} Server;

static Server servers[MOST_SERVERS];
static size_t next_server; /* to be replaced by a new one */

static void stop_server(Server *server) {
    const pid_t pid = server->pid;
    if (pid > 0) {
        server_forget(pid);
        kill(-pid, SIGKILL);
        kill(pid, SIGKILL);
        waitpid(pid, NULL, 0);
    }
}

static void start_server(Server *server, const Launch *launch, char **argv) {
    int sockets[2];
    server->refuses = true;
    server->losses++;
    if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, sockets) != 0) {
        return;
    }
    const struct timeval timeout = {.tv_sec = TIMEOUT_SECONDS};
    setsockopt(sockets[0], SOL_SOCKET, SO_RCVTIMEO, &timeout, sizeof timeout);
    const int null_device = open("/dev/null", O_RDWR | O_CLOEXEC);
    const bool forks = launch->start == START_FORKED;
    Launch idle = *launch;
    idle.argv = argv;
    idle.start = START_PLAIN;
    idle.streams[STDIN_FILENO] = forks ? null_device : sockets[1];
    idle.streams[STDOUT_FILENO] = idle.streams[STDERR_FILENO] = null_device;
    const pid_t pid = forks ? launch_fork_server(&idle, sockets[1])
                            : launch_program(&idle, launch->streams[STDOUT_FILENO]);
    close(null_device);
    close(sockets[1]);
    if (pid < 0) {
        close(sockets[0]);
        return;
    }
    server->pid = pid;
    server->socket = sockets[0];
    char ready[sizeof(int) + 1] = {0};
    server->refuses = !packet_receive(server->socket, ready, sizeof(int), NULL);
    server->runs_left = forks ? MOST_FORKED : MAX(strtoul(ready, NULL, 10), 1);
    if (server->refuses) {
        stop_server(server);
    }
}

/* NULL if it cannot be had, or ends with most of its runs. */
static Server *running_server(const Launch *launch, char **argv) {
    const int64_t inherited[] = {launch->limits.memory_bytes, launch->limits.output_bytes,
                                 launch->limits.stack_bytes};
    Hash key = hash_bytes(launch->access_key, inherited, sizeof inherited);
    for (char **word = argv; *word != NULL; word++) {
        key = hash_string(key, *word);
    }
    Server *server = servers;
    while (server < servers + MOST_SERVERS && server->key != key) {
        server++;
    }
    if (server == servers + MOST_SERVERS) {
        server = &servers[next_server++ % MOST_SERVERS];
        stop_server(server);
        *server = (Server){.key = key};
    }
    server->runs++;
    if (server->pid > 0 && server->runs_left == 0) {
        stop_server(server);
        server->losses--;
    }
    if (server->pid == 0 && !server->refuses && server->losses < FREE_LOSSES + server->runs / 8) {
        start_server(server, launch, argv);
    }
    if (server->pid == 0) {
        return NULL;
    }
    server->runs_left--;
    return server;
}

pid_t server_fork(const Launch *launch) {
    struct fork_request request;
    char placeholder[FORK_WORD_SIZE] = {0};
    char *argv[FORK_MOST_WORDS + 2] = {launch->argv[0]};
    memset(placeholder, '0', sizeof placeholder - 1);
    memset(request.words, 0, sizeof request.words);
    for (size_t i = 0; launch->argv[i + 1] != NULL; i++) {
        const char *word = launch->argv[i + 1];
        if (i == FORK_MOST_WORDS || strlen(word) >= FORK_WORD_SIZE) {
            return -1;
        }
        memcpy(request.words[i], word, strlen(word));
        argv[i + 1] = placeholder;
    }
    const size_t folder_size = strlen(launch->folder) + 1;
    Server *server = folder_size <= FORK_FOLDER_SIZE ? running_server(launch, argv) : NULL;
    if (server == NULL) {
        return -1;
    }
    request.cores = *launch->cores;
    memcpy(request.folder, launch->folder, folder_size);
    int pid = -1;
    if (!packet_send(server->socket, &request, offsetof(struct fork_request, folder) + folder_size,
                     launch->streams, 3) ||
        !packet_receive(server->socket, &pid, sizeof pid, NULL)) {
        stop_server(server);
    }
    return pid;
}

pid_t server_request(const Launch *launch, int *replies) {
    char *argv[MOST_WORDS + 1];
    memcpy(argv, launch->argv, launch->server_words * sizeof *argv);
    argv[launch->server_words] = NULL;
    Server *server = running_server(launch, argv);
    if (server == NULL) {
        return -1;
    }
    lseek(launch->streams[STDIN_FILENO], 0, SEEK_END); /* it counts as read, though opened anew */
    Text request = {0};
    text_add(&request, launch->folder, strlen(launch->folder) + 1);
    char link[32];
    char input[PATH_MAX];
    snprintf(link, sizeof link, "/proc/self/fd/%d", launch->streams[STDIN_FILENO]);
    const ssize_t length = readlink(link, input, sizeof input);
    text_printf(&request, "%.*s%c/proc/self/fd/%d%c", (int)MAX(length, 0), input, '\0', FORK_SOCKET,
                '\0');
    for (char **word = launch->argv + launch->server_words; *word != NULL; word++) {
        text_add(&request, *word, strlen(*word) + 1);
    }
    if (!packet_send(server->socket, request.data, request.length, NULL, 0)) {
        stop_server(server);
    }
    text_free(&request);
    *replies = server->socket;
    return server->pid > 0 ? server->pid : -1;
}

static Server *server_with_pid(pid_t pid) {
    for (size_t i = 0; i < MOST_SERVERS; i++) {
        if (servers[i].pid == pid) {
            return &servers[i];
        }
    }
    return NULL;
}

bool is_server(pid_t pid) {
    return server_with_pid(pid) != NULL;
}

bool server_forget(pid_t pid) {
    Server *server = server_with_pid(pid);
    if (server != NULL) {
        server->pid = 0;
        close(server->socket);
    }
    return server != NULL;
}

void servers_stop(void) {
    for (size_t i = 0; i < MOST_SERVERS; i++) {
        stop_server(&servers[i]);
    }
}
