#include "run/launch.h"

#include "base/text.h"
#include "base/units.h"
#include "fork_protocol.h"
#include "run/placement.h"

#include <errno.h>
#include <fcntl.h>
#include <link.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/ptrace.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

static struct rlimit stack_ceiling;
static struct rlimit file_ceiling;

void launch_prepare(void) {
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
    getrlimit(RLIMIT_FSIZE, &file_ceiling);
    /* A soft limit left by the user's shell must not decide a verdict. */
    static const unsigned lifted[] = {RLIMIT_AS, RLIMIT_DATA, RLIMIT_CPU};
    struct rlimit limit;
    for (size_t i = 0; i < COUNT(lifted); i++) {
        if (getrlimit(lifted[i], &limit) == 0 && limit.rlim_cur != limit.rlim_max) {
            limit.rlim_cur = limit.rlim_max;
            setrlimit(lifted[i], &limit);
        }
    }
    /* No core dumps. The size 1 also turns off those that are piped to a crash reporter. */
    if (getrlimit(RLIMIT_CORE, &limit) == 0) {
        limit.rlim_cur = MIN(limit.rlim_max, 1);
        setrlimit(RLIMIT_CORE, &limit);
    }
}

/* Code and constants come back from the page cache when they are next needed. A fault also maps
 * 64 KiB of neighbours, but only within one mapping: advice on every other stripe splits it. */
static int unmap_read_only_pages(struct dl_phdr_info *object, size_t size, void *page_size) {
    const uintptr_t mask = *(const uintptr_t *)page_size - 1;
    (void)size;
    for (size_t i = 0; i < object->dlpi_phnum; i++) {
        const ElfW(Phdr) *segment = &object->dlpi_phdr[i];
        const uintptr_t start = (object->dlpi_addr + segment->p_vaddr + mask) & ~mask;
        const uintptr_t end = (object->dlpi_addr + segment->p_vaddr + segment->p_filesz) & ~mask;
        if (segment->p_type == PT_LOAD && (segment->p_flags & PF_W) == 0 && start < end) {
            const uintptr_t stripe = 4 * (mask + 1);
            for (uintptr_t at = start; at + stripe <= end; at += 2 * stripe) {
                syscall(SYS_madvise, at, stripe, MADV_RANDOM);
            }
            syscall(SYS_madvise, start, end - start, MADV_DONTNEED);
        }
    }
    return 0;
}

void launch_shed_memory(void) {
    static const char reset_peak = '5';
    uintptr_t page_size = (uintptr_t)sysconf(_SC_PAGESIZE);
    const int fd = open("/proc/self/clear_refs", O_WRONLY | O_CLOEXEC);
    if (fd >= 0) {
        dl_iterate_phdr(unmap_read_only_pages, &page_size);
        syscall(SYS_write, fd, &reset_peak, 1);
        close(fd);
    }
}

int64_t launch_stack_size(const Limits *limits) {
    /* A little over the memory limit, so that a stack that overflows has passed that limit. */
    return (int64_t)MIN((rlim_t)(limits->memory_bytes + MIB(8)), stack_ceiling.rlim_max);
}

int64_t launch_file_size(const Limits *limits) {
    return (int64_t)MIN((rlim_t)limits->output_bytes + 1, file_ceiling.rlim_max);
}

/* Runs in the child of vfork, so it neither allocates nor locks. Returns on failure. */
static void become_program(const Launch *launch, int server_socket) {
    const struct rlimit stack = {(rlim_t)launch_stack_size(&launch->limits),
                                 stack_ceiling.rlim_max};
    const rlim_t file_size = (rlim_t)launch_file_size(&launch->limits);
    const struct rlimit files = {file_size, file_size};
    for (int fd = 0; fd < 3; fd++) {
        if (dup2(launch->streams[fd], fd) < 0) {
            return;
        }
    }
    if (server_socket != NO_FILE && dup2(server_socket, FORK_SOCKET) < 0) {
        return;
    }
    /* With a group of its own, a program that signals its group cannot hit the supervisor. */
    if (setpgid(0, 0) != 0 || prctl(PR_SET_PDEATHSIG, SIGKILL) != 0 || chdir(launch->folder) != 0 ||
        setrlimit(RLIMIT_STACK, &stack) != 0 || setrlimit(RLIMIT_FSIZE, &files) != 0) {
        return;
    }
    if (launch->cores != NULL) {
        placement_release(launch->cores);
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
        become_program(launch, server_socket);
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

pid_t launch_server(const Launch *launch, int socket) {
    setenv(FORK_VARIABLE, "1", 1);
    const pid_t pid = spawn(launch, socket);
    unsetenv(FORK_VARIABLE);
    return pid;
}
