/* From a source to a program: plans the compiler's command, and tries it in each way that may do.
 */
#include "compile/internal.h"

bool can_debug(const Language *language) {
    return language != NULL && language->debug_flags.count > 0;
}

/* A linker that is not installed would make the first try of every build fail. */
static bool names_missing_linker(const char *flag) {
    static const char prefix[] = "-fuse-ld=";
    return starts_with(flag, prefix) &&
           !find_program(keep_format("ld.%s", flag + sizeof prefix - 1));
}

static void add_prefixed(Strings *flags, Strings prefix, Strings values) {
    for (size_t i = 0; i < values.count; i++) {
        for (size_t j = 0; j < prefix.count; j++) {
            strings_add(flags, keep_format("%s%s", prefix.items[j], values.items[i]));
        }
    }
}

static bool has_debug_flags(BuildKind kind) {
    return kind == BUILD_DEBUG || kind == BUILD_CHECKING || kind == BUILD_CLEARED ||
           kind == BUILD_WATCHING;
}

static Strings language_flags(const Language *language, Build build) {
    Strings flags = {0};
    strings_add_all(&flags, language->flags);
    if (has_debug_flags(build.kind)) {
        strings_add_all(&flags, language->debug_flags);
        strings_add_all(&flags, build.kind != BUILD_DEBUG ? language->check_flags : (Strings){0});
    } else if (build.kind == BUILD_SANITIZED) {
        strings_add_all(&flags, site_words(build.site, language->name, "sanitizer-flags"));
    } else if (build.kind == BUILD_TRACING) {
        strings_add_all(&flags, language->trace_flags);
    }
    return flags;
}

static Strings chosen_flags(const Toolchain *toolchain, const Language *language, Build build) {
    if (build.kind == BUILD_KATTIS && site_words(build.site, language->name, "flags").count > 0) {
        return site_words(build.site, language->name, "flags");
    }
    Strings flags = language_flags(language, build);
    if (build.copy_of != NULL) {
        const char *beside[] = {path_folder(build.path), path_folder(path_absolute(build.copy_of))};
        add_prefixed(&flags, language->include_flag, (Strings){beside, COUNT(beside)});
    }
    add_prefixed(&flags, language->include_flag, toolchain->include_folders);
    for (size_t i = 0; i < build.grader.count; i++) {
        const char *folder = path_folder(path_absolute(build.grader.items[i]));
        if (i == 0 || !same_string(folder, path_folder(path_absolute(build.grader.items[i - 1])))) {
            add_prefixed(&flags, language->include_flag, (Strings){&folder, 1});
        }
    }
    if (build.is_solution) {
        add_prefixed(&flags, language->define_flag, toolchain->macros);
    }
    return build.kind == BUILD_ALONE ? flags_alone(language, build.site, flags) : flags;
}

/* Then a flag of ours that draws a warning would be the user's CE. */
static bool has_werror(Strings flags) {
    return strstr(joined(flags, " "), "-Werror") != NULL;
}

/* The portable flags come first, so that the user's own win. */
static Strings flags_for(const Toolchain *toolchain, const Language *language, Build build) {
    const Strings chosen = chosen_flags(toolchain, language, build);
    Strings flags = {0};
    if (!has_werror(chosen)) {
        strings_add_all(&flags, language->portable_flags);
    }
    strings_add_all(&flags, chosen);
    return flags;
}

static bool is_sanitized(const Invocation *invocation) {
    return strstr(joined(invocation->flags, " "), "-fsanitize") != NULL;
}

static void add_optional_flags(Invocation *invocation, BuildKind kind) {
    const Language *language = invocation->language;
    if (kind == BUILD_KATTIS && language_in_family(language, "c")) {
        strings_add(&invocation->speed_flags, "-static");
    }
    if (has_debug_flags(kind)) {
        strings_add_all(&invocation->optional_flags,
                        kind == BUILD_CLEARED ? language->clear_flags : language->fill_flags);
    }
    if (kind == BUILD_WATCHING) {
        strings_add_all(&invocation->optional_flags, language->watch_flags);
    }
    for (size_t i = 0; i < language->speed_flags.count; i++) {
        const char *flag = language->speed_flags.items[i];
        if (!names_missing_linker(flag) &&
            !(same_string(flag, "-static") && is_sanitized(invocation))) {
            strings_add(&invocation->speed_flags, flag);
        }
    }
    if (!has_werror(invocation->flags)) {
        strings_add_all(&invocation->optional_flags, language->warning_flags);
    }
}

