#include "compile/language.h"

#include "base/assets.h"
#include "base/conf.h"
#include "base/paths.h"
#include "base/units.h"

#include <inttypes.h>
#include <pthread.h>
#include <string.h>

static const struct {
    const char *key;
    size_t offset;
} keys[] = {
    {"extensions", offsetof(Language, extensions)},
    {"compiler", offsetof(Language, compiler)},
    {"flags", offsetof(Language, flags)},
    {"retry-flags", offsetof(Language, retry_flags)},
    {"debug-flags", offsetof(Language, debug_flags)},
    {"speed-flags", offsetof(Language, speed_flags)},
    {"compile", offsetof(Language, compile)},
    {"precompile", offsetof(Language, precompile)},
    {"precompile-skip", offsetof(Language, precompile_skip)},
    {"precompile-skip-unless", offsetof(Language, precompile_skip_unless)},
    {"run", offsetof(Language, run)},
    {"depends-on", offsetof(Language, depends_on)},
    {"family", offsetof(Language, family)},
    {"out-of-memory", offsetof(Language, last_words.out_of_memory)},
    {"stack-overflow", offsetof(Language, last_words.stack_overflow)},
};

static Language *languages;
static size_t language_count;
static pthread_once_t loaded = PTHREAD_ONCE_INIT;

static Language *find(const char *name) {
    for (size_t i = 0; i < language_count; i++) {
        if (same_string(languages[i].name, name)) {
            return &languages[i];
        }
    }
    return NULL;
}

/* Appends the word with its placeholders filled in; returns the first unknown one, if any. */
static const char *fill_word(Text *out, const char *word, const Placeholders *values) {
    if (strchr(word, '{') == NULL) {
        text_put(out, word);
        return NULL;
    }
    const int64_t memory = values->memory_bytes;
    const char *home = environment_value("HOME");
    const char *const known[][2] = {
        {"{source}", values->source},
        {"{folder}", values->folder},
        {"{program}", path_join(values->folder, BUILD_PROGRAM)},
        {"{inputs}", path_join(values->folder, BUILD_INPUTS)},
        {"{link-inputs}", path_join(values->folder, BUILD_LINK_INPUTS)},
        {"{home}", home != NULL ? home : "/"},
        {"{class}", values->class_name},
        {"{heap}", keep_format("%" PRId64, MAX(memory, MIB(16)) / 1024)},
        {"{stack}", keep_format("%" PRId64, MIN(memory, GIB(1)) / 1024)},
    };
    while (*word != '\0') {
        size_t i = 0;
        while (i < COUNT(known) && !starts_with(word, known[i][0])) {
            i++;
        }
        const size_t name = strspn(word + 1, "abcdefghijklmnopqrstuvwxyz-_");
        if (i < COUNT(known)) {
            text_put(out, known[i][1]);
            word += strlen(known[i][0]);
        } else if (word[0] == '{' && name > 1 && word[1 + name] == '}') {
            return keep_bytes(word, name + 2);
        } else {
            text_put_char(out, *word++);
        }
    }
    return NULL;
}

static bool is_list_placeholder(const char *word) {
    return same_string(word, "{compiler}") || same_string(word, "{flags}") ||
           same_string(word, "{extra}");
}

static void check_placeholders(const ConfEntry *entry, Strings words) {
    const Placeholders samples = {.source = "", .folder = "", .class_name = ""};
    for (size_t i = 0; i < words.count; i++) {
        Text filled = {0};
        const char *unknown = is_list_placeholder(words.items[i])
                                  ? NULL
                                  : fill_word(&filled, words.items[i], &samples);
        text_free(&filled);
        if (unknown != NULL) {
            fail("%s: unknown placeholder %s; there are {compiler}, {flags} and {extra} as whole "
                 "words, "
                 "and {source}, {program}, {folder}, {inputs}, {link-inputs}, {home}, {class}, "
                 "{heap} and {stack}",
                 entry->place, unknown);
        }
    }
}

