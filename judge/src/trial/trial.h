/* One program on one case, or on a list of them. Every verdict of every command comes from here. */
#ifndef TRIAL_TRIAL_H
#define TRIAL_TRIAL_H

#include "function/function.h"
#include "problem/problem.h"
#include "spec/spec.h"

/* ---- workspace.c: A worker's scratch space: the folder that programs run in, and the files around
 * it.
 *
 * The folder holds nothing but a cleaned copy of the input when a run starts. That one file is
 * both standard input and input.txt, so no program can harm a fixture. */

typedef enum {
    SLOT_OUTPUT,
    SLOT_GENERATED,
    SLOT_EXPECTED,
    SLOT_ERRORS,
    SLOT_DIALOGUE,
    /* The rest are never in memory, where a confined program could not open them by a path. */
    SLOT_INPUT,  /* cleaned, for a checker or an interactor */
    SLOT_ANSWER, /* likewise */
    SLOT_RESULT, /* the output as a checker reads it, or as an interactor writes it */
    SLOT_SPARE,
    SLOT_COUNT
} Slot;

typedef struct {
    int fd;
    char *path;
} ScratchFile;

typedef struct {
    Toolchain *toolchain;
    Runner runner;
    Runner spare; /* for a second build at the same time */
    /* Slots are files in memory. That suits many small runs: ext4 writes an emptied file out to the
     * disk each time that it is closed. */
    bool in_memory;
    int slot_error;    /* the errno of a slot that could not be made */
    char *folder;      /* where solutions run */
    char *jury_folder; /* where checkers and interactors run, and leave their messages */
    DIR *listing;
    DIR *jury_listing;
    char input_name[NAME_MAX + 1];
    int input; /* read-only, to be standard input */
    int input_writer;
    struct stat folder_status;
    struct stat input_status;
    ScratchFile files[SLOT_COUNT];
} Workspace;

/* Needs a workspace that has been run in or written to. */
ScratchFile workspace_file(Workspace *workspace, Slot slot);
/* Replaces a file's content. */
Error workspace_write(Workspace *workspace, Slot slot, const Text *text);
/* Replaces `text` with up to `most` bytes of a file. */
void workspace_read(Workspace *workspace, Slot slot, size_t most, Text *text);

/* A command's workers: a workspace for each, and what their builds share. */
typedef struct {
    Toolchain toolchain;
    Confinement confinement;
    size_t workers;
    Workspace *workspaces; /* by the worker's number; 0 is the command's own thread */
} Pool;

/* Kept memory. No process starts and no file is made until a workspace is used. */
Pool *pool_create(size_t workers, const Watchlist *watchlist);
/* Keeps the workspaces' slots in memory, as far as they have not been made yet. */
void pool_use_memory(Pool *pool);
/* Keeps the problem's answers from the programs that are built or run from now on. */
void pool_hide_answers(Pool *pool, const Problem *problem);

/* ---- helper.c: The programs that serve a problem: generators, validators and brute forces. An
 * input.spec can be a generator or a validator; it is then read, and never built or run. */

/* A NULL path gives a program whose `path` is NULL. */
Program helper_build(const Problem *problem, const char *path, BuildKind kind,
                     Workspace *workspace);
/* The same for a brute force, which may be a function, or need the problem's grader. */
Program brute_build(const Problem *problem, const char *path, BuildKind kind, Workspace *workspace);
/* What a helper's failed build means: never a verdict on the solution. NULL when it is ready. */
Error helper_build_error(const Program *program, const char *role);

bool is_spec_file(const char *path);
/* A program that has only its `spec`; or CE, with the error in the file as its message. */
Program spec_program(const char *path);

typedef struct {
    const Program *program;
    const char *role; /* such as "brute force", for messages */
    Strings arguments;
    const char *input; /* a file, or NULL */
    Slot output;
    bool plain;       /* it is neither forked nor served */
    int64_t cpu_us;   /* in place of a helper's usual limit, unless it is 0 */
    bool *over_limit; /* if not NULL, learns that it failed for want of time or memory */
} HelperCall;

