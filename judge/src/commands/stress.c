#include "base/terminal.h"
#include "base/units.h"
#include "commands/commands.h"
#include "commands/selection.h"
#include "report/counterexample.h"
#include "stress/shrink.h"
#include "trial/fault.h"

#include <inttypes.h>

static const char *helper_path(const Problem *problem, const char *given, const char *stem) {
    return given != NULL ? given : problem_part(problem, stem);
}

static Rig prepare(const Options *options, const Problem *problem) {
    const Helpers helpers = {helper_path(problem, options->generator, "generate"),
                             helper_path(problem, options->brute, "brute"),
                             helper_path(problem, options->validator, "validate")};
    if (helpers.generator == NULL) {
        fail("%s has no generator: add generate.c to the problem, or give --generator FILE",
             problem->name);
    }
    if (helpers.brute == NULL && problem->settings.interactor.path == NULL) {
        fail("%s has no brute force: add brute.c to the problem, or give --brute FILE",
             problem->name);
    }
    Rig rig;
    progress_show("compiling");
    fail_on(rig_prepare(&rig, problem, helpers, options->debug ? BUILD_DEBUG : BUILD_FORKABLE,
                        options->jobs));
    if (rig.plan.verdict == JE) {
        fail("%s", rig.plan.message);
    }
    return rig;
}

static void add_fault(const Rig *rig, Round *round) {
    Workspace *workspace = workspace_of(0);
    if (workspace_write(workspace, SLOT_GENERATED, &round->input) == NULL) {
        const Case test = {"stress", workspace_file(workspace, SLOT_GENERATED).path, NULL};
        explain_crash(&rig->plan, workspace, &test, &round->trial.result);
    }
}

static Status report_failure(const Options *options, const Selected *selected, const Rig *rig,
                             Discovery *discovery, Counterexample *example) {
    Round *round = &discovery->round;
    example->seed = discovery->seed;
    example->size = discovery->size;
    example->first_length = round->input.length;
    if (!shrink(rig, discovery, options->jobs)) {
        notice("shrinking ran out of time; a smaller input may exist, and another run may find "
               "another");
    }
    add_fault(rig, round);
    text_printf(&round->trial.result.rerun, "%s --seed %" PRIu64 " --size %d --runs 1",
                selected->repeat, discovery->seed, discovery->size);
    Error error = NULL;
    if (options->save) {
        error = cases_add(problem_tests_folder(&selected->problem), "stress", &round->input,
                          rig->brute.path != NULL ? &round->expected : NULL, &example->saved);
    }
    example->input = round->input;
    example->expected = round->expected;
    example->output = round->output;
    example->result = round->trial.result;
    counterexample_report(example, selected->problem.name, options->format);
    round_free(round);
    fail_on(error);
    return STATUS_FAILED;
}

Status command_stress(const Options *options) {
    Selected *selected;
    if (select_problems(options, "stress", &selected) != 1) {
        fail("name one problem to stress, or give --source, --brute and --generator");
    }
    const Rig rig = prepare(options, &selected->problem);
    Counterexample example = {.seed = options->seed};
    if (rig.plan.verdict == CE) {
        example.found = true;
        example.result.verdict = CE;
        text_put(&example.result.message, rig.plan.message);
        counterexample_report(&example, selected->problem.name, options->format);
        case_result_free(&example.result);
        return STATUS_FAILED;
    }
    const bool unbounded = options->budget_us == 0 && options->runs == 0;
    const int64_t started = clock_us();
    Discovery discovery = search_run(&rig, (Search){options->seed, options->runs,
                                                    unbounded ? SECONDS(10) : options->budget_us,
                                                    (int)options->size, options->jobs, AC});
    fail_on(discovery.error);
    example.found = discovery.found;
    example.rounds = discovery.rounds;
    example.elapsed_us = clock_us() - started;
    if (discovery.found) {
        return report_failure(options, selected, &rig, &discovery, &example);
    }
    const char *monotony = discovery_monotony(&rig, &discovery);
    if (monotony != NULL) {
        notice("warning: %s", monotony);
    }
    counterexample_report(&example, selected->problem.name, options->format);
    return STATUS_OK;
}
