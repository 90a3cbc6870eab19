#include "function/function.h"
#include "problem/problem.h"

#define CHECKERS                                                                                   \
    "lines, exact, tokens, nocase, float:EPS, values[:EPS], any-order[:deep], any-answer[:WORD], " \
    "icpc[:FLAGS], testlib:FILE, kattis:FILE or cph:FILE"

Error parse_text(void *field, SettingValue value) {
    *(const char **)field = value.text;
    return *value.text == '\0' ? "the value is empty" : NULL;
}

static Error parse_description(void *field, SettingValue value) {
    if (*value.text != '\0') {
        *(const char **)field = value.text;
    }
    return NULL;
}

Error parse_time(void *field, SettingValue value) {
    int64_t *us = field;
    const char *end = scan_time(value.text, us);
    if (end == NULL || *end != '\0' || *us < MILLISECOND || *us > SECONDS(600)) {
        return keep_format("'%.40s' is not a time from 1 ms to 600 s, such as 2s, 1.5s or 500ms "
                           "(a bare number is seconds)",
                           value.text);
    }
    return NULL;
}

static Error parse_size(int64_t *bytes, const char *value, int64_t least, int64_t most) {
    const char *end = scan_size(value, bytes);
    if (end == NULL || *end != '\0' || *bytes < least || *bytes > most) {
        return keep_format("'%.40s' is not a size from %s to %s, such as 65000K, 64M or 1G "
                           "(a bare number is MiB)",
                           value, exact_size(least).text, exact_size(most).text);
    }
    return NULL;
}

static Error parse_memory(void *field, SettingValue value) {
    return parse_size(field, value.text, MIB(1), GIB(32));
}

static Error parse_output_size(void *field, SettingValue value) {
    return parse_size(field, value.text, 1, GIB(4));
}

static Error parse_jury_path(JurySetting *jury, SettingValue value) {
    jury->path = path_join(value.folder, trimmed(strchr(value.text, ':') + 1));
    return path_exists(jury->path) ? NULL : keep_format("there is no file '%s'", jury->path);
}

static Error parse_path(void *field, SettingValue value) {
    const char *path = *(const char **)field = path_join(value.folder, value.text);
    return path_is_file(path) ? NULL : keep_format("there is no file '%s'", path);
}

static Error parse_jury(void *field, SettingValue value) {
    JurySetting *jury = field;
    *jury = (JurySetting){.convention = starts_with(value.text, "kattis:") ? KATTIS : TESTLIB};
    if (same_string(value.text, "none")) {
        return NULL;
    }
    if (!starts_with(value.text, "testlib:") && !starts_with(value.text, "kattis:")) {
        return keep_format("'%.40s' is not testlib:FILE or kattis:FILE", value.text);
    }
    return parse_jury_path(jury, value);
}

static Error parse_tolerance(Comparer *comparer, Rule rule, const char *number) {
    char *end;
    *comparer = (Comparer){.rule = rule, .tolerance = strtod(number, &end), .has_tolerance = true};
    if (end > number && *end == '\0' && comparer->tolerance >= 0 && comparer->tolerance < 1) {
        return NULL;
    }
    return keep_format("'%.40s' is not a tolerance from 0 to below 1, such as 1e-6", number);
}

