#include "trial/internal.h"

#include <math.h>

static bool asks_for_group(const Program *checker) {
    static const char *const signs[] = {"checker.group", "checker.testset", "--group", "--testset"};
    bool asks = false;
    for (size_t i = 0; i < checker->own_files.count; i++) {
        const char *text = "";
        if (!same_string(path_name(checker->own_files.items[i]), "testlib.h")) {
            read_clean_string(checker->own_files.items[i], &text);
        }
        for (size_t k = 0; k < COUNT(signs); k++) {
            asks |= strstr(text, signs[k]) != NULL;
        }
    }
    return asks;
}

Jury jury_build(const Problem *problem, JuryChoice choice, Workspace *workspace) {
    const Settings *settings = &problem->settings;
    Jury jury = {.problem = problem};
    if (choice == WITH_CHECKER) {
        jury.checker =
            helper_build(problem, settings->checker.program.path, BUILD_PLAIN, workspace);
    }
    jury.asks_for_group = asks_for_group(&jury.checker);
    jury.interactor = helper_build(problem, settings->interactor.path, BUILD_PLAIN, workspace);
    jury.error = helper_build_error(&jury.checker, "checker");
    if (jury.error == NULL) {
        jury.error = helper_build_error(&jury.interactor, "interactor");
    }
    return jury;
}

/* ---- The score that it gives a case. */

static Error read_number(const char *path, double least, double most, double *value) {
    const char *text;
    TRY(read_clean_string(path, &text));
    char *end;
    *value = strtod(text, &end);
    if (end == text || *trimmed(end) != '\0' || !isfinite(*value) || *value < least ||
        *value > most) {
        return keep_format("its %s holds '%.40s', which is no valid score", path_name(path),
                           trimmed(text));
    }
    return NULL;
}

/* After a Kattis validator has accepted, from the files in its folder. */
static Error points_from_files(const CaseRules *rules, const char *folder, Points *points) {
    if (rules->points != POINTS_FILE && rules->points != POINTS_FILE_REQUIRED) {
        return NULL;
    }
    const char *score = path_join(folder, "score.txt");
    const char *share = path_join(folder, "score_multiplier.txt");
    if (path_exists(score)) {
        points->kind = ABSOLUTE_POINTS;
        return path_exists(share) ? "it wrote both score.txt and score_multiplier.txt"
                                  : read_number(score, -HUGE_VAL, HUGE_VAL, &points->value);
    }
    if (rules->points == POINTS_FILE_REQUIRED) {
        return "it wrote no score.txt, which this problem's scoring needs";
    }
    points->kind = path_exists(share) ? SHARE_OF_POINTS : NO_POINTS;
    return path_exists(share) ? read_number(share, 0, 1, &points->value) : NULL;
}

/* From the words of a testlib checker. False when it gave no points; else fills the verdict too. */
static bool points_from_testlib(const CaseRules *rules, const Outcome *outcome, CaseResult *result,
                                Verdict *verdict) {
    if (rules->points != POINTS_TESTLIB || !outcome_is_in_bounds(outcome) || outcome->signal != 0) {
        return false;
    }
    const TestlibScore score = testlib_score(outcome);
    if (score.kind == TESTLIB_NO_SCORE || !isfinite(score.value) || score.value < 0) {
        return false;
    }
    const double most = rules->full_points;
    const bool full = score.value > 0 && score.value >= most * (1 - 1e-9);
    result->points = (Points){SHARE_OF_POINTS, score.value < most ? score.value / most : full};
    *verdict = score.kind == TESTLIB_POINTS && full ? AC : WA;
    if (score.value > most * (1 + 1e-9)) {
        text_printf(&result->message, "taken as all of the test's %.10g points; ", most);
    }
    return true;
}

/* ---- Its verdict, and its words. */

enum { HEAD = 200, TAIL = 400 };

/* A long message is often a log with the reason last, so its middle is what goes. */
static void add_words(Text *words, const char *bytes, size_t length) {
    text_trim_end(words);
    if (words->length > 0 && length > 0) {
        text_put(words, "; ");
    }
    if (length <= HEAD + TAIL) {
        text_add(words, bytes, length);
    } else {
        text_add(words, bytes, HEAD);
        text_put(words, " ... ");
        text_add(words, bytes + length - TAIL, TAIL);
    }
}

static void add_file_words(Text *words, int fd) {
    char bytes[HEAD + 1 + TAIL];
    const int64_t got = fd < 0 ? 0 : read_at(fd, bytes, sizeof bytes, 0);
    if (got == sizeof bytes) {
        read_at(fd, bytes + HEAD + 1, TAIL, file_size(fd) - TAIL);
    }
    add_words(words, bytes, (size_t)MAX(got, 0));
}

/* A run of a checker or an interactor that has ended. */
typedef struct {
    Convention convention;
    const char *role;
    const CaseRules *rules; /* NULL if it is not the one to give points */
    const Outcome *outcome;
    Limits limits;
    const char *folder;
    int printed; /* its standard output, or NO_FILE */
} CheckerRun;

