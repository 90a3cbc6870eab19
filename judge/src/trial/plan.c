/* The kinds of build that a program is judged in, with the limits and the command of each. */
#include "trial/internal.h"

typedef enum { OWN_LIMITS, RELAXED_LIMITS, HELPER_LIMITS } LimitsKind;

/* By itself ASan fills only the start of a block, as it does on a site that uses it. */
#define ASAN_OPTIONS                                                                               \
    "ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1:print_legend=0:"                   \
    "allocator_may_return_null=1:color=never:max_malloc_fill_size=2147483647:"

static const struct {
    BuildKind build;
    LimitsKind limits;
    bool needs_main;
    bool any_streams;
    bool one_process;         /* if its site runs cases that way */
    bool at_home;             /* it is not held to its site's rules */
    const char *asan_options; /* if it has sanitizers: those beside ASAN_OPTIONS */
    const char *variable;
} plan_kinds[PLAN_KINDS] = {
    [AS_SOLUTION] = {BUILD_PLAIN, .limits = OWN_LIMITS, .one_process = true},
    [AS_STRESSED] = {BUILD_FORKABLE, .limits = OWN_LIMITS, .one_process = true},
    [AS_DEBUG] = {BUILD_DEBUG, .limits = RELAXED_LIMITS, .one_process = true, .asan_options = ""},
    [AS_CHECKING] = {BUILD_CHECKING, RELAXED_LIMITS, .asan_options = "halt_on_error=0"},
    [AS_CLEARED] = {BUILD_CLEARED, RELAXED_LIMITS,
                    .asan_options = "halt_on_error=0:malloc_fill_byte=0"},
    [AS_COPY] = {BUILD_WATCHING, RELAXED_LIMITS, .asan_options = "halt_on_error=0"},
    [AS_POSITIVE_COPY] = {BUILD_WATCHING, RELAXED_LIMITS, .asan_options = "halt_on_error=0",
                          .variable = "JUDGE_POSITIVE=1"},
    [AS_UNSET_VARIANT] = {BUILD_UNSET_VARIANT, RELAXED_LIMITS, .asan_options = "",
                          .variable = "MSAN_OPTIONS=allow_addr2line=1"},
    [AS_TRACING] = {BUILD_TRACING, .limits = OWN_LIMITS},
    [AS_EXPORTED] = {BUILD_ALONE, .limits = OWN_LIMITS},
    [AS_WHOLE_PROGRAM] = {BUILD_PLAIN, OWN_LIMITS, .needs_main = true},
    [AS_ON_KATTIS] = {BUILD_KATTIS, OWN_LIMITS, .needs_main = true, .any_streams = true},
    [AS_BRUTE_FORCE] = {BUILD_FORKABLE, HELPER_LIMITS, .any_streams = true, .at_home = true},
    [AS_ANSWER_WRITER] = {BUILD_PLAIN, HELPER_LIMITS, .any_streams = true, .at_home = true},
    [AS_AT_HOME] = {BUILD_PLAIN, OWN_LIMITS, .at_home = true},
};

typedef struct OtherPlans {
    pthread_mutex_t locks[PLAN_KINDS];
    Plan plans[PLAN_KINDS]; /* without a `jury` until they are built */
} OtherPlans;

const Site *plan_site(const Plan *plan) {
    return plan->solution.site != NULL ? plan->solution.site : site_named("none");
}

bool plan_is_debug(const Plan *plan) {
    return plan_kinds[plan->kind].build == BUILD_DEBUG;
}

bool plan_is_read(const Plan *plan) {
    return plan->kind == AS_TRACING ||
           (plan_kinds[plan->kind].asan_options != NULL && !plan_is_debug(plan));
}

bool plan_uses_streams(const Plan *plan) {
    return plan_kinds[plan->kind].any_streams || plan->solution.entries != NULL;
}

const char *plan_input_name(const Plan *plan) {
    return staged_name(&plan->jury->problem->settings, plan_kinds[plan->kind].at_home);
}

Strings plan_command(const Plan *plan, Strings argv) {
    const char *options = plan_kinds[plan->kind].asan_options;
    if (options == NULL || !can_debug(plan->solution.language)) {
        return argv;
    }
    Strings command = split_words("/usr/bin/env");
    strings_add(&command, keep_format(ASAN_OPTIONS "%s:%s", options,
                                      plan->asan_option != NULL ? plan->asan_option : ""));
    if (!plan_is_debug(plan)) { /* naming the frames of a report takes a tenth of a second */
        strings_add(&command, "UBSAN_OPTIONS=print_summary=0");
    }
    if (plan_kinds[plan->kind].variable != NULL) {
        strings_add(&command, plan_kinds[plan->kind].variable);
    }
    if (plan->variable != NULL) {
        strings_add(&command, plan->variable);
    }
    if (strchr(argv.items[0], '=') != NULL) { /* env would take that path for a variable */
        strings_add_all(&command, split_words("nice -n 0"));
    }
    strings_add_all(&command, argv);
    return command;
}

