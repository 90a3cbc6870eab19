#include "trial/internal.h"

typedef enum { OWN_LIMITS, RELAXED_LIMITS, HELPER_LIMITS } LimitsKind;

static const struct {
    BuildKind build;
    LimitsKind limits;
    bool needs_main;
    bool any_streams;
    bool site_rules;
} plan_kinds[] = {
    [AS_SOLUTION] = {BUILD_PLAIN, .limits = OWN_LIMITS, .site_rules = true},
    [AS_STRESSED] = {BUILD_FORKABLE, .limits = OWN_LIMITS, .site_rules = true},
    [AS_DEBUG] = {BUILD_DEBUG, .limits = RELAXED_LIMITS, .site_rules = true},
    [AS_QUICK_DEBUG] = {BUILD_DEBUG, .limits = RELAXED_LIMITS},
    [AS_EXPORTED] = {BUILD_ALONE, .limits = OWN_LIMITS},
    [AS_WHOLE_PROGRAM] = {BUILD_PLAIN, OWN_LIMITS, .needs_main = true},
    [AS_ON_KATTIS] = {BUILD_KATTIS, OWN_LIMITS, .needs_main = true, .any_streams = true},
    [AS_BRUTE_FORCE] = {BUILD_FORKABLE, HELPER_LIMITS, .any_streams = true},
    [AS_ANSWER_WRITER] = {BUILD_PLAIN, HELPER_LIMITS, .any_streams = true},
};

bool plan_is_debug(const Plan *plan) {
    return plan_kinds[plan->kind].build == BUILD_DEBUG;
}

bool plan_uses_streams(const Plan *plan) {
    return plan_kinds[plan->kind].any_streams || plan->solution.entries != NULL;
}

Limits plan_limits(const Plan *plan) {
    const Problem *problem = plan->jury->problem;
    if (plan_kinds[plan->kind].limits == HELPER_LIMITS) {
        return helper_limits(problem);
    }
    const Language *language = plan->solution.language;
    Limits limits = settings_limits(&problem->settings, language != NULL ? language->name : NULL);
    /* Sanitizers make a program several times slower and larger. */
    if (plan_kinds[plan->kind].limits == RELAXED_LIMITS) {
        limits.cpu_us = plan->kind == AS_QUICK_DEBUG ? SECONDS(2) : 5 * limits.cpu_us + SECOND;
        limits.idle_us += SECOND;
        limits.memory_bytes = 3 * limits.memory_bytes + MIB(512);
    }
    return limits;
}

/* Every program has ONLINE_JUDGE in its environment, and Java has it among its options too. Nor
 * does Kattis have the user's Python modules. */
static Strings as_on_kattis(Strings argv) {
    Strings rest = {0};
    const char *env = find_program("env");
    if (env != NULL && argv.count > 0 && strchr(argv.items[0], '=') == NULL) {
        strings_add(&rest, env);
        strings_add_all(&rest, split_words("-u ONLINE_JUDGE -u PYTHONPATH"));
    }
    for (size_t i = 0; i < argv.count; i++) {
        if (!starts_with(argv.items[i], "-DONLINE_JUDGE")) {
            strings_add(&rest, argv.items[i]);
        }
    }
    return rest;
}

Plan plan_build(const Jury *jury, const char *source, PlanKind kind, Workspace *workspace) {
    const Settings *settings = &jury->problem->settings;
    Plan plan = {.jury = jury, .kind = kind};
    Program *program = &plan.solution;
    const Build build = {.path = source,
                         .kind = plan_kinds[kind].build,
                         .memory_bytes = plan_limits(&plan).memory_bytes,
                         .is_solution = true,
                         .variant = problem_variant(jury->problem, source)};
    if (kind == AS_BRUTE_FORCE) {
        *program = brute_build(jury->problem, source, build.kind, workspace);
    } else {
        *program = build_attempt(jury->problem, build, plan_kinds[kind].needs_main,
                                 plan_kinds[kind].site_rules ? &workspace->spare : NULL, workspace);
    }
    if (kind == AS_ON_KATTIS) {
        program->argv = as_on_kattis(program->argv);
        program->low_memory_argv = as_on_kattis(program->low_memory_argv);
    }
    if (settings->interactor.path != NULL && program->entries != NULL && program->verdict == AC) {
        program->verdict = JE;
        program->message =
            keep_format("%s has no main, which an interactive problem needs", source);
    }
    return plan;
}

void plan_show_warnings(const Plan *plan) {
    if (plan->solution.warnings != NULL && *plan->solution.warnings != '\0') {
        notice("the compiler suspects a bug:\n%s", plan->solution.warnings);
    }
}

Plan plan_for_solution(const Jury *jury, PlanKind kind, Workspace *workspace) {
    const Source *source = &jury->problem->solution;
    if (source->unusable != NULL) {
        return (Plan){jury, kind, {.verdict = JE, .message = source->unusable}};
    }
    Plan plan = plan_build(jury, source->path, kind, workspace);
    plan_show_warnings(&plan);
    if (jury->error != NULL) {
        plan.solution.verdict = JE;
        plan.solution.message = jury->error;
    }
    return plan;
}
