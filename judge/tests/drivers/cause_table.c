/* What sanitizers, the tracing build and compilers print, and the line that the user is shown. */
#include "compile/internal.h"
#include "table.h"
#include "trial/internal.h"

/* In reports, @ is this source. */
#define SOURCE "int a[3], b[3][2];\n  x = a[n];\n  p = &a[n - 4];\n\tf(x);\nchar s[9];\n"
#define ASAN "==7==ERROR: AddressSanitizer: "
#define FRAMES "    #0 0x1 in memcpy /usr/lib/a.c:9\n    #1 0x2 in main @:2\n"
#define OVERFLOW                                                                                   \
    "@:4:2: runtime error: signed integer overflow: 2 * 2 cannot be represented in int\n"

static Program program;

static const char *in_source(const char *report) {
    return replaced(report, "@", program.own_files.items[0]);
}

static const char *first_line(const char *text) {
    const char *short_text = replaced(text, path_shortest(program.own_files.items[0]), "@");
    return keep_bytes(short_text, strcspn(short_text, "\n"));
}

static void check_worst_faults(void) {
    static const struct {
        const char *report;
        Severity severity;
        const char *line;
    } rows[] = {
        {"some words of its own\n", NO_REPORT, ""},
        {OVERFLOW, SUSPECT,
         "@:4:2: error: signed integer overflow: 2 * 2 cannot be represented in int"},
        {OVERFLOW "@:2:8: runtime error: index 3 out of bounds for type 'int [3]'\n", MEMORY_FAULT,
         "@:2:8: error: index 3 out of bounds for type 'int [3]'"},
        {"@:3:9: runtime error: index -1 out of bounds for type 'int [3]'\n", REMARK,
         "@:3:9: error: index -1 out of bounds for type 'int [3]'"},
        {"@:2:8: runtime error: index 3 out of bounds for type 'int [3][2]'\n", REMARK,
         "@:2:8: error: index 3 out of bounds for type 'int [3][2]'"},
        {"@:2:8: runtime error: index 4 out of bounds for type 'int [3][2]'\n", MEMORY_FAULT,
         "@:2:8: error: index 4 out of bounds for type 'int [3][2]'"},
        {"@:1:5: runtime error: variable length array bound evaluates to non-positive value 0\n",
         REMARK, "@:1:5: error: variable length array bound evaluates to non-positive value 0"},
        {OVERFLOW "@:2:3: runtime error: division by zero\n" ASAN "FPE on unknown address\n" FRAMES,
         CRASH, "@:2:3: error: division by zero"},
        {OVERFLOW "p: @:2: main: Assertion `n' failed.\n" ASAN "ABRT on unknown address\n" FRAMES,
         CRASH, "@:2:3: error: Assertion `n' failed."},
        {ASAN "heap-buffer-overflow on address 0x1\nWRITE of size 4\n" FRAMES, MEMORY_FAULT,
         "@:2:3: error: heap-buffer-overflow: it writes outside the block that was allocated"},
        {ASAN "stack-buffer-overflow on address 0x1\nREAD of size 4\n" FRAMES
              "    [32, 36) 'n' (line 1)\n"
              "    [48, 60) 'a' (line 1) <== Memory access at offset 60 overflows this variable\n",
         MEMORY_FAULT, "@:2:3: error: stack-buffer-overflow: it reads outside 'a'"},
        {ASAN "stack-buffer-overflow on address 0x1\nWRITE of size 400\n"
              "Address 0x1 is located in stack of thread T0 at offset 9 in frame\n" FRAMES
              "    [48, 57) 's' (line 5) <== Memory access at offset 57 overflows this variable\n"
              "@:2:8: runtime error: index -2 out of bounds for type 'int [3]'\n",
         MEMORY_FAULT, "@:5:1: error: stack-buffer-overflow: it writes outside 's'"},
        {ASAN "global-buffer-overflow on address 0x1\nREAD of size 4\n" FRAMES
              "0x1 is located 40 bytes to the left of global variable 'b' defined in\n",
         MEMORY_FAULT, "@:2:3: error: global-buffer-overflow: it reads outside an array"},
        {ASAN "attempting double-free on 0x1 in thread T0:\n" FRAMES, MEMORY_FAULT,
         "@:2:3: error: double-free: it frees a block that has been freed"},
        {ASAN "SEGV on unknown address 0x0\n    #0 0x1 in x /usr/lib/a.c:9\n", REMARK,
         "SEGV: it uses a bad pointer, or an index far out of bounds (the report names no line of "
         "a.c)"},
        {"@:1:5: runtime error: variable length array bound evaluates to non-positive value "
         "-16843010\n",
         SUSPECT,
         "@:1:5: error: variable length array bound evaluates to non-positive value -16843010; "
         "this build puts -16843010 in unset memory"},
        {ASAN "stack-overflow on address 0x1\n" FRAMES, NO_REPORT, ""},
    };
    for (size_t i = 0; i < COUNT(rows); i++) {
        Text errors = {0};
        text_put(&errors, in_source(rows[i].report));
        const Fault fault = worst_fault(&program, &errors);
        expect_text(rows[i].report, keep_format("%d %s", fault.severity, first_line(fault.line)),
                    keep_format("%d %s", rows[i].severity, rows[i].line));
        text_free(&errors);
    }
}

