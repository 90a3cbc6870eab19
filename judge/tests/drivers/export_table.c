/* The parts of an export that need no compiler. */
#include "export/internal.h"
#include "table.h"

/* Writes "==NAME\nTEXT==NAME\nTEXT" into a new working folder, and returns the files' real paths.
 */
static Strings write_files(const char *files) {
    static const char *base;
    static int folders;
    base = base != NULL ? base : path_absolute(".");
    const char *folder = keep_format("%s/%d", base, ++folders);
    Strings paths = {0};
    if (make_folders(folder) != NULL || chdir(folder) != 0) {
        return paths;
    }
    while (starts_with(files, "==")) {
        const char *name = keep_bytes(files + 2, strcspn(files + 2, "\n"));
        const char *text = next_line(files);
        for (files = text; *files != '\0' && !starts_with(files, "==");) {
            files = next_line(files);
        }
        write_file(name, text, (size_t)(files - text));
        strings_add(&paths, path_real(name));
    }
    return paths;
}

static const char *text_of(const char *path) {
    const char *text = "(missing)";
    read_clean_string(path, &text);
    return text;
}

static const char *ascii(const char *source) {
    const char *text;
    Error error = bundle_ascii("a.c", source, &text);
    return error != NULL ? strrchr(error, ':') : text;
}

static const char *with_headers(const char *files) {
    const HeaderSearch search = {split_words("quoted"), split_words("system"), write_files(files)};
    const char *text;
    Error error = bundle_headers("a.c", text_of("a.c"), &search, &text);
    return error != NULL ? error : bundle_assume_headers("a.c", text, &search);
}

static const char *crate(const char *files) {
    const char *text;
    Error error = rust_bundle("a.rs", write_files(files), &text);
    return error != NULL ? error : text;
}

/* The includes, and the body of the method. */
static const char *class_body(const char *signature) {
    TopCoderClass made;
    if (topcoder_class(signature, false, &made) != NULL) {
        return "malformed";
    }
    const char *body = next_line(next_line(next_line(made.wrapper)));
    body = keep_bytes(body, (size_t)(strstr(body, "\n    }") - body));
    return keep_format("%s%s", made.includes, joined(split_words(replaced(body, "\n", "")), " "));
}

/* What the export of this Java says of its absolute paths. */
static const char *paths(const char *source) {
    const Program program = {.path = "A.java",
                             .language = language_of_file("A.java"),
                             .own_files = write_files(keep_format("==A.java\n%s", source))};
    const LocalNeeds needs = local_needs(&program, source, NULL);
    if (needs.obstacle != NULL) {
        return keep_bytes(needs.obstacle, strcspn(needs.obstacle, ","));
    }
    return needs.warnings.count > 0 ? local_paths_hidden(&needs, source) : "nothing";
}

/* The address and the language that CPH-Submit is told for Python. */
static const char *order_for(const char *url) {
    const Problem problem = {.settings.url = url};
    const Program program = {.language = language_of_file("a.py")};
    ExtensionOrder order;
    return extension_serves(&problem, &program, NULL, &order)
               ? keep_format("%s %s", order.url, order.language)
               : NULL;
}

/* Exports a problem with these files into "out", and says why not. */
static Error export_package(const char *files) {
    write_files(keep_format("==README.md\n# T\n==input.spec\nInput\n n\nConstraints\n 1 <= n <= 9\n"
                            "==solution.js\n\n%s",
                            files));
    Problem problem;
    Workspace workspace = {0};
    TRY(problem_load((ProblemRequest){"p", ".", ".", .tests = "tests"}, (Assignments){0}, NULL,
                     &problem));
    TRY(kattis_fits(&problem));
    return kattis_write(&problem, &(Pool){.workspaces = &workspace}, "out");
}

