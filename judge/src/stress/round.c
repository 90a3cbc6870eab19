/* One input, through the validator, the brute force and the solution. */
#include "stress/internal.h"

enum { MOST_OUTPUT_KEPT = 65536, ANSWER_START = 1024 };

void round_generate(const RoundPlan *programs, Workspace *workspace, Round *round) {
    if (programs->calls != NULL) {
        calls_generate(programs->calls, round->request, &round->input);
        return;
    }
    Error error = helper_generate(programs->problem, workspace, &programs->generator,
                                  round->request, &round->input, &round->measure);
    round->is_trusted = round_plan_runs_generator(programs);
    if (round->is_trusted) {
        round->error = error;
    } else {
        round->left_out = error;
    }
}

/* Why the round's input may be illegal; or NULL. */
static const char *input_doubt(const RoundPlan *programs, const Round *round) {
    if (round->is_trusted) {
        return NULL;
    }
    if (programs->unenforced != NULL || programs->spec == NULL) {
        return programs->unenforced;
    }
    const Doubt *guess = input_guess(programs->spec, &round->input);
    if (guess == NULL) {
        return NULL;
    }
    return keep_format("the input may be illegal, as %s:%d is a guess:\n  %s", programs->spec->path,
                       guess->line, guess->text);
}

static bool is_tiny(const Round *round) {
    return round->request.size > 0 && round->request.size <= SMALL_SIZE;
}

/* 0 for a helper's usual limit. A right program may never end on an illegal input, and a compiled
 * one needs little time for a tiny input that is legal. */
static int64_t brute_time(const RoundPlan *programs, const Round *round) {
    const bool may_hang = programs->unenforced != NULL && is_tiny(round) &&
                          programs->brute.quick_start == START_FORKED;
    if (round->brute != BRUTE_IF_QUICK) {
        return 0;
    }
    return may_hang ? programs->quick_us / 20 : programs->quick_us;
}

static void ask_brute(const RoundPlan *programs, Workspace *workspace, bool plain, const Case *test,
                      Round *round) {
    bool over_limit = false;
    const bool optional = round->brute == BRUTE_IF_QUICK;
    const HelperCall call = {&programs->brute,         "brute force",
                             .input = test->input,     .output = SLOT_EXPECTED,
                             .plain = plain,           .cpu_us = brute_time(programs, round),
                             .over_limit = &over_limit};
    Error error =
        round->brute != BRUTE_LEFT_OUT ? helper_run(programs->problem, workspace, call) : NULL;
    const bool is_too_long = optional && over_limit && !is_tiny(round);
    if (error != NULL && !is_too_long && input_doubt(programs, round) != NULL) {
        round->left_out = error;
    } else if (error != NULL && !optional) {
        round->error = error;
    }
    round->brute_failure = over_limit ? NULL : error;
    round->unanswered = error != NULL || round->brute == BRUTE_LEFT_OUT;
    round->answered = !round->unanswered;
}

static Error take_own_answer(Workspace *workspace, Round *round) {
    text_cut(&round->expected, 0);
    TRY(read_file(round->answer, &round->expected));
    TRY(clean_text(&round->expected, round->answer));
    round->answered = true;
    return workspace_write(workspace, SLOT_EXPECTED, &round->expected);
}

static Case case_of_round(const RoundPlan *programs, Workspace *workspace, const Round *round) {
    const char *input = workspace_file(workspace, SLOT_GENERATED).path;
    Case test = problem_case(programs->problem, "stress", input);
    test.answer = round->answered ? workspace_file(workspace, SLOT_EXPECTED).path : NULL;
    return test;
}

/* ---- Outputs that the problem's own way of checking leaves open. */

static void compare_leads(const RoundPlan *programs, Workspace *workspace, Round *round) {
    workspace_read(workspace, SLOT_EXPECTED, SIZE_MAX, &round->expected);
    workspace_read(workspace, SLOT_OUTPUT, SIZE_MAX, &round->output);
    const AnswerFinding finding = answer_compare(&programs->answer_rules, &round->expected,
                                                 &round->output, &round->result.message);
    if (finding != ANSWER_MAY_BE_RIGHT) {
        round->result.verdict = WA;
    }
    if (finding == ANSWER_IS_SUSPECT) {
        round->doubt = "the problem has several right answers, and this may be one of them";
    }
}

/* A checker that fails without a real answer decides nothing. */
static void ask_checker(const RoundPlan *programs, Workspace *workspace, const Case *test,
                        Round *round) {
    CaseResult said = {0};
    const Verdict verdict = jury_check_alone(programs->plan.jury, workspace, test, &said);
    if (verdict_is_failure(verdict)) {
        round->result.verdict = verdict;
        text_cut(&round->result.message, 0);
        text_put(&round->result.message, text_string(&said.message));
    }
    case_result_free(&said);
}

/* ---- The runs of the solution. */

static void answer_and_judge(const RoundPlan *programs, Workspace *workspace, bool plain,
                             Round *round) {
    Case test = case_of_round(programs, workspace, round);
    if (round->answer != NULL) {
        round->error = take_own_answer(workspace, round);
    } else if (programs->brute.path != NULL) {
        ask_brute(programs, workspace, plain, &test, round);
    }
    if (!round_is_valid(round)) {
        return;
    }
    test = case_of_round(programs, workspace, round);
    case_result_free(&round->result);
    round->result = (CaseResult){0};
    round->doubt = NULL;
    trial_run(&programs->plan, workspace, &test, plain ? TRIAL_PLAIN : TRIAL_QUICK, &round->result);
    const bool is_unchecked = round->result.verdict == NC;
    if (is_unchecked && round->answered && programs->compares_leads) {
        compare_leads(programs, workspace, round);
    } else if (is_unchecked && programs->checks_alone) {
        ask_checker(programs, workspace, &test, round);
    }
    round->only_stress_rejects = is_unchecked && round_failed(round);
}

