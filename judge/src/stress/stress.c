/* A whole stress run: the programs, the search or the given case, and the failure to show. */
#include "stress/internal.h"

/* What is left of the budget, and half of it again. */
static int64_t shrinking_time(Schedule schedule, int64_t elapsed_us) {
    enum { WITHOUT_BUDGET = 90, LEAST = 2 };
    return schedule.budget_us == 0 ? SECONDS(WITHOUT_BUDGET)
                                   : MAX(schedule.budget_us * 3 / 2 - elapsed_us, SECONDS(LEAST));
}

/* Shrinks the failing round, and moves it into the example. */
static void take_failure(const RoundPlan *programs, Schedule schedule, Tally *tally,
                         Counterexample *example) {
    Round *round = &tally->round;
    const FailureOrigin origin = example->given_case != NULL ? GIVEN_BY_USER : FOUND_BY_SEARCH;
    const bool was_sure = round->doubt == NULL;
    example->found = true;
    example->seed = round->request.seed;
    example->size = round->request.size;
    example->first_length = round->input.length;
    if (!shrink(programs, round, origin, shrinking_time(schedule, example->elapsed_us))) {
        notice("shrinking ran out of time; a smaller input may exist, and a larger --time-budget "
               "may find it");
    }
    if (was_sure && round->doubt != NULL) {
        strings_add(&example->remarks, keep_format("before it was shrunk, the case got %s for sure",
                                                   verdict_name(round->result.verdict)));
    }
    if (tally->undefined != NULL && !round->sanitized) {
        strings_add(&example->remarks, tally->undefined);
    }
    round_explain(programs, round);
    example->caveat = round_caveat(programs, round);
    example->is_question = round->doubt != NULL;
    example->input = round->input;
    example->answered = round->answered;
    example->has_own_answer = round->answer != NULL;
    example->expected = round->expected;
    example->output = round->output;
    example->result = round->result;
    example->only_stress_rejects = round->only_stress_rejects;
    example->sanitized = round->sanitized;
}

static Tally search(RoundPlan *programs, Schedule schedule) {
    const int64_t limit_us = plan_limits(&programs->plan).cpu_us;
    programs->quick_us = MAX(MIN(limit_us, schedule.budget_us / 5), SECOND);
    Tally tally = explore(programs, schedule);
    if (tally.error == NULL && tally.left_out == tally.rounds) {
        tally.error = programs->calls != NULL
                          ? "the brute force fails on every list of calls that was made from the "
                            "cases; give --generator FILE"
                          : tally.why_left_out;
    }
    return tally;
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
    example->is_seeded = round_plan_runs_generator(&programs) || schedule.size != 0;
    if (take_compile_error(&programs, example)) {
        return NULL;
    }
    const int64_t started = clock_us();
    Tally tally = search(&programs, schedule);
    example->rounds = tally.found ? tally.failing_round : tally.rounds;
    example->elapsed_us = clock_us() - started;
    if (tally.found) { /* a helper's later failure does not undo it */
        take_failure(&programs, schedule, &tally, example);
        return NULL;
    }
    TRY(tally.error);
    tally_describe(&tally, &programs, example);
    if (programs.calls != NULL) {
        notice("there is no generator, so the rounds drew on the calls and the values of the "
               "problem's cases");
    }
    if (tally.without_sanitizers > 0) {
        notice("%zu round%s ran without sanitizers, as the debug build was too slow or too large",
               tally.without_sanitizers, plural(tally.without_sanitizers));
    }
    const char *complaint = tally_complaint(&tally, &programs);
    if (complaint != NULL) {
        notice("warning: %s", complaint);
    }
    return NULL;
}

/* A case that the user has may break the rules. */
static Error judge_given_case(RoundPlan *programs, Case test, Round *round) {
    TRY(read_file(test.input, &round->input));
    TRY(clean_text(&round->input, test.input));
    const bool is_calls = input_is_list_of_calls(text_string(&round->input));
    if (is_calls && programs->generator.path == NULL && programs->validator.path == NULL) {
        programs->unenforced = CALLS_UNENFORCED;
    }
    const bool validates = programs->validates;
    programs->validates = programs->validator.path != NULL;
    round_run(programs, programs->pool->workspaces, round);
    programs->validates = validates;
    if (round->refusal != NULL) {
        return keep_format("%s is not valid, so it cannot be shrunk: %s", test.input,
                           round->refusal);
    }
    TRY(round->left_out);
    return round->error;
}

Error stress_shrink_case(const Jury *jury, PlanKind kind, Pool *pool, Schedule schedule, Case test,
                         Counterexample *example) {
    RoundPlan programs;
    TRY(round_plan_build(&programs, jury, kind, jury->problem->brute, WITHOUT_GENERATOR, pool));
    if (take_compile_error(&programs, example)) {
        return NULL;
    }
    Round round = {{.seed = schedule.first_seed},
                   .run = RUN_PLAIN,
                   .with_sanitizers = programs.sanitizes,
                   .on_site = true,
                   .is_trusted = test.name != NULL || round_plan_runs_generator(&programs),
                   .answer = test.answer};
    /* A search may have kept an input that is too much for the brute force. */
    round.brute = round.is_trusted ? BRUTE_REQUIRED : BRUTE_IF_QUICK;
    programs.quick_us = 5 * MAX(plan_limits(&programs.plan).cpu_us, SECOND);
    example->rounds = 1;
    example->given_case = test.input;
    Error error = judge_given_case(&programs, test, &round);
    Tally tally = {0};
    if (error == NULL) {
        tally_add(&tally, &programs, &round);
    }
    if (tally.found) {
        take_failure(&programs, schedule, &tally, example);
    } else if (error == NULL) {
        tally_describe(&tally, &programs, example);
    }
    round_free(&round);
    return error;
}

/* ---- For verify. */

static Check stress_finding(Finding finding, const char *message) {
    return (Check){"stress", finding, .message = message};
}

static Check judge_tally(const Tally *tally, const RoundPlan *programs, size_t rounds) {
    const Round *round = &tally->round;
    if (tally->error != NULL) {
        return stress_finding(FINDING_FAULT, tally->error);
    }
    if (tally->found) {
        const InputRequest *request = &round->request;
        const char *place =
            round_plan_runs_generator(programs)
                ? keep_format("with seed %" PRIu64 " and size %d", request->seed, request->size)
                : keep_format("in round %zu", tally->failing_round);
        const char *message = keep_format(
            "the solution %s %s %s; %s\n'judge stress %s --runs %zu' shrinks it",
            round->doubt != NULL ? "perhaps gets" : "gets", verdict_name(round->result.verdict),
            place, text_string(&round->result.message), shell_word(programs->problem->name),
            rounds);
        return stress_finding(round->doubt != NULL ? FINDING_LACKING : FINDING_FAULT, message);
    }
    const char *complaint = tally_complaint(tally, programs);
    if (complaint != NULL) {
        return stress_finding(FINDING_FAULT, complaint);
    }
    if (tally->difference != NULL) {
        return stress_finding(FINDING_LACKING,
                              keep_format("no round fails, but %s", tally->difference));
    }
    return stress_finding(FINDING_OK, keep_format("the solution survives %zu seeded round%s",
                                                  tally->rounds, plural(tally->rounds)));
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
    programs.sanitizes = false;
    Tally tally = search(&programs, (Schedule){.first_seed = 1, .rounds = ROUNDS});
    const Check check = judge_tally(&tally, &programs, ROUNDS);
    round_free(&tally.round);
    return check;
}
