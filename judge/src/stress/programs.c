/* Builds the programs of a stress run, and finds out how far each can be relied on. */
#include "stress/internal.h"

typedef struct {
    RoundPlan *programs;
    const char *brute;
} RoundBuild;

enum { HELPER_COUNT = 3 };

static void build_part(void *context, size_t worker, size_t index, void *result) {
    const RoundBuild *build = context;
    RoundPlan *programs = build->programs;
    const Problem *problem = programs->problem;
    Workspace *workspace = &programs->pool->workspaces[worker];
    (void)result;
    const char *const paths[HELPER_COUNT] = {problem->generator.path, build->brute,
                                             problem->validator.path};
    Program *const built[HELPER_COUNT] = {&programs->generator, &programs->brute,
                                          &programs->validator};
    if (index == 0) {
        programs->plan = plan_for_solution(programs->plan.jury, programs->plan.kind, workspace);
    } else if (built[index - 1] == &programs->brute) {
        programs->brute = brute_build(problem, build->brute, BUILD_FORKABLE, workspace);
    } else {
        *built[index - 1] = helper_build(problem, paths[index - 1], BUILD_FORKABLE, workspace);
    }
}

/* The hash of the input that a generator prints; 0 if it fails. */
static Hash generated_digest(const RoundPlan *programs, const Program *generator, uint64_t seed,
                             int size) {
    Text input = {0};
    Error error = helper_generate(programs->problem, programs->pool->workspaces, generator,
                                  (InputRequest){.seed = seed, .size = size}, &input, NULL);
    const Hash digest = hash_bytes(HASH_START, input.data, input.length);
    text_free(&input);
    return error == NULL ? digest : 0;
}

/* Forked copies share their addresses, from which a generator may take its seed. So it is forked
 * or served only if that makes no difference to what it prints. */
static void probe_generator(RoundPlan *programs) {
    enum { PROBES = 8, RUNTIME_PROBES = 2 };
    Program *generator = &programs->generator;
    Program ordinary = *generator;
    ordinary.quick_start = START_PLAIN;
    const uint64_t probes = generator->quick_start == START_SERVED ? RUNTIME_PROBES : PROBES;
    for (uint64_t seed = 1; seed <= probes && generator->quick_start != START_PLAIN; seed++) {
        const Hash digest = generated_digest(programs, &ordinary, seed, SMALL_SIZE);
        if (digest == 0 || digest != generated_digest(programs, generator, seed, SMALL_SIZE)) {
            *generator = ordinary;
        }
    }
}

/* A served program that cannot read or print as usual might agree with another in printing nothing.
 */
static void probe_served(void *context, size_t worker, size_t index, void *result) {
    RoundPlan *programs = context;
    Workspace *workspace = &programs->pool->workspaces[worker];
    Program *program = index == 0 ? &programs->plan.solution : &programs->brute;
    Text printed[2] = {{0}, {0}};
    (void)result;
    for (size_t i = 0; i < COUNT(printed) && program->quick_start == START_SERVED; i++) {
        const HelperCall call = {program,
                                 "program",
                                 .input = programs->earlier.input,
                                 .output = SLOT_EXPECTED,
                                 .plain = i == 0,
                                 .cpu_us = SECOND};
        if (helper_run(programs->problem, workspace, call) != NULL) {
            /* Only an ordinary run shows that it reads a file of its own in place of the input. */
            program->quick_start = program->named_file != NULL ? START_PLAIN : START_SERVED;
            break;
        }
        workspace_read(workspace, SLOT_EXPECTED, SIZE_MAX, &printed[i]);
        if (i > 0 && !same_string(text_string(&printed[0]), text_string(&printed[1]))) {
            program->quick_start = START_PLAIN;
        }
    }
    text_free(&printed[0]);
    text_free(&printed[1]);
}

