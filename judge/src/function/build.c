/* Builds a solution as the sites take it: a whole program, or a function with a driver. */
#include "function/internal.h"

/* What the problem's case says of the kind of solution that it is for. */
typedef enum {
    NO_CASE,
    PLAIN_INPUT,   /* bare numbers or words, which suit a program and a function alike */
    LITERAL_INPUT, /* names, brackets or quotes */
} InputKind;

typedef struct {
    Toolchain *toolchain;
    Runner *runner;
    Build build;
    WantedFunction wanted;
    const Language *language;
    Entries *entries;
    bool on_topcoder;       /* it is held to that site's rules */
    const Callable *method; /* the one that is called there; or NULL */
    InputKind input_kind;
    bool in_braces;          /* as TopCoder writes lists */
    bool as_leetcode_writes; /* with names, or as a list of calls */
    bool has_main;
    bool reads;
    bool has_functions;
    bool has_class;      /* class Solution, or a method that the problem names */
    bool has_wanted;     /* the function that the problem names */
    Program programs[2]; /* the ordinary build, and the sanitized one */
} Solution;

/* ---- Building with the driver. */

/* The library is the part of a driver that is the same for every source, so it is built once. */
static Error build_library(const Solution *solution, Runner *runner, Build build,
                           Wrapper *wrapper) {
    const Driver *driver = solution->entries->driver;
    const Strings names = split_words(driver_text(driver, "library"));
    WrittenFiles files = {0};
    for (size_t i = 0; i + 1 < names.count; i += 2) {
        written_files_add(&files, names.items[i],
                          asset(keep_format("drivers/%s", names.items[i + 1])));
    }
    const Strings command = split_words(driver_text(driver, "library-compile"));
    Error error = names.count == 0
                      ? NULL
                      : compile_library(solution->toolchain, runner, build,
                                        command.count > 0 ? command : solution->language->compile,
                                        files, &wrapper->library);
    return error != NULL ? keep_format("the driver cannot be built: %s", error) : NULL;
}

/* A compiler may name the source by its way up from the build's folder. */
static const char *with_path_as_given(const char *message, const char *path, const char *given) {
    const Strings lines = split_lines(replaced(message, path, given));
    const char *name = keep_format("/%s:", path_name(path));
    for (size_t i = 0; i < lines.count; i++) {
        const char *found =
            starts_with(lines.items[i], "../") ? strstr(lines.items[i], name) : NULL;
        if (found != NULL) {
            lines.items[i] = keep_format("%s:%s", given, found + strlen(name));
        }
    }
    return keep_format("%s\n", joined(lines, "\n"));
}

static Program build_wrapped(const Solution *solution, Runner *runner, Build build, bool hooks) {
    const char *path = path_absolute(build.path);
    Wrapper wrapper = wrap_source(solution->entries->source, path, solution->wanted.name, hooks);
    Error error = build_library(solution, runner, build, &wrapper);
    if (error != NULL) {
        return (Program){JE, error, build.path, .language = solution->language};
    }
    build.wrapper = &wrapper;
    Program program = compile(solution->toolchain, runner, build);
    if (program.verdict == CE) { /* it may quote the first line, and put a caret below that */
        const char *start = driver_text(solution->entries->driver, "program");
        start = keep_bytes(start, (size_t)(strstr(start, "{{") - start));
        program.message = with_path_as_given(program.message, path, build.path);
        if (strlen(start) > 1 && strchr(start, '\n') == NULL) {
            program.message = replaced(replaced(program.message, start, ""),
                                       keep_format("\n%*s", (int)strlen(start), ""), "\n");
        }
    }
    return program;
}

static void build_one(void *context, size_t worker, size_t index, void *result) {
    Solution *solution = context;
    Build build = solution->build;
    (void)result;
    if (index > 0) {
        build.kind = BUILD_SANITIZED;
        build.site = solution->entries->one_process;
    }
    solution->programs[index] = build_wrapped(
        solution, worker == 0 ? solution->runner : solution->wanted.spare, build, true);
}

