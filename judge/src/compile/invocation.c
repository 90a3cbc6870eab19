/* Runs one command of a compiler, unless the cache holds its fresh result. */
#include "compile/internal.h"

#define BUILD_MESSAGE "compiler-output"

static const Limits compiler_limits = {.cpu_us = SECONDS(60),
                                       .idle_us = SECONDS(10),
                                       .memory_bytes = MIB(1536),
                                       .output_bytes = GIB(1)};

void written_files_add(WrittenFiles *files, const char *name, const char *text) {
    strings_add(&files->names, name);
    strings_add(&files->texts, text);
}

/* `name` is that of a written file, or absolute. */
static const char *path_to_compile(const Invocation *invocation, const char *folder,
                                   const char *name) {
    const bool is_copied = strings_contain(invocation->copied, name);
    return path_join(folder, is_copied ? windows_copy_name(name) : name);
}

static Error command_for(const Invocation *invocation, const char *folder, Strings flags,
                         Strings *argv) {
    Placeholders values = {.folder = folder, .class_name = "", .flags = flags};
    values.source =
        path_to_compile(invocation, folder,
                        invocation->compiled != NULL ? invocation->compiled : invocation->source);
    for (size_t i = 0; i < invocation->extra.count; i++) {
        strings_add(&values.extra, path_to_compile(invocation, folder, invocation->extra.items[i]));
    }
    return language_command(invocation->language, invocation->command, &values, argv);
}

/* A toolchain that refuses some flags is tried with fewer, in this order. */
typedef enum { ALL_FLAGS, NO_SPEED_FLAGS, NO_OPTIONAL_FLAGS } FlagChoice;

static Strings flags_of(const Invocation *invocation, FlagChoice choice) {
    Strings flags = {0};
    strings_add_all(&flags, invocation->flags);
    strings_add_all(&flags, invocation->own_flags);
    if (choice < NO_OPTIONAL_FLAGS) {
        strings_add_all(&flags, invocation->optional_flags);
    }
    if (choice < NO_SPEED_FLAGS) {
        strings_add_all(&flags, invocation->speed_flags);
    }
    return flags;
}

/* Whether fewer flags may mend a try. Once the linker has run, the compiler has taken its own. */
static bool may_be_flags(const Invocation *invocation, FlagChoice tried, const Artifact *artifact) {
    if (artifact->verdict == AC || !artifact->ended_itself ||
        diagnostics_have_source_error(artifact->message)) {
        return false;
    }
    const bool has_linked = strstr(artifact->message, "undefined reference") != NULL;
    return tried == ALL_FLAGS ||
           (tried == NO_SPEED_FLAGS && invocation->optional_flags.count > 0 && !has_linked);
}

/* Adds the paths that a word of `depends-on` stands for. */
static void add_dependency(Strings *paths, const char *word) {
    const char *home = environment_value("HOME");
    if (word[0] != '$') {
        strings_add(paths,
                    starts_with(word, "~/") && home != NULL ? path_join(home, word + 2) : word);
        return;
    }
    const char *value = environment_value(word + 1);
    for (char *rest = value != NULL ? keep_string(value) : NULL; rest != NULL;) {
        strings_add(paths, strsep(&rest, ":"));
    }
}

/* The files and the search folders that the command or the language names. */
static Strings named_paths(const Invocation *invocation, Strings argv) {
    static const char *const options[] = {"-I", "-L", "-isystem", "-iquote", "-idirafter", "@"};
    Strings paths = {0};
    for (size_t i = 1; i < argv.count; i++) {
        for (size_t j = 0; j < COUNT(options); j++) {
            if (same_string(argv.items[i], options[j]) && i + 1 < argv.count) {
                strings_add(&paths, argv.items[i + 1]);
            } else if (starts_with(argv.items[i], options[j]) &&
                       !strings_contain(invocation->own_flags, argv.items[i])) {
                strings_add(&paths, argv.items[i] + strlen(options[j]));
            }
        }
    }
    for (size_t i = 0; i < invocation->language->depends_on.count; i++) {
        strings_add(&paths, ""); /* so that the key tells one variable's folders from the next's */
        add_dependency(&paths, invocation->language->depends_on.items[i]);
    }
    return paths;
}

/* A folder's stamp moves when a file appears in it, which may hide one of the same name. */
static Hash hash_dependency(Hash key, const char *path) {
    const Hash stamp = hash_stamp(path);
    return hash_bytes(hash_string(key, path), &stamp, sizeof stamp);
}

