#include "base/escape.h"
#include "commands/commands.h"
#include "commands/selection.h"
#include "export/kattis.h"
#include "export/submission.h"
#include "os/cleanup.h"
#include "os/files.h"
#include "os/paths.h"
#include "os/save.h"
#include "os/terminal.h"
#include "trial/suite.h"

#include <stdlib.h>
#include <string.h>

static void refuse_unless_forced(const Options *options, Verdict verdict, const char *reason) {
    if (options->force) {
        notice("warning: %s", reason);
        return;
    }
    notice("%s\nNothing was exported; --force exports it anyway.", trimmed(reason));
    exit(verdict_is_failure(verdict) ? STATUS_FAILED : STATUS_TROUBLE);
}

static bool passes(const Options *options, Pool *pool, const Problem *problem, const Plan *plan,
                   const char *what) {
    const Plan unjudged = {.verdict = JE, .message = problem->no_cases};
    const ProblemResult result = suite_run(
        &(Suite){problem->name, problem->no_cases != NULL ? &unjudged : plan, problem->cases, pool},
        NULL);
    if (result.verdict != AC) {
        refuse_unless_forced(options, result.verdict, problem_result_complaint(&result, what));
    }
    return result.verdict == AC;
}

/* Being right in C with local headers does not make a program right as one C++ file. */
static void check_submission(const Options *options, Pool *pool, const Problem *problem,
                             const Plan *plan, const ExportedFile *submission) {
    fail_on(runner_start(&pool->workspaces->runner));
    const char *path =
        keep_format("%s/exported.%s", pool->workspaces->runner.folder, submission->extension);
    const char *text =
        keep_format("%s%s", submission->text, submission->caller != NULL ? submission->caller : "");
    fail_on(write_file(path, text, strlen(text)));
    Plan exported = plan_with(plan, path, BUILD_PLAIN, pool->workspaces);
    exported.message =
        exported.message != NULL ? replaced(exported.message, path, path_name(path)) : NULL;
    if (exported.verdict == JE) {
        notice("warning: the exported text was not tested: %s", exported.message);
    } else if (exported.verdict == CE || submission->caller == NULL) {
        passes(options, pool, problem, &exported, "the exported text");
    }
}

/* An existing folder, or a path that ends in a slash, receives the usual name. */
static const char *destination(const Options *options, const Problem *problem, const char *name) {
    if (options->output == NULL) {
        return path_join(path_join(problem->root, "build/submit"), name);
    }
    const bool is_folder = path_is_folder(options->output) || ends_with(options->output, "/");
    return is_folder ? path_join(options->output, name) : options->output;
}

static void announce(const char *path, const char *advice) {
    Text out = {0};
    text_printf(&out, "%s\n%s\n", visible(path), advice);
    print_text(&out);
}

static void write_submission(const Options *options, const Problem *problem, const Plan *plan,
                             const ExportedFile *submission) {
    Text text = {0};
    if (options->output != NULL && same_string(options->output, "-")) {
        text_put(&text, submission->text);
        print_text(&text);
        notice("%s", submission->advice);
        return;
    }
    const char *path =
        destination(options, problem, keep_format("%s.%s", problem->name, submission->extension));
    if (strings_contain(plan->solution.own_files, path_absolute(path))) {
        fail("%s is part of the solution, and is left as it is", path);
    }
    const Text wanted = {(char *)submission->text, strlen(submission->text), 0};
    const bool may_replace = options->output == NULL || options->force || file_holds(path, &wanted);
    if (!may_replace && path_exists(path)) {
        fail("%s exists already; --force replaces it", path);
    }
    fail_on(save_file(path, wanted.data, wanted.length,
                      may_replace ? REPLACE_EXISTING : KEEP_EXISTING));
    announce(path, submission->advice);
}

static const char *package_path(const Options *options, const Problem *problem) {
    fail_on(kattis_check(problem));
    const char *path = destination(options, problem, kattis_name(problem->name));
    if (options->output != NULL && same_string(options->output, "-")) {
        fail("a Kattis package is a folder, and cannot go to standard output");
    }
    if (!same_string(path_name(path), kattis_name(path_name(path)))) {
        fail("a Kattis package's name may have only a-z and 0-9, unlike '%s'; end --output with a "
             "slash to put the package inside that folder",
             path_name(path));
    }
    if (options->output != NULL && path_exists(path)) {
        fail("%s exists already, and is left as it is", path);
    }
    return path;
}

static void write_package(const Options *options, const Problem *problem, const char *path) {
    const char *draft;
    fail_on(make_draft_folder(path_folder(path), ".judge-", &draft));
    fail_on(kattis_write(problem, draft));
    cleanup_hold();
    if (options->output == NULL) { /* build/submit is ours */
        remove_tree(path);
    }
    Error error = move_to_new(draft, path);
    cleanup_release();
    fail_on(error);
    announce(path, "This is a legacy Kattis package. For DOMjudge, zip the folder's contents, "
                   ".timelimit too.");
}

Status command_export(const Options *options, Pool *pool) {
    Problem loaded;
    fail_on(selected_load(options, pool, select_problems(options).items, &loaded));
    const Problem *problem = &loaded;
    if (problem->folder == NULL) {
        fail("%s belongs to no problem, so it has no judge to be exported for", problem->source);
    }
    const Site site = options->to != SITE_UNSET ? options->to : problem->settings.submit_to;
    if (site == SITE_UNSET) {
        fail("%s names no judge: give --to contester, topcoder, leetcode or kattis, or set "
             "submit-to in its problem.conf",
             problem->name);
    }
    if (problem->source == NULL) {
        fail("%s has no solution to export", problem->folder);
    }
    ExportedFile submission = {0};
    const char *package = site == SITE_KATTIS ? package_path(options, problem) : NULL;
    fail_on(package != NULL ? NULL : submission_make(problem, site, &submission));
    const Plan plan = plan_prepare(problem, BUILD_PLAIN, pool->workspaces);
    const bool passed = passes(options, pool, problem, &plan, problem->source);
    if (package != NULL) {
        write_package(options, problem, package);
        return STATUS_OK;
    }
    if (passed) {
        check_submission(options, pool, problem, &plan, &submission);
    }
    write_submission(options, problem, &plan, &submission);
    return STATUS_OK;
}