static bool refuses_name(const Language *language, const char *path) {
    bool refuses = false;
    for (size_t i = 0; i < language->refused_names.count; i++) {
        refuses |= fnmatch(language->refused_names.items[i], path_name(path), 0) == 0;
    }
    return refuses;
}

/* A copy is compiled where the user's file has the wrong name, lacks a driver, or is not UTF-8. */
static void add_source_copy(Invocation *invocation, Build build, const char *text) {
    const Language *language = invocation->language;
    const char *converted = language->encoding.count > 0 ? comments_as_utf8(text) : text;
    if (language_in_family(language, "java")) {
        invocation->compiled = keep_format("%s.java", java_classes(text).file_class);
    } else if (build.wrapper != NULL) {
        invocation->compiled = keep_format("wrapped.%s", language->extensions.items[0]);
    } else if (build.others.count == 0 && refuses_name(language, build.path)) {
        invocation->compiled = keep_format("solution.%s", path_extension(build.path));
    } else if (!same_string(converted, text)) {
        invocation->compiled = path_name(build.path);
    } else {
        return;
    }
    written_files_add(&invocation->files, invocation->compiled, converted);
}

static bool takes_fork_server(const Invocation *invocation, BuildKind kind) {
    return kind == BUILD_FORKABLE && !is_sanitized(invocation) &&
           language_in_family(invocation->language, "c") &&
           strings_contain(invocation->command, "{extra}");
}

/* The text of the server that keeps the language's runtime loaded, or NULL. It is named before the
 * last word of `run`, so that the runtime has the flags of an ordinary run. */
static const char *runtime_server(const Language *language, BuildKind kind) {
    const char *last = language->run.items[language->run.count - 1];
    const bool fits =
        same_string(last, strings_contain(language->compile, "{extra}") ? "{class}" : "{source}");
    return kind == BUILD_FORKABLE && fits && language->server.count > 0 &&
                   language->compile.count > 0
               ? asset(path_join("servers", language->server.items[0]))
               : NULL;
}

static Strings server_command(const Program *program) {
    const Strings server = program->language->server;
    const char *file = server.items[0];
    const Strings argv = program->argv;
    Strings words = {0};
    strings_add_all(&words, (Strings){argv.items, argv.count - 1});
    strings_add_all(&words, (Strings){server.items + 1, server.count - 1});
    strings_add(&words, strings_contain(program->language->compile, "{extra}")
                            ? path_stem(file)
                            : path_join(program->folder, file));
    strings_add(&words, argv.items[argv.count - 1]);
    return words;
}

static Invocation plan_invocation(const Toolchain *toolchain, const Language *language, Build build,
                                  const char *text) {
    Invocation invocation = {.language = language,
                             .command = language->compile,
                             .flags = flags_for(toolchain, language, build),
                             .source = path_absolute(build.path)};
    invocation.uncached = !language_inputs_known(language, invocation.flags, text);
    strings_add_all(&invocation.extra, build.others);
    add_optional_flags(&invocation, build.kind);
    if (!has_debug_flags(build.kind) && build.kind != BUILD_TRACING) {
        precompile_plan(&invocation, text);
        invocation.header_if_cached = toolchain->in_a_hurry;
    }
    if (build.wrapper != NULL) {
        invocation.own_flags = build.wrapper->flags;
        invocation.library = build.wrapper->library;
        strings_add_all(&invocation.extra, build.wrapper->extra);
        strings_add_all(&invocation.files.names, build.wrapper->files.names);
        strings_add_all(&invocation.files.texts, build.wrapper->files.texts);
    }
    add_source_copy(&invocation, build, text);
    if (takes_fork_server(&invocation, build.kind)) {
        const char *name = keep_format("fork_server.%s", path_extension(build.path));
        written_files_add(&invocation.files, name, asset("servers/fork_server.c"));
        written_files_add(&invocation.files, "fork_protocol.h", asset("servers/fork_protocol.h"));
        strings_add(&invocation.extra, name);
    } else if (build.kind == BUILD_TRACING) {
        const char *name = keep_format("trace_stop.%s", path_extension(build.path));
        written_files_add(&invocation.files, name, asset("trace_stop.c"));
        strings_add(&invocation.extra, name);
    } else if (runtime_server(language, build.kind) != NULL) {
        const char *name = language->server.items[0];
        written_files_add(&invocation.files, name, runtime_server(language, build.kind));
        strings_add(&invocation.extra, name);
    }
    return invocation;
}

