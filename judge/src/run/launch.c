#include "run/internal.h"

#include "servers/fork_protocol.h"

#include <signal.h>
#include <sys/prctl.h>
#include <sys/ptrace.h>
#include <sys/wait.h>
#include <unistd.h>

static struct rlimit stack_ceiling;
static ShellLimits shell;

/* A soft limit left by the user's shell must not decide a verdict. Returns the hard one. */
static int64_t raise_soft_limit(unsigned resource) {
    struct rlimit limit = {RLIM_INFINITY, RLIM_INFINITY};
    if (getrlimit(resource, &limit) == 0 && limit.rlim_cur != limit.rlim_max) {
        limit.rlim_cur = limit.rlim_max;
        setrlimit(resource, &limit);
    }
    return (int64_t)MIN(limit.rlim_max, INT64_MAX);
}

/* Nor may the locale, or a variable that tunes a runtime, as PYTHONUNBUFFERED hides a missing
 * flush. */
static bool tunes_a_runtime(const char *variable) {
    static const char *const prefixes[] = {"LANG=",
                                           "LANGUAGE=",
                                           "LC_",
                                           "PYTHON",
                                           "PYPY_",
                                           "JAVA_TOOL_OPTIONS=",
                                           "_JAVA_OPTIONS=",
                                           "JDK_JAVA_OPTIONS=",
                                           "JDK_JAVAC_OPTIONS=",
                                           "MONO_ENV_OPTIONS=",
                                           "NODE_OPTIONS=",
                                           "RUST_MIN_STACK=",
                                           "GOGC=",
                                           "GOMEMLIMIT=",
                                           "GHCRTS=",
                                           "MONO_GC_PARAMS=",
                                           "MALLOC_",
                                           "GLIBC_TUNABLES=",
                                           "_STDBUF_"};
    bool tunes = false;
    for (size_t i = 0; i < COUNT(prefixes); i++) {
        tunes |= starts_with(variable, prefixes[i]);
    }
    return tunes && !starts_with(variable, "PYTHONPATH=") &&
           !starts_with(variable, "PYTHONHOME=") && !starts_with(variable, "PYTHONUSERBASE=");
}

void launch_prepare(void) {
    char **kept = environ;
    for (char **variable = environ; *variable != NULL; variable++) {
        *kept = *variable;
        kept += !tunes_a_runtime(*variable);
    }
    *kept = NULL;
    setenv("LANG", "C.UTF-8", 1); /* where it is not installed, this means "C" */
    setenv("ONLINE_JUDGE", "1", 1);
    /* For debug builds: a leak is no fault in a contest, and every crash should name its line. */
    setenv("ASAN_OPTIONS",
           "detect_leaks=0:handle_abort=1:handle_sigill=1:print_legend=0:"
           "allocator_may_return_null=1:color=never",
           1);
    setenv("UBSAN_OPTIONS", "print_stacktrace=1:color=never", 1);
    /* With huge pages, touching one byte would count as 2 MiB. */
    prctl(PR_SET_THP_DISABLE, 1, 0, 0, 0);
    getrlimit(RLIMIT_STACK, &stack_ceiling);
    struct rlimit files = {0}; /* not lifted: some programs are slow to start with very many */
    getrlimit(RLIMIT_NOFILE, &files);
    const int64_t addresses = raise_soft_limit(RLIMIT_AS);
    const int64_t data = raise_soft_limit(RLIMIT_DATA);
    shell = (ShellLimits){.stack_bytes = (int64_t)MIN(stack_ceiling.rlim_max, INT64_MAX),
                          .file_bytes = raise_soft_limit(RLIMIT_FSIZE),
                          .memory_bytes = MIN(addresses, data),
                          .cpu_seconds = raise_soft_limit(RLIMIT_CPU),
                          .processes = raise_soft_limit(RLIMIT_NPROC),
                          .files = (int64_t)MIN(files.rlim_cur, INT64_MAX)};
    /* No core dumps. The size 1 also turns off those that are piped to a crash reporter. */
    const rlim_t core_ceiling = (rlim_t)raise_soft_limit(RLIMIT_CORE);
    setrlimit(RLIMIT_CORE, &(struct rlimit){MIN(core_ceiling, 1), MIN(core_ceiling, 1)});
}

ShellLimits launch_shell_limits(void) {
    return shell;
}

/* Runs in the child of vfork, so it neither allocates nor locks. Returns on failure. */
static void exec_program(const Launch *launch, int server_socket) {
    const struct rlimit stack = {(rlim_t)granted_stack(&launch->limits, &shell),
                                 stack_ceiling.rlim_max};
    const rlim_t file_size = (rlim_t)MIN(launch->limits.output_bytes + 1, shell.file_bytes);
    const struct rlimit files = {file_size, file_size};
    for (int fd = 0; fd < 3; fd++) {
        if (dup2(launch->streams[fd], fd) < 0) {
            return;
        }
    }
    if (server_socket != NO_FILE && dup2(server_socket, FORK_SOCKET) < 0) {
        return;
    }
    /* With a group of its own, a program that signals its group cannot hit the supervisor. Only
     * from a session of its own may it read a terminal on which the judge is in the foreground. */
    const bool detached =
        launch->start == START_ON_USER_STREAMS ? setsid() >= 0 : setpgid(0, 0) == 0;
    if (!detached || prctl(PR_SET_PDEATHSIG, SIGKILL) != 0 || chdir(launch->folder) != 0 ||
        setrlimit(RLIMIT_STACK, &stack) != 0 || setrlimit(RLIMIT_FSIZE, &files) != 0) {
        return;
    }
    if (server_socket == NO_FILE) { /* a server stays pinned; each copy unpins itself */
        placement_unpin(launch->cores);
    }
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    if (launch->start == START_TRACED) {
        ptrace(PTRACE_TRACEME, 0, NULL, NULL); /* where it is forbidden, this is a plain run */
    }
    execv(launch->argv[0], launch->argv);
}

static pid_t spawn(const Launch *launch, int server_socket) {
    /* The child shares our memory until it execs, which is how it reports a failure. */
    static volatile int failure;
    failure = 0;
    /* NOLINTBEGIN(clang-analyzer-security.insecureAPI.vfork,clang-analyzer-unix.Vfork):
     * posix_spawn can set neither limits nor the parent-death signal. */
    const pid_t pid = vfork();
    if (pid == 0) {
        exec_program(launch, server_socket);
        failure = errno;
        _exit(EXIT_FAILURE);
    }
    /* NOLINTEND(clang-analyzer-security.insecureAPI.vfork,clang-analyzer-unix.Vfork) */
    if (pid > 0 && failure != 0) {
        waitpid(pid, NULL, 0);
        errno = failure;
        return -1;
    }
    return pid;
}

pid_t launch_program(const Launch *launch) {
    return spawn(launch, NO_FILE);
}

pid_t launch_fork_server(const Launch *launch, int socket) {
    setenv(FORK_VARIABLE, "1", 1);
    setenv("LD_BIND_NOW", "1", 0); /* once, rather than in each copy */
    const pid_t pid = spawn(launch, socket);
    unsetenv(FORK_VARIABLE);
    unsetenv("LD_BIND_NOW");
    return pid;
}
