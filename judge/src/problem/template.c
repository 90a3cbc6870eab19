/* The template of a new problem, and whether a file is still as it came from there. */
#include "compile/compile.h"
#include "markup/markup.h"
#include "problem/internal.h"

const char *template_folder(void) {
    const char *folder = config_folder() != NULL ? path_join(config_folder(), "template") : NULL;
    return folder != NULL && path_is_folder(folder) ? folder : NULL;
}

const char *template_built_in(const char *name) {
    const Language *language = language_of_file(name);
    const char *text =
        asset(language != NULL ? keep_format("template/solution.%s", language->extensions.items[0])
                               : path_join("template", name));
    return text != NULL ? text : "";
}

/* A title can be any text from a web page. Without these signs it ends no comment and starts no
 * directive in any of the languages. */
static const char *as_comment(const char *text) {
    static const char *const changes[][2] = {{"\\", "/"},
                                             {"{", "("},
                                             {"}", ")"},
                                             {"\"", "'"},
                                             {"@lc", "@ lc"},
                                             {"*/", "* /"},
                                             {"/*", "/ *"},
                                             {"(*", "( *"},
                                             {"*)", "* )"},
                                             {"''", "' '"},
                                             {"''", "' '"},
                                             {"??", "? ?"},
                                             {"??", "? ?"},
                                             {"coding:", "coding :"},
                                             {"coding=", "coding ="}};
    text = visible(text);
    for (size_t i = 0; i < COUNT(changes); i++) {
        text = replaced(text, changes[i][0], changes[i][1]);
    }
    const size_t length = strlen(text);
    const bool is_directive =
        ispunct((unsigned char)*text) || starts_with(text, "go:") || starts_with(text, "line ");
    return keep_format("%s%s%s", is_directive ? " " : "", text,
                       length > 0 && strchr("*/('?-", text[length - 1]) != NULL ? " " : "");
}

const char *template_fill(TemplateFields fields, const char *path, const char *text) {
    const char *title = fields.title != NULL ? fields.title : fields.name;
    const char *url = fields.url != NULL ? fields.url : "";
    const char *extension = path_extension(path);
    text = replaced(text, "{{name}}", fields.name);
    if (same_string(extension, "md")) {
        url = replaced(replaced(visible(url), "<", "%3C"), "{", "%7B");
        title = markdown_literal(title);
    } else if (language_of_file(path) != NULL || code_is_among(extension, "h hpp")) {
        url = as_comment(url);
        title = as_comment(title);
    } else {
        return text;
    }
    return replaced(replaced(text, "{{url}}", url), "{{title}}", title);
}

bool template_matches(const char *name, const char *folder, const char *file, const char *text) {
    const char *forms[] = {template_built_in(file), ""};
    if (template_folder() != NULL) {
        read_clean_string(path_join(template_folder(), file), &forms[1]);
    }
    Settings settings = settings_default();
    if (folder != NULL) {
        settings_read(&settings, path_join(folder, "problem.conf"));
    }
    const TemplateFields at_first = {.name = name};
    const TemplateFields now = {name, settings.title, settings.url};
    bool matches = *text == '\0';
    for (size_t i = 0; i < COUNT(forms); i++) {
        matches |= same_string(text, forms[i]) ||
                   same_string(text, template_fill(at_first, file, forms[i])) ||
                   same_string(text, template_fill(now, file, forms[i]));
    }
    return matches;
}

bool template_is_untouched(const Problem *problem, const char *path) {
    const char *text;
    if (path == NULL || language_of_file(path) == NULL || read_clean_string(path, &text) != NULL) {
        return false;
    }
    /* A site's stub, or a template that has changed since, is known only by this record. */
    const Event created = history_find(problem->folder, EVENT_CREATED);
    const char *file = keep_format("solution.%s", path_extension(path));
    return (created.when_us > 0 && created.state == hash_content(path)) ||
           template_matches(problem->name, problem->folder, file, text);
}
