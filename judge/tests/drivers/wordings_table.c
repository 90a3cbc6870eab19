/* Every row of share/wordings/, by its example. */
#include "fixtures.h"
#include "import/constraints/internal.h"
#include "import/page/page.h"

/* ---- input.txt */

static const struct {
    const char *name;
    WordingUse use;
    unsigned rivals; /* the sections that are tried at the same time */
} sections[] = {
    {"letters", FOR_LETTERS, FOR_LETTERS},
    {"layout", FOR_LAYOUT, FOR_LAYOUT},
    {"marks", FOR_MARKS, FOR_MARKS},
    {"claims", FOR_CLAIMS, FOR_MARKS | FOR_CLAIMS | FOR_TRAITS},
    {"traits", FOR_TRAITS, FOR_MARKS | FOR_TRAITS | FOR_HINTS},
    {"hints", FOR_HINTS, FOR_MARKS | FOR_TRAITS | FOR_HINTS},
    {"story", FOR_STORY, FOR_MARKS | FOR_STORY},
    {"series", FOR_SERIES, FOR_SERIES},
};

static bool wins_somewhere(const Wordings *wordings, unsigned uses, const TableRow *row) {
    const char *example = row->fields[2];
    const Dialect dialect = {.of_function =
                                 strchr(example, '`') != NULL && strstr(example, "%") == NULL,
                             .typeset = true};
    Sentences sentences = {0};
    sentences_add(&sentences, &dialect, example);
    for (size_t i = 0; i < sentences.count; i++) {
        for (const Atom *at = sentences.items[i].atoms; at->kind != ATOM_END; at++) {
            if (wording_at(wordings, uses, at).row == row) {
                return true;
            }
        }
    }
    return false;
}

static void check_classes_exist(const char *pattern) {
    for (const char *at = pattern; (at = strchr(at, '{')) != NULL; at++) {
        const char *name = keep_bytes(at + 1, strcspn(at + 1, "}"));
        if (at == pattern || at[-1] != '\\') {
            expect_text(pattern, table_value("input", "classes", name) != NULL ? name : NULL, name);
        }
    }
}

/* Each line that the example gives is one that an input.spec can have, in one of these settings. */
static void check_lines_parse(const Wordings *wordings, const TableRow *row) {
    static const char tests[] = "Input\n t\n tests t\n  n m\n  a[n]\n  s\n  repeat n-1: u v\n"
                                "  repeat m: one of\n   1 x\n   2 y\n"
                                "Constraints\n s consists of a-z 0-9 \"LR\"\n";
    static const char *const settings[] = {
        tests,
        "Input\n n m\n repeat n: s t a\nConstraints\n t consists of a-z\n s consists of a-z\n",
        "Input\n n m s\nConstraints\n",
        "Input\n n\n s[n]\nConstraints\n",
        "Input\n s\nConstraints\n s consists of 0-9 \"+\"\n",
        "LeetCode input\n parent[]\nConstraints\n"};
    const Dialect dialect = {.of_function = strchr(row->fields[2], '`') != NULL, .typeset = true};
    Item text = {"s", "", .is_text = true};
    Inference inference = {
        .dialect = &dialect, .wordings = wordings, .items = &text, .item_count = 1};
    const Strings names = split_words("n m a s t u v");
    for (size_t i = 0; i < names.count; i++) {
        names_declare(&inference, (Symbol){{.stem = names.items[i]}, .name = names.items[i]});
    }
    names_declare(
        &inference,
        (Symbol){{.stem = "EDGES"}, "EDGES", .parts = split_words("u v"), .dimensions = 1});
    names_declare(&inference, (Symbol){{.stem = "NODES"}, .name = "n"});
    names_declare(&inference, (Symbol){{.stem = "JOINED"}, .name = "n"});
    names_declare(&inference, (Symbol){{.stem = "DATASETS"}, .name = "t"});
    names_declare(&inference, (Symbol){{.stem = "FROM"}, .name = "u"});
    names_declare(&inference, (Symbol){{.stem = "TO"}, .name = "v"});
    names_declare(&inference, (Symbol){{.stem = "Node"}, .name = "a"});
    Sentences sentences = {0};
    sentences_add(&sentences, &dialect, row->fields[2]);
    demand_add(&inference, sentences.items, IN_CONSTRAINT, SIZE_MAX);
    const Demand *demand = inference.demands;
    const bool speaks =
        strchr(row->fields[1], '$') != NULL || strstr(row->fields[1], "EDGES") != NULL;
    const ActionKind kind = wording_actions(&(Wording){.row = row}).items[0].kind;
    if (speaks && (kind == ACTION_CLAIM || kind == ACTION_TRY)) {
        expect_text(row->fields[2], demand != NULL && demand->claims.count > 0 ? "a line" : NULL,
                    "a line");
    }
    for (size_t i = 0; demand != NULL && i < demand->claims.count; i++) {
        const Strings lines =
            names_resolve(&inference, demand->claims.items[i], SIZE_MAX).items[0].alternatives;
        Error error = "it has no line";
        for (size_t k = 0; k < lines.count * COUNT(settings) && error != NULL; k++) {
            const Spec *spec;
            error = spec_parse_unfinished(keep_format("%s%s", settings[k % COUNT(settings)],
                                                      lines.items[k / COUNT(settings)]),
                                          lines.items[0], &spec);
        }
        expect_text(row->fields[2], demand->claims.items[i].optional ? NULL : error, NULL);
    }
}

