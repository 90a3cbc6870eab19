#include "compile/internal.h"

Strings flags_without_folders(Strings flags, Strings *folders) {
    Strings rest = {0};
    for (size_t i = 0; i < flags.count; i++) {
        const bool apart = same_string(flags.items[i], "-I") && i + 1 < flags.count;
        if (starts_with(flags.items[i], "-I")) {
            strings_add(folders, apart ? flags.items[++i] : flags.items[i] + 2);
        } else {
            strings_add(&rest, flags.items[i]);
        }
    }
    return rest;
}

/* Only an include at the very top of a source can be read early without changing its meaning. The
 * header would also be forced on any other source of the program. It is all precompiled: a part
 * would save a tenth of an edit, but declare other names than under g++. */
void precompile_plan(Invocation *invocation, const char *source) {
    const Strings wanted = invocation->language->precompile;
    if (wanted.count == 0 || invocation->extra.count > 0) {
        return;
    }
    const char *mask = code_mask(source);
    const char *line = code_past_space(mask);
    for (const char *at = source; at < source + (line - mask); at++) {
        if (*at == '\\' && at[1 + strspn(at + 1, " \t")] == '\n') {
            return; /* joined lines may end a comment elsewhere than the mask does */
        }
    }
    const char *first = include_on_line(source, mask, line);
    if (first == NULL || !same_string(first, keep_format("<%s>", wanted.items[0]))) {
        return;
    }
    Invocation *header = keep(sizeof *header);
    *header = (Invocation){
        .language = invocation->language,
        .command = split_words(
            "{compiler} {flags} -x c++-header -MD -MF {inputs} -o {source}.gch {source}"),
        .flags = flags_without_folders(invocation->flags, &(Strings){0}),
        .compiled = "precompiled.h",
        .announcement =
            keep_format("precompiling %s, once; later builds will be much faster", first),
    };
    written_files_add(&header->files, header->compiled, keep_format("#include %s\n", first));
    invocation->header = header;
}

/* Whether the folder has a file that would be found in place of this header. Its name in the
 * #include began after one of the toolchain's folders, such as include, 12 or x86_64-linux-gnu. */
static bool hides(const char *folder, const char *header) {
    for (const char *part = header; strchr(part, '/') != NULL; part = strchr(part, '/') + 1) {
        const char *name = keep_bytes(part, strcspn(part, "/"));
        const bool is_searched = strpbrk(name, "-0123456789") != NULL ||
                                 same_string(name, "include") || same_string(name, "backward");
        if (is_searched && path_exists(path_join(folder, strchr(part, '/') + 1))) {
            return true;
        }
    }
    return false;
}

/* A precompiled header forgets some pragmas, and the source then includes the header again. The
 * toolchain's own headers are the same either way, but a user's may not be. */
bool precompile_is_safe(Strings inputs, Strings flags) {
    Strings folders = {0};
    flags_without_folders(flags, &folders);
    for (size_t i = 0; i < inputs.count; i++) {
        for (size_t k = 0; k < folders.count; k++) {
            if (hides(folders.items[k], inputs.items[i])) {
                return false;
            }
        }
        if (!is_system_path(inputs.items[i]) && path_exists(inputs.items[i])) {
            return false;
        }
    }
    return true;
}
