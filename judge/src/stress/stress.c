#include "stress/internal.h"

/* Says so when the generator printed the same input in nearly every round; otherwise NULL. */
static const char *same_input_complaint(const RoundPlan *programs, const StressResult *found) {
    /* A generator seeded by the clock changes once a second, which is hardly better than never. */
    if (round_plan_obeys_seed(programs) || found->repeats == 0 ||
        found->repeats * 20 < (found->rounds - 1) * 19) {
        return NULL;
    }
    const Strings args = programs->problem->settings.generator_args;
    const bool seed_is_first = args.count > 0 && same_string(args.items[0], "{seed}");
    return keep_format(
        "the generator %s printed the same input in %s %zu rounds; it should seed its "
        "random numbers from %s",
        programs->generator.path, found->repeats + 1 == found->rounds ? "all" : "nearly all",
        found->rounds,
        seed_is_first ? "its first argument"
                      : keep_format("its arguments, '%s'", joined(args, " ")));
}

static const char *why_unchecked(const RoundPlan *programs, const StressResult *found) {
    if (!round_plan_checks_answers(programs)) {
        const bool sanitized = plan_is_debug(&programs->plan) || programs->sanitized.jury != NULL;
        return keep_format("answers were not checked, as there is no brute force (--brute FILE); "
                           "only %s were looked for",
                           sanitized ? "crashes, limits and undefined behaviour"
                                     : "crashes and limits");
    }
    const char *reason = found->brute_failure;
    if (reason == NULL && found->slow_size > SMALL_SIZE) {
        reason = keep_format("the brute force is too slow from size %d on", found->slow_size);
    } else if (reason == NULL && found->slow_size != 0) {
        reason = "the brute force is too slow on large values";
    } else if (reason == NULL) {
        reason = "they differ from the brute force's, and may be right as well; a checker would "
                 "tell (judge new NAME --part checker)";
    }
    return keep_format("answers were not checked in %zu of them: %.*s", found->unchecked,
                       (int)strcspn(reason, "\n"), reason);
}

static bool seed_gives_input(const RoundPlan *programs, const Round *round, uint64_t later) {
    return generated_digest(programs, &programs->generator, round->request.seed + later,
                            round->request.size) ==
           hash_bytes(HASH_START, round->input.data, round->input.length);
}

/* Whether the generator prints the failing input again for its seed and size. One that prints it
 * for other seeds too may be seeded by the clock, so it is asked again in the next second. */
static bool round_can_be_repeated(const RoundPlan *programs, const Round *round) {
    if (round->is_varied || round_plan_obeys_seed(programs)) {
        return !round->is_varied;
    }
    const time_t first = time(NULL);
    if (seed_gives_input(programs, round, 1) && seed_gives_input(programs, round, 2)) {
        while (time(NULL) == first) {
            nanosleep(&(struct timespec){.tv_nsec = 20000000}, NULL);
        }
    }
    return seed_gives_input(programs, round, 0);
}

Error keep_case(const Text *input, const Text *answer, const char **path) {
    char *folder = keep_string(path_join(temporary_folder(), "judge-failure-XXXXXX"));
    if (mkdtemp(folder) == NULL) {
        return system_error("make", folder);
    }
    Error error = cases_add(folder, "stress", input, answer, path);
    if (error != NULL) {
        rmdir(folder);
    }
    return error;
}

const char *failure_caveat(const RoundPlan *programs, Verdict verdict) {
    const Program *solution = &programs->plan.solution;
    Strings lines = {0};
    if (programs->caveat != NULL) {
        strings_add(&lines, programs->caveat);
    }
    if ((verdict == TLE || verdict == MLE) && solution->interpreter != NULL) {
        strings_add(
            &lines,
            keep_format("this is under %s; another interpreter may be faster, or use less memory",
                        solution->interpreter));
    }
    return lines.count > 0 ? joined(lines, "\n") : NULL;
}

void explain_round(const RoundPlan *programs, Round *round) {
    Workspace *workspace = programs->pool->workspaces;
    const Plan *plan = round->sanitized ? &programs->sanitized : &programs->plan;
    explain_errors(plan, &round->result);
    if (workspace_write(workspace, SLOT_GENERATED, &round->input) == NULL &&
        workspace_write(workspace, SLOT_EXPECTED, &round->expected) == NULL) {
        Case test = problem_case(programs->problem, "stress",
                                 workspace_file(workspace, SLOT_GENERATED).path);
        if (programs->brute.path != NULL && !round->unanswered) {
            test.answer = workspace_file(workspace, SLOT_EXPECTED).path;
        }
        trial_explain(plan, workspace, &test, &round->result);
    }
    if (round->sanitized) {
        text_cut(&round->result.message, 0);
        text_put(&round->result.message,
                 "undefined behaviour, which a build with sanitizers shows");
    }
}

