/* A problem as plain data, its scoring, and a loader for each layout on disk.
 *
 * A problem of the set, a loose source file and a published package differ only in their loader.
 * Nothing above this folder asks which of them it has. */
#ifndef PROBLEM_PROBLEM_H
#define PROBLEM_PROBLEM_H

#include "check/check.h"
#include "os/os.h"
#include "site/site.h"

/* ---- settings.c: One table gives each setting its problem.conf key, its flag and its help. */

/* A checker or an interactor program. */
typedef struct {
    const char *path; /* NULL when there is none */
    Convention convention;
} JurySetting;

typedef struct {
    bool chosen;  /* rather than the default */
    bool by_case; /* each case has a comparer of its own */
    Comparer comparer;
    JurySetting program;
} Checker;

typedef struct {
    const char *language;
    int64_t us;
} LanguageTime;

/* group.FOLDER = POINTS */
typedef struct {
    const char *folder;
    double points;
} Subtask;

typedef struct {
    int64_t time_limit_us;
    int64_t memory_limit;
    int64_t output_limit;
    Checker checker;
    JurySetting interactor;
    bool needs_answer; /* if not, a checker program judges a case that has none */
    Strings generator_args;
    Strings checker_args; /* for a checker or an interactor in the Kattis convention */
    const char *input_file;
    const char *output_file;
    const char *function;
    const char *grader;
    const char *title;
    const char *origin;
    const char *url;
    const Site *site;      /* as it is set; a loaded problem always has one, if only `none` */
    const char *submit_to; /* a site's name, or "file"; may be NULL */
    const char *topcoder_method;
    const char *leetcode_function;
    LanguageTime *language_times;
    size_t language_time_count;
    Subtask *subtasks;
    size_t subtask_count;
} Settings;

/* A value to parse. */
typedef struct {
    const char *text;
    const char *key;    /* what follows the dot, in a key such as group.small */
    const char *folder; /* that relative paths start from */
} SettingValue;

/* Stores the value in `field`. */
typedef Error Parser(void *field, SettingValue value);

typedef struct {
    const char *name;  /* NAME.PART stands for all keys that start with "NAME." */
    const char *value; /* what --help calls the value; NULL for a switch */
    const char *help;
    Parser *parse;
    size_t offset;
} Setting;

typedef struct {
    Setting setting;
    bool is_flag; /* as well as a key of problem.conf */
} ProblemSetting;

/* A setting that was given as a flag. */
typedef struct {
    const Setting *setting;
    const char *value;
} Assignment;

typedef struct {
    Assignment *items;
    size_t count;
} Assignments;

extern const ProblemSetting problem_settings[];
extern const size_t problem_setting_count;

Parser parse_text, parse_submit_to, parse_time;

const Setting *setting_named(const char *name);
Settings settings_default(void);
/* Applies a flag. Its paths start from the working directory. */
Error settings_assign(Settings *settings, Assignment assignment);
/* Apply one line of a problem.conf, and all of one. */
Error settings_set(Settings *settings, const char *key, const char *value, const char *folder);
Error settings_read(Settings *settings, const char *path);

/* As settings_set, for what another tool has read from a page. It changes nothing on an error. */
Error settings_import(Settings *settings, const char *key, const char *value);

/* Settles the site, and takes its checker if none is chosen. Call it after all keys and flags. */
Error settings_apply_site(Settings *settings);

/* The name of the function to call, from `function` or the signature; or NULL. */
const char *settings_function(const Settings *settings);
/* Whether a case is judged even if it has no answer file. */
bool settings_judge_unanswered(const Settings *settings);
/* `language` may be NULL. */
Limits settings_limits(const Settings *settings, const char *language);

/* ---- The model. */

/* How a checker or an interactor tells a case's score. */
typedef enum {
    POINTS_UNUSED,
    POINTS_FILE,          /* score.txt or score_multiplier.txt, if it writes one */
    POINTS_FILE_REQUIRED, /* score.txt */
    POINTS_TESTLIB,
} PointsSource;

/* How a case is judged, and how its input is made if that is absent. */
typedef struct {
    Comparer comparer;
    Strings checker_args;
    Strings testlib_args; /* follow the three paths, for a checker that asks for its group */
    PointsSource points;
    double full_points;    /* with POINTS_TESTLIB: what the checker gives a right answer */
    const char *generator; /* may be NULL */
    Strings generator_args;
    const char *generated_file; /* where the generator leaves it; NULL for standard output */
} CaseRules;

