/* answers: writes the answers that cases lack, from a trusted program. */
#include "commands/commands.h"

typedef struct {
    Pool *pool;
    Plan plan;
    Case *lacking;
    Status status;
} AnswerJob;

typedef struct {
    Verdict verdict;
    Error error;
} AnswerResult;

static const char *answer_path(const AnswerJob *job, const Case *test) {
    return keep_format("%s.out", path_join(job->plan.jury->problem->tests, test->name));
}

static void answer_case(void *context, size_t worker, size_t index, void *slot) {
    const AnswerJob *job = context;
    AnswerResult *result = slot;
    Workspace *workspace = &job->pool->workspaces[worker];
    result->verdict =
        trial_write_answer(&job->plan, workspace, job->lacking[index], &result->error);
    if (result->verdict == AC) {
        Text answer = {0};
        workspace_read(workspace, SLOT_OUTPUT, SIZE_MAX, &answer);
        result->error = save_file(answer_path(job, &job->lacking[index]), answer.data,
                                  answer.length, KEEP_EXISTING);
        result->verdict = result->error != NULL ? JE : AC;
        text_free(&answer);
    }
}

static bool tell_answer(void *context, size_t worker, size_t index, void *slot) {
    AnswerJob *job = context;
    const AnswerResult *result = slot;
    (void)worker;
    if (result->verdict == AC) {
        print_line(answer_path(job, &job->lacking[index]));
    } else {
        notice("no answer for %s: %s", job->lacking[index].name, result->error);
        job->status = MAX(job->status, status_of(result->verdict));
    }
    return true;
}

Status command_answers(const Options *options, Pool *pool) {
    const char *trusted = options->given.source;
    Options naming = *options; /* --source gives the answers, so an operand may name a loose file */
    naming.given.source = options->operands.count > 0 ? NULL : trusted;
    const Problem *problem = load_one(&naming, pool);
    fail_on(problem->no_cases);
    fail_on(problem->read_only);
    if (problem->settings.interactor.path != NULL) {
        fail("%s is interactive, and its cases need no answers", problem->name);
    }
    AnswerJob job = {.pool = pool};
    size_t count = 0;
    for (size_t i = 0; i < problem->cases.count; i++) {
        Case test = problem->cases.items[i];
        for (size_t k = 0; test.answer == NULL && k <= test.aliases.count; k++) {
            test.name = k > 0 ? test.aliases.items[k - 1] : test.name;
            PUSH(job.lacking, count, test);
        }
    }
    if (count == 0) {
        notice("every case of %s has an answer already", problem->name);
        return STATUS_OK;
    }
    /* Answers from the solution itself would prove nothing, so that takes asking for it by name. */
    trusted = trusted != NULL ? trusted : problem->brute;
    if (trusted == NULL) {
        fail("%s has no brute force: name the program whose answers you trust with --source FILE",
             problem->name);
    }
    const Jury no_jury = {.problem = problem};
    job.plan = plan_build(&no_jury, trusted, AS_ANSWER_WRITER, pool->workspaces);
    plan_show_warnings(&job.plan);
    if (job.plan.solution.verdict != AC) {
        notice("%s", helper_build_error(&job.plan.solution, "program"));
        return status_of(job.plan.solution.verdict);
    }
    parallel_run(
        &(Job){count, pool->workers, sizeof(AnswerResult), &job, answer_case, tell_answer, NULL});
    return job.status;
}
