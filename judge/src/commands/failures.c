/* The inputs on which stress and scale have seen a source fail, kept so that export can run them
 * again. A source has a folder of them in the state folder, and each is a folder with the files
 * `input`, `note`, and perhaps `answer` and `output`. */
#include "commands/commands.h"

enum { MOST_FAILURES = 8 };

/* The lines of a note. A hash is that of a file's content, or 0 for none. */
enum {
    LINE_COMMAND,
    LINE_BUILD,
    LINE_SOURCE_HASH,
    LINE_CASE_HASH, /* of the problem's first input */
    LINE_BRUTE_HASH,
    LINE_BRUTE, /* the path of what wrote the answer, or else of the checker */
    LINE_COUNT
};

static const char *failures_folder(const char *source) {
    const Hash key = hash_string(HASH_START, path_real(source));
    return state_folder() != NULL ? keep_format("%s/%016" PRIx64 ".failures", state_folder(), key)
                                  : NULL;
}

static const char *content_word(const char *path) {
    return keep_format("%016" PRIx64, path != NULL ? hash_content(path) : 0);
}

static Error write_failure(const Options *options, const Problem *problem, Failure failure,
                           const char *folder) {
    const char *judge =
        failure.answer != NULL ? problem->brute : problem->settings.checker.program.path;
    const char *brute = judge != NULL ? path_absolute(judge) : NULL;
    const char *lines[LINE_COUNT] = {
        [LINE_COMMAND] = options->command->name,
        [LINE_BUILD] = failure.needs_sanitizers ? "debug" : "plain",
        [LINE_SOURCE_HASH] = content_word(problem->solution.path),
        [LINE_CASE_HASH] =
            content_word(problem->cases.count > 0 ? problem->cases.items[0].input : NULL),
        [LINE_BRUTE_HASH] = content_word(brute),
        [LINE_BRUTE] = brute != NULL ? brute : "-"};
    const char *note = joined((Strings){lines, LINE_COUNT}, "\n");
    TRY(write_file(path_join(folder, "note"), note, strlen(note)));
    if (failure.answer != NULL) {
        TRY(write_file(path_join(folder, "answer"), failure.answer->data, failure.answer->length));
    }
    if (failure.output != NULL) {
        TRY(write_file(path_join(folder, "output"), failure.output->data, failure.output->length));
    }
    return write_file(path_join(folder, "input"), failure.input->data, failure.input->length);
}

/* Its name is the time and the input's hash, so the oldest is listed first. */
static Error store_failure(const Options *options, const Problem *problem, Failure failure) {
    const char *folder = failures_folder(problem->solution.path);
    if (folder == NULL) {
        return "there is no home folder";
    }
    const char *draft;
    TRY(make_draft_folder(folder, ".judge-", &draft));
    TRY(write_failure(options, problem, failure, draft));
    Strings older;
    TRY(list_folder(folder, &older));
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    const char *digest = content_word(path_join(draft, "input"));
    TRY(move_to_new(draft, keep_format("%s/%" PRId64 "-%s", folder, timespec_ns(now), digest)));
    for (size_t i = older.count, kept = 1; i-- > 0;) {
        if (ends_with(older.items[i], digest) || ++kept > MOST_FAILURES) {
            remove_tree(path_join(folder, older.items[i]));
        }
    }
    return NULL;
}

void note_failure(const Options *options, const Problem *problem, Failure failure) {
    Error error = store_failure(options, problem, failure);
    if (error != NULL) {
        notice("warning: export will not know of this failure: %s", error);
    }
}

/* ---- Running one again. */

/* A file such as a.cpp may have been written anew, for another problem with other cases. */
static bool is_same_problem(const Problem *problem, const char *case_hash) {
    bool same = same_string(case_hash, content_word(NULL));
    for (size_t i = 0; i < problem->cases.count && !same; i++) {
        same = same_string(case_hash, content_word(problem->cases.items[i].input));
    }
    return same;
}

/* The fault may have been the generator's, with a rule put right since. */
static bool is_refused(const Problem *problem, Workspace *workspace, const char *input) {
    const Program validator =
        helper_build(problem, problem->validator.path, BUILD_PLAIN, workspace);
    const char *refusal = NULL;
    if (validator.path != NULL && validator.verdict == AC) {
        helper_validate(problem, workspace, &validator, problem->validator_args, input, &refusal);
    }
    return refusal != NULL;
}

