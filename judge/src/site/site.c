#include "site/site.h"
#include "os/os.h"

#include <fnmatch.h>

enum { MOST_SITES = 256 };

static Site sites[MOST_SITES];
static size_t site_count;
static Conf users_keys;

/* Commas may part the words of a list, of macros and of languages. */
typedef enum { TAKES_TEXT, TAKES_SIZE, TAKES_LIST, TAKES_MACROS, TAKES_LANGUAGES } SiteValue;

typedef struct {
    const char *name;
    const char *choices; /* the only words that it takes; or NULL */
    SiteValue takes;
    bool by_language;
} SiteKey;

static const SiteKey site_keys[] = {
    {.name = "title"},
    {.name = "like"},
    {"hosts", .takes = TAKES_LIST},
    {"system", .choices = "linux windows"},
    {"macros", .takes = TAKES_MACROS},
    {"files", "input.txt output.txt", .takes = TAKES_LIST},
    {.name = "checker"},
    {"export", .choices = "file cpp topcoder leetcode"},
    {"languages", .takes = TAKES_LANGUAGES},
    {"source-limit", .takes = TAKES_SIZE},
    {"one-process", .choices = "yes no"},
    {.name = "cph-submit-paths"},
    {"stack", .takes = TAKES_SIZE, .by_language = true},
    {"windows-stack", .takes = TAKES_SIZE, .by_language = true},
    {"flags", .by_language = true},
    {"retry-flags", .by_language = true},
    {"variant", .by_language = true},
    {"sanitizer-flags", .by_language = true},
    {"cph-submit", .by_language = true},
    {"cph-submit-needs", .by_language = true},
};

static Site *find_site(const char *name) {
    for (size_t i = 0; i < site_count; i++) {
        if (strcasecmp(sites[i].name, name) == 0) {
            return &sites[i];
        }
    }
    return NULL;
}

static const char *folded(const char *string) {
    char *copy = keep_string(string);
    fold_case(copy);
    return copy;
}

static Error check_size(const char *value) {
    int64_t bytes = 0;
    const char *end = scan_size(value, &bytes);
    return *value == '\0' || (end != NULL && *end == '\0' && bytes >= KIB(1))
               ? NULL
               : keep_format("'%.40s' is not a size such as 64K or 8M", value);
}

static Error check_choices(Strings words, Strings choices) {
    for (size_t i = 0; i < words.count; i++) {
        if (!strings_contain(choices, words.items[i])) {
            return keep_format("'%.40s' is not one of: %s", words.items[i], joined(choices, " "));
        }
    }
    return NULL;
}

static Error check_macros(Strings macros) {
    for (size_t i = 0; i < macros.count; i++) {
        if (!isalpha((unsigned char)macros.items[i][0]) && macros.items[i][0] != '_') {
            return keep_format("'%.40s' is not the name of a macro", macros.items[i]);
        }
    }
    return NULL;
}

/* `written` may start with a language's name and a dot. */
static Error find_site_key(const char *written, const SiteKey **key) {
    const char *dot = strrchr(written, '.');
    const char *name = dot != NULL ? dot + 1 : written;
    Strings known = {0};
    for (*key = site_keys; *key < site_keys + COUNT(site_keys); ++*key) {
        if (dot != NULL && !(*key)->by_language) {
            continue;
        }
        if (same_string((*key)->name, name)) {
            return NULL;
        }
        strings_add(&known, (*key)->name);
    }
    return conf_unknown_key(name, known);
}

/* The key, choices and languages are left in lower case, and lists without commas. */
static Error check_entry(ConfEntry *entry) {
    const SiteKey *key;
    entry->key = folded(entry->key);
    TRY(find_site_key(entry->key, &key));
    if (key->takes == TAKES_SIZE) {
        return check_size(entry->value);
    }
    if (key->takes != TAKES_TEXT) {
        entry->value = replaced(entry->value, ",", " ");
    }
    if (key->takes == TAKES_LANGUAGES || key->choices != NULL) {
        entry->value = folded(entry->value);
    }
    const Strings words = split_words(entry->value);
    if (key->takes == TAKES_MACROS) {
        return check_macros(words);
    }
    return key->choices != NULL ? check_choices(words, split_words(key->choices)) : NULL;
}

/* A row can be like an earlier one only, so there is no circle. */
static Error add_entry_to_row(ConfEntry entry) {
    if (*entry.section == '\0') {
        return keep_format("'%s' must follow a [site] line", entry.key);
    }
    Site *site = find_site(entry.section);
    if (site == NULL && site_count == MOST_SITES) {
        return keep_format("there can be at most %d sites", MOST_SITES);
    }
    if (site == NULL) {
        site = &sites[site_count++];
        const bool is_none = site == sites;
        *site =
            (Site){entry.section, is_none ? NULL : entry.section, .like = is_none ? NULL : sites};
    }
    if (same_string(entry.key, "like")) {
        site->like = find_site(entry.value);
        if (site->like == NULL || site->like >= site) {
            site->like = NULL;
            return keep_format("no row above this one is called '%.40s'", entry.value);
        }
    } else if (same_string(entry.key, "title") && site != sites) {
        site->title = entry.value[0] != '\0' ? entry.value : entry.section;
    }
    PUSH(site->keys.entries, site->keys.count, entry);
    return NULL;
}