/* ---- Retrying in other standards of the language. */

typedef struct {
    Invocation invocation;
    const char *flags; /* those that differ from the first try's */
} Retry;

/* One for each set of retry-flags. A user who has chosen a value, as -std=c++11, is held to it. */
static size_t plan_retries(const Invocation *first, Retry **retries) {
    size_t count = 0;
    const Strings words = first->language->retry_flags;
    for (size_t from = 0, to = 0; from < words.count; from = ++to) {
        while (to < words.count && !same_string(words.items[to], "|")) {
            to++;
        }
        const Strings added = {words.items + from, to - from};
        Retry retry = {*first, joined(added, " ")};
        retry.invocation.flags = flags_with(first->flags, added);
        retry.invocation.is_retry = true;
        if (first->language->flags_chosen &&
            retry.invocation.flags.count < first->flags.count + added.count) {
            return 0;
        }
        if (first->header != NULL) {
            Invocation *header = memcpy(keep(sizeof *header), first->header, sizeof *header);
            header->flags = flags_with(header->flags, added);
            retry.invocation.header = header;
        }
        retry.invocation.header_if_cached = true; /* most retries are for a typo */
        PUSH(*retries, count, retry);
    }
    return count;
}

/* Tries other standards for as long as that changes the first error, and returns the one that
 * works. Of several failures, that with the fewest errors is nearest to what the source means. */
static const Retry *retry_failure(Cache *cache, Runner *runner, const Retry *retries, size_t count,
                                  Artifact *best) {
    for (size_t i = 0; i < count && best->verdict == CE && best->ended_itself; i++) {
        const Artifact other = invocation_run(&retries[i].invocation, cache, runner);
        if (other.verdict == AC) {
            *best = other;
            return &retries[i];
        }
        const Strings before = diagnostics_errors(best->message);
        const Strings after = diagnostics_errors(other.message);
        if (diagnostics_have_source_error(other.message) && after.count < before.count) {
            *best = other;
        }
        if (before.count > 0 && after.count > 0 && same_string(before.items[0], after.items[0])) {
            break;
        }
    }
    return NULL;
}

/* In these, `invocation` becomes the one that built it, and `needed` gets any retry-flags it took.
 */

static bool find_in_any_standard(Cache *cache, Invocation *invocation, const char **needed,
                                 Artifact *artifact) {
    if (invocation_find(invocation, cache, artifact)) {
        return true;
    }
    Retry *retries = NULL;
    const size_t count = plan_retries(invocation, &retries);
    for (size_t i = 0; i < count; i++) {
        if (invocation_find(&retries[i].invocation, cache, artifact)) {
            *invocation = retries[i].invocation;
            *needed = retries[i].flags;
            return true;
        }
    }
    return false;
}

static Artifact build_in_any_standard(Cache *cache, Runner *runner, Invocation *invocation,
                                      const char **needed) {
    Retry *retries = NULL;
    const size_t count = plan_retries(invocation, &retries);
    Artifact artifact = invocation_run(invocation, cache, runner);
    const Retry *taken = retry_failure(cache, runner, retries, count, &artifact);
    if (taken != NULL) {
        *invocation = taken->invocation;
        *needed = taken->flags;
    }
    if (taken != NULL && artifact.message != NULL && invocation->header != NULL) {
        invocation_run(invocation->header, cache, runner); /* for later builds */
    }
    return artifact;
}