static Verdict read_verdict(const CheckerRun *run, CaseResult *result) {
    Text *message = &result->message;
    Verdict verdict;
    if (run->rules != NULL && run->convention == TESTLIB &&
        points_from_testlib(run->rules, run->outcome, result, &verdict)) {
        return verdict;
    }
    verdict = jury_verdict(run->convention, run->role, run->outcome, &run->limits, message);
    if (verdict != AC || run->rules == NULL) {
        return verdict;
    }
    Error error = points_from_files(run->rules, run->folder, &result->points);
    if (error != NULL) {
        text_printf(message, "the %s failed: %s", run->role, error);
    }
    return error != NULL ? JE : AC;
}

/* The last line that is not indented, where a traceback names its error. */
static void add_last_error_line(Text *words, const Outcome *outcome) {
    const Strings lines = split_lines(keep_bytes(outcome->errors, outcome->errors_length));
    for (size_t i = lines.count; i-- > 0;) {
        if (*lines.items[i] != '\0' && !isspace((unsigned char)*lines.items[i])) {
            add_words(words, lines.items[i], strlen(lines.items[i]));
            return;
        }
    }
}

static Verdict read_verdict_and_words(const CheckerRun *run, CaseResult *result) {
    Text *message = &result->message;
    static const char *const notes[] = {"judgemessage.txt", "teammessage.txt", "judgeerror.txt"};
    const Verdict verdict = read_verdict(run, result);
    Text words = {0};
    for (size_t i = 0; i < COUNT(notes) && run->convention == KATTIS; i++) {
        char path[PATH_MAX];
        snprintf(path, sizeof path, "%s%s", run->folder, notes[i]);
        const int fd = open_regular(path);
        add_file_words(&words, fd);
        if (fd >= 0) {
            close(fd);
        }
    }
    if (verdict == JE && died_of_uncaught_error(run->outcome)) {
        text_add(&result->fault, run->outcome->errors, run->outcome->errors_length);
        add_last_error_line(&words, run->outcome);
    } else {
        add_words(&words, run->outcome->errors, run->outcome->errors_length);
    }
    add_file_words(&words, run->printed);
    text_trim_end(&words);
    if (words.length > 0) {
        text_printf(message, "%s%s: ", verdict == JE ? "; " : "", run->role);
        text_add(message, words.data, words.length);
    } else if (verdict == WA || verdict == PE) {
        text_printf(message, "the %s rejected it without a message", run->role);
    }
    text_put(message, verdict != AC ? refusal_note(run->outcome) : "");
    text_free(&words);
    return verdict;
}

/* ---- Running it. */

/* The jury gets cleaned copies, as on a real judge. */
static Error stage_jury_files(Workspace *workspace, const Case *test) {
    TRY(workspace_stage_jury(workspace));
    TRY(copy_clean_file(test->input, workspace_file(workspace, SLOT_INPUT).fd));
    if (test->answer == NULL) {
        return workspace_write(workspace, SLOT_ANSWER, &(Text){0});
    }
    return copy_clean_file(test->answer, workspace_file(workspace, SLOT_ANSWER).fd);
}

/* Free the `items` of the run's `argv` and `readable`. */
static Run jury_run(const Jury *jury, Workspace *workspace, const Case *test,
                    const Program *program, Convention convention, Strings more) {
    const char *input = workspace_file(workspace, SLOT_INPUT).path;
    const char *answer = workspace_file(workspace, SLOT_ANSWER).path;
    const char *output = workspace_file(workspace, SLOT_RESULT).path;
    Run run = {.folder = workspace->jury_folder,
               .input = NO_FILE,
               .output = NO_FILE,
               .limits = helper_limits(jury->problem),
               .access = program->access};
    run.access.role = ROLE_JURY;
    run.access.result = output;
    run.access.readable =
        arguments_join(program->access.readable, (Strings){(const char *[]){input, answer}, 2});
    const char *paths[][3] = {[TESTLIB] = {input, output, answer},
                              [KATTIS] = {input, answer, workspace->jury_folder},
                              [CPH] = {input, output}};
    const Strings start =
        arguments_join(program->argv, (Strings){paths[convention], convention == CPH ? 2 : 3});
    run.argv = arguments_join(start, convention == KATTIS ? test->rules->checker_args : more);
    free(start.items);
    return run;
}