/* A new row that is like no other, and that no address leads to, may be a slip for a known one. */
static Error check_row_name(const char *name) {
    const bool is_meant = find_site(name) != NULL || conf_value(users_keys, name, "like") != NULL ||
                          conf_value(users_keys, name, "hosts") != NULL;
    const char *near = is_meant ? "" : suggestion(folded(name), site_names());
    return *near == '\0'
               ? NULL
               : keep_format("no site is called '%.40s'%s. For a new one, add `like = none`", name,
                             near);
}

static Error add_users_entry(ConfEntry *entry) {
    TRY(check_entry(entry));
    TRY(check_row_name(entry->section));
    return add_entry_to_row(*entry);
}

static Error add_site_rows(const char *text, const char *file, Conf *conf) {
    TRY(conf_parse(text, file, conf));
    for (size_t i = 0; i < conf->count; i++) {
        ConfEntry *entry = &conf->entries[i];
        Error error = conf == &users_keys ? add_users_entry(entry) : add_entry_to_row(*entry);
        if (error != NULL) {
            return keep_format("%s: %s", conf->entries[i].place, error);
        }
    }
    return NULL;
}

static Error load_site_tables(void) {
    TRY(add_site_rows(asset("sites.conf"), "the built-in sites", &(Conf){0}));
    const char *path = config_folder() != NULL ? path_join(config_folder(), "sites.conf") : NULL;
    if (path == NULL || !path_exists(path)) {
        return NULL;
    }
    const char *text;
    TRY(read_clean_string(path, &text));
    return add_site_rows(text, path, &users_keys);
}

Error sites_load(void) {
    static Error error;
    if (site_count == 0) {
        error = load_site_tables();
    }
    return error;
}

Error sites_check_languages(Strings known) {
    for (size_t i = 0; i < users_keys.count; i++) {
        const ConfEntry *entry = &users_keys.entries[i];
        const SiteKey *key;
        TRY(find_site_key(entry->key, &key));
        Strings names = split_words(key->takes == TAKES_LANGUAGES ? entry->value : "");
        const char *dot = strrchr(entry->key, '.');
        if (dot != NULL) {
            strings_add(&names, keep_bytes(entry->key, (size_t)(dot - entry->key)));
        }
        Error error = check_choices(names, known);
        if (error != NULL) {
            return keep_format("%s: %s", entry->place, error);
        }
    }
    return NULL;
}

void site_set_default(const char *name, const char *key, const char *value) {
    if (conf_value(users_keys, name, key) == NULL) {
        add_entry_to_row((ConfEntry){name, key, value, "languages.conf"});
    }
}

const Site *site_named(const char *name) {
    sites_load();
    return find_site(name);
}

Strings site_names(void) {
    Strings names = {0};
    for (size_t i = 0; i < site_count; i++) {
        strings_add(&names, sites[i].name);
    }
    return names;
}

Address address_of(const char *url) {
    const char *scheme = strstr(url, "://");
    const char *start = scheme != NULL && scheme < url + strcspn(url, "/") ? scheme + 3 : url;
    start += starts_with_any_case(start, "www.") ? strlen("www.") : 0;
    char *host = keep_bytes(start, strcspn(start, ":/?#"));
    fold_case(host);
    const char *path = start + strcspn(start, "/?#");
    size_t length = strcspn(path, "?#");
    while (length > 0 && path[length - 1] == '/') {
        length--;
    }
    return (Address){host, keep_bytes(path, length)};
}

/* NULL if the row itself lacks it. It allocates nothing, as each case of a trial may ask. */
static const char *own_value(const Site *site, const char *language, const char *key) {
    const char *general = NULL;
    for (size_t i = site->keys.count; i-- > 0;) {
        const ConfEntry *entry = &site->keys.entries[i];
        if (language != NULL && starts_with(entry->key, language) &&
            entry->key[strlen(language)] == '.' &&
            same_string(entry->key + strlen(language) + 1, key)) {
            return entry->value;
        }
        general = general == NULL && same_string(entry->key, key) ? entry->value : general;
    }
    return general;
}

static const char *site_value(const Site *site, const char *language, const char *key) {
    const char *value = NULL;
    for (; site != NULL && value == NULL; site = site->like) {
        value = own_value(site, language, key);
    }
    return value != NULL ? value : "";
}

const Site *site_of_url(const char *url) {
    const char *host = address_of(url).host;
    for (size_t i = site_count; i-- > 0;) { /* the user's rows come last, and win */
        const char *listed = own_value(&sites[i], NULL, "hosts");
        const Strings hosts = split_words(listed != NULL ? listed : "");
        for (size_t k = 0; k < hosts.count; k++) {
            if (fnmatch(address_of(hosts.items[k]).host, host, 0) == 0) {
                return &sites[i];
            }
        }
    }
    return NULL;
}

Strings site_words(const Site *site, const char *language, const char *key) {
    return split_words(site_value(site, language, key));
}

bool site_lists(const Site *site, const char *key, const char *word) {
    const char *at = site_value(site, NULL, key);
    for (size_t length; *(at += strspn(at, " \t")) != '\0'; at += length) {
        length = strcspn(at, " \t");
        if (length == strlen(word) && starts_with(at, word)) {
            return true;
        }
    }
    return false;
}

int64_t site_size(const Site *site, const char *language, const char *key) {
    int64_t bytes = 0;
    return scan_size(site_value(site, language, key), &bytes) != NULL ? bytes : 0;
}

int64_t site_stack(const Site *site, const char *language) {
    const int64_t bytes = site_size(site, language, "stack");
    return bytes == 0 && site_lists(site, "system", "windows")
               ? site_size(site, language, "windows-stack")
               : bytes;
}
