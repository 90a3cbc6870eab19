#include "trial/round.h"

#include "os/parallel.h"
#include "trial/helper.h"

#include <inttypes.h>
#include <stdio.h>

typedef struct {
    RoundPlan *programs;
    const Problem *problem;
    BuildKind kind;
} Parts;

enum { MOST_OUTPUT_KEPT = 65536, HELPER_COUNT = 3 };

static void build_part(void *context, size_t worker, size_t index, void *result) {
    const Parts *parts = context;
    const Problem *problem = parts->problem;
    RoundPlan *programs = parts->programs;
    Workspace *workspace = &programs->pool->workspaces[worker];
    (void)result;
    const char *const paths[HELPER_COUNT] = {problem->generator, problem->brute,
                                             problem->validator};
    Program *const built[HELPER_COUNT] = {&programs->generator, &programs->brute,
                                          &programs->validator};
    if (index == 0) {
        programs->plan = plan_prepare(problem, parts->kind, workspace);
    } else {
        /* A generator may seed from any address, and each round must have its own. */
        const BuildKind kind =
            built[index - 1] == &programs->generator ? BUILD_PLAIN : BUILD_FORKABLE;
        *built[index - 1] = helper_build(&problem->settings, paths[index - 1], kind, workspace);
    }
}

Error round_plan_prepare(RoundPlan *programs, const Problem *problem, BuildKind kind, Pool *pool) {
    *programs = (RoundPlan){.pool = pool};
    pool_use_memory(pool);
    Parts parts = {programs, problem, kind};
    parallel_run(&(Job){.count = 1 + HELPER_COUNT,
                        .workers = pool->workers,
                        .context = &parts,
                        .work = build_part});
    Error error = helper_build_error(&programs->generator, "generator");
    error = error != NULL ? error : helper_build_error(&programs->brute, "brute force");
    return error != NULL ? error : helper_build_error(&programs->validator, "validator");
}

static Case generated_case(const RoundPlan *programs, Workspace *workspace) {
    return (Case){.name = "stress",
                  .input = workspace_file(workspace, SLOT_GENERATED).path,
                  .answer = programs->brute.path != NULL
                                ? workspace_file(workspace, SLOT_EXPECTED).path
                                : NULL};
}

static void try_generated(const RoundPlan *programs, Workspace *workspace, Round *round) {
    const Plan *plan = &programs->plan;
    const Case test = generated_case(programs, workspace);
    CaseResult *result = &round->trial.result;
    if (programs->validator.path != NULL) {
        bool valid = false;
        round->error = helper_validate(plan, workspace, &programs->validator, test.input, &valid,
                                       &result->message);
        round->refused = round->error == NULL && !valid;
    }
    if (round_is_valid(round) && programs->brute.path != NULL) {
        round->error = helper_run(
            plan, workspace,
            (HelperCall){&programs->brute, "brute force", {0}, test.input, SLOT_EXPECTED});
    }
    if (!round_is_valid(round)) {
        return;
    }
    trial_run(plan, workspace, &test, START_FORKED, &round->trial);
    if (result->verdict != AC && plan->solution.forkable) {
        trial_free(&round->trial);
        round->trial = (Trial){0};
        trial_run(plan, workspace, &test, START_PLAIN, &round->trial);
    }
    if (result->verdict == JE) {
        round->error = keep_string(text_string(&result->message));
    } else if (result->verdict != AC) {
        workspace_read(workspace, SLOT_EXPECTED, SIZE_MAX, &round->expected);
        workspace_read(workspace, SLOT_OUTPUT, MOST_OUTPUT_KEPT, &round->output);
    }
}

void round_try_seed(const RoundPlan *programs, Workspace *workspace, uint64_t seed, int size,
                    Round *round) {
    char seed_word[24];
    char size_word[24];
    snprintf(seed_word, sizeof seed_word, "%" PRIu64, seed);
    snprintf(size_word, sizeof size_word, "%d", size);
    const char *words[] = {seed_word, size_word};
    const HelperCall call = {
        &programs->generator, "generator", {words, COUNT(words)}, NULL, SLOT_GENERATED};
    round->error = helper_run(&programs->plan, workspace, call);
    if (round->error == NULL) {
        try_generated(programs, workspace, round);
        workspace_read(workspace, SLOT_GENERATED, SIZE_MAX, &round->input);
    }
}

void round_try_input(const RoundPlan *programs, Workspace *workspace, const Text *input,
                     Round *round) {
    text_add(&round->input, input->data, input->length);
    round->error = workspace_write(workspace, SLOT_GENERATED, input);
    if (round->error == NULL) {
        try_generated(programs, workspace, round);
    }
}

void round_free(void *round) {
    Round *freed = round;
    text_free(&freed->input);
    text_free(&freed->expected);
    text_free(&freed->output);
    trial_free(&freed->trial);
}
