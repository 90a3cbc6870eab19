#include "compile/compile.h"

#include "base/assets.h"
#include "base/encoding.h"
#include "base/paths.h"
#include "base/watchlist.h"
#include "compile/java.h"
#include "compile/manifest.h"
#include "compile/precompile.h"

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

static Recipe plan_recipe(const Language *language, Build build, const char *text,
                          Strings more_flags) {
    Recipe recipe = {
        .language = language, .command = language->compile, .source = path_absolute(build.path)};
    const bool debug = build.kind == BUILD_DEBUG && can_debug(language);
    strings_add_all(&recipe.flags, language->flags);
    strings_add_all(&recipe.flags, more_flags);
    if (debug) {
        strings_add_all(&recipe.flags, language->debug_flags);
    }
    const bool sanitized = strstr(joined(recipe.flags, " "), "-fsanitize") != NULL;
    for (size_t i = 0; i < language->speed_flags.count; i++) {
        const char *flag = language->speed_flags.items[i];
        if (!names_missing_linker(flag) && !(sanitized && same_string(flag, "-static"))) {
            strings_add(&recipe.speed_flags, flag);
        }
    }
    recipe.header = debug ? NULL : precompiled_header(language, recipe.flags, text);
    if (language_in_family(language, "java")) {
        recipe.compiled = keep_format("%s.java", java_classes(text).file_class);
        recipe.ingredients[0] = (Ingredient){recipe.compiled, text};
    }
    if (build.kind == BUILD_FORKABLE && !sanitized && language_in_family(language, "c") &&
        strings_contain(language->compile, "{extra}")) {
        const char *name = keep_format("fork_server.%s", path_extension(build.path));
        recipe.ingredients[0] = (Ingredient){name, asset_fork_server};
        recipe.ingredients[1] = (Ingredient){"run/fork_protocol.h", asset_fork_protocol};
        strings_add(&recipe.extra, name);
    }
    return recipe;
}

/* A user who has chosen a value, as with -std=c++11, is held to it. */
static bool may_retry(const Language *language) {
    const char *flags = joined(language->flags, " ");
    for (size_t i = 0; i < language->retry_flags.count; i++) {
        const char *flag = language->retry_flags.items[i];
        if (strstr(flags, keep_bytes(flag, strcspn(flag, "="))) != NULL) {
            return false;
        }
    }
    return language->retry_flags.count > 0;
}

static Baked bake_or_retry(const Recipe *recipe, Build build, const char *text, Runner *runner) {
    const Language *language = recipe->language;
    if (!may_retry(language)) {
        return recipe_bake(recipe, runner);
    }
    const Recipe retry = plan_recipe(language, build, text, language->retry_flags);
    Baked baked;
    if (recipe_find(&retry, &baked)) {
        return baked;
    }
    baked = recipe_bake(recipe, runner);
    if (baked.source_at_fault) {
        baked = recipe_bake(&retry, runner);
        if (baked.verdict == AC && build.kind != BUILD_DEBUG) {
            notice("%s needs %s; pick a language to match on the real judge", build.path,
                   joined(language->retry_flags, " "));
        }
    }
    return baked;
}

static Error read_source(const char *path, const char **text) {
    Text bytes = {0};
    size_t mark;
    Error error = read_file(path, &bytes);
    if (error == NULL && detect_encoding(text_string(&bytes), bytes.length, &mark) != UTF8) {
        error = keep_format(
            "%s is UTF-16 or UTF-32 text, which compilers do not read; save it as UTF-8", path);
    }
    error = error != NULL ? error : clean_text(&bytes, path);
    *text = text_keep(&bytes);
    return error;
}

static void note_own_files(Program *program, Strings inputs) {
    for (size_t i = 0; i < inputs.count; i++) {
        if (!is_system_path(inputs.items[i]) &&
            !strings_contain(program->own_files, inputs.items[i])) {
            strings_add(&program->own_files, inputs.items[i]);
            watchlist_add(inputs.items[i]);
        }
    }
}

static Program compile_source(Program program, Build build, Runner *runner) {
    const Language *language = program.language;
    const char *text = "";
    program.message = read_source(build.path, &text);
    if (program.message != NULL) {
        return program;
    }
    const Recipe recipe = plan_recipe(language, build, text, (Strings){0});
    Baked baked = {.verdict = AC, .folder = path_folder(recipe.source)};
    if (language->compile.count > 0) {
        baked = bake_or_retry(&recipe, build, text, runner);
    }
    program.forkable = recipe.extra.count > 0;
    if (baked.verdict == CE && program.forkable) { /* the fork server may be what fails */
        build.kind = BUILD_PLAIN;
        return compile_source(program, build, runner);
    }
    note_own_files(&program, baked.inputs);
    if (baked.verdict != AC) {
        const char *compiled = recipe.compiled && baked.folder
                                   ? path_join(baked.folder, recipe.compiled)
                                   : recipe.source;
        program.verdict = baked.verdict;
        program.message = replaced(baked.message, compiled, build.path);
        return program;
    }
    const Placeholders values = {
        .source = recipe.source,
        .folder = baked.folder,
        .class_name = language_in_family(language, "java") ? java_classes(text).main_class
                                                           : path_stem(build.path),
        .flags = recipe.flags,
        .memory_bytes = build.memory_bytes,
    };
    program.message = language_command(language, language->run, &values, &program.argv);
    program.verdict = program.message == NULL ? AC : JE;
    return program;
}

Program compile(Build build, Runner *runner) {
    Program program = {.verdict = JE, .path = build.path, .language = language_of_file(build.path)};
    strings_add(&program.own_files, path_absolute(build.path));
    watchlist_add(build.path);
    if (program.language != NULL) {
        return compile_source(program, build, runner);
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
