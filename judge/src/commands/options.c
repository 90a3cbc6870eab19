#include "commands/commands.h"

enum { COMPANION_PORT = 10043, CPH_SUBMIT_PORT = 27121 };

static Error parse_switch(void *field, SettingValue value) {
    (void)value;
    *(bool *)field = true;
    return NULL;
}

static Error parse_list(void *field, SettingValue value) {
    strings_add(field, value.text);
    return NULL;
}

static Error parse_folder_list(void *field, SettingValue value) {
    if (!path_is_folder(value.text)) {
        return keep_format("there is no folder '%s'", value.text);
    }
    strings_add(field, path_absolute(value.text)); /* compilers run elsewhere */
    return NULL;
}

static Error parse_format(void *field, SettingValue value) {
    static const char *const names[] = {
        [FORMAT_TEXT] = "text", [FORMAT_JSON] = "json", [FORMAT_TAP] = "tap"};
    for (size_t i = 0; i < COUNT(names); i++) {
        if (same_string(value.text, names[i])) {
            *(Format *)field = (Format)i;
            return NULL;
        }
    }
    return keep_format("'%.40s' is not text, json or tap", value.text);
}

static Error parse_whole(const char *value, uint64_t least, uint64_t most, uint64_t *number) {
    errno = 0;
    *number = strtoull(value, NULL, 10);
    if (!is_digits(value) || errno != 0 || *number < least || *number > most) {
        return keep_format("'%.40s' is not a whole number from %" PRIu64 " to %" PRIu64, value,
                           least, most);
    }
    return NULL;
}

#define WHOLE_PARSER(name, type, least, most)                                                      \
    static Error name(void *field, SettingValue value) {                                           \
        uint64_t number;                                                                           \
        Error error = parse_whole(value.text, least, most, &number);                               \
        *(type *)field = (type)number;                                                             \
        return error;                                                                              \
    }
WHOLE_PARSER(parse_jobs, size_t, 1, MOST_WORKERS)
WHOLE_PARSER(parse_runs, size_t, 1, 1000000000)
WHOLE_PARSER(parse_seed, uint64_t, 0, UINT64_C(1) << 62)
WHOLE_PARSER(parse_input_size, int, 1, LARGEST_SIZE)
WHOLE_PARSER(parse_port, size_t, 0, 65535)

#define FIELD(name) offsetof(Options, name)

