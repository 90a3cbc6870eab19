/* What the files of trial/ share. Other folders use trial.h. */
#ifndef TRIAL_INTERNAL_H
#define TRIAL_INTERNAL_H

#include "trial/trial.h"

/* ---- workspace.c */

/* What the input's file is called: as the problem says; else input.txt, if the site has that file
 * or it is `wanted`; else by a name that no program opens. */
const char *staged_name(const Settings *settings, bool wanted);
/* Clears the folder of all but the input file. */
Error workspace_tidy(Workspace *workspace, const char *name);
/* The same, and puts the input in that file. A NULL `input` is empty. */
Error workspace_stage(Workspace *workspace, const char *input, const char *name);
/* Empties the jury's folder. */
Error workspace_stage_jury(Workspace *workspace);
/* Makes an open file's content that of the slot. With NO_FILE it is empty. */
Error workspace_copy(Workspace *workspace, int from, Slot slot);
/* Opens the file that a program wrote in the folder, or returns NO_FILE. */
int workspace_open_written(const Workspace *workspace, const char *name);
/* The name of a file that a program left in the folder, other than output.txt and `named`; or NULL.
 */
const char *workspace_stray_file(Workspace *workspace, const char *named);
/* Makes the slot hold what a program meant as its output: the file `named` if that is not NULL,
 * or else output.txt when it printed nothing. `missing` tells that `named` was not written. */
Error workspace_adopt_output(Workspace *workspace, Slot slot, const char *named, bool *missing);
/* After a run that printed to `output`: advice if it used files that the problem does not name. */
const char *named_files_hint(const Program *program, const Settings *settings, Workspace *workspace,
                             Slot output);
/* An error when a slot could not be made or the scratch disk has no room left. A failed run then
 * proves nothing. */
Error workspace_check_room(Workspace *workspace);

/* ---- helper.c, plan.c */

Limits helper_limits(const Problem *problem);
/* `argv` followed by `more`. Free the result's `items`. */
Strings arguments_join(Strings argv, Strings more);
/* The start of a program's standard error, for a message. */
const char *quoted_errors(const char *errors, size_t length);

/* `argv`, started with the options that the plan's sanitizers need. */
Strings plan_command(const Plan *plan, Strings argv);
/* Whether the judge reads its standard error, even after a pass. */
bool plan_is_read(const Plan *plan);
/* The name of the input's file for the plan's program. */
const char *plan_input_name(const Plan *plan);
/* Whether standard input and output serve even where the problem names files. */
bool plan_uses_streams(const Plan *plan);

/* ---- attempt.c */

/* Builds a solution, or a brute force, in the form that it has: with the problem's grader, as a
 * function unless `whole` is set, or as a whole program. */
Program build_attempt(const Problem *problem, Build build, bool whole, Runner *spare,
                      Workspace *workspace);

/* ---- trial.c */

typedef enum {
    WAY_USUAL,
    WAY_TRACED,
    WAY_LOW_MEMORY, /* by the program's `low_memory_argv` */
    WAY_WATCHED,    /* only its start; the result gets its name and its `refusal` alone */
    WAY_WARNED,     /* for the build that tells where it is when it passes a limit */
} RunWay;

/* As trial_run, with no second run. */
void trial_once(const Plan *plan, Workspace *workspace, const Case *test, TrialKind kind,
                RunWay way, CaseResult *result);
/* Judges a function whose run has ended, and whose driver's line is in SLOT_OUTPUT. */
void trial_judge_call(const Plan *plan, Workspace *workspace, const Case *test, TrialKind kind,
                      const Call *call, const Outcome *outcome, CaseResult *result);

/* ---- function_case.c: What differs in the trial of a class or a function. */

/* Appends the line for a function's driver. An input that stands for no call is an error. */
Error function_encode(const Program *program, const Case *test, Call *call, Text *json);
/* Makes those lines the input of the next run. */
Error function_stage(Workspace *workspace, const char *name, const Text *json);
/* workspace_stage for any program. A function gets the calls that the input stands for. */
Error stage_input(const Program *program, Workspace *workspace, const Case *test, const char *name,
                  Call *call);
/* Turns the driver's line in the slot into the output that the site shows. As call_output, or JE.
 */
Verdict function_show(const Program *program, const Call *call, Workspace *workspace, Slot slot,
                      Text *message);
/* The problem's comparer, made to read values, and with the site's tolerance. */
Comparer function_comparer(Comparer comparer, const Settings *settings, const Call *call);
/* JE, with its message, in place of a WA or RE that is not the function's fault. `answer` is the
 * path of the answer file, if the built-in checkers used it; else NULL. */
Verdict function_verdict(const Program *program, const Call *call, Verdict verdict,
                         const char *answer, const Outcome *outcome, Text *message);

/* ---- jury.c */

/* Runs the checker on the workspace's SLOT_OUTPUT, and fills the result's message and points. */
Verdict jury_check(const Jury *jury, Workspace *workspace, const Case *test, CaseResult *result);
/* Runs the solution against the interactor. A testlib interactor's result lands in SLOT_OUTPUT. */
Error jury_interact(const Jury *jury, Workspace *workspace, const Case *test, const Run *solution,
                    Dialogue *dialogue);