static Error parse_checker(void *field, SettingValue value) {
    static const struct {
        const char *name;
        Comparer comparer;
    } named[] = {
        {"lines", {.rule = RULE_LINES}},
        {"exact", {.rule = RULE_EXACT}},
        {"tokens", {.rule = RULE_TOKENS}},
        {"nocase", {.rule = RULE_NOCASE}},
        {"values", {.rule = RULE_VALUES}},
        {"any-order", {.rule = RULE_ANY_ORDER}},
        {"any-order:deep", {.rule = RULE_ANY_ORDER, .deep = true}},
        {"any-answer", {.rule = RULE_ANY_ANSWER}},
    };
    Checker *checker = field;
    *checker = (Checker){.chosen = true};
    for (size_t i = 0; i < COUNT(named); i++) {
        if (strcasecmp(value.text, named[i].name) == 0) {
            checker->comparer = named[i].comparer;
            return NULL;
        }
    }
    if (starts_with_any_case(value.text, "any-answer:")) {
        const char *word = trimmed(strchr(value.text, ':') + 1);
        checker->comparer = (Comparer){.rule = RULE_ANY_ANSWER, .impossible = word};
        return *word == '\0' ? "any-answer: needs the word for \"impossible\", as in any-answer:-1"
                             : NULL;
    }
    if (starts_with(value.text, "float:") || starts_with(value.text, "values:")) {
        return parse_tolerance(&checker->comparer, *value.text == 'f' ? RULE_FLOAT : RULE_VALUES,
                               strchr(value.text, ':') + 1);
    }
    if (same_string(value.text, "icpc") || starts_with(value.text, "icpc:")) {
        const char *flags = value.text + strlen("icpc");
        return icpc_comparer(split_words(flags + (*flags == ':')), &checker->comparer);
    }
    if (starts_with(value.text, "testlib:") || starts_with(value.text, "kattis:")) {
        return parse_jury(&checker->program, value);
    }
    if (starts_with(value.text, "cph:")) {
        checker->program.convention = CPH;
        return parse_jury_path(&checker->program, value);
    }
    return keep_format("'%.40s' is not " CHECKERS, value.text);
}

static Error parse_words(void *field, SettingValue value) {
    *(Strings *)field = split_words(value.text);
    return NULL;
}

static Error parse_yes_or_no(void *field, SettingValue value) {
    *(bool *)field = strcasecmp(value.text, "yes") == 0;
    return *(bool *)field || strcasecmp(value.text, "no") == 0
               ? NULL
               : keep_format("'%.40s' is not yes or no", value.text);
}

static Error parse_file_name(void *field, SettingValue value) {
    if (strchr(value.text, '/') != NULL || same_string(value.text, ".") ||
        same_string(value.text, "..") || strlen(value.text) > NAME_MAX) {
        return keep_format("'%.40s' is not a plain file name, such as input.txt", value.text);
    }
    return parse_text(field, value);
}

static Error parse_site(void *field, SettingValue value) {
    TRY(sites_load());
    const Site *site = *(const Site **)field = site_named(value.text);
    return site != NULL ? NULL
                        : keep_format("no site is called '%.40s'; there are %s, and sites.conf can "
                                      "add more",
                                      value.text, joined(site_names(), ", "));
}

Error parse_submit_to(void *field, SettingValue value) {
    const Site *site = NULL;
    if (strcasecmp(value.text, "file") != 0 && parse_site(&site, value) != NULL) {
        return keep_format("'%.40s' is not file, or one of the sites: %s", value.text,
                           joined(site_names(), ", "));
    }
    *(const char **)field = site != NULL ? site->name : "file";
    return NULL;
}

static Error parse_language_time(void *field, SettingValue value) {
    Settings *settings = field;
    if (language_named(value.key) == NULL) {
        return keep_format("no language is called '%.40s'; there are %s", value.key,
                           joined(language_names(), ", "));
    }
    LanguageTime time = {.language = value.key};
    TRY(parse_time(&time.us, value));
    PUSH(settings->language_times, settings->language_time_count, time);
    return NULL;
}

static Error parse_subtask(void *field, SettingValue value) {
    enum { MOST_SUBTASKS = 1000 };
    Settings *settings = field;
    char *end;
    Subtask subtask = {value.key, strtod(value.text, &end)};
    if (ends_with(subtask.folder, "/")) {
        subtask.folder = keep_bytes(subtask.folder, strlen(subtask.folder) - 1);
    }
    if (!case_name_is_findable(keep_format("%s/1", subtask.folder))) {
        return "the name after the dot must be that of a folder of cases, as in group.small";
    }
    if (!isdigit((unsigned char)*value.text) || *end != '\0' || subtask.points > 1e9) {
        return keep_format("'%.40s' is not a number of points, such as 30 or 12.5", value.text);
    }
    for (size_t i = 0; i < settings->subtask_count; i++) {
        if (strcasecmp(settings->subtasks[i].folder, subtask.folder) == 0) {
            return keep_format("group.%s names the same folder", settings->subtasks[i].folder);
        }
    }
    if (settings->subtask_count == MOST_SUBTASKS) {
        return keep_format("a problem has at most %d groups", MOST_SUBTASKS);
    }
    PUSH(settings->subtasks, settings->subtask_count, subtask);
    return NULL;
}

