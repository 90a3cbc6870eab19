/* What a published package has beyond an ordinary problem, as plain data. */
#ifndef PROBLEM_PACKAGE_PACKAGE_H
#define PROBLEM_PACKAGE_PACKAGE_H

#include "problem/cases.h"
#include "problem/settings.h"

/* How a checker or an interactor tells a case's score. */
typedef enum {
    POINTS_UNUSED,
    POINTS_FILE,          /* score.txt or score_multiplier.txt, if it writes one */
    POINTS_FILE_REQUIRED, /* score.txt */
    POINTS_TESTLIB,
} PointsSource;

struct CaseRules {
    size_t number; /* in the package's `cases` */
    Comparer comparer;
    Strings jury_args;
    PointsSource points;
    double full_points;    /* with POINTS_TESTLIB: what the checker gives a right answer */
    const char *generator; /* these make the input if it is absent; else NULL */
    Strings generator_args;
    const char *generated_file; /* where the generator leaves it; NULL for standard output */
};

/* The arguments for the input validator of this name, or for all when that is NULL. */
typedef struct {
    const char *validator;
    Strings words;
} ValidatorArgs;

typedef struct Group Group;

/* A subgroup, or else one use of a case. */
typedef struct {
    Group *group;
    size_t case_number;
    const char *name; /* of the case in this group */
    double accept_score;
    double reject_score;
    ValidatorArgs *validator_args;
    size_t validator_args_count;
} Member;

/* These two are in the order in which kattis_groups.c lists their names. */
typedef enum { SCORE_SUM, SCORE_MIN, SCORE_MAX, SCORE_AVERAGE, SCORE_ALL_OR_NONE } ScoreRule;
typedef enum { WORST_ERROR, FIRST_ERROR, ALWAYS_ACCEPT } VerdictRule;

struct Group {
    const char *name;
    size_t number; /* in the package's `groups` */
    Member *members;
    size_t member_count;
    ScoreRule score_rule;
    VerdictRule verdict_rule;
    bool any_accepts;    /* one accepted member is enough */
    bool ignores_sample; /* the member called "sample" does not count */
    bool breaks;         /* the members after a rejected one do not count */
    bool custom;         /* the package's grader decides, given `grader_args` */
    Strings grader_args;
    double max_score; /* may be INFINITY */
    bool bounded;     /* a score above `max_score` is the package's fault */
    bool subtask;     /* it gets a line in reports */
    size_t *needs;    /* it scores only if every case of these groups passes */
    size_t need_count;
};

/* A set of verdicts, as bits. */
#define VERDICTS(verdict) (1U << (verdict))
#define ANY_FAILURE                                                                                \
    (VERDICTS(WA) | VERDICTS(PE) | VERDICTS(TLE) | VERDICTS(MLE) | VERDICTS(OLE) | VERDICTS(RE))

/* What a submission is said to get. */
typedef struct {
    const char *scope;  /* a pattern of cases and groups; NULL for all */
    unsigned permitted; /* on each case; 0 for any */
    unsigned required;  /* on some case; 0 for any */
    unsigned overall;   /* an overall verdict among these meets the two above as well */
    bool scored;        /* the score lies between these two */
    double least_score;
    double most_score;
    bool partial;        /* accepted in part, below the best score */
    const char *message; /* the jury says this about some case; or NULL */
    bool bounds_time;    /* a derived time limit must leave room for these cases */
} Claim;

typedef struct {
    const char *path;
    Error unusable; /* why it cannot be run; or NULL */
} PackageProgram;

typedef struct {
    const char *folder;
    Cases cases;    /* all of them, each once, whatever the command has picked */
    Group **groups; /* the first holds all the others */
    size_t group_count;
    bool scored;
    bool minimises; /* a lower score is better */
    const char *grader;
    PackageProgram *validators; /* of inputs */
    size_t validator_count;
    const char *model;    /* the submission that stands for a right solution; or NULL */
    bool lacks_files;     /* inputs or answers are yet to be made, by generators and the model */
    Strings recipe_files; /* all that making them depends on */
    Strings placeholders; /* such as "{{n}}", to be replaced in its programs by ... */
    Strings constants;    /* ... the value at the same index */
    /* Above 0 when no time limit is stated: it is the slowest accepted time, times this, rounded up
     * to a multiple of the step. */
    double time_multiplier;
    int64_t time_step_us;
} Package;

/* The arguments that the input validator at this path gets for a use of a case. */
Strings validator_args_of(const Member *member, const char *path);
/* The comparer that judges this case, of a package or not. */
Comparer comparer_of(const Settings *settings, const Case *test);

#endif