static const Flag own_flags[] = {
    {{"source", "FILE", "use this file in place of the problem's solution", parse_list,
      FIELD(sources)},
     .commands = FOR_BUILDING & ~FOR_TEST},
    {{"source", "FILE|DIR",
      "judge this attempt; several, or a folder of them, are compared in a table", parse_list,
      FIELD(sources)},
     .commands = FOR_TEST},
    {{"tests", "DIR", "the folder or zip of the test cases", parse_text, FIELD(given.tests)},
     .commands = FOR_BUILDING | FOR_ADD | FOR_GENERATE,
     .in_rerun = true},
    {{"case", "PATTERN", "only the cases with this name, wildcard pattern or part of a name",
      parse_list, FIELD(cases)},
     .commands = FOR_TEST},
    {{"case", "NAME", "run on this case's input, not on standard input", parse_list, FIELD(cases)},
     .commands = FOR_RUN},
    {{"case", "NAME",
      "the new case's name, such as big or small/01 (default: the next free number)", parse_list,
      FIELD(cases)},
     .commands = FOR_ADD},
    {{"case", "NAME|FILE", "shrink this failing case instead of searching", parse_list,
      FIELD(cases)},
     .commands = FOR_STRESS},
    {{"input", "FILE|-", "its input (default: what is piped in, else $EDITOR, else a paste)",
      parse_text, FIELD(add.input)},
     .commands = FOR_ADD},
    {{"answer", "FILE|-", "its answer", parse_text, FIELD(add.answer)}, .commands = FOR_ADD},
    {{"force", NULL, "add it although it breaks the problem's rules", parse_switch, FIELD(force)},
     .commands = FOR_ADD},
    {{"define", "NAME[=VALUE]", "a macro for the solution's build", parse_list,
      FIELD(build.macros)},
     .commands = FOR_BUILDING | FOR_LISTEN,
     .letter = 'D',
     .in_rerun = true},
    {{"include", "DIR", "a folder to search for headers", parse_folder_list,
      FIELD(build.include_folders)},
     .commands = FOR_BUILDING | FOR_GENERATE,
     .letter = 'I',
     .in_rerun = true},
    {{"fail-fast", NULL, "stop at the first failing case", parse_switch, FIELD(style.fail_fast)},
     .commands = FOR_TEST},
    {{"keep-going", NULL, "never stop early, not even after three timeouts on a terminal",
      parse_switch, FIELD(style.keep_going)},
     .commands = FOR_TEST},
    {{"quiet", NULL, "one line for each problem", parse_switch, FIELD(style.quiet)},
     .commands = FOR_TEST,
     .letter = 'q'},
    {{"full", NULL,
      "cut nothing in a failure's details; with -v, show a passing case's stderr and dialogue too",
      parse_switch, FIELD(style.full)},
     .commands = FOR_TEST},
    {{"verbose", NULL, "a line for every case", parse_switch, FIELD(style.verbose)},
     .commands = FOR_TEST,
     .letter = 'v'},
    {{"watch", NULL, "judge again on each save, last failures first", parse_switch,
      FIELD(watch.wanted)},
     .commands = FOR_TEST},
    {{"debug", NULL, "build C and C++ with sanitizers, relax the limits, show the faulting line",
      parse_switch, FIELD(build.debug)},
     .commands = FOR_TEST | FOR_STRESS | FOR_RUN,
     .in_rerun = true},
    {{"gdb", NULL, "run a debug build of C or C++ under gdb, which stops at a crash", parse_switch,
      FIELD(build.gdb)},
     .commands = FOR_RUN},
    {{"brute", "FILE", "the program whose answers are right", parse_text, FIELD(given.brute)},
     .commands = FOR_STRESS,
     .in_rerun = true},
    {{"generator", "FILE", "prints an input, given SEED and SIZE; or a FILE.spec", parse_text,
      FIELD(given.generator)},
     .commands = FOR_STRESS | FOR_GENERATE | FOR_SCALE,
     .in_rerun = true},
    {{"validator", "FILE", "accepts valid inputs; allows deep shrinking", parse_text,
      FIELD(given.validator)},
     .commands = FOR_STRESS,
     .in_rerun = true},
    {{"runs", "N", "stop after this many rounds", parse_runs, FIELD(schedule.rounds)},
     .commands = FOR_STRESS},
    {{"time-budget", "TIME", "stop after this long (default 10s, unless --runs is given)",
      parse_time, FIELD(schedule.budget_us)},
     .commands = FOR_STRESS},
    {{"seed", "N", "the first input's seed (default 1)", parse_seed, FIELD(schedule.first_seed)},
     .commands = FOR_STRESS | FOR_GENERATE | FOR_SCALE},
    {{"size", "N", "this size, from 1 to 100 (default: all, or 10 for generate)", parse_input_size,
      FIELD(schedule.size)},
     .commands = FOR_STRESS | FOR_GENERATE},
    {{"even", NULL, "values without patterns, as scale measures with", parse_switch,
      FIELD(stress.even)},
     .commands = FOR_GENERATE},
    {{"save", NULL, "add the failing input to the test cases", parse_switch, FIELD(stress.save)},
     .commands = FOR_STRESS},
    {{"force", NULL, "with --save: add it although it is in doubt", parse_switch, FIELD(force)},
     .commands = FOR_STRESS},
    {{"to", "JUDGE", "file, or a site; kattis is a package (default: the problem's)",
      parse_submit_to, FIELD(export.to)},
     .commands = FOR_EXPORT},
    {{"output", "PATH", "where to write; - is standard output (default: in build/submit)",
      parse_text, FIELD(export.output)},
     .commands = FOR_EXPORT,
     .letter = 'o'},
    {{"force", NULL, "export a solution that fails; replace the file at --output", parse_switch,
      FIELD(force)},
     .commands = FOR_EXPORT},
    {{"language", "EXT", "the new solution's extension (default c)", parse_text,
      FIELD(import.language)},
     .commands = FOR_NEW | FOR_IMPORT | FOR_LISTEN},
    {{"part", "KIND",
      "add a checker, interactor, brute or generator to the problem, in c, cpp or py", parse_text,
      FIELD(import.part)},
     .commands = FOR_NEW},
    {{"port", "N", "the port to listen on; 0 picks a free one (default 10043)", parse_port,
      FIELD(port)},
     .commands = FOR_LISTEN},
    {{"port", "N", "the port that CPH-Submit polls; 0 picks a free one (default 27121)", parse_port,
      FIELD(port)},
     .commands = FOR_SUBMIT},
    {{"clipboard", NULL, "use the clipboard, also where CPH-Submit serves the site", parse_switch,
      FIELD(export.clipboard)},
     .commands = FOR_SUBMIT},
    {{"force", NULL, "hand over a solution that fails", parse_switch, FIELD(force)},
     .commands = FOR_SUBMIT},
    {{"add", NULL, "give an existing problem what it lacks, and replace nothing", parse_switch,
      FIELD(import.add)},
     .commands = FOR_IMPORT},
    {{"once", NULL, "stop after one problem or one whole contest", parse_switch,
      FIELD(import.once)},
     .commands = FOR_LISTEN},
    {{"unconfined", NULL, "let programs use your files, your variables and the network",
      parse_switch, FIELD(unconfined)},
     .commands = FOR_JUDGING | FOR_ADD | FOR_IMPORT,
     .in_rerun = true},
    {{"jobs", "N", "programs to run at once (default: the usable cores)", parse_jobs, FIELD(jobs)},
     .commands = FOR_JUDGING,
     .letter = 'j'},
    {{"format", "KIND", "text, json or tap", parse_format, FIELD(style.format)},
     .commands = FOR_TEST | FOR_VERIFY | FOR_STRESS | FOR_SCALE | FOR_STATUS},
    {{"help", NULL, "show this help", parse_switch, FIELD(help)},
     .commands = FOR_ALL,
     .letter = 'h'},
};

