/* What the judge reads from a source, from flags and from a compiler's messages. */
#include "compile/internal.h"
#include "table.h"

static const char *java_names(const char *source) {
    const JavaClasses classes = java_classes(source);
    return keep_format("%s.java %s", classes.file_class, classes.main_class);
}

static const char *fault_of(const char *message) {
    if (diagnostics_have_system_error(message)) {
        return "system";
    }
    return diagnostics_have_source_error(message) ? "source" : "unknown";
}

static const char *warnings_of(const char *message) {
    const Language language = {.warning_flags = split_words("-Wuninitialized")};
    return diagnostics_warnings(message, split_words("my.c"), &language);
}

static const char *judge_flags(const char *flags) {
    const Strings words = split_words(flags);
    const Strings rest = {words.items + 1, words.count - 1};
    return joined(flags_alone(language_named(words.items[0]), site_named("none"), rest), " ");
}

static const char *guard_of(const char *header) {
    const char *mask = code_mask(header);
    return has_include_guard(mask) || has_pragma_once(mask) ? "once" : "each time";
}

/* The compiler and the last flag for "LANGUAGE VARIANT". */
static const char *built_as(const char *words) {
    const Language *language = language_named(split_words(words).items[0]);
    const Variant *variant = language_variant(language, split_words(words).items[1]);
    language = language_with(language, variant);
    const Strings flags = language->flags;
    return variant == NULL ? NULL
                           : keep_format("%s %s", language->compiler.items[0],
                                         flags.count > 0 ? flags.items[flags.count - 1] : "-");
}

static const char *with_standard(const char *flags) {
    return joined(flags_with(split_words(flags), split_words("-std=c++11")), " ");
}

#define MAIN " { public static void main(String[] words) {} }\n"
#define WARNING "my.c:1:2: warning: x [-Wmaybe-uninitialized]\n 1 | x;\n   | ^\n"

static const struct {
    const char *(*read)(const char *);
    const char *text;
    const char *expected;
} rows[] = {
    {java_names,
     "class Helper { void main() {} }\nclass Other { static void main(int n) {} }\nclass Work" MAIN,
     "Work.java Work"},
    {java_names, "// public class Decoy\npublic class Shown {}\nclass Work" MAIN,
     "Shown.java Work"},
    {java_names, "package my . record ;\nclass A" MAIN, "A.java my.record.A"},
    {java_names, "", "Main.java Main"},
    {comments_as_utf8, "# don't \xef\xf0 'x'\n", "# don't ?? 'x'\n"},
    {comments_as_utf8, "s = \"\\\"\xef\" // é\xef\n", "s = \"\\\"\xef\" // é?\n"},
    {code_named_file, "fopen(\"out.txt\"); fopen(\"cow.in\");", "cow.in"},
    {code_named_file, "fopen(\"input.txt\");", NULL},
    {guard_of, "/* a */\n#ifndef A\n#define A\n#if B\n#endif\n#endif\n", "once"},
    {guard_of, "#ifndef A\n#define A\n#endif\nint a;\n", "each time"},
    {guard_of, "int a;\n # pragma once\n", "once"},
    {judge_flags, "c -O2 -DLOCAL -I lib -include debug.h", "-O2 -DONLINE_JUDGE"},
    {judge_flags, "c -D LOCAL -Wp,-DA -UONLINE_JUDGE", "-DONLINE_JUDGE"},
    {judge_flags, "rust --cfg local -O --cfg=a", "-O --cfg=ONLINE_JUDGE"},
    {judge_flags, "pascal -O2 -dLOCAL", "-O2 -dONLINE_JUDGE"},
    {judge_flags, "csharp -debug -d:A -define:ONLINE_JUDGE;B", "-debug -define:ONLINE_JUDGE"},
    {judge_flags, "haskell -cpp -DLOCAL", "-cpp -DONLINE_JUDGE"},
    {judge_flags, "java -DLOCAL=1 -Dfile.encoding=UTF-8", "-Dfile.encoding=UTF-8"},
    {with_standard, "-std=c++20 -stdlib=libc++", "-stdlib=libc++ -std=c++11"},
    {built_as, "cpp cpp.g++11", "c++ -std=gnu++11"},
    {built_as, "cpp cpp.msys2-mingw64-9-g++17", "c++ -std=gnu++17"},
    {built_as, "cpp cpp.gcc13-64-winlibs-g++20", "c++ -std=gnu++2a"},
    {built_as, "cpp cpp.gcc14-64-msys2-g++23", "c++ -std=gnu++2b"},
    {built_as, "cpp kattis-helper", "c++ -std=gnu++2b"},
    {built_as, "cpp cpp.ms2017", NULL},
    {built_as, "python kattis", "pypy3 -"},
    {built_as, "python kattis-helper", NULL},
    {built_as, "python python.pypy3-64", "pypy3 -"},
    {built_as, "python python.3", "python3 -"},
    {built_as, "pascal pas.dpr", "fpc -Mdelphi"},
    {built_as, "pascal .pas", NULL},
    {built_as, "pascal pas.pascalabc", NULL},
    {built_as, "java java8", "javac 8"},
    {fault_of, "cc: fatal error: cannot execute ‘cc1’", "system"},
    {diagnostics_plain, "\033[01;31m\033[Kerror:\033[m x", "error: x"},
    {fault_of, "my.c:1:2: error: x", "source"},
    {fault_of, "my.c:1:2: fatal error: x: No space left on device", "system"},
    {fault_of, "my.c:1:2: error: x\n 1 | puts(\"No space left on device\")", "source"},
    {fault_of, "ld: unknown option", "unknown"},
    {warnings_of, WARNING, WARNING},
    {warnings_of, "other.h:1:2: warning: x [-Wuninitialized]\n", ""},
    {warnings_of, "my.c:1:2: warning: x [-Wunused-result]\n", ""},
};

int main(void) {
    expect_text("the languages", languages_load(), NULL);
    for (size_t i = 0; i < COUNT(rows); i++) {
        expect_text(rows[i].text, rows[i].read(rows[i].text), rows[i].expected);
    }
    return table_status();
}