static void note_specs(RoundPlan *programs) {
    const Program *generator = &programs->generator;
    const Program *validator = &programs->validator;
    programs->validates =
        validator->path != NULL && (validator->spec == NULL || generator->path == NULL ||
                                    !same_string(validator->path, generator->path));
    const Spec *spec = programs->spec = validator->path != NULL ? validator->spec : generator->spec;
    if (programs->calls != NULL && validator->path == NULL) {
        programs->unenforced = CALLS_UNENFORCED;
    }
    Strings rules = spec != NULL ? spec_doubts(spec, DOUBT_UNENFORCED) : (Strings){0};
    if (spec != NULL && spec->certain == NULL) {
        strings_add_all(&rules, spec_doubts(spec, DOUBT_GUESSED));
    }
    if (rules.count > 0) {
        programs->unenforced =
            keep_format("the input may be illegal, as %s does not enforce:\n  %s", spec->path,
                        joined(rules, "\n  "));
    }
}

static void read_own_cases(RoundPlan *programs) {
    enum { MOST_CASES = 64, LONGEST_CASE = 16384 };
    const Cases cases = programs->problem->cases;
    const Spec *spec = programs->generator.spec;
    for (size_t i = 0; i < MIN(cases.count, MOST_CASES); i++) {
        const char *path = cases.items[i].input;
        const char *text;
        struct stat status;
        if (stat(path, &status) != 0 || status.st_size > LONGEST_CASE ||
            read_clean_string(path, &text) != NULL) {
            continue;
        }
        const OwnCase own = {{keep_string(text), .length = strlen(text)}, &cases.items[i]};
        Text reason = {0};
        if (spec == NULL || input_validate(spec, &own.input, &reason)) {
            PUSH(programs->cases.items, programs->cases.count, own);
        }
        text_free(&reason);
    }
}

/* ---- What the samples show about right answers. */

static void learn_answer_rules(RoundPlan *programs, const OwnCase *own, AnswerRules *rules) {
    Round round = {.brute = BRUTE_IF_QUICK, .run = RUN_UNCONFIRMED, .is_trusted = true};
    text_add(&round.input, own->input.data, own->input.length);
    round_run(programs, programs->pool->workspaces, &round);
    Text answer = {0};
    const bool has_ended = round.result.verdict == AC || round.result.verdict == NC;
    if (round.answered && has_ended && read_file(own->test->answer, &answer) == NULL &&
        clean_text(&answer, own->test->answer) == NULL) {
        workspace_read(programs->pool->workspaces, SLOT_EXPECTED, SIZE_MAX, &round.expected);
        workspace_read(programs->pool->workspaces, SLOT_OUTPUT, SIZE_MAX, &round.output);
        answer_rules_learn(rules, &answer, &round.expected, &round.output);
    }
    text_free(&answer);
    round_free(&round);
}

/* Its answer files may have another form than an output. */
static bool checker_needs_real_answer(const RoundPlan *programs, const Case *test) {
    Workspace *workspace = programs->pool->workspaces;
    CaseResult result = {0};
    trial_run(&programs->plan, workspace, test, TRIAL_QUICK, &result);
    const bool needs = result.verdict == AC &&
                       jury_check_alone(programs->plan.jury, workspace, test, &result) != AC;
    case_result_free(&result);
    return needs;
}

static void study_samples(RoundPlan *programs) {
    enum { MOST_STUDIED = 6 };
    const Problem *problem = programs->problem;
    const Jury *jury = programs->plan.jury;
    const bool has_several =
        jury->checker.path == NULL && problem->rules->comparer.rule == RULE_ANY_ANSWER;
    const char *statement = "";
    if (has_several && problem->statement != NULL) {
        read_clean_string(problem->statement, &statement);
    }
    AnswerRules rules = answer_rules_of(statement);
    programs->checks_alone = jury->checker.path != NULL && !round_plan_checks_answers(programs);
    for (size_t i = 0; i < MIN(programs->cases.count, MOST_STUDIED); i++) {
        const OwnCase *own = &programs->cases.items[i];
        if (own->test->answer != NULL && has_several && programs->brute.path != NULL) {
            learn_answer_rules(programs, own, &rules);
        }
        if (own->test->answer != NULL && programs->checks_alone) {
            programs->checks_alone = !checker_needs_real_answer(programs, own->test);
        }
    }
    programs->answer_rules = rules;
    programs->compares_leads = has_several && programs->plan.solution.entries == NULL;
}