Limits plan_limits(const Plan *plan) {
    const Problem *problem = plan->jury->problem;
    if (plan_kinds[plan->kind].limits == HELPER_LIMITS) {
        return helper_limits(problem);
    }
    const Language *language = plan->solution.language;
    const char *name = language != NULL ? language->name : NULL;
    Limits limits = settings_limits(&problem->settings, name);
    /* Sanitizers make a program several times slower and larger. */
    if (plan_kinds[plan->kind].limits == RELAXED_LIMITS) {
        limits.cpu_us = 5 * limits.cpu_us + SECOND;
        limits.idle_us += SECOND;
        limits.memory_bytes = 3 * limits.memory_bytes + MIB(512);
    } else {
        limits.stack_bytes = site_stack(plan_site(plan), name);
        limits.site = plan_site(plan)->title;
    }
    if (plan->most_cpu_us > 0) {
        limits.cpu_us = limits.idle_us = plan->most_cpu_us;
    }
    return limits;
}

/* `copy_of` is as in a Build. */
static Plan build_plan(const Jury *jury, const char *source, const char *copy_of, PlanKind kind,
                       Workspace *workspace) {
    const Settings *settings = &jury->problem->settings;
    Plan plan = {.jury = jury, .kind = kind, .others = keep(sizeof *plan.others)};
    for (size_t i = 0; i < PLAN_KINDS; i++) {
        pthread_mutex_init(&plan.others->locks[i], NULL);
    }
    Program *program = &plan.solution;
    const Build build = {.path = source,
                         .kind = plan_kinds[kind].build,
                         .memory_bytes = plan_limits(&plan).memory_bytes,
                         .is_solution = true,
                         .site = settings->site,
                         .by_site_rules = !plan_kinds[kind].at_home,
                         .variant =
                             problem_variant(jury->problem, copy_of != NULL ? copy_of : source),
                         .copy_of = copy_of};
    if (kind == AS_BRUTE_FORCE) {
        *program = brute_build(jury->problem, source, build.kind, workspace);
    } else {
        *program =
            build_attempt(jury->problem, build, plan_kinds[kind].needs_main,
                          plan_kinds[kind].one_process ? &workspace->spare : NULL, workspace);
    }
    if (settings->interactor.path != NULL && program->entries != NULL && program->verdict == AC) {
        program->verdict = JE;
        program->message =
            keep_format("%s has no main, which an interactive problem needs", source);
    }
    return plan;
}

Plan plan_build(const Jury *jury, const char *source, PlanKind kind, Workspace *workspace) {
    return build_plan(jury, source, NULL, kind, workspace);
}

const Plan *plan_as(const Plan *plan, PlanKind kind, Workspace *workspace) {
    Plan *other = &plan->others->plans[kind];
    pthread_mutex_lock(&plan->others->locks[kind]);
    if (other->jury == NULL) {
        const char *source = plan->solution.path;
        *other = plan_kinds[kind].build == BUILD_WATCHING
                     ? build_plan(plan->jury, unset_copy(plan, workspace), source, kind, workspace)
                     : plan_build(plan->jury, source, kind, workspace);
    }
    pthread_mutex_unlock(&plan->others->locks[kind]);
    return other;
}

void plan_recall_warnings(const Plan *plan) {
    if (plan->solution.warnings != NULL) {
        notice_once(keep_format("the compiler suspects a bug:\n%s", plan->solution.warnings));
    }
}

void plan_show_warnings(const Plan *plan) {
    if (!plan->solution.is_cached) {
        plan_recall_warnings(plan);
    }
}

Plan plan_of_solution(const Jury *jury, PlanKind kind, Workspace *workspace) {
    const Source *source = &jury->problem->solution;
    if (source->unusable != NULL) {
        return (Plan){jury, kind, .solution = {.verdict = JE, .message = source->unusable}};
    }
    Plan plan = plan_build(jury, source->path, kind, workspace);
    if (jury->error != NULL) {
        plan.solution.verdict = JE;
        plan.solution.message = jury->error;
    }
    return plan;
}

Plan plan_for_solution(const Jury *jury, PlanKind kind, Workspace *workspace) {
    const Plan plan = plan_of_solution(jury, kind, workspace);
    plan_show_warnings(&plan);
    return plan;
}