static void apply(const ConfEntry *entry, bool from_user) {
    if (*entry->section == '\0') {
        fail("%s: '%s' must follow a [language] line", entry->place, entry->key);
    }
    if (find(entry->section) == NULL) {
        PUSH(languages, language_count, ((Language){.name = entry->section}));
    }
    Strings known = {0};
    for (size_t i = 0; i < COUNT(keys); i++) {
        if (same_string(keys[i].key, entry->key)) {
            const Strings words = split_words(entry->value);
            if (from_user) {
                check_placeholders(entry, words);
            }
            memcpy((char *)find(entry->section) + keys[i].offset, &words, sizeof words);
            return;
        }
        strings_add(&known, keys[i].key);
    }
    fail("%s: %s", entry->place, conf_unknown_key(entry->key, known));
}

static void load(void) {
    Conf conf;
    fail_on(conf_parse(asset_languages, "the built-in languages", &conf));
    for (size_t i = 0; i < conf.count; i++) {
        apply(&conf.entries[i], false);
    }
    const char *folder = config_folder();
    const char *path = folder != NULL ? path_join(folder, "languages.conf") : NULL;
    if (path == NULL || !path_exists(path)) {
        return;
    }
    fail_on(conf_read(path, &conf));
    for (size_t i = 0; i < conf.count; i++) {
        apply(&conf.entries[i], true);
    }
    for (size_t i = 0; i < conf.count; i++) {
        const Language *language = find(conf.entries[i].section);
        if (language->extensions.count == 0 || language->run.count == 0) {
            fail("%s: [%s] needs both 'extensions' and 'run'", conf.entries[i].place,
                 language->name);
        }
    }
}

const Language *language_named(const char *name) {
    pthread_once(&loaded, load);
    return find(name);
}

const Language *language_of_file(const char *path) {
    pthread_once(&loaded, load);
    const char *extension = path_extension(path);
    for (size_t i = language_count; i-- > 0;) { /* the user's rows come last, and win */
        const Strings listed = languages[i].extensions;
        for (size_t j = 0; j < listed.count; j++) {
            if (same_string(listed.items[j] + (listed.items[j][0] == '.'), extension)) {
                return &languages[i];
            }
        }
    }
    return NULL;
}

Strings language_names(void) {
    pthread_once(&loaded, load);
    Strings names = {0};
    for (size_t i = 0; i < language_count; i++) {
        strings_add(&names, languages[i].name);
    }
    return names;
}

Error language_unknown(const char *path) {
    pthread_once(&loaded, load);
    Strings extensions = {0};
    for (size_t i = 0; i < language_count; i++) {
        strings_add_all(&extensions, languages[i].extensions);
    }
    return keep_format("no language has the extension of %s; the known ones are %s, and "
                       "languages.conf can add more",
                       path, joined(extensions, ", "));
}

bool language_in_family(const Language *language, const char *family) {
    return language != NULL && strings_contain(language->family, family);
}

static void fill_words(Strings *argv, Strings words, const Placeholders *values) {
    for (size_t i = 0; i < words.count; i++) {
        Text filled = {0};
        fill_word(&filled, words.items[i], values);
        strings_add(argv, text_keep(&filled));
    }
}

Error language_command(const Language *language, Strings pattern, const Placeholders *values,
                       Strings *argv) {
    *argv = (Strings){0};
    for (size_t i = 0; i < pattern.count; i++) {
        if (same_string(pattern.items[i], "{compiler}")) {
            strings_add_all(argv, language->compiler);
        } else if (same_string(pattern.items[i], "{extra}")) {
            strings_add_all(argv, values->extra);
        } else if (same_string(pattern.items[i], "{flags}")) {
            fill_words(argv, values->flags, values);
        } else {
            fill_words(argv, (Strings){&pattern.items[i], 1}, values);
        }
    }
    const char *program = argv->count > 0 ? find_program(argv->items[0]) : NULL;
    if (program == NULL) {
        return keep_format("'%s' is needed for %s and was not found; install it, or name another "
                           "in languages.conf",
                           argv->count > 0 ? argv->items[0] : "compiler", language->name);
    }
    argv->items[0] = program;
    return NULL;
}
