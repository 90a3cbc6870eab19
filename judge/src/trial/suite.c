#include "trial/internal.h"

#include <stdatomic.h>

typedef struct {
    const Suite *suite;
    const Observer *observer;
    Scorecard *card;
    atomic_bool *skipped; /* by the case's number; once true it stays so */
    size_t until_search;  /* cases to take before `skipped` is brought up to date; 0 for never */
    ProblemResult result;
    /* Results that have passed, and wait for the site's rules. They end before the next case. */
    CaseResult *held;
    size_t held_count;
    bool stopped;
} SuiteState;

/* Each search takes a pass over all cases, so after the first failure a long suite makes some 256.
 */
static void skip_cases_that_no_longer_count(SuiteState *state, Verdict verdict) {
    if (state->until_search == 0 && verdict != AC && verdict != NC) {
        state->until_search = 1;
    }
    if (state->until_search == 0 || --state->until_search > 0) {
        return;
    }
    const size_t count = state->card->data->cases.count;
    bool *needed = memory_resize(NULL, count * sizeof *needed);
    scorecard_find_needed(state->card, needed);
    for (size_t i = 0; i < count; i++) {
        if (!needed[i]) {
            state->skipped[i] = true;
        }
    }
    free(needed);
    state->until_search = 1 + count / 256;
}

static void count_result(SuiteState *state, const Case *test, const CaseResult *result) {
    const bool earns = result->verdict == AC || result->verdict == WA;
    state->card->cases[test->number] = (CaseGrade){
        .judged = true,
        .verdict = result->verdict,
        .points = earns ? result->points : (Points){0},
        .cpu_us = result->cpu_us,
        .message = result->message.length > 0 ? keep_string(result->message.data) : NULL};
    ProblemResult *problem = &state->result;
    problem->counts[result->verdict]++;
    problem->differing += result->verdict == NC && !result->unanswered;
    if (result->without_sanitizers && verdict_is_failure(result->verdict)) {
        Plan ordinary = *state->suite->plan;
        ordinary.kind = AS_SOLUTION;
        problem->limits = plan_limits(&ordinary);
    }
    problem->worst_cpu_us = MAX(problem->worst_cpu_us, result->cpu_us);
    problem->peak_memory_bytes = MAX(problem->peak_memory_bytes, result->memory_bytes);
    if (result->verdict != NC && (problem->verdict == NC || problem->verdict == AC)) {
        problem->verdict = result->verdict;
    }
}

static void judge_case(void *context, size_t worker, size_t index, void *result) {
    const SuiteState *state = context;
    const Suite *suite = state->suite;
    const Case *test = &suite->cases.items[index];
    if (!state->skipped[test->number]) {
        trial_run(suite->plan, &suite->pool->workspaces[worker], test, suite->kind, result);
    }
}

static bool report_result(SuiteState *state, size_t worker, size_t index, CaseResult *result) {
    const Suite *suite = state->suite;
    const Observer *observer = state->observer;
    const Case *test = &suite->cases.items[index];
    if (state->skipped[test->number]) {
        return true;
    }
    const bool is_detailed =
        observer != NULL && observer->wants_details(observer->context, result->verdict);
    const bool is_first = state->result.counts[result->verdict] == 0;
    Workspace *workspace = &suite->pool->workspaces[worker];
    if (is_detailed) {
        explain_difference(suite->plan, workspace, test, suite->kind, result);
    }
    if (is_detailed && (is_first || plan_is_debug(suite->plan))) {
        explain_errors(suite->plan, result);
    }
    if (is_first && (is_detailed || suite->explains)) {
        trial_annotate(suite->plan, workspace, test, result);
    }
    count_result(state, test, result);
    if (suite->coverage == CASES_THAT_COUNT) {
        skip_cases_that_no_longer_count(state, result->verdict);
    }
    if (result->verdict != AC && result->verdict != NC) {
        watchlist_add_failure(suite->pool->toolchain.watchlist, test->input);
    }
    const bool goes_on = observer != NULL
                             ? observer->take(observer->context, &state->result, test, result)
                             : result->verdict != JE;
    progress_show("%s: %zu/%zu", suite->name, index + 1, suite->cases.count);
    return goes_on;
}

