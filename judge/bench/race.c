/* race TURNS INPUT OURS... :: BASELINE...
 *
 * Runs the two commands in turn, with INPUT as standard input, and prints on one line: the median,
 * lower and upper quartile of the ratios ours / baseline; both median times in milliseconds; the
 * peak memory of our largest process in KiB; and the two exit statuses. */
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { MOST_TURNS = 10000 };

typedef struct {
    char **argv;
    double ms[MOST_TURNS];
    long peak_kib;
    int status;
} Runner;

static double now_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static void run(Runner *runner, size_t turn, const char *input) {
    const double start = now_ms();
    const pid_t pid = fork();
    if (pid == 0) {
        dup2(open(input, O_RDONLY), STDIN_FILENO);
        dup2(open("/dev/null", O_WRONLY), STDOUT_FILENO);
        execvp(runner->argv[0], runner->argv);
        _exit(127);
    }
    int status = 0;
    struct rusage usage;
    wait4(pid, &status, 0, &usage);
    runner->ms[turn] = now_ms() - start;
    runner->status |= WIFEXITED(status) ? WEXITSTATUS(status) : 128;
    runner->peak_kib = usage.ru_maxrss > runner->peak_kib ? usage.ru_maxrss : runner->peak_kib;
}

static int ascending(const void *left, const void *right) {
    return (*(const double *)left > *(const double *)right) -
           (*(const double *)left < *(const double *)right);
}

int main(int argc, char **argv) {
    static Runner ours;
    static Runner baseline;
    static double ratios[MOST_TURNS];
    const size_t turns = argc > 5 ? strtoul(argv[1], NULL, 10) : 0;
    int divider = 4;
    while (divider < argc - 1 && strcmp(argv[divider], "::") != 0) {
        divider++;
    }
    if (turns < 1 || turns > MOST_TURNS || divider >= argc - 1) {
        fputs("usage: race TURNS INPUT OURS... :: BASELINE...\n", stderr);
        return 2;
    }
    argv[divider] = NULL;
    ours.argv = argv + 3;
    baseline.argv = argv + divider + 1;
    run(&ours, 0, argv[2]); /* once each to warm the caches */
    run(&baseline, 0, argv[2]);
    ours.peak_kib = 0; /* that run may have included a compiler */
    for (size_t turn = 0; turn < turns; turn++) {
        run(turn % 2 == 0 ? &ours : &baseline, turn, argv[2]);
        run(turn % 2 == 0 ? &baseline : &ours, turn, argv[2]);
        ratios[turn] = ours.ms[turn] / baseline.ms[turn];
    }
    qsort(ratios, turns, sizeof *ratios, ascending);
    qsort(ours.ms, turns, sizeof *ratios, ascending);
    qsort(baseline.ms, turns, sizeof *ratios, ascending);
    printf("%f %f %f %f %f %ld %d %d\n", ratios[turns / 2], ratios[turns / 4],
           ratios[turns - 1 - turns / 4], ours.ms[turns / 2], baseline.ms[turns / 2], ours.peak_kib,
           ours.status, baseline.status);
    return 0;
}