/* Takes the first of the tries for the site's system that compiles. */
static Artifact build_for_site(Cache *cache, Runner *runner, Build build, Invocation *invocation,
                               const char **needed) {
    Invocation *tries = NULL;
    size_t count = windows_plan(invocation, build, runner->confinement, &tries);
    if (count == 0) {
        PUSH(tries, count, *invocation);
    }
    Artifact artifact = {0};
    size_t taken = 0;
    while (taken < count && !find_in_any_standard(cache, &tries[taken], needed, &artifact)) {
        taken++;
    }
    for (size_t i = 0; i < count && taken == count; i++) {
        const Artifact tried = build_in_any_standard(cache, runner, &tries[i], needed);
        taken = tried.verdict != CE || !tried.ended_itself ? i : count;
        artifact = i == 0 || i == taken || tries[i].tells_errors ? tried : artifact;
    }
    *invocation = taken < count ? tries[taken] : *invocation;
    const char *kept = invocation->pitfall != NULL ? invocation->pitfall : "";
    if (artifact.verdict == AC && tries[0].pitfall != NULL &&
        !same_string(tries[0].pitfall, kept)) {
        notice_once(keep_format("%s does not compile here with the `long` or the `_WIN32` of %s, "
                                "so it is judged with this machine's",
                                build.path, build.site->title));
    }
    return artifact;
}

/* ---- From a source to a program. */

static Error read_source(const char *path, const char **text) {
    Text bytes = {0};
    Error error = read_file(path, &bytes);
    if (error == NULL && has_utf16_mark(bytes.data, bytes.length)) {
        error = keep_format(
            "%s is UTF-16 or UTF-32 text, which compilers do not read; save it as UTF-8", path);
    }
    if (error == NULL) {
        error = clean_text(&bytes, path);
    }
    *text = text_keep(&bytes);
    return error;
}

const Watchlist *build_watchlist(const Toolchain *toolchain, Build build) {
    return build.copy_of == NULL ? toolchain->watchlist : NULL;
}

static void add_own_files(Program *program, Strings inputs, const Watchlist *watchlist) {
    for (size_t i = 0; i < inputs.count; i++) {
        if (!is_system_path(inputs.items[i]) &&
            !strings_contain(program->own_files, inputs.items[i])) {
            strings_add(&program->own_files, inputs.items[i]);
            watchlist_add(watchlist, inputs.items[i]);
        }
    }
}

static const char *with_short_paths(const char *message, Strings files) {
    for (size_t i = 0; i < files.count; i++) {
        message = replaced(message, keep_format("%s:", files.items[i]),
                           keep_format("%s:", path_shortest(files.items[i])));
    }
    return message;
}

static const char *main_class(const Language *language, Build build, const char *text) {
    if (build.wrapper != NULL && *build.wrapper->main_class != '\0') {
        return build.wrapper->main_class;
    }
    if (!language_in_family(language, "java")) {
        return path_stem(build.path);
    }
    if (build.starter != NULL) {
        read_clean_string(build.starter, &text);
    }
    return java_classes(text).main_class;
}