/* ---- The plan. */

/* The problem's first case, or else a generated one. */
static Error find_earlier_case(RoundPlan *programs) {
    const Problem *problem = programs->problem;
    Workspace *workspace = programs->pool->workspaces;
    if (problem->cases.count > 0 || programs->generator.path == NULL) {
        programs->earlier = problem->cases.count > 0 ? problem->cases.items[0] : (Case){0};
        return NULL;
    }
    Text input = {0};
    TRY(runner_start(&workspace->runner));
    const char *path = path_join(workspace->runner.folder, "earlier");
    Error error = helper_generate(problem, workspace, &programs->generator,
                                  (InputRequest){.seed = 1, .size = SMALL_SIZE}, &input, NULL);
    if (error == NULL) { /* else the rounds will tell */
        programs->earlier = problem_case(problem, "'generate --seed 1'", path);
    }
    error = write_file(path, text_string(&input), input.length);
    text_free(&input);
    return error;
}

Error round_plan_build(RoundPlan *programs, const Jury *jury, PlanKind kind, const char *brute,
                       GeneratorNeed need, Pool *pool) {
    *programs = (RoundPlan){jury->problem, pool, .plan = {jury, .kind = kind}, .quick_us = SECOND};
    if (brute != NULL && jury->problem->generator.path == NULL && need == WITH_GENERATOR) {
        programs->calls = call_samples_read(jury->problem->cases);
    }
    if (programs->calls == NULL && need == WITH_GENERATOR) {
        TRY(jury->problem->generator.unusable);
    }
    pool_use_memory(pool);
    progress_show("compiling");
    parallel_run(&(Job){1 + HELPER_COUNT, pool->workers, .context = &(RoundBuild){programs, brute},
                        .work = build_part});
    TRY(helper_build_error(&programs->generator, "generator"));
    TRY(helper_build_error(&programs->brute, "brute force"));
    TRY(helper_build_error(&programs->validator, "validator"));
    probe_generator(programs);
    note_specs(programs);
    const Program *solution = &programs->plan.solution;
    if (solution->verdict != AC) {
        return solution->verdict == JE ? solution->message : NULL;
    }
    const bool is_served =
        solution->quick_start == START_SERVED || programs->brute.quick_start == START_SERVED;
    if (is_served || site_rules_apply(&programs->plan)) {
        TRY(find_earlier_case(programs));
    }
    if (is_served && jury->interactor.path == NULL) {
        parallel_run(&(Job){2, pool->workers, .context = programs, .work = probe_served});
    }
    if (kind != AS_SOLUTION) {
        read_own_cases(programs);
        study_samples(programs);
    }
    programs->sanitizes = kind == AS_STRESSED && can_debug(solution->language);
    return NULL;
}

bool round_plan_checks_answers(const RoundPlan *programs) {
    return programs->brute.path != NULL || settings_judge_unanswered(&programs->problem->settings);
}

bool round_plan_runs_generator(const RoundPlan *programs) {
    return programs->generator.path != NULL && programs->generator.spec == NULL;
}

Strings round_plan_narrowings(const RoundPlan *programs) {
    const Spec *spec = programs->generator.spec;
    Strings remarks = spec != NULL ? spec_doubts(spec, DOUBT_NARROWED) : (Strings){0};
    for (size_t i = 0; i < remarks.count; i++) {
        remarks.items[i] = keep_format("the problem may allow more than %s does: %s", spec->path,
                                       remarks.items[i]);
    }
    return remarks;
}