static Hash key_of(const Invocation *invocation, Strings argv) {
    Hash key = hash_dependency(HASH_START + invocation->is_retry, argv.items[0]);
    for (size_t i = 1; i < argv.count; i++) {
        key = hash_string(key, argv.items[i]);
    }
    const Strings compiler = invocation->language->compiler;
    for (size_t i = 1; i < compiler.count; i++) { /* the gcc of "ccache gcc" */
        const char *wrapped = find_program(compiler.items[i]);
        key = wrapped != NULL ? hash_dependency(key, wrapped) : key;
    }
    const Strings paths = named_paths(invocation, argv);
    for (size_t i = 0; i < paths.count; i++) {
        key = hash_dependency(key, paths.items[i]);
    }
    for (size_t i = 0; i < invocation->files.texts.count; i++) {
        key = hash_string(key, invocation->files.texts.items[i]);
    }
    key = invocation->library != NULL ? hash_string(key, invocation->library) : key;
    const Hash content = invocation->source != NULL ? hash_content(invocation->source) : 0;
    return hash_bytes(key, &content, sizeof content);
}

/* Tells a fault of the source from one of the toolchain or the system. */
static void explain_failure(const char *compiler, const Outcome *outcome, Artifact *artifact) {
    const char *output = artifact->message;
    Text text = {0};
    const bool hindered = outcome_verdict(outcome, &compiler_limits, NULL, &text) == JE &&
                          !diagnostics_have_source_error(output);
    const char *reason = text_keep(&text);
    if (hindered || !artifact->ended_itself) {
        artifact->message =
            keep_format("%s was stopped: %s\n%s", path_name(compiler), reason, output);
    } else if (*output == '\0') {
        artifact->message = keep_format("%s failed without a word", compiler);
    }
    if (outcome->refused[0] != '\0' && diagnostics_have_system_error(output)) {
        artifact->message =
            keep_format("%s\n%s", trimmed(artifact->message), trimmed(refusal_note(outcome)));
    }
    const bool missing_tool = outcome->exit_status == 126 || outcome->exit_status == 127;
    artifact->verdict = hindered || missing_tool || diagnostics_have_system_error(output) ? JE : CE;
}

Error run_compiler(Strings argv, Access access, Runner *runner, Artifact *artifact) {
    TRY(runner_start(runner));
    const char *log = path_join(runner->folder, "compiler-output");
    const Run run = {.argv = argv,
                     .folder = artifact->folder,
                     .input = NO_FILE,
                     .output = open(log, O_RDWR | O_CREAT | O_CLOEXEC, 0600),
                     .limits = compiler_limits,
                     .access = access};
    if (run.output < 0) {
        return system_error("create", log);
    }
    Outcome outcome;
    Error error = runner_run(runner, &run, &outcome);
    Text output = {0}; /* some compilers report errors on standard output */
    if (error == NULL) {
        lseek(run.output, 0, SEEK_SET);
        read_stream(run.output, CAPTURE_SIZE, &output);
        text_add(&output, outcome.errors, outcome.errors_length);
    }
    close(run.output);
    TRY(error);
    artifact->verdict = AC;
    artifact->message = diagnostics_plain(text_keep(&output));
    artifact->ended_itself = outcome.over == OVER_NOTHING;
    if (!outcome_is_clean(&outcome)) {
        explain_failure(argv.items[0], &outcome, artifact);
    }
    return NULL;
}

/* The precompiled header; there is none unless its verdict is AC. */
static Artifact header_for(const Invocation *invocation, Cache *cache, Runner *runner) {
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER; /* one builds it; the others wait */
    Artifact header;
    if (invocation->header == NULL || invocation->header_if_cached) {
        return invocation_find(invocation->header, cache, &header) ? header
                                                                   : (Artifact){.verdict = JE};
    }
    pthread_mutex_lock(&lock);
    header = invocation_run(invocation->header, cache, runner);
    pthread_mutex_unlock(&lock);
    return header;
}

/* An invocation on its way through the cache. */
typedef struct {
    const Invocation *invocation;
    Cache *cache;
    Runner *runner;
    Hash key;
    int64_t started; /* when the compiler was started, by manifest_now() */
    Artifact artifact;
} CacheLookup;

static Error copy_library(const char *library, const char *folder) {
    Strings names;
    TRY(list_folder(library, &names));
    for (size_t i = 0; i < names.count; i++) {
        if (starts_with_any_case(names.items[i], "judge")) {
            Text bytes = {0};
            Error error = read_file(path_join(library, names.items[i]), &bytes);
            error = error != NULL
                        ? error
                        : write_file(path_join(folder, names.items[i]), bytes.data, bytes.length);
            text_free(&bytes);
            TRY(error);
        }
    }
    return NULL;
}

/* The user's sources; or else the judge's own. */
static Strings sources_of(const Invocation *invocation, const char *folder) {
    Strings sources = {0};
    strings_add(&sources, invocation->source != NULL ? invocation->source
                                                     : path_join(folder, invocation->compiled));
    for (size_t i = 0; i < invocation->extra.count; i++) {
        if (*invocation->extra.items[i] == '/') {
            strings_add(&sources, invocation->extra.items[i]);
        }
    }
    return sources;
}

