#include "compile/compile.h"

#include "base/assets.h"
#include "compile/diagnostics.h"
#include "compile/manifest.h"
#include "compile/precompile.h"
#include "os/encoding.h"
#include "os/paths.h"
#include "os/terminal.h"
#include "source/code.h"
#include "source/java.h"

#include <string.h>
#include <unistd.h>

bool can_debug(const Language *language) {
    return language != NULL && language->debug_flags.count > 0;
}

/* One that is not installed would cost every build a failed try. */
static bool names_missing_linker(const char *flag) {
    static const char prefix[] = "-fuse-ld=";
    return starts_with(flag, prefix) &&
           !find_program(keep_format("ld.%s", flag + sizeof prefix - 1));
}

static Invocation plan_invocation(const Language *language, Build build, const char *text,
                                  Strings flags) {
    Invocation invocation = {
        .language = language, .command = language->compile, .source = path_absolute(build.path)};
    const bool debug = build.kind == BUILD_DEBUG && can_debug(language);
    strings_add_all(&invocation.flags, flags);
    if (debug) {
        strings_add_all(&invocation.flags, language->debug_flags);
    }
    const bool sanitized = strstr(joined(invocation.flags, " "), "-fsanitize") != NULL;
    for (size_t i = 0; i < language->speed_flags.count; i++) {
        const char *flag = language->speed_flags.items[i];
        if (!names_missing_linker(flag) && !(sanitized && same_string(flag, "-static"))) {
            strings_add(&invocation.speed_flags, flag);
        }
    }
    invocation.header = debug ? NULL : precompiled_header(language, invocation.flags, text);
    const Wrapping wrapping = build.wrapping != NULL ? *build.wrapping : (Wrapping){0};
    strings_add_all(&invocation.flags, wrapping.flags);
    for (size_t i = 0; i < wrapping.file_count; i++) {
        PUSH(invocation.files, invocation.file_count, wrapping.files[i]);
    }
    if (language_in_family(language, "java") || build.wrapping != NULL) {
        invocation.compiled = language_in_family(language, "java")
                                  ? keep_format("%s.java", java_classes(text).file_class)
                                  : keep_format("wrapped.%s", language->extensions.items[0]);
        PUSH(invocation.files, invocation.file_count, ((WrittenFile){invocation.compiled, text}));
    }
    if (build.kind == BUILD_FORKABLE && !sanitized && language_in_family(language, "c") &&
        strings_contain(language->compile, "{extra}")) {
        const char *name = keep_format("fork_server.%s", path_extension(build.path));
        PUSH(invocation.files, invocation.file_count,
             ((WrittenFile){name, asset("fork_server.c")}));
        PUSH(invocation.files, invocation.file_count,
             ((WrittenFile){"fork_protocol.h", asset("fork_protocol.h")}));
        strings_add(&invocation.extra, name);
    }
    return invocation;
}

typedef struct {
    Invocation invocation;
    const char *flags; /* those that set it apart */
} Retry;

static bool sets_same_option(const char *flag, Strings others) {
    bool same = false;
    for (size_t i = 0; i < others.count; i++) {
        same |= starts_with(flag, keep_bytes(others.items[i], strcspn(others.items[i], "=")));
    }
    return same;
}

/* One for each set of retry-flags. A user who has chosen a value, as -std=c++11, is held to it. */
static size_t plan_retries(const Language *language, Build build, const char *text,
                           Retry **retries) {
    size_t count = 0;
    const Strings words = language->retry_flags;
    for (size_t from = 0, to = 0; from < words.count; from = ++to) {
        while (to < words.count && !same_string(words.items[to], "|")) {
            to++;
        }
        const Strings added = {words.items + from, to - from};
        Strings flags = {0};
        for (size_t i = 0; i < language->flags.count; i++) {
            if (!sets_same_option(language->flags.items[i], added)) {
                strings_add(&flags, language->flags.items[i]);
            } else if (language->flags_chosen) {
                return 0;
            }
        }
        strings_add_all(&flags, added);
        Retry retry = {plan_invocation(language, build, text, flags), joined(added, " ")};
        retry.invocation.header_if_cached = true; /* most retries are for a typo */
        PUSH(*retries, count, retry);
    }
    return count;
}

static Artifact tell_of_retry(const Retry *retry, Build build, Artifact artifact) {
    if (build.kind != BUILD_DEBUG) {
        notice("%s needs a newer standard than the default, and is built with %s; pick a language "
               "to match on the real judge",
               build.path, retry->flags);
    }
    return artifact;
}

