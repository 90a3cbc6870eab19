/* The runs that follow a case's first: those that settle a doubt about its verdict, those that
 * add a note to a failure or find its cause, and those that check a pass for luck. */
#include "trial/internal.h"

static void replace_first(SecondRun *run) {
    const CaseResult first = *run->result;
    *run->result = run->again;
    run->again = first;
}

/* ---- A stack overflow and a bad pointer are the same signal. Under ptrace the stack pointer can
 * be seen at the crash. */

static bool may_be_stack_overflow(const SecondRun *run) {
    return run->result->stack == STACK_IN_DOUBT && run->test->input != NULL;
}

static void take_stack_overflow(SecondRun *run) {
    if (run->again.stack == STACK_OVERFLOWED || run->again.verdict == JE) {
        replace_first(run);
    }
}

/* ---- A large heap is fast, but its garbage counts as memory. So MLE stands only after a run with
 * the smallest heap that the runtime can have. */

static bool may_be_garbage(const SecondRun *run) {
    return run->result->verdict == MLE && run->plan->solution.low_memory_argv.count > 0 &&
           run->test->input != NULL;
}

/* ---- Sanitizers and checked containers can make a program thousands of times slower, so their TLE
 * or MLE says nothing about the solution. */

static bool may_be_sanitizers(const SecondRun *run) {
    return (run->result->verdict == TLE || run->result->verdict == MLE) &&
           run->plan->kind == AS_DEBUG && can_debug(run->plan->solution.language);
}

static void take_without_sanitizers(SecondRun *run) {
    const char *cause = run->result->verdict == TLE ? "too slow" : "too large";
    CaseResult *result = run->result;
    replace_first(run);
    if (result->name == NULL) {
        *result = (CaseResult){.name = run->test->name, .verdict = NC};
        text_printf(&result->message,
                    "the debug build is %s, which says nothing about an ordinary one", cause);
        return;
    }
    result->without_sanitizers = true;
    text_printf(&result->message, "%s(judged without sanitizers: the debug build is %s)",
                result->message.length > 0 ? " " : "", cause);
}

/* ---- What confinement refused it. A C program seldom says so itself. */

static bool may_be_refused(const SecondRun *run) {
    return verdict_is_failure(run->result->verdict) && !run->workspace->runner.confinement->off;
}

/* It is more exact than a note that rests on the program's own words. */
static void take_refusal(SecondRun *run) {
    CaseResult *result = run->result;
    if (run->again.refusal != NULL) {
        const char *message = text_keep(&result->message);
        message = result->refusal != NULL ? replaced(message, result->refusal, "") : message;
        text_printf(&result->message, "%s%s", message, run->again.refusal);
        result->refusal = run->again.refusal;
    }
}

/* ---- A program that is right on this machine, and not on its site's system. */

static bool may_be_pitfall(const SecondRun *run) {
    return verdict_is_failure(run->result->verdict) && run->plan->solution.pitfall != NULL &&
           run->result->stack != STACK_OVERFLOWED;
}

static void take_pitfall(SecondRun *run) {
    const Verdict verdict = run->again.verdict;
    const bool ends_well =
        verdict == NC && run->result->verdict != WA && run->result->verdict != PE;
    if (run->again.name != NULL && (verdict == AC || ends_well)) {
        text_printf(&run->result->message, "; it passes in a build for this machine, but on %s %s",
                    plan_site(run->plan)->title, run->plan->solution.pitfall);
    }
}

/* ---- The table. */

#define SAME_BUILD PLAN_KINDS

