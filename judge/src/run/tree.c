#include "os/os.h"
#include "run/internal.h"

#include <sys/syscall.h>

/* Fields of /proc/PID/stat, numbered as in proc(5). */
enum {
    STAT_PARENT = 4,
    STAT_FLAGS = 9,
    STAT_FIRST_TIME = 14,
    STAT_LAST_TIME = 17,
    STAT_VIRTUAL_SIZE = 23,
    STAT_STACK_TOP = 28,
};
enum { FLAG_NOT_YET_EXECED = 0x40, FILE_SIZE = 4096 };

typedef struct {
    char state;
    int64_t field[STAT_STACK_TOP + 1];
} Stat;

/* The text of /proc/PID/task/THREAD/NAME, or /proc/PID/NAME when `thread` is 0, until the next
 * call; "" when it cannot be read. It has no bound: `status` lists all of the user's groups. */
static char *read_proc(pid_t pid, pid_t thread, const char *name) {
    static Text text;
    char path[80];
    if (thread == 0) {
        snprintf(path, sizeof path, "/proc/%d/%s", pid, name);
    } else {
        snprintf(path, sizeof path, "/proc/%d/task/%d/%s", pid, thread, name);
    }
    text_cut(&text, 0);
    text_put(&text, "");
    const int fd = open(path, O_RDONLY | O_CLOEXEC);
    if (fd >= 0) {
        read_stream(fd, SIZE_MAX, &text);
        close(fd);
    }
    return text.data;
}

static bool read_stat(pid_t pid, pid_t thread, Stat *stat) {
    char *at = strrchr(read_proc(pid, thread, "stat"), ')');
    if (at == NULL || strlen(at) < 4) {
        return false;
    }
    stat->state = at[2];
    at += 3;
    for (size_t i = STAT_PARENT; i < COUNT(stat->field); i++) {
        stat->field[i] = strtoll(at, &at, 10);
    }
    return true;
}

static int64_t labelled_bytes(const char *text, const char *label) {
    const char *found = strstr(text, label);
    return found == NULL ? 0 : KIB(strtoll(found + strlen(label), NULL, 10));
}

static void add_pid(Pids *pids, long pid) {
    if (pids->count < COUNT(pids->pids)) {
        pids->pids[pids->count++] = (pid_t)pid;
    }
}

static void add_listed(Pids *pids, char *text) {
    for (long pid; (pid = strtol(text, &text, 10)) > 0;) {
        add_pid(pids, pid);
    }
}

/* The next entry of a /proc folder that is a number, or 0. */
static pid_t next_id(DIR *folder) {
    for (const struct dirent *entry; folder != NULL && (entry = readdir(folder)) != NULL;) {
        const long id = strtol(entry->d_name, NULL, 10);
        if (id > 0) {
            return (pid_t)id;
        }
    }
    if (folder != NULL) {
        closedir(folder);
    }
    return 0;
}

/* The open list of our own children; -1 on a kernel built without such lists. */
static int own_children_file(void) {
    static bool opened;
    static int fd;
    if (!opened) {
        opened = true;
        fd = open("/proc/thread-self/children", O_RDONLY | O_CLOEXEC);
    }
    return fd;
}

static void add_children_by_search(pid_t parent, Pids *pids) {
    DIR *processes = opendir("/proc");
    Stat stat;
    for (pid_t pid; (pid = next_id(processes)) != 0;) {
        if (read_stat(pid, 0, &stat) && stat.field[STAT_PARENT] == parent) {
            add_pid(pids, pid);
        }
    }
}

void tree_children(Pids *children) {
    children->count = 0;
    char text[FILE_SIZE];
    const ssize_t got = pread(own_children_file(), text, sizeof text - 1, 0);
    if (got < 0) {
        add_children_by_search(getpid(), children);
    } else {
        text[got] = '\0';
        add_listed(children, text);
    }
}

/* Adds the children of every thread to the tree. Returns a living thread, which the first need
 * not be, or 0. */
static pid_t visit_threads(pid_t pid, Pids *tree, TreeUsage *usage) {
    char text[FILE_SIZE];
    snprintf(text, sizeof text, "/proc/%d/task", pid);
    DIR *threads = opendir(text);
    pid_t living = 0;
    Stat stat;
    for (pid_t thread; (thread = next_id(threads)) != 0;) {
        if (read_stat(pid, thread, &stat) && stat.state != 'Z') {
            living = living != 0 ? living : thread;
            usage->busy |= stat.state == 'R' || stat.state == 'D';
        }
        add_listed(tree, read_proc(pid, thread, "children"));
    }
    if (own_children_file() < 0) {
        add_children_by_search(pid, tree);
    }
    return living;
}

