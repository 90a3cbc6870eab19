/* Writes a new problem's files from the template. */
#include "import/internal.h"

static bool is_solution(const char *name) {
    return same_string(path_stem(name), "solution");
}

Error template_extension(const char *language, const char **extension) {
    TRY(languages_load());
    if (language == NULL) {
        Strings names = {0};
        Strings found = {0};
        Error error = template_folder() != NULL ? list_folder(template_folder(), &names) : NULL;
        for (size_t i = 0; i < names.count; i++) {
            if (is_solution(names.items[i]) && language_of_file(names.items[i]) != NULL) {
                strings_add(&found, path_extension(names.items[i]));
            }
        }
        *extension = found.count == 1 ? found.items[0] : "c";
        return error;
    }
    const Language *named = language_named(language);
    *extension = named != NULL ? named->extensions.items[0] : language;
    *extension += **extension == '.';
    const char *file = keep_format("solution.%s", *extension);
    if (!is_solution(file) || language_of_file(file) == NULL) {
        return language_unknown(file);
    }
    const char *usual = language_of_file(file)->extensions.items[0];
    if (template_folder() != NULL && !path_exists(path_join(template_folder(), file)) &&
        path_exists(path_join(template_folder(), keep_format("solution.%s", usual)))) {
        *extension = usual;
    }
    return NULL;
}

static const char *filled(const Draft *draft, const char *path, const char *text) {
    text = template_fill((TemplateFields){draft->name, draft->title, draft_fact(draft, "url")},
                         path, text);
    const bool has_statement =
        same_string(path_name(path), "README.md") && draft->statement != NULL;
    return has_statement ? keep_format("%s\n%s", text, draft->statement) : text;
}

static Error write_filled(const Draft *draft, const char *path, const char *text) {
    text = filled(draft, path, text);
    return write_file(path, text, strlen(text));
}

static Error copy_folder(const Draft *draft, const char *from, const char *to, const char *solution,
                         int depth) {
    enum { DEEPEST = 8 };
    if (depth > DEEPEST) {
        return keep_format("%s is nested too deeply for a template", from);
    }
    Strings names;
    TRY(list_folder(from, &names));
    for (size_t i = 0; i < names.count; i++) {
        const char *name = names.items[i];
        const char *source = path_join(from, name);
        const char *text;
        if (path_is_folder(source)) {
            TRY(copy_folder(draft, source, path_join(to, name), solution, depth + 1));
        } else if (!is_solution(name) || same_string(name, solution)) {
            TRY(read_clean_string(source, &text));
            TRY(write_filled(draft, path_join(to, name), text));
        }
    }
    return NULL;
}

/* A problem whose judge calls a function starts with that site's stub, if the page has a signature.
 */
static Error write_stub(const Draft *draft, const char *extension, const char *folder) {
    const char *path = path_join(folder, keep_format("solution.%s", extension));
    const Strings extensions = language_of_file(path)->extensions;
    const char *method = draft_fact(draft, "topcoder-method");
    Signature signature = {0};
    if (method != NULL) {
        const Site *site = site_named("topcoder");
        if (!site_offers(site, language_of_file(path))) {
            return keep_format("%s does not take %s; give --language one of: %s", site->title,
                               language_of_file(path)->name,
                               joined(site_words(site, NULL, "languages"), ", "));
        }
        signature = signature_of_topcoder(method);
    } else if (draft->page != NULL && draft->sample_count > 0) {
        signature = signature_in_page(draft->page, draft->samples->input, extensions.items[0]);
    }
    const char *stub = stub_text(signature, extensions.items[0]);
    return stub != NULL ? write_file(path, stub, strlen(stub)) : NULL;
}

Error template_write(const Draft *draft, const char *extension, const char *folder) {
    const char *solution = keep_format("solution.%s", extension);
    const char *const names[] = {solution, "problem.conf", "README.md"};
    for (size_t i = 0; i < COUNT(names); i++) {
        TRY(write_filled(draft, path_join(folder, names[i]), template_built_in(names[i])));
    }
    if (template_folder() != NULL) {
        TRY(copy_folder(draft, template_folder(), folder, solution, 0));
    }
    return write_stub(draft, extension, folder);
}

Error template_add_statement(const Draft *draft, const char *folder, Batch *batch) {
    const char *path = path_join(folder, "README.md");
    const char *old = "";
    if (draft->statement == NULL) {
        return NULL;
    }
    if (path_exists(path)) {
        TRY(read_clean_string(path, &old));
    }
    const char *dialogues = strstr(old, "\n" DIALOGUES_HEADING);
    const char *head = dialogues != NULL ? keep_bytes(old, (size_t)(dialogues - old)) : old;
    if (!template_matches(draft->name, folder, "README.md", head)) {
        if (strstr(old, draft->statement) == NULL) {
            notice("%s has text already, so the statement is not written", path);
        }
        return NULL;
    }
    /* The page's title replaces the mere name. */
    const char *built_in = template_built_in("README.md");
    const bool is_bare =
        *head == '\0' || same_string(head, filled(&(Draft){.name = draft->name}, path, built_in));
    const char *text =
        is_bare ? filled(draft, path, built_in) : keep_format("%s\n%s", head, draft->statement);
    text = keep_format("%s%s", text, old + strlen(head));
    return batch_add(batch, path, text, strlen(text), REPLACE_EXISTING);
}