/* Tries other standards for as long as that changes the first complaint. Of several failures, the
 * one with the fewest errors is nearest to the standard that the source was written in. */
static Artifact build_in_any_standard(Cache *cache, Runner *runner, const Invocation *first,
                                      Build build, const char *text) {
    Artifact best;
    if (invocation_find(first, cache, &best)) {
        return best;
    }
    Retry *retries = NULL;
    const size_t count = plan_retries(first->language, build, text, &retries);
    for (size_t i = 0; i < count; i++) {
        if (invocation_find(&retries[i].invocation, cache, &best)) {
            return tell_of_retry(&retries[i], build, best);
        }
    }
    best = invocation_run(first, cache, runner);
    for (size_t i = 0; i < count && best.verdict == CE && best.ended_itself; i++) {
        const Invocation *invocation = &retries[i].invocation;
        const Artifact other = invocation_run(invocation, cache, runner);
        if (other.verdict == AC) {
            if (invocation->header != NULL) { /* for the edits to come */
                invocation_run(invocation->header, cache, runner);
            }
            return tell_of_retry(&retries[i], build, other);
        }
        const Strings before = diagnostics_errors(best.message);
        const Strings after = diagnostics_errors(other.message);
        if (diagnostics_blame_source(other.message) && after.count < before.count) {
            best = other;
        }
        if (before.count > 0 && after.count > 0 && same_string(before.items[0], after.items[0])) {
            break;
        }
    }
    return best;
}

static Error read_source(const char *path, const char **text) {
    Text bytes = {0};
    Error error = read_file(path, &bytes);
    if (error == NULL && has_wide_mark(bytes.data, bytes.length)) {
        error = keep_format(
            "%s is UTF-16 or UTF-32 text, which compilers do not read; save it as UTF-8", path);
    }
    error = error != NULL ? error : clean_text(&bytes, path);
    *text = text_keep(&bytes);
    return error;
}

static void note_own_files(Program *program, Strings inputs, const Watchlist *watchlist) {
    for (size_t i = 0; i < inputs.count; i++) {
        if (!is_system_path(inputs.items[i]) &&
            !strings_contain(program->own_files, inputs.items[i])) {
            strings_add(&program->own_files, inputs.items[i]);
            watchlist_add(watchlist, inputs.items[i]);
        }
    }
}

static Program compile_source(Toolchain *toolchain, Runner *runner, Build build, Program program) {
    const Language *language = program.language;
    const char *text = "";
    program.message = read_source(build.path, &text);
    if (program.message != NULL) {
        return program;
    }
    text = build.wrapping != NULL ? build.wrapping->text : text;
    const Invocation invocation = plan_invocation(language, build, text, language->flags);
    Artifact artifact = {.verdict = AC, .folder = path_folder(invocation.source)};
    if (language->compile.count > 0) {
        artifact = build_in_any_standard(&toolchain->cache, runner, &invocation, build, text);
    }
    program.forkable = invocation.extra.count > 0;
    if (artifact.verdict == CE && program.forkable) { /* the fork server may be what fails */
        build.kind = BUILD_PLAIN;
        return compile_source(toolchain, runner, build, program);
    }
    note_own_files(&program, artifact.inputs, toolchain->watchlist);
    if (artifact.verdict != AC) {
        const char *compiled = invocation.compiled && artifact.folder
                                   ? path_join(artifact.folder, invocation.compiled)
                                   : invocation.source;
        program.verdict = artifact.verdict;
        program.message = replaced(artifact.message, compiled, build.path);
        return program;
    }
    Placeholders values = {
        .source = invocation.source,
        .folder = artifact.folder,
        .class_name = language_in_family(language, "java") ? java_classes(text).main_class
                                                           : path_stem(build.path),
        .flags = invocation.flags,
        .memory_bytes = build.memory_bytes,
    };
    program.message = language_command(language, language->run, &values, &program.argv);
    if (strstr(joined(language->run, " "), "{young}") != NULL) {
        values.lean = true;
        language_command(language, language->run, &values, &program.lean_argv);
    }
    program.named_file = code_named_file(text);
    program.verdict = program.message == NULL ? AC : JE;
    return program;
}

Program compile(Toolchain *toolchain, Runner *runner, Build build) {
    Program program = {.verdict = JE, .path = build.path, .language = language_of_file(build.path)};
    strings_add(&program.own_files, path_absolute(build.path));
    watchlist_add(toolchain->watchlist, build.path);
    if (program.language != NULL) {
        return compile_source(toolchain, runner, build, program);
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
