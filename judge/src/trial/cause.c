/* The likely cause of a failure in C or C++, by further runs of its case. */
#include "trial/internal.h"

/* ---- The runs in the checking build, and those that it is compared with. */

static bool proves_nothing(const CaseResult *result) {
    return result->name == NULL || result->verdict == TLE || result->verdict == MLE ||
           result->verdict == JE ||
           strstr(printable_report(&result->errors), "Sanitizer: stack-overflow") != NULL;
}

static Hash behaviour_of(Workspace *workspace, const CaseResult *result) {
    const bool has_output = result->verdict != RE && result->verdict != OLE;
    const Hash output = has_output ? hash_content(workspace_file(workspace, SLOT_OUTPUT).path) : 0;
    return proves_nothing(result) ? 0 : hash_string(output, verdict_name(result->verdict));
}

Hash behaviour_on(Plan plan, Workspace *workspace, const Case *test) {
    CaseResult result = {0};
    plan.asan_option = "symbolize=0"; /* naming a report's frames takes a tenth of a second */
    trial_once(&plan, workspace, test, TRIAL_PLAIN, WAY_USUAL, &result);
    const Hash behaviour = behaviour_of(workspace, &result);
    case_result_free(&result);
    return behaviour;
}

static Hash count_run(SecondRun *run) {
    run->evidence->waited_us += MAX(run->again.wall_us - run->again.cpu_us, 0);
    return behaviour_of(run->workspace, &run->again);
}

static bool ran_out(const CaseResult *failure) {
    return failure != NULL && (failure->verdict == TLE || failure->verdict == MLE ||
                               failure->verdict == OLE || failure->stack == STACK_OVERFLOWED);
}

static bool names_line(Fault fault) {
    return strstr(fault.line, ": error: ") != NULL;
}

/* A report from within a library names no line of the user's until it has its frames. Only the fast
 * unwinder survives a stack that has been overwritten. */
static Fault fault_of_run(const SecondRun *run) {
    const Program *program = &run->other->solution;
    const Fault fault = worst_fault(program, &run->again.errors);
    if (fault.severity < SUSPECT || names_line(fault)) {
        return fault;
    }
    Plan patient = *run->other;
    patient.most_cpu_us += SECONDS(2);
    patient.variable = "UBSAN_OPTIONS=print_stacktrace=1";
    patient.asan_option = "fast_unwind_on_fatal=1";
    CaseResult whole = {0};
    trial_once(&patient, run->workspace, run->test, TRIAL_PLAIN, WAY_USUAL, &whole);
    const Fault placed = worst_fault(program, &whole.errors);
    case_result_free(&whole);
    return placed.severity == fault.severity ? placed : fault;
}

static bool warns_of_unset(const Plan *plan) {
    const char *warnings = plan->solution.warnings;
    return warnings != NULL && strstr(warnings, "uninitialized]") != NULL;
}

/* A failure may not change with the pattern, as when a flag is unset. The search for that takes
 * another build, so it is made unasked only where builds are quick enough to list their locals. */
void take_check(SecondRun *run) {
    enum { SLOWEST_SEARCHED_US = 500 * MILLISECOND }; /* a search takes some 30 runs */
    Evidence *evidence = run->evidence;
    evidence->filled = count_run(run);
    evidence->fault = fault_of_run(run);
    evidence->over_limit = run->again.verdict == TLE || run->again.verdict == MLE;
    evidence->verdict = evidence->filled != 0 ? run->again.verdict : JE;
    if (run->failure == NULL) {
        evidence->in_doubt = verdict_is_failure(evidence->verdict);
    } else if (run->again.cpu_us > SLOWEST_SEARCHED_US) {
        evidence->filled = 0;
    } else {
        evidence->differs = evidence->verdict != run->failure->verdict;
        evidence->in_doubt = evidence->fault.severity >= SUSPECT || warns_of_unset(run->plan) ||
                             lists_locals(&run->other->solution);
    }
}

/* A verdict tells nothing of an output that has no answer, or that is wrong in both builds. */
bool check_needs_comparing(const SecondRun *run) {
    const Evidence *evidence = run->evidence;
    const bool is_open = run->failure != NULL ? !evidence->differs : evidence->verdict == NC;
    return is_open && evidence->filled != 0;
}

void take_comparison(SecondRun *run) {
    run->evidence->differs = count_run(run) != run->evidence->filled;
}