/* An error names the helper and how it failed. */
Error helper_run(const Problem *problem, Workspace *workspace, HelperCall call);
/* `measure` is how large the input is: in bytes, or as input_generate tells it. It may be NULL. */
Error helper_generate(const Problem *problem, Workspace *workspace, const Program *generator,
                      InputRequest request, Text *input, double *measure);
/* An error is the validator's own failure. Otherwise `refusal` is NULL, or why the file is invalid.
 */
Error helper_validate(const Problem *problem, Workspace *workspace, const Program *validator,
                      Strings arguments, const char *input, const char **refusal);

/* ---- jury.c: A problem's checker and interactor, in the convention of testlib, Kattis or CPH. */

/* With only its `problem`, a jury has neither. */
typedef struct {
    const Problem *problem;
    Program checker; /* `path` is NULL for one that is not there */
    Program interactor;
    bool asks_for_group; /* the checker wants its testlib_args, which an old testlib.h refuses */
    Error error;         /* one of them does not build */
} Jury;

typedef enum { WITH_CHECKER, WITHOUT_CHECKER } JuryChoice;

Jury jury_build(const Problem *problem, JuryChoice choice, Workspace *workspace);

/* ---- plan.c: A program that is built to be judged. */

/* What it is judged as. That decides its build, its limits and which streams it may use. */
typedef enum {
    AS_SOLUTION,
    AS_STRESSED,      /* a solution whose runs may be forked or served */
    AS_DEBUG,         /* with sanitizers, and relaxed limits */
    AS_CHECKING,      /* as AS_DEBUG, but it goes on after a report that is no memory fault */
    AS_CLEARED,       /* the same, with zeros in unset memory in place of the pattern */
    AS_COPY,          /* as AS_CHECKING, of a copy that can clear each piece of unset memory */
    AS_POSITIVE_COPY, /* the same, with a positive pattern */
    AS_UNSET_VARIANT, /* by another compiler, which reports a use of unset memory */
    AS_TRACING,       /* a solution that tells where it is when it passes a limit */
    AS_EXPORTED,      /* without the user's macros and include folders */
    AS_WHOLE_PROGRAM, /* without a main it is CE, as on a package's own judge */
    AS_ON_KATTIS,     /* the same, with Kattis's flags */
    AS_BRUTE_FORCE,   /* built like a helper, and run with a helper's limits */
    AS_ANSWER_WRITER, /* built like a solution, and run with a helper's limits */
    AS_AT_HOME,       /* a solution that is not held to its site's rules */
    PLAN_KINDS
} PlanKind;

typedef struct {
    const Jury *jury;
    PlanKind kind;
    Program solution; /* unless its verdict is AC, it cannot be run */
    struct OtherPlans *others;
    int64_t most_cpu_us; /* a run is cut short there, unless it is 0 */
    /* For the runs of a build with sanitizers: */
    const char *variable;    /* NAME=VALUE; or NULL */
    const char *asan_option; /* beside those of its kind; or NULL */
} Plan;

/* The jury may still be building; only its `problem` is read. */
Plan plan_build(const Jury *jury, const char *source, PlanKind kind, Workspace *workspace);
/* Of the problem's solution, and JE if there is none or the jury has an error. */
Plan plan_of_solution(const Jury *jury, PlanKind kind, Workspace *workspace);
/* The same, followed by plan_show_warnings. */
Plan plan_for_solution(const Jury *jury, PlanKind kind, Workspace *workspace);
/* The same source as another kind. Each is built once, by the first thread that asks. */
const Plan *plan_as(const Plan *plan, PlanKind kind, Workspace *workspace);
/* Tells the user of likely bugs that the compiler found, if it has just been built. */
void plan_show_warnings(const Plan *plan);
/* The same even from the cache, for after a failure. They are told only once. */
void plan_recall_warnings(const Plan *plan);
Limits plan_limits(const Plan *plan);
/* The site whose rules it is held to, if only `none`. */
const Site *plan_site(const Plan *plan);
bool plan_is_debug(const Plan *plan);