Strings folders_of(Strings files) {
    Strings folders = {0};
    for (size_t i = 0; i < files.count; i++) {
        strings_add(&folders, path_folder(path_real(files.items[i])));
    }
    return folders;
}

static Error compile_into(void *context, const char *folder) {
    CacheLookup *lookup = context;
    const Invocation *invocation = lookup->invocation;
    Artifact *artifact = &lookup->artifact;
    Artifact header = header_for(invocation, lookup->cache, lookup->runner);
    if (header.verdict != AC || !precompile_is_safe(header.inputs, invocation->flags)) {
        header = (Artifact){.verdict = JE};
    }
    artifact->folder = folder;
    for (size_t i = 0; i < invocation->files.names.count; i++) {
        const char *text = invocation->files.texts.items[i];
        TRY(write_file(path_join(folder, invocation->files.names.items[i]), text, strlen(text)));
    }
    if (invocation->library != NULL) {
        TRY(copy_library(invocation->library, folder));
    }
    if (invocation->announcement != NULL) {
        notice("%s", invocation->announcement);
    }
    const Access access = {.readable = folders_of(sources_of(invocation, folder)),
                           .cache = cache_of_compiler(lookup->cache, invocation->language->name)};
    lookup->started = manifest_now();
    Strings argv;
    for (FlagChoice choice = invocation->speed_flags.count > 0 ? ALL_FLAGS : NO_SPEED_FLAGS;;
         choice++) {
        Strings flags = flags_of(invocation, choice);
        if (header.verdict == AC) {
            strings_add(&flags, "-include");
            strings_add(&flags, path_join(header.folder, invocation->header->compiled));
        }
        TRY(command_for(invocation, artifact->folder, flags, &argv));
        TRY(run_compiler(argv, access, lookup->runner, artifact));
        if (!may_be_flags(invocation, choice, artifact)) {
            break;
        }
    }
    for (size_t i = 0; i < invocation->copied.count; i++) { /* a linker does not read #line */
        const char *path = invocation->copied.items[i];
        artifact->message =
            replaced(artifact->message, path_to_compile(invocation, folder, path), path);
        artifact->message = replaced(artifact->message, windows_copy_name(path), path_name(path));
    }
    artifact->inputs = manifest_gather(folder, sources_of(invocation, folder), invocation->copied,
                                       language_in_family(invocation->language, "c"),
                                       named_paths(invocation, argv));
    strings_add_all(&artifact->inputs, header.inputs); /* compilers do not list these */
    const char *said = artifact->message;
    return artifact->verdict == AC && *said != '\0'
               ? write_file(path_join(folder, BUILD_MESSAGE), said, strlen(said))
               : NULL;
}

const char *artifact_message(const Artifact *artifact) {
    Text said = {0};
    if (artifact->message == NULL) {
        read_file(path_join(artifact->folder, BUILD_MESSAGE), &said);
    }
    return artifact->message != NULL ? artifact->message : text_keep(&said);
}

static Error current_key(const Invocation *invocation, Hash *key) {
    Strings argv;
    TRY(command_for(invocation, "/", flags_of(invocation, ALL_FLAGS), &argv));
    *key = key_of(invocation, argv);
    return NULL;
}

static bool inputs_unchanged(void *context, const char *folder) {
    CacheLookup *lookup = context;
    return manifest_is_fresh(folder, &lookup->artifact.inputs);
}

static bool record_inputs(void *context, const char *folder) {
    const CacheLookup *lookup = context;
    Hash key; /* differs if the source was saved while the compiler ran */
    return lookup->artifact.verdict == AC && !lookup->invocation->uncached &&
           current_key(lookup->invocation, &key) == NULL && key == lookup->key &&
           manifest_write(folder, lookup->artifact.inputs, lookup->started);
}

/* Without a runner nothing is compiled, and the folder is NULL unless the cache has the result. */
static Error look_up(const Invocation *invocation, Cache *cache, Runner *runner,
                     Artifact *artifact) {
    CacheLookup lookup = {invocation, cache, runner, .artifact = {.verdict = AC}};
    TRY(current_key(invocation, &lookup.key));
    const CacheRequest request = {.key = lookup.key,
                                  .context = &lookup,
                                  .fill = runner != NULL ? compile_into : NULL,
                                  .is_fresh = inputs_unchanged,
                                  .should_keep = record_inputs,
                                  .replace = invocation->uncached};
    TRY(cache_get(cache, request, &lookup.artifact.folder));
    *artifact = lookup.artifact;
    return NULL;
}

bool invocation_find(const Invocation *invocation, Cache *cache, Artifact *artifact) {
    return invocation != NULL && look_up(invocation, cache, NULL, artifact) == NULL &&
           artifact->folder != NULL;
}

Artifact invocation_run(const Invocation *invocation, Cache *cache, Runner *runner) {
    Artifact artifact;
    Error error = look_up(invocation, cache, runner, &artifact);
    return error == NULL ? artifact : (Artifact){.verdict = JE, .message = error};
}
