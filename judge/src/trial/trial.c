/* Runs one program on one case, and gives the verdict. */
#include "trial/internal.h"

#include <signal.h>

typedef struct {
    const Plan *plan;
    Workspace *workspace;
    const Case *test;
    CaseResult *result;
    TrialKind kind;
    const Settings *settings;
    Limits limits;
    RunWay way;
    Call call;         /* of a function solution */
    Dialogue dialogue; /* without an interactor, only its `solution` is used */
} Trial;

static bool is_interactive(const Trial *trial) {
    return trial->plan->jury->interactor.path != NULL;
}

/* ---- Running the solution. */

/* Then a copy of standard error would come out of step with the output. */
static bool streams_are_joined(void) {
    struct stat output;
    struct stat errors;
    return fstat(STDOUT_FILENO, &output) == 0 && fstat(STDERR_FILENO, &errors) == 0 &&
           output.st_dev == errors.st_dev && output.st_ino == errors.st_ino;
}

static Error attach_to_terminal(const Trial *trial, Run *run) {
    const bool debug = plan_is_debug(trial->plan);
    run->output = STDOUT_FILENO;
    if (trial->plan->solution.entries != NULL) { /* its driver's line is not for people */
        TRY(workspace_write(trial->workspace, SLOT_OUTPUT, &(Text){0}));
        run->output = workspace_file(trial->workspace, SLOT_OUTPUT).fd;
    }
    run->errors = debug ? 0 : STDERR_FILENO; /* a sanitizer's report is tidied first */
    run->errors_direct = !debug && streams_are_joined();
    if (trial->test->input != NULL) {
        return NULL;
    }
    run->input = STDIN_FILENO;
    /* A program that opens input.txt then reads the same stream. */
    const char *link = path_join(trial->workspace->folder, trial->workspace->input_name);
    return unlink(link) == 0 && symlink("/dev/stdin", link) == 0 ? NULL
                                                                 : system_error("create", link);
}

static Error run_solution(Trial *trial, Start start) {
    const Plan *plan = trial->plan;
    Workspace *workspace = trial->workspace;
    const bool interactive = is_interactive(trial);
    const char *input_file = trial->settings->input_file;
    TRY(stage_input(&plan->solution, workspace, interactive ? &(Case){0} : trial->test,
                    plan_input_name(plan), &trial->call));
    const bool reads_stream = !interactive && (input_file == NULL || plan_uses_streams(plan));
    Run run = {.argv = trial->way == WAY_LOW_MEMORY ? plan->solution.low_memory_argv
                                                    : plan_command(plan, plan->solution.argv),
               .folder = workspace->folder,
               .input = reads_stream ? workspace->input : NO_FILE,
               .output = NO_FILE,
               .limits = trial->limits,
               .start = start,
               .server = plan->solution.server,
               .access = plan->solution.access};
    if (trial->kind == TRIAL_FULL) {
        TRY(workspace_write(workspace, SLOT_ERRORS, &(Text){0}));
        run.errors = workspace_file(workspace, SLOT_ERRORS).fd;
    }
    if (interactive) {
        text_free(&trial->dialogue.transcript);
        run.output =
            trial->kind == TRIAL_FULL ? workspace_file(workspace, SLOT_DIALOGUE).fd : NO_FILE;
        return jury_interact(plan->jury, workspace, trial->test, &run, &trial->dialogue);
    }
    if (start == START_ON_USER_STREAMS) {
        TRY(attach_to_terminal(trial, &run));
    } else {
        run.output = workspace_file(workspace, SLOT_OUTPUT).fd;
    }
    return runner_run(&workspace->runner, &run, &trial->dialogue.solution);
}

static StackFate fate_of_stack(const Outcome *outcome) {
    if (outcome->stack_full || outcome_overflowed_stack(outcome)) {
        return STACK_OVERFLOWED;
    }
    const bool crashed = outcome->signal == SIGSEGV &&
                         (outcome->over == OVER_NOTHING || outcome->over == OVER_MEMORY);
    return crashed ? STACK_IN_DOUBT : STACK_HELD;
}

static Verdict judge_outcome(const Trial *trial, Text *message) {
    const Program *program = &trial->plan->solution;
    const Verdict verdict = outcome_verdict(
        &trial->dialogue.solution, &trial->limits,
        program->language != NULL ? &program->language->crash_patterns : NULL, message);
    if (verdict == TLE && program->interpreter != NULL) {
        text_printf(message, ", under %s", program->interpreter);
    }
    const bool may_be_stack = fate_of_stack(&trial->dialogue.solution) == STACK_IN_DOUBT;
    if (may_be_stack && trial->test->input == NULL && trial->limits.stack_bytes > 0) {
        /* Typed input cannot be run again, which would tell. */
        text_printf(message, "; or it overflows the stack, which has %s on %s",
                    exact_size(trial->limits.stack_bytes).text, trial->limits.site);
    }
    return verdict;
}

