#include "compile/internal.h"

Strings grader_sources(Strings paths, const Language *language) {
    Strings files = {0};
    Strings sources = {0};
    for (size_t i = 0; i < paths.count; i++) {
        folder_list_files(path_absolute(paths.items[i]), &files);
    }
    for (size_t i = 0; i < files.count; i++) {
        if (language_of_file(files.items[i]) == language) {
            strings_add(&sources, files.items[i]);
        }
    }
    return sources;
}

/* Where the compiler takes one source, the grader starts the program and imports the solution by
 * its name. So the two are copied side by side. */
Error grader_join(Cache *cache, const Language *language, Build *build) {
    Strings paths = {0};
    strings_add_all(&paths, build->others);
    if (strings_contain(language->compile, "{extra}")) {
        strings_add_all(&paths, grader_sources(build->grader, language));
        build->others = paths;
        return NULL;
    }
    const char *source = path_absolute(build->path);
    const char *stem = path_stem(build->stands_for != NULL ? build->stands_for : source);
    const Renaming renaming = {source, keep_format("%s.%s", stem, path_extension(source))};
    strings_add(&paths, source);
    for (size_t i = 0; i < build->grader.count; i++) {
        strings_add(&paths, path_absolute(build->grader.items[i]));
    }
    build->path = build->starter != NULL ? build->starter : source;
    return folder_gather(cache, paths, renaming, &build->path);
}
