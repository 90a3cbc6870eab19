#include "base/cleanup.h"

#include "base/files.h"
#include "base/terminal.h"

#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

typedef struct {
    pid_t pid;
    const char *path;
} Chore;

static Chore *chores;
static size_t chore_count;
static pthread_mutex_t chores_lock = PTHREAD_MUTEX_INITIALIZER;
static atomic_bool cleaning;
static _Thread_local bool cleaning_here;
static sigset_t stop_signals;

/* Keeps the lock for good, so that nothing new is made afterwards. */
static void clean_up(void) {
    cleanup_hold();
    cleaning_here = true;
    cleaning = true;
    progress_clear();
    for (size_t i = 0; i < chore_count; i++) {
        if (chores[i].pid > 0) {
            kill(chores[i].pid, SIGTERM);
        }
    }
    for (size_t i = 0; i < chore_count; i++) {
        if (chores[i].pid > 0) {
            waitpid(chores[i].pid, NULL, 0);
        }
    }
    for (size_t i = 0; i < chore_count; i++) { /* only now is nobody writing there */
        if (chores[i].path != NULL) {
            remove_tree(chores[i].path);
        }
    }
}

static void *await_signal(void *unused) {
    int number = SIGTERM;
    sigwait(&stop_signals, &number);
    clean_up();
    /* Dying by the signal itself tells a calling shell to stop its loop too. */
    signal(number, SIG_DFL);
    pthread_sigmask(SIG_UNBLOCK, &stop_signals, NULL);
    raise(number);
    return unused;
}

void cleanup_start(void) {
    static bool registered;
    if (!registered) {
        registered = atexit(clean_up) == 0;
    }
    chore_count = 0;
    signal(SIGPIPE, SIG_IGN); /* these two become write errors, which have a message */
    signal(SIGXFSZ, SIG_IGN);
    signal(SIGCHLD, SIG_DFL); /* were it ignored, children could not be waited for */

    sigemptyset(&stop_signals);
    sigaddset(&stop_signals, SIGINT);
    sigaddset(&stop_signals, SIGTERM);
    sigaddset(&stop_signals, SIGQUIT);
    struct sigaction hangup;
    if (sigaction(SIGHUP, NULL, &hangup) == 0 && hangup.sa_handler != SIG_IGN) { /* not nohup */
        sigaddset(&stop_signals, SIGHUP);
    }
    pthread_sigmask(SIG_BLOCK, &stop_signals, NULL);
    pthread_t thread;
    if (pthread_create(&thread, NULL, await_signal, NULL) != 0) {
        fail("cannot start a thread: too many processes are running");
    }
    pthread_detach(thread);
}

void cleanup_hold(void) {
    pthread_mutex_lock(&chores_lock);
}

void cleanup_release(void) {
    pthread_mutex_unlock(&chores_lock);
}

void cleanup_add_process(pid_t pid) {
    PUSH(chores, chore_count, ((Chore){.pid = pid}));
}

void cleanup_add_path(const char *path) {
    PUSH(chores, chore_count, ((Chore){.path = path}));
}

void cleanup_forget(pid_t pid, const char *path) {
    for (size_t i = 0; i < chore_count; i++) {
        if (chores[i].pid == pid && chores[i].path == path) {
            chores[i] = chores[--chore_count];
            return;
        }
    }
}

void cleanup_checkpoint(void) {
    while (cleaning && !cleaning_here) {
        pause();
    }
}