static Start start_of(const Trial *trial) {
    static const Start starts[] = {
        [WAY_TRACED] = START_TRACED, [WAY_WATCHED] = START_WATCHED, [WAY_WARNED] = START_WARNED};
    if (starts[trial->way] != START_PLAIN) {
        return starts[trial->way];
    }
    if (trial->kind != TRIAL_QUICK) {
        return trial->kind == TRIAL_TERMINAL ? START_ON_USER_STREAMS : START_PLAIN;
    }
    const Start start = trial->plan->solution.quick_start;
    return start == START_SERVED && is_interactive(trial) ? START_PLAIN : start;
}

/* ---- Its verdict. */

/* Whether the file may have been saved in a way that the comparers do not see through. */
static bool looks_unclean(int fd) {
    char start[4096];
    const size_t length = (size_t)MAX(read_at(fd, start, sizeof start, 0), 0);
    return has_utf16_mark(start, length) || memchr(start, '\r', length) != NULL;
}

/* Most answers are clean, so one is copied and cleaned only once it has failed to match. */
static Verdict compare_with_answer(Trial *trial, int output) {
    CaseResult *result = trial->result;
    Text *message = &result->message;
    const char *path = trial->test->answer;
    Comparer comparer = trial->test->rules->comparer;
    if (trial->plan->solution.entries != NULL) {
        comparer = function_comparer(comparer, trial->settings, &trial->call);
    }
    result->comparer = comparer;
    const int original = open_regular(path);
    if (original < 0) {
        text_put(message, system_error("read", path));
        return JE;
    }
    int answer = original;
    Mismatch mismatch;
    Verdict verdict = compare_files(comparer, answer, output, &mismatch, message);
    if (verdict == PE || (verdict != AC && looks_unclean(original))) {
        answer = workspace_file(trial->workspace, SLOT_ANSWER).fd;
        Error error = copy_clean_file(path, answer);
        text_cut(message, 0);
        if (error != NULL) {
            text_put(message, error);
            verdict = JE;
        } else {
            verdict = compare_files(comparer, answer, output, &mismatch, message);
        }
    }
    if (verdict == WA || verdict == PE || verdict == NC) {
        excerpt_both(answer, output, mismatch, comparer.rule == RULE_EXACT, &result->expected,
                     &result->got);
    }
    if (trial->kind == TRIAL_FULL && result->expected.first_line > 0) {
        result->expected.first_line = result->got.first_line = 1;
        read_whole(answer, &result->expected.lines);
        read_whole(output, &result->got.lines);
    }
    if (strlen(text_string(&result->expected.lines)) < result->expected.lines.length) {
        text_printf(message, " (%s has NUL bytes: is it saved as UTF-8 text?)", path);
        verdict = JE;
    }
    close(original);
    return verdict;
}

static Verdict check_output(Trial *trial) {
    if (trial->plan->jury->checker.path != NULL) {
        return jury_check(trial->plan->jury, trial->workspace, trial->test, trial->result);
    }
    return compare_with_answer(trial, workspace_file(trial->workspace, SLOT_OUTPUT).fd);
}

static Verdict judge_output(Trial *trial) {
    const Plan *plan = trial->plan;
    if (trial->test->answer != NULL ||
        (plan->jury->checker.path != NULL && settings_judge_unanswered(trial->settings))) {
        return check_output(trial);
    }
    /* A program that used other files than the problem's has printed no answer worth keeping. */
    if (plan->kind == AS_ANSWER_WRITER &&
        named_files_hint(&plan->solution, trial->settings, trial->workspace, SLOT_OUTPUT) != NULL) {
        text_put(&trial->result->message, "it gives no answer");
        return WA;
    }
    text_put(&trial->result->message, "not checked: there is no answer file");
    trial->result->unanswered = true;
    return NC;
}

