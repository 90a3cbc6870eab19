#include "source/stub.h"

#include "base/assets.h"
#include "format/conf.h"

#include <ctype.h>

typedef struct {
    Signature signature;
    const char *extension;
    Conf conf;
    bool complete; /* every type so far has had a spelling */
} Writer;

/* NULL when the language has no such key. */
static const char *form(const Writer *writer, const char *key) {
    const char *special = writer->signature.on_topcoder ? keep_format("topcoder-%s", key) : key;
    const char *found = NULL;
    for (size_t i = 0; i < writer->conf.count; i++) {
        const ConfEntry *entry = &writer->conf.entries[i];
        if (same_string(entry->section, writer->extension) &&
            (same_string(entry->key, special) || (found == NULL && same_string(entry->key, key)))) {
            found = replaced(entry->value, "\\n", "\n");
        }
    }
    return found;
}

/* The form for the type's depth, or else for its element, or else for any type. */
static const char *form_for(const Writer *writer, const char *key, Type type) {
    const char *found = NULL;
    for (int depth = MIN(type.depth, 2); depth > 0 && found == NULL; depth--) {
        found = form(writer, keep_format("%s-%d", key, depth));
    }
    if (found == NULL && type.depth == 0) {
        found = form(writer, keep_format("%s-%c", key, (char)type.element));
    }
    return found != NULL ? found : form(writer, key);
}

/* The page's own spelling is best: only it tells a Java List from an array. */
static const char *spelled(Writer *writer, Type type) {
    const Dialect dialect = dialect_of((Strings){&writer->extension, 1});
    if (dialect == writer->signature.dialect && *type.spelling != '\0' &&
        dialect != DIALECT_PYTHON) {
        return type.spelling;
    }
    const bool wide = type.bits == 64;
    const char *text = form(writer, keep_format("%c%s", (char)type.element, wide ? "64" : ""));
    writer->complete &= text != NULL && (dialect != DIALECT_C || type.depth <= 2);
    for (int level = 0; level < type.depth && text != NULL; level++) {
        text = replaced(form(writer, "list"), "{type}", text);
    }
    return text != NULL ? text : "";
}

static void add_if_any(Strings *list, const char *string) {
    if (string != NULL) {
        strings_add(list, string);
    }
}

static const char *with_first(const char *name, int (*change)(int)) {
    return keep_format("%c%s", change((unsigned char)*name), name + 1);
}

static const char *member_text(Writer *writer, const Callable *member) {
    const bool is_method = writer->signature.members->constructs && !member->constructs;
    Strings parameters = {0};
    add_if_any(&parameters, form(writer, "self"));
    add_if_any(&parameters, is_method ? form(writer, "object") : NULL);
    for (size_t i = 0; i < member->parameter_count; i++) {
        const Parameter *parameter = &member->parameters[i];
        const char *text = form_for(writer, "parameter", parameter->type);
        strings_add(&parameters, replaced(replaced(text, "{name}", parameter->name), "{type}",
                                          spelled(writer, parameter->type)));
    }
    add_if_any(&parameters, form_for(writer, "result", member->result));
    const char *text = form(writer, member->constructs ? "constructor" : is_method ? "method" : "");
    const char *body = form_for(writer, "body", member->result);
    const char *const blanks[][2] = {{"{type}", spelled(writer, member->result)},
                                     {"{name}", member->name},
                                     {"{Name}", with_first(member->name, toupper)},
                                     {"{parameters}", joined(parameters, ", ")},
                                     {"{body}", body != NULL ? body : ""}};
    text = text != NULL ? text : form(writer, "function");
    for (size_t i = 0; i < COUNT(blanks); i++) {
        text = replaced(text, blanks[i][0], blanks[i][1]);
    }
    return text;
}

const char *stub_text(Signature signature, const char *extension) {
    Writer writer = {signature, extension, {0}, true};
    conf_parse(asset("stubs.conf"), "stubs.conf", &writer.conf);
    const char *file = form(&writer, "file");
    if (file == NULL || signature.count == 0) {
        return NULL;
    }
    Strings members = {0};
    for (size_t i = 0; i < signature.count; i++) {
        strings_add(&members, member_text(&writer, &signature.members[i]));
    }
    const char *owner = signature.members->owner != NULL ? signature.members->owner : "Solution";
    file = replaced(replaced(file, "{members}", joined(members, "\n")), "{class}", owner);
    return writer.complete ? replaced(file, "{prefix}", with_first(owner, tolower)) : NULL;
}
