#include "stress/rig.h"

#include "base/parallel.h"
#include "trial/helper.h"

#include <inttypes.h>
#include <stdio.h>

typedef struct {
    Rig *rig;
    const Problem *problem;
    Helpers helpers;
    BuildKind kind;
} Parts;

enum { MOST_OUTPUT_KEPT = 65536 };
enum { PART_SOLUTION, PART_GENERATOR, PART_BRUTE, PART_VALIDATOR, PART_COUNT };

static void build_part(void *context, size_t worker, size_t index, void *result) {
    const Parts *parts = context;
    Rig *rig = parts->rig;
    (void)result;
    const char *const paths[] = {NULL, parts->helpers.generator, parts->helpers.brute,
                                 parts->helpers.validator};
    Program *const programs[] = {NULL, &rig->generator, &rig->brute, &rig->validator};
    if (index == PART_SOLUTION) {
        rig->plan = plan_prepare(parts->problem, parts->kind, runner_of(worker));
    } else if (paths[index] != NULL) {
        const Build build = {paths[index], BUILD_FORKABLE,
                             helper_limits(&parts->problem->settings).memory_bytes};
        *programs[index] = compile(build, runner_of(worker));
    }
}

Error rig_prepare(Rig *rig, const Problem *problem, Helpers helpers, BuildKind kind,
                  size_t workers) {
    *rig = (Rig){0};
    workspaces_use_memory();
    Parts parts = {rig, problem, helpers, kind};
    parallel_run(
        &(Job){.count = PART_COUNT, .workers = workers, .context = &parts, .work = build_part});
    Error error = helper_build_error(&rig->generator, "generator");
    error = error != NULL ? error : helper_build_error(&rig->brute, "brute force");
    return error != NULL ? error : helper_build_error(&rig->validator, "validator");
}

static Case rig_case(const Rig *rig, Workspace *workspace) {
    return (Case){"stress", workspace_file(workspace, SLOT_GENERATED).path,
                  rig->brute.path != NULL ? workspace_file(workspace, SLOT_EXPECTED).path : NULL};
}

static void try_generated(const Rig *rig, Workspace *workspace, Round *round) {
    const Plan *plan = &rig->plan;
    const Case test = rig_case(rig, workspace);
    CaseResult *result = &round->trial.result;
    if (rig->validator.path != NULL) {
        bool valid = false;
        round->error =
            helper_validate(plan, workspace, &rig->validator, test.input, &valid, &result->message);
        round->refused = round->error == NULL && !valid;
    }
    if (round_is_valid(round) && rig->brute.path != NULL) {
        round->error = helper_run(
            plan, workspace, (Errand){&rig->brute, "brute force", {0}, test.input, SLOT_EXPECTED});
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

void rig_try_seed(const Rig *rig, Workspace *workspace, uint64_t seed, int size, Round *round) {
    char seed_word[24];
    char size_word[24];
    snprintf(seed_word, sizeof seed_word, "%" PRIu64, seed);
    snprintf(size_word, sizeof size_word, "%d", size);
    const char *words[] = {seed_word, size_word};
    const Errand errand = {
        &rig->generator, "generator", {words, COUNT(words)}, NULL, SLOT_GENERATED};
    round->error = helper_run(&rig->plan, workspace, errand);
    if (round->error == NULL) {
        try_generated(rig, workspace, round);
        workspace_read(workspace, SLOT_GENERATED, SIZE_MAX, &round->input);
    }
}

void rig_try_input(const Rig *rig, Workspace *workspace, const Text *input, Round *round) {
    text_add(&round->input, input->data, input->length);
    round->error = workspace_write(workspace, SLOT_GENERATED, input);
    if (round->error == NULL) {
        try_generated(rig, workspace, round);
    }
}

void round_free(void *round) {
    Round *freed = round;
    text_free(&freed->input);
    text_free(&freed->expected);
    text_free(&freed->output);
    trial_free(&freed->trial);
}