#define FIELD(name) offsetof(Settings, name)

const ProblemSetting problem_settings[] = {
    {{"time-limit", "TIME", "CPU time: 2s, 1.5s, 500ms (default 2s)", parse_time,
      FIELD(time_limit_us)},
     .is_flag = true},
    {{"memory-limit", "SIZE", "peak resident memory: 65000K, 64M, 1G (default 256M)", parse_memory,
      FIELD(memory_limit)},
     .is_flag = true},
    {{"output-limit", "SIZE", "size of the output (default 64M)", parse_output_size,
      FIELD(output_limit)},
     .is_flag = true},
    {{"checker", "KIND", CHECKERS " (default: the site's, else lines)", parse_checker,
      FIELD(checker)},
     .is_flag = true},
    {{"site", "NAME",
      "judge as contester, topcoder, leetcode, codeforces, atcoder, kattis, cses or none does",
      parse_site, FIELD(site)},
     .is_flag = true},
    {{"interactor", "KIND", "testlib:FILE or kattis:FILE, for an interactive problem", parse_jury,
      FIELD(interactor)},
     .is_flag = true},
    {{"input-file", "NAME", "the solution reads this file, not standard input", parse_file_name,
      FIELD(input_file)},
     .is_flag = true},
    {{"output-file", "NAME", "the solution writes this file, not standard output", parse_file_name,
      FIELD(output_file)},
     .is_flag = true},
    {{"function", "NAME", "the function or method to call, where the source leaves a doubt",
      parse_text, FIELD(function)},
     .is_flag = true},
    {{"grader", "FILE", "a source with a main, which is built with the solution and calls it",
      parse_path, FIELD(grader)},
     .is_flag = true},
    {{"needs-answer", "YES|NO", "no: the checker program judges without an answer file",
      parse_yes_or_no, FIELD(needs_answer)},
     .is_flag = true},
    {{"generator-args", "WORDS", "the generator's arguments (default {seed} {size})", parse_words,
      FIELD(generator_args)},
     .is_flag = true},
    {{"checker-args", "WORDS", "further arguments for a kattis: checker or interactor", parse_words,
      FIELD(checker_args)},
     .is_flag = true},
    {{"time-limit.LANGUAGE", "TIME", "the time limit of one language", parse_language_time, 0},
     .is_flag = false},
    {{"group.NAME", "POINTS", "the cases in the folder NAME are a subtask, won whole or not at all",
      parse_subtask, 0},
     .is_flag = false},
    {{"title", "TEXT", "the problem's name, for people", parse_description, FIELD(title)},
     .is_flag = false},
    {{"origin", "TEXT", "the contest and author to credit", parse_description, FIELD(origin)},
     .is_flag = false},
    {{"url", "TEXT", "the problem's page", parse_description, FIELD(url)}, .is_flag = false},
    {{"submit-to", "JUDGE", "what export writes by default: file, or a site; kattis is a package",
      parse_submit_to, FIELD(submit_to)},
     .is_flag = false},
    {{"topcoder-method", "SIGNATURE", "such as: int Adder.total(int[] numbers)", parse_text,
      FIELD(topcoder_method)},
     .is_flag = false},
    {{"leetcode-function", "PROTOTYPE", "such as: int climbStairs(int n)", parse_text,
      FIELD(leetcode_function)},
     .is_flag = false},
};
const size_t problem_setting_count = COUNT(problem_settings);

const Setting *setting_named(const char *name) {
    const ProblemSetting *row = problem_settings;
    while (!same_string(row->setting.name, name)) {
        row++;
    }
    return &row->setting;
}

Settings settings_default(void) {
    return (Settings){.time_limit_us = SECONDS(2),
                      .memory_limit = MIB(256),
                      .output_limit = MIB(64),
                      .needs_answer = true,
                      .generator_args = split_words("{seed} {size}")};
}