static void check_raw_frames(void) {
    for (int is_whole = 0; is_whole < 2; is_whole++) {
        CaseResult result = {.is_whole = is_whole};
        text_put(&result.errors, in_source("mine\n" ASAN "SEGV on 0x0\n" FRAMES "SUMMARY: x\n"));
        explain_report(&program, &result);
        expect_text(
            "frames are for --full", text_string(&result.errors),
            in_source(is_whole ? "mine\n" ASAN "SEGV on 0x0\n    #1 0x2 in main @:2\n" : "mine\n"));
        expect_text("the exit status is not blamed", text_string(&result.message),
                    "a sanitizer stopped it at a fault");
        case_result_free(&result);
    }
}

static void check_stops(void) {
    static const struct {
        CaseResult failure;
        const char *report;
        const char *line;
    } rows[] = {
        {{.verdict = TLE}, "@:1\n", ""},
        {{.verdict = TLE}, "\nJudgeStop: running\n?? ??:0\nmain at @:0\n", ""},
        {{.verdict = TLE},
         "@:1\nJudgeStop: running\n?? ??:0\nmain at @:2 (discriminator 1)\n",
         "@:2:3: error: it was here when its time ran out"},
        {{.verdict = MLE, .stack = STACK_OVERFLOWED},
         "\nJudgeStop: running\nf.part.0 at @:2\n (inlined by) f at @:1\nmain at @:4\n",
         "@:2:3: error: it was here when its stack ran out, in a call from line 4"},
        {{.verdict = MLE},
         "\nJudgeStop: running\nmain at @:4\n",
         "@:4:2: error: it was here when its memory ran out"},
        {{.verdict = OLE},
         "\nJudgeStop: running\nmain at @:4\n",
         "@:4:2: error: it was here when its output passed the limit"},
    };
    for (size_t i = 0; i < COUNT(rows); i++) {
        const char *line = explain_stop(&program, in_source(rows[i].report), &rows[i].failure);
        expect_text(rows[i].report, first_line(line), rows[i].line);
    }
}

static void check_unset(void) {
    static const char *const rows[][2] = {
        {"JudgeUnset: 'a' is unset\n@:1:5\nJudgeRead\n" FRAMES,
         "@:1:5: error: 'a' is unset\n   1 | int a[3], b[3][2];\n"
         "@:2:3: note: it is first read here\n   2 |   x = a[n];\n"},
        {"JudgeUnset: 'a' is unset\n@:1:5\n",
         "@:1:5: error: 'a' is unset\n   1 | int a[3], b[3][2];\n"},
        {"JudgeUnset: 's' is unset\n@:5:6\n", "@:5:6: error: 's' is unset\n   5 | char s[9];\nif "
                                              "it is a string, is its '\\0' missing?\n"},
    };
    for (size_t i = 0; i < COUNT(rows); i++) {
        const char *lines = explain_unset(&program, in_source(rows[i][0]));
        expect_text(rows[i][0], replaced(lines, path_shortest(program.own_files.items[0]), "@"),
                    rows[i][1]);
    }
}

static void check_warnings(void) {
    static const struct {
        const char *warning;
        bool is_shown;
    } rows[] = {
        {"@:2:1: warning: ‘n’ may be used uninitialized [-Wmaybe-uninitialized]", true},
        {"@:2:1: warning: suggest parentheses around ‘-’ inside ‘<<’ [-Wparentheses]", true},
        {"@:2:1: warning: comparison between pointer and integer", true},
        {"@:2:1: warning: suggest parentheses around ‘+’ inside ‘>>’ [-Wparentheses]", false},
        {"@:2:1: warning: suggest parentheses around ‘&&’ within ‘||’ [-Wparentheses]", false},
        {"@:2:1: warning: return type defaults to ‘int’ [-Wimplicit-int]", false},
        {"@:2:1: warning: implicit declaration of function ‘atof’ "
         "[-Wimplicit-function-declaration]",
         true},
        {"@:2:1: warning: implicit declaration of function ‘gets’ "
         "[-Wimplicit-function-declaration]",
         false},
        {"@:2:1: note: ‘n’ was declared here", false},
        {"/usr/a.h:2:1: warning: division by zero [-Wdiv-by-zero]", false},
    };
    for (size_t i = 0; i < COUNT(rows); i++) {
        const char *line = in_source(keep_format("%s\n", rows[i].warning));
        expect_text(rows[i].warning,
                    diagnostics_warnings(line, program.own_files, language_named("c")),
                    rows[i].is_shown ? line : "");
    }
}

int main(void) {
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/cause-XXXXXX", temporary_folder());
    const int fd = mkstemp(path);
    expect_text("the source is written", write_file(path, SOURCE, strlen(SOURCE)), NULL);
    expect_text("the languages load", languages_load(), NULL);
    program.path = "a.c";
    strings_add(&program.own_files, path);
    check_worst_faults();
    check_raw_frames();
    check_stops();
    check_unset();
    check_warnings();
    close(fd);
    unlink(path);
    return table_status();
}