/* A compile error is JE if it is for lack of something that the site has, or is the driver's. */
static Program explain_compile_error(const Solution *solution, Program program) {
    const char *missing = site_part_missing(solution->entries, program.message);
    if (missing != NULL) {
        program.verdict = JE;
        program.message = keep_format("%s %s", program.path, missing);
    } else if (strcasestr(program.message, "judge_") != NULL) {
        const Program bare = build_wrapped(solution, solution->runner, solution->build, false);
        if (bare.verdict != AC) {
            return bare;
        }
        program.verdict = JE;
        program.message = keep_format("%s compiles, but the driver cannot call its functions:\n%s",
                                      program.path, program.message);
    }
    return program;
}

static Program build_with_driver(Solution *solution) {
    Entries *entries = solution->entries;
    const Strings sanitizer =
        site_words(entries->one_process, solution->language->name, "sanitizer-flags");
    const size_t count = sanitizer.count > 0 && solution->build.kind != BUILD_DEBUG ? 2 : 1;
    const Job job = {count, count, .context = solution, .work = build_one};
    parallel_run(&job);
    const Program *program = &solution->programs[0];
    if (program->verdict == CE &&
        driver_matches(entries->driver, "needs-site-compiler", program->message)) {
        solution->build.variant = "leetcode";
        parallel_run(&job);
    }
    if (program->verdict == CE) {
        return explain_compile_error(solution, *program);
    }
    if (count == 2 && solution->programs[1].verdict == AC) {
        entries->sanitized = memcpy(keep(sizeof *program), &solution->programs[1], sizeof *program);
    } else if (count == 2 && program->verdict == AC) {
        notice("warning: %s does not build with %s, so memory errors that %s finds are not "
               "looked for",
               program->path, joined(sanitizer, " "), entries->one_process->title);
    }
    return *program;
}

/* ---- Asking the driver for the source's functions. */

enum { SYNTAX_ERROR_STATUS = 3 };

typedef struct {
    Runner *runner;
    Program *program;
} Description;

static Error write_description(void *context, const char *folder) {
    const Description *description = context;
    const Limits limits = {SECONDS(20), SECONDS(10), GIB(2), .output_bytes = MIB(8)};
    TRY(runner_start(description->runner));
    const Run run = {description->program->argv,
                     folder,
                     NO_FILE,
                     open(path_join(folder, "functions"), O_RDWR | O_CREAT | O_CLOEXEC, 0600),
                     .limits = limits,
                     .access = description->program->access};
    if (run.output < 0) {
        return system_error("write in", folder);
    }
    Outcome outcome;
    Error error = runner_run(description->runner, &run, &outcome);
    close(run.output);
    if (error != NULL || outcome_is_clean(&outcome)) {
        return error;
    }
    const char *errors = trimmed(keep_bytes(outcome.errors, outcome.errors_length));
    if (outcome.exit_status == SYNTAX_ERROR_STATUS) {
        description->program->verdict = CE;
        return errors;
    }
    Text reason = {0};
    outcome_verdict(&outcome, &limits, NULL, &reason);
    return keep_format("%s fails before any function is called: %s%s\n%s",
                       description->program->path, text_keep(&reason), refusal_note(&outcome),
                       errors);
}

static bool has_description(void *context, const char *folder) {
    (void)context;
    return path_is_file(path_join(folder, "functions"));
}

/* A driver that gets no input describes the functions. Its command names the build's own folder. */
static const char *describe(const Solution *solution, Program *program) {
    Description description = {solution->runner, program};
    Hash key = hash_string(hash_string(HASH_START, program->folder), path_absolute(program->path));
    key = hash_string(key, solution->entries->source->outline.text);
    const CacheRequest request = {key, &description, write_description,
                                  .is_fresh = has_description};
    const char *folder;
    const char *text = "";
    Error error = cache_get(&solution->toolchain->cache, request, &folder);
    error = error != NULL ? error : read_clean_string(path_join(folder, "functions"), &text);
    if (error != NULL) {
        program->verdict = program->verdict == CE ? CE : JE;
        program->message = replaced(error, path_absolute(program->path), program->path);
    }
    return text;
}