/* Between vfork and exec a child shows its parent's memory as its own. */
static bool shares_parent_memory(const Stat *stat) {
    Stat parent;
    return (stat->field[STAT_FLAGS] & FLAG_NOT_YET_EXECED) != 0 &&
           read_stat((pid_t)stat->field[STAT_PARENT], 0, &parent) && parent.state == 'D' &&
           parent.field[STAT_VIRTUAL_SIZE] == stat->field[STAT_VIRTUAL_SIZE];
}

static int64_t pss_bytes(pid_t pid) {
    return labelled_bytes(read_proc(pid, 0, "smaps_rollup"), "\nPss:");
}

/* A process that ends in mid-count leaves its share to the others, and those pages count twice. So
 * a new peak is counted again, and each process adds the lesser of its two shares, which is no more
 * than it had at the moment between the counts. */
static int64_t total_pss(const Pids *owners, int64_t known_peak) {
    int64_t shares[COUNT(owners->pids)];
    int64_t total = 0;
    for (size_t i = 0; i < owners->count; i++) {
        shares[i] = pss_bytes(owners->pids[i]);
        total += shares[i];
    }
    for (size_t i = 0; i < owners->count && total > known_peak; i++) {
        const int64_t again = pss_bytes(owners->pids[i]);
        total -= MAX(shares[i] - again, 0);
    }
    return total;
}

TreeUsage tree_measure(Pids *tree, int64_t known_peak, int64_t threshold) {
    TreeUsage usage = {0};
    Pids owners = {0};
    int64_t sum = 0;
    const int64_t tick_us = SECOND / sysconf(_SC_CLK_TCK);
    /* Parents are read first, so a child that is waited for meanwhile cannot count twice. */
    for (size_t i = 0; i < tree->count; i++) {
        const pid_t pid = tree->pids[i];
        Stat stat;
        if (!read_stat(pid, 0, &stat)) {
            continue;
        }
        /* Where SIGCHLD is ignored nobody waits for a child, so samples are all that is known. */
        for (size_t field = STAT_FIRST_TIME; field <= STAT_LAST_TIME; field++) {
            usage.cpu_us += stat.field[field] * tick_us;
        }
        const pid_t living = visit_threads(pid, tree, &usage);
        usage.processes += living != 0;
        if (living != 0 && !shares_parent_memory(&stat)) {
            const char *text = read_proc(pid, living, "status");
            add_pid(&owners, living);
            const int64_t resident = labelled_bytes(text, "\nVmRSS:");
            sum += resident;
            usage.memory_bytes = MAX(usage.memory_bytes, resident);
            usage.stack_bytes = MAX(usage.stack_bytes, labelled_bytes(text, "\nVmStk:"));
        }
    }
    if (owners.count > 1 && sum > threshold) {
        const int64_t started_us = clock_us();
        const int64_t joint = total_pss(&owners, known_peak);
        usage.memory_bytes = MAX(usage.memory_bytes, joint);
        usage.counting_us = clock_us() - started_us;
    }
    return usage;
}

int64_t tree_stack_depth(pid_t pid) {
    Stat stat;
    /* Outside a system call the file reads "-1 STACK_POINTER PROGRAM_COUNTER". */
    const char *text = read_stat(pid, 0, &stat) ? read_proc(pid, 0, "syscall") : "";
    if (text[0] != '-') {
        return 0;
    }
    const int64_t pointer = strtoll(text + 2, NULL, 16);
    return pointer > 0 ? MAX(stat.field[STAT_STACK_TOP] - pointer, 0) : 0;
}

bool tree_waits_for_input(pid_t pid) {
    char call[32];
    snprintf(call, sizeof call, "%d 0x%x ", SYS_read, (unsigned)STDIN_FILENO);
    return starts_with(read_proc(pid, 0, "syscall"), call);
}

size_t tree_read_memory(pid_t pid, uint64_t address, void *bytes, size_t size) {
    char path[32];
    snprintf(path, sizeof path, "/proc/%d/mem", pid);
    const int fd = open(path, O_RDONLY | O_CLOEXEC);
    const ssize_t got = pread(fd, bytes, size, (off_t)address);
    close(fd);
    return (size_t)MAX(got, 0);
}