/* ---- trial.c: Judges one case. */

typedef enum { STACK_HELD, STACK_IN_DOUBT, STACK_OVERFLOWED } StackFate;

/* The texts hold raw bytes; reporters escape them. All but `message` are empty for AC, except that
 * TRIAL_FULL keeps `errors` and `dialogue`. */
typedef struct {
    const char *name;
    Verdict verdict;
    bool unanswered;         /* it is NC because there is no answer file */
    bool without_sanitizers; /* the debug build passed its limits, so an ordinary one was judged */
    bool on_site;            /* it passes by itself, and fails as site_run runs it */
    bool preloaded;          /* as in Outcome */
    bool is_whole;           /* it is of a TRIAL_FULL */
    const char *refusal;     /* the refusal_note in `message`; NULL if there is none */
    StackFate stack;
    Points points;
    int64_t cpu_us;
    int64_t wall_us;
    int64_t memory_bytes;
    Text message;
    Text input;
    Text output; /* its start, when there is no diff to show */
    Text diff;
    Text dialogue; /* its end, or with TRIAL_FULL all of it */
    size_t exchanges;
    Text errors;
    Text fault; /* the source line that a sanitizer blames, or a checker's traceback */
    Text rerun; /* the command that runs this case again, */
    Text debug; /* and the one that does so under gdb */
    /* Around the first difference, from which a diff can be made. */
    Excerpt expected;
    Excerpt got;
    Comparer comparer; /* that found it */
} CaseResult;

void case_result_free(void *result);

typedef enum {
    TRIAL_PLAIN,
    TRIAL_FULL,     /* a failure's details hold the whole of each file */
    TRIAL_QUICK,    /* forked or served, if the solution was built for that */
    TRIAL_TERMINAL, /* for trial_run_on_terminal */
} TrialKind;

/* Runs it on the judge's own streams, and checks no answer: a run that ends well is AC. `input` is
 * a file, or NULL for standard input. The result has only the `errors` that were not shown.
 * Returns the case, which has no `input` unless it can be run again. */
Case trial_run_on_terminal(const Plan *plan, Workspace *workspace, const char *input,
                           CaseResult *result);
/* Leaves the program's answer to a case in SLOT_OUTPUT. Unless it gives AC, `error` says why not.
 */
Verdict trial_write_answer(const Plan *plan, Workspace *workspace, Case test, Error *error);

/* ---- jury.c */

/* Runs the checker on the workspace's SLOT_OUTPUT, with that as the answer too. A right output is
 * a right answer, so only a wrong one is rejected; but one that is not the best is accepted. */
Verdict jury_check_alone(const Jury *jury, Workspace *workspace, const Case *test,
                         CaseResult *result);

/* ---- debugger.c */

/* Hands the terminal to gdb, which runs the plan's debug build. `input` is a file, or NULL. */
Error debugger_run(const Plan *plan, Workspace *workspace, const char *input);

/* ---- one_process.c: A site may run all cases in one process, and build with a sanitizer. */

/* Whether the solution is held to that, once a case has passed by itself. */
bool site_rules_apply(const Plan *plan);
/* Runs the cases that way, after `earlier` unless that is NULL, and replaces the results of those
 * that fail. It judges no limits. */
void site_run(const Plan *plan, Workspace *workspace, const Case *earlier, const Case *cases,
              size_t count, TrialKind kind, CaseResult *results);

/* ---- second_run.c: The table of the runs that may follow a case's first. */

/* Fills a zeroed result. Afterwards the solution's output is in the workspace's SLOT_OUTPUT. */
void trial_run(const Plan *plan, Workspace *workspace, const Case *test, TrialKind kind,
               CaseResult *result);

