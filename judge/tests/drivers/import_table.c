/* What Competitive Companion's messages become, the names of their folders, and filled templates.
 */
#include "fixtures.h"
#include "import/internal.h"

static const struct {
    Identity identity;
    const char *folder;
} names[] = {
    {{"B. Two Sum", NULL, NULL}, "b-two-sum"},
    {{"C2 - Sum!", NULL, NULL}, "c2-sum"},
    {{"A+B", NULL, NULL}, "a-b"},
    {{"TwoSum", NULL, NULL}, "twosum"},
    {{"../../-rf *", NULL, NULL}, "rf"},
    {{"", NULL, NULL}, "problem"},
    {{"abcdefghij abcdefghij abcdefghij abcdefghij abcdefghij", NULL, NULL},
     "abcdefghij-abcdefghij-abcdefghij-abcdefghij-abcd"},

    /* The title's letter wins over the address's. */
    {{"B) Sum", "https://a.org/12/problem/C", NULL}, "b-sum"},
    {{"B2: Sum", "https://a.org/12/problem/C", NULL}, "b2-sum"},
    {{"B12. Sum", "https://a.org/12/problem/C", NULL}, "c-b12-sum"},
    {{"A Lime", "https://a.org/12/problem/G", NULL}, "g-a-lime"},
    {{"A", "https://a.org/12/problem/G", NULL}, "g-a"},
    {{"- Sum", "https://a.org/12/problem/G", NULL}, "g-sum"},
    {{"Cat", "https://a.org/12/problem/C", NULL}, "c-cat"},
    {{"Sum", "https://a.org/tasks/abc300_c", NULL}, "c-sum"},
    {{"Sum", "https://a.org/12#c", NULL}, "c-sum"},
    {{"Sum", "https://a.org/problem/C", NULL}, "sum"},
    {{"Sum", "https://a.org/12/P1", NULL}, "sum"},
    {{"Sum", "https://a.org/12/ab3-cd", NULL}, "sum"},
    {{"Sum", "https://a.org/12/34", NULL}, "sum"},

    /* A title in another script gives way to the address, or to the class. */
    {{"D. Сумма", "https://codeforces.com/contest/810/problem/D?locale=ru", NULL},
     "d-codeforces-810"},
    {{"Сумма", "https://acmp.ru/index.asp?main=task&id_task=7", NULL}, "acmp-7"},
    {{"Сумма", "https://acm.timus.ru:80/problem.aspx?space=1&NUM=1000#top", NULL}, "timus-1000"},
    {{"求和", "https://www.luogu.com.cn/problem/P1001", NULL}, "p1001"},
    {{"求和", "https://www.luogu.com.cn/problem/1001", NULL}, "luogu-1001"},
    {{"求和", "https://com.cn/1001", NULL}, "com-1001"},
    {{"求和", "http://localhost/1001", NULL}, "localhost-1001"},
    {{"求和", "/1001", NULL}, "1001"},
    {{"求和", "https://a.org/show?pid=12&cid=345", NULL}, "a-345-12"},
    {{"求和", "https://site.org/345/123", NULL}, "site-123"},
    {{"求和", "https://site.org/7/12", NULL}, "site-12"},
    {{"求和", "https://site.org/7/problem/12", NULL}, "site-7-12"},
    {{"求和", "https://site.org/x/problem/12", NULL}, "site-12"},
    {{"求和", "https://site.org/12/p3.html", NULL}, "site-12"},
    {{"B - 合計", "https://atcoder.jp/contests/abc001/tasks/abc001_b", NULL}, "b-abc001"},
    {{"Задача", "https://site.org/7/B", NULL}, "b"},
    {{"Две суммы", NULL, "DveSummyII"}, "dve-summyii"},
    {{"Две суммы", "https://site.org/sums", "Dve"}, "dve"},
    {{"Две суммы", "https://site.org/sums", "Task"}, "sums"},
    {{"Две суммы", "https://site.org/sums", "Ab"}, "sums"},
    {{"Сумма X", "https://site.org/", NULL}, "x"},
    {{"Сумма", "https://site.org/sum.html", NULL}, "problem"},
    {{"!", "https://site.org/sums", NULL}, "sums"},
    {{"é—😀 1", "https://site.org/sums", NULL}, "1"},
    {{"Area π", "https://site.org/sums", NULL}, "area"},
    {{"Sum π", "https://site.org/sums", NULL}, "sums"},
};

static const struct {
    const char *name;
    size_t place;
    size_t size;
    const char *folder;
} contests[] = {{"sum", 1, 26, "b-sum"},    {"sum", 1, 27, "2-sum"}, {"sum", 2, 2, "sum"},
                {"c2-sum", 0, 2, "c2-sum"}, {"c", 0, 2, "c"},        {"7-up", 0, 2, "7-up"}};

