/* What import takes from packages and from other tools' files, and what --add then adds. */
#include "fixtures.h"
#include "import/import.h"

#define PLAIN_PACKAGE "p/problem.yaml=\n;p/.timelimit=1;p/data/secret/1.in=1;p/data/secret/1.ans=1;"
#define CUSTOM PLAIN_PACKAGE "p/problem.yaml=validation: custom\n"
#define SCORED                                                                                     \
    "p/problem.yaml=problem_format_version: 2025-09\ntype: scoring\nlimits: {time_limit: 1};"
#define OLD_SCORED "p/problem.yaml=type: scoring;p/.timelimit=1;"
#define CASE(name) "p/data/" name ".in=" name ";p/data/" name ".ans=1;"
#define GROUP(name, settings)                                                                      \
    CASE("secret/" name "/1")                                                                      \
    CASE("secret/" name "/2") "p/data/secret/" name "/test_group.yaml=" settings ";"
#define OLD_GROUP(name, settings)                                                                  \
    CASE("secret/" name "/1")                                                                      \
    CASE("secret/" name "/2") "p/data/secret/" name "/testdata.yaml=" settings ";"
#define OLD_TOP(settings) "p/data/secret/testdata.yaml=" settings ";"
#define WON_WHOLE(points) "grader_flags: min\naccept_score: " points "\nrange: 0 " points
#define POLYGON(tests, groups, assets)                                                             \
    "p/tests/1=1;p/tests/1.a=1;p/tests/2=2;p/tests/2.a=2;p/c.py=;p/problem.xml=<problem><judging " \
    "input-file='a.in' output-file=''><testset name='tests'><time-limit>1000</time-limit>"         \
    "<memory-limit>67108864</memory-limit><input-path-pattern>tests/%d</"                          \
    "input-path-pattern><answer-path-pattern>tests/%d.a</answer-path-pattern><tests>" tests        \
    "</tests>" groups "</testset></judging><assets>" assets "</assets></problem>;"
#define CHECKER "<checker><source path='c.py'/></checker>"
#define PACK(rest)                                                                                 \
    ".cph/.a.c_00.prob={\"tests\": [{\"input\": \"1\", \"output\": \"2\"}]" rest "};a.c=;"

