#include "stress/internal.h"

enum { MOST_OUTPUT_KEPT = 65536, ANSWER_START = 1024, LARGEST_ON_SITE = 50 };

Round round_for(const RoundPlan *programs, InputRequest request, BruteUse use) {
    /* A sanitized process takes as long as many forked ones, so only some rounds get one. */
    const uint64_t period = programs->plan.solution.quick_start == START_FORKED ? 7 : 3;
    return (Round){request, .is_varied = request.hints != NULL || request.even, .brute = use,
                   .with_sanitizers = request.seed % 2 == 1 || request.size > LARGEST_ON_SITE,
                   .on_site = request.seed % period == 1 && request.size <= LARGEST_ON_SITE};
}

void round_generate(const RoundPlan *programs, Workspace *workspace, Round *round) {
    if (programs->calls != NULL) {
        calls_generate(programs->calls, round->request, &round->input);
        return;
    }
    Error error = helper_generate(programs->problem, workspace, &programs->generator,
                                  round->request, &round->input, &round->measure);
    *(programs->generator.spec != NULL ? &round->left_out : &round->error) = error;
}

/* Gives the case its answer, if there is one to be had. */
static void ask_brute(const RoundPlan *programs, Workspace *workspace, bool plain, Case *test,
                      Round *round) {
    bool over_limit = false;
    const bool optional = round->brute == BRUTE_IF_QUICK;
    const HelperCall call = {&programs->brute,         "brute force",
                             .input = test->input,     .output = SLOT_EXPECTED,
                             .plain = plain,           .cpu_us = optional ? programs->quick_us : 0,
                             .over_limit = &over_limit};
    Error error =
        round->brute != BRUTE_LEFT_OUT ? helper_run(programs->problem, workspace, call) : NULL;
    if (error != NULL && programs->caveat != NULL &&
        !(optional && over_limit && round->request.size > SMALL_SIZE)) {
        round->left_out = error;
    } else if (error != NULL && !optional) {
        round->error = error;
    }
    round->brute_failure = over_limit ? NULL : error;
    round->unanswered = error != NULL || round->brute == BRUTE_LEFT_OUT;
    test->answer = round->unanswered ? NULL : workspace_file(workspace, SLOT_EXPECTED).path;
}

static void try_sanitized(const RoundPlan *programs, Workspace *workspace, const Case *test,
                          Round *round) {
    CaseResult result = {0};
    trial_run(&programs->sanitized, workspace, test, TRIAL_PLAIN, &result);
    round->sanitized = result.verdict == RE;
    round->too_slow_for_sanitizers = result.verdict == TLE || result.verdict == MLE;
    if (round->sanitized) {
        case_result_free(&round->result);
        round->result = result;
    } else {
        case_result_free(&result);
    }
}

static void answer_and_judge(const RoundPlan *programs, Workspace *workspace, bool plain,
                             Case *test, Round *round) {
    if (programs->brute.path != NULL) {
        ask_brute(programs, workspace, plain, test, round);
    }
    if (round_is_valid(round)) {
        case_result_free(&round->result);
        round->result = (CaseResult){0};
        trial_run(&programs->plan, workspace, test, plain ? TRIAL_PLAIN : TRIAL_QUICK,
                  &round->result);
    }
}

static bool needs_ordinary_run(const RoundPlan *programs, const Round *round) {
    const Verdict verdict = round->result.verdict;
    const bool rests_on_brute = (verdict == WA || verdict == PE) && !round->unanswered &&
                                programs->brute.quick_start != START_PLAIN;
    return round_is_valid(round) && round->run == RUN_CONFIRMED && verdict != AC && verdict != NC &&
           (round->result.preloaded || rests_on_brute);
}

void round_run(const RoundPlan *programs, Workspace *workspace, Round *round) {
    const Problem *problem = programs->problem;
    const Plan *plan = &programs->plan;
    if (round_is_valid(round)) {
        round->error = workspace_write(workspace, SLOT_GENERATED, &round->input);
    }
    if (!round_is_valid(round)) {
        return;
    }
    Case test = problem_case(problem, "stress", workspace_file(workspace, SLOT_GENERATED).path);
    if (programs->validates) {
        round->error = helper_validate(
            problem, workspace, &programs->validator, problem->validator_args, test.input,
            programs->calls != NULL ? &round->left_out : &round->refusal);
    }
    if (round_is_valid(round)) {
        answer_and_judge(programs, workspace, round->run == RUN_PLAIN, &test, round);
    }
    if (needs_ordinary_run(programs, round)) {
        answer_and_judge(programs, workspace, true, &test, round);
    }
    if (!round_is_valid(round)) {
        return;
    }
    CaseResult *result = &round->result;
    if ((result->verdict == AC || result->verdict == NC) && round->on_site &&
        site_rules_apply(plan)) {
        site_run(plan, workspace, programs->earlier.input != NULL ? &programs->earlier : NULL,
                 &test, 1, TRIAL_PLAIN, result);
    }
    if (result->verdict == NC && round->with_sanitizers && programs->sanitized.jury != NULL &&
        programs->sanitized.solution.verdict == AC) {
        try_sanitized(programs, workspace, &test, round);
    }
    const bool failed = verdict_is_failure(result->verdict);
    if (result->verdict == JE) {
        round->error = trimmed(
            keep_format("%s\n%s", text_string(&result->message), text_string(&result->fault)));
    } else if (test.answer != NULL) {
        workspace_read(workspace, SLOT_EXPECTED, failed ? SIZE_MAX : ANSWER_START,
                       &round->expected);
    }
    if (failed || test.answer == NULL || result->verdict == NC) {
        workspace_read(workspace, SLOT_OUTPUT, failed ? MOST_OUTPUT_KEPT : ANSWER_START,
                       &round->output);
    }
}

void round_free(void *round) {
    Round *freed = round;
    text_free(&freed->input);
    text_free(&freed->expected);
    text_free(&freed->output);
    case_result_free(&freed->result);
}
