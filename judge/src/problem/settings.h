/* A problem's settings. Each is declared once, which gives its problem.conf key, its flag and its
 * line of --help. */
#ifndef PROBLEM_SETTINGS_H
#define PROBLEM_SETTINGS_H

#include "base/error.h"
#include "check/blame.h"
#include "check/compare.h"

/* A checker or an interactor program. */
typedef struct {
    const char *path; /* NULL when there is none */
    Convention convention;
} Jury;

typedef struct {
    bool chosen;  /* rather than the default */
    bool by_case; /* a package's cases bring their own comparers */
    Comparer comparer;
    Jury program;
} Checker;

typedef enum {
    SITE_UNSET,
    SITE_CONTESTER,
    SITE_TOPCODER,
    SITE_LEETCODE,
    SITE_KATTIS,
    SITE_FILE,
    SITE_COUNT
} Site;

typedef struct {
    const char *language;
    int64_t us;
} LanguageTime;

typedef struct {
    int64_t time_limit_us;
    int64_t memory_limit;
    int64_t output_limit;
    Checker checker;
    Jury interactor;
    bool needs_answer; /* if not, a checker program judges a case that has none */
    Strings generator_args;
    Strings jury_args; /* for a checker or an interactor in the Kattis convention */
    Strings validator_args;
    int validator_status;   /* the only one that means valid; 0 for the usual two */
    int64_t helper_time_us; /* the least that the jury and other helpers get */
    const char *input_file;
    const char *output_file;
    const char *function;
    const char *title;
    const char *origin;
    const char *url;
    Site submit_to;
    const char *topcoder_method;
    const char *leetcode_function;
    LanguageTime *language_times;
    size_t language_time_count;
} Settings;

/* Stores `value` in `field`. Relative paths start from `folder`. */
typedef Error Parser(void *field, const char *value, const char *folder);

typedef struct {
    const char *name;
    const char *value; /* what --help calls the value; NULL for a switch */
    const char *help;
    Parser *parse;
    size_t offset;
} Setting;

typedef struct {
    const Setting *setting;
    const char *value;
} Assignment;

typedef struct {
    Assignment *items;
    size_t count;
} Assignments;

/* The first `judging_setting_count` are flags as well; the rest only describe the problem. */
extern const Setting problem_settings[];
extern const size_t problem_setting_count;
extern const size_t judging_setting_count;

Parser parse_text, parse_site, parse_time;
const char *site_name(Site site);

Settings settings_default(void);
/* Applies a flag. Its paths start from the working directory. */
Error settings_assign(Settings *settings, Assignment assignment);
/* Apply one line of a problem.conf, and all of one. */
Error settings_set(Settings *settings, const char *key, const char *value, const char *folder);
Error settings_read(Settings *settings, const char *path);

/* The name of the function to call, from `function` or the signature; or NULL. */
const char *settings_function(const Settings *settings);

/* Whether a case is judged even if it has no answer file. */
static inline bool settings_judge_unanswered(const Settings *settings) {
    return settings->interactor.path != NULL ||
           (!settings->needs_answer && settings->checker.program.path != NULL);
}

/* `language` may be NULL. */
Limits settings_limits(const Settings *settings, const char *language);

#endif