static const struct {
    const char *files; /* each as "PATH=TEXT;" */
    const char *from;
    const char *parts[3]; /* of the settings, the files, the cases and the notices */
    const char *no_part;
} imports[] = {
    {PLAIN_PACKAGE,
     "p",
     {"time-limit = 1 s;", "checker = icpc;\nfiles: \ncases: secret/1\n."},
     "title"},
    {PLAIN_PACKAGE "p/data/secret/2.ans=1;", "p", {"warning: left out: p/data/secret/2.ans"}, NULL},
    {PLAIN_PACKAGE "p/include/c/grader.c=;", "p", {"is built with each solution"}, NULL},
    {CUSTOM "validator_flags: a \"b c\" \"it's\" "
            "'';p/output_validators/v/v.py=;p/output_validators/v/data.txt=;",
     "p",
     {"checker = kattis:checker/v.py;checker-args = a 'b c' \"it's\"",
      "files: checker/data.txt checker/v.py\n"},
     "type"},
    {PLAIN_PACKAGE
     "p/problem.yaml=validation: custom interactive\nvalidator_flags: a;p/output_validators/v.py=;",
     "p",
     {"interactor = kattis:interactor/v.py;checker-args = a;"},
     "checker ="},
    {POLYGON("<test/>", "", CHECKER) "p/a.h=;p/b.hpp=;p/testlib.py=;p/other.py=;",
     "p",
     {"input-file = a.in;checker = testlib:checker/c.py;",
      "files: checker/a.h checker/b.hpp checker/c.py checker/testlib.py\n"},
     "judge:"},
    {POLYGON("<test/>", "", ""), "p", {"checker = tokens"}, "output-file"},

    /* A subtask is kept if it is won whole or not at all, and adds to the total. */
    {SCORED CASE("sample/1") GROUP("a", "max_score: 40")
         GROUP("b", "max_score: 60\nscore_aggregation: min"),
     "p",
     {"group.secret/a = 40;group.secret/b = 60;",
      "cases: secret/a/1 secret/a/2 secret/b/1 secret/b/2 sample/1\n."},
     NULL},
    {SCORED GROUP("a", "max_score: 40") GROUP("b", "max_score: 60\nrequire_pass: secret/a"),
     "p",
     {"cases: secret/a/1 secret/a/2 secret/b/secret-a-1 secret/b/secret-a-2 secret/b/1 "
      "secret/b/2\n."},
     NULL},
    {SCORED GROUP("a", "max_score: 100") GROUP("b", "max_score: 0\nscore_aggregation: sum"),
     "p",
     {"group.secret/a = 100;\n"},
     "judge:"},
    {SCORED GROUP("a", "max_score: 100"), "p/data/secret/a", {"group.secret/a = 100"}, NULL},
    {SCORED GROUP("a", "max_score: 40") GROUP("b", "max_score: 60"),
     "p/data/secret/a",
     {"cases: secret/a/1 secret/a/2\n", "the points of secret/a, secret/b"},
     "group."},
    {SCORED CASE(
         "secret/a/1") "p/data/secret/a/test_group.yaml=max_score: 100\nscore_aggregation: sum;",
     "p",
     {"group.secret/a = 100"},
     NULL},
    {SCORED CASE("secret/1") CASE("secret/2"), "p", {"the points of "}, "group."},
    {SCORED GROUP("a",
                  "max_score: 100\nscore_aggregation: min") "p/output_validator/v.py=;p/"
                                                            "output_validator/validate.h=score;p/"
                                                            "output_validator/testlib.h=score;",
     "p",
     {"group.secret/a = 100"},
     NULL},
    {SCORED GROUP("a", "max_score: 100") "p/output_validator/v.py=score;",
     "p",
     {"group.secret/a = 100"},
     NULL},
    {OLD_SCORED OLD_TOP("on_reject: continue") OLD_GROUP("a", WON_WHOLE("40"))
         OLD_GROUP("b", WON_WHOLE("60") "\nreject_score: 5"),
     "p",
     {"group.secret/a = 40;\n", "the points of secret/b are"},
     NULL},
    {OLD_SCORED OLD_TOP("on_reject: break") OLD_GROUP("a", WON_WHOLE("40"))
         OLD_GROUP("b", WON_WHOLE("60")),
     "p",
     {"secret/b/secret-a-1"},
     NULL},
    {OLD_SCORED OLD_TOP("on_reject: break")
         OLD_GROUP("a", "grader_flags: min always_accept\naccept_score: 40\nrange: 0 40")
             OLD_GROUP("b", WON_WHOLE("60")),
     "p",
     {"group.secret/a = 40;\n", "the points of secret/b are"},
     NULL},
    {OLD_SCORED OLD_TOP("on_reject: break")
         OLD_GROUP("a", "grader_flags: min accept_if_any_accepted\naccept_score: 40\nrange: 0 40")
             OLD_GROUP("b", WON_WHOLE("60")),
     "p",
     {"secret/b are"},
     NULL},
    {OLD_SCORED OLD_GROUP("a", WON_WHOLE("40") "\ngrading: custom") "p/graders/g.py=;",
     "p",
     {"the points of secret/a"},
     "group."},
    {OLD_SCORED OLD_TOP("grader_flags: max") OLD_GROUP("a", WON_WHOLE("40"))
         OLD_GROUP("b", WON_WHOLE("60")),
     "p",
     {"the points of secret/a, secret/b"},
     "group."},
    {OLD_SCORED OLD_GROUP("a", "grader_flags: min\nrange: 0 40")
         OLD_GROUP("a/x", WON_WHOLE("40")) "p/data/secret/a/testdata.yaml=" WON_WHOLE("40") ";",
     "p",
     {"group.secret/a = 40"},
     NULL},
    {OLD_SCORED OLD_GROUP("a", WON_WHOLE("40"))
         OLD_GROUP("a/x", "grader_flags: sum\naccept_score: 20\nrange: 0 40"),
     "p",
     {"the points of secret/a"},
     "group."},
    {POLYGON("<test group='a' points='3'/><test group='a' points='4'/>",
             "<groups><group name='a' points-policy='complete-group'/></groups>", CHECKER),
     "p",
     {"group.a = 7;", "cases: a/1 a/2\n."},
     NULL},

    {"t/1.in=1;t/1.out=1;t/2.out=1;", "t", {"cases: 1\n", "warning: left out: t/2.out"}, NULL},
    {"t/a.txt=1;", "t", {"no test cases"}, NULL},
    {PACK(", \"timeLimit\": 500, \"memoryLimit\": 1") "1.in=1;",
     ".cph/.a.c_00.prob",
     {"time-limit = 500 ms;\n", "cases: cph-1\n", "left out: memory-limit"},
     NULL},
    {".cph/.a.c_00.prob={\"tests\": []};", ".cph/.a.c_00.prob", {"has no cases to copy"}, NULL},
    {PACK(", \"customCheckerPath\": \"/gone/c.py\""),
     ".",
     {"checker = any-answer;", "which is not there"},
     NULL},
    {PACK(", \"customCheckerPath\": \"/gone/c.py\"") "c.py=;",
     ".",
     {"checker = cph:checker/c.py;\nfiles: checker/c.py\n"},
     NULL},
    {PACK(""), "a.c", {"settings: \nfiles: \ncases: cph-1\n."}, NULL},
};

#define PROBLEM "problems/p/solution.c=;"
#define OWN(name, input, answer)                                                                   \
    "testdata/p/" name ".in=" input ";testdata/p/" name ".out=" answer ";"

