#include "compile/recipe.h"

#include "base/files.h"
#include "base/paths.h"
#include "base/units.h"
#include "compile/cache.h"
#include "compile/manifest.h"

#include <ctype.h>
#include <fcntl.h>
#include <pthread.h>
#include <string.h>
#include <unistd.h>

static const Limits compiler_limits = {.cpu_us = SECONDS(60),
                                       .idle_us = SECONDS(10),
                                       .memory_bytes = MIB(1536),
                                       .output_bytes = GIB(1)};

static Error command_for(const Recipe *recipe, const char *folder, Strings flags, Strings *argv) {
    Placeholders values = {.folder = folder, .class_name = "", .flags = flags};
    values.source = recipe->compiled != NULL ? path_join(folder, recipe->compiled) : recipe->source;
    for (size_t i = 0; i < recipe->extra.count; i++) {
        strings_add(&values.extra, path_join(folder, recipe->extra.items[i]));
    }
    return language_command(recipe->language, recipe->command, &values, argv);
}

static Strings flags_with_speed(const Recipe *recipe, size_t speed_count) {
    Strings flags = {0};
    strings_add_all(&flags, recipe->flags);
    strings_add_all(&flags, (Strings){recipe->speed_flags.items, speed_count});
    return flags;
}

/* A folder's stamp moves when a file appears in it, which may hide one of the same name. */
static Hash hash_dependency(Hash key, const char *word) {
    if (word[0] == '$') {
        const char *value = environment_value(word + 1);
        for (char *rest = value != NULL ? keep_string(value) : NULL; rest != NULL;) {
            const char *part = strsep(&rest, ":");
            key = part[0] == '$' ? hash_string(key, part) : hash_dependency(key, part);
        }
        return hash_string(key, word);
    }
    const char *home = environment_value("HOME");
    const Hash stamp =
        hash_stamp(starts_with(word, "~/") && home != NULL ? path_join(home, word + 2) : word);
    return hash_bytes(hash_string(key, word), &stamp, sizeof stamp);
}

static Hash key_of(const Recipe *recipe, Strings argv) {
    Hash key = hash_dependency(HASH_START, argv.items[0]);
    for (size_t i = 1; i < argv.count; i++) {
        const char *word = argv.items[i];
        const char *before = argv.items[i - 1];
        key = hash_string(key, word);
        if (starts_with(word, "-I") || starts_with(word, "-L") || word[0] == '@') {
            key = hash_dependency(key, word + (word[0] == '@' ? 1 : 2));
        } else if (same_string(before, "-I") || same_string(before, "-isystem") ||
                   same_string(before, "-iquote")) {
            key = hash_dependency(key, word);
        }
    }
    for (size_t i = 1; i < recipe->language->compiler.count; i++) { /* the gcc of "ccache gcc" */
        const char *wrapped = find_program(recipe->language->compiler.items[i]);
        key = wrapped != NULL ? hash_dependency(key, wrapped) : key;
    }
    for (size_t i = 0; i < recipe->language->depends_on.count; i++) {
        key = hash_dependency(key, recipe->language->depends_on.items[i]);
    }
    for (size_t i = 0; i < COUNT(recipe->ingredients) && recipe->ingredients[i].name != NULL; i++) {
        key = hash_string(key, recipe->ingredients[i].text);
    }
    const Hash content = recipe->source != NULL ? hash_content(recipe->source) : 0;
    return hash_bytes(key, &content, sizeof content);
}

/* "FILE:LINE:COLUMN: error" is about the source; dropping a flag would not help. */
static bool blames_source(const char *message) {
    for (const char *at = message; (at = strstr(at, ": ")) != NULL; at++) {
        const char *number = at;
        while (number > message && isdigit((unsigned char)number[-1])) {
            number--;
        }
        if (number < at && number > message && number[-1] == ':' &&
            (starts_with(at, ": error") || starts_with(at, ": fatal error"))) {
            return true;
        }
    }
    return strstr(message, "error: aborting due to") != NULL &&
           strstr(message, "linking with") == NULL;
}

static bool blames_machine(const char *message) {
    static const char *const phrases[] = {
        "No space left on device",  "Disk quota exceeded",
        "File size limit exceeded", ": File too large",
        ": Permission denied",      "Input/output error",
        "cannot execute '",         "Read-only file system",
        "Killed signal terminated", "unrecognized command-line option",
        "rustup could not choose",  "error: toolchain '"};
    for (size_t i = 0; i < COUNT(phrases); i++) {
        for (const char *at = message; (at = strstr(at, phrases[i])) != NULL; at++) {
            const char *line = at;
            while (line > message && line[-1] != '\n') {
                line--;
            }
            if (*line != ' ') { /* an indented line quotes the source */
                return true;
            }
        }
    }
    return false;
}

