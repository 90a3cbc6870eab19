#include "source/outline.h"

#include <string.h>

Dialect dialect_of(Strings extensions) {
    static const struct {
        const char *extension;
        Dialect dialect;
    } known[] = {
        {"c", DIALECT_C}, {"cpp", DIALECT_CPP}, {"java", DIALECT_JAVA}, {"py", DIALECT_PYTHON}};
    for (size_t i = 0; i < COUNT(known); i++) {
        if (strings_contain(extensions, known[i].extension)) {
            return known[i].dialect;
        }
    }
    return (Dialect)0;
}

static void add_implicit_constructor(Outline *outline, const ClassSpan *span) {
    for (size_t i = 0; i < outline->callable_count; i++) {
        if (outline->callables[i].constructs &&
            same_string(outline->callables[i].name, span->name)) {
            return;
        }
    }
    const Callable made = {.owner = span->name,
                           .name = span->name,
                           .constructs = true,
                           .is_public = true,
                           .start = span->start,
                           .end = span->start};
    outline_add(outline, made, 0);
}

Outline outline_read(const char *source, Dialect dialect) {
    Outline outline = {.dialect = dialect};
    (dialect == DIALECT_PYTHON ? outline_read_python : outline_read_braces)(source, &outline);
    if (dialect == DIALECT_C || dialect == DIALECT_CPP) {
        outline_apply_c_conventions(&outline);
    }
    for (size_t i = 0; i < outline.class_count && dialect != DIALECT_C; i++) {
        add_implicit_constructor(&outline, &outline.classes[i]);
    }
    return outline;
}

const ClassSpan *outline_class(const Outline *outline, const char *name) {
    for (size_t i = 0; i < outline->class_count; i++) {
        if (same_string(outline->classes[i].name, name)) {
            return &outline->classes[i];
        }
    }
    return NULL;
}

bool callable_is_usable(const Callable *callable) {
    bool usable = callable->result.element != ELEMENT_UNKNOWN;
    for (size_t i = 0; i < callable->parameter_count; i++) {
        const Element element = callable->parameters[i].type.element;
        usable &= element != ELEMENT_UNKNOWN && element != ELEMENT_VOID;
    }
    return usable;
}

int callable_shown_parameter(const Callable *callable) {
    if (callable->result.element != ELEMENT_VOID || callable->constructs) {
        return -1;
    }
    for (size_t i = 0; i < callable->parameter_count; i++) {
        const Type type = callable->parameters[i].type;
        if (type.depth > 0 || type_is_node(type) || type.element == ELEMENT_STRING ||
            type.element == ELEMENT_ANY) {
            return (int)i;
        }
    }
    return -1;
}

void outline_add(Outline *outline, Callable callable, size_t required) {
    const size_t all = callable.parameter_count;
    callable.symbol = callable.name;
    if (callable.constructs) {
        callable.result = (Type){.element = ELEMENT_VOID, .spelling = ""};
    }
    for (size_t count = MIN(required, all);
         count <= all && all <= MOST_PARAMETERS && outline->callable_count < MOST_DEFINITIONS;
         count++) {
        callable.parameter_count = count;
        PUSH(outline->callables, outline->callable_count, callable);
    }
}

Strings outline_split_parameters(const char *open, const char *close) {
    Strings parts = {0};
    int depth = 0;
    for (const char *start = open + 1, *at = start; at <= close; at++) {
        depth += (strchr("([{<", *at) != NULL) - (strchr(")]}>", *at) != NULL);
        if (at == close || (*at == ',' && depth <= 0)) {
            const char *part = trimmed(keep_bytes(start, (size_t)(at - start)));
            if (*part != '\0' && !same_string(part, "void")) {
                strings_add(&parts, part);
            }
            start = at + 1;
        }
    }
    return parts;
}