static Verdict judge_batch(Trial *trial) {
    const Plan *plan = trial->plan;
    Text *message = &trial->result->message;
    Outcome *outcome = &trial->dialogue.solution;
    const char *named = trial->settings->output_file;
    const int output = workspace_file(trial->workspace, SLOT_OUTPUT).fd;
    bool missing = false;
    const bool may_use_file = named != NULL || site_lists(plan_site(plan), "files", "output.txt");
    if (may_use_file && (!plan_uses_streams(plan) || file_size(output) == 0)) {
        Error error = workspace_adopt_output(trial->workspace, SLOT_OUTPUT, named, &missing);
        if (error != NULL) {
            text_put(message, error);
            return JE;
        }
    }
    if (file_size(output) > trial->limits.output_bytes) {
        outcome->over = OVER_OUTPUT;
    }
    Verdict verdict = judge_outcome(trial, message);
    if (verdict == AC) {
        verdict = judge_output(trial);
    }
    if (missing && verdict == WA) {
        text_printf(message, " (the answer belongs in the file %s, which it did not write)", named);
    } else if (verdict_is_failure(verdict)) {
        const char *hint =
            named_files_hint(&plan->solution, trial->settings, trial->workspace, SLOT_OUTPUT);
        if (hint != NULL) {
            text_printf(message, " (%s)", hint);
        }
    }
    return verdict;
}

static Verdict judge_function(Trial *trial) {
    const Program *program = &trial->plan->solution;
    Text *message = &trial->result->message;
    const char *answer = NULL;
    Verdict verdict = judge_outcome(trial, message);
    if (verdict == AC) {
        verdict = function_show(program, &trial->call, trial->workspace, SLOT_OUTPUT, message);
    } else {
        workspace_write(trial->workspace, SLOT_OUTPUT, &(Text){0});
    }
    if (verdict == AC && trial->kind == TRIAL_TERMINAL) {
        Text output = {0};
        workspace_read(trial->workspace, SLOT_OUTPUT, SIZE_MAX, &output);
        print_text(&output);
        return AC;
    }
    if (verdict == AC) {
        verdict = judge_output(trial);
        answer = trial->plan->jury->checker.path == NULL ? trial->test->answer : NULL;
    }
    return trial->result->unanswered ? verdict
                                     : function_verdict(program, &trial->call, verdict, answer,
                                                        &trial->dialogue.solution, message);
}

/* What it printed has been seen already. What it wrote to its output file is printed now. */
static Verdict judge_on_terminal(const Trial *trial) {
    const char *named = trial->settings->output_file;
    const Site *site = plan_site(trial->plan);
    const bool counts = named != NULL || site_lists(site, "files", "output.txt");
    const int written =
        workspace_open_written(trial->workspace, named != NULL ? named : "output.txt");
    if (written >= 0 && !counts) {
        notice("it wrote output.txt, which follows, but %s reads only standard output",
               site->title);
    }
    if (written >= 0) {
        Text text = {0};
        read_stream(written, SIZE_MAX, &text);
        print_text(&text);
        close(written);
    }
    const char *stray = named == NULL ? workspace_stray_file(trial->workspace, NULL) : NULL;
    if (stray != NULL) {
        notice("it wrote %s; if the problem names its files, set input-file and output-file",
               stray);
    }
    return judge_outcome(trial, &trial->result->message);
}

/* A testlib interactor may leave the decision to a checker, by writing a result and accepting. */
static bool result_needs_checker(const Trial *trial) {
    const int result = workspace_file(trial->workspace, SLOT_OUTPUT).fd;
    const int answer = workspace_file(trial->workspace, SLOT_ANSWER).fd;
    Mismatch mismatch;
    Text ignored = {0};
    const bool needs =
        file_size(result) > 0 && file_size(answer) > 0 &&
        compare_files((Comparer){.rule = RULE_TOKENS}, answer, result, &mismatch, &ignored) != AC;
    text_free(&ignored);
    return needs;
}

/* The order is that of the Kattis tools: the interactor's failure, its early rejection, the
 * solution's own end, and last the interactor's verdict. */
