#include "commands/commands.h"
#include "commands/selection.h"
#include "os/clock.h"
#include "os/terminal.h"
#include "report/counterexample.h"
#include "stress/shrink.h"
#include "trial/fault.h"

#include <inttypes.h>

static Error prepare(const Options *options, Pool *pool, const Problem *problem,
                     RoundPlan *programs) {
    if (problem->generator == NULL) {
        return keep_format(
            "%s has no generator: add generate.c to the problem, or give --generator FILE",
            problem->name);
    }
    if (problem->brute == NULL && problem->settings.interactor.path == NULL) {
        return keep_format(
            "%s has no brute force: add brute.c to the problem, or give --brute FILE",
            problem->name);
    }
    progress_show("compiling");
    TRY(round_plan_prepare(programs, problem, options->debug ? BUILD_DEBUG : BUILD_FORKABLE, pool));
    return programs->plan.verdict == JE ? programs->plan.message : NULL;
}

static void add_fault(const RoundPlan *programs, Round *round) {
    Workspace *workspace = programs->pool->workspaces;
    if (workspace_write(workspace, SLOT_GENERATED, &round->input) == NULL) {
        const Case test = {.name = "stress",
                           .input = workspace_file(workspace, SLOT_GENERATED).path};
        explain_crash(&programs->plan, workspace, &test, &round->trial.result);
    }
}

/* The example borrows from the discovery's round. */
static Error stress(const Options *options, Pool *pool, const Selected *selected,
                    Discovery *discovery, Counterexample *example) {
    Problem problem;
    RoundPlan programs;
    TRY(selected_load(options, pool, selected, &problem));
    TRY(options->save ? problem.read_only : NULL);
    TRY(prepare(options, pool, &problem, &programs));
    Round *round = &discovery->round;
    if (programs.plan.verdict == CE) {
        round->trial.result.verdict = CE;
        text_put(&round->trial.result.message, programs.plan.message);
        example->found = true;
        example->result = round->trial.result;
        return NULL;
    }
    const bool unbounded = options->budget_us == 0 && options->runs == 0;
    const int64_t started = clock_us();
    *discovery = rounds_run(&programs, (Schedule){options->seed, options->runs,
                                                  unbounded ? SECONDS(10) : options->budget_us,
                                                  (int)options->size, AC});
    example->found = discovery->found;
    example->rounds = discovery->rounds;
    example->elapsed_us = clock_us() - started;
    TRY(discovery->error);
    if (!discovery->found) {
        const char *monotony = discovery_monotony(&programs, discovery);
        if (monotony != NULL) {
            notice("warning: %s", monotony);
        }
        return NULL;
    }
    example->seed = discovery->seed;
    example->size = discovery->size;
    example->first_length = round->input.length;
    if (!shrink(&programs, discovery)) {
        notice("shrinking ran out of time; a smaller input may exist, and another run may find "
               "another");
    }
    add_fault(&programs, round);
    text_printf(&round->trial.result.rerun, "%s --seed %" PRIu64 " --size %d --runs 1",
                selected->repeat, discovery->seed, discovery->size);
    example->input = round->input;
    example->expected = round->expected;
    example->output = round->output;
    example->result = round->trial.result;
    const Text *answer = problem.brute != NULL ? &round->expected : NULL;
    return options->save
               ? cases_add(problem.tests, "stress", &round->input, answer, &example->saved)
               : NULL;
}

Status command_stress(const Options *options, Pool *pool) {
    const Selection selection = select_problems(options);
    if (selection.count != 1) {
        fail("name one problem to stress, or give --source, --brute and --generator");
    }
    Discovery discovery = {0};
    Counterexample example = {.seed = options->seed};
    example.error = stress(options, pool, selection.items, &discovery, &example);
    if (example.error == NULL || example.found || options->format == FORMAT_JSON) {
        counterexample_report(&example, selection.items->problem.name, options->format);
    }
    round_free(&discovery.round);
    fail_on(example.error);
    return example.found ? STATUS_FAILED : STATUS_OK;
}
