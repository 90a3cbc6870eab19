/* The command line. Only here does an error become an exit status. */
#ifndef COMMANDS_COMMANDS_H
#define COMMANDS_COMMANDS_H

#include "stress/stress.h"
#include "verify/verify.h"

#define JUDGE_VERSION "1.0.0"

typedef enum {
    STATUS_OK = 0,
    STATUS_FAILED = 1,  /* a solution or a problem has a fault */
    STATUS_TROUBLE = 2, /* the judge could not do its job */
} Status;

/* A set of commands, as bits. */
typedef enum {
    FOR_TEST = 1 << 0,
    FOR_VERIFY = 1 << 1,
    FOR_STRESS = 1 << 2,
    FOR_EXPORT = 1 << 3,
    FOR_NEW = 1 << 4,
    FOR_IMPORT = 1 << 5,
    FOR_LISTEN = 1 << 6,
    FOR_LIST = 1 << 7,
    FOR_RUN = 1 << 8,
    FOR_ADD = 1 << 9,
    FOR_ANSWERS = 1 << 10,
    FOR_GENERATE = 1 << 11,
    FOR_SCALE = 1 << 12,
    FOR_SUBMIT = 1 << 13,
    FOR_STATUS = 1 << 14,
    FOR_ALL = (1 << 15) - 1,
    FOR_BUILDING =
        FOR_SCALE | FOR_TEST | FOR_STRESS | FOR_EXPORT | FOR_SUBMIT | FOR_RUN | FOR_ANSWERS,
    FOR_JUDGING = FOR_BUILDING | FOR_VERIFY | FOR_GENERATE,
} CommandSet;

typedef struct Options Options;
typedef Status Handler(const Options *options, Pool *pool);

typedef struct {
    const char *name;
    const char *operands;
    const char *summary;
    CommandSet bit;
    size_t least_operands;
    size_t most_operands;
    Handler *run;
} Command;

/* ---- main.c: The table of commands. */

extern const Command commands[];
extern const size_t command_count;

/* Ends the judge if there is none of this name. */
const Command *find_command(const char *name);

/* Prints the message as a notice, and exits with STATUS_TROUBLE. */
_Noreturn void fail(const char *pattern, ...) PRINTF_LIKE(1, 2);
void fail_on(Error error);
Status status_of(Verdict verdict);

/* Each only combines the folders below. */
Handler command_test, command_run, command_verify;                 /* judging.c */
Handler command_stress, command_generate, command_scale;           /* stress.c */
Handler command_add;                                               /* add.c */
Handler command_answers;                                           /* answers.c */
Handler command_status;                                            /* status.c */
Handler command_export, command_submit;                            /* export.c */
Handler command_new, command_import, command_listen, command_list; /* problems.c */

/* ---- options.c: The table of flags. */

typedef struct {
    Setting setting;
    unsigned commands; /* those that have it */
    char letter;
    bool in_rerun;   /* it belongs in a command that gives the same result again */
    bool of_problem; /* it is stored in a problem's Settings, not in Options */
} Flag;

/* A flag as it was given, in the words of a shell. */
typedef struct {
    const char *name;
    const char *words;
} GivenFlag;

/* Most flags are parsed straight into what the folders below take. */
struct Options {
    const char *self; /* how the judge was called */
    const Command *command;
    Strings operands;
    GivenFlag *rerun_flags;
    size_t rerun_flag_count;

    Assignments settings;
    ProblemRequest given; /* the source, cases and helpers that replace a problem's own */
    Strings sources;      /* every --source, with folders opened */
    bool side_by_side;    /* they are attempts to compare; the first is also in `given` */
    Strings cases;
    ReportStyle style;
    Schedule schedule;
    size_t jobs;
    size_t port;
    bool force;
    bool unconfined;
    bool help;

    struct {
        Strings macros;
        Strings include_folders;
        bool debug;
        bool gdb;
    } build;
    struct {
        bool wanted;
        const Watchlist *list; /* in a round of --watch; else NULL */
        Strings first;         /* inputs to judge before the others */
    } watch;
    struct {
        bool save;
        bool even;
    } stress;
    struct {
        const char *input;
        const char *answer;
    } add;
    struct {
        const char *to;
        const char *output;
        bool clipboard;
    } export;
    struct {
        const char *language;
        const char *part;
        bool add;
        bool once;
    } import;
};

/* A command's flags, the problem's settings among them. */
size_t flags_of(const Command *command, Flag **flags);
/* Reads the words after the command's name. Fails with a message on any mistake. */
Options options_parse(const char *self, const Command *command, char **words);

/* ---- help.c: --help and the manual page, both made from those tables. */

/* `command` is NULL for the overview. */
void print_help(const Command *command);
/* In roff. */
void print_manual(void);

/* ---- selection.c: From the command line to the problems that it means, and back. */

typedef struct {
    ProblemRequest request;
    const char *operand; /* that names its problem; NULL when the source alone does */
    bool source_is_operand;
} Selected;

typedef struct {
    Selected *items;
    size_t count;
} Selection;

/* Operands are problems or source files. With none, it is --source or else every problem. */
Selection select_problems(const Options *options);
/* The same for a command that takes just one. */
Selected select_one(const Options *options);
/* Loads it with the flags applied, and prepares it. `fresh` is as for problem_prepare. */
Error selected_load(const Options *options, Pool *pool, const Selected *selected, Problem *problem,
                    SubmissionSet **fresh);
/* Both of those. Any error ends the judge. */
Problem *load_one(const Options *options, Pool *pool);
/* For a --case that matches nothing: as `suggestion` gives it. */
const char *case_suggestion(const Options *options, const Problem *problem);
/* The one case that --case picks. */
Case named_case(const Options *options, const Problem *problem);

/* A command line that runs `command` on the same problem and source, with those of the flags that
 * it has and that bear on the result. `more` is added last, and replaces a flag that it names. */
const char *command_again(const Options *options, const Selected *selected, const char *command,
                          const char *more);

/* ---- pasted_case.c: The text of the case that `add` is to store. */

/* Its answer is "" when there is none. */
Sample pasted_case(const Options *options);
/* Writes a file that outlasts the judge, so that what was typed is not lost with an error. */
const char *pasted_case_keep(Sample draft);

/* ---- status.c */

/* Whether the command is about a problem of the set as it stands, so that its result is noted. */
bool is_own_attempt(const Options *options, const Problem *problem);
/* `state` is from history_hash_problem, before the build. */
void note_judged(const Plan *plan, Hash state, const ProblemResult *result);

/* ---- failures.c: What stress and scale have found, for export and submit to run again. */

typedef struct {
    const Text *input;
    const Text *answer; /* the brute force's; or NULL */
    bool needs_sanitizers;
    const Text *output; /* its start, if it was wrong; or NULL */
} Failure;

/* Of the problem's solution, whichever source that is. */
void note_failure(const Options *options, const Problem *problem, Failure failure);
/* Runs the plan's source on the inputs on which it has failed before. If one still fails, the error
 * says how, and `verdict` is set. */
Error known_failure(Pool *pool, const Plan *plan, Verdict *verdict);

/* ---- watch.c */

/* Calls `round` in a child process, and again whenever a file that it read changes. */
_Noreturn void watch(const Options *options, Status (*round)(const Options *));

#endif