/* The folder t is added to the problem. */
static const struct {
    const char *files;
    const char *printed;
} additions[] = {
    {PROBLEM OWN("a", "1 2\n3", "4") "t/b.in=1 2 \r\n3\n\n;t/b.out=4 ;",
     "judge: p has all of that already\n"},
    {PROBLEM OWN("a", "1 2", "4") "t/b.in=1  2;t/c.in=1\n2;t/d.in=\n1 2;t/e.in=1 3;",
     "testdata/p/b.in\ntestdata/p/c.in\ntestdata/p/d.in\ntestdata/p/e.in\n"},
    {PROBLEM OWN("a", "1", "1") OWN("b", "2", "1") OWN("c", "3", "1")
         OWN("d", "4", "1") "t/1.in=1;t/2.in=2;t/3.in=3;t/4.in=4;t/a.in=5;",
     "testdata/p/a-added-01.in\n"},
    {PROBLEM "testdata/p/a.in=1;testdata/p/b.out=1;t/b.in=1;t/b.out=2;t/c.in=1;",
     "testdata/p/b-added-01.in\n"},
    {PROBLEM "testdata/p/a.in=1;" OWN("c", "1", "2") OWN("b", "1", "2") "t/n.in=1;t/n.out=3;",
     "judge: warning: the case b has the same input and another answer than the new n; it is left "
     "as it is\njudge: p has all of that already\n"},
    {PROBLEM OWN("sample", "1", "1") "t/a.in=2;", "testdata/p/a.in\n"},
};

static char home[PATH_MAX];
static Pool *pool;

/* Makes a new folder with the files the working one. */
static void enter_folder_with(const char *files) {
    static int count;
    const char *folder = keep_format("%s/%d", home, count++);
    const Strings entries = split_lines(replaced(replaced(files, "\n", "\v"), ";", "\n"));
    for (size_t i = 0; i < entries.count; i++) {
        const char *entry = replaced(entries.items[i], "\v", "\n");
        const char *text = strchr(entry, '=') + 1;
        const char *path = path_join(folder, keep_bytes(entry, strcspn(entry, "=")));
        expect_text(path, write_file(path, text, strlen(text)), NULL);
    }
    expect_text(folder, chdir(folder) == 0 ? NULL : strerror(errno), NULL);
}

/* What the step prints on both streams, and then its error. */
static const char *printed_by(Error step(const char *, Draft *), const char *from, Draft *draft) {
    const char *path = path_join(home, "printed");
    const int file = open(path, O_WRONLY | O_CREAT | O_TRUNC, 0600);
    const int saved[] = {dup(STDOUT_FILENO), dup(STDERR_FILENO)};
    print_flush();
    dup2(file, STDOUT_FILENO);
    dup2(file, STDERR_FILENO);
    Error error = step(from, draft);
    print_flush();
    dup2(saved[0], STDOUT_FILENO);
    dup2(saved[1], STDERR_FILENO);
    close(saved[0]);
    close(saved[1]);
    close(file);
    const char *printed = "";
    read_clean_string(path, &printed);
    return keep_format("%s%s", printed, error != NULL ? error : "");
}

static Error take(const char *from, Draft *draft) {
    if (starts_with(from, "p")) {
        return package_to_draft(from, pool, draft);
    }
    return copies_is_source(from) ? copies_beside_source(from, draft) : copies_take(from, draft);
}

static Error add(const char *from, Draft *draft) {
    ProblemRequest request;
    Problem problem;
    TRY(copies_take(from, draft));
    TRY(set_find("p", &request));
    TRY(problem_load(request, (Assignments){0}, NULL, &problem));
    return draft_add_to(draft, &problem);
}

static const char *imported(const char *from) {
    Draft draft = {.name = "new"};
    const char *printed = printed_by(take, from, &draft);
    Text settings = {0};
    Strings files = {0};
    Strings cases = {0};
    for (size_t i = 0; i < draft.fact_count; i++) {
        text_printf(&settings, "%s = %s;", draft.facts[i].key, draft.facts[i].value);
    }
    for (size_t i = 0; i < draft.file_count; i++) {
        strings_add(&files, draft.files[i].name);
    }
    for (size_t i = 0; i < draft.copies.count; i++) {
        strings_add(&cases, draft.copies.items[i].name);
    }
    return keep_format("settings: %s\nfiles: %s\ncases: %s\n%s.", text_keep(&settings),
                       joined(files, " "), joined(cases, " "), printed);
}

int main(void) {
    snprintf(home, sizeof home, "%s/judge-table-XXXXXX", temporary_folder());
    if (mkdtemp(home) == NULL) {
        return EXIT_FAILURE;
    }
    setenv("TMPDIR", home, 1);
    setenv("JUDGE_CONFIG", home, 1);
    setenv("JUDGE_CACHE", path_join(home, "cache"), 1);
    pool = pool_create(1, NULL);
    for (size_t i = 0; i < COUNT(imports); i++) {
        enter_folder_with(imports[i].files);
        const char *got = imported(imports[i].from);
        for (size_t k = 0; k < COUNT(imports[i].parts) && imports[i].parts[k] != NULL; k++) {
            expect_part(imports[i].files, got, imports[i].parts[k]);
        }
        if (imports[i].no_part != NULL) {
            expect_no_part(imports[i].files, got, imports[i].no_part);
        }
    }
    for (size_t i = 0; i < COUNT(additions); i++) {
        enter_folder_with(additions[i].files);
        expect_text(additions[i].files, printed_by(add, "t", &(Draft){.name = "p"}),
                    additions[i].printed);
    }
    remove_tree(home);
    return table_status();
}
