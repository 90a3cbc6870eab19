/* Linked into the C and C++ programs of a stress run, to spare each round the cost of loading.
 *
 * Started by the supervisor, the program stops here, before any of its own static initialisers,
 * and forks a fresh copy for each request. Started in any other way it runs as usual.
 * This file is compiled as C or as C++ with the user's flags. It calls nothing but syscall(),
 * because contest programs like to define their own read(), time() or index(). */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include "fork_protocol.h"

#include <signal.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

/* Only glibc hands the arguments to .preinit_array, and s390 orders those of clone differently. */
#if !defined(__GLIBC__) || defined(__s390__)
#error "no fork server on this system"
#endif

static int judge_is_server(char **environment) {
    for (; *environment != 0; environment++) {
        const char *wanted = FORK_VARIABLE "=";
        const char *found = *environment;
        while (*wanted != '\0' && *wanted == *found) {
            wanted++;
            found++;
        }
        if (*wanted == '\0') {
            return 1;
        }
    }
    return 0;
}

static void judge_become_run(const struct fork_request *request, const int *streams, int argc,
                             char **argv) {
    unsigned short pages = 0;
    int i;
    /* A fresh address is a common seed, so the heap starts at a random place, as after an exec. */
    syscall(SYS_getrandom, &pages, sizeof pages, 0L);
    syscall(SYS_brk, syscall(SYS_brk, 0L) + 4096L * (pages % 8192));
    syscall(SYS_sched_setaffinity, 0L, sizeof request->cores, &request->cores);
    syscall(SYS_prctl, (long)PR_SET_PDEATHSIG, (long)SIGKILL, 0L, 0L, 0L);
    syscall(SYS_setpgid, 0L, 0L);
    syscall(SYS_chdir, request->folder);
    syscall(SYS_close, (long)FORK_SOCKET);
    for (i = 0; i < 3; i++) {
        syscall(SYS_dup3, (long)streams[i], (long)i, 0L);
        syscall(SYS_close, (long)streams[i]);
    }
    for (i = 1; i < argc; i++) {
        __builtin_memcpy(argv[i], request->words[i - 1], FORK_WORD_SIZE);
    }
}

static void judge_serve(int argc, char **argv, char **environment) {
    static struct fork_request request;
    static struct iovec part = {&request, sizeof request};
    static struct msghdr message;
    static long control[CMSG_SPACE(3 * sizeof(int)) / sizeof(long)];
    int streams[3];
    int pid = 0;
    int i;
    if (!judge_is_server(environment)) {
        return;
    }
    message.msg_iov = &part;
    message.msg_iovlen = 1;
    message.msg_control = control;
    for (;;) {
        message.msg_controllen = sizeof control;
        if (syscall(SYS_write, (long)FORK_SOCKET, &pid, sizeof pid) < 0 ||
            syscall(SYS_recvmsg, (long)FORK_SOCKET, &message, 0L) <= 0) {
            syscall(SYS_exit_group, 0L);
        }
        __builtin_memcpy(streams, (char *)control + CMSG_LEN(0), sizeof streams);
        /* CLONE_PARENT makes the copy the supervisor's child, to be measured like any other. */
        pid = (int)syscall(SYS_clone, (long)(CLONE_PARENT | SIGCHLD), 0L, 0L, 0L, 0L);
        if (pid == 0) {
            judge_become_run(&request, streams, argc, argv);
            return;
        }
        for (i = 0; i < 3; i++) {
            syscall(SYS_close, (long)streams[i]);
        }
    }
}

static void (*judge_entry)(int, char **, char **)
    __attribute__((section(".preinit_array"), used)) = judge_serve;