/* The case that the problem has before this one, if the suite leaves it out. */
static const Case *left_out_before(const Suite *suite, size_t index) {
    const Cases all = suite->plan->jury->problem->data.cases;
    const size_t number = suite->cases.items[index].number;
    const bool is_own = index > 0 && suite->cases.items[index - 1].number + 1 == number;
    return number > 0 && number < all.count && !is_own ? &all.items[number - 1] : NULL;
}

/* `end` is the index of the case after them. */
static void report_held(SuiteState *state, size_t worker, size_t end) {
    const Suite *suite = state->suite;
    const size_t first = end - state->held_count;
    if (state->held_count > 0 && !state->stopped) {
        site_run(suite->plan, &suite->pool->workspaces[worker], left_out_before(suite, first),
                 suite->cases.items + first, state->held_count, suite->kind, state->held);
    }
    for (size_t i = 0; i < state->held_count; i++) {
        state->stopped =
            state->stopped || !report_result(state, worker, first + i, &state->held[i]);
        case_result_free(&state->held[i]);
    }
    state->held_count = 0;
}

static bool take_result(void *context, size_t worker, size_t index, void *taken) {
    SuiteState *state = context;
    CaseResult *result = taken;
    const bool was_judged = !state->skipped[state->suite->cases.items[index].number];
    if (state->held != NULL && was_judged && (result->verdict == AC || result->verdict == NC)) {
        state->held[state->held_count++] = *result;
        *result = (CaseResult){0};
        return true;
    }
    report_held(state, worker, index);
    state->stopped = state->stopped || !report_result(state, worker, index, result);
    return !state->stopped;
}

ProblemResult suite_run(const Suite *suite, const Observer *observer) {
    const Plan *plan = suite->plan;
    const Problem *problem = plan->jury->problem;
    SuiteState state = {.suite = suite, .observer = observer};
    ProblemResult *result = &state.result;
    *result = (ProblemResult){suite->name, plan_limits(plan), suite->cases.count,
                              problem->settings.site, .verdict = NC};
    if (plan->solution.verdict != AC) {
        result->verdict = plan->solution.verdict;
        result->message = plan->solution.message;
        return *result;
    }
    result->scorecard = state.card = scorecard_create(&problem->data);
    state.skipped = keep(problem->data.cases.count * sizeof *state.skipped);
    state.held =
        site_rules_apply(plan) ? keep((suite->cases.count + 1) * sizeof *state.held) : NULL;
    parallel_run(&(Job){suite->cases.count, suite->pool->workers, sizeof(CaseResult), &state,
                        judge_case, take_result, case_result_free});
    report_held(&state, 0, suite->cases.count);
    result->message = jury_grade(problem, suite->pool->workspaces, state.card);
    const Verdict graded = state.card->groups[0].verdict;
    if (result->message != NULL) {
        result->verdict = JE;
    } else if (result->verdict == AC && verdict_is_failure(graded)) {
        result->verdict = graded; /* a grader may reject what passed every case */
    } else if (result->verdict == AC && result->differing > 0) {
        result->verdict = NC;
    }
    if (suite->explains && verdict_is_failure(result->verdict)) {
        plan_recall_warnings(plan);
    }
    return *result;
}

const char *problem_result_reason(const ProblemResult *result, Verdict verdict) {
    const Scorecard *card = result->scorecard;
    if (result->message != NULL || verdict == AC) {
        return result->message;
    }
    for (size_t i = 0; i < card->data->cases.count; i++) {
        const CaseGrade *grade = &card->cases[i];
        if (grade->judged && grade->verdict == verdict) {
            return keep_format("case %s: %s", card->data->cases.items[i].name,
                               grade->message != NULL ? grade->message : verdict_name(verdict));
        }
    }
    return NULL;
}

const char *problem_result_doubt(const ProblemResult *result) {
    if (result->verdict != NC || result->differing == 0) {
        return NULL;
    }
    return result->differing == 1
               ? "1 output differs from the answer and was not checked"
               : keep_format("%zu outputs differ from the answer and were not checked",
                             result->differing);
}

const char *problem_result_complaint(const ProblemResult *result, const char *who) {
    const char *reason = problem_result_doubt(result);
    if (reason == NULL) {
        reason = result->verdict == NC ? "no case has an answer"
                                       : problem_result_reason(result, result->verdict);
    }
    return keep_format("%s gets %s; %s", who, verdict_name(result->verdict),
                       reason != NULL ? reason : "so says the grader");
}