static void check_input_wordings(void) {
    const Wordings *wordings = wordings_load();
    const TableRows classes = table_rows("input", "classes");
    for (size_t i = 0; i < classes.count; i++) {
        check_classes_exist(classes.items[i].fields[1]);
    }
    for (size_t i = 0; i < COUNT(sections); i++) {
        const TableRows rows = table_rows("input", sections[i].name);
        for (const TableRow *row = rows.items; row < rows.items + rows.count; row++) {
            check_classes_exist(row->fields[0]);
            expect_text(row->fields[2],
                        wins_somewhere(wordings, sections[i].rivals, row) ? row->fields[0]
                                                                          : "another row wins",
                        row->fields[0]);
            if (sections[i].use == FOR_CLAIMS || sections[i].use == FOR_TRAITS) {
                check_lines_parse(wordings, row);
            }
        }
    }
}

/* ---- checkers.txt and sites.txt */

#define SAMPLE(answer)                                                                             \
    "\n\n## Sample Input\n\n```\n1\n```\n\n## Sample Output\n\n```\n" answer "\n```\n"

/* The settings and the remarks, as lines. */
static const char *read_from(const char *text, Draft *draft) {
    *draft = (Draft){.name = "p"};
    const Page page = page_read(text, draft);
    Text all = {0};
    for (size_t i = 0; i < draft->fact_count; i++) {
        text_printf(&all, "%s = %s\n", draft->facts[i].key, draft->facts[i].value);
    }
    text_printf(&all, "%s\n%s\n", page.interactive ? "interactive" : "", joined(page.doubts, "\n"));
    return text_keep(&all);
}

static void check_checker_phrases(void) {
    static const char *const results[][2] = {{"interactive", "interactive"},
                                             {"any-answer", "checker = any-answer"},
                                             {"tolerance", "float:1e-6"},
                                             {"any-order", "any-order"},
                                             {"any-case", "checker = nocase"},
                                             {"also-right", "any-answer"},
                                             {"maybe-several", "set checker = any-answer"}};
    Draft draft;
    const TableRows phrases = table_rows("checkers", "phrases");
    for (const TableRow *row = phrases.items; row < phrases.items + phrases.count; row++) {
        size_t i = 0;
        while (i + 1 < COUNT(results) && !same_string(results[i][0], row->fields[0])) {
            i++;
        }
        expect_part(row->fields[3],
                    read_from(keep_format("Add.\n\n%s" SAMPLE("0.5 2"), row->fields[3]), &draft),
                    results[i][1]);
    }
    const TableRows words = table_rows("checkers", "impossible");
    for (const TableRow *row = words.items; row < words.items + words.count; row++) {
        expect_part(
            row->fields[2],
            read_from(keep_format("Print any of them. %s" SAMPLE("1 2"), row->fields[2]), &draft),
            keep_format("checker = any-answer:%s\n", row->fields[0]));
    }
}

static void check_site_labels(void) {
    Draft draft;
    const TableRows labels = table_rows("sites", "samples");
    for (const TableRow *row = labels.items; row < labels.items + labels.count; row++) {
        read_from(
            keep_format("Add.\n\n## Example\n\n### %s\n\n```\n5 7\n```\n\n### %s\n\n```\n12\n```\n",
                        row->fields[0], row->fields[1]),
            &draft);
        expect_text(row->fields[1],
                    draft.sample_count == 1
                        ? keep_format("%s%s", draft.samples->input, draft.samples->answer)
                        : NULL,
                    "5 7\n12\n");
    }
    const TableRows limits = table_rows("sites", "limits");
    for (const TableRow *row = limits.items; row < limits.items + limits.count; row++) {
        const char *amount = same_string(row->fields[1], "time-limit") ? "3 s" : "48 MB";
        expect_part(
            row->fields[0],
            read_from(keep_format("Sum%s%s %s" SAMPLE("1"), *row->fields[0] == '.' ? "" : " ",
                                  row->fields[0], amount),
                      &draft),
            keep_format("%s = %s", row->fields[1], amount));
    }
    const TableRows files = table_rows("sites", "files");
    for (const TableRow *row = files.items; row < files.items + files.count; row++) {
        const char *name = same_string(row->fields[1], "input-file") ? "sum.in" : "sum.out";
        expect_part(
            row->fields[0],
            read_from(keep_format("Add.\n\n%s %s\n" SAMPLE("1"), trimmed(row->fields[0]), name),
                      &draft),
            keep_format("%s = %s", row->fields[1], name));
    }
    const TableRows judges = table_rows("sites", "judges");
    for (const TableRow *row = judges.items; row < judges.items + judges.count; row++) {
        expect_part(row->fields[0],
                    read_from(keep_format("%s\n\nAdd." SAMPLE("1"), row->fields[0]), &draft),
                    keep_format("submit-to = %s", row->fields[1]));
    }
}

int main(void) {
    check_input_wordings();
    check_checker_phrases();
    check_site_labels();
    return table_status();
}