/* Whether two plans, which differ only in what unset memory holds, keep to these two behaviours. */
static bool surely_differ(Plan filled, Hash when_filled, Plan cleared, Hash when_cleared,
                          const SecondRun *run) {
    enum { SURE_ROUNDS = 8 }; /* chance or the clock can tell them apart, but not so many times */
    filled.most_cpu_us = cleared.most_cpu_us = 2 * run->plan->most_cpu_us;
    bool differ = when_filled != 0 && when_cleared != 0 && when_filled != when_cleared;
    for (int round = 0; round < SURE_ROUNDS && differ; round++) {
        differ = behaviour_on(filled, run->workspace, run->test) == when_filled &&
                 behaviour_on(cleared, run->workspace, run->test) == when_cleared;
    }
    return differ;
}

static void blame_unset_memory(SecondRun *run, PlanKind copy) {
    run->evidence->fault =
        (Fault){UNSET_MEMORY, unset_memory_line(run->plan, copy, run->workspace, run->test), ""};
}

bool may_be_unset_memory(const SecondRun *run) {
    return run->evidence->filled != 0 && (run->evidence->in_doubt || run->evidence->differs);
}

/* A report that the zeros do not repeat was the pattern's doing. */
void take_unset_memory(SecondRun *run) {
    Evidence *evidence = run->evidence;
    const Hash cleared = count_run(run);
    const Severity severity = worst_fault(&run->other->solution, &run->again.errors).severity;
    if (severity == MEMORY_FAULT && evidence->fault.severity == MEMORY_FAULT) {
        return;
    }
    const Plan *filled = plan_as(run->plan, AS_CHECKING, run->workspace);
    if (surely_differ(*filled, evidence->filled, *run->other, cleared, run)) {
        blame_unset_memory(run, AS_COPY);
    } else if (cleared != 0 && severity < SUSPECT && evidence->fault.severity == SUSPECT) {
        evidence->fault.severity = REMARK;
    }
}

/* A negative pattern passes for zero in `if (x > best)`. */
bool may_hide_from_pattern(const SecondRun *run) {
    const Evidence *evidence = run->evidence;
    return (evidence->differs || warns_of_unset(run->plan)) && evidence->filled != 0 &&
           evidence->fault.severity < MEMORY_FAULT;
}

void take_positive_pattern(SecondRun *run) {
    const Hash filled = count_run(run);
    if (filled == 0 || (run->failure == NULL && run->again.verdict == AC)) {
        return;
    }
    const Plan cleared = copy_all_cleared(*run->other);
    const Hash when_cleared = behaviour_on(cleared, run->workspace, run->test);
    if (surely_differ(*run->other, filled, cleared, when_cleared, run)) {
        blame_unset_memory(run, AS_POSITIVE_COPY);
    }
}

/* ---- Only GCC 12 and later list the locals. For other compilers there is MemorySanitizer. */

bool lacks_unset_line(const SecondRun *run) {
    const Fault fault = run->evidence->fault;
    if (run->plan->solution.language->unset_variant.count == 0) {
        return false;
    }
    if (fault.severity == UNSET_MEMORY) {
        return !names_line(fault);
    }
    return fault.severity < SUSPECT && run->evidence->filled != 0 &&
           !lists_locals(&plan_as(run->plan, AS_CHECKING, run->workspace)->solution);
}

/* It does not see what some functions of the library write, so its word is no proof. */
void take_unset_line(SecondRun *run) {
    const char *report = strstr(printable_report(&run->again.errors), "use-of-uninitialized-value");
    const OwnPlace own = own_place(&run->other->solution, report != NULL ? report : "");
    if (own.file != NULL) {
        const char *line = quoted_line(own, "warning", "a value may be used here before it is set");
        run->evidence->fault = (Fault){UNSET_MEMORY, line, report};
    }
}

/* ---- Where it is when it passes a limit, by share/trace_stop.c. */

#define STOP_OPENING "\nJudgeStop: "

bool needs_tracing(const SecondRun *run) {
    return ran_out(run->failure) && run->evidence->fault.severity < UNSET_MEMORY;
}

static const char *stop_sentence(const char *errors, const CaseResult *failure) {
    if (strstr(errors, STOP_OPENING "reading") != NULL) {
        return "it goes on reading here, after the end of the input";
    }
    if (strstr(errors, STOP_OPENING "waiting") != NULL) {
        return "it waits here for input that does not come";
    }
    if (failure->verdict == OLE) {
        return "it was here when its output passed the limit";
    }
    const char *spent = failure->verdict == TLE ? "time" : "memory";
    return keep_format("it was here when its %s ran out",
                       failure->stack == STACK_OVERFLOWED ? "stack" : spent);
}

/* The line reads "FUNCTION at FILE:LINE", perhaps after "(inlined by)". */
static const char *function_of_frame(const char *line) {
    const char *start = trimmed(replaced(line, "(inlined by)", ""));
    return keep_bytes(start, strcspn(start, " ."));
}

