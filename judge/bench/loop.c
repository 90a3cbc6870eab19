/* loop PROGRAM FOLDER COUNT
 *
 * The least that a judge could do for each of FOLDER/1.in to COUNT.in: vfork, exec, wait, compare.
 * It keeps one unlinked output file, which is faster than opening a file for each case. */
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static int open_case(const char *folder, long number, const char *extension) {
    char path[4096];
    snprintf(path, sizeof path, "%s/%ld.%s", folder, number, extension);
    return open(path, O_RDONLY | O_CLOEXEC);
}

static int run(char *program, int input, int output) {
    char *const argv[] = {program, NULL};
    /* NOLINTBEGIN(clang-analyzer-security.insecureAPI.vfork,clang-analyzer-unix.Vfork):
     * the baseline is defined as a vfork loop. */
    const pid_t pid = vfork();
    if (pid == 0) {
        dup2(input, STDIN_FILENO);
        dup2(output, STDOUT_FILENO);
        execv(program, argv);
        _exit(127);
    }
    /* NOLINTEND(clang-analyzer-security.insecureAPI.vfork,clang-analyzer-unix.Vfork) */
    int status = 1;
    waitpid(pid, &status, 0);
    return status;
}

int main(int argc, char **argv) {
    FILE *scratch = tmpfile();
    if (argc != 4 || scratch == NULL) {
        return 2;
    }
    const int output = fileno(scratch);
    const long count = strtol(argv[3], NULL, 10);
    for (long number = 1; number <= count; number++) {
        char wanted[256];
        char got[256];
        const int input = open_case(argv[2], number, "in");
        const int answer = open_case(argv[2], number, "out");
        if (ftruncate(output, 0) != 0 || lseek(output, 0, SEEK_SET) != 0 ||
            run(argv[1], input, output) != 0) {
            return 1;
        }
        const ssize_t length = read(answer, wanted, sizeof wanted);
        if (length <= 0 || pread(output, got, sizeof got, 0) != length ||
            memcmp(wanted, got, (size_t)length) != 0) {
            return 1;
        }
        close(input);
        close(answer);
    }
    return 0;
}
