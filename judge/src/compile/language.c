/* The table of languages: reads share/languages.conf and the user's, and fills in commands. */
#include "compile/internal.h"
#include "format/format.h"

static const struct {
    const char *key;
    size_t offset;
} keys[] = {
    {"extensions", offsetof(Language, extensions)},
    {"compiler", offsetof(Language, compiler)},
    {"flags", offsetof(Language, flags)},
    {"portable-flags", offsetof(Language, portable_flags)},
    {"retry-flags", offsetof(Language, retry_flags)},
    {"debug-flags", offsetof(Language, debug_flags)},
    {"check-flags", offsetof(Language, check_flags)},
    {"fill-flags", offsetof(Language, fill_flags)},
    {"clear-flags", offsetof(Language, clear_flags)},
    {"watch-flags", offsetof(Language, watch_flags)},
    {"unset-variant", offsetof(Language, unset_variant)},
    {"trace-flags", offsetof(Language, trace_flags)},
    {"speed-flags", offsetof(Language, speed_flags)},
    {"warning-flags", offsetof(Language, warning_flags)},
    {"quiet-warnings", offsetof(Language, quiet_warnings)},
    {"define-flag", offsetof(Language, define_flag)},
    {"include-flag", offsetof(Language, include_flag)},
    {"other-compilers", offsetof(Language, other_compilers)},
    {"compiler-names", offsetof(Language, compiler_names)},
    {"encoding", offsetof(Language, encoding)},
    {"compile", offsetof(Language, compile)},
    {"variant-compile", offsetof(Language, variant_compile)},
    {"self-contained", offsetof(Language, self_contained)},
    {"include-words", offsetof(Language, include_words)},
    {"refused-names", offsetof(Language, refused_names)},
    {"precompile", offsetof(Language, precompile)},
    {"run", offsetof(Language, run)},
    {"server", offsetof(Language, server)},
    {"depends-on", offsetof(Language, depends_on)},
    {"family", offsetof(Language, family)},
    {"driver", offsetof(Language, driver)},
    {"out-of-memory", offsetof(Language, crash_patterns.out_of_memory)},
    {"stack-overflow", offsetof(Language, crash_patterns.stack_overflow)},
};

static Language *languages;
static size_t language_count;

