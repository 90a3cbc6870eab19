#include "format/format.h"

/* "#" starts a comment at the start or after a blank, but "Round #3" is text. */
static const char *without_comment(const char *value) {
    const char *at = value;
    while ((at = strchr(at, '#')) != NULL &&
           (isdigit((unsigned char)at[1]) || (at > value && !isblank((unsigned char)at[-1])))) {
        at++;
    }
    return trimmed(at != NULL ? keep_bytes(value, (size_t)(at - value)) : value);
}

/* A value that is one quoted string loses its quotes; any other stays as typed. */
static const char *parse_value(const char *raw) {
    const char *value = trimmed(raw);
    if (*value != '"') {
        return without_comment(value);
    }
    Text text = {0};
    const char *at = value + 1;
    for (; *at != '\0' && *at != '"'; at++) {
        if (at[0] == '\\' && (at[1] == '"' || at[1] == '\\')) {
            at++;
        }
        text_put_char(&text, *at);
    }
    const char *inside = text_keep(&text);
    return *at == '"' && *without_comment(at + 1) == '\0' ? inside : without_comment(value);
}

static Error add_entry(Conf *conf, ConfEntry entry) {
    for (size_t i = 0; i < conf->count; i++) {
        const ConfEntry *earlier = &conf->entries[i];
        if (same_string(earlier->section, entry.section) && same_string(earlier->key, entry.key)) {
            return keep_format("%s: '%s' is set twice; the first time is at %s", entry.place,
                               entry.key, earlier->place);
        }
    }
    PUSH(conf->entries, conf->count, entry);
    return NULL;
}

Error conf_parse(const char *text, const char *file, Conf *conf) {
    *conf = (Conf){0};
    /* A lone CR ends a line too, and a no-break space pasted from a web page is a blank. */
    const Strings lines = split_lines(replaced(replaced(text, "\r", "\n"), "\xC2\xA0", " "));
    const char *section = "";
    for (size_t i = 0; i < lines.count; i++) {
        const char *line = lines.items[i] + strspn(lines.items[i], " \t");
        if (*line == '\0' || *line == '#') {
            continue;
        }
        const char *place = keep_format("%s:%zu", file, i + 1);
        const char *bare = without_comment(line);
        const char *equals = strchr(line, '=');
        if (*bare == '[' && ends_with(bare, "]")) {
            section = trimmed(keep_bytes(bare + 1, strlen(bare) - 2));
        } else if (equals == NULL || equals == line) {
            return keep_format("%s: expected 'key = value', found '%.60s'", place, line);
        } else {
            const char *key = trimmed(keep_bytes(line, (size_t)(equals - line)));
            TRY(add_entry(conf, (ConfEntry){section, key, parse_value(equals + 1), place}));
        }
    }
    return NULL;
}

Error conf_unknown_key(const char *key, Strings known) {
    return keep_format("unknown key '%.60s'%s", key,
                       *suggestion(key, known) != '\0'
                           ? suggestion(key, known)
                           : keep_format("; the keys are: %s", joined(known, ", ")));
}

const char *conf_line(const char *key, const char *value) {
    value = visible(replaced(value, "\xC2\xA0", " "));
    if (same_string(parse_value(value), value)) {
        return keep_format("%s = %s\n", key, value);
    }
    return keep_format("%s = \"%s\"\n", key, replaced(replaced(value, "\\", "\\\\"), "\"", "\\\""));
}

const char *conf_value(Conf conf, const char *section, const char *key) {
    for (size_t i = 0; i < conf.count; i++) {
        if (same_string(conf.entries[i].key, key) &&
            same_string(conf.entries[i].section, section)) {
            return conf.entries[i].value;
        }
    }
    return NULL;
}
