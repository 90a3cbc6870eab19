#include "compile/internal.h"

enum { DEEPEST_FOLDER = 8, NAMED_MAIN = 2 };

static const Limits script_limits = {
    .cpu_us = SECONDS(120), .idle_us = SECONDS(20), .memory_bytes = GIB(2), .output_bytes = GIB(1)};

bool folder_has_scripts(const char *folder) {
    return path_is_file(path_join(folder, "build")) || path_is_file(path_join(folder, "run"));
}

/* The higher, the likelier this source starts the program. */
static int main_rank(const char *path) {
    const char *stem = path_stem(path);
    if (strcasecmp(stem, "main") == 0 || same_string(stem, "__main__")) {
        return NAMED_MAIN;
    }
    const char *text = "";
    read_clean_string(path, &text);
    return strstr(text, " main(") != NULL || strstr(text, "__main__") != NULL;
}

Error folder_sources(const char *folder, Strings *sources) {
    /* The sources at the top tell the language. Subfolders may also hold tools in others. */
    *sources = language_sources_in(folder);
    const size_t top = sources->count;
    Strings files = {0};
    folder_list_files(folder, &files);
    for (size_t i = 0; i < files.count; i++) {
        const char *file = files.items[i];
        const Language *language = language_of_file(file);
        const bool below = strchr(file + strlen(path_join(folder, "")), '/') != NULL;
        if (below && language != NULL &&
            (top == 0 || language == language_of_file(sources->items[0]))) {
            strings_add(sources, file);
        }
    }
    if (sources->count == 0) {
        return "it has no source in a known language";
    }
    int best = main_rank(sources->items[0]);
    for (size_t i = 1; i < sources->count; i++) {
        const char *source = sources->items[i];
        if (language_of_file(source) != language_of_file(sources->items[0])) {
            return "it has sources in several languages";
        }
        const int rank = main_rank(source);
        if (rank > best && (i < top || top == 0 || rank == NAMED_MAIN)) {
            best = rank;
            sources->items[i] = sources->items[0];
            sources->items[0] = source;
        }
    }
    return NULL;
}

static void list_below(const char *path, int depth, Strings *files) {
    Strings names = {0};
    if (path_is_file(path)) {
        strings_add(files, path);
    } else if (depth < DEEPEST_FOLDER) {
        list_folder(path, &names);
    }
    for (size_t i = 0; i < names.count; i++) {
        list_below(path_join(path, names.items[i]), depth + 1, files);
    }
}

void folder_list_files(const char *path, Strings *files) {
    list_below(path, 0, files);
}

/* Every copy may be run: archives and checkouts often lose that permission. */
static Error copy_file(const char *from, const char *to, Strings old, Strings new) {
    Text bytes = {0};
    Error error = read_file(from, &bytes);
    const bool binary = strlen(text_string(&bytes)) != bytes.length;
    size_t length = bytes.length;
    const char *content = text_keep(&bytes);
    for (size_t i = 0; i < old.count && !binary; i++) {
        content = replaced(content, old.items[i], new.items[i]);
        length = strlen(content);
    }
    TRY(error);
    TRY(write_file(to, content, length));
    return chmod(to, S_IRWXU) == 0 ? NULL : system_error("write", to);
}

static Error run_build_script(Runner *runner, const char *folder) {
    const char *script = path_join(folder, "build");
    if (!path_is_file(script)) {
        return NULL;
    }
    Outcome outcome;
    TRY(runner_start(runner));
    TRY(runner_run(runner,
                   &(Run){.argv = {&script, 1},
                          .folder = folder,
                          .input = NO_FILE,
                          .output = NO_FILE,
                          .limits = script_limits,
                          .access.role = ROLE_BUILD_SCRIPT},
                   &outcome));
    if (outcome_is_clean(&outcome)) {
        return path_is_program(path_join(folder, "run")) ? NULL
                                                         : "its build script made no program 'run'";
    }
    Text message = {0};
    outcome_verdict(&outcome, &script_limits, NULL, &message);
    return keep_format("its build script failed: %s%s\n%.*s", text_keep(&message),
                       refusal_note(&outcome), (int)outcome.errors_length, outcome.errors);
}

typedef struct {
    Strings paths; /* absolute, of the files and folders to copy */
    Strings files; /* at or below them ... */
    Strings names; /* ... and the path of each one's copy, within the folder of copies */
    Strings old;
    Strings new;
    Runner *runner;    /* runs the copy's build script; NULL if it is only copied */
    Renaming renaming; /* without a file if there is none */
} Copy;

static const char *copy_path(const char *cache_entry, const char *name) {
    return keep_format("%s/copy/%s", cache_entry, name);
}

static Error fill_copy(void *context, const char *folder) {
    const Copy *copy = context;
    for (size_t i = 0; i < copy->files.count; i++) {
        TRY(copy_file(copy->files.items[i], copy_path(folder, copy->names.items[i]), copy->old,
                      copy->new));
    }
    return copy->runner != NULL
               ? run_build_script(copy->runner, copy_path(folder, path_name(copy->paths.items[0])))
               : NULL;
}

/* `path` gets the copy of the file that is `wanted`. */
static Error cached_copy(Cache *cache, Copy copy, const char *wanted, const char **path) {
    const char *name = path_name(wanted);
    for (size_t i = 0; i < copy.paths.count; i++) {
        const char *top = copy.paths.items[i];
        for (folder_list_files(top, &copy.files); copy.names.count < copy.files.count;) {
            const char *file = copy.files.items[copy.names.count];
            const bool is_renamed =
                copy.renaming.file != NULL && same_string(file, copy.renaming.file);
            const char *own_name = is_renamed ? copy.renaming.name : file + (path_name(top) - top);
            strings_add(&copy.names, own_name);
            name = same_string(file, wanted) ? own_name : name;
        }
    }
    Hash key = hash_string(HASH_START, copy.runner != NULL ? "built" : "copied");
    key = hash_string(hash_string(key, joined(copy.old, "\n")), joined(copy.new, "\n"));
    key = hash_string(key, joined(copy.names, "\n"));
    for (size_t i = 0; i < copy.files.count; i++) {
        const Hash content = hash_content(copy.files.items[i]);
        key = hash_bytes(hash_string(key, copy.files.items[i]), &content, sizeof content);
    }
    const char *folder;
    TRY(cache_get(cache, (CacheRequest){.key = key, .context = &copy, .fill = fill_copy}, &folder));
    *path = copy_path(folder, name);
    return NULL;
}

Error folder_copy(Cache *cache, const char *path, Strings old, Strings new, const char **copy) {
    path = path_absolute(path);
    return cached_copy(cache, (Copy){{&path, 1}, .old = old, .new = new}, path, copy);
}

Error folder_gather(Cache *cache, Strings paths, Renaming renaming, const char **file) {
    return cached_copy(cache, (Copy){.paths = paths, .renaming = renaming}, *file, file);
}

Error folder_open(Cache *cache, Runner *runner, const char **path, Strings *others) {
    const char *copy;
    const char *folder = path_absolute(*path);
    TRY(cached_copy(cache, (Copy){{&folder, 1}, .runner = runner}, folder, &copy));
    if (folder_has_scripts(copy)) {
        *path = path_join(copy, "run");
        return NULL;
    }
    Strings sources;
    TRY(folder_sources(copy, &sources));
    *path = sources.items[0];
    *others = (Strings){sources.items + 1, sources.count - 1};
    return NULL;
}