static Program compile_source(Toolchain *toolchain, Runner *runner, Build build, const char *text,
                              Program program) {
    const Language *language =
        build.kind == BUILD_ALONE ? language_alone(program.language) : program.language;
    program.interpreter = language_interpreter(language);
    Invocation invocation = plan_invocation(toolchain, language, build, text);
    const char *needed = NULL;
    Artifact artifact = {.verdict = AC, .folder = path_folder(invocation.source)};
    if (language->compile.count > 0 && build.kind == BUILD_KATTIS) {
        artifact = invocation_run(&invocation, &toolchain->cache, runner);
    } else if (language->compile.count > 0) {
        artifact = build_for_site(&toolchain->cache, runner, build, &invocation, &needed);
    }
    program.flags = invocation.flags;
    program.pitfall = invocation.pitfall;
    program.quick_start = takes_fork_server(&invocation, build.kind)     ? START_FORKED
                          : runtime_server(language, build.kind) != NULL ? START_SERVED
                                                                         : START_PLAIN;
    program.folder = artifact.folder;
    if (artifact.verdict == CE &&
        program.quick_start != START_PLAIN) { /* the server may be what fails */
        build.kind = BUILD_PLAIN;
        return compile_source(toolchain, runner, build, text, program);
    }
    add_own_files(&program, artifact.inputs, build_watchlist(toolchain, build));
    const char *compiled = invocation.compiled && artifact.folder
                               ? path_join(artifact.folder, invocation.compiled)
                               : invocation.source;
    if (artifact.verdict != AC) {
        program.verdict = artifact.verdict;
        program.message = replaced(artifact.message, compiled, build.path);
        return program;
    }
    if (needed != NULL && (build.kind == BUILD_PLAIN || build.kind == BUILD_FORKABLE)) {
        notice("%s needs a newer standard than the default, and is built with %s; pick a language "
               "to match on the real judge",
               build.path, needed);
    }
    program.is_cached = artifact.message == NULL;
    const char *said = language->warning_flags.count > 0 ? artifact_message(&artifact) : "";
    const char *warnings = diagnostics_warnings(said, program.own_files, language);
    program.warnings = *warnings != '\0' ? with_short_paths(warnings, program.own_files) : NULL;
    Placeholders values = {
        .source = compiled,
        .folder = artifact.folder,
        .class_name = main_class(language, build, text),
        .flags = invocation.flags,
        .memory_bytes = build.memory_bytes,
        .stack_bytes = site_stack(program.site, language->name),
    };
    program.message = language_command(language, language->run, &values, &program.argv);
    if (strstr(joined(language->run, " "), "{young}") != NULL) {
        values.low_memory = true;
        language_command(language, language->run, &values, &program.low_memory_argv);
    }
    program.named_file = code_named_file(text);
    program.names_usual_files = program.own_files.count > 1 || strstr(text, "put.txt") != NULL;
    strings_add(&program.access.readable, artifact.folder);
    program.access.shares_memory =
        code_find_any(text, "multiprocessing ProcessPoolExecutor sem_open shm_open") != NULL;
    program.verdict = program.message == NULL ? AC : JE;
    if (program.quick_start == START_SERVED && program.verdict == AC) {
        program.server = server_command(&program);
    }
    return program;
}

static const char *first_error(const char *message) {
    const Strings errors = diagnostics_errors(message);
    return errors.count > 0 ? errors.items[0] : keep_bytes(message, strcspn(message, "\n"));
}

/* Builds as the program's own judge does. Where that cannot be done, it says so and builds as
 * usual: the toolchain here may be older than that judge's, or lack one of its libraries. */
static Program compile_variant(Toolchain *toolchain, Runner *runner, Build build, Program program) {
    const char *text = "";
    program.message = read_source(build.path, &text);
    if (program.message != NULL) {
        return program;
    }
    const Language *usual = language_for_text(program.language, text);
    const char *ending = keep_format(".%s", path_extension(build.path));
    usual = language_with(usual, language_variant(usual, ending));
    text = build.wrapper != NULL ? build.wrapper->text : text;
    usual = language_on_site(usual, program.site);
    if (build.kind == BUILD_UNSET_VARIANT) {
        program.language = language_with(usual, &(Variant){.words = usual->unset_variant});
        return compile_source(toolchain, runner, build, text, program);
    }
    const Strings own_variant = site_words(program.site, usual->name, "variant");
    const char *name =
        build.variant == NULL && own_variant.count > 0 ? own_variant.items[0] : build.variant;
    name = build.kind == BUILD_KATTIS ? VARIANT_KATTIS : name;
    const Variant *variant = language_variant(usual, name);
    program.language = language_with(usual, variant);
    const Strings compiler = program.language->compiler;
    if (variant == NULL && name != NULL && usual->variant_count > 0 &&
        !starts_with(name, VARIANT_KATTIS)) {
        notice_once(
            keep_format("the package builds some programs as '%s', for which languages.conf "
                        "has no variant; they are built as ordinary %s, and may behave differently",
                        name, usual->name));
    } else if (compiler.items != usual->compiler.items && !find_program(compiler.items[0])) {
        notice_once(keep_format("the problem's own judge uses %s, which is not installed; %s is "
                                "used in its place, so times and verdicts may differ",
                                compiler.items[0], joined(usual->compiler, " ")));
        program.language = usual;
    }
    const Program own = compile_source(toolchain, runner, build, text, program);
    if (own.verdict == AC || variant == NULL || program.language == usual ||
        build.kind == BUILD_KATTIS) {
        return own;
    }
    program.language = usual;
    program = compile_source(toolchain, runner, build, text, program);
    if (program.verdict == AC) {
        notice_once(keep_format(
            "%s does not build with %s, as on the problem's own judge, so it is "
            "built as ordinary %s: %s",
            program.path, joined(variant->words, " "), usual->name, first_error(own.message)));
    }
    return program.verdict == AC || own.verdict == JE ? program : own;
}