typedef struct {
    const char *name;
    const char *input;
    const char *answer; /* NULL when there is none */
    Strings aliases;    /* its names in the other groups that share it */
    size_t number;      /* its index in the problem's TestData; problem_load sets these two */
    CaseRules *rules;
} Case;

typedef struct {
    Case *items;
    size_t count;
    Strings unpaired; /* a sentence for each answer file or group that has no case */
} Cases;

/* The arguments for the input validator of this name, or for all when that is NULL. */
typedef struct {
    const char *validator;
    Strings words;
    bool exclusive; /* no other validator is run */
} ValidatorArgs;

typedef struct Group Group;

/* A subgroup, or else one use of a case. */
typedef struct {
    Group *group;
    size_t case_number;
    const char *name; /* of the case in this group */
    double accept_score;
    double reject_score;
    bool optional; /* while it has no verdict, the group is graded without it */
    ValidatorArgs *validator_args;
    size_t validator_args_count;
} Member;

/* These two are in the order in which kattis_data.c lists their names. */
typedef enum { SCORE_SUM, SCORE_MIN, SCORE_MAX, SCORE_AVERAGE, SCORE_ALL_OR_NONE } ScoreRule;
typedef enum { WORST_ERROR, FIRST_ERROR, ALWAYS_ACCEPT } VerdictRule;

struct Group {
    const char *name;
    size_t number; /* its index in the TestData */
    Member *members;
    size_t member_count;
    ScoreRule score_rule;
    VerdictRule verdict_rule;
    bool any_accepts;      /* one accepted member is enough */
    bool ignores_sample;   /* the member called "sample" does not count */
    bool stops_at_failure; /* the members after a rejected one do not count */
    bool custom;           /* the grader program decides, given `grader_args` */
    Strings grader_args;
    double max_score;    /* may be INFINITY */
    bool max_is_checked; /* a score above `max_score` is JE */
    bool subtask;        /* it gets a line in reports */
    size_t *needs;       /* it scores only if every case of these groups passes */
    size_t need_count;
};

/* A problem's cases in their groups. A problem without subtasks is one group. */
typedef struct {
    Cases cases;    /* each once */
    Group **groups; /* the first holds all the others */
    size_t group_count;
    bool scored;
    bool minimises;     /* a lower score is better */
    const char *grader; /* the program for `custom` groups; or NULL */
} TestData;

/* A set of verdicts, as bits. */
#define VERDICTS(verdict) (1U << (verdict))
#define ANY_FAILURE                                                                                \
    (VERDICTS(WA) | VERDICTS(PE) | VERDICTS(TLE) | VERDICTS(MLE) | VERDICTS(OLE) | VERDICTS(RE))

/* What a submission is to get. */
typedef struct {
    const char *scope;  /* a pattern of cases and groups; NULL for all */
    unsigned permitted; /* on each case; 0 for any */
    unsigned required;  /* on some case; 0 for any */
    unsigned overall;   /* an overall verdict among these meets the expectation */
    bool overall_only;  /* and nothing else does */
    bool scored;        /* the score lies between these two */
    double least_score;
    double most_score;
    bool partial;        /* accepted in part, below the best score */
    const char *message; /* the checker says this about some case; or NULL */
    bool bounds_time;    /* a derived time limit must leave room for these cases */
} Expectation;

/* A source file, a folder of sources, an executable or an input.spec. */
typedef struct {
    const char *path; /* NULL when there is no such program */
    Error unusable;   /* why it cannot be run, also when there is none; else NULL */
} Source;

typedef enum {
    SUBMISSION_PROGRAM,  /* a whole program: without a main it is CE */
    SUBMISSION_ATTEMPT,  /* as a user may write it, so also a class or a function */
    SUBMISSION_SOLUTION, /* the problem's own attempt, which must survive stress rounds too */
    SUBMISSION_BRUTE,    /* the brute force, which has a helper's limits */
} SubmissionKind;

typedef struct {
    const char *name; /* in reports */
    Source source;
    SubmissionKind kind;
    Expectation *expectations; /* with none, and a usable source, the problem is at fault */
    size_t expectation_count;
} Submission;

/* A test of the problem's input validators, or of its checker. */
typedef struct {
    Case test;
    const Member *use;  /* it has the arguments for the validators */
    const char *output; /* a file for the checker; if NULL, a validator must refuse the input */
    bool right;         /* the checker must accept that file, rather than reject it */
} JuryTest;