/* Runs the compiler once. Returns whether another try with fewer flags could end differently. */
static bool run_compiler(Strings argv, Runner *runner, Baked *baked) {
    const char *log = path_join(runner_folder(runner), "compiler-output");
    const int output = open(log, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    Outcome outcome;
    runner_run(runner, &(Run){argv, baked->folder, NO_FILE, output, compiler_limits, START_PLAIN},
               &outcome);
    Text words = {0};
    const bool by_itself = outcome_is_in_bounds(&outcome);
    if (!by_itself) {
        text_printf(&words, "%s was stopped: ", path_name(argv.items[0]));
        ending_verdict(&outcome, &compiler_limits, NULL, &words);
        text_end_line(&words);
    }
    if (output >= 0) { /* some compilers complain on standard output */
        lseek(output, 0, SEEK_SET);
        read_stream(output, CAPTURE_SIZE, &words);
        close(output);
    }
    text_add(&words, outcome.errors, outcome.errors_length);
    if (words.length == 0) {
        text_printf(&words, "%s failed without a word", argv.items[0]);
    }
    baked->message = text_keep(&words);
    if (outcome_is_clean(&outcome)) {
        baked->verdict = AC;
    } else {
        const bool missing_tool = outcome.exit_status == 126 || outcome.exit_status == 127;
        const bool ours =
            outcome.trouble != TROUBLE_NONE || missing_tool || blames_machine(baked->message);
        baked->verdict = ours ? JE : CE;
    }
    baked->source_at_fault = baked->verdict == CE && by_itself && blames_source(baked->message);
    return baked->verdict == CE && by_itself && !baked->source_at_fault;
}

/* One thread builds the header while any others that need it wait. */
static Baked bake_header(const Recipe *header, Runner *runner) {
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    pthread_mutex_lock(&lock);
    const Baked baked = recipe_bake(header, runner);
    pthread_mutex_unlock(&lock);
    return baked;
}

static Baked compile_afresh(const Recipe *recipe, Runner *runner, int64_t *started) {
    const Baked header =
        recipe->header != NULL ? bake_header(recipe->header, runner) : (Baked){.verdict = JE};
    Baked baked = {.verdict = JE};
    baked.message = cache_begin(&baked.folder);
    for (size_t i = 0;
         i < COUNT(recipe->ingredients) && recipe->ingredients[i].name && !baked.message; i++) {
        const Ingredient *file = &recipe->ingredients[i];
        baked.message =
            write_file(path_join(baked.folder, file->name), file->text, strlen(file->text));
    }
    if (baked.message != NULL) {
        return baked;
    }
    if (recipe->announcement != NULL) {
        notice("%s", recipe->announcement);
    }
    *started = manifest_now();
    for (size_t speed_count = recipe->speed_flags.count;; speed_count = speed_count > 1) {
        Strings flags = flags_with_speed(recipe, speed_count);
        if (header.verdict == AC) {
            strings_add(&flags, "-include");
            strings_add(&flags, path_join(header.folder, recipe->header->compiled));
        }
        Strings argv;
        fail_on(command_for(recipe, baked.folder, flags, &argv));
        if (!run_compiler(argv, runner, &baked) || speed_count == 0) {
            break;
        }
    }
    const char *source =
        recipe->source != NULL ? recipe->source : path_join(baked.folder, recipe->compiled);
    baked.inputs = manifest_gather(baked.folder, source, language_in_family(recipe->language, "c"));
    strings_add_all(&baked.inputs, header.inputs); /* compilers leave out what a header brought */
    return baked;
}

static Error key_now(const Recipe *recipe, Hash *key) {
    Strings argv;
    Error error =
        command_for(recipe, "/", flags_with_speed(recipe, recipe->speed_flags.count), &argv);
    *key = error == NULL ? key_of(recipe, argv) : 0;
    return error;
}

static bool find_fresh(Hash key, Baked *baked) {
    *baked = (Baked){.verdict = AC, .folder = cache_find(key)};
    return baked->folder != NULL && manifest_is_fresh(baked->folder, &baked->inputs);
}

bool recipe_find(const Recipe *recipe, Baked *baked) {
    Hash key;
    return key_now(recipe, &key) == NULL && find_fresh(key, baked);
}

Baked recipe_bake(const Recipe *recipe, Runner *runner) {
    Hash key;
    Baked baked = {.verdict = JE, .message = key_now(recipe, &key)};
    if (baked.message != NULL || find_fresh(key, &baked)) {
        return baked;
    }
    int64_t started = 0;
    baked = compile_afresh(recipe, runner, &started);
    Hash key_after; /* differs if the source was saved in the meantime */
    if (baked.verdict == AC && key_now(recipe, &key_after) == NULL && key_after == key &&
        manifest_write(baked.folder, baked.inputs, started)) {
        cache_publish(key, baked.folder);
    }
    return baked;
}
