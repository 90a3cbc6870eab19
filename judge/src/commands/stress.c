/* stress, generate and scale. */
#include "commands/commands.h"

/* Saves an input alone in a new temporary folder, which is left behind. */
static Error keep_input(const Text *input, const char **path) {
    char *folder = keep_string(path_join(temporary_folder(), "judge-failure-XXXXXX"));
    if (mkdtemp(folder) == NULL) {
        return system_error("make", folder);
    }
    Error error = cases_add(folder, "stress", input, NULL, path);
    if (error != NULL) {
        rmdir(folder);
    }
    return error;
}

/* Puts the failing input where export, `--case` and with --save the next `test` will find it. */
static Error store_example(const Options *options, const Problem *problem,
                           Counterexample *example) {
    const Text *answer = example->answered ? &example->expected : NULL;
    if (!example->is_question && !example->has_own_answer) {
        const Failure failure = {&example->input, answer,
                                 example->sanitized || options->build.debug,
                                 example->only_stress_rejects ? &example->output : NULL};
        note_failure(options, problem, failure);
    }
    if (options->stress.save && (!example->is_question || options->force)) {
        TRY(cases_add(problem->tests, "stress", &example->input, answer, &example->saved));
    } else if (options->stress.save) {
        strings_add(&example->remarks, "not saved, as it is in doubt; --save --force saves it");
    }
    return keep_input(&example->input, &example->kept);
}

/* A case of the problem, by its name or its content; or else a file. */
static Case given_case(const Options *options, const Problem *problem) {
    const char *name = options->cases.items[0];
    if (!path_is_file(name) || cases_select(problem->cases, options->cases).count > 0) {
        return named_case(options, problem);
    }
    const Hash content = hash_content(name);
    for (size_t i = 0; i < problem->cases.count; i++) {
        if (hash_content(problem->cases.items[i].input) == content) {
            return problem->cases.items[i];
        }
    }
    return (Case){.input = name};
}

/* A run that finds nothing does not undo an earlier find. */
static Verdict verdict_to_note(Pool *pool, const Jury *jury, const Counterexample *example) {
    Verdict verdict = counterexample_verdict(example);
    const Event earlier = history_find(jury->problem->folder, EVENT_STRESSED);
    if (!verdict_is_failure(verdict) && earlier.when_us > 0 &&
        verdict_is_failure(earlier.verdict)) {
        const Plan plan = plan_for_solution(jury, AS_SOLUTION, pool->workspaces);
        Error failure = known_failure(pool, &plan, &verdict);
        if (failure != NULL) {
            notice("warning: %s", failure);
        }
    }
    return verdict;
}

static Error stress(const Options *options, Pool *pool, const Selected *selected,
                    Counterexample *example) {
    enum { DEFAULT_SECONDS = 10 };
    Problem problem;
    TRY(selected_load(options, pool, selected, &problem, NULL));
    example->site = problem.settings.site;
    if (options->stress.save) {
        TRY(problem.read_only);
    }
    Schedule schedule = options->schedule;
    if (schedule.budget_us == 0 && schedule.rounds == 0) {
        schedule.budget_us = SECONDS(DEFAULT_SECONDS);
    }
    const bool is_noted = is_own_attempt(options, &problem) && options->cases.count == 0;
    const Hash state = is_noted ? hash_content(problem.solution.path) : 0;
    const Jury jury = jury_build(&problem, WITH_CHECKER, pool->workspaces);
    const PlanKind kind = options->build.debug ? AS_DEBUG : AS_STRESSED;
    if (options->cases.count > 0) {
        TRY(stress_shrink_case(&jury, kind, pool, schedule, given_case(options, &problem),
                               example));
    } else {
        TRY(stress_find(&jury, kind, pool, schedule, example));
    }
    if (is_noted) {
        history_add(problem.folder, EVENT_STRESSED,
                    (Event){.state = state,
                            .verdict = verdict_to_note(pool, &jury, example),
                            .files = example->files});
    }
    if (!example->found || example->result.verdict == CE) {
        return NULL;
    }
    TRY(store_example(options, &problem, example));
    const char *again = example->has_own_answer && example->given_case != NULL ? example->given_case
                                                                               : example->kept;
    const char *flag = keep_format("--case %s", shell_word(again));
    text_put(&example->result.rerun, command_again(options, selected, "stress", flag));
    return NULL;
}

Status command_stress(const Options *options, Pool *pool) {
    const Selection selection = select_problems(options);
    if (selection.count != 1) {
        fail("name one problem to stress, or give --source, --brute and --generator");
    }
    Counterexample example = {.seed = options->schedule.first_seed};
    example.error = stress(options, pool, selection.items, &example);
    if (example.error == NULL || example.found || options->style.format == FORMAT_JSON) {
        counterexample_report(&example, selection.items->request.name, options->style.format);
    }
    counterexample_free(&example);
    fail_on(example.error);
    return example.found ? STATUS_FAILED : STATUS_OK;
}

Status command_generate(const Options *options, Pool *pool) {
    const Problem *problem = load_one(options, pool);
    fail_on(problem->generator.unusable);
    const Program generator =
        helper_build(problem, problem->generator.path, BUILD_PLAIN, pool->workspaces);
    fail_on(helper_build_error(&generator, "generator"));
    const Schedule *schedule = &options->schedule;
    const InputRequest request = {schedule->first_seed,
                                  schedule->size != 0 ? schedule->size : SMALL_SIZE,
                                  .even = options->stress.even};
    Text input = {0};
    fail_on(helper_generate(problem, pool->workspaces, &generator, request, &input, NULL));
    print_text(&input);
    return STATUS_OK;
}

Status command_scale(const Options *options, Pool *pool) {
    const Selected selected = select_one(options);
    Problem problem;
    fail_on(selected_load(options, pool, &selected, &problem, NULL));
    const Jury jury = jury_build(&problem, WITH_CHECKER, pool->workspaces);
    Plot plot = {.name = problem.name, .site = problem.settings.site};
    Error error = scale_measure(&jury, pool, options->schedule.first_seed, &plot);
    if (plot.found && plot.verdict != NC) {
        note_failure(options, &problem, (Failure){.input = &plot.input});
        if (is_own_attempt(options, &problem)) {
            history_add(
                problem.folder, EVENT_STRESSED,
                (Event){.state = hash_content(problem.solution.path), .verdict = plot.verdict});
        }
    }
    if (plot.found && error == NULL) {
        error = keep_input(&plot.input, &plot.kept);
    }
    text_free(&plot.input);
    fail_on(error);
    plot_report(&plot, options->style.format);
    return plot.found ? STATUS_FAILED : status_of(plot.verdict);
}