/* Or it may have been the brute force's. One that no longer answers leaves the old answer. */
static void answer_again(const Problem *problem, Workspace *workspace, const char *brute,
                         Case *test) {
    const Program program = brute_build(problem, brute, BUILD_PLAIN, workspace);
    const HelperCall call = {&program, "brute force", .input = test->input, .output = SLOT_EXPECTED,
                             .plain = true};
    if (program.verdict == AC && helper_run(problem, workspace, call) == NULL) {
        test->answer = workspace_file(workspace, SLOT_EXPECTED).path;
    }
}

static void run_failure(const Plan *plan, Workspace *workspace, const Case *test,
                        bool with_sanitizers, CaseResult *result) {
    const Cases cases = plan->jury->problem->cases;
    trial_run(plan, workspace, test, TRIAL_PLAIN, result);
    if (result->verdict != AC && result->verdict != NC) {
        return;
    }
    if (site_rules_apply(plan)) {
        site_run(plan, workspace, cases.count > 0 ? cases.items : test, test, 1, TRIAL_PLAIN,
                 result);
    }
    if (!with_sanitizers || verdict_is_failure(result->verdict) ||
        !can_debug(plan->solution.language)) {
        return;
    }
    bool too_slow;
    const Cause cause = trial_check_pass(plan, workspace, test, &too_slow);
    if (*cause.line != '\0') {
        result->verdict = RE;
        text_cut(&result->message, 0);
        text_printf(&result->message,
                    "undefined behaviour, which a build with sanitizers shows\n%s",
                    trimmed(cause.line));
    }
}

/* stress can reject an output that a trial leaves unchecked. */
static bool repeats_wrong_output(Workspace *workspace, const char *folder) {
    enum { MOST_COMPARED = 65536 };
    Text wrong = {0};
    Text output = {0};
    workspace_read(workspace, SLOT_OUTPUT, MOST_COMPARED, &output);
    const bool repeats = read_file(path_join(folder, "output"), &wrong) == NULL &&
                         output.length < MOST_COMPARED &&
                         same_string(text_string(&wrong), text_string(&output));
    text_free(&wrong);
    text_free(&output);
    return repeats;
}

static Error check_failure(Workspace *workspace, const Plan *plan, const char *folder,
                           Verdict *verdict) {
    const Problem *problem = plan->jury->problem;
    const char *text = "";
    read_clean_string(path_join(folder, "note"), &text);
    const Strings note = split_lines(text);
    Case test = problem_case(problem, "stress", path_join(folder, "input"));
    if (note.count != LINE_COUNT || !path_is_file(test.input)) {
        return NULL;
    }
    const bool is_edited =
        !same_string(note.items[LINE_SOURCE_HASH], content_word(plan->solution.path));
    if ((is_edited && !is_same_problem(problem, note.items[LINE_CASE_HASH])) ||
        is_refused(problem, workspace, test.input)) {
        return NULL;
    }
    const bool has_same_judge =
        same_string(note.items[LINE_BRUTE_HASH], content_word(note.items[LINE_BRUTE]));
    if (path_is_file(path_join(folder, "answer"))) {
        test.answer = path_join(folder, "answer");
        if (!has_same_judge) {
            answer_again(problem, workspace, note.items[LINE_BRUTE], &test);
        }
    }
    CaseResult result = {0};
    run_failure(plan, workspace, &test, same_string(note.items[LINE_BUILD], "debug"), &result);
    if (result.verdict == NC && has_same_judge && repeats_wrong_output(workspace, folder)) {
        result.verdict = WA;
        text_cut(&result.message, 0);
        text_put(&result.message, "it prints the same wrong output");
    }
    Error error = NULL;
    if (result.verdict != AC && result.verdict != NC) {
        *verdict = result.verdict;
        error = keep_format("%s gets %s on an input that %s found: %s\nThe input is %s; if it is "
                            "no fair test, delete it.",
                            plan->solution.path, verdict_name(result.verdict),
                            note.items[LINE_COMMAND], text_string(&result.message), test.input);
    }
    case_result_free(&result);
    return error;
}

Error known_failure(Pool *pool, const Plan *plan, Verdict *verdict) {
    const char *folder = plan->solution.verdict == AC ? failures_folder(plan->solution.path) : NULL;
    Strings names = {0};
    if (folder != NULL) {
        list_folder(folder, &names);
    }
    for (size_t i = names.count; i-- > 0;) {
        TRY(check_failure(pool->workspaces, plan, path_join(folder, names.items[i]), verdict));
    }
    return NULL;
}