/* How the problem's own judge builds a program, as in "cpp.g++11": see Build's `variant`. */
typedef struct {
    const char *path; /* NULL for every program that is not listed */
    const char *variant;
} ProgramVariant;

/* A file or a folder that is built with each solution: a grader, or a header or a library of the
 * problem's. */
typedef struct {
    const char *path;
    const char
        *language; /* if any file is for a solution's language, it gets only those; or NULL */
} GraderFile;

/* What a loader leaves to be done because programs must run or files be written: see prepare/. */
typedef struct {
    const char *folder;   /* of the programs below */
    Strings placeholders; /* such as "{{n}}", to be replaced in the programs by ... */
    Strings constants;    /* ... the value at the same index */
    bool lacks_files;     /* inputs are to be generated, and answers written by `answerer` */
    const char *answerer; /* may be NULL */
    Strings made_from;    /* they are made again when one of these files changes */
    /* Above 0 when no time limit is stated: it is the slowest accepted time, times this, rounded up
     * to a multiple of the step. */
    double time_multiplier;
    int64_t time_step_us;
    Strings time_files; /* the files and folders, beside the submissions, that it depends on */
} PendingWork;

typedef struct {
    const char *name;
    const char *root;        /* the folder that holds build/ */
    const char *folder;      /* its own in a problem set; else NULL */
    const char *file_stem;   /* of an exported file */
    const char *tests;       /* where its cases are, and new ones belong */
    const char *case_prefix; /* of a new case's name */
    bool tests_are_flat;     /* cases in its subfolders would not be found */
    Error read_only;         /* why no file may be written there */
    const char *statement;   /* a Markdown file; may be NULL */

    Settings settings;
    const char *settings_name;    /* the file that verify names if it does not load */
    const char *time_limit_basis; /* for verify to report; may be NULL */
    int64_t helper_time_us;       /* the least that checkers and other helpers get */
    bool foreign_helpers; /* a helper that does not compile here is skipped, not a failure */

    TestData data;
    Cases cases;           /* those of the data to judge: all, unless --tests names a part */
    Error no_cases;        /* why there are none; not every command needs them */
    Strings other_answers; /* files and folders that hold answers, beside its cases' own files */
    CaseRules *rules;      /* for a case that is not in the data, as in a stress round */

    Source solution;
    Source generator;
    const char *brute;      /* these two may be NULL */
    const char *spec;       /* its input.spec */
    const char *spec_draft; /* an input.spec.draft that has yet to become one; may be NULL */
    Source *validators;
    size_t validator_count;
    Source validator;       /* the first of them that can be run ... */
    Strings validator_args; /* ... and its arguments for an input that is not in the data */
    int validator_status;   /* the only one that means valid; 0 for the usual two */
    Submission *submissions;
    size_t submission_count;
    JuryTest *jury_tests;
    size_t jury_test_count;

    ProgramVariant *variants;
    size_t variant_count;
    GraderFile *grader_files;
    size_t grader_file_count;

    PendingWork pending;
    Strings missing_files; /* that a problem of its layout should have */
    Strings warnings;
} Problem;

/* ---- load.c: From a place on the disk to a problem, by the loader that fits its layout. */

/* Which problem is meant, and the parts that the user gives in place of its own. */
typedef struct {
    const char *name;
    const char *root;   /* of its problem set, or NULL */
    const char *folder; /* of the problem or the package; NULL for a loose source file */
    const char *source; /* these may be NULL */
    const char *tests;
    const char *brute;
    const char *generator;
    const char *validator;
    bool of_earlier_contest; /* it was named by a letter that the latest contest lacks */
} ProblemRequest;

/* `flags` win over the problem's settings. After an error only `name` and `settings_name` hold. */
Error problem_load(ProblemRequest request, Assignments flags, const Watchlist *watchlist,
                   Problem *problem);
/* The variant for the program at this path; or NULL. */
const char *problem_variant(const Problem *problem, const char *path);
/* The files that are built with a solution in this language. */
Strings problem_grader(const Problem *problem, const char *language);
/* A case that is not among the problem's own. */
Case problem_case(const Problem *problem, const char *name, const char *input);

/* ---- set.c: The problem set: ROOT/problems/NAME, with its cases in ROOT/testdata/NAME. */

/* The nearest folder upwards that holds problems/, relative to here; NULL when there is none. */
const char *problem_set_root(void);
/* ROOT/problems/NAME and ROOT/testdata/NAME, whether or not they exist. */
const char *problem_folder_in(const char *root, const char *name);
const char *problem_tests_in(const char *root, const char *name);

