/* Shows how a wrong output differs from the answer. */
#include "trial/internal.h"

/* ---- A short unified diff of a wrong answer, made by GNU diff. */

static bool run_diff(const Plan *plan, Workspace *workspace, const CaseResult *result,
                     Text *printed) {
    const char *diff = find_program("diff");
    if (diff == NULL || workspace_write(workspace, SLOT_ANSWER, &result->expected.lines) != NULL ||
        workspace_write(workspace, SLOT_INPUT, &result->got.lines) != NULL) {
        return false;
    }
    const char *argv[] = {diff,
                          result->comparer.rule == RULE_EXACT ? "-a" : "-aZ",
                          result->is_whole ? "-U2" : "-U999",
                          "--label=expected",
                          "--label=output",
                          workspace_file(workspace, SLOT_ANSWER).path,
                          workspace_file(workspace, SLOT_INPUT).path};
    const Run run = {.argv = {argv, COUNT(argv)},
                     .folder = workspace->runner.folder,
                     .input = NO_FILE,
                     .output = workspace_file(workspace, SLOT_SPARE).fd,
                     .limits = helper_limits(plan->jury->problem)};
    Outcome outcome;
    if (runner_run(&workspace->runner, &run, &outcome) != NULL) {
        return false;
    }
    workspace_read(workspace, SLOT_SPARE, SIZE_MAX, printed);
    return outcome.exit_status == 1 && printed->length > 0;
}

static void add_diff(const Plan *plan, Workspace *workspace, CaseResult *result) {
    Text *out = &result->diff;
    Text printed = {0};
    const bool has_diff = run_diff(plan, workspace, result, &printed);
    if (has_diff && result->is_whole) {
        text_add(out, printed.data, printed.length);
    } else if (has_diff) {
        excerpt_hunk(&result->expected, &result->got, &printed, out);
    } else {
        text_put(out, "(no diff from GNU diff; is diffutils installed?)\nexpected:\n");
        text_add(out, result->expected.lines.data, result->expected.lines.length);
        text_end_line(out);
        text_put(out, "output:\n");
        text_add(out, result->got.lines.data, result->got.lines.length);
    }
    text_free(&printed);
}

/* ---- Which of the several tests in one input is wrong. */

static size_t count_lines(Text *text) {
    text_trim_end(text);
    size_t lines = text->length > 0;
    for (size_t i = 0; i < text->length; i++) {
        lines += text->data[i] == '\n';
    }
    text_free(text);
    return lines;
}

/* How many lines the solution prints for the first `count` tests. */
static size_t lines_printed(const Plan *plan, Workspace *workspace, Content *content,
                            size_t count) {
    const Scope *tests = content->spec->tests;
    if (tests->count != NULL) {
        content->values[tests->count->variable->id][0] = (Wide)count;
    }
    content->values[tests->length->id][0] = (Wide)count;
    Text text = {0};
    content_write(content, &text);
    CaseResult result = {0};
    if (workspace_write(workspace, SLOT_GENERATED, &text) == NULL) {
        const Case first =
            problem_case(plan->jury->problem, "", workspace_file(workspace, SLOT_GENERATED).path);
        trial_run(plan, workspace, &first, TRIAL_PLAIN, &result);
    }
    case_result_free(&result);
    workspace_read(workspace, SLOT_OUTPUT, SIZE_MAX, &text);
    return count_lines(&text);
}

/* A test, counted from 1, and its lines in the output. */
typedef struct {
    size_t number;
    size_t lines_before;
    size_t last_line;
} WrongTest;

/* With a line of answer for each test, the wrong line tells. Otherwise it is the first test with
 * which the solution's output reaches that line. */
static WrongTest find_test(const Plan *plan, Workspace *workspace, const Case *test,
                           const CaseResult *result, Content *content) {
    const size_t count = content->counts[content->spec->tests->id];
    /* After a missing or an extra token, one side has moved on to a later line. */
    const size_t line = (size_t)MIN(result->expected.line, result->got.line);
    Text answer = {0};
    read_file(test->answer, &answer);
    if (count_lines(&answer) == count) {
        const size_t number = MIN(line, count);
        return (WrongTest){number, number - 1, number < count ? number : INT64_MAX};
    }
    WrongTest wrong = {count, 0, INT64_MAX};
    for (size_t too_few = 0; wrong.number - too_few > 1;) {
        const size_t middle = (too_few + wrong.number) / 2;
        const size_t lines = lines_printed(plan, workspace, content, middle);
        if (lines >= line) {
            wrong.number = middle;
            wrong.last_line = lines;
        } else {
            too_few = middle;
            wrong.lines_before = lines;
        }
    }
    return wrong;
}

static void show_only(Workspace *workspace, const Spec *spec, const Text *input, size_t number,
                      Text *shown) {
    const size_t start = content_locate(spec, input, (InputPlace){spec->tests, number - 1, NULL});
    const size_t end = content_locate(spec, input, (InputPlace){spec->tests, number, NULL});
    const Text part = {input->data + start, end - start, 0};
    if (workspace_write(workspace, SLOT_GENERATED, &part) == NULL) {
        text_cut(shown, 0);
        excerpt_start(workspace_file(workspace, SLOT_GENERATED).fd, shown);
    }
}

static void name_wrong_test(const Plan *plan, Workspace *workspace, const Case *test,
                            TrialKind kind, CaseResult *result) {
    const char *spec_file = plan->jury->problem->spec;
    if (spec_file == NULL || result->verdict != WA) {
        return;
    }
    Content content = {.spec = spec_program(spec_file).spec};
    Text input = {0};
    InputError input_error = {0};
    if (content.spec != NULL && content.spec->tests != NULL &&
        read_file(test->input, &input) == NULL && clean_text(&input, test->input) == NULL &&
        content_scan(&content, &input, &input_error) &&
        content.counts[content.spec->tests->id] > 1) {
        const WrongTest wrong = find_test(plan, workspace, test, result, &content);
        text_printf(&result->message, "; that is test %zu of %zu", wrong.number,
                    content.counts[content.spec->tests->id]);
        if (kind != TRIAL_FULL) {
            text_put(&result->message, ", which is shown alone (--full shows those before it)");
            show_only(workspace, content.spec, &input, wrong.number, &result->input);
            excerpt_crop(&result->expected, (int64_t)wrong.lines_before + 1,
                         (int64_t)wrong.last_line);
            excerpt_crop(&result->got, (int64_t)wrong.lines_before + 1, (int64_t)wrong.last_line);
        }
    }
    text_free(&input_error.reason);
    text_free(&input);
    content_free(&content);
}

void explain_difference(const Plan *plan, Workspace *workspace, const Case *test, TrialKind kind,
                        CaseResult *result) {
    if (result->expected.first_line == 0) {
        return;
    }
    const Comparer comparer = result->comparer;
    if (comparer.rule == RULE_ANY_ORDER &&
        kind != TRIAL_FULL) { /* the lines around may be anywhere */
        excerpt_crop(&result->expected, result->expected.line, result->expected.line);
        excerpt_crop(&result->got, result->got.line, result->got.line);
    } else if (comparer.rule > RULE_EXACT && !comparer.icpc.space_sensitive) {
        excerpt_hide_accepted(comparer, &result->expected, &result->got);
    }
    if (comparer.rule != RULE_ANY_ORDER) {
        name_wrong_test(plan, workspace, test, kind, result);
    }
    add_diff(plan, workspace, result);
}