/* The line of the first frame that is in another function of the same file; or 0. */
static size_t calling_line(const Program *program, Strings frames) {
    const char *file = own_place(program, frames.items[0]).file;
    const char *function = function_of_frame(frames.items[0]);
    for (size_t i = 1; i < frames.count; i++) {
        const OwnPlace caller = own_place(program, frames.items[i]);
        if (caller.file == file && !same_string(function_of_frame(frames.items[i]), function)) {
            return caller.place.line;
        }
    }
    return 0;
}

const char *explain_stop(const Program *program, const char *errors, const CaseResult *failure) {
    const char *report = strstr(errors, STOP_OPENING);
    const Strings lines = split_lines(report != NULL ? report : "");
    for (size_t i = 0; i < lines.count; i++) {
        const OwnPlace own = own_place(program, lines.items[i]);
        if (own.file == NULL) {
            continue;
        }
        const char *sentence = stop_sentence(errors, failure);
        const size_t caller = calling_line(program, (Strings){lines.items + i, lines.count - i});
        if (caller != 0 && caller != own.place.line) {
            sentence = keep_format("%s, in a call from line %zu", sentence, caller);
        }
        return quoted_line(own, "error", sentence);
    }
    return "";
}

/* An overflow may be what keeps a loop from ending, so it is shown too, unless the input explains
 * it. A memory fault is always shown. */
void take_stop(SecondRun *run) {
    Fault *fault = &run->evidence->fault;
    const char *errors = printable_report(&run->again.errors);
    const char *line = explain_stop(&run->other->solution, errors, run->failure);
    if (*line == '\0') {
        return;
    }
    const bool is_running = strstr(errors, STOP_OPENING "running") != NULL;
    if (fault->severity >= (is_running ? SUSPECT : MEMORY_FAULT)) {
        fault->line = keep_format("%s%s", line, fault->line);
    } else {
        *fault = (Fault){SUSPECT, line, ""};
    }
}

/* ---- All of them. */

static Cause cause_of(Fault fault) {
    return fault.severity >= SUSPECT ? (Cause){fault.line, fault.report} : (Cause){"", ""};
}

Cause trial_find_cause(const Plan *plan, Workspace *workspace, const Case *test,
                       const CaseResult *failure) {
    enum { SLOWDOWN = 20, GLANCE_US = 300 * MILLISECOND };
    const Language *language = plan->solution.language;
    const bool has_line = failure->on_site || (failure->verdict == RE && plan_is_debug(plan) &&
                                               !failure->without_sanitizers);
    if (!verdict_is_failure(failure->verdict) || has_line || test->input == NULL ||
        !can_debug(language) || language->check_us == 0) {
        return (Cause){"", ""};
    }
    Plan hurried = *plan;
    hurried.most_cpu_us = MIN(SECOND + SLOWDOWN * failure->cpu_us, SECONDS(10));
    hurried.most_cpu_us = ran_out(failure) ? GLANCE_US : hurried.most_cpu_us;
    const Fault fault = trial_gather(FINDS_CAUSE, &hurried, workspace, test, failure).fault;
    if (failure->verdict == RE && fault.severity == NO_REPORT &&
        plan_as(plan, AS_CHECKING, workspace)->solution.verdict != AC) {
        return (Cause){"not known: the build with sanitizers fails; --debug shows why\n", ""};
    }
    return cause_of(fault);
}

Cause trial_check_pass(const Plan *plan, Workspace *workspace, const Case *test, bool *too_slow) {
    Plan hurried = *plan;
    hurried.most_cpu_us = SECONDS(2);
    const Evidence evidence = trial_gather(CHECKS, &hurried, workspace, test, NULL);
    *too_slow = evidence.over_limit;
    return cause_of(evidence.fault);
}

/* GCC does not look at indentation after a #line, which a copy for a site's system has. */
const char *trial_find_warnings(const Plan *plan, Workspace *workspace) {
    const char *own = plan->solution.warnings;
    const char *flag = "[-Wmisleading-indentation]";
    if (plan->solution.pitfall == NULL || (own != NULL && strstr(own, flag) != NULL)) {
        return own;
    }
    const char *at_home = plan_as(plan, AS_AT_HOME, workspace)->solution.warnings;
    const char *found = diagnostics_with(at_home != NULL ? at_home : "", flag);
    return *found != '\0' ? keep_format("%s%s", own != NULL ? own : "", found) : own;
}

void trial_explain(const Plan *plan, Workspace *workspace, const Case *test, CaseResult *result) {
    trial_annotate(plan, workspace, test, result);
    text_put(&result->fault, trial_find_cause(plan, workspace, test, result).line);
    if (verdict_is_failure(result->verdict)) {
        plan_recall_warnings(plan);
    }
}