Error set_names(Strings *names);
/* Whether the word names a problem of the set. */
bool set_has(const char *name);
/* The problem that the working directory lies in, as a name for set_find; NULL when none. */
const char *set_problem_here(void);

/* `name` may be a unique prefix, the letter of a problem in the latest contest that has it, or the
 * path of the problem's folder. */
Error set_find(const char *name, ProblemRequest *request);
/* The problem whose folder holds the file, or else the file as a loose one. */
ProblemRequest set_find_owner(const char *source);

/* ---- history.c: What was last done with each problem of a set. It is kept outside the set, and
 * nothing fails for want of it. */

typedef enum { EVENT_CREATED, EVENT_JUDGED, EVENT_STRESSED, EVENT_HANDED_OVER } EventKind;

typedef struct {
    int64_t when_us; /* since 1970; 0 if there was none */
    Hash state;      /* of what it was about, before it began */
    Verdict verdict;
    int64_t cpu_us;
    int64_t limit_us;
    Strings files; /* that the solution was built from */
    bool files_changed;
} Event;

/* `folder` is the problem's. */
void history_add(const char *folder, EventKind kind, Event event);
Event history_find(const char *folder, EventKind kind);
Hash history_hash_files(Strings paths);
/* Of its solution, its settings, its checker and its cases. */
Hash history_hash_problem(const Problem *problem);

/* ---- template.c: The template of a new problem: the user's folder, and built-in files for what
 * that lacks. */

typedef struct {
    const char *name;
    const char *title; /* these two may be NULL */
    const char *url;
} TemplateFields;

/* NULL when the user has none. */
const char *template_folder(void);
/* The text of a file such as "solution.cc" or "README.md"; "" when there is none. */
const char *template_built_in(const char *name);
/* Replaces {{name}}, {{title}} and {{url}}, as befits the kind of file at `path`. */
const char *template_fill(TemplateFields fields, const char *path, const char *text);
/* Whether the text is empty, or what the template's `file` gives the problem in `folder`. */
bool template_matches(const char *name, const char *folder, const char *file, const char *text);
/* Whether nothing has been written in a source. `path` may be NULL. */
bool template_is_untouched(const Problem *problem, const char *path);

/* ---- loose.c: A source file outside any problem. */

/* Fills in only the cases beside the source, and the limits that other tools' files state. */
void loose_find_cases(const char *source, Problem *problem);

/* ---- package_search.c: Where packages are: in folders, in folders of folders, and in zips. */

/* Whether a folder that is named as a problem is a package, rather than a problem of a set. */
bool package_is_meant(const char *folder);
/* The package that holds this folder or is it; else NULL. */
const char *package_around(const char *folder);
/* An error, which ends with the advice, if this folder is in a package. */
Error package_refuse_writing(const char *folder, const char *advice);
/* Replaces a zip archive's path by that of its content, unpacked in the cache. Others stay. */
Error unpack_if_archive(const char **path);

typedef struct {
    ProblemRequest *items;
    Strings paths; /* for each, the operand that names it on a command line */
} FoundProblems;

/* What a path holds: a package, a submission that is a folder, or the packages of a contest. An
 * archive that cannot be unpacked is among them, for its loading to say why. */
FoundProblems packages_find(const char *path);

/* ---- cases.c: Finds a folder's test cases by their file names, in natural order. */

typedef enum { WITH_SUBFOLDERS, WITHOUT_SUBFOLDERS } Depth;

/* Finding no case is not an error here. */
Error cases_find(const char *folder, Depth depth, const Watchlist *watchlist, Cases *cases);
/* With subfolders; finding no case is an error. */
Error cases_require(const char *folder, const Watchlist *watchlist, Cases *cases);
/* Whether a case's name starts with this folder's, in any letter case. */
bool case_is_in_folder(const char *name, const char *folder);
/* Whether cases_find would find FOLDER/NAME.in as the case NAME, which may have slashes. */
bool case_name_is_findable(const char *name);

/* The cases that the patterns pick, or all if there are none. Each pattern is a whole name, or
 * else a wildcard pattern, or else a part of a name. Aliases count as names. */
Cases cases_select(Cases cases, Strings patterns);

/* Whether STEM.in or an answer to it exists. */
bool case_stem_is_taken(const char *stem);
/* Adds a new case as STEM.in and, unless `answer` is NULL, STEM.out. It replaces no file. */
Error case_stage(Batch *batch, const char *stem, const Text *input, const Text *answer);
/* Saves just that case. */
Error case_save(const char *stem, const Text *input, const Text *answer);
/* The same as PREFIX-01, or the next number that is free, and tells its input's path. A case that
 * was saved that way before is not saved again. */