static Error store(Settings *settings, const Setting *setting, SettingValue value) {
    return setting->parse((char *)settings + setting->offset, value);
}

Error settings_assign(Settings *settings, Assignment assignment) {
    if (assignment.setting->offset == FIELD(time_limit_us)) {
        settings->language_time_count = 0; /* a flag holds for every language */
    }
    return store(settings, assignment.setting, (SettingValue){assignment.value, NULL, "."});
}

Error settings_set(Settings *settings, const char *key, const char *value, const char *folder) {
    const size_t dot = strcspn(key, ".");
    Strings known = {0};
    for (size_t i = 0; i < problem_setting_count; i++) {
        const Setting *setting = &problem_settings[i].setting;
        if (strncmp(setting->name, key, dot + 1) == 0) { /* with the dot, or the end */
            const char *part = key[dot] == '.' ? key + dot + 1 : NULL;
            Error error = store(settings, setting, (SettingValue){value, part, folder});
            return error != NULL ? keep_format("%s: %s", key, error) : NULL;
        }
        if (key[dot] != '.' || strchr(setting->name, '.') != NULL) {
            strings_add(&known, setting->name);
        }
    }
    return conf_unknown_key(key, known);
}

Error settings_import(Settings *settings, const char *key, const char *value) {
    enum { EMPTY_PROGRAM_MIB = 4 };
    Settings changed = *settings;
    TRY(settings_set(&changed, key, value, "."));
    if (same_string(key, "memory-limit") && changed.memory_limit < MIB(EMPTY_PROGRAM_MIB)) {
        return keep_format(
            "%s: %s is less than an empty program may use, so it cannot be the site's limit", key,
            value);
    }
    *settings = changed;
    return NULL;
}

Error settings_read(Settings *settings, const char *path) {
    const char *text;
    Conf conf;
    TRY(read_clean_string(path, &text));
    TRY(conf_parse(text, path, &conf));
    for (size_t i = 0; i < conf.count; i++) {
        const ConfEntry *entry = &conf.entries[i];
        if (*entry->section != '\0') {
            return keep_format("%s: this file takes no [%.40s] section", entry->place,
                               entry->section);
        }
        Error error = settings_set(settings, entry->key, entry->value, path_folder(path));
        if (error != NULL) {
            return keep_format("%s: %s", entry->place, error);
        }
    }
    return NULL;
}

Error settings_apply_site(Settings *settings) {
    const Site *site = settings->site;
    site = site == NULL && settings->submit_to != NULL ? site_named(settings->submit_to) : site;
    site = site == NULL && settings->url != NULL ? site_of_url(settings->url) : site;
    settings->site = site != NULL ? site : site_named("none");
    const char *kind = joined(site_words(settings->site, NULL, "checker"), " ");
    if (*kind == '\0' || settings->checker.chosen || settings->checker.by_case) {
        return NULL;
    }
    Error error = parse_checker(&settings->checker, (SettingValue){kind, NULL, "."});
    settings->checker.chosen = false;
    return error != NULL ? keep_format("sites.conf: [%s] checker: %s", settings->site->name, error)
                         : NULL;
}

bool settings_judge_unanswered(const Settings *settings) {
    const JurySetting *checker = &settings->checker.program;
    return settings->interactor.path != NULL ||
           (checker->path != NULL && (!settings->needs_answer || checker->convention == CPH));
}

const char *settings_function(const Settings *settings) {
    const char *signature =
        settings->topcoder_method != NULL ? settings->topcoder_method : settings->leetcode_function;
    return settings->function != NULL ? settings->function : signature_name(signature);
}

Limits settings_limits(const Settings *settings, const char *language) {
    int64_t cpu_us = settings->time_limit_us;
    for (size_t i = 0; i < settings->language_time_count && language != NULL; i++) {
        if (same_string(settings->language_times[i].language, language)) {
            cpu_us = settings->language_times[i].us;
        }
    }
    return (Limits){cpu_us, 2 * cpu_us + SECOND / 2, settings->memory_limit,
                    .output_bytes = settings->output_limit};
}