static Verdict judge_dialogue(Trial *trial) {
    const Plan *plan = trial->plan;
    const Dialogue *dialogue = &trial->dialogue;
    Text *message = &trial->result->message;
    const bool interactor_stopped =
        dialogue->interactor.stopped && dialogue->interactor.over == OVER_NOTHING;
    CaseResult said = {0}; /* by the interactor */
    Verdict decided = AC;
    if (!interactor_stopped) {
        decided = jury_interactor_verdict(plan->jury, trial->workspace, trial->test,
                                          &dialogue->interactor, &said);
        trial->result->points = said.points;
    }
    const bool solution_stopped =
        dialogue->solution.stopped && dialogue->solution.over == OVER_NOTHING;
    /* A script often dies of the end of its input when the solution has crashed. */
    const bool died = trial->settings->interactor.convention == TESTLIB &&
                      died_of_uncaught_error(&dialogue->interactor);
    const bool final = (decided == JE && !died) ||
                       (decided != AC && (dialogue->interactor_first || solution_stopped));
    Verdict verdict = AC;
    if (!final) {
        verdict = judge_outcome(trial, message);
    }
    if (verdict == AC) {
        verdict = decided;
        const Settings *settings = trial->settings;
        const bool has_result = verdict == AC && settings->interactor.convention == TESTLIB;
        if (has_result && settings->checker.chosen &&
            (trial->test->answer != NULL || plan->jury->checker.path != NULL)) {
            verdict = check_output(trial);
        } else if (has_result && result_needs_checker(trial)) {
            text_put(message, "not checked: the interactor's result differs from the answer file, "
                              "and needs a checker; set `checker`");
            verdict = NC;
        } else {
            text_add(message, said.message.data, said.message.length);
            text_add(&trial->result->fault, said.fault.data, said.fault.length);
        }
    } else if (dialogue->solution.over == OVER_IDLE && interactor_stopped) {
        text_put(message, "; both sides were waiting: did it flush its output (fflush(stdout), "
                          "cout << endl, flush=True)?");
    }
    case_result_free(&said);
    return verdict;
}

static void gather_details(Trial *trial) {
    const bool full = trial->kind == TRIAL_FULL;
    CaseResult *result = trial->result;
    Workspace *workspace = trial->workspace;
    const Dialogue *dialogue = &trial->dialogue;
    void (*take)(int, Text *) = full ? read_whole : excerpt_start;
    const bool interactive = is_interactive(trial);
    text_add(&result->errors, dialogue->solution.errors, dialogue->solution.errors_length);
    text_add(&result->dialogue, dialogue->transcript.data, dialogue->transcript.length);
    result->exchanges = interactive ? dialogue->exchanges : 0;
    if (full) {
        read_whole(workspace_file(workspace, SLOT_ERRORS).fd, &result->errors);
    }
    if (full && interactive) {
        read_whole(workspace_file(workspace, SLOT_DIALOGUE).fd, &result->dialogue);
    }
    if (result->verdict == AC) {
        return;
    }
    if (!interactive && (trial->result->expected.first_line == 0 || full)) {
        take(workspace_file(workspace, SLOT_OUTPUT).fd, &result->output);
    }
    if (interactive) {
        take(workspace_file(workspace, SLOT_INPUT).fd, &result->input);
    } else if (workspace_stage(workspace, trial->test->input, plan_input_name(trial->plan)) ==
               NULL) {
        take(workspace->input, &result->input); /* a new copy, as it may have changed its own */
    }
}

static void start_trial(Trial *trial, const Plan *plan, Workspace *workspace, const Case *test,
                        TrialKind kind, CaseResult *result) {
    /* Its two buffers for standard error are large, and need no clearing. */
    memset(trial, 0, offsetof(Trial, dialogue.solution.errors));
    trial->plan = plan;
    trial->workspace = workspace;
    trial->test = test;
    trial->result = result;
    trial->kind = kind;
    trial->settings = &plan->jury->problem->settings;
    trial->limits = plan_limits(plan);
    trial->dialogue.transcript = (Text){0};
    if (kind == TRIAL_TERMINAL) {
        trial->limits.output_bytes = INT64_MAX - 1;
    }
    result->name = test->name;
    result->is_whole = kind == TRIAL_FULL;
}

/* `error` is that of its run. */
static void finish_trial(Trial *trial, Error error) {
    CaseResult *result = trial->result;
    const Outcome *outcome = &trial->dialogue.solution;
    const bool on_terminal = trial->kind == TRIAL_TERMINAL;
    if (error == NULL) {
        if (trial->plan->solution.entries != NULL) {
            result->verdict = judge_function(trial);
        } else if (on_terminal) {
            result->verdict = judge_on_terminal(trial);
        } else if (is_interactive(trial)) {
            result->verdict = judge_dialogue(trial);
        } else {
            result->verdict = judge_batch(trial);
        }
        result->preloaded = outcome->preloaded;
        result->stack = fate_of_stack(outcome);
        if (verdict_is_failure(result->verdict) && outcome->refused[0] != '\0') {
            result->refusal = refusal_note(outcome);
            text_put(&result->message, result->refusal);
        }
        result->cpu_us = outcome->cpu_us;
        result->wall_us = outcome->wall_us;
        result->memory_bytes = outcome->memory_bytes;
        error = result->verdict != AC ? workspace_check_room(trial->workspace) : NULL;
    }
    if (error != NULL) {
        result->verdict = JE;
        text_cut(&result->message, 0);
        text_put(&result->message, error);
    } else if (!on_terminal && (result->verdict != AC || trial->kind == TRIAL_FULL)) {
        gather_details(trial);
    } else if (on_terminal ? plan_is_debug(trial->plan) : plan_is_read(trial->plan)) {
        text_add(&result->errors, outcome->errors, outcome->errors_length);
    }
    text_free(&trial->dialogue.transcript);
}

