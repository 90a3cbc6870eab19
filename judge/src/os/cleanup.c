#include "os/os.h"

#include <pthread.h>
#include <semaphore.h>
#include <signal.h>
#include <stdatomic.h>
#include <sys/wait.h>

/* A process to stop, or a path to remove. */
typedef struct {
    pid_t pid;
    char *path;
} Leftover;

static void (*first_step)(void);
static Leftover *leftovers;
static size_t leftover_count;
static pthread_mutex_t leftovers_lock = PTHREAD_MUTEX_INITIALIZER;
static atomic_bool cleaning;
static atomic_bool leaves_keys;
static _Thread_local bool cleaning_here;
static sigset_t stop_signals;
static sem_t thread_started;

/* Never releases the lock, so that nothing new is made afterwards. */
static void clean_up(void) {
    cleanup_hold();
    cleaning_here = true;
    cleaning = true;
    first_step();
    for (size_t i = 0; i < leftover_count; i++) {
        if (leftovers[i].pid > 0) {
            kill(leftovers[i].pid, SIGTERM);
        }
    }
    for (size_t i = 0; i < leftover_count; i++) {
        if (leftovers[i].pid > 0) {
            waitpid(leftovers[i].pid, NULL, 0);
        }
    }
    for (size_t i = 0; i < leftover_count; i++) { /* only now is nobody writing there */
        if (leftovers[i].path != NULL) {
            remove_tree(leftovers[i].path);
        }
    }
}

static void *await_signal(void *unused) {
    int number = SIGTERM;
    sem_post(&thread_started);
    do {
        sigwait(&stop_signals, &number);
    } while (leaves_keys && (number == SIGINT || number == SIGQUIT));
    clean_up();
    /* Dying by the signal itself tells a calling shell to stop its loop too. */
    signal(number, SIG_DFL);
    pthread_sigmask(SIG_UNBLOCK, &stop_signals, NULL);
    raise(number);
    return unused;
}

void cleanup_start(void (*first)(void)) {
    static bool registered;
    if (!registered) {
        registered = atexit(clean_up) == 0;
    }
    first_step = first;
    leftover_count = 0;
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
    sem_init(&thread_started, 0, 0);
    pthread_t thread;
    if (pthread_create(&thread, NULL, await_signal, NULL) == 0) {
        pthread_detach(thread);
        sem_wait(&thread_started); /* a thread holds locks as it starts, which a fork would copy */
    } else { /* then no supervisor will start either, and that error names the cause */
        pthread_sigmask(SIG_UNBLOCK, &stop_signals, NULL);
    }
}

void cleanup_hold(void) {
    pthread_mutex_lock(&leftovers_lock);
}

void cleanup_release(void) {
    pthread_mutex_unlock(&leftovers_lock);
}

static void add_leftover(Leftover leftover) {
    PUSH_OWNED(leftovers, leftover_count, leftover);
}

void cleanup_add_process(pid_t pid) {
    add_leftover((Leftover){.pid = pid});
}

void cleanup_add_path(const char *path) {
    add_leftover((Leftover){.path = strdup(path)});
}

void cleanup_forget(pid_t pid, const char *path) {
    for (size_t i = leftover_count; i-- > 0;) { /* a long batch forgets its last file first */
        if (leftovers[i].pid == pid &&
            (leftovers[i].path == NULL || same_string(leftovers[i].path, path))) {
            free(leftovers[i].path);
            leftovers[i] = leftovers[--leftover_count];
            return;
        }
    }
}

void cleanup_leave_keys(bool leave) {
    leaves_keys = leave;
}

void cleanup_checkpoint(void) {
    while (cleaning && !cleaning_here) {
        pause();
    }
}