static bool needs_ordinary_run(const RoundPlan *programs, const Round *round) {
    const Verdict verdict = round->result.verdict;
    const bool rests_on_brute = (verdict == WA || verdict == PE) && round->answered &&
                                programs->brute.quick_start != START_PLAIN;
    return round_is_valid(round) && round->run == RUN_CONFIRMED && verdict != AC && verdict != NC &&
           (round->result.preloaded || rests_on_brute);
}

static void try_sanitized(const RoundPlan *programs, Workspace *workspace, const Case *test,
                          Round *round) {
    CaseResult *result = &round->result;
    const Cause cause =
        trial_check_pass(&programs->plan, workspace, test, &round->too_slow_for_sanitizers);
    round->sanitized = *cause.line != '\0';
    if (round->sanitized) {
        text_cut(&result->message, 0);
        text_printf(&result->message, "undefined behaviour, which a build with sanitizers shows%s",
                    result->verdict == AC ? "; here the ordinary build is right by luck" : "");
        text_put(&result->fault, cause.line);
        result->verdict = RE;
    }
}

static void read_outputs(Workspace *workspace, Round *round) {
    const Verdict verdict = round->result.verdict;
    const bool failed = verdict_is_failure(verdict);
    if (round->answered) {
        const size_t most = failed || round->with_sanitizers ? SIZE_MAX : ANSWER_START;
        workspace_read(workspace, SLOT_EXPECTED, most, &round->expected);
    }
    if (verdict != AC || !round->answered || round->with_sanitizers) {
        const size_t most = failed || round->with_sanitizers ? MOST_OUTPUT_KEPT : ANSWER_START;
        workspace_read(workspace, SLOT_OUTPUT, most, &round->output);
    }
}

static void validate_input(const RoundPlan *programs, Workspace *workspace, Round *round) {
    const Problem *problem = programs->problem;
    round->error = workspace_write(workspace, SLOT_GENERATED, &round->input);
    if (round->error == NULL && programs->validates) {
        round->error =
            helper_validate(problem, workspace, &programs->validator, problem->validator_args,
                            workspace_file(workspace, SLOT_GENERATED).path,
                            programs->calls != NULL ? &round->left_out : &round->refusal);
    }
}

void round_run(const RoundPlan *programs, Workspace *workspace, Round *round) {
    CaseResult *result = &round->result;
    if (round_is_valid(round)) {
        validate_input(programs, workspace, round);
    }
    if (round_is_valid(round)) {
        answer_and_judge(programs, workspace, round->run == RUN_PLAIN, round);
    }
    if (needs_ordinary_run(programs, round)) {
        answer_and_judge(programs, workspace, true, round);
    }
    if (!round_is_valid(round)) {
        return;
    }
    const Case test = case_of_round(programs, workspace, round);
    const bool passed = result->verdict == AC || result->verdict == NC;
    if (passed && round->on_site && site_rules_apply(&programs->plan)) {
        const Case *earlier = programs->earlier.input != NULL ? &programs->earlier : NULL;
        site_run(&programs->plan, workspace, earlier, &test, 1, TRIAL_PLAIN, result);
    }
    if (result->verdict == JE) {
        round->error = trimmed(
            keep_format("%s\n%s", text_string(&result->message), text_string(&result->fault)));
        return;
    }
    read_outputs(workspace, round);
    if (!round_failed(round) && round->with_sanitizers) {
        try_sanitized(programs, workspace, &test, round);
    }
    const char *doubt = round_failed(round) ? input_doubt(programs, round) : NULL;
    if (doubt != NULL) {
        round->doubt = round->doubt != NULL ? keep_format("%s\n%s", doubt, round->doubt) : doubt;
    }
}

/* ---- After a failure. */

void round_explain(const RoundPlan *programs, Round *round) {
    Workspace *workspace = programs->pool->workspaces;
    if (round->sanitized) {
        return;
    }
    explain_errors(&programs->plan, &round->result);
    if (workspace_write(workspace, SLOT_GENERATED, &round->input) == NULL &&
        workspace_write(workspace, SLOT_EXPECTED, &round->expected) == NULL) {
        const Case test = case_of_round(programs, workspace, round);
        trial_explain(&programs->plan, workspace, &test, &round->result);
    }
}

const char *round_caveat(const RoundPlan *programs, const Round *round) {
    const char *interpreter = programs->plan.solution.interpreter;
    Strings lines = {0};
    if (round->doubt != NULL) {
        strings_add(&lines, round->doubt);
    }
    if (round_broke_limit(round) && interpreter != NULL) {
        strings_add(&lines, keep_format("this is under %s; another interpreter may be faster, or "
                                        "use less memory",
                                        interpreter));
    }
    return lines.count > 0 ? joined(lines, "\n") : NULL;
}

void round_move(Round *to, Round *from) {
    round_free(to);
    *to = *from;
    *from = (Round){0};
}

void round_free(void *round) {
    Round *freed = round;
    text_free(&freed->input);
    text_free(&freed->expected);
    text_free(&freed->output);
    case_result_free(&freed->result);
}