static const char *validator_flags(const char *settings) {
    TRY(export_package(keep_format("==problem.conf\n%s\n==tests/1.in\n1\n==tests/1.out\n1\n"
                                   "==check.js\n\n",
                                   settings)));
    const char *flags = strstr(text_of("out/problem.yaml"), "validator_flags: ");
    return flags != NULL ? keep_bytes(strchr(flags, '"'), strcspn(strchr(flags, '"'), "\n")) : NULL;
}

static const struct {
    const char *(*convert)(const char *);
    const char *text;
    const char *result;
} rows[] = {
    {ascii, "a /* é×é */ b // Ж?é\n", "a /* ? */ b // ??\n"},
    {ascii, "\"é~ \" 'é' \"\\\\é\\é\"",
     "\"\\303\\251~ \" '\\303\\251' \"\\\\\\303\\251\\303\\251\""},
    {ascii, "L\"aé\xC2\x85\xC2\xA0\" u8\"é\"",
     "L\"a\\U000000E9\\205\\U000000A0\" u8\"\\303\\251\""},
    {ascii, "R\"x(é\"\n?)x\" R\"(\\)\"", "\"\\303\\251\\\"\\n\\?\" R\"(\\)\""},
    {ascii, "LR\"(é)\"", "L\"\\U000000E9\""},
    {ascii, "a\f\tb\r\n", "a\tb\n"},
    {ascii, "int a;\nint é;\nint b;", ": int é;"},

    {with_headers,
     "==a.c\n#include \"b.h\"\n#include <c.h>\n#include <b.h>\n==b.h\nb\n==system/c.h\nc\n",
     "b\nc\n#include <b.h>\n"},
    {with_headers, "==a.c\n#include \"b.h\"\n==system/b.h\nsystem\n==quoted/b.h\nquoted\n",
     "quoted\n"},
    {with_headers, "==a.c\n/* x\n*/ #include \"b.h\" /* y\n*/\n  #include \"b.h\"  \n==b.h\nb\n",
     "/* x\n*/ b\n /* y\n*/\nb\n"},
    {with_headers, "==a.c\n#include \"b.h\"\n==b.h\n#include \"a.c\"\nb\n", "b\n"},
    {with_headers,
     "==a.c\n#if A\n#include \"b.h\"\n#include \"b.h\"\n#else\n#include \"b.h\"\n#endif\n"
     "#include \"b.h\"\n#if B\n#include \"b.h\"\n#endif\n==b.h\n#ifndef G\n#define G\n#endif\n",
     "#if A\n#ifndef G\n#define G\n#endif\n#else\n#ifndef G\n#define G\n#endif\n#endif\n"
     "#ifndef G\n#define G\n#endif\n#if B\n#endif\n"},
    {with_headers,
     "==a.c\n#include \"b.h\"\n#include \"c.h\"\n==b.h\n#ifndef B\n#define B\n#include \"c.h\"\n"
     "#endif\n==c.h\n#ifndef C\n#define C\n#endif\n",
     "#ifndef B\n#define B\n#ifndef C\n#define C\n#endif\n#endif\n"},
    {with_headers, "==a.c\n#if __has_include( \"b\" ) && __has_include(<z>)\n#endif\n==b\n",
     "#if 1 && __has_include(<z>)\n#endif\n"},

    {crate, "==a.rs\nmod b;\nmod r#c;\nmod z;\n==b.rs\nmod d;\n==b/d.rs\nd\n==c/mod.rs\nc\n",
     "mod b {\nmod d {\nd\n}\n}\nmod r#c {\nc\n}\nmod z;\n"},
    {crate, "==a.rs\nmod b { mod c; }\nmod c;\n==b/c.rs\ninner\n==c.rs\nouter\n",
     "mod b { mod c {\ninner\n} }\nmod c {\nouter\n}\n"},
    {crate,
     "==a.rs\n#[path = \"x/y.rs\"] mod b; mod c;\n==x/y.rs\nmod c;\n==x/c.rs\nx\n==c.rs\nc\n",
     " mod b {\nmod c {\nx\n}\n} mod c {\nc\n}\n"},
    {crate, "==a.rs\n#[path = \"x\"] mod b { mod c; }\n==x/c.rs\nc\n",
     " mod b { mod c {\nc\n} }\n"},
    {crate, "==a.rs\nf(std::include_str!(\"d\"), include_bytes![\"d\"]);\n==d\n é\"\\\t\n",
     "f(\" é\\x22\\x5c\\x09\n\", b\" \\xc3\\xa9\\x22\\x5c\\x09\n\");\n"},
    {crate,
     "==a.rs\ninclude!(\"f\");\ninclude!{\"f\"}\nlet a = include!(\"v\");\n==f\nfn f() "
     "{}\n==v\n1\n",
     "fn f() {}\n\nfn f() {}\n\nlet a = (1\n);\n"},
    {crate, "==a.rs\nfn f() { include!(\"v\"); include!(\"z\"); include!(v); }\n==v\n1\n",
     "fn f() { (1\n); include!(\"z\"); include!(v); }\n"},
    {crate, "==a.rs\ninclude!(\"a.rs\");\n", "a.rs includes itself"},

    {class_body, "long A.f(int a, char b)", "return ::f(a, b);"},
    {class_body, "String A.f(String s)",
     "#include <string>\nreturn ::f(const_cast<char *>(s.c_str()));"},
    {class_body, "int[] A.f(double[] d)",
     "#include <vector>\nint returnSize = 0; const std::vector<int>::value_type *returned = "
     "::f(d.empty() ? 0 : &d[0], (int)d.size(), &returnSize); return std::vector<int>(returned, "
     "returned + returnSize);"},
    {class_body, "float A.f(int a)", "malformed"},
    {class_body, "int A.f(int[][] a)", "malformed"},
    {class_body, "f", "malformed"},

    {paths, "a();\nnew File(\"/no/x\");\n", "A.java:2 names /no/x"},
    {paths, "// \"/no/x\"\nPaths.get( \"/no/x\");\n", "A.java:2 names /no/x"},
    {paths, "new File(\"C:\\\\x\");\n", "A.java:1 names C:\\\\x"},
    {paths, "new File(\"d:/x\");\n", "A.java:1 names d:/x"},
    {paths, "new File(\"/dev/stdin\"); new File(\"a/b\"); new File(\"/\"); new File(\"1:/\");",
     "nothing"},
    {paths, "File f; print(\"/no/x\", \"/etc\");", "nothing"},
    {paths, "print(\"/etc/passwd\");", "nothing"},
    {paths, "File f; print(\"/etc/passwd\");", "File f; print(\"/nonexistent/etc/passwd\");"},
    {paths, "if (ok(new File(\"/no/x\"))) a();", "if (ok(new File(\"/nonexistent/no/x\"))) a();"},
    {paths, "if (a) new File(\"/no/x\");", "A.java:1 names /no/x"},
    {paths, "new File(\"/no/x\");\nif (a) b();", "new File(\"/nonexistent/no/x\");\nif (a) b();"},
    {paths, "new File(\"/no/x\"); a = b ? c : d;",
     "new File(\"/nonexistent/no/x\"); a = b ? c : d;"},
    {paths, "new File(\"/no/x\"); a(); if (b) c();", "A.java:1 names /no/x"},
    {paths, "try {}\nnew File(\"/no/x\");", "try {}\nnew File(\"/nonexistent/no/x\");"},

    {order_for, "http://www.codeforces.com/contest/1900/problem/a?locale=en",
     "https://codeforces.com/contest/1900/problem/A 31"},
    {order_for, "https://codeforces.com/contest/1900/problem/A.", NULL},
    {order_for, "https://m1.codeforces.com/contest/1900/problem/A", NULL},
    {order_for, "https://codeforces.com/blog/entry/1", NULL},
    {order_for, "https://example.org/contest/1900/problem/A", NULL},

    {kattis_name, "Two-Sum 2", "twosum2"},
    {kattis_name, "-é", "problem"},

    {validator_flags, "", "\"case_sensitive\""},
    {validator_flags, "checker = nocase", NULL},
    {validator_flags, "checker = exact", "\"case_sensitive space_change_sensitive\""},
    {validator_flags, "checker = float:1e-6", "\"case_sensitive float_tolerance 1e-06\""},
    {validator_flags, "checker = float:0", "\"case_sensitive float_tolerance 0\""},
    {validator_flags, "checker = values", "\"case_sensitive\""},
    {validator_flags, "checker = icpc", NULL},
    {validator_flags, "checker = kattis:check.js\nchecker-args = a b", "\"a b\""},
    {validator_flags, "checker = any-order",
     "p does not fit Kattis: the default validator takes one answer in one order; it needs a "
     "kattis: checker"},
    {validator_flags, "checker = testlib:check.js",
     "p does not fit Kattis: its checker or interactor must be source code in the Kattis "
     "convention"},
    {validator_flags, "input-file = a",
     "p does not fit Kattis: Kattis has no input-file or output-file"},
    {validator_flags, "output-file = a",
     "p does not fit Kattis: Kattis has no input-file or output-file"},
};