/* What the interactor decided in that dialogue, and in what words. */
Verdict jury_interactor_verdict(const Jury *jury, const Workspace *workspace, const Case *test,
                                const Outcome *outcome, CaseResult *result);
/* Grades the groups, with the problem's grader program where one has that. */
Error jury_grade(const Problem *problem, Workspace *workspace, Scorecard *card);

/* ---- sanitizer.c */

typedef enum {
    NO_REPORT,
    REMARK,  /* undefined, but hardly ever what changes an answer */
    SUSPECT, /* such as an overflow */
    CRASH,
    MEMORY_FAULT,
    UNSET_MEMORY, /* no sanitizer reports that; the output changes with it */
} Severity;

typedef struct {
    Severity severity;
    const char *line;   /* as explain_line gives it */
    const char *report; /* the sanitizer's own words, with the user's frames */
} Fault;

/* A place in one of a program's own files. A column of 0 is not known. */
typedef struct {
    const char *file; /* NULL when there is none */
    TextPlace place;
} OwnPlace;

/* The first that a report names as "FILE:LINE". */
OwnPlace own_place(const Program *program, const char *report);
/* "FILE:LINE:COLUMN: KIND: SENTENCE" and that line, as a compiler would, so that editors jump. */
const char *quoted_line(OwnPlace own, const char *kind, const char *sentence);
/* A kept string, with a blank for each NUL. */
const char *printable_report(const Text *errors);
/* The line that a sanitizer's report blames, by quoted_line; or "". */
const char *explain_line(const Program *program, const char *report);
/* The first of the most severe among the reports in a program's standard error. */
Fault worst_fault(const Program *program, const Text *errors);
/* Moves a sanitizer's report from the result's `errors` to its `fault`. If the result is whole, the
 * report also stays, with the user's own frames. */
void explain_report(const Program *program, CaseResult *result);

/* ---- second_run.c */

typedef enum {
    DECIDES = 1,
    ANNOTATES = 2,
    FINDS_CAUSE = 4,
    CHECKS = 8, /* a pass, for luck */
    CHECKS_POSITIVE = 16,
} Purpose;

/* What the runs of one case in other builds have shown. */
typedef struct {
    Fault fault;
    Verdict verdict;   /* in the checking build; JE if it has none */
    Hash filled;       /* its behaviour there, by behaviour_on; 0 if that is not to be compared */
    bool differs;      /* from that of the ordinary build */
    bool in_doubt;     /* unset memory is worth looking for even if it does not */
    bool over_limit;   /* in the checking build */
    int64_t waited_us; /* for a core */
} Evidence;

typedef struct {
    const Plan *plan;
    Workspace *workspace;
    const Case *test;
    TrialKind kind;
    CaseResult *result;        /* of the first run, for the rows that may change it */
    const CaseResult *failure; /* the same for the others; NULL if the case has passed */
    Evidence *evidence;        /* which those fill in */
    const Plan *other;         /* the plan of the second run ... */
    CaseResult again;          /* ... and its result; without a name if it could not be made */
} SecondRun;

/* Adds to a failure's message what its site or its confinement has to do with it. */
void trial_annotate(const Plan *plan, Workspace *workspace, const Case *test, CaseResult *result);
/* Makes the runs that find a cause or check a pass. The plan's `most_cpu_us` bounds them. */
Evidence trial_gather(Purpose purpose, const Plan *plan, Workspace *workspace, const Case *test,
                      const CaseResult *failure);

/* ---- cause.c: The functions of those rows. */

void take_check(SecondRun *run);
bool check_needs_comparing(const SecondRun *run);
void take_comparison(SecondRun *run);
bool may_be_unset_memory(const SecondRun *run);
void take_unset_memory(SecondRun *run);
bool may_hide_from_pattern(const SecondRun *run);
void take_positive_pattern(SecondRun *run);
bool lacks_unset_line(const SecondRun *run);
void take_unset_line(SecondRun *run);
bool needs_tracing(const SecondRun *run);
void take_stop(SecondRun *run);

/* Runs the case, and gives a hash of its verdict and its output; 0 if it passes a limit. */
Hash behaviour_on(Plan plan, Workspace *workspace, const Case *test);
/* As explain_line, for the standard error of a run in the tracing build. */
const char *explain_stop(const Program *program, const char *errors, const CaseResult *failure);

/* ---- unset.c */

/* Whether the compiler has listed the locals that this build leaves without a value. */
bool lists_locals(const Program *program);
/* Writes the source of the plan's AS_COPY and AS_POSITIVE_COPY, and gives its path. */
const char *unset_copy(const Plan *plan, Workspace *workspace);
/* Such a copy, with zeros in all the unset memory that it knows of. */
Plan copy_all_cleared(Plan copy);
/* For a case whose output changes with unset memory, in that kind of copy. As explain_unset. */
const char *unset_memory_line(const Plan *plan, PlanKind kind, Workspace *workspace,
                              const Case *test);
/* The lines where it comes to be and is first read, by a copy's standard error; or advice. */
const char *explain_unset(const Program *program, const char *errors);

/* ---- explain.c */

/* Fills the result's diff from its excerpts, if it has any. Where the input holds several tests, by
 * its input.spec, it adds the wrong one's number to the message and, unless the trial is full,
 * shows that test alone. */
void explain_difference(const Plan *plan, Workspace *workspace, const Case *test, TrialKind kind,
                        CaseResult *result);

#endif