/* Shrinks the failing round, and moves it into the example. */
static Error take_failure(const RoundPlan *programs, Round *round, int64_t budget_us,
                          Counterexample *example) {
    example->found = true;
    example->seed = round->request.seed;
    example->size = round->request.size;
    example->is_varied = round->is_varied;
    example->first_length = round->input.length;
    example->caveat = failure_caveat(programs, round->result.verdict);
    example->may_be_illegal = programs->caveat != NULL;
    const bool repeats = round_can_be_repeated(programs, round);
    if (!shrink(programs, round, budget_us)) {
        notice("shrinking ran out of time; a smaller input may exist, and a larger --time-budget "
               "may find it");
    }
    explain_round(programs, round);
    example->input = round->input;
    example->answered = programs->brute.path != NULL && !round->unanswered;
    example->expected = round->expected;
    example->output = round->output;
    example->result = round->result;
    example->sanitized = round->sanitized;
    return repeats ? NULL
                   : keep_case(&example->input, example->answered ? &example->expected : NULL,
                               &example->kept);
}

/* What is left of the budget, and half of it again. */
static int64_t shrinking_time(Schedule schedule, int64_t elapsed_us) {
    enum { WITHOUT_BUDGET = 90, LEAST = 2 };
    return schedule.budget_us == 0 ? SECONDS(WITHOUT_BUDGET)
                                   : MAX(schedule.budget_us * 3 / 2 - elapsed_us, SECONDS(LEAST));
}

Strings sampled_bounds(const RoundPlan *programs) {
    Strings remarks = {0};
    const Spec *spec = programs->generator.spec;
    const Strings narrowed = spec != NULL ? spec_doubts(spec, DOUBT_NARROWED) : (Strings){0};
    for (size_t i = 0; i < narrowed.count; i++) {
        strings_add(&remarks, keep_format("the problem may allow more than %s does: %s", spec->path,
                                          narrowed.items[i]));
    }
    return remarks;
}

static void describe_coverage(const RoundPlan *programs, const StressResult *found,
                              Counterexample *example) {
    enum { FEW = 20 };
    example->unchecked = found->unchecked;
    example->why_unchecked = found->unchecked > 0 ? why_unchecked(programs, found) : NULL;
    example->compared = found->compared;
    example->compared_size = found->compared_size;
    example->compared_bytes = found->compared_bytes;
    example->tried_all = found->tried_all;
    example->differs = found->difference != NULL;
    if (example->differs) {
        strings_add(&example->remarks, found->difference);
    }
    for (size_t i = 0; i < MOST_TALLIED && found->compared >= FEW; i++) {
        if (found->answers[i].count * 20 >= found->compared * 19 &&
            *found->answers[i].start != '\0') {
            strings_add(
                &example->remarks,
                keep_format("%zu of the answers were the same, \"%s\", so little else was tested",
                            found->answers[i].count, visible(found->answers[i].start)));
        }
    }
    if (found->left_out > 0) {
        strings_add(&example->remarks,
                    keep_format("%zu round%s left out; the first, as %.*s", found->left_out,
                                found->left_out == 1 ? " was" : "s were",
                                (int)strcspn(found->why_left_out, "\n"), found->why_left_out));
    }
    strings_add_all(&example->remarks, sampled_bounds(programs));
}

static StressResult search(RoundPlan *programs, Schedule schedule) {
    const int64_t limit_us = plan_limits(&programs->plan).cpu_us;
    programs->quick_us = MAX(MIN(limit_us, schedule.budget_us / 5), SECOND);
    StressResult found = programs->generator.spec != NULL && schedule.size == 0
                             ? search_kinds(programs, schedule)
                             : search_seeds(programs, schedule, AC);
    if (found.error == NULL && found.left_out == found.rounds) {
        found.error = programs->calls != NULL
                          ? "the brute force fails on every list of calls that was made from the "
                            "cases; give --generator FILE"
                          : found.why_left_out;
    }
    if (found.tried_all && !found.found) { /* further rounds would be repeats */
        found.rounds = MAX(found.rounds, schedule.rounds);
    }
    return found;
}

/* True if the solution does not compile, which is then the example. */
static bool take_compile_error(const RoundPlan *programs, Counterexample *example) {
    if (programs->plan.solution.verdict == CE) {
        example->found = true;
        example->result.verdict = CE;
        text_put(&example->result.message, programs->plan.solution.message);
    }
    return example->found;
}

Error stress_find(const Jury *jury, PlanKind kind, Pool *pool, Schedule schedule,
                  Counterexample *example) {
    RoundPlan programs;
    TRY(round_plan_build(&programs, jury, kind, jury->problem->brute, WITH_GENERATOR, pool));
    example->files = program_files(&programs.plan.solution);
    if (take_compile_error(&programs, example)) {
        return NULL;
    }
    if (!round_plan_checks_answers(&programs) ||
        (programs.generator.spec != NULL && schedule.size > SMALL_SIZE)) {
        round_plan_add_sanitizers(&programs);
    }
    const int64_t started = clock_us();
    StressResult found = search(&programs, schedule);
    example->rounds = found.found ? found.failing_round : found.rounds;
    example->elapsed_us = clock_us() - started;
    if (found.error != NULL) {
        round_free(&found.round);
        return found.error;
    }
    if (found.found) {
        return take_failure(&programs, &found.round, shrinking_time(schedule, example->elapsed_us),
                            example);
    }
    describe_coverage(&programs, &found, example);
    if (programs.calls != NULL) {
        notice("there is no generator, so the rounds drew on the calls and the values of the "
               "problem's cases");
    }
    if (found.without_sanitizers > 0) {
        notice("%zu round%s ran without sanitizers, as the debug build was too slow or too large",
               found.without_sanitizers, plural(found.without_sanitizers));
    }
    const char *complaint = same_input_complaint(&programs, &found);
    if (complaint != NULL) {
        notice("warning: %s", complaint);
    }
    return NULL;
}