#define CASE(name, text) "==tests/" name ".in\n" text "\n==tests/" name ".out\n" text "\n"

/* A problem's files, and the files that its package must have, or with "!" must lack. */
static const char *const packages[][2] = {
    {CASE("sample1", "1") CASE("sample2", "1") CASE("sample3", "2") CASE("sample4", "3")
         CASE("sample5", "4") CASE("x", "1"),
     "data/sample/sample1.in !data/sample/sample2.in data/sample/sample4.ans "
     "!data/sample/sample5.in "
     "data/secret/sample5.in !data/secret/x.in !data/testdata.yaml"},
    {CASE("a b", "1") CASE("a+b", "2") CASE("-c-d", "3") "==tests/open.in\n4\n",
     "data/secret/a_b.in data/secret/a_b_2.in data/secret/_c-d.in !data/secret/open.in"},
    {CASE("sample", "1") "==wrong/a.js\n// Verdict: TLE\n==wrong/b.js\n// Verdict: MLE\n"
                         "==wrong/c.js\n// Verdict: RE\n==wrong/d.js\n// Verdict: CE\n",
     "data/secret/sample.in submissions/time_limit_exceeded/a.js submissions/run_time_error/b.js "
     "submissions/run_time_error/c.js !submissions/run_time_error/d.js !submissions/wrong_answer"},
    {CASE("sample", "1") CASE("small/a", "1") CASE("b", "2") "==problem.conf\ngroup.small = 30\n",
     "data/sample/testdata.yaml data/secret/small/a.in data/secret/unscored/b.in "
     "data/secret/unscored/testdata.yaml !data/secret/unscored/sample.in"},
    {CASE("small/a", "1") "==problem.conf\ngroup.small = 30\n",
     "data/secret/small/testdata.yaml !data/sample !data/secret/unscored"},
};

static void check_package(const char *files, const char *expected) {
    expect_text(files, export_package(files), NULL);
    Strings paths = split_words(expected);
    for (size_t i = 0; i < paths.count; i++) {
        const char *path = paths.items[i] + (*paths.items[i] == '!');
        paths.items[i] = keep_format("%s%s", path_exists(path_join("out", path)) ? "" : "!", path);
    }
    expect_text(files, joined(paths, " "), expected);
}

int main(void) {
    char *folder = keep_format("%s/export.XXXXXX", temporary_folder());
    if (mkdtemp(folder) == NULL || chdir(folder) != 0 || languages_load() != NULL ||
        sites_load() != NULL) {
        return 1;
    }
    for (size_t i = 0; i < COUNT(rows); i++) {
        expect_text(rows[i].text, rows[i].convert(rows[i].text), rows[i].result);
    }
    for (size_t i = 0; i < COUNT(packages); i++) {
        check_package(packages[i][0], packages[i][1]);
    }
    remove_tree(folder);
    return table_status();
}