/* ---- cause.c: The likely cause of a failure in C or C++. It takes other builds and further runs,
 * so it is for after the verdict has been shown. */

/* Each is "" if there is none. */
typedef struct {
    const char *line;   /* the user's own with one sentence, as a compiler would show it */
    const char *report; /* a sanitizer's own words for it */
} Cause;

/* It reads none of the failure's texts. */
Cause trial_find_cause(const Plan *plan, Workspace *workspace, const Case *test,
                       const CaseResult *failure);
/* The compiler's warnings for a program that has failed; or NULL. */
const char *trial_find_warnings(const Plan *plan, Workspace *workspace);
/* As trial_find_cause for a case that has passed, from a run of at most two seconds in the checking
 * build: what may fail it elsewhere. `too_slow` learns whether that run passed a limit. */
Cause trial_check_pass(const Plan *plan, Workspace *workspace, const Case *test, bool *too_slow);
/* All that can be told of a failure: that line in its `fault`, notes in its message, and the
 * compiler's warnings if they have not been shown. It changes no verdict. */
void trial_explain(const Plan *plan, Workspace *workspace, const Case *test, CaseResult *result);

/* ---- luck.c: Runs the cases that a program has passed in the checking build. */

/* An error shows the line of a memory fault, or of unset memory that an output depends on. Anything
 * else gets at most one line of warning. It takes about the language's `check-time`. */
Error luck_check(const Plan *plan, Workspace *workspace);

/* ---- sanitizer.c: Reads what a crash has printed. */

/* For an RE, fills the result's `fault` from a traceback or a sanitizer's report in its stderr. */
void explain_errors(const Plan *plan, CaseResult *result);

/* ---- suite.c: Judges a list of cases in parallel, with the results in the order of the list. */

typedef struct {
    const char *name;
    Limits limits;
    size_t case_count;
    const Site *site; /* may be NULL */
    /* CE or JE when no case could be run, with the reason in `message`. Otherwise that of the
     * first case that is neither AC nor NC. Without one it is NC when an output is `differing` or
     * no case has an answer, and else AC. */
    Verdict verdict;
    const char *message;
    size_t counts[VERDICT_COUNT];
    size_t differing; /* outputs that are NC although their case has an answer */
    int64_t worst_cpu_us;
    int64_t peak_memory_bytes;
    const Scorecard *scorecard; /* NULL when no case could be run */
} ProblemResult;

/* Gets the results one at a time, in order. */
typedef struct {
    void *context;
    /* Whether the next result, with this verdict, is worth a diff and notes. */
    bool (*wants_details)(const void *context, Verdict verdict);
    /* `problem` counts the result already. False stops the suite. */
    bool (*take)(void *context, const ProblemResult *problem, const Case *test, CaseResult *result);
} Observer;

typedef enum {
    EVERY_CASE,
    CASES_THAT_COUNT, /* not those that can no longer change the overall grade */
} Coverage;

typedef struct {
    const char *name;
    const Plan *plan;
    Cases cases; /* of the plan's problem */
    Pool *pool;
    Coverage coverage;
    TrialKind kind;
    bool
        explains; /* without an observer, the first failure still gets its notes and the warnings */
} Suite;

/* With a NULL observer it stops at the first JE. */
ProblemResult suite_run(const Suite *suite, const Observer *observer);
/* Why the result has this verdict: "case NAME: MESSAGE" of the first case that has it, or the
 * compiler's or the judge's words. NULL when there is nothing to say, as for AC. */
const char *problem_result_reason(const ProblemResult *result, Verdict verdict);
/* "2 outputs differ from the answer and were not checked", if nothing failed and that is why the
 * result is NC. Otherwise NULL. */
const char *problem_result_doubt(const ProblemResult *result);
/* "WHO gets VERDICT; WHY", for a result that is not AC. */
const char *problem_result_complaint(const ProblemResult *result, const char *who);

#endif