/* ---- A function, or a whole program? */

static void read_input_kind(Solution *solution) {
    char start[256] = "";
    const int fd = solution->wanted.input != NULL ? open_regular(solution->wanted.input) : -1;
    if (fd < 0) {
        return;
    }
    read_at(fd, start, sizeof start - 1, 0);
    close(fd);
    solution->input_kind = PLAIN_INPUT;
    Cursor rest = cursor_of(start + utf8_mark_length(start, strlen(start)), NULL);
    const char *first = code_past_space(rest.at);
    solution->as_leetcode_writes = starts_with(first, "[\"") && isupper((unsigned char)first[2]);
    for (Literal token;
         (token = literal_next(&rest)).kind != LITERAL_END && token.kind != LITERAL_WORD;) {
        if (token.kind == LITERAL_NAME || token.kind == LITERAL_OPEN ||
            token.kind == LITERAL_STRING) {
            solution->input_kind = LITERAL_INPUT;
        }
        solution->in_braces |= *token.start == '{';
        solution->as_leetcode_writes |= token.kind == LITERAL_NAME;
    }
}

/* Whether the problem's case is the arguments of one of the entries, with an answer that it can
 * give. */
static bool case_fits(const Solution *solution) {
    const WantedFunction *wanted = &solution->wanted;
    const char *input = "";
    const char *answer = NULL;
    if (wanted->input == NULL || read_clean_string(wanted->input, &input) != NULL) {
        return wanted->input == NULL;
    }
    if (wanted->answer != NULL) {
        read_clean_string(wanted->answer, &answer);
    }
    Call call = {0};
    Text unused = {0};
    const CallCase given = {"", &(Text){keep_string(input), strlen(input), 0}, wanted->answer};
    const bool fits =
        *code_past_space(input) != '\0' &&
        call_encode(solution->entries, given, &call, &unused, &unused) &&
        (answer == NULL || call_can_give(solution->entries, &call, cursor_of(answer, NULL)));
    text_free(&unused);
    call_free(&call);
    return fits;
}

static void look_at_source(Solution *solution, const Outline *outline) {
    const Driver *driver = outline->driver;
    solution->reads = outline_uses(outline, driver_text(driver, "reads"));
    solution->has_main = driver_matches(driver, "main", outline->mask) ||
                         (solution->reads && driver_lists(driver, "syntax", "script"));
    solution->has_functions = outline->count > 0;
    solution->has_class =
        outline_class(outline, "Solution") != NULL ||
        (solution->method != NULL && outline_class(outline, solution->method->owner) != NULL);
    for (const Definition *own = outline->items; own < outline->items + outline->count; own++) {
        const bool is_it =
            !own->is_class && is_wanted(own->owner, own->name, solution->wanted.name);
        solution->has_wanted |= is_it;
        solution->has_class |= is_it && own->owner != NULL;
    }
}

static bool is_chosen(const Solution *solution) {
    return solution->wanted.chosen && solution->has_wanted;
}

/* Whether it is called whatever its main does. */
static bool is_always_called(const Solution *solution) {
    return is_chosen(solution) || (solution->method != NULL && solution->has_class);
}

/* A main that reads nothing holds the author's own tests. One that reads may be a site's wrapper.
 */
static bool may_be_function(const Solution *solution) {
    const bool is_literal = solution->input_kind == LITERAL_INPUT;
    if (!solution->has_functions && !is_literal) {
        return false;
    }
    if (is_always_called(solution)) {
        return true;
    }
    if (!solution->has_main) {
        return !solution->reads || solution->has_class || is_literal;
    }
    if (solution->reads) {
        return solution->has_class && is_literal;
    }
    if (solution->input_kind == NO_CASE) {
        return solution->wanted.has_generator || solution->has_wanted;
    }
    return solution->has_class || solution->has_wanted || is_literal;
}