Error cases_add(const char *folder, const char *prefix, const Text *input, const Text *answer,
                const char **path);

/* ---- editor_cases.c: Other tools' files that hold all the cases of one source: CPH's
 * .cph/.a.c_HASH.prob, FastOlympicCoding's a.c:tests, and leetgo's testcases.txt. */

typedef struct {
    const char *input;
    const char *answer; /* NULL when there is none */
} Sample;

/* With LF at the end of every line. */
Sample sample_of(const char *input, const char *answer);

typedef struct {
    const char *tool; /* it names the cases: "cph-1" */
    Sample *samples;
    size_t count;
    const char *time_limit; /* as problem.conf takes them; may be NULL */
    const char *memory_limit;
    const char *checker; /* the path of CPH's custom checker, as it was saved; may be NULL */
    bool interactive;    /* then its samples are dialogues */
    Strings warnings;
} Pack;

/* Whether the file is one of those, by its name and, for testcases.txt, its first line. */
bool is_pack(const char *path);
/* Those in a folder for the source of this name, or for any source when that is NULL. */
Strings packs_in(const char *folder, const char *source_name);
/* The format is told by the name in `path`. */
Error pack_parse(const char *path, const char *text, Pack *pack);
/* Reads the file, and adds its cases as files that last until the judge ends. */
Error pack_add_cases(const char *path, Cases *cases, Pack *pack);
/* The checker that the pack at `path` names. If it is gone: any-answer, and a warning. */
Checker pack_checker(const char *path, const Pack *pack, Strings *warnings);

/* ---- groups.c: Puts cases in groups. */

/* Every use of a case by a group, in the order of the groups. */
size_t data_case_uses(const TestData *data, const Member ***uses);
/* The arguments that the input validator at this path gets for a use of a case. */
Strings validator_args_of(const Member *use, const char *path);
/* Whether that validator is to be run on it. */
bool validator_applies(const Member *use, const char *path);

/* ---- scoring.c: From the results of cases to those of groups. Pure. */

typedef struct {
    bool judged;
    Verdict verdict; /* NC until then */
    Points points;
    int64_t cpu_us;
    const char *message; /* may be NULL */
} CaseGrade;

typedef struct {
    Verdict verdict; /* NC when it depends on a case that has not been judged */
    double score;
    const Group *blocker; /* the group that it needs and that failed; or NULL */
} Grade;

/* How one program fares on the data. */
typedef struct {
    const TestData *data;
    CaseGrade *cases; /* by the case's number */
    Grade *groups;    /* by the group's, once it is graded; the first is the overall grade */
    Verdict
        verdict; /* that grade's, or where it lacks a case, the first failure among the others */
} Scorecard;

/* Decides for a group that is `custom`. */
typedef struct {
    void *context;
    Error (*grade)(void *context, const Group *group, const Grade *members, size_t count,
                   Grade *grade);
} Grader;

/* Kept memory, with no case judged. */
Scorecard *scorecard_create(const TestData *data);
/* Fills in the grades of the groups. Without a grader, custom groups are NC. */
Error scorecard_grade(Scorecard *card, Grader grader);
/* Tells, by the case's number, which cases could still change the overall grade. */
void scorecard_find_needed(const Scorecard *card, bool *needed);
/* Whether the problem is scored, and every case that counts has been judged. `card` may be NULL. */
bool scorecard_has_score(const Scorecard *card);

/* ---- expectation.c: Whether a submission got what it is expected to get. Pure. */

typedef enum {
    EXPECTATION_MET,
    EXPECTATION_BROKEN,
    EXPECTATION_OPEN, /* until more cases are judged */
} ExpectationState;

/* For EXPECTATION_BROKEN, `reason` says how; it is NULL if the overall verdict says it all. */
ExpectationState expectation_check(const Expectation *expectation, const Scorecard *card,
                                   const char **reason);
/* Whether cases that cannot change the overall grade can still meet or break it. */
bool expectation_needs_every_case(const Expectation *expectation);
/* The most CPU time among the cases in its scope that did not time out. */
int64_t expectation_slowest(const Expectation *expectation, const Scorecard *card);
/* In a few words, such as "WA or TLE". */
const char *expectation_summary(const Expectation *expectation);

#endif