size_t flags_of(const Command *command, Flag **flags) {
    size_t count = 0;
    *flags = keep((COUNT(own_flags) + problem_setting_count) * sizeof **flags);
    for (size_t i = 0; i < problem_setting_count && (command->bit & FOR_JUDGING) != 0; i++) {
        if (problem_settings[i].is_flag) {
            (*flags)[count++] = (Flag){problem_settings[i].setting, FOR_JUDGING, .in_rerun = true,
                                       .of_problem = true};
        }
    }
    for (size_t i = 0; i < COUNT(own_flags); i++) {
        if ((own_flags[i].commands & command->bit) != 0) {
            (*flags)[count++] = own_flags[i];
        }
    }
    return count;
}

/* Finds the flag that a word such as --seed=4 or -j2 names, and the value within the word. */
static const Flag *find_flag(const Command *command, const char *word, const char **value) {
    const bool is_long = word[1] == '-';
    const size_t length = is_long ? strcspn(word, "=") : 2;
    const char *name = keep_bytes(word, length);
    *value = word[length] == '\0' ? NULL : word + length + (word[length] == '=');
    Flag *known;
    const size_t count = flags_of(command, &known);
    Strings names = {0};
    for (size_t i = 0; i < count; i++) {
        if (is_long ? same_string(name + 2, known[i].setting.name) : name[1] == known[i].letter) {
            return &known[i];
        }
        strings_add(&names, keep_format("--%s", known[i].setting.name));
    }
    fail("'%s' has no option %s%s. See 'judge %s --help'; a name that starts "
         "with a dash goes after --",
         command->name, is_long ? name : word, suggestion(is_long ? name : word, names),
         command->name);
}

static void apply_flag(Options *options, const Flag *flag, const char *value) {
    const Setting *setting = &flag->setting;
    Error error;
    if (flag->of_problem) { /* checked now, and assigned once each problem.conf has been read */
        Settings scratch = settings_default();
        error = settings_assign(&scratch, (Assignment){setting, value});
        PUSH(options->settings.items, options->settings.count, ((Assignment){setting, value}));
    } else {
        error = setting->parse((char *)options + setting->offset, (SettingValue){value, NULL, "."});
    }
    if (error != NULL) {
        fail("--%s: %s", setting->name, error);
    }
    if (flag->in_rerun) {
        const char *words = value == NULL
                                ? keep_format("--%s", setting->name)
                                : keep_format("--%s %s", setting->name, shell_word(value));
        PUSH(options->rerun_flags, options->rerun_flag_count, ((GivenFlag){setting->name, words}));
    }
}

/* Only `test` takes several sources, or a folder of them. */
static void open_sources(Options *options) {
    const bool compares = options->command->bit == FOR_TEST;
    const Strings given = options->sources;
    if (given.count > 1 && !compares) {
        fail("%s takes one --source; test compares several", options->command->name);
    }
    options->sources = (Strings){0};
    for (size_t i = 0; i < given.count; i++) {
        Strings files = {&given.items[i], 1};
        if (compares && path_is_folder(given.items[i])) {
            fail_on(languages_load());
            files = language_sources_in(given.items[i]);
            options->side_by_side = true;
        }
        if (files.count == 0) {
            fail("--source: %s holds no source file", given.items[i]);
        }
        strings_add_all(&options->sources, files);
    }
    options->side_by_side |= given.count > 1;
    options->given.source = given.count > 0 ? options->sources.items[0] : NULL;
}

Options options_parse(const char *self, const Command *command, char **words) {
    Options options = {.self = self,
                       .command = command,
                       .jobs = MIN(usable_cores(), MOST_WORKERS),
                       .schedule.first_seed = 1,
                       .port = command->bit == FOR_SUBMIT ? CPH_SUBMIT_PORT : COMPANION_PORT};
    for (bool flags_ended = false; *words != NULL; words++) {
        const char *word = *words;
        if (flags_ended || word[0] != '-' || word[1] == '\0') {
            strings_add(&options.operands, word);
            continue;
        }
        flags_ended = same_string(word, "--");
        if (flags_ended) {
            continue;
        }
        const char *value;
        const Flag *flag = find_flag(command, word, &value);
        const Setting *setting = &flag->setting;
        if (setting->value == NULL && value != NULL) {
            fail("--%s takes no value", setting->name);
        }
        if (setting->value != NULL && value == NULL && (value = *++words) == NULL) {
            fail("--%s needs a value: --%s %s", setting->name, setting->name, setting->value);
        }
        apply_flag(&options, flag, value);
    }
    if (options.style.fail_fast && options.style.keep_going) {
        fail("give --fail-fast or --keep-going, not both");
    }
    open_sources(&options);
    return options;
}