/* In this order. Only a row that decides may change the verdict. */
static const struct {
    unsigned purposes;
    bool (*is_due)(const SecondRun *run); /* NULL for always */
    PlanKind build;
    RunWay way;
    void (*take)(SecondRun *run);
    const char *notice; /* if it has one, a run on the terminal is shown again */
} second_runs[] = {
    {DECIDES, may_be_stack_overflow, SAME_BUILD, WAY_TRACED, .take = take_stack_overflow},
    {DECIDES, may_be_garbage, SAME_BUILD, WAY_LOW_MEMORY, replace_first,
     "it ran out of memory, perhaps by garbage; running it again with a smaller heap"},
    {DECIDES, may_be_sanitizers, AS_SOLUTION, WAY_USUAL, take_without_sanitizers,
     "the debug build is too slow or too large; running it again without sanitizers"},
    {ANNOTATES, may_be_pitfall, AS_AT_HOME, WAY_USUAL, .take = take_pitfall},
    {ANNOTATES, may_be_refused, SAME_BUILD, WAY_WATCHED, .take = take_refusal},
    {FINDS_CAUSE | CHECKS, NULL, AS_CHECKING, WAY_USUAL, .take = take_check},
    {FINDS_CAUSE | CHECKS, check_needs_comparing, SAME_BUILD, WAY_USUAL, .take = take_comparison},
    {FINDS_CAUSE | CHECKS, may_be_unset_memory, AS_CLEARED, WAY_USUAL, .take = take_unset_memory},
    {FINDS_CAUSE, may_hide_from_pattern, AS_POSITIVE_COPY, WAY_USUAL,
     .take = take_positive_pattern},
    {CHECKS_POSITIVE, NULL, AS_POSITIVE_COPY, WAY_USUAL, .take = take_positive_pattern},
    {FINDS_CAUSE, lacks_unset_line, AS_UNSET_VARIANT, WAY_USUAL, .take = take_unset_line},
    {FINDS_CAUSE, needs_tracing, AS_TRACING, WAY_WARNED, .take = take_stop},
};

static void make_second_runs(Purpose purpose, SecondRun run) {
    for (size_t i = 0; i < COUNT(second_runs); i++) {
        if ((second_runs[i].purposes & purpose) == 0 ||
            (second_runs[i].is_due != NULL && !second_runs[i].is_due(&run))) {
            continue;
        }
        const PlanKind build = second_runs[i].build;
        const bool is_shown = run.kind == TRIAL_TERMINAL && second_runs[i].notice != NULL;
        const TrialKind kind = is_shown || run.kind == TRIAL_FULL ? run.kind : TRIAL_PLAIN;
        Plan other = build == SAME_BUILD ? *run.plan : *plan_as(run.plan, build, run.workspace);
        other.most_cpu_us = build != AS_TRACING ? run.plan->most_cpu_us : 0;
        run.other = &other;
        run.again = (CaseResult){0};
        if (run.test->input != NULL && run.other->solution.verdict == AC) { /* else it was typed */
            if (is_shown) {
                notice("%s", second_runs[i].notice);
            }
            trial_once(run.other, run.workspace, run.test, kind, second_runs[i].way, &run.again);
        }
        if (build == AS_SOLUTION && run.again.name != NULL) { /* it has doubts of its own */
            make_second_runs(DECIDES, (SecondRun){run.other, run.workspace, run.test, kind,
                                                  .result = &run.again});
        }
        second_runs[i].take(&run);
        case_result_free(&run.again);
    }
}

void trial_run(const Plan *plan, Workspace *workspace, const Case *test, TrialKind kind,
               CaseResult *result) {
    trial_once(plan, workspace, test, kind, WAY_USUAL, result);
    make_second_runs(DECIDES, (SecondRun){plan, workspace, test, kind, .result = result});
}

void trial_annotate(const Plan *plan, Workspace *workspace, const Case *test, CaseResult *result) {
    if (test->input != NULL) {
        make_second_runs(ANNOTATES,
                         (SecondRun){plan, workspace, test, TRIAL_PLAIN, .result = result});
    }
}

Evidence trial_gather(Purpose purpose, const Plan *plan, Workspace *workspace, const Case *test,
                      const CaseResult *failure) {
    Evidence evidence = {.verdict = JE};
    make_second_runs(purpose, (SecondRun){plan, workspace, test, TRIAL_PLAIN, .failure = failure,
                                          .evidence = &evidence});
    return evidence;
}