void trial_once(const Plan *plan, Workspace *workspace, const Case *test, TrialKind kind,
                RunWay way, CaseResult *result) {
    Trial trial;
    start_trial(&trial, plan, workspace, test, kind, result);
    trial.way = way;
    trial.limits = way == WAY_WATCHED ? watched_limits(trial.limits) : trial.limits;
    Error error = run_solution(&trial, start_of(&trial));
    if (way == WAY_WATCHED) { /* it is cut short, and has no verdict */
        const Outcome *outcome = &trial.dialogue.solution;
        result->refusal = error == NULL && *outcome->refused != '\0' ? refusal_note(outcome) : NULL;
        text_free(&trial.dialogue.transcript);
    } else {
        finish_trial(&trial, error);
    }
    call_free(&trial.call);
}

void trial_judge_call(const Plan *plan, Workspace *workspace, const Case *test, TrialKind kind,
                      const Call *call, const Outcome *outcome, CaseResult *result) {
    Trial trial;
    start_trial(&trial, plan, workspace, test, kind, result);
    trial.call = *call;
    trial.dialogue.solution = *outcome;
    finish_trial(&trial, NULL);
}

void case_result_free(void *result) {
    CaseResult *freed = result;
    Text *const texts[] = {&freed->message,        &freed->input,    &freed->output,
                           &freed->diff,           &freed->dialogue, &freed->errors,
                           &freed->fault,          &freed->rerun,    &freed->debug,
                           &freed->expected.lines, &freed->got.lines};
    for (size_t i = 0; i < COUNT(texts); i++) {
        text_free(texts[i]);
    }
}

/* ---- Trials that check no answer. */

/* Input that is all there, or that the program needs as a file, is cleaned as a case's would be. */
static Error save_standard_input(const Plan *plan, Workspace *workspace, const char **input) {
    struct stat status;
    const bool is_file = fstat(STDIN_FILENO, &status) == 0 && S_ISREG(status.st_mode);
    if (!is_file && plan->jury->problem->settings.input_file == NULL &&
        plan->solution.entries == NULL) {
        return NULL;
    }
    if (isatty(STDIN_FILENO)) {
        notice("type the whole input, then press Ctrl-D on an empty line");
    }
    Text text = {0};
    Error error = read_stream(STDIN_FILENO, SIZE_MAX, &text)
                      ? terminal_cut_error(STDIN_FILENO, text_string(&text))
                      : system_error("read", "standard input");
    if (error == NULL) {
        error = workspace_write(workspace, SLOT_GENERATED, &text);
    }
    text_free(&text);
    TRY(error);
    *input = workspace_file(workspace, SLOT_GENERATED).path;
    return NULL;
}

Case trial_run_on_terminal(const Plan *plan, Workspace *workspace, const char *input,
                           CaseResult *result) {
    Case test = problem_case(plan->jury->problem, "run", input);
    Error error = input == NULL ? save_standard_input(plan, workspace, &test.input) : NULL;
    if (error != NULL) {
        result->verdict = JE;
        text_put(&result->message, error);
        return test;
    }
    trial_run(plan, workspace, &test, TRIAL_TERMINAL, result);
    explain_errors(plan, result);
    trial_annotate(plan, workspace, &test, result);
    return test;
}

Verdict trial_write_answer(const Plan *plan, Workspace *workspace, Case test, Error *error) {
    test.answer = NULL;
    CaseResult result = {0};
    trial_run(plan, workspace, &test, TRIAL_PLAIN, &result);
    const Verdict verdict = result.verdict == NC ? AC : result.verdict;
    *error = NULL;
    if (verdict == JE) {
        *error = text_keep(&result.message);
    } else if (verdict != AC) {
        *error =
            trimmed(keep_format("%s gets %s: %s\n%s", plan->solution.path, verdict_name(verdict),
                                text_string(&result.message),
                                quoted_errors(text_string(&result.errors), result.errors.length)));
    }
    case_result_free(&result);
    return verdict;
}