Program compile(Toolchain *toolchain, Runner *runner, Build build) {
    if (build.kind == BUILD_KATTIS) {
        build.site = site_named("kattis");
        build.by_site_rules = true;
    }
    Program program = {.verdict = JE, .path = build.path, .names_usual_files = true};
    program.site = build.by_site_rules ? build.site : site_named("none");
    program.access.lacks_judge_variable = !site_lists(program.site, "macros", JUDGE_MACRO);
    if (path_is_folder(build.path)) {
        program.message = folder_open(&toolchain->cache, runner, &build.path, &build.others);
        if (program.message != NULL) {
            return program;
        }
    }
    program.language = language_of_file(build.path);
    strings_add(&program.own_files, path_absolute(build.path));
    watchlist_add(build_watchlist(toolchain, build), build.path);
    program.grader = build.grader;
    for (size_t i = 0; i < build.grader.count; i++) {
        watchlist_add(build_watchlist(toolchain, build), build.grader.items[i]);
    }
    if (program.language != NULL && build.grader.count > 0) {
        program.message = grader_join(&toolchain->cache, program.language, &build);
    }
    if (program.message != NULL) {
        return program;
    }
    program.access.readable = folders_of((Strings){&build.path, 1});
    if (program.language != NULL) {
        return compile_variant(toolchain, runner, build, program);
    }
    if (path_is_program(build.path)) {
        program.verdict = AC;
        strings_add(&program.argv, path_absolute(build.path));
    } else {
        program.message = access(build.path, F_OK) != 0 ? system_error("read", build.path)
                                                        : language_unknown(build.path);
    }
    return program;
}

void compile_prepare(Toolchain *toolchain, Runner *runner, const Language *language) {
    if (language->precompile.count > 0) {
        const Build build = {.path = "solution", .is_solution = true};
        Invocation invocation = {.language = language,
                                 .flags = flags_for(toolchain, language, build)};
        precompile_plan(&invocation, keep_format("#include <%s>\n", language->precompile.items[0]));
        invocation_run(invocation.header, &toolchain->cache, runner);
    }
}

const char *program_file(const Program *program) {
    if (program->verdict != AC || program->argv.count == 0) {
        return NULL;
    }
    const char *last = program->argv.items[program->argv.count - 1];
    return *last == '/' && path_is_file(last) ? last : program->folder;
}

Error compile_library(Toolchain *toolchain, Runner *runner, Build build, Strings command,
                      WrittenFiles files, const char **folder) {
    const Language *language = language_of_file(build.path);
    const Invocation invocation = {.language = language,
                                   .command = command,
                                   .flags = language_flags(language, build),
                                   .compiled = files.names.items[0],
                                   .files = files};
    const Artifact artifact = invocation_run(&invocation, &toolchain->cache, runner);
    *folder = artifact.folder;
    return artifact.verdict == AC ? NULL : artifact.message;
}