#define MESSAGE(rest)                                                                              \
    "{\"name\": \"T\", \"tests\": [{\"input\": \"1\", \"output\": \"2\"}]" rest "}"

/* Each with a part of what `delivered` says of it. */
static const char *const messages[][2] = {
    {MESSAGE(""), "1 of '': 1 samples; title = T;\n"},
    {"json\n" MESSAGE(", \"group\": \" G\\n \", \"url\": \"https://a.org\""),
     "title = T; origin = G\\n; url = https://a.org;\n"},
    {MESSAGE(", \"timeLimit\": 1500, \"memoryLimit\": 5"),
     "time-limit = 1500 ms; memory-limit = 5 MB;\n"},
    {MESSAGE(", \"timeLimit\": null, \"memoryLimit\": 3"),
     "T;\nleft out: memory-limit: 3 MB is less than an empty program"},
    {MESSAGE(", \"batch\": {\"id\": \"x\", \"size\": 10000}"), "10000 of 'x'"},
    {MESSAGE(", \"batch\": {\"id\": \"x\", \"size\": 10001}"), "1 of 'x'"},
    {MESSAGE(", \"input\": {\"type\": \"stdin\"}, \"output\": {\"type\": \"stdout\"}"), "T;\n."},
    {MESSAGE(", \"input\": {\"type\": \"file\", \"fileName\": \"a.in\"}, \"output\": {\"type\": "
             "\"file\"}"),
     "input-file = a.in;\nleft out: output-file, as the page gives the type 'file'"},
    {MESSAGE(", \"input\": {\"type\": \"pipe\", \"fileName\": \"a.in\"}"),
     "T;\nleft out: input-file"},
    {MESSAGE(", \"input\": {\"type\": \"regex\"}, \"output\": {\"type\": \"file\", \"fileName\": "
             "\"a\"}"),
     "T;\nthe page's input is a file matching a pattern"},
    {MESSAGE(", \"interactive\": true"), "0 samples"},
    {MESSAGE(", \"interactive\": true"),
     "input:\n\n```\n1\n```\n\nIts sample output:\n\n```\n2\n```\n."},
    {"{\"name\": \" \", \"tests\": []}", "0 samples;\n"},
    {"{\"tests\": []}", "it has no \"name\""},
    {"{\"name\": \"T\"}", "it has no list of \"tests\""},
    {"{\"name\": \"T\", \"tests\": [{\"input\": \"1\"}]}", "test 1 lacks"},
    {"{\"name\": \"T\", \"tests\": [{\"output\": \"1\"}]}", "test 1 lacks"},
};

static const char *delivered(const char *body) {
    Delivery delivery;
    TRY(companion_read(body, strlen(body), &delivery));
    const Draft *draft = &delivery.draft;
    Text text = {0};
    text_printf(&text, "%zu of '%s': %zu samples;", delivery.batch_size, delivery.batch,
                draft->sample_count);
    for (size_t i = 0; i < draft->fact_count; i++) {
        text_printf(&text, " %s = %s;", draft->facts[i].key, draft->facts[i].value);
    }
    text_printf(&text, "\n%s%s.", joined(delivery.warnings, "\n"),
                draft->statement != NULL ? draft->statement : "");
    return text_keep(&text);
}

/* A file, a title, and what "{{name}}|{{title}}|" becomes there. */
static const char *const templates[][3] = {
    {"a.c", NULL, "p|p|"},
    {"a.c", "x */ \\u000a {\"}", "p|x * / /u000a (')|"},
    {"a.h", "#x*", "p| #x* |"},
    {"a.go", "go:embed", "p| go:embed|"},
    {"README.md", "<b>*", "p|&lt;b>\\*|"},
    {"input.spec", "x", "p|{{title}}|"},
};

int main(void) {
    for (size_t i = 0; i < COUNT(names); i++) {
        const Identity *identity = &names[i].identity;
        expect_text(
            keep_format("%s %s", identity->title, identity->url != NULL ? identity->url : ""),
            naming_folder(identity), names[i].folder);
    }
    for (size_t i = 0; i < COUNT(contests); i++) {
        expect_text(contests[i].name,
                    naming_in_contest(contests[i].name, contests[i].place, contests[i].size),
                    contests[i].folder);
    }
    for (size_t i = 0; i < COUNT(messages); i++) {
        expect_part(messages[i][0], delivered(messages[i][0]), messages[i][1]);
    }
    expect_text("languages", languages_load(), NULL);
    for (size_t i = 0; i < COUNT(templates); i++) {
        const TemplateFields fields = {"p", .title = templates[i][1]};
        expect_text(templates[i][0], template_fill(fields, templates[i][0], "{{name}}|{{title}}|"),
                    templates[i][2]);
    }
    return table_status();
}
