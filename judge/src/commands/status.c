/* status, and what the other commands note for it. */
#include "commands/commands.h"

bool is_own_attempt(const Options *options, const Problem *problem) {
    const char *solution = problem->solution.path;
    return problem->folder != NULL && solution != NULL && options->settings.count == 0 &&
           options->build.macros.count == 0 && options->build.include_folders.count == 0 &&
           options->given.tests == NULL && same_string(path_stem(solution), "solution") &&
           same_string(path_real(path_folder(solution)), path_real(problem->folder));
}

void note_judged(const Plan *plan, Hash state, const ProblemResult *result) {
    Strings files = program_files(&plan->solution);
    strings_add_all(&files, program_files(&plan->jury->checker));
    strings_add_all(&files, program_files(&plan->jury->interactor));
    history_add(plan->jury->problem->folder, EVENT_JUDGED,
                (Event){.state = state,
                        .verdict = result->verdict,
                        .cpu_us = result->worst_cpu_us,
                        .limit_us = plan_limits(plan).cpu_us,
                        .files = files});
}

/* Where a case has an answer, NC means that an output differs from one. */
static Standing standing_after(Verdict verdict, Cases cases) {
    if (verdict != NC) {
        return verdict == AC ? PASSING : FAILING;
    }
    for (size_t i = 0; i < cases.count; i++) {
        if (cases.items[i].answer != NULL) {
            return UNCHECKED;
        }
    }
    return CHANGED;
}

static StatusRow standing_of(ProblemRequest request) {
    Problem problem;
    StatusRow row = {request.name, .standing = CHANGED};
    row.error = problem_load(request, (Assignments){0}, NULL, &problem);
    const Event created = history_find(request.folder, EVENT_CREATED);
    struct stat folder;
    row.arrived_us = created.when_us > 0 || stat(request.folder, &folder) != 0
                         ? created.when_us
                         : timespec_ns(folder.st_mtim) / 1000;
    if (row.error != NULL) {
        return row;
    }
    const char *solution = problem.solution.path;
    row.contest = problem.settings.origin;
    row.handed_over = history_find(request.folder, EVENT_HANDED_OVER);
    if (solution == NULL || template_is_untouched(&problem, solution)) {
        row.standing = UNTOUCHED;
        return row;
    }
    row.judged = history_find(request.folder, EVENT_JUDGED);
    row.stressed = history_find(request.folder, EVENT_STRESSED);
    if (row.stressed.state != hash_content(solution) || row.stressed.files_changed) {
        row.stressed.when_us = 0;
    }
    if (row.judged.when_us > 0 && !row.judged.files_changed &&
        row.judged.state == history_hash_problem(&problem)) {
        row.standing = standing_after(row.judged.verdict, problem.cases);
    }
    return row;
}

static int by_contest(const void *left, const void *right) {
    const StatusRow *one = left;
    const StatusRow *other = right;
    const int order = strcmp(one->contest != NULL ? one->contest : "",
                             other->contest != NULL ? other->contest : "");
    return order != 0 ? order : natural_order(one->name, other->name);
}

static int latest_first(const void *left, const void *right) {
    const StatusRow *one = left;
    const StatusRow *other = right;
    if (one->arrived_us == other->arrived_us) {
        return by_contest(left, right);
    }
    return one->arrived_us > other->arrived_us ? -1 : 1;
}

/* A contest has arrived when its last problem did. Problems without one come last. */
static void sort_rows(StatusRow *rows, size_t count) {
    qsort(rows, count, sizeof *rows, by_contest);
    for (size_t start = 0, end = 0; start < count; start = end) {
        const char *contest = rows[start].contest;
        int64_t latest = 0;
        for (; end < count && same_string(contest != NULL ? contest : "",
                                          rows[end].contest != NULL ? rows[end].contest : "");
             end++) {
            latest = MAX(latest, rows[end].arrived_us);
        }
        for (size_t i = start; i < end; i++) {
            rows[i].arrived_us = contest != NULL ? latest : -1;
        }
    }
    qsort(rows, count, sizeof *rows, latest_first);
}

Status command_status(const Options *options, Pool *pool) {
    (void)pool;
    Strings names = options->operands;
    if (names.count == 0) {
        fail_on(set_names(&names));
    }
    StatusRow *rows = keep((names.count + 1) * sizeof *rows);
    for (size_t i = 0; i < names.count; i++) {
        ProblemRequest request;
        fail_on(set_find(names.items[i], &request));
        rows[i] = standing_of(request);
    }
    sort_rows(rows, names.count);
    status_report(rows, names.count, options->style.format);
    return STATUS_OK;
}
