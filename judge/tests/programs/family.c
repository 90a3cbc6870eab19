/* Work in threads and child processes, never more than three. */
#include "modes.h"

#include <pthread.h>
#include <signal.h>
#include <sys/wait.h>

static void *work(void *argument) {
    if (mode_is("thread-memory") || mode_is("child-memory")) {
        touch(reserve(40), 40);
        sleep(LIFETIME_SECONDS);
    } else if (mode_is("shared-memory")) {
        usleep(5000);
    } else {
        burn(mode_is("child-spin") ? LIFETIME_SECONDS : 0.1);
    }
    return argument;
}

static void in_threads(void) {
    pthread_t threads[2];
    for (int i = 0; i < 2; i++) {
        pthread_create(&threads[i], NULL, work, NULL);
    }
    for (int i = 0; i < 2; i++) {
        pthread_join(threads[i], NULL);
    }
}

static void in_children(void) {
    for (int i = 0; i < 2; i++) {
        if (fork() == 0) {
            work(NULL);
            _exit(0);
        }
    }
    while (wait(NULL) > 0) {
    }
}

/* Leaves a child in a session of its own, and writes both ids to the file that the input names. */
static void leave_daemon(void) {
    char path[4096];
    int ready[2];
    if (scanf(" %4095[^\n]", path) != 1 || pipe(ready) != 0) {
        exit(EXIT_FAILURE);
    }
    const pid_t child = fork();
    if (child == 0) {
        setsid();
        close(ready[1]);
        sleep(LIFETIME_SECONDS);
        _exit(0);
    }
    close(ready[1]);
    FILE *ids = read(ready[0], path, 1) == 0 ? fopen(path, "w") : NULL;
    if (ids != NULL) {
        fprintf(ids, "%d %d\n", (int)getpid(), (int)child);
        fclose(ids);
    }
}

int main(void) {
    if (mode_is("daemon") || mode_is("daemon-and-wait")) {
        leave_daemon();
        sleep(mode_is("daemon") ? 0 : LIFETIME_SECONDS);
    } else if (mode_is("thread-time") || mode_is("thread-memory")) {
        in_threads();
    } else if (mode_is("shared-memory")) {
        /* Many short lives, so that some end while the judge is counting. */
        touch(reserve(40), 40);
        for (int round = 0; round < 60; round++) {
            in_children();
        }
    } else {
        in_children();
    }
    return ok();
}