/* Once it is built, and the types are known. */
static bool is_function(const Solution *solution, const Program *program) {
    const bool is_script =
        driver_lists(solution->entries->driver, "syntax", "script") && !solution->has_class;
    if (is_always_called(solution) || !(solution->has_main || is_script)) {
        return true;
    }
    if (!may_be_function(solution)) {
        return false;
    }
    /* A main may read through a header, so beside plain functions it yields only to a case that
     * fits. */
    const bool is_plainly_meant =
        solution->has_class || solution->has_wanted || !solution->has_main;
    if (solution->input_kind == LITERAL_INPUT && !solution->reads && is_plainly_meant) {
        return program->verdict != AC || solution->entries->count > 0;
    }
    return solution->entries->count > 0 && case_fits(solution);
}

/* In a language without a driver, all that can be told is that nothing starts the source. */
static bool looks_like_function(const Solution *solution, const char *text) {
    static const char *const program_words[] = {"main",  "read", "gets", "stdin",
                                                "input", "scan", "argf"};
    for (size_t i = 0; i < COUNT(program_words); i++) {
        for (const char *at = text; (at = strcasestr(at, program_words[i])) != NULL; at++) {
            if (at == text || !isalpha((unsigned char)at[-1])) {
                return false;
            }
        }
    }
    return strstr(text, "class Solution") != NULL || strstr(text, "object Solution") != NULL ||
           ((solution->input_kind == LITERAL_INPUT || solution->wanted.chosen) &&
            code_find_any(text, "def defn define fn fun func function sub") != NULL);
}

static Program compile_without_driver(const Solution *solution, const char *text) {
    if (!looks_like_function(solution, text)) {
        return compile(solution->toolchain, solution->runner, solution->build);
    }
    const char *path = solution->build.path;
    return (Program){JE,
                     keep_format("%s is a class or a function, and there is no driver to call one "
                                 "in %s; write a whole program, which reads the input",
                                 path, solution->language->name),
                     path, .language = solution->language};
}

/* TopCoder adds none of LeetCode's nodes, functions and imports. */
static SiteSource as_site_sees(const Solution *solution, const Outline *outline) {
    if (!solution->on_topcoder) {
        return site_source(outline->driver, outline->text);
    }
    return (SiteSource){outline_read(driver_on_topcoder(outline->driver), with_main_blank(outline)),
                        .random_methods = "", .method = solution->method};
}

/* The setting `function` may pick another function, but only of a source that the site takes. */
static Error hold_to_method(const Solution *solution, const char *description) {
    Entries held = {.source = solution->entries->source};
    TRY(entries_read_method(&held, description));
    const WantedFunction *wanted = &solution->wanted;
    if (!wanted->chosen || is_wanted(held.items->owner, held.items->name, wanted->name)) {
        solution->entries->items = held.items;
        solution->entries->count = held.count;
    }
    solution->entries->takes_cases = solution->build.kind == BUILD_ALONE && case_fits(solution);
    return NULL;
}

/* The site that would run all the cases in one process, if its rules are wanted; or NULL. */
static const Site *site_of_one_process(const Solution *solution, const Outline *outline) {
    const bool has_signs =
        solution->as_leetcode_writes || outline_class(outline, "Solution") != NULL;
    const Site *site = solution->wanted.site;
    if (site == NULL && has_signs && !solution->in_braces) {
        site = site_named("leetcode");
    }
    const bool applies = solution->wanted.spare != NULL && site != NULL;
    return applies && site_lists(site, "one-process", "yes") ? site : NULL;
}

/* Then a source with nothing to call is told so, and is not tried as a whole program. */
static bool is_meant_to_be_called(const Solution *solution, const Outline *outline) {
    const bool has_method =
        solution->method != NULL && (solution->has_class || !solution->has_main);
    return has_method || outline_class(outline, "Solution") != NULL;
}