Verdict jury_check(const Jury *jury, Workspace *workspace, const Case *test, CaseResult *result) {
    const Convention convention = jury->problem->settings.checker.program.convention;
    Run run = jury_run(jury, workspace, test, &jury->checker, convention,
                       jury->asks_for_group ? test->rules->testlib_args : (Strings){0});
    run.input = convention == KATTIS ? workspace_file(workspace, SLOT_RESULT).fd : NO_FILE;
    run.output = workspace_file(workspace, SLOT_SPARE).fd;
    Outcome outcome;
    Error error = stage_jury_files(workspace, test);
    if (error == NULL) {
        error = workspace_copy(workspace, workspace_file(workspace, SLOT_OUTPUT).fd, SLOT_RESULT);
    }
    if (error == NULL) {
        error = runner_run(&workspace->runner, &run, &outcome);
    }
    if (error == NULL && outcome.signal != 0 && !outcome.stopped) {
        runner_find_refusal(&workspace->runner, &run, &outcome);
    }
    free(run.argv.items);
    free(run.access.readable.items);
    if (error != NULL) {
        text_put(&result->message, error);
        return JE;
    }
    const CheckerRun ended = {convention, "checker",  test->rules, &outcome,
                              run.limits, run.folder, run.output};
    return read_verdict_and_words(&ended, result);
}

Verdict jury_check_alone(const Jury *jury, Workspace *workspace, const Case *test,
                         CaseResult *result) {
    Case alone = *test;
    alone.answer = workspace_file(workspace, SLOT_OUTPUT).path;
    return jury_check(jury, workspace, &alone, result);
}

Error jury_interact(const Jury *jury, Workspace *workspace, const Case *test, const Run *solution,
                    Dialogue *dialogue) {
    const Convention convention = jury->problem->settings.interactor.convention;
    TRY(stage_jury_files(workspace, test));
    TRY(workspace_write(workspace, SLOT_RESULT, &(Text){0}));
    Run run = jury_run(jury, workspace, test, &jury->interactor, convention, (Strings){0});
    /* The interactor also waits while the solution does, so it gets both their idle times. */
    run.limits.idle_us += solution->limits.idle_us;
    Error error = runner_run_interactive(&workspace->runner, solution, &run,
                                         accepting_status(convention), dialogue);
    free(run.argv.items);
    free(run.access.readable.items);
    TRY(error);
    return workspace_copy(workspace, workspace_file(workspace, SLOT_RESULT).fd, SLOT_OUTPUT);
}

Verdict jury_interactor_verdict(const Jury *jury, const Workspace *workspace, const Case *test,
                                const Outcome *outcome, CaseResult *result) {
    const Convention convention = jury->problem->settings.interactor.convention;
    /* With testlib, points are the checker's to give. */
    const CheckerRun ended = {convention,
                              "interactor",
                              convention == KATTIS ? test->rules : NULL,
                              outcome,
                              helper_limits(jury->problem),
                              workspace->jury_folder,
                              NO_FILE};
    return read_verdict_and_words(&ended, result);
}

/* ---- A grader program, which decides a group's grade from those of its members. */

typedef struct {
    const Problem *problem;
    Workspace *workspace;
    Program program; /* built when it is first needed */
} CustomGrader;

static const char *grader_word(Verdict verdict) {
    return verdict == RE ? "RTE" : verdict_name(verdict == PE ? WA : verdict);
}

static Error read_grade(const char *printed, const char *path, Grade *grade) {
    const Strings words = split_words(replaced(printed, "\n", " "));
    for (Verdict verdict = AC; verdict <= RE && words.count == 2; verdict++) {
        char *end;
        *grade = (Grade){.verdict = verdict, .score = strtod(words.items[1], &end)};
        if (same_string(words.items[0], grader_word(verdict)) && *end == '\0' &&
            isfinite(grade->score)) {
            return NULL;
        }
    }
    return keep_format("the grader %s printed '%.60s', not a verdict and a score such as 'AC 30'",
                       path, trimmed(printed));
}

static Error run_grader(void *context, const Group *group, const Grade *members, size_t count,
                        Grade *grade) {
    CustomGrader *grader = context;
    const Problem *problem = grader->problem;
    Workspace *workspace = grader->workspace;
    if (grader->program.path == NULL) {
        grader->program = helper_build(problem, problem->data.grader, BUILD_PLAIN, workspace);
    }
    TRY(helper_build_error(&grader->program, "grader"));
    Text text = {0};
    for (size_t i = 0; i < count; i++) {
        text_printf(&text, "%s %.15g\n", grader_word(members[i].verdict), members[i].score);
    }
    Error error = workspace_write(workspace, SLOT_GENERATED, &text);
    text_free(&text);
    TRY(error);
    TRY(helper_run(problem, workspace,
                   (HelperCall){.program = &grader->program,
                                .role = "grader",
                                .arguments = group->grader_args,
                                .input = workspace_file(workspace, SLOT_GENERATED).path,
                                .output = SLOT_EXPECTED}));
    workspace_read(workspace, SLOT_EXPECTED, CAPTURE_SIZE, &text);
    return read_grade(text_keep(&text), grader->program.path, grade);
}

Error jury_grade(const Problem *problem, Workspace *workspace, Scorecard *card) {
    CustomGrader grader = {.problem = problem, .workspace = workspace};
    return scorecard_grade(card, (Grader){&grader, run_grader});
}