/* A case that the user has may break the rules, or be too much for the brute force. */
static Error judge_given_case(RoundPlan *programs, const char *path, Round *round) {
    Workspace *workspace = programs->pool->workspaces;
    const char *refusal = NULL;
    TRY(read_file(path, &round->input));
    TRY(clean_text(&round->input, path));
    if (programs->validator.path != NULL) {
        TRY(helper_validate(programs->problem, workspace, &programs->validator,
                            programs->problem->validator_args, path, &refusal));
    } else if (programs->spec == NULL && !input_is_list_of_calls(text_string(&round->input))) {
        return "shrinking a case needs an input.spec or a validator, to keep the input legal";
    }
    if (refusal != NULL) {
        return keep_format("%s is not valid, so it cannot be shrunk: %s", path, refusal);
    }
    round_run(programs, workspace, round);
    if (round_is_valid(round) && round->result.verdict == NC) {
        round_plan_add_sanitizers(programs);
        round_run(programs, workspace, round);
    }
    TRY(round->left_out);
    return round->error;
}

Error stress_shrink_case(const Jury *jury, PlanKind kind, Pool *pool, Schedule schedule,
                         const char *path, Counterexample *example) {
    RoundPlan programs;
    TRY(round_plan_build(&programs, jury, kind, jury->problem->brute, WITHOUT_GENERATOR, pool));
    if (take_compile_error(&programs, example)) {
        return NULL;
    }
    const int64_t started = clock_us();
    Round round = {{.seed = schedule.first_seed},
                   .is_varied = true,
                   .run = RUN_PLAIN,
                   .with_sanitizers = true,
                   .on_site = true};
    StressResult found = {0};
    Error error = judge_given_case(&programs, path, &round);
    example->rounds = 1;
    example->given_case = path;
    example->elapsed_us = clock_us() - started;
    if (error == NULL && search_take(&programs, AC, &round, &found)) {
        describe_coverage(&programs, &found, example);
    } else if (error == NULL) {
        error = take_failure(&programs, &found.round, shrinking_time(schedule, 0), example);
    }
    round_free(&round);
    return error;
}

static Check stress_finding(Finding finding, const char *message) {
    return (Check){"stress", finding, .message = message};
}

Check stress_check(const Jury *jury, Pool *pool) {
    enum { ROUNDS = 200 };
    const Problem *problem = jury->problem;
    if (problem->generator.path == NULL) {
        return stress_finding(FINDING_LACKING, "not checked: there is no generator (generate.c)");
    }
    RoundPlan programs;
    Error error =
        round_plan_build(&programs, jury, AS_STRESSED, problem->brute, WITH_GENERATOR, pool);
    const Verdict helpers =
        programs.generator.verdict != AC ? programs.generator.verdict : programs.brute.verdict;
    if (helpers != AC) {
        return stress_finding(helpers == CE ? FINDING_FAULT : FINDING_TROUBLE, error);
    }
    if (!round_plan_checks_answers(&programs)) {
        return stress_finding(FINDING_LACKING, "not checked: there is no brute force (brute.c)");
    }
    if (error != NULL || programs.plan.solution.verdict != AC) {
        return stress_finding(FINDING_LACKING,
                              "not checked: the solution or the validator does not compile");
    }
    StressResult found = search(&programs, (Schedule){.first_seed = 1, .rounds = ROUNDS});
    const CaseResult *result = &found.round.result;
    const char *fault = found.error;
    if (found.found) {
        const InputRequest *request = &found.round.request;
        fault = keep_format("the solution gets %s %s; %s\n'judge stress --runs %d' shrinks it",
                            verdict_name(result->verdict),
                            found.round.is_varied ? keep_format("in round %zu", found.failing_round)
                                                  : keep_format("with seed %" PRIu64 " and size %d",
                                                                request->seed, request->size),
                            text_string(&result->message), ROUNDS);
    } else if (fault == NULL) {
        fault = same_input_complaint(&programs, &found);
    }
    round_free(&found.round);
    if (fault == NULL && found.difference != NULL) {
        return stress_finding(FINDING_LACKING,
                              keep_format("no round fails, but %s", found.difference));
    }
    return fault != NULL
               ? stress_finding(FINDING_FAULT, fault)
               : stress_finding(FINDING_OK,
                                keep_format("the solution survives %d seeded rounds", ROUNDS));
}