static Language *find_language(const char *name) {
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
    const int64_t stack = values->stack_bytes > 0 ? MIN(values->stack_bytes, memory) : memory;
    const int64_t budget_kib = MIN(MAX(memory, MIB(16)), GIB(1)) / 1024;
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
        {"{young}", keep_format("%" PRId64, values->low_memory ? MIB(8) / 1024 : budget_kib / 4)},
        {"{initial}",
         keep_format("%" PRId64, values->low_memory ? MIB(12) / 1024 : budget_kib * 5 / 8)},
        {"{stack}", keep_format("%" PRId64, MIN(stack, GIB(1)) / 1024)},
    };
    while (*word != '\0') {
        size_t i = 0;
        while (i < COUNT(known) && !starts_with(word, known[i][0])) {
            i++;
        }
        const size_t name = strspn(word + 1, "abcdefghijklmnopqrstuvwxyz-_");
        const size_t length = strcspn(word, "}");
        const char *shared = starts_with(word, "{share:") && word[length] == '}'
                                 ? asset(strchr(keep_bytes(word, length), ':') + 1)
                                 : NULL;
        if (shared != NULL) {
            text_put(out, shared);
            word += length + 1;
        } else if (i < COUNT(known)) {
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

static Error check_placeholders(Strings words) {
    const Placeholders samples = {.source = "", .folder = "", .class_name = ""};
    for (size_t i = 0; i < words.count; i++) {
        Text filled = {0};
        const char *unknown = is_list_placeholder(words.items[i])
                                  ? NULL
                                  : fill_word(&filled, words.items[i], &samples);
        text_free(&filled);
        if (unknown != NULL) {
            return keep_format("unknown placeholder %s; there are {compiler}, {flags} and {extra} "
                               "as whole words, and {source}, {program}, {folder}, {inputs}, "
                               "{link-inputs}, {home}, {share:FILE}, {class}, {heap}, {young}, "
                               "{initial} and {stack}",
                               unknown);
        }
    }
    return NULL;
}

/* Stored files may have these keys. Each is now that of a site, or means nothing. */
static bool take_former_key(const ConfEntry *entry) {
    static const struct {
        const char *key;
        const char *site;
        const char *new_key;
        bool only_if_empty; /* an empty one kept a language from CPH-Submit on every site */
    } former[] = {{.key = "precompile-skip"},
                  {.key = "precompile-skip-unless"},
                  {"site-flags", "leetcode", .new_key = "sanitizer-flags"},
                  {"kattis-flags", "kattis", .new_key = "flags"},
                  {"cph-submit", "codeforces", .new_key = "cph-submit"},
                  {"cph-submit", "cses", "cph-submit", .only_if_empty = true},
                  {"cph-submit", "algozenith", "cph-submit", .only_if_empty = true}};
    bool is_former = false;
    for (size_t i = 0; i < COUNT(former); i++) {
        if (!same_string(entry->key, former[i].key)) {
            continue;
        }
        is_former = true;
        if (former[i].site != NULL && (!former[i].only_if_empty || *entry->value == '\0')) {
            const char *key = keep_format("%s.%s", entry->section, former[i].new_key);
            site_set_default(former[i].site, key, entry->value);
        }
    }
    return is_former;
}

static Error apply_entry(const ConfEntry *entry, bool from_user) {
    if (*entry->section == '\0') {
        return keep_format("'%s' must follow a [language] line", entry->key);
    }
    if (find_language(entry->section) == NULL) {
        PUSH(languages, language_count, ((Language){.name = entry->section}));
    }
    Language *language = find_language(entry->section);
    language->flags_chosen |= from_user && same_string(entry->key, "flags");
    if (take_former_key(entry)) {
        return NULL;
    }
    if (starts_with(entry->key, "variant.")) {
        const Variant variant = {strchr(entry->key, '.') + 1, split_words(entry->value)};
        PUSH(language->variants, language->variant_count, variant);
        return check_placeholders(variant.words);
    }
    if (same_string(entry->key, "check-time")) {
        const char *rest = scan_time(entry->value, &language->check_us);
        const bool is_time = rest != NULL && *rest == '\0' && language->check_us <= SECONDS(3600);
        return is_time ? NULL : "check-time must be a time from 0 to 60min, such as 600ms";
    }
    Strings known = split_words("check-time");
    for (size_t i = 0; i < COUNT(keys); i++) {
        if (same_string(keys[i].key, entry->key)) {
            const Strings words = split_words(entry->value);
            memcpy((char *)language + keys[i].offset, &words, sizeof words);
            return from_user ? check_placeholders(words) : NULL;
        }
        strings_add(&known, keys[i].key);
    }
    return conf_unknown_key(entry->key, known);
}

/* A section with both required keys, whose `run` needs nothing that a build makes, is a language of
 * scripts, whatever the built-in one of that name is. */
static void drop_inherited_build(Conf conf, Language *language) {
    const char *run = conf_value(conf, language->name, "run");
    if (run == NULL || conf_value(conf, language->name, "extensions") == NULL) {
        return;
    }
    if (strstr(run, "{program}") == NULL && strstr(run, "{folder}") == NULL &&
        strstr(run, "{class}") == NULL) {
        language->compile = (Strings){0};
        language->flags = (Strings){0};
    }
}

static Error add_rows(const char *text, const char *file, bool from_user) {
    Conf conf;
    TRY(conf_parse(text, file, &conf));
    for (size_t i = 0; i < language_count; i++) {
        drop_inherited_build(conf, &languages[i]);
    }
    for (size_t i = 0; i < conf.count; i++) {
        Error error = apply_entry(&conf.entries[i], from_user);
        if (error != NULL) {
            return keep_format("%s: %s", conf.entries[i].place, error);
        }
    }
    for (size_t i = 0; i < conf.count; i++) {
        const Language *language = find_language(conf.entries[i].section);
        if (language->extensions.count == 0 || language->run.count == 0) {
            return keep_format("%s: [%s] needs both 'extensions' and 'run'", conf.entries[i].place,
                               language->name);
        }
    }
    return NULL;
}

static Error load_tables(void) {
    TRY(add_rows(asset("languages.conf"), "the built-in languages", false));
    TRY(sites_load());
    const char *folder = config_folder();
    const char *path = folder != NULL ? path_join(folder, "languages.conf") : NULL;
    if (path != NULL && path_exists(path)) {
        const char *text;
        TRY(read_clean_string(path, &text));
        TRY(add_rows(text, path, true));
    }
    return sites_check_languages(language_names());
}

Error languages_load(void) {
    static Error error;
    if (language_count == 0) {
        error = load_tables();
    }
    return error;
}

const Language *language_named(const char *name) {
    return find_language(name);
}

const Language *language_of_file(const char *path) {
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

const Language *language_for_text(const Language *language, const char *source) {
    const char *first_line = keep_bytes(source, *source == '#' ? strcspn(source, "\n") : 0);
    for (size_t i = 0; i < language->other_compilers.count; i++) {
        const char **name = &language->other_compilers.items[i];
        if (strcasestr(first_line, keep_bytes(*name, strcspn(*name, "0123456789"))) != NULL) {
            Language *other = memcpy(keep(sizeof *other), language, sizeof *other);
            other->compiler = (Strings){name, 1};
            return other;
        }
    }
    return language;
}

const Variant *language_variant(const Language *language, const char *name) {
    for (size_t i = language->variant_count; name != NULL && i-- > 0;) {
        if (fnmatch(language->variants[i].pattern, name, FNM_CASEFOLD) == 0) {
            return &language->variants[i];
        }
    }
    return NULL;
}

static const char *option_name(const char *flag) {
    return keep_bytes(flag, strcspn(flag, "="));
}

Strings flags_with(Strings flags, Strings added) {
    Strings options = {0};
    Strings all = {0};
    for (size_t i = 0; i < added.count; i++) {
        strings_add(&options, option_name(added.items[i]));
    }
    for (size_t i = 0; i < flags.count; i++) {
        if (!strings_contain(options, option_name(flags.items[i]))) {
            strings_add(&all, flags.items[i]);
        }
    }
    strings_add_all(&all, added);
    return all;
}

const Language *language_with(const Language *language, const Variant *variant) {
    if (variant == NULL || variant->words.count == 0) {
        return language;
    }
    Language *other = memcpy(keep(sizeof *other), language, sizeof *other);
    Strings flags = variant->words;
    if (flags.items[0][0] != '-') {
        const Strings own = language->compiler; /* may be the same one, with its folder */
        if (own.count == 0 || !starts_with(path_name(own.items[0]), flags.items[0])) {
            other->compiler = (Strings){flags.items, 1};
        }
        if (language->variant_compile.count > 0) {
            other->compile = language->variant_compile;
        }
        flags = (Strings){flags.items + 1, flags.count - 1};
    }
    other->flags = flags_with(language->flags, flags);
    other->retry_flags = (Strings){0};
    return other;
}

bool language_inputs_known(const Language *language, Strings flags, const char *source) {
    const char *command = keep_format("%s %s", joined(language->compile, " "), joined(flags, " "));
    if (strstr(command, "{inputs}") != NULL) {
        return true;
    }
    /* A path among the flags is a library, or a folder in which the compiler looks for more. */
    bool known = strings_contain(language->self_contained, "yes") && strchr(command, '/') == NULL &&
                 strstr(command, "{home}") == NULL;
    for (size_t i = 0; i < language->include_words.count; i++) {
        known = known && strstr(source, language->include_words.items[i]) == NULL;
    }
    return known;
}

const char *language_interpreter(const Language *language) {
    if (language->other_compilers.count == 0 || language->compiler.count == 0) {
        return NULL;
    }
    const char *command = path_name(language->compiler.items[0]);
    const Strings names = language->compiler_names;
    for (size_t i = 0; i + 1 < names.count; i += 2) {
        if (starts_with(command, names.items[i])) {
            return keep_format("%s (%s)", names.items[i + 1], command);
        }
    }
    return command;
}

Strings language_names(void) {
    Strings names = {0};
    for (size_t i = 0; i < language_count; i++) {
        strings_add(&names, languages[i].name);
    }
    return names;
}

Strings language_variables(void) {
    Strings names = {0};
    for (size_t i = 0; i < language_count; i++) {
        const Strings words = languages[i].depends_on;
        for (size_t k = 0; k < words.count; k++) {
            if (words.items[k][0] == '$') {
                strings_add(&names, words.items[k] + 1);
            }
        }
    }
    return names;
}

Strings language_sources_in(const char *folder) {
    Strings names;
    Strings sources = {0};
    list_folder(folder, &names);
    for (size_t i = 0; i < names.count; i++) {
        if (language_of_file(names.items[i]) != NULL) {
            strings_add(&sources, path_join(folder, names.items[i]));
        }
    }
    return sources;
}

Error language_unknown(const char *path) {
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

const char *language_driver(const Language *language) {
    if (language == NULL || language->driver.count > 0) {
        return language != NULL ? language->driver.items[0] : NULL;
    }
    for (size_t i = 0; i < language_count; i++) {
        for (size_t k = 0; k < language->extensions.count && languages[i].driver.count > 0; k++) {
            if (strings_contain(languages[i].extensions, language->extensions.items[k])) {
                return languages[i].driver.items[0];
            }
        }
    }
    return NULL;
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