static Program compile_function(Solution *solution, const Outline *outline) {
    const WantedFunction wanted = solution->wanted;
    Entries *entries = solution->entries = keep(sizeof *entries);
    SiteSource *source = keep(sizeof *source);
    *source = as_site_sees(solution, outline);
    *entries = (Entries){source, source->outline.driver, .on_topcoder = solution->on_topcoder};
    entries->one_process = site_of_one_process(solution, outline);
    Program program = build_with_driver(solution);
    const char *description = program.verdict == AC ? describe(solution, &program) : "";
    solution->has_main |= strings_contain(split_lines(description), "main");
    Error refusal = program.verdict == AC ? entries_read(entries, description, wanted) : NULL;
    const bool has_nothing = entries->count == 0 && refusal != NULL;
    if (!is_function(solution, &program) ||
        (has_nothing && !is_meant_to_be_called(solution, outline))) {
        const Program whole = compile(solution->toolchain, solution->runner, solution->build);
        /* A main that only holds the author's tests need not compile. */
        const bool is_own_test = solution->input_kind == LITERAL_INPUT && !solution->reads;
        const bool may_be_called = is_own_test && refusal == NULL;
        if (whole.verdict != CE || !may_be_called) {
            return whole;
        }
    }
    Error misfit = NULL;
    if (solution->method != NULL && program.verdict == AC) {
        misfit = hold_to_method(solution, description);
        refusal = wanted.chosen ? refusal : NULL;
    }
    if (misfit != NULL) {
        program.verdict = CE;
        program.message = keep_format("%s: %s; %s calls %s", program.path, misfit,
                                      wanted.site->title, wanted.method);
    } else if (refusal != NULL) {
        program.verdict = JE;
        program.message = keep_format("%s %s", program.path, refusal);
    } else if (solution->has_main && !is_chosen(solution) &&
               (solution->build.kind == BUILD_PLAIN || solution->build.kind == BUILD_FORKABLE) &&
               program.verdict == AC) {
        notice("%s is called as a function; its main and its own tests are not judged",
               program.path);
    }
    program.entries = entries;
    return program;
}

/* They do not bind a brute force, or a language that the site lacks. */
static void take_topcoder_rules(Solution *solution) {
    WantedFunction *wanted = &solution->wanted;
    solution->on_topcoder = wanted->required && site_offers(wanted->site, solution->language);
    if (!solution->on_topcoder || wanted->method == NULL) {
        return;
    }
    const Signature signature = signature_of_topcoder(wanted->method);
    solution->method = signature.count > 0 ? signature.members : NULL;
    if (solution->build.kind == BUILD_ALONE) { /* the site knows no setting `function` */
        wanted->name = signature_name(wanted->method);
        wanted->chosen = false;
    }
}

Program compile_solution(Toolchain *toolchain, Runner *runner, Build build, WantedFunction wanted) {
    Solution solution = {toolchain, runner, build, wanted,
                         .language = language_of_file(build.path)};
    const char *text;
    watchlist_add(build_watchlist(toolchain, build), build.path);
    if (solution.language == NULL || read_clean_string(build.path, &text) != NULL) {
        return compile(toolchain, runner, build);
    }
    read_input_kind(&solution);
    const Driver *driver = driver_of(solution.language);
    if (driver == NULL) {
        return compile_without_driver(&solution, text);
    }
    if (topcoder_calls(wanted.site)) {
        text = without_cut_blocks(text, true);
        take_topcoder_rules(&solution);
    }
    const Outline outline = outline_read(driver, between_markers(text, true));
    look_at_source(&solution, &outline);
    if (may_be_function(&solution)) {
        return compile_function(&solution, &outline);
    }
    if (wanted.chosen && wanted.required && build.kind == BUILD_PLAIN) {
        notice("%s has no function %s, so it is run as a whole program", build.path, wanted.name);
    }
    return compile(toolchain, runner, build);
}

bool source_has_main(const char *path) {
    const Driver *driver = driver_of(language_of_file(path));
    const char *text;
    if (driver == NULL || read_clean_string(path, &text) != NULL) {
        return true;
    }
    Solution solution = {0};
    const Outline outline = outline_read(driver, text);
    look_at_source(&solution, &outline);
    return solution.has_main;
}
